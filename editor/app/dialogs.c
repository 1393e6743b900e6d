#include "editor/app/dialogs.h"

#include <glib/gi18n.h>

#include "importers/file.h"
#include "model/error.h"

#define LONG_BODY 400 /* characters */

typedef struct {
  TwFileRequest request;
  char *suffix;     /* that a saved file gets; NULL when opening */
  GStrv extensions; /* unless it has one of these */
} Choice;

static GtkWidget *
scrolling_text_new (const char *text)
{
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", text, "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR,
                                   "xalign", 0.0, "yalign", 0.0, NULL);

  return g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", label, "hscrollbar-policy", GTK_POLICY_NEVER,
                       "min-content-height", 260, "width-request", 480, NULL);
}

AdwMessageDialog *
tw_dialog_tell (GtkWindow *parent, const char *heading, const char *body)
{
  g_autofree char *text = g_utf8_make_valid (body, -1);
  AdwMessageDialog *dialog = ADW_MESSAGE_DIALOG (adw_message_dialog_new (parent, heading, NULL));

  if (g_utf8_strlen (text, -1) > LONG_BODY)
    adw_message_dialog_set_extra_child (dialog, scrolling_text_new (text));
  else
    adw_message_dialog_set_body (dialog, text);
  adw_message_dialog_add_response (dialog, "close", _ ("_Close"));
  adw_message_dialog_set_default_response (dialog, "close");
  gtk_window_present (GTK_WINDOW (dialog));
  return dialog;
}

char *
tw_join_notes (const GPtrArray *notes)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < notes->len; i++)
    g_string_append_printf (text, "%s%s", i > 0 ? "\n\n" : "", (const char *) notes->pdata[i]);
  return g_string_free (text, FALSE);
}

void
tw_dialog_tell_notes (GtkWindow *parent, const char *heading, const GPtrArray *notes)
{
  g_autofree char *text = tw_join_notes (notes);

  if (notes->len > 0)
    tw_dialog_tell (parent, heading, text);
}

static gboolean
use_file (const Choice *choice, GtkWindow *parent, GFile *file, GError **error)
{
  g_autofree char *path = g_file_get_path (file);
  g_autofree char *completed = NULL;

  if (path == NULL)
    return tw_fail (error, TW_ERROR_INVALID, "Choose a place on this computer.");
  if (choice->suffix == NULL || tw_file_has_any_extension (file, choice->extensions))
    return choice->request.chosen (parent, path, choice->request.data, error);

  /* The chooser has only asked about replacing the name as it was typed. */
  completed = g_strconcat (path, choice->suffix, NULL);
  if (g_file_test (completed, G_FILE_TEST_EXISTS))
    return tw_fail (error, TW_ERROR_INVALID, "%s exists already. To replace it, give its name in full.", completed);
  return choice->request.chosen (parent, completed, choice->request.data, error);
}

static void
on_response (GtkNativeDialog *chooser, int response, Choice *choice)
{
  GtkWindow *parent = gtk_native_dialog_get_transient_for (chooser);
  g_autoptr (GFile) file =
      response == GTK_RESPONSE_ACCEPT ? gtk_file_chooser_get_file (GTK_FILE_CHOOSER (chooser)) : NULL;
  g_autoptr (GError) error = NULL;

  if (parent != NULL && file != NULL && !use_file (choice, parent, file, &error))
    tw_dialog_tell (parent, choice->request.failure, error->message);
  if (choice->request.free_data != NULL)
    choice->request.free_data (choice->request.data);
  g_free (choice->suffix);
  g_strfreev (choice->extensions);
  g_free (choice);
  g_object_unref (chooser);
}

static void
add_filter (GtkFileChooser *chooser, const TwFileRequest *request)
{
  g_autoptr (GtkFileFilter) filter = gtk_file_filter_new ();

  gtk_file_filter_set_name (filter, request->kind);
  for (const char *const *extension = request->extensions; *extension != NULL; extension++)
    gtk_file_filter_add_suffix (filter, *extension);
  gtk_file_chooser_add_filter (chooser, filter);
}

void
tw_dialog_choose_file (GtkWindow *parent, TwFileRequest request)
{
  GtkFileChooserNative *chooser =
      gtk_file_chooser_native_new (request.title, parent, request.action, request.accept, NULL);
  Choice *choice = g_new0 (Choice, 1);

  choice->request = request;
  if (request.extensions != NULL)
    add_filter (GTK_FILE_CHOOSER (chooser), &request);
  if (request.extensions != NULL && request.action == GTK_FILE_CHOOSER_ACTION_SAVE) {
    g_autofree char *name = g_strconcat (request.name, ".", request.extensions[0], NULL);

    choice->suffix = g_strconcat (".", request.extensions[0], NULL);
    choice->extensions = g_strdupv ((GStrv) request.extensions);
    gtk_file_chooser_set_current_name (GTK_FILE_CHOOSER (chooser), name);
  }
  g_signal_connect (chooser, "response", G_CALLBACK (on_response), choice);
  gtk_native_dialog_set_modal (GTK_NATIVE_DIALOG (chooser), TRUE);
  gtk_native_dialog_show (GTK_NATIVE_DIALOG (chooser));
}

AdwMessageDialog *
tw_dialog_new (GtkWindow *parent, const char *heading, const char *body, const char *accept, gboolean destructive)
{
  AdwMessageDialog *dialog = ADW_MESSAGE_DIALOG (adw_message_dialog_new (parent, heading, body));

  adw_message_dialog_add_responses (dialog, "close", _ ("_Cancel"), "accept", accept, NULL);
  adw_message_dialog_set_response_appearance (dialog, "accept",
                                              destructive ? ADW_RESPONSE_DESTRUCTIVE : ADW_RESPONSE_SUGGESTED);
  adw_message_dialog_set_default_response (dialog, destructive ? "close" : "accept");
  return dialog;
}

static char *
typed_in (GtkEditable *entry)
{
  return g_strstrip (g_strdup (gtk_editable_get_text (entry)));
}

static void
on_text_changed (AdwMessageDialog *dialog, GtkEditable *entry)
{
  g_autofree char *text = typed_in (entry);

  adw_message_dialog_set_response_enabled (dialog, "accept", text[0] != '\0');
}

void
tw_dialog_require_text (AdwMessageDialog *dialog, GtkEditable *entry)
{
  g_signal_connect_object (entry, "changed", G_CALLBACK (on_text_changed), dialog, G_CONNECT_SWAPPED);
  on_text_changed (dialog, entry);
}

static void
on_named (AdwMessageDialog *dialog, const char *response, const TwNameRequest *request)
{
  GtkWindow *parent = gtk_window_get_transient_for (GTK_WINDOW (dialog));
  g_autofree char *name = typed_in (GTK_EDITABLE (adw_message_dialog_get_extra_child (dialog)));
  g_autoptr (GError) error = NULL;

  if (!request->named (parent, name, request->data, &error))
    tw_dialog_tell (parent, request->failure, error->message);
}

static void
free_name_request (gpointer data, GClosure *closure)
{
  TwNameRequest *request = data;

  if (request->free_data != NULL)
    request->free_data (request->data);
  g_free (request);
}

void
tw_dialog_ask_name (GtkWindow *parent, TwNameRequest request)
{
  AdwMessageDialog *dialog = tw_dialog_new (parent, request.heading, request.body, request.accept, FALSE);
  GtkWidget *entry = g_object_new (GTK_TYPE_ENTRY, "max-length", request.max_length, "text", request.name,
                                   "activates-default", TRUE, NULL);

  gtk_accessible_update_property (GTK_ACCESSIBLE (entry), GTK_ACCESSIBLE_PROPERTY_LABEL, _ ("Name"), -1);
  adw_message_dialog_set_extra_child (dialog, entry);
  tw_dialog_require_text (dialog, GTK_EDITABLE (entry));
  g_signal_connect_data (dialog, "response::accept", G_CALLBACK (on_named), g_memdup2 (&request, sizeof request),
                         free_name_request, 0);
  gtk_window_present (GTK_WINDOW (dialog));
  gtk_widget_grab_focus (entry);
}
