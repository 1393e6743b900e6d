#include "editor/app/backups.h"

#include "editor/app/preferences.h"
#include "model/store/safety/versions.h"

#define OPENING_SECONDS 1 /* leaves the processor to the first picture */

struct _TwBackups {
  GObject parent;
  TwDocument *document;
  TwSnapshot *opened; /* until it has been backed up */
  guint opening_timer;
  guint timer; /* runs while there are edits that no backup has */
};

typedef struct {
  TwDocument *document;
  char *path;
  TwSnapshot *snapshot;
  guint keep;
  GError *error;
} Job;

G_DEFINE_FINAL_TYPE (TwBackups, tw_backups, G_TYPE_OBJECT)

static gboolean
finish (gpointer data)
{
  Job *job = data;

  if (job->error != NULL)
    tw_document_tell (job->document, "No backup was made. %s", job->error->message);
  g_clear_error (&job->error);
  g_object_unref (job->document);
  tw_snapshot_unref (job->snapshot);
  g_free (job->path);
  g_free (job);
  g_application_release (g_application_get_default ());
  return G_SOURCE_REMOVE;
}

static void
work (gpointer data, gpointer unused)
{
  Job *job = data;

  tw_backup_save (job->path, job->snapshot, job->keep, &job->error);
  g_idle_add (finish, job);
}

/* One thread does them all, which keeps them in order. */
void
tw_backups_take (TwDocument *document, TwSnapshot *snapshot)
{
  static GThreadPool *pool;
  Job *job;

  if (!tw_settings ()->backups)
    return;
  if (pool == NULL)
    pool = g_thread_pool_new (work, NULL, 1, FALSE, NULL);
  job = g_new (Job, 1);
  *job = (Job){ g_object_ref (document), g_strdup (tw_project_get_path (tw_document_get_project (document))),
                tw_snapshot_ref (snapshot), tw_settings ()->backups_kept, NULL };
  g_application_hold (g_application_get_default ());
  g_thread_pool_push (pool, job, NULL);
}

static gboolean
back_up_opened (gpointer data)
{
  TwBackups *self = data;

  g_clear_handle_id (&self->opening_timer, g_source_remove);
  if (self->opened != NULL)
    tw_backups_take (self->document, self->opened);
  g_clear_pointer (&self->opened, tw_snapshot_unref);
  return G_SOURCE_REMOVE;
}

static void
back_up_now (TwBackups *self)
{
  back_up_opened (self);
  g_clear_handle_id (&self->timer, g_source_remove);
  tw_backups_take (self->document, tw_document_peek (self->document));
}

static gboolean
on_due (gpointer data)
{
  TwBackups *self = data;

  if (tw_project_is_editing (tw_document_get_project (self->document)))
    self->timer = g_timeout_add_seconds (1, on_due, self);
  else
    back_up_now (self);
  return G_SOURCE_REMOVE;
}

static void
on_edited (TwBackups *self)
{
  if (self->timer == 0)
    self->timer = g_timeout_add_seconds (tw_settings ()->backup_minutes * 60, on_due, self);
}

TwBackups *
tw_backups_new (TwDocument *document)
{
  TwBackups *self = g_object_new (TW_TYPE_BACKUPS, NULL);
  TwProject *project = tw_document_get_project (document);

  self->document = document;
  self->opened = tw_project_snapshot (project);
  self->opening_timer = g_timeout_add_seconds (OPENING_SECONDS, back_up_opened, self);
  g_signal_connect_object (project, "history-changed", G_CALLBACK (on_edited), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (project, "reloading", G_CALLBACK (back_up_now), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (document, "path-changed", G_CALLBACK (back_up_now), self, G_CONNECT_SWAPPED);
  return self;
}

static void
finalize (GObject *object)
{
  TwBackups *self = TW_BACKUPS (object);

  back_up_opened (self);
  if (self->timer != 0)
    back_up_now (self);
  G_OBJECT_CLASS (tw_backups_parent_class)->finalize (object);
}

static void
tw_backups_class_init (TwBackupsClass *class)
{
  G_OBJECT_CLASS (class)->finalize = finalize;
}

static void
tw_backups_init (TwBackups *self)
{
}
