#include "editor/tiles/budget/job.h"

#define GATHERING_MS 60

struct _TwJob {
  GObject parent;
  GtkWidget *owner; /* weak */
  const TwJobSteps *steps;
  gpointer running, shown;
  gboolean wanted;
  guint timer;
};

G_DEFINE_FINAL_TYPE (TwJob, tw_job, G_TYPE_OBJECT)

static void schedule (TwJob *self);

static gboolean
is_on_screen (TwJob *self)
{
  return self->owner != NULL && gtk_widget_get_mapped (self->owner);
}

static void
run (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  TwJob *self = data;

  self->steps->run (self->running);
  g_task_return_boolean (task, TRUE);
}

static void
finish (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (TwJob) self = data;
  gpointer work = g_steal_pointer (&self->running);

  if (is_on_screen (self)) {
    self->steps->show (self->owner, work);
    g_clear_pointer (&self->shown, self->steps->free);
    self->shown = work;
  } else {
    self->steps->free (work);
    self->wanted = TRUE;
  }
  schedule (self);
}

static void
start (gpointer data)
{
  TwJob *self = data;
  g_autoptr (GTask) task = NULL;

  self->timer = 0;
  if (!is_on_screen (self))
    return;
  self->wanted = FALSE;
  self->running = self->steps->prepare (self->owner);
  if (self->running == NULL)
    return;
  task = g_task_new (NULL, NULL, finish, g_object_ref (self));
  g_task_set_task_data (task, self, NULL);
  g_task_run_in_thread (task, run);
}

static void
schedule (TwJob *self)
{
  if (self->wanted && self->timer == 0 && self->running == NULL && is_on_screen (self))
    self->timer = g_timeout_add_once (GATHERING_MS, start, self);
}

void
tw_job_request (TwJob *self)
{
  self->wanted = TRUE;
  schedule (self);
}

gboolean
tw_job_is_pending (TwJob *self)
{
  return self->wanted || self->running != NULL;
}

static void
on_project_changed (TwJob *self, const TwChanges *changes)
{
  static const guint art = 1 << TW_KIND_TILESET | 1 << TW_KIND_TILE | 1 << TW_KIND_SHAPE | 1 << TW_KIND_TERRAIN |
                           1 << TW_KIND_CHAR_ANIMATION | 1 << TW_KIND_AREA | 1 << TW_KIND_OBJECT;

  for (guint i = 0; i < changes->length; i++) {
    if (art >> changes->items[i].kind & 1) {
      tw_job_request (self);
      return;
    }
  }
}

void
tw_job_follow_art (TwJob *self, TwDocument *document)
{
  g_signal_connect_object (tw_document_get_project (document), "changed", G_CALLBACK (on_project_changed), self,
                           G_CONNECT_SWAPPED);
}

static void
release (gpointer data, GObject *owner)
{
  TW_JOB (data)->owner = NULL;
  g_object_unref (data);
}

TwJob *
tw_job_new (GtkWidget *owner, const TwJobSteps *steps)
{
  TwJob *self = g_object_new (TW_TYPE_JOB, NULL);

  self->owner = owner;
  self->steps = steps;
  g_object_weak_ref (G_OBJECT (owner), release, self);
  g_signal_connect_object (owner, "map", G_CALLBACK (schedule), self, G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  return self;
}

static void
finalize (GObject *object)
{
  TwJob *self = TW_JOB (object);

  g_clear_handle_id (&self->timer, g_source_remove);
  g_clear_pointer (&self->shown, self->steps->free);
  G_OBJECT_CLASS (tw_job_parent_class)->finalize (object);
}

static void
tw_job_class_init (TwJobClass *class)
{
  G_OBJECT_CLASS (class)->finalize = finalize;
}

static void
tw_job_init (TwJob *self)
{
  self->wanted = TRUE;
}
