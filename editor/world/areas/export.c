#include "editor/world/areas/export.h"

#include <glib/gi18n.h>

#include "editor/app/dialogs.h"
#include "exporters/png/writer.h"
#include "model/graphics/render.h"

typedef struct {
  TwSnapshot *snapshot;
  char *path;
} Job;

static void
job_free (gpointer data)
{
  Job *job = data;

  tw_snapshot_unref (job->snapshot);
  g_free (job->path);
  g_free (job);
}

static void
write_in_thread (GTask *task, gpointer document, gpointer data, GCancellable *cancellable)
{
  const Job *job = data;
  g_auto (TwPicture) picture = { 0 };
  GError *error = NULL;

  if (tw_render_world (job->snapshot, &picture, &error) && tw_png_write (&picture, job->path, &error))
    g_task_return_boolean (task, TRUE);
  else
    g_task_return_error (task, error);
}

static void
on_written (GObject *document, GAsyncResult *result, gpointer application)
{
  const Job *job = g_task_get_task_data (G_TASK (result));
  g_autofree char *name = g_filename_display_basename (job->path);
  g_autoptr (GError) error = NULL;

  if (g_task_propagate_boolean (G_TASK (result), &error))
    tw_document_tell (TW_DOCUMENT (document), "Exported the world as “%s”", name);
  else
    tw_document_tell (TW_DOCUMENT (document), "Could not export the world. %s", error->message);
  g_application_release (application);
}

static gboolean
start (GtkWindow *window, const char *path, gpointer document, GError **error)
{
  GApplication *application = G_APPLICATION (gtk_window_get_application (window));
  g_autoptr (GTask) task = g_task_new (document, NULL, on_written, application);
  Job job = { tw_project_snapshot (tw_document_get_project (document)), g_strdup (path) };

  /* Quitting waits for the file. */
  g_application_hold (application);
  tw_document_tell (document, "Exporting the world…");
  g_task_set_task_data (task, g_memdup2 (&job, sizeof job), job_free);
  g_task_run_in_thread (task, write_in_thread);
  return TRUE;
}

void
tw_export_world (GtkWindow *window, TwDocument *document)
{
  tw_document_cancel_gesture (document);
  if (tw_document_get_area (document) == NULL) {
    tw_document_tell (document, "The world has no areas to export");
    return;
  }
  tw_dialog_choose_file (window, (TwFileRequest){ .title = _ ("Export the World"),
                                                  .accept = _ ("_Export"),
                                                  .action = GTK_FILE_CHOOSER_ACTION_SAVE,
                                                  .kind = _ ("PNG images"),
                                                  .extensions = (const char *const[]){ "png", NULL },
                                                  .name = _ ("World"),
                                                  .chosen = start,
                                                  .failure = _ ("Could Not Export the World"),
                                                  .data = g_object_ref (document),
                                                  .free_data = g_object_unref });
}
