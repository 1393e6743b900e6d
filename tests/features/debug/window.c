/* Debugging in the Scripts page, by mouse and keys, with the game in VICE. */
#include "model/script/source.h"
#include "tests/gui/driver.h"
#include "tests/gui/fixture.h"
#include "tests/gui/verdict.h"
#include "tests/support/support.h"
#include "tests/support/worlds.h"
#include "tests/vice/harness/vice.h"

#define LINE_HEIGHT 18

static const char *const environment[] = { "GTK_A11Y=test",
                                           "TILEWRIGHT_VICE_OPTIONS=-console -sounddev dummy -warp +sound", NULL };

static const char bells[] = "global rung\n"
                            "function ring(times)\n"
                            "  var frames = times * 2\n"
                            "  shake frames\n"
                            "end\n"
                            "while true\n"
                            "  var bells = 3\n"
                            "  ring bells\n"
                            "  rung = 7\n"
                            "  wait 4\n"
                            "end\n";

static void
add_start_script (TwFixture *fixture)
{
  TwSource *source = tw_record_new (TW_KIND_SCRIPT, TW_ID_NONE, "Bells <b>&");
  TwGame *game = tw_record_copy (tw_snapshot_game (tw_fixture_read (fixture)));

  g_free (source->text);
  source->text = g_strdup (bells);
  game->on_start = tw_test_put (fixture->project, source);
  tw_test_put (fixture->project, game);
}

static gboolean
is_blue (guint32 rgb)
{
  return (rgb & 0xff) > (rgb >> 16) + 0x80;
}

/* The highest point of the gutter that is blue, left of where the arrow goes; its y is 0 if there is none. */
static TwPoint
find_dot (TwGui *gui)
{
  const TwRect gutter = tw_gui_wait_for (gui, "Breakpoints");

  for (TwPoint at = { gutter.x + 5, gutter.y }; at.y < gutter.y + 240; at.y += 3)
    if (is_blue (tw_gui_pixel (gui, at)))
      return at;
  return (TwPoint){ 0 };
}

/* The line that many below the dot's, right of its text. */
static gboolean
is_tinted (TwGui *gui, TwPoint dot, int below)
{
  const guint32 rgb = tw_gui_pixel (gui, (TwPoint){ dot.x + 500, dot.y + 3 + below * LINE_HEIGHT });

  return (rgb >> 16) > (rgb & 0xff) + 0x20;
}

static void
test_debugging (void)
{
  g_auto (TwFixture) fixture = tw_fixture_new ();
  g_autoptr (TwGui) gui = NULL;
  TwPoint dot;

  add_start_script (&fixture);
  gui = tw_gui_start (fixture.path, environment);
  tw_gui_press (gui, "alt+5");
  tw_gui_click (gui, "Code");
  tw_gui_press (gui, "ctrl+End Up Up Up Up ctrl+b");
  tw_gui_wait_for (gui, "1 breakpoint*");
  TW_GUI_WAIT (gui, (dot = find_dot (gui)).y > 0);
  tw_gui_click_at (gui, 1, dot);
  TW_GUI_WAIT (gui, !tw_gui_shows (gui, "1 breakpoint*"));
  tw_gui_click_at (gui, 1, dot);
  tw_gui_wait_for (gui, "1 breakpoint*");
  tw_gui_assert_sound (gui);

  tw_gui_press (gui, "alt+1 F5");
  tw_gui_wait_for (gui, "Stopped before line 8 of “Bells <b>&”");
  tw_gui_wait_for (gui, "bells = 3");
  tw_gui_press (gui, "F7");
  tw_gui_wait_for (gui, "times = 3");
  tw_gui_press (gui, "F6");
  tw_gui_wait_for (gui, "frames = 6");
  tw_gui_wait_for (gui, "ring, line 4");
  tw_gui_press (gui, "shift+F7");
  tw_gui_wait_for (gui, "Stopped before line 9 *");
  TW_GUI_WAIT (gui, !is_tinted (gui, dot, 0) && is_tinted (gui, dot, 1) && !is_tinted (gui, dot, -4));

  tw_gui_press (gui, "ctrl+Home Return");
  tw_gui_wait_for (gui, "Stopped before line 10 * before your edit.");
  TW_GUI_WAIT (gui, find_dot (gui).y > dot.y + 8);
  tw_gui_press (gui, "F8");
  tw_gui_wait_for (gui, "Stopped before line 9 *");
  tw_gui_wait_for (gui, "rung = 7");

  tw_gui_click (gui, "Remove All Breakpoints*");
  tw_gui_click (gui, "Continue*");
  tw_gui_wait_for (gui, "Running. Click*");
  tw_gui_press (gui, "shift+F8");
  tw_gui_wait_for (gui, "Stopped before line *");
  tw_gui_press (gui, "ctrl+F5");
  TW_GUI_WAIT (gui, !tw_gui_shows (gui, "Stopped before*"));
}

int
main (int argc, char **argv)
{
  tw_test_init (&argc, &argv);
  tw_vice_choose (TW_VICE_QUICK);
  g_test_add_func ("/debug/window", test_debugging);
  return g_test_run ();
}
