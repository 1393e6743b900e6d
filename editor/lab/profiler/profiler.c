#include "editor/lab/profiler/profiler.h"

#include "editor/app/preferences.h"
#include "model/playtest/joystick.h"

/* The thread has it to itself. */
typedef struct {
  TwProfiled made;
  TwSnapshot *snapshot;
  char *vice;
  TwBuild *build;
  GByteArray *joystick;
} Job;

struct _TwProfiler {
  GObject parent;
  TwDocument *document;
  TwProfiled shown;
  Job *job;
  GCancellable *stop;
};

G_DEFINE_FINAL_TYPE (TwProfiler, tw_profiler, G_TYPE_OBJECT)

static void
clear_profiled (TwProfiled *profiled)
{
  g_clear_pointer (&profiled->profiles[FALSE], tw_profile_unref);
  g_clear_pointer (&profiled->profiles[TRUE], tw_profile_unref);
  g_clear_pointer (&profiled->waits, g_array_unref);
  g_clear_error (&profiled->error);
}

static void
job_free (Job *job)
{
  clear_profiled (&job->made);
  tw_snapshot_unref (job->snapshot);
  g_free (job->vice);
  g_clear_pointer (&job->build, tw_build_unref);
  g_clear_pointer (&job->joystick, g_byte_array_unref);
  g_free (job);
}

static void
count_cycles (GTask *task, gpointer self, gpointer data, GCancellable *stop)
{
  Job *job = data;
  TwProfiled *made = &job->made;
  const TwRecording *recording = tw_snapshot_get (job->snapshot, TW_KIND_RECORDING, made->recording);

  job->joystick = tw_joystick_read (recording->joystick, &made->error);
  if (job->joystick != NULL)
    job->build = tw_replay_build (job->snapshot, recording, made->target, &made->error);
  for (int ntsc = FALSE; ntsc <= TRUE && made->error == NULL; ntsc++)
    made->profiles[ntsc] = tw_profile (job->build, job->joystick, ntsc, stop, &made->error);
  g_task_return_boolean (task, TRUE);
}

static void
time_waits (GTask *task, gpointer self, gpointer data, GCancellable *stop)
{
  Job *job = data;
  const TwReplayOptions options = { .ntsc = job->made.waits_ntsc, .program = job->vice };
  g_autoptr (GArray) waits = g_array_new (FALSE, FALSE, sizeof (TwWait));
  g_autoptr (TwOutcome) outcome =
      tw_replay_timing_waits (job->build, job->joystick, &options, waits, stop, &job->made.error);

  if (outcome != NULL)
    job->made.waits = g_steal_pointer (&waits);
  g_task_return_boolean (task, TRUE);
}

static void
run (TwProfiler *self, GTaskThreadFunc work, GAsyncReadyCallback done)
{
  g_autoptr (GTask) task = g_task_new (self, self->stop, done, NULL);

  g_task_set_task_data (task, self->job, NULL);
  g_task_run_in_thread (task, work);
  g_signal_emit_by_name (self, "changed");
}

static void
finish (GObject *object, GAsyncResult *result, gpointer data)
{
  TwProfiler *self = TW_PROFILER (object);
  g_autoptr (TwDocument) document = self->document;

  self->shown.waits = g_steal_pointer (&self->job->made.waits);
  if (!g_cancellable_is_cancelled (self->stop))
    self->shown.error = g_steal_pointer (&self->job->made.error);
  g_clear_pointer (&self->job, job_free);
  g_clear_object (&self->stop);
  g_signal_emit_by_name (self, "changed");
  g_application_release (g_application_get_default ());
}

static void
on_counted (GObject *object, GAsyncResult *result, gpointer data)
{
  TwProfiler *self = TW_PROFILER (object);

  if (self->job->made.error != NULL) {
    finish (object, result, data);
    return;
  }
  for (int ntsc = FALSE; ntsc <= TRUE; ntsc++)
    self->shown.profiles[ntsc] = g_steal_pointer (&self->job->made.profiles[ntsc]);
  run (self, time_waits, finish);
}

void
tw_profiler_start (TwProfiler *self, TwId recording, TwTarget target, gboolean waits_ntsc)
{
  g_return_if_fail (self->job == NULL);
  clear_profiled (&self->shown);
  self->shown = (TwProfiled){ .recording = recording, .target = target, .waits_ntsc = waits_ntsc };
  self->job = g_new (Job, 1);
  *self->job = (Job){ .made = self->shown,
                      .snapshot = tw_project_snapshot (tw_document_get_project (self->document)),
                      .vice = g_strdup (tw_settings ()->vice) };
  self->stop = g_cancellable_new ();
  g_object_ref (self->document);
  g_application_hold (g_application_get_default ());
  run (self, count_cycles, on_counted);
}

void
tw_profiler_stop (TwProfiler *self)
{
  g_cancellable_cancel (self->stop);
}

gboolean
tw_profiler_is_busy (TwProfiler *self)
{
  return self->job != NULL;
}

const TwProfiled *
tw_profiler_get (TwProfiler *self)
{
  return &self->shown;
}

gboolean
tw_profiler_is_outdated (TwProfiler *self)
{
  const TwProfile *profile = self->shown.profiles[FALSE];

  return profile != NULL && !tw_snapshot_equal (profile->snapshot, tw_document_peek (self->document));
}

void
tw_profiler_show (TwProfiler *self, gboolean ntsc, TwId area, TwPoint tile)
{
  if (tw_snapshot_get (tw_document_peek (self->document), TW_KIND_AREA, area) == NULL)
    return;
  tw_document_reveal (self->document,
                      (TwReveal){ .kind = TW_KIND_AREA, .id = area, .area = area, .cells = { tile.x, tile.y, 1, 1 } });
  g_signal_emit_by_name (self, "show", ntsc);
}

TwProfiler *
tw_profiler_for (TwDocument *document)
{
  TwProfiler *self = g_object_get_data (G_OBJECT (document), "profiler");

  if (self == NULL) {
    self = g_object_new (TW_TYPE_PROFILER, NULL);
    self->document = document;
    g_object_set_data_full (G_OBJECT (document), "profiler", self, g_object_unref);
  }
  return self;
}

static void
finalize (GObject *object)
{
  clear_profiled (&TW_PROFILER (object)->shown);
  G_OBJECT_CLASS (tw_profiler_parent_class)->finalize (object);
}

static void
tw_profiler_class_init (TwProfilerClass *class)
{
  G_OBJECT_CLASS (class)->finalize = finalize;
  g_signal_new ("changed", TW_TYPE_PROFILER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  g_signal_new ("show", TW_TYPE_PROFILER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 1, G_TYPE_BOOLEAN);
}

static void
tw_profiler_init (TwProfiler *self)
{
}
