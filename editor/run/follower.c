#include "editor/run/follower.h"

#include <glib/gi18n.h>

#include "editor/run/live-edit.h"

#define RESTART_PAUSE 400 /* milliseconds without an edit, so that typing does not restart the game at each key */

struct _TwFollower {
  GObject parent;
  TwProject *project;
  TwLiveLink *link;
  GCancellable *cancellable;
  TwFollowerState state;
  char *note;
  gboolean outdated; /* the project has changed since the last snapshot */
  gboolean working;  /* a build or a job is under way */
  TwBuild *build;    /* the last, while it is not yet in the game */
  guint timer;       /* until its restart */
};

typedef struct {
  TwSnapshot *snapshot;
  TwBuild *running;
} Order;

static guint changed_signal;

G_DEFINE_FINAL_TYPE (TwFollower, tw_follower, G_TYPE_OBJECT)

static void start_build (TwFollower *self);
static void send_build (TwFollower *self, gboolean may_restart);

static void
set_state (TwFollower *self, TwFollowerState state)
{
  self->state = state;
  g_signal_emit (self, changed_signal, 0);
}

/* Takes `note`. NULL keeps the one before. */
static void
finish (TwFollower *self, TwFollowerState state, char *note)
{
  if (note != NULL) {
    g_free (self->note);
    self->note = note;
  }
  self->working = FALSE;
  g_clear_pointer (&self->build, tw_build_unref);
  start_build (self);
  if (!self->working)
    set_state (self, state);
}

static gboolean
on_pause (gpointer data)
{
  TwFollower *self = data;

  self->timer = 0;
  send_build (self, TRUE);
  return G_SOURCE_REMOVE;
}

static void
on_sent (GObject *link, GAsyncResult *result, gpointer data)
{
  g_autoptr (GError) error = NULL;
  TwFollower *self = data;
  gpointer job;
  const gboolean done = tw_live_link_finish (result, &job, &error);
  const TwLiveEdit *edit = job;

  if (g_cancellable_is_cancelled (g_task_get_cancellable (G_TASK (result))))
    return; /* the follower is gone */
  if (!done) {
    finish (self, TW_FOLLOWER_BEHIND, g_strdup (error->message));
  } else if (edit->result == TW_LIVE_EDIT_NEEDS_RESTART) {
    self->working = FALSE;
    self->timer = g_timeout_add (RESTART_PAUSE, on_pause, self);
    start_build (self);
  } else if (edit->result == TW_LIVE_EDIT_RESTARTED) {
    /* Translators: %s is a clause that gives the reason. */
    finish (self, TW_FOLLOWER_CURRENT, g_strdup_printf (_ ("Restarted, as %s."), edit->obstacle));
  } else {
    finish (self, TW_FOLLOWER_CURRENT,
            edit->result == TW_LIVE_EDIT_PATCHED || self->note != NULL ? g_strdup (_ ("Edits are live.")) : NULL);
  }
}

static void
edit_free (gpointer edit)
{
  tw_build_unref (((TwLiveEdit *) edit)->build);
  g_free (edit);
}

static void
send_build (TwFollower *self, gboolean may_restart)
{
  const TwLiveEdit edit = { .build = tw_build_ref (self->build), .may_restart = may_restart };

  self->working = TRUE;
  tw_live_link_queue (self->link, TW_LIVE_AT_TURN, tw_live_edit, g_memdup2 (&edit, sizeof edit), edit_free,
                      self->cancellable, on_sent, self);
}

static void
on_built (GObject *source, GAsyncResult *result, gpointer data)
{
  TwBuild *build = g_task_propagate_pointer (G_TASK (result), NULL);
  TwFollower *self = data;

  if (build == NULL)
    return; /* cancelled, so the follower is gone */
  self->build = build;
  for (guint i = 0; i < build->problems->len; i++) {
    const TwProblem *problem = build->problems->pdata[i];

    if (problem->severity == TW_SEVERITY_ERROR) {
      finish (self, TW_FOLLOWER_BEHIND, g_strdup_printf (_ ("The game keeps its last version. %s"), problem->message));
      return;
    }
  }
  send_build (self, FALSE);
}

/* The game has long left its start, so an edit that takes away what Run began with is no error. */
static TwBuildOptions
adapt_options (TwBuildOptions options, TwSnapshot *snapshot)
{
  const TwArea *area = tw_snapshot_get (snapshot, TW_KIND_AREA, options.start_area);

  if (options.start_area != TW_ID_NONE &&
      (area == NULL || options.start.x >= area->grid.width || options.start.y >= area->grid.height)) {
    options.start_area = TW_ID_NONE;
    options.skip_front = TRUE;
  }
  if (tw_snapshot_get (snapshot, TW_KIND_SETUP, options.setup) == NULL)
    options.setup = TW_ID_NONE;
  return options;
}

static void
order_free (gpointer order)
{
  tw_snapshot_unref (((Order *) order)->snapshot);
  tw_build_unref (((Order *) order)->running);
  g_free (order);
}

static void
build (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  const Order *order = data;
  const TwBuildOptions options = adapt_options (order->running->options, order->snapshot);

  g_task_return_pointer (task, tw_build_draft (order->snapshot, &options, order->running),
                         (GDestroyNotify) tw_build_unref);
}

static void
start_build (TwFollower *self)
{
  g_autoptr (GTask) task = NULL;
  Order *order;

  if (!self->outdated || self->working || tw_project_is_editing (self->project))
    return;
  g_clear_handle_id (&self->timer, g_source_remove);
  g_clear_pointer (&self->build, tw_build_unref);
  self->outdated = FALSE;
  self->working = TRUE;
  order = g_new (Order, 1);
  order->snapshot = tw_project_snapshot (self->project);
  order->running = tw_live_link_dup_build (self->link);
  task = g_task_new (NULL, self->cancellable, on_built, self);
  g_task_set_task_data (task, order, order_free);
  g_task_run_in_thread (task, build);
  set_state (self, TW_FOLLOWER_BUSY);
}

static void
on_edited (TwFollower *self)
{
  self->outdated = TRUE;
  start_build (self);
}

TwFollower *
tw_follower_new (TwProject *project, TwLiveLink *link)
{
  TwFollower *self = g_object_new (TW_TYPE_FOLLOWER, NULL);
  g_autoptr (TwBuild) running = tw_live_link_dup_build (link);

  self->project = g_object_ref (project);
  self->link = g_object_ref (link);
  self->cancellable = g_cancellable_new ();
  g_signal_connect_object (project, "changed", G_CALLBACK (on_edited), self, G_CONNECT_SWAPPED);
  if (running->snapshot != tw_project_peek (project))
    on_edited (self);
  return self;
}

TwFollowerState
tw_follower_get_state (TwFollower *self)
{
  return self->state;
}

const char *
tw_follower_get_note (TwFollower *self)
{
  return self->note;
}

static void
finalize (GObject *object)
{
  TwFollower *self = TW_FOLLOWER (object);

  g_cancellable_cancel (self->cancellable);
  g_clear_handle_id (&self->timer, g_source_remove);
  g_clear_pointer (&self->build, tw_build_unref);
  g_object_unref (self->cancellable);
  g_object_unref (self->link);
  g_object_unref (self->project);
  g_free (self->note);
  G_OBJECT_CLASS (tw_follower_parent_class)->finalize (object);
}

static void
tw_follower_class_init (TwFollowerClass *class)
{
  G_OBJECT_CLASS (class)->finalize = finalize;
  changed_signal = g_signal_new ("changed", TW_TYPE_FOLLOWER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
tw_follower_init (TwFollower *self)
{
}
