#include "editor/release/export.h"

#include <glib/gi18n.h>

#include "editor/app/dialogs.h"
#include "exporters/release/release.h"

#define FAILURE _ ("Could Not Export the Release")

typedef struct {
  GWeakRef window;
  TwDocument *document;
  TwSnapshot *snapshot;
  char *project_path;
  char *path; /* NULL: the build is only remembered */
  guint targets, failures;
  GString *errors;
} Job;

static void start (Job *job);

static Job *
job_new (GtkWindow *window, TwDocument *document, TwSnapshot *snapshot, const char *path, guint targets)
{
  Job *job = g_new (Job, 1);

  *job = (Job){ .document = g_object_ref (document),
                .snapshot = tw_snapshot_ref (snapshot),
                .project_path = g_strdup (tw_project_get_path (tw_document_get_project (document))),
                .path = g_strdup (path),
                .targets = targets,
                .errors = g_string_new (NULL) };
  g_weak_ref_init (&job->window, window);
  return job;
}

static void
job_free (gpointer data)
{
  Job *job = data;

  g_weak_ref_clear (&job->window);
  g_object_unref (job->document);
  tw_snapshot_unref (job->snapshot);
  g_free (job->project_path);
  g_free (job->path);
  g_string_free (job->errors, TRUE);
  g_free (job);
}

static void
add_error (Job *job, const char *message)
{
  g_string_append_printf (job->errors, "%s%s", job->errors->len > 0 ? "\n\n" : "", message);
}

static void
work (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  Job *job = data;
  g_autoptr (TwRelease) release = tw_release_new (job->snapshot, job->targets);
  g_autoptr (GPtrArray) problems = tw_release_problems (release);
  g_autoptr (GError) error = NULL;

  job->failures = tw_release_failures (release);
  for (guint i = 0; i < problems->len; i++) {
    const TwProblem *problem = problems->pdata[i];

    if (problem->severity == TW_SEVERITY_ERROR)
      add_error (job, problem->message);
  }
  if (job->failures == 0 && (job->path == NULL || tw_release_save (release, job->path, &error)))
    tw_release_remember (release, job->project_path);
  if (error != NULL)
    add_error (job, error->message);
  g_task_return_boolean (task, TRUE);
}

static void
export_the_rest (GObject *dialog)
{
  start (g_object_steal_data (dialog, "job"));
}

static void
report_failure (const Job *job, GtkWindow *window)
{
  AdwMessageDialog *dialog = tw_dialog_tell (window, FAILURE, job->errors->str);

  if (job->failures == 0 || job->failures == job->targets)
    return;
  adw_message_dialog_add_response (dialog, "rest", _ ("_Export the Other Targets"));
  g_object_set_data_full (G_OBJECT (dialog), "job",
                          job_new (window, job->document, job->snapshot, job->path, job->targets & ~job->failures),
                          job_free);
  g_signal_connect (dialog, "response::rest", G_CALLBACK (export_the_rest), NULL);
}

static void
on_done (GObject *source, GAsyncResult *result, gpointer data)
{
  Job *job = data;
  g_autoptr (GtkWindow) window = g_weak_ref_get (&job->window);
  g_autofree char *name = job->path != NULL ? g_filename_display_basename (job->path) : NULL;

  if (window != NULL && job->errors->len > 0)
    report_failure (job, window);
  else if (window != NULL)
    tw_document_tell (job->document, "Exported the release to “%s”", name);
  job_free (job);
  g_application_release (g_application_get_default ());
}

static void
start (Job *job)
{
  g_autoptr (GTask) task = g_task_new (NULL, NULL, on_done, job);

  g_application_hold (g_application_get_default ());
  g_task_set_task_data (task, job, NULL);
  g_task_run_in_thread (task, work);
}

static gboolean
export_to (GtkWindow *window, const char *path, gpointer document, GError **error)
{
  g_autoptr (TwSnapshot) snapshot = tw_project_snapshot (tw_document_get_project (document));
  g_autofree char *name = tw_release_name (snapshot);
  g_autofree char *own = g_strconcat (name, "-release", NULL);
  g_autofree char *chosen = g_path_get_basename (path);
  g_autofree char *folder = g_build_filename (path, g_str_equal (chosen, own) ? NULL : own, NULL);

  start (job_new (window, document, snapshot, folder, TW_ALL_TARGETS));
  return TRUE;
}

void
tw_export_release (GtkWindow *window, TwDocument *document)
{
  tw_dialog_choose_file (window, (TwFileRequest){ .title = _ ("Choose Where the Release's Folder Goes"),
                                                  .accept = _ ("_Export"),
                                                  .action = GTK_FILE_CHOOSER_ACTION_SELECT_FOLDER,
                                                  .chosen = export_to,
                                                  .failure = FAILURE,
                                                  .data = g_object_ref (document),
                                                  .free_data = g_object_unref });
}

void
tw_remember_run (TwDocument *document, TwSnapshot *snapshot, TwTarget target)
{
  start (job_new (NULL, document, snapshot, NULL, TW_TARGET_BIT (target)));
}
