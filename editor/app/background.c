#include "editor/app/background.h"

#define PAUSE_MILLISECONDS 300

/* A run holds a reference, so that it can end after its owner has. */
struct TwBackground {
  TwProject *project;
  const TwBackgroundWork *work;
  gpointer owner;
  guint timer;
  GCancellable *running; /* NULL unless a thread is at work */
};

typedef struct {
  const TwBackgroundWork *work;
  TwSnapshot *snapshot;
  gpointer input;
} Run;

static void
run_free (gpointer data)
{
  Run *run = data;

  if (run->input != NULL)
    run->work->free_input (run->input);
  tw_snapshot_unref (run->snapshot);
  g_free (run);
}

static void
run_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  const Run *run = data;

  g_task_return_pointer (task, run->work->run (run->snapshot, run->input, cancellable), run->work->free_result);
}

static void
on_done (GObject *source, GAsyncResult *task, gpointer data)
{
  gpointer result = g_task_propagate_pointer (G_TASK (task), NULL);
  TwBackground *self = data;

  g_clear_object (&self->running);
  if (result != NULL)
    self->work->take (self->owner, result);
  g_rc_box_release (self);
}

static gboolean
try_to_start (TwBackground *self)
{
  const TwBackgroundWork *work = self->work;
  g_autoptr (GTask) task = NULL;
  Run *run;

  if (self->running != NULL || tw_project_is_editing (self->project))
    return FALSE;
  self->running = g_cancellable_new ();
  run = g_new (Run, 1);
  *run = (Run){ work, tw_project_snapshot (self->project),
                work->copy_input != NULL ? work->copy_input (self->owner) : NULL };
  task = g_task_new (NULL, self->running, on_done, g_rc_box_acquire (self));
  g_task_set_task_data (task, run, run_free);
  g_task_set_priority (task, G_PRIORITY_DEFAULT_IDLE);
  g_task_run_in_thread (task, run_in_thread);
  return TRUE;
}

static gboolean
on_pause (gpointer data)
{
  TwBackground *self = data;

  if (!try_to_start (self))
    return G_SOURCE_CONTINUE;
  self->timer = 0;
  return G_SOURCE_REMOVE;
}

TwBackground *
tw_background_new (TwProject *project, const TwBackgroundWork *work, gpointer owner)
{
  TwBackground *self = g_rc_box_new (TwBackground);

  *self = (TwBackground){ .project = project, .work = work, .owner = owner };
  return self;
}

void
tw_background_free (TwBackground *self)
{
  tw_background_stop_waiting (self);
  tw_background_cancel_run (self);
  g_rc_box_release (self);
}

void
tw_background_await_pause (TwBackground *self)
{
  tw_background_stop_waiting (self);
  self->timer = g_timeout_add_full (G_PRIORITY_DEFAULT_IDLE, PAUSE_MILLISECONDS, on_pause, self, NULL);
}

void
tw_background_run_soon (TwBackground *self)
{
  tw_background_stop_waiting (self);
  if (!try_to_start (self))
    tw_background_await_pause (self);
}

void
tw_background_stop_waiting (TwBackground *self)
{
  g_clear_handle_id (&self->timer, g_source_remove);
}

void
tw_background_cancel_run (TwBackground *self)
{
  g_cancellable_cancel (self->running);
}
