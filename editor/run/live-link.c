#include "editor/run/live-link.h"

#include <glib/gi18n.h>

#include "exporters/link/address.h"
#include "model/cpu/instructions.h"

#define CONNECT_PATIENCE (120 * G_TIME_SPAN_SECOND)
#define ANSWER_PATIENCE (2 * G_TIME_SPAN_SECOND)

typedef struct {
  TwLiveWhen when;
  TwLiveJob func;
  GTask *task; /* has its data */
} Job;

typedef struct {
  guint number;
  guint32 checkpoint; /* 0 for a build trap */
  TwLiveTrap func;
  gpointer data;
  GDestroyNotify free_data;
} Trap;

struct _TwLiveLink {
  GObject parent;
  guint16 port;
  GMainContext *context;
  GCancellable *closing;

  GMutex lock; /* for these three, and machine.build */
  GCancellable *wake;
  GQueue arrived;
  TwLiveState state;

  /* The thread's own. */
  TwLiveMachine machine;
  GQueue waiting;
  GPtrArray *traps;
  guint last_trap;
  guint32 turn_checkpoint;
  gboolean held;
};

static guint changed_signal;

G_DEFINE_FINAL_TYPE (TwLiveLink, tw_live_link, G_TYPE_OBJECT)

static gboolean
emit_changed (gpointer self)
{
  g_signal_emit (self, changed_signal, 0);
  return G_SOURCE_REMOVE;
}

static void
announce (TwLiveLink *self)
{
  g_autoptr (GSource) source = g_idle_source_new ();

  g_source_set_priority (source, G_PRIORITY_DEFAULT);
  g_source_set_callback (source, emit_changed, g_object_ref (self), g_object_unref);
  g_source_attach (source, self->context);
}

static void
set_state (TwLiveLink *self, TwLiveState state)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->lock);

  if (self->state != state)
    announce (self);
  self->state = state;
}

static void
on_late (gboolean late, gpointer data)
{
  TwLiveLink *self = data;

  set_state (self, late ? TW_LIVE_STALLED : self->held ? TW_LIVE_HELD : TW_LIVE_RUNNING);
}

static void
trap_free (gpointer data)
{
  Trap *trap = data;

  if (trap->free_data != NULL)
    trap->free_data (trap->data);
  g_free (trap);
}

static guint
add_trap (TwLiveLink *self, Trap trap)
{
  trap.number = ++self->last_trap;
  g_ptr_array_add (self->traps, g_memdup2 (&trap, sizeof trap));
  return trap.number;
}

guint
tw_live_add_trap (TwLiveMachine *machine, guint16 address, const char *condition, TwLiveTrap trap, gpointer data,
                  GDestroyNotify free_data)
{
  const guint32 checkpoint = tw_monitor_add_checkpoint (machine->monitor, address, address);

  if (condition != NULL)
    tw_monitor_tell (machine->monitor, TW_MONITOR_SET_CONDITION, "ls", checkpoint, condition);
  return add_trap (machine->link, (Trap){ 0, checkpoint != 0 ? checkpoint : G_MAXUINT32, trap, data, free_data });
}

guint
tw_live_add_build_trap (TwLiveMachine *machine, TwLiveTrap trap, gpointer data, GDestroyNotify free_data)
{
  return add_trap (machine->link, (Trap){ 0, 0, trap, data, free_data });
}

void
tw_live_remove_trap (TwLiveMachine *machine, guint trap)
{
  GPtrArray *traps = machine->link->traps;

  for (guint i = 0; i < traps->len; i++) {
    const Trap *found = traps->pdata[i];

    if (found->number != trap)
      continue;
    if (found->checkpoint != 0)
      tw_monitor_remove_checkpoint (machine->monitor, found->checkpoint);
    g_ptr_array_remove_index (traps, i);
    return;
  }
}

/* A trap may add and remove traps, so the search starts anew after each. */
static void
call_traps (TwLiveLink *self, guint32 checkpoint)
{
  const guint last = self->last_trap;

  for (guint i = 0, called = 0; i < self->traps->len;) {
    const Trap *trap = self->traps->pdata[i++];

    if (trap->checkpoint == checkpoint && trap->number > called && trap->number <= last) {
      called = trap->number;
      trap->func (&self->machine, trap->data);
      i = 0;
    }
  }
}

void
tw_live_hold (TwLiveMachine *machine, gboolean held)
{
  machine->link->held = held;
}

void
tw_live_set_build (TwLiveMachine *machine, TwBuild *build)
{
  g_autoptr (TwBuild) old = machine->build;

  g_mutex_lock (&machine->link->lock);
  machine->build = tw_build_ref (build);
  g_mutex_unlock (&machine->link->lock);
  call_traps (machine->link, 0);
  announce (machine->link);
}

/* Takes `error`, which is NULL for success. */
static void
end_job (Job *job, GError *error)
{
  if (error != NULL)
    g_task_return_error (job->task, error);
  else
    g_task_return_boolean (job->task, TRUE);
  g_object_unref (job->task);
  g_free (job);
}

static void
refuse_job (gpointer job)
{
  end_job (job, g_error_new_literal (G_IO_ERROR, G_IO_ERROR_CLOSED, _ ("The game no longer runs.")));
}

static void
run_job (TwLiveLink *self, Job *job)
{
  GError *error = NULL, *failure = NULL;

  if (!g_cancellable_set_error_if_cancelled (g_task_get_cancellable (job->task), &error))
    job->func (&self->machine, g_task_get_task_data (job->task), &error);
  if (!tw_monitor_check (self->machine.monitor, &failure)) {
    g_clear_error (&error);
    error = failure;
  }
  end_job (job, error);
}

/* One of the kit's screens has turns too, for which it makes the loop return after its read of the joystick. It has
 * borrowed the game's memory, so they do not count. */
static gboolean
is_at_turn (TwMonitor *monitor)
{
  return tw_monitor_stopped_at (monitor) == tw_engine_address ("play") &&
         tw_monitor_peek (monitor, tw_engine_address ("port_in_play") + 3) != TW_OPCODE_RTS;
}

static gboolean
is_due (const TwLiveLink *self, const Job *job)
{
  return job->when == TW_LIVE_NOW || (job->when == TW_LIVE_AT_REST && self->held) ||
         is_at_turn (self->machine.monitor) || g_cancellable_is_cancelled (g_task_get_cancellable (job->task));
}

static void
take_jobs (TwLiveLink *self)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->lock);

  g_cancellable_reset (self->wake);
  while (!g_queue_is_empty (&self->arrived))
    g_queue_push_tail (&self->waiting, g_queue_pop_head (&self->arrived));
}

static void
run_due_jobs (TwLiveLink *self)
{
  for (GList *item = self->waiting.head, *next; item != NULL; item = next) {
    Job *job = item->data;

    next = item->next;
    if (is_due (self, job)) {
      g_queue_delete_link (&self->waiting, item);
      run_job (self, job);
    }
  }
}

/* The game stops at each turn only while a job waits for one. */
static void
watch_turns (TwLiveLink *self)
{
  const guint16 play = tw_engine_address ("play");

  if (self->waiting.length > 0 && self->turn_checkpoint == 0) {
    self->turn_checkpoint = tw_monitor_add_checkpoint (self->machine.monitor, play, play);
  } else if (self->waiting.length == 0 && self->turn_checkpoint != 0) {
    tw_monitor_remove_checkpoint (self->machine.monitor, self->turn_checkpoint);
    self->turn_checkpoint = 0;
  }
}

/* Does all that is due at one stop of the machine, and waits for a reason for the next. */
static void
serve (TwLiveLink *self)
{
  TwMonitor *monitor = self->machine.monitor;

  if (tw_monitor_stopped_at (monitor) < 0 || self->held)
    tw_monitor_tell (monitor, TW_MONITOR_PING, "");
  for (guint32 hit; (hit = tw_monitor_take_hit (monitor)) != 0;) {
    call_traps (self, hit);
    tw_monitor_check (monitor, NULL);
  }
  self->held |= tw_monitor_is_jammed (monitor);
  take_jobs (self);
  run_due_jobs (self);
  watch_turns (self);
  set_state (self, self->held ? TW_LIVE_HELD : TW_LIVE_RUNNING);
  if (!self->held && tw_monitor_stopped_at (monitor) >= 0)
    tw_monitor_resume (monitor);
  if (!tw_monitor_check (monitor, NULL) || g_cancellable_is_cancelled (self->closing))
    return;
  if (self->held)
    tw_monitor_await_end (monitor, self->wake);
  else
    tw_monitor_wait (monitor, -1, self->wake);
}

static gpointer
run_thread (gpointer data)
{
  g_autoptr (TwLiveLink) self = data;
  g_autoptr (TwMonitor) monitor = tw_monitor_connect (self->port, CONNECT_PATIENCE, self->closing, NULL);

  self->machine.monitor = monitor;
  if (monitor != NULL)
    tw_monitor_on_late (monitor, ANSWER_PATIENCE, on_late, self);
  while (monitor != NULL && !tw_monitor_is_lost (monitor) && !g_cancellable_is_cancelled (self->closing))
    serve (self);
  set_state (self, TW_LIVE_CLOSED);
  take_jobs (self);
  g_queue_clear_full (&self->waiting, refuse_job);
  g_ptr_array_set_size (self->traps, 0);
  if (monitor != NULL)
    tw_monitor_quit (monitor);
  return NULL;
}

void
tw_live_link_queue (TwLiveLink *self, TwLiveWhen when, TwLiveJob job, gpointer data, GDestroyNotify free_data,
                    GCancellable *cancellable, GAsyncReadyCallback done, gpointer done_data)
{
  Job *queued = g_memdup2 (&(Job){ when, job, g_task_new (self, cancellable, done, done_data) }, sizeof (Job));

  g_task_set_task_data (queued->task, data, free_data);
  g_mutex_lock (&self->lock);
  if (self->state != TW_LIVE_CLOSED) {
    g_queue_push_tail (&self->arrived, g_steal_pointer (&queued));
    g_cancellable_cancel (self->wake);
  }
  g_mutex_unlock (&self->lock);
  g_clear_pointer (&queued, refuse_job);
}

gboolean
tw_live_link_finish (GAsyncResult *result, gpointer *data, GError **error)
{
  if (data != NULL)
    *data = g_task_get_task_data (G_TASK (result));
  return g_task_propagate_boolean (G_TASK (result), error);
}

TwLiveState
tw_live_link_get_state (TwLiveLink *self)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->lock);

  return self->state;
}

TwBuild *
tw_live_link_dup_build (TwLiveLink *self)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->lock);

  return tw_build_ref (self->machine.build);
}

void
tw_live_link_close (TwLiveLink *self)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->lock);

  g_cancellable_cancel (self->closing);
  g_cancellable_cancel (self->wake);
}

TwLiveLink *
tw_live_link_new (guint16 port, TwBuild *build)
{
  TwLiveLink *self = g_object_new (TW_TYPE_LIVE_LINK, NULL);

  self->port = port;
  self->machine = (TwLiveMachine){ .link = self, .build = tw_build_ref (build) };
  g_thread_unref (g_thread_new ("live-link", run_thread, g_object_ref (self)));
  return self;
}

static void
finalize (GObject *object)
{
  TwLiveLink *self = TW_LIVE_LINK (object);

  tw_build_unref (self->machine.build);
  g_ptr_array_unref (self->traps);
  g_object_unref (self->wake);
  g_object_unref (self->closing);
  g_main_context_unref (self->context);
  g_mutex_clear (&self->lock);
  G_OBJECT_CLASS (tw_live_link_parent_class)->finalize (object);
}

static void
tw_live_link_class_init (TwLiveLinkClass *class)
{
  G_OBJECT_CLASS (class)->finalize = finalize;
  changed_signal = g_signal_new ("changed", TW_TYPE_LIVE_LINK, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
tw_live_link_init (TwLiveLink *self)
{
  g_mutex_init (&self->lock);
  self->context = g_main_context_ref_thread_default ();
  self->closing = g_cancellable_new ();
  self->wake = g_cancellable_new ();
  self->traps = g_ptr_array_new_with_free_func (trap_free);
}
