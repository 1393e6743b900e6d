/* Times replays of the starter's recording, and the stops that recording makes. scripts/bench runs it. */
#include "editor/lab/capture.h"
#include "importers/template.h"
#include "model/playtest/joystick.h"

#define RECORDED_TURNS 1000

typedef struct {
  GCancellable *enough;
  gint64 began, took;
} Clock;

static gboolean
read_clock (const TwReplayMachine *machine, gpointer data, GError **error)
{
  Clock *clock = data;

  if (machine->turn == 0)
    clock->began = g_get_monotonic_time ();
  clock->took = g_get_monotonic_time () - clock->began;
  if (machine->turn >= RECORDED_TURNS)
    g_cancellable_cancel (clock->enough);
  return TRUE;
}

static double
time_recording (TwBuild *build, guint stride)
{
  g_autoptr (GCancellable) enough = g_cancellable_new ();
  g_autoptr (GByteArray) joystick = g_byte_array_new ();
  g_autoptr (GError) error = NULL;
  Clock clock = { .enough = enough };
  g_autoptr (TwOutcome) outcome =
      tw_capture (build, &(TwReplayOptions){ .at_turn = read_clock, .stride = stride, .data = &clock }, joystick,
                  enough, NULL, &error);

  g_assert_no_error (error);
  return (double) clock.took / G_TIME_SPAN_MILLISECOND;
}

static void
time_replay (TwBuild *build, const GByteArray *joystick, gboolean ntsc)
{
  g_autoptr (GTimer) timer = g_timer_new ();
  g_autoptr (GError) error = NULL;
  g_autoptr (TwOutcome) outcome = tw_replay (build, joystick, &(TwReplayOptions){ .ntsc = ntsc }, NULL, &error);

  g_assert_no_error (error);
  g_print ("replay of %u frames on %s: %.1f s, %u lost\n", joystick->len, ntsc ? "NTSC" : "PAL",
           g_timer_elapsed (timer, NULL), outcome->lost->len);
}

int
main (void)
{
  g_autoptr (TwProject) starter = tw_template_load ("starter", NULL);
  TwSnapshot *snapshot = tw_project_peek (starter);
  const TwRecording *recording = tw_snapshot_find (snapshot, TW_KIND_RECORDING, "To the ending");
  g_autoptr (GByteArray) joystick = tw_joystick_read (recording->joystick, NULL);
  g_autoptr (TwBuild) build = tw_replay_build (snapshot, recording, TW_TARGET_EASYFLASH, NULL);
  const int more_stops = RECORDED_TURNS - RECORDED_TURNS / TW_CAPTURE_STRIDE;

  g_print ("one stop while recording: %.2f ms\n",
           (time_recording (build, 1) - time_recording (build, TW_CAPTURE_STRIDE)) / more_stops);
  time_replay (build, joystick, FALSE);
  time_replay (build, joystick, TRUE);
  return 0;
}
