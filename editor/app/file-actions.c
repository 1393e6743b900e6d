#include "editor/app/file-actions.h"

#include <glib/gi18n.h>
#include <string.h>

#include "editor/app/command.h"
#include "editor/app/dialogs.h"
#include "editor/app/versions-window.h"
#include "editor/release/export.h"
#include "editor/world/areas/export.h"

#define OPEN_FAILURE _ ("Could Not Open the Project")

static const char *const project_extensions[] = { "twp", NULL };

/* The file's name without its folder and extension. */
static char *
stem (const char *path)
{
  char *name = g_filename_display_basename (path);
  char *dot = strrchr (name, '.');

  if (dot != NULL && dot != name)
    *dot = '\0';
  return name;
}

static TwFileRequest
save_request (const char *title, const char *name)
{
  return (TwFileRequest){ .title = title,
                          .accept = _ ("_Save"),
                          .action = GTK_FILE_CHOOSER_ACTION_SAVE,
                          .kind = _ ("Tilewright projects"),
                          .extensions = project_extensions,
                          .name = name,
                          .failure = _ ("Could Not Save the Project") };
}

static gboolean
keep_new (GtkWindow *window, const char *path, gpointer project, GError **error)
{
  if (!tw_project_save_as (project, path, error))
    return FALSE;
  tw_window_set_project (TW_WINDOW (window), project);
  return TRUE;
}

void
tw_file_keep_new (TwWindow *window, TwProject *project, const char *name)
{
  TwFileRequest request = save_request (_ ("Save the New Project"), name);

  request.chosen = keep_new;
  request.data = project;
  request.free_data = g_object_unref;
  tw_dialog_choose_file (GTK_WINDOW (window), request);
}

void
tw_file_new (TwWindow *window, const TwTemplate *template)
{
  g_autoptr (GError) error = NULL;
  TwProject *project = tw_template_load (template->name, &error);

  if (project != NULL)
    tw_file_keep_new (window, project, _ ("My Game"));
  else
    tw_dialog_tell (GTK_WINDOW (window), _ ("Could Not Make the Project"), error->message);
}

/* The file that would not open stays as it is, so the version goes on under a new name. */
static void
recover (GtkWindow *dialog, const char *response, const TwVersion *version)
{
  GtkWindow *window = gtk_window_get_transient_for (dialog);
  g_autoptr (GError) error = NULL;
  g_autofree char *name =
      g_strdup_printf (_ ("%s recovered"), (const char *) g_object_get_data (G_OBJECT (dialog), "stem"));
  g_autoptr (TwSnapshot) snapshot = tw_version_load (version, &error);

  if (snapshot != NULL)
    tw_file_keep_new (TW_WINDOW (window), tw_project_new_scratch (snapshot), name);
  else
    tw_dialog_tell (window, OPEN_FAILURE, error->message);
}

static void
offer_version (GtkWindow *window, const char *path, const GError *error, const TwVersion *version)
{
  gboolean backup = version->kind == TW_VERSION_BACKUP;
  g_autofree char *time = tw_version_describe_time (version);
  g_autofree char *body =
      g_strdup_printf (backup ? _ ("%s\n\nYou can go on from the last backup, in a new file.\nMade: %s")
                              : _ ("%s\n\nYou can go on from the last checkpoint, in a new file.\nMade: %s"),
                       error->message, time);
  AdwMessageDialog *dialog = tw_dialog_tell (window, OPEN_FAILURE, body);
  TwVersion *kept = tw_version_copy (version);

  adw_message_dialog_add_response (dialog, "recover", backup ? _ ("_Use the Backup…") : _ ("_Use the Checkpoint…"));
  adw_message_dialog_set_response_appearance (dialog, "recover", ADW_RESPONSE_SUGGESTED);
  g_object_set_data_full (G_OBJECT (dialog), "stem", stem (path), g_free);
  g_object_set_data_full (G_OBJECT (dialog), "version", kept, (GDestroyNotify) tw_version_free);
  g_signal_connect (dialog, "response::recover", G_CALLBACK (recover), kept);
}

void
tw_file_open (TwWindow *window, const char *path)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (TwProject) project = tw_project_open (path, &error);
  g_autoptr (TwVersion) version = project == NULL ? tw_version_find_latest (path) : NULL;

  if (project != NULL)
    tw_window_set_project (window, project);
  else if (version != NULL)
    offer_version (GTK_WINDOW (window), path, error, version);
  else
    tw_dialog_tell (GTK_WINDOW (window), OPEN_FAILURE, error->message);
}

static gboolean
open_path (GtkWindow *window, const char *path, gpointer data, GError **error)
{
  tw_file_open (TW_WINDOW (window), path);
  return TRUE;
}

static gboolean
save_copy_at (GtkWindow *window, const char *path, gpointer data, GError **error)
{
  g_autofree char *name = g_filename_display_basename (path);

  if (!tw_project_save_copy (tw_document_get_project (data), path, error))
    return FALSE;
  tw_document_tell (data, "Saved a copy as “%s”", name);
  return TRUE;
}

static gboolean
go_on_at (GtkWindow *window, const char *path, gpointer data, GError **error)
{
  return tw_document_save_as (data, path, error);
}

static void
ask_where_to_copy (TwWindow *window, gboolean go_on_there)
{
  TwDocument *document = tw_window_get_document (window);

  if (document == NULL)
    return;

  g_autofree char *original = stem (tw_project_get_path (tw_document_get_project (document)));
  g_autofree char *name = g_strdup_printf (_ ("%s copy"), original);
  TwFileRequest request = save_request (_ ("Save a Copy"), name);

  request.chosen = go_on_there ? go_on_at : save_copy_at;
  request.data = g_object_ref (document);
  request.free_data = g_object_unref;
  tw_dialog_choose_file (GTK_WINDOW (window), request);
}

static void
save_copy (gpointer window)
{
  ask_where_to_copy (window, FALSE);
}

static void
go_on_in_copy (TwWindow *window)
{
  ask_where_to_copy (window, TRUE);
}

void
tw_file_offer_copy (TwWindow *window, const GError *error)
{
  g_autofree char *body =
      g_strdup_printf (_ ("%s\n\nYou can save a copy in another place, and go on working there."), error->message);
  AdwMessageDialog *dialog = tw_dialog_tell (GTK_WINDOW (window), _ ("Changes Cannot Be Saved"), body);

  adw_message_dialog_add_response (dialog, "copy", _ ("_Save a Copy…"));
  adw_message_dialog_set_response_appearance (dialog, "copy", ADW_RESPONSE_SUGGESTED);
  g_signal_connect_object (dialog, "response::copy", G_CALLBACK (go_on_in_copy), window, G_CONNECT_SWAPPED);
}

static void
save_checkpoint (gpointer window)
{
  if (tw_window_get_document (window) != NULL)
    tw_checkpoint_ask (window, tw_window_get_document (window));
}

static void
show_versions (gpointer window)
{
  if (tw_window_get_document (window) != NULL)
    tw_versions_window_show (window, tw_window_get_document (window));
}

static void
export_world (gpointer window)
{
  if (tw_window_get_document (window) != NULL)
    tw_export_world (window, tw_window_get_document (window));
}

static void
export_release (gpointer window)
{
  if (tw_window_get_document (window) != NULL)
    tw_export_release (window, tw_window_get_document (window));
}

static void
open_project (gpointer window)
{
  tw_dialog_choose_file (window, (TwFileRequest){ .title = _ ("Open a Project"),
                                                  .accept = _ ("_Open"),
                                                  .action = GTK_FILE_CHOOSER_ACTION_OPEN,
                                                  .kind = _ ("Tilewright projects"),
                                                  .extensions = project_extensions,
                                                  .chosen = open_path,
                                                  .failure = OPEN_FAILURE });
}

static void
close_project (gpointer window)
{
  tw_window_set_project (window, NULL);
}

static void
quit (gpointer window)
{
  gtk_window_close (window);
}

static const TwCommand commands[] = {
  { "new", N_ ("New Project"), "<Control>n", close_project },
  { "open", N_ ("Open a Project"), "<Control>o", open_project },
  { "checkpoint", N_ ("Save a Checkpoint"), "<Control>s", save_checkpoint },
  { "versions", N_ ("Checkpoints and Backups"), "<Control><Alt>s", show_versions },
  { "export-world", N_ ("Export the World as PNG"), "<Control>e", export_world },
  { "export-release", N_ ("Export the Release"), "<Control><Alt>e", export_release },
  { "save-copy", N_ ("Save a Copy"), "<Control><Shift>s", save_copy },
  { "close", N_ ("Close the Project"), "<Control>w", close_project },
  { "quit", N_ ("Quit"), "<Control>q", quit },
  { 0 },
};

void
tw_file_actions_install (TwWindow *window)
{
  tw_commands_install (GTK_WIDGET (window), "file", commands, window);
}
