#include "editor/app/checker.h"

#include "editor/app/explorer.h"

#define PAUSE_MILLISECONDS 300

struct _TwChecker {
  GObject parent;
  TwDocument *document;
  guint timer;
  GCancellable *running; /* NULL unless a thread is checking */
};

G_DEFINE_FINAL_TYPE (TwChecker, tw_checker, G_TYPE_OBJECT)

static void
check (GTask *task, gpointer source, gpointer snapshot, GCancellable *cancellable)
{
  g_task_return_pointer (task, tw_checked_game_new (snapshot), (GDestroyNotify) tw_checked_game_free);
}

static void
on_checked (GObject *source, GAsyncResult *result, gpointer data)
{
  TwCheckedGame *checked = g_task_propagate_pointer (G_TASK (result), NULL);
  TwChecker *self = data;

  if (checked == NULL) /* cancelled, so the checker is gone */
    return;
  g_clear_object (&self->running);
  tw_document_report_check (self->document, checked->problems);
  tw_explorer_take (tw_explorer_get (self->document), checked);
}

static gboolean
on_pause (gpointer data)
{
  TwChecker *self = data;
  TwProject *project = tw_document_get_project (self->document);
  g_autoptr (GTask) task = NULL;

  if (self->running != NULL || tw_project_is_editing (project))
    return G_SOURCE_CONTINUE;
  self->timer = 0;
  self->running = g_cancellable_new ();
  task = g_task_new (NULL, self->running, on_checked, self);
  g_task_set_task_data (task, tw_project_snapshot (project), (GDestroyNotify) tw_snapshot_unref);
  g_task_set_priority (task, G_PRIORITY_DEFAULT_IDLE);
  g_task_run_in_thread (task, check);
  return G_SOURCE_REMOVE;
}

static void
await_pause (TwChecker *self)
{
  g_clear_handle_id (&self->timer, g_source_remove);
  self->timer = g_timeout_add_full (G_PRIORITY_DEFAULT_IDLE, PAUSE_MILLISECONDS, on_pause, self, NULL);
}

TwChecker *
tw_checker_new (TwDocument *document)
{
  TwChecker *self = g_object_new (TW_TYPE_CHECKER, NULL);

  self->document = document;
  g_signal_connect_object (tw_document_get_project (document), "changed", G_CALLBACK (await_pause), self,
                           G_CONNECT_SWAPPED);
  await_pause (self);
  return self;
}

static void
finalize (GObject *object)
{
  TwChecker *self = TW_CHECKER (object);

  g_clear_handle_id (&self->timer, g_source_remove);
  g_cancellable_cancel (self->running);
  g_clear_object (&self->running);
  tw_explorer_stop (tw_explorer_get (self->document));
  G_OBJECT_CLASS (tw_checker_parent_class)->finalize (object);
}

static void
tw_checker_class_init (TwCheckerClass *class)
{
  G_OBJECT_CLASS (class)->finalize = finalize;
}

static void
tw_checker_init (TwChecker *self)
{
}
