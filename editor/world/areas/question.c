#include "editor/world/areas/question.h"

#include "editor/app/command.h"
#include "model/world/areas/level.h"

#define MOST_LINES 10

static void
on_accept (const TwQuestion *question)
{
  g_autoptr (GError) error = NULL;

  if (!question->act (question, &error))
    tw_document_report (question->document, error);
}

static void
free_question (gpointer question, GClosure *closure)
{
  g_object_unref (((TwQuestion *) question)->document);
  g_free (question);
}

AdwMessageDialog *
tw_question_ask (TwQuestion question)
{
  GtkWindow *window = GTK_WINDOW (gtk_widget_get_root (question.parent));
  AdwMessageDialog *dialog = ADW_MESSAGE_DIALOG (adw_message_dialog_new (window, question.heading, question.body));

  g_object_ref (question.document);
  adw_message_dialog_set_extra_child (dialog, question.content);
  adw_message_dialog_add_responses (dialog, "cancel", "_Cancel", "accept", question.accept, NULL);
  adw_message_dialog_set_response_appearance (dialog, "accept",
                                              question.destructive ? ADW_RESPONSE_DESTRUCTIVE : ADW_RESPONSE_SUGGESTED);
  adw_message_dialog_set_default_response (dialog, question.destructive ? "cancel" : "accept");
  adw_message_dialog_set_close_response (dialog, "cancel");
  g_signal_connect_data (dialog, "response::accept", G_CALLBACK (on_accept), g_memdup2 (&question, sizeof question),
                         free_question, G_CONNECT_SWAPPED);
  gtk_window_present (GTK_WINDOW (dialog));
  return dialog;
}

static GtkWidget *
line_new (const char *text)
{
  return g_object_new (GTK_TYPE_LABEL, "label", text, "xalign", 0.0, "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR,
                       "max-width-chars", 56, NULL);
}

GtkWidget *
tw_question_list_new (const GPtrArray *lines)
{
  GtkWidget *list = gtk_box_new (GTK_ORIENTATION_VERTICAL, 4);

  for (guint i = 0; i < lines->len; i++)
    gtk_box_append (GTK_BOX (list), line_new (lines->pdata[i]));
  return g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", list, "hscrollbar-policy", GTK_POLICY_NEVER,
                       "vscrollbar-policy", lines->len > MOST_LINES ? GTK_POLICY_ALWAYS : GTK_POLICY_NEVER,
                       "overlay-scrolling", FALSE, "min-content-height", lines->len > MOST_LINES ? 240 : -1,
                       "width-request", 400, "focusable", FALSE, NULL);
}

typedef struct {
  TwDocument *document;
  TwKind kind;
  TwId id;
  GtkWidget *field;
} NameCheck;

static void
check_name (GtkWidget *entry, const NameCheck *check)
{
  GtkWidget *reason = gtk_widget_get_next_sibling (entry);
  GtkWidget *dialog = gtk_widget_get_ancestor (entry, ADW_TYPE_MESSAGE_DIALOG);
  g_autofree char *name = tw_name_field_dup_name (check->field);
  g_autoptr (GError) error = NULL;
  gboolean good = tw_world_check_name (tw_document_peek (check->document), check->kind, check->id, name, &error);

  gtk_label_set_text (GTK_LABEL (reason), good ? "" : error->message);
  gtk_widget_set_visible (reason, !good && *name != '\0');
  adw_message_dialog_set_response_enabled (ADW_MESSAGE_DIALOG (dialog), "accept", good);
}

GtkWidget *
tw_name_field_new (TwDocument *document, TwKind kind, TwId id, const char *name)
{
  GtkWidget *field = gtk_box_new (GTK_ORIENTATION_VERTICAL, 4);
  GtkWidget *entry = g_object_new (GTK_TYPE_ENTRY, "text", name, "activates-default", TRUE, NULL);
  GtkWidget *reason = line_new ("");
  NameCheck *check = g_memdup2 (&(NameCheck){ document, kind, id, field }, sizeof *check);

  tw_widget_describe (entry, "Name", NULL);
  gtk_widget_set_visible (reason, FALSE);
  gtk_widget_add_css_class (reason, "error");
  gtk_widget_add_css_class (reason, "caption");
  gtk_box_append (GTK_BOX (field), entry);
  gtk_box_append (GTK_BOX (field), reason);
  g_object_set_data_full (G_OBJECT (entry), "check", check, g_free);
  g_signal_connect (entry, "changed", G_CALLBACK (check_name), check);
  return field;
}

char *
tw_name_field_dup_name (GtkWidget *field)
{
  return g_strstrip (g_strdup (gtk_editable_get_text (GTK_EDITABLE (gtk_widget_get_first_child (field)))));
}

void
tw_question_add_row (GtkGrid *grid, int row, const char *title, GtkWidget *control)
{
  GtkWidget *label =
      g_object_new (GTK_TYPE_LABEL, "label", title, "xalign", 0.0, "valign", GTK_ALIGN_START, "margin-top", 9, NULL);

  gtk_grid_set_row_spacing (grid, 8);
  gtk_grid_set_column_spacing (grid, 12);
  gtk_widget_set_hexpand (control, TRUE);
  gtk_grid_attach (grid, label, 0, row, 1, 1);
  gtk_grid_attach (grid, control, 1, row, 1, 1);
}
