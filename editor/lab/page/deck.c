#include "editor/lab/page/deck.h"

#include <glib/gi18n.h>

#include "editor/app/preferences.h"
#include "editor/lab/capture.h"
#include "editor/lab/expectations.h"
#include "editor/run/runner.h"
#include "model/field.h"
#include "model/playtest/joystick.h"

#define PROGRESS_MILLISECONDS 200

/* Once it has ended, it is the result. */
typedef struct {
  TwDeckTask task;
  TwId id;
  TwReplayOptions options;
  char *vice;
  TwSnapshot *snapshot;
  TwRecording *recording;
  GCancellable *stop, *abandon;
  int turn; /* atomic */
  GByteArray *joystick;
  TwPlayed played;
} Job;

struct _TwDeck {
  GObject parent;
  TwDocument *document;
  Job *current;
  GQueue waiting;
  GPtrArray *results;
  guint progress;
};

G_DEFINE_FINAL_TYPE (TwDeck, tw_deck, G_TYPE_OBJECT)

static void start_next (TwDeck *self);

static void
job_free (gpointer data)
{
  Job *job = data;

  g_free (job->vice);
  g_clear_pointer (&job->snapshot, tw_snapshot_unref);
  g_clear_pointer (&job->recording, tw_record_unref);
  g_object_unref (job->stop);
  g_object_unref (job->abandon);
  g_clear_pointer (&job->joystick, g_byte_array_unref);
  g_clear_pointer (&job->played.outcome, tw_outcome_free);
  g_clear_error (&job->played.error);
  g_free (job);
}

static gboolean
note_turn (const TwReplayMachine *machine, gpointer job, GError **error)
{
  g_atomic_int_set (&((Job *) job)->turn, (int) machine->turn);
  return TRUE;
}

static void
work (GTask *task, gpointer self, gpointer data, GCancellable *cancellable)
{
  Job *job = data;
  GError **error = &job->played.error;
  g_autoptr (TwBuild) build = NULL;

  job->joystick =
      job->task == TW_DECK_RECORDING ? g_byte_array_new () : tw_joystick_read (job->recording->joystick, error);
  if (job->joystick != NULL)
    build = tw_replay_build (job->snapshot, job->recording, TW_TARGET_EASYFLASH, error);
  if (build != NULL && job->task == TW_DECK_RECORDING)
    job->played.outcome = tw_capture (build, &job->options, job->joystick, job->stop, job->abandon, error);
  else if (build != NULL)
    job->played.outcome = tw_replay (build, job->joystick, &job->options, job->stop, error);
  g_task_return_boolean (task, TRUE);
}

/* The project may have changed during play, so that the recording or what it names is gone. */
static void
drop_lost_references (TwRecording *recording, TwSnapshot *snapshot)
{
  if (tw_snapshot_get (snapshot, TW_KIND_AREA, recording->start_area) == NULL)
    recording->start_area = TW_ID_NONE;
  if (tw_snapshot_get (snapshot, TW_KIND_SETUP, recording->setup) == NULL)
    recording->setup = TW_ID_NONE;
  for (guint i = recording->expectations->len; i-- > 0;) {
    if (!tw_expectation_has_subject (snapshot, &g_array_index (recording->expectations, TwExpectation, i)))
      g_array_remove_index (recording->expectations, i);
  }
}

static void
keep_recording (TwDeck *self, Job *job)
{
  TwSnapshot *snapshot = tw_document_peek (self->document);
  const TwRecording *stored = tw_snapshot_get (snapshot, TW_KIND_RECORDING, job->id);
  TwRecording *recording = tw_record_copy (stored != NULL ? stored : job->recording);

  if (stored == NULL) {
    g_autofree char *name = tw_snapshot_unique_name (snapshot, TW_KIND_RECORDING, recording->base.name);

    tw_record_set_name (recording, name);
  }
  recording->start_area = job->recording->start_area;
  recording->start = job->recording->start;
  recording->setup = job->recording->setup;
  g_free (recording->joystick);
  recording->joystick = tw_joystick_write (job->joystick);
  if (recording->expectations->len == 0)
    tw_expectations_suggest (recording, job->played.outcome);
  drop_lost_references (recording, snapshot);
  tw_record_unref (job->recording);
  job->recording = tw_record_copy (recording);
  job->id = recording->base.id;
  tw_document_cancel_gesture (self->document);
  if (tw_document_put (self->document, _ ("Record Play"), recording))
    g_signal_emit_by_name (self, "recorded", job->id);
}

static void
keep_result (TwDeck *self, Job *job)
{
  for (guint i = self->results->len; i-- > 0;) {
    const Job *old = self->results->pdata[i];

    if (old->id == job->id && old->options.ntsc == job->options.ntsc)
      g_ptr_array_remove_index (self->results, i);
  }
  g_clear_pointer (&job->joystick, g_byte_array_unref);
  g_ptr_array_add (self->results, job);
}

static void
on_done (GObject *object, GAsyncResult *result, gpointer data)
{
  TwDeck *self = TW_DECK (object);
  Job *job = g_steal_pointer (&self->current);
  const gboolean cancelled = g_error_matches (job->played.error, G_IO_ERROR, G_IO_ERROR_CANCELLED);

  g_clear_handle_id (&self->progress, g_source_remove);
  if (job->task == TW_DECK_RECORDING && job->played.outcome != NULL)
    keep_recording (self, job);
  if (job->task == TW_DECK_RECORDING && job->played.error != NULL && !cancelled)
    tw_document_report (self->document, job->played.error);
  if (cancelled || (job->task == TW_DECK_RECORDING && job->played.outcome == NULL))
    job_free (job);
  else
    keep_result (self, job);
  start_next (self);
  g_application_release (g_application_get_default ());
}

static gboolean
show_progress (gpointer data)
{
  TwDeck *self = data;

  g_signal_emit_by_name (self, "changed");
  return G_SOURCE_CONTINUE;
}

static gboolean
prepare (TwDeck *self, Job *job)
{
  const TwRecording *stored;

  job->snapshot = tw_project_snapshot (tw_document_get_project (self->document));
  stored = tw_snapshot_get (job->snapshot, TW_KIND_RECORDING, job->id);
  if (stored != NULL)
    job->recording = tw_record_copy (stored);
  else if (job->task == TW_DECK_RECORDING)
    job->recording = tw_record_new (TW_KIND_RECORDING, TW_ID_NONE, _ ("Recording"));
  return job->recording != NULL;
}

static void
start_next (TwDeck *self)
{
  while (self->current == NULL && !g_queue_is_empty (&self->waiting)) {
    Job *job = g_queue_pop_head (&self->waiting);
    g_autoptr (GTask) task = NULL;

    if (!prepare (self, job)) {
      job_free (job);
      continue;
    }
    if (job->options.visible)
      tw_runner_stop (tw_runner_for (self->document));
    self->current = job;
    self->progress = g_timeout_add (PROGRESS_MILLISECONDS, show_progress, self);
    g_application_hold (g_application_get_default ());
    task = g_task_new (self, NULL, on_done, NULL);
    g_task_set_task_data (task, job, NULL);
    g_task_run_in_thread (task, work);
  }
  g_signal_emit_by_name (self, "changed");
}

void
tw_deck_queue (TwDeck *self, TwDeckTask task, TwId recording, gboolean ntsc)
{
  Job *job = g_new (Job, 1);

  *job = (Job){ task, recording, .vice = g_strdup (tw_settings ()->vice), .stop = g_cancellable_new (),
                .abandon = g_cancellable_new () };
  job->options = (TwReplayOptions){ .ntsc = ntsc,
                                    .visible = task != TW_DECK_CHECKING,
                                    .program = job->vice,
                                    .at_turn = note_turn,
                                    .stride = task == TW_DECK_CHECKING ? 0 : TW_CAPTURE_STRIDE,
                                    .data = job };
  g_queue_push_tail (&self->waiting, job);
  start_next (self);
}

static gboolean
abandon (gpointer cancellable)
{
  g_cancellable_cancel (cancellable);
  return G_SOURCE_REMOVE;
}

void
tw_deck_stop (TwDeck *self)
{
  enum {
    SECONDS_TO_NEXT_TURN = 5
  }; /* a VICE that is paused or hangs never comes to one */

  g_queue_clear_full (&self->waiting, job_free);
  if (self->current == NULL)
    return;
  g_cancellable_cancel (self->current->stop);
  g_timeout_add_seconds_full (G_PRIORITY_DEFAULT, SECONDS_TO_NEXT_TURN, abandon, g_object_ref (self->current->abandon),
                              g_object_unref);
}

TwDeckStatus
tw_deck_get_status (TwDeck *self)
{
  Job *job = self->current;

  return job != NULL ? (TwDeckStatus){ job->task, job->id, (guint) g_atomic_int_get (&job->turn) }
                     : (TwDeckStatus){ 0 };
}

/* Records never change, so those that are still the same have the same address. */
static gboolean
same_game (TwSnapshot *a, TwSnapshot *b)
{
  for (TwKind kind = 0; a != b && kind < TW_N_KINDS; kind++) {
    const TwList first = tw_snapshot_list (a, kind), second = tw_snapshot_list (b, kind);

    if (kind != TW_KIND_RECORDING &&
        (first.length != second.length || memcmp (first.items, second.items, first.length * sizeof (gpointer)) != 0))
      return FALSE;
  }
  return TRUE;
}

static gboolean
same_play (const TwRecording *a, const TwRecording *b)
{
  return a->start_area == b->start_area && a->start.x == b->start.x && a->start.y == b->start.y &&
         a->setup == b->setup && g_str_equal (a->joystick, b->joystick);
}

const TwPlayed *
tw_deck_get_result (TwDeck *self, TwId recording, gboolean ntsc)
{
  TwSnapshot *snapshot = tw_document_peek (self->document);
  const TwRecording *stored = tw_snapshot_get (snapshot, TW_KIND_RECORDING, recording);

  for (guint i = 0; stored != NULL && i < self->results->len; i++) {
    const Job *job = self->results->pdata[i];

    if (job->id == recording && job->options.ntsc == ntsc && same_play (job->recording, stored) &&
        same_game (job->snapshot, snapshot))
      return &job->played;
  }
  return NULL;
}

TwDeck *
tw_deck_new (TwDocument *document)
{
  TwDeck *self = g_object_new (TW_TYPE_DECK, NULL);

  self->document = g_object_ref (document);
  return self;
}

static void
finalize (GObject *object)
{
  TwDeck *self = TW_DECK (object);

  g_ptr_array_unref (self->results);
  g_object_unref (self->document);
  G_OBJECT_CLASS (tw_deck_parent_class)->finalize (object);
}

static void
tw_deck_class_init (TwDeckClass *class)
{
  G_OBJECT_CLASS (class)->finalize = finalize;
  g_signal_new ("changed", TW_TYPE_DECK, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  g_signal_new ("recorded", TW_TYPE_DECK, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 1, G_TYPE_UINT64);
}

static void
tw_deck_init (TwDeck *self)
{
  self->results = g_ptr_array_new_with_free_func (job_free);
}
