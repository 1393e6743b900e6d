/* Times replays and profiles of the starter's recording, and the stops that recording makes. scripts/bench runs it. */
#include "editor/lab/capture.h"
#include "exporters/profile/profile.h"
#include "importers/template.h"
#include "model/playtest/joystick.h"

#define RECORDED_TURNS 300

typedef struct {
  GCancellable *enough;
  GTimer *timer;
  double turns[RECORDED_TURNS + 1]; /* milliseconds; the first is the start */
} Clock;

static gboolean
read_clock (const TwReplayMachine *machine, gpointer data, GError **error)
{
  Clock *clock = data;

  clock->turns[machine->turn] = g_timer_elapsed (clock->timer, NULL) * 1000;
  g_timer_start (clock->timer);
  if (machine->turn == RECORDED_TURNS)
    g_cancellable_cancel (clock->enough);
  return TRUE;
}

static int
compare_doubles (gconstpointer a, gconstpointer b)
{
  return (*(const double *) a > *(const double *) b) - (*(const double *) a < *(const double *) b);
}

/* With a stop after every turn, so that a turn's time is a bound on a stop's. */
static void
time_recording (TwBuild *build)
{
  g_autoptr (GCancellable) enough = g_cancellable_new ();
  g_autoptr (GTimer) timer = g_timer_new ();
  g_autoptr (GByteArray) joystick = g_byte_array_new ();
  g_autoptr (GError) error = NULL;
  Clock clock = { .enough = enough, .timer = timer };
  const TwReplayOptions options = { .at_turn = read_clock, .stride = 1, .data = &clock };
  g_autoptr (TwOutcome) outcome = tw_capture (build, &options, joystick, enough, NULL, &error);

  g_assert_no_error (error);
  qsort (clock.turns + 1, RECORDED_TURNS, sizeof clock.turns[0], compare_doubles);
  g_print ("a recorded turn and its stop: fastest tenth %.1f ms, median %.1f ms, worst %.1f ms\n",
           clock.turns[RECORDED_TURNS / 10], clock.turns[RECORDED_TURNS / 2], clock.turns[RECORDED_TURNS]);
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

static void
time_profile (TwBuild *build, const GByteArray *joystick, gboolean ntsc)
{
  g_autoptr (GTimer) timer = g_timer_new ();
  g_autoptr (TwProfile) profile = tw_profile (build, joystick, ntsc, NULL, NULL);
  g_autoptr (TwProfileSum) sum = tw_profile_sum (profile, TW_ID_NONE);

  g_print ("profile of them: %.1f s, %u lost\n", g_timer_elapsed (timer, NULL), sum->lost);
}

int
main (void)
{
  g_autoptr (TwProject) starter = tw_template_load ("starter", NULL);
  TwSnapshot *snapshot = tw_project_peek (starter);
  const TwRecording *recording = tw_snapshot_find (snapshot, TW_KIND_RECORDING, "To the ending");
  g_autoptr (GByteArray) joystick = tw_joystick_read (recording->joystick, NULL);
  g_autoptr (TwBuild) build = tw_replay_build (snapshot, recording, TW_TARGET_EASYFLASH, NULL);

  time_recording (build);
  time_replay (build, joystick, FALSE);
  time_profile (build, joystick, FALSE);
  time_replay (build, joystick, TRUE);
  time_profile (build, joystick, TRUE);
  return 0;
}
