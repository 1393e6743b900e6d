#include "editor/app/versions-window.h"

#include <glib/gi18n.h>

#include "editor/app/backups.h"
#include "editor/app/command.h"
#include "editor/app/dialogs.h"
#include "editor/app/preferences.h"
#include "editor/app/template.h"
#include "editor/app/widgets.h"

struct _TwVersionsWindow {
  AdwWindow parent;
  TwDocument *document;
  GtkListBox *checkpoints, *backups;
  AdwPreferencesGroup *backups_group;
};

G_DEFINE_FINAL_TYPE (TwVersionsWindow, tw_versions_window, ADW_TYPE_WINDOW)

static void update (TwVersionsWindow *self);

static const char *
project_path (TwDocument *document)
{
  return tw_project_get_path (tw_document_get_project (document));
}

char *
tw_version_describe_time (const TwVersion *version)
{
  g_autoptr (GDateTime) then = g_date_time_to_local (version->time);
  g_autoptr (GDateTime) now = g_date_time_new_now_local ();
  gboolean today = g_date_time_get_year (then) == g_date_time_get_year (now) &&
                   g_date_time_get_day_of_year (then) == g_date_time_get_day_of_year (now);

  return g_date_time_format (then, today ? _ ("Today at %H:%M:%S") : _ ("%-d %B %Y at %H:%M:%S"));
}

static gboolean
save_checkpoint (GtkWindow *parent, const char *name, gpointer document, GError **error)
{
  if (!tw_checkpoint_save (project_path (document), tw_document_peek (document), name, error))
    return FALSE;
  if (TW_IS_VERSIONS_WINDOW (parent))
    update (TW_VERSIONS_WINDOW (parent));
  else
    tw_document_tell (document, "Saved the checkpoint “%s”", name);
  return TRUE;
}

void
tw_checkpoint_ask (GtkWindow *parent, TwDocument *document)
{
  g_autoptr (GPtrArray) others = tw_versions_list (project_path (document), TW_VERSION_CHECKPOINT);
  g_autofree char *name = g_strdup_printf (_ ("Checkpoint %u"), others->len + 1);

  tw_document_cancel_gesture (document);
  tw_dialog_ask_name (
      parent, (TwNameRequest){ .heading = _ ("Save a Checkpoint"),
                               .body = _ ("Each edit is saved as you make it. A checkpoint lets you come back to "
                                          "the project as it is now."),
                               .accept = _ ("_Save"),
                               .name = name,
                               .max_length = TW_MAX_CHECKPOINT_NAME,
                               .named = save_checkpoint,
                               .failure = _ ("Could Not Save the Checkpoint"),
                               .data = g_object_ref (document),
                               .free_data = g_object_unref });
}

static void
on_new (TwVersionsWindow *self)
{
  tw_checkpoint_ask (GTK_WINDOW (self), self->document);
}

static void
on_restore (GtkWidget *button, const TwVersion *version)
{
  TwVersionsWindow *self = TW_VERSIONS_WINDOW (gtk_widget_get_root (button));
  TwProject *project = tw_document_get_project (self->document);
  g_autoptr (TwSnapshot) before = tw_project_snapshot (project);
  g_autoptr (GError) error = NULL;

  if (!tw_version_restore (version, project, &error)) {
    tw_dialog_tell (GTK_WINDOW (self), _ ("Could Not Restore"), error->message);
    return;
  }
  if (tw_snapshot_equal (before, tw_project_peek (project))) {
    tw_document_tell (self->document, "The project is already as it was then");
  } else {
    tw_backups_take (self->document, before);
    tw_document_tell (self->document, "Restored. Undo brings back what you had.");
  }
  gtk_window_close (GTK_WINDOW (self));
}

static gboolean
rename_checkpoint (GtkWindow *self, const char *name, gpointer version, GError **error)
{
  gboolean renamed = tw_checkpoint_rename (version, name, error);

  update (TW_VERSIONS_WINDOW (self));
  return renamed;
}

static void
on_rename (GtkWidget *button, const TwVersion *version)
{
  tw_dialog_ask_name (GTK_WINDOW (gtk_widget_get_root (button)),
                      (TwNameRequest){ .heading = _ ("Rename the Checkpoint"),
                                       .accept = _ ("_Rename"),
                                       .name = version->name,
                                       .max_length = TW_MAX_CHECKPOINT_NAME,
                                       .named = rename_checkpoint,
                                       .failure = _ ("Could Not Rename the Checkpoint"),
                                       .data = tw_version_copy (version),
                                       .free_data = (GDestroyNotify) tw_version_free });
}

static void
on_delete_confirmed (GtkWindow *dialog, const char *response, const TwVersion *version)
{
  GtkWindow *self = gtk_window_get_transient_for (dialog);
  g_autoptr (GError) error = NULL;

  if (!tw_version_delete (version, &error))
    tw_dialog_tell (self, _ ("Could Not Delete the Checkpoint"), error->message);
  update (TW_VERSIONS_WINDOW (self));
}

static void
free_version (gpointer version, GClosure *closure)
{
  tw_version_free (version);
}

static void
on_delete (GtkWidget *button, const TwVersion *version)
{
  g_autofree char *body =
      g_strdup_printf (_ ("“%s” will be gone for good. The project stays as it is."), version->name);
  AdwMessageDialog *dialog =
      tw_dialog_tell (GTK_WINDOW (gtk_widget_get_root (button)), _ ("Delete the Checkpoint?"), body);

  adw_message_dialog_set_response_label (dialog, "close", _ ("_Cancel"));
  adw_message_dialog_add_response (dialog, "delete", _ ("_Delete"));
  adw_message_dialog_set_response_appearance (dialog, "delete", ADW_RESPONSE_DESTRUCTIVE);
  g_signal_connect_data (dialog, "response::delete", G_CALLBACK (on_delete_confirmed), tw_version_copy (version),
                         free_version, 0);
}

/* With no icon, the verb is its label. */
static void
add_button (GtkWidget *row, const TwVersion *version, const char *verb, const char *icon, GCallback clicked)
{
  g_autofree char *time = tw_version_describe_time (version);
  /* Translators: a button's verb, such as "Restore", and when the backup was made. */
  g_autofree char *title = version->kind == TW_VERSION_BACKUP ? g_strdup_printf (_ ("%s Backup: %s"), verb, time)
                                                              : g_strdup_printf ("%s “%s”", verb, version->name);
  GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, icon != NULL ? "icon-name" : "label", icon != NULL ? icon : verb,
                                    "has-frame", icon == NULL, "valign", GTK_ALIGN_CENTER, NULL);

  tw_widget_describe (button, title, NULL);
  g_signal_connect_data (button, "clicked", clicked, tw_version_copy (version), free_version, 0);
  adw_action_row_add_suffix (ADW_ACTION_ROW (row), button);
}

static GtkWidget *
row_new (const TwVersion *version)
{
  g_autofree char *time = tw_version_describe_time (version);
  g_autofree char *name = g_markup_escape_text (version->name, -1);
  gboolean named = version->kind == TW_VERSION_CHECKPOINT;
  GtkWidget *row = g_object_new (ADW_TYPE_ACTION_ROW, "title", named ? name : time, "subtitle", named ? time : "",
                                 "title-lines", 1, NULL);

  if (named) {
    add_button (row, version, _ ("Rename"), "document-edit-symbolic", G_CALLBACK (on_rename));
    add_button (row, version, _ ("Delete"), "user-trash-symbolic", G_CALLBACK (on_delete));
  }
  add_button (row, version, _ ("Restore"), NULL, G_CALLBACK (on_restore));
  return row;
}

static void
fill (TwVersionsWindow *self, GtkListBox *list, TwVersionKind kind)
{
  g_autoptr (GPtrArray) versions = tw_versions_list (project_path (self->document), kind);

  tw_list_box_truncate (list, 0);
  for (guint i = 0; i < versions->len; i++)
    gtk_list_box_append (list, row_new (versions->pdata[i]));
}

static void
update (TwVersionsWindow *self)
{
  g_autofree char *policy =
      g_strdup_printf (ngettext ("Made on opening, while you edit, and on closing. The latest is kept.",
                                 "Made on opening, while you edit, and on closing. The latest %u are kept.",
                                 tw_settings ()->backups_kept),
                       tw_settings ()->backups_kept);

  fill (self, self->checkpoints, TW_VERSION_CHECKPOINT);
  fill (self, self->backups, TW_VERSION_BACKUP);
  adw_preferences_group_set_description (self->backups_group,
                                         tw_settings ()->backups ? policy : _ ("They are turned off in Preferences."));
}

void
tw_versions_window_show (GtkWindow *parent, TwDocument *document)
{
  TwVersionsWindow *self = g_object_new (TW_TYPE_VERSIONS_WINDOW, "transient-for", parent, NULL);

  self->document = g_object_ref (document);
  tw_document_cancel_gesture (document);
  update (self);
  gtk_window_present (GTK_WINDOW (self));
}

static void
finalize (GObject *object)
{
  g_object_unref (TW_VERSIONS_WINDOW (object)->document);
  G_OBJECT_CLASS (tw_versions_window_parent_class)->finalize (object);
}

static void
tw_versions_window_class_init (TwVersionsWindowClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

  G_OBJECT_CLASS (class)->finalize = finalize;
  TW_TEMPLATE (class, "app/versions-window.ui", TW_CHILD (TwVersionsWindow, checkpoints),
               TW_CHILD (TwVersionsWindow, backups), TW_CHILD (TwVersionsWindow, backups_group));
  gtk_widget_class_bind_template_callback (widget_class, on_new);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
}

static void
tw_versions_window_init (TwVersionsWindow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
