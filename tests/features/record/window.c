/* The Lab page, in the real window, with real keys in a real VICE. */
#include "model/playtest/recording.h"
#include "tests/gui/driver.h"
#include "tests/gui/fixture.h"
#include "tests/gui/verdict.h"
#include "tests/support/support.h"
#include "tests/support/worlds.h"
#include "tests/vice/harness/vice.h"

#define NAME "Stroll \"<b>&"

static const TwRecording *
first (TwFixture *fixture)
{
  return tw_fixture_nth (fixture, TW_KIND_RECORDING, 0);
}

/* There is no window manager, so VICE may cover the editor, but keys go where they are sent. */
static void
in_vice (TwGui *gui, const char *keys)
{
  tw_gui_do (gui, "search --sync --onlyvisible --name VICE windowfocus --sync mousemove --window %%1 100 100 %s", keys);
}

static void
await_seconds (TwGui *gui, int seconds)
{
  for (gint64 since = g_get_monotonic_time ();; tw_gui_keep_waiting (gui, since, "more play")) {
    for (int shown = seconds; shown < 10; shown++) {
      g_autofree char *pattern = g_strdup_printf ("Recording, 0:0%d*", shown);

      if (tw_gui_shows (gui, pattern))
        return;
    }
    if (tw_gui_shows (gui, "Recording, 0:1*"))
      return;
  }
}

static void
test_recording (void)
{
  g_auto (TwFixture) fixture = tw_fixture_new ();
  g_autoptr (TwGui) gui =
      tw_gui_start (fixture.path, (const char *const[]){ "TILEWRIGHT_VICE_OPTIONS=-sounddev dummy", NULL });
  g_autofree char *path = g_build_filename (TW_BUILD_DIR, "lab-recording.png", NULL);
  g_autofree char *played = NULL;

  tw_gui_wait_for (gui, "world");
  tw_gui_press (gui, "alt+8");
  tw_gui_wait_for (gui, "No Recordings");
  tw_gui_click (gui, "Record a New Game*");
  await_seconds (gui, 1);
  in_vice (gui, "keydown Right");
  await_seconds (gui, 5);
  tw_gui_save_png (gui, path);
  in_vice (gui, "keyup Right");
  tw_gui_click (gui, "Reachability");
  tw_gui_wait_for (gui, "Assumptions");
  tw_gui_click (gui, "Stop Recording*");
  TW_GUI_WAIT (gui, tw_fixture_count (&fixture, TW_KIND_RECORDING) == 1);
  tw_gui_click (gui, "Playtest");
  played = g_strdup (first (&fixture)->joystick);
  g_test_message ("%s", played);
  g_assert_true (g_regex_match_simple ("^-\\d+ R\\d+( -\\d*)?$", played, 0, 0)); /* no stop has let the key go */

  g_assert_cmpuint (first (&fixture)->expectations->len, >, 0);
  tw_gui_click (gui, "NTSC");
  tw_gui_wait_for (gui, "Not checked on NTSC*");
  tw_gui_click (gui, "Watch the Recording*");
  tw_gui_wait_for (gui, "Passes on NTSC*");

  tw_gui_click (gui, "Record This One Again*");
  await_seconds (gui, 1);
  in_vice (gui, "key alt+q");
  TW_GUI_WAIT (gui, !g_str_equal (first (&fixture)->joystick, played));
  tw_gui_wait_for (gui, "Fails on NTSC*");
  tw_gui_press (gui, "ctrl+z");
  TW_GUI_WAIT (gui, g_str_equal (first (&fixture)->joystick, played));

  tw_gui_click (gui, "Watch the Recording*");
  tw_gui_wait_for (gui, "Showing*");
}

static void
test_checking (void)
{
  g_auto (TwFixture) fixture = tw_fixture_new ();
  TwRecording *recording = tw_record_new (TW_KIND_RECORDING, TW_ID_NONE, NAME);
  g_autoptr (TwGui) gui = NULL;

  g_free (recording->joystick);
  recording->joystick = g_strdup ("-10 R30 RF R20 L8 -10");
  tw_test_put (fixture.project, recording);
  gui = tw_gui_start (fixture.path, (const char *const[]){ "GTK_A11Y=test", NULL });
  tw_gui_wait_for (gui, "world");
  tw_gui_press (gui, "alt+8");
  tw_gui_click (gui, "Check All Recordings");
  tw_gui_wait_for (gui, "Passes on PAL: 0 of 0 *");
  tw_gui_click (gui, "Expect What Happened");
  tw_gui_wait_for (gui, "Passes on PAL: 2 of 2 *");

  tw_gui_click (gui, "Add Expectation");
  tw_gui_click (gui, "Reaches an Area");
  tw_gui_click (gui, "Expected Area");
  tw_gui_click (gui, "Cave");
  tw_gui_wait_for (gui, "Fails on PAL: 2 of 3 *");
  tw_gui_wait_for (gui, "The player ends in \"" TW_FIXTURE_YARD "\" at *");
  tw_gui_photograph (gui, "lab.png");
  tw_gui_click (gui, "Remove Expectation");
  TW_GUI_WAIT (gui, first (&fixture)->expectations->len == 2);
  tw_gui_press (gui, "ctrl+z");
  tw_gui_click (gui, "Reaches \"Cave\"");
  tw_gui_click (gui, "Show the Place on the Map");
  tw_gui_click (gui, "Brick");
  tw_gui_click_cell (gui, fixture.yard, 8, 5);
  tw_gui_press (gui, "alt+8");
  tw_gui_wait_for (gui, "Not checked on PAL*");

  tw_gui_click (gui, "Duplicate Recording*");
  TW_GUI_WAIT (gui, tw_fixture_count (&fixture, TW_KIND_RECORDING) == 2);
  tw_gui_click (gui, "Delete Recording*");
  TW_GUI_WAIT (gui, tw_fixture_count (&fixture, TW_KIND_RECORDING) == 1);
}

static void
test_starter (void)
{
  g_auto (TwFixture) fixture = tw_fixture_new_starter ();
  g_autoptr (TwGui) gui = tw_gui_start (fixture.path, (const char *const[]){ "GTK_A11Y=test", NULL });

  tw_gui_wait_for (gui, "world");
  tw_gui_press (gui, "alt+8");
  tw_gui_click (gui, "Check the Recording*");
  tw_gui_wait_for (gui, "Checking*");
  while (tw_gui_shows (gui, "Checking*"))
    g_usleep (G_USEC_PER_SEC);
  tw_gui_wait_for (gui, "Passes on PAL*");
  tw_gui_click (gui, "Reaches \"Old Ruins\"*");
  tw_gui_wait_for (gui, "Reaches an Area");
  tw_gui_photograph (gui, "lab-starter.png");
}

static void
test_quit_while_recording (void)
{
  g_auto (TwFixture) fixture = tw_fixture_new ();
  TwGui *gui = tw_gui_start (fixture.path, (const char *const[]){ "TILEWRIGHT_VICE_OPTIONS=-console -sounddev dummy",
                                                                  "GOBJECT_DEBUG=instance-count", NULL });

  tw_gui_wait_for (gui, "world");
  tw_gui_press (gui, "alt+8");
  tw_gui_click (gui, "Record a New Game*");
  await_seconds (gui, 1);
  tw_gui_quit (gui);
  g_assert_cmpuint (tw_fixture_count (&fixture, TW_KIND_RECORDING), ==, 1);
}

int
main (int argc, char **argv)
{
  tw_test_init (&argc, &argv);
  tw_vice_choose (TW_VICE_QUICK);
  g_test_add_func ("/lab/checking", test_checking);
  if (g_test_slow ()) {
    g_test_add_func ("/lab/recording", test_recording);
    g_test_add_func ("/lab/quit-while-recording", test_quit_while_recording);
    g_test_add_func ("/lab/starter", test_starter);
  }
  return g_test_run ();
}
