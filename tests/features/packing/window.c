/* The Release page's Packing card, in the real window. */
#include "exporters/build.h"
#include "importers/template.h"
#include "tests/features/packing/patterns.h"
#include "tests/gui/verdict.h"
#include "tests/support/support.h"

static gboolean
is_tuned (TwProject *project)
{
  tw_project_refresh (project, NULL);
  return !g_str_equal (tw_snapshot_game (tw_project_peek (project))->offset_widths, TW_POOR_WIDTHS);
}

static void
show_card (TwGui *gui)
{
  tw_gui_click (gui, "Release");
  tw_gui_move (gui, tw_gui_middle (gui, "Loading Picture"));
  tw_gui_do (gui, "click --repeat 40 --delay 1 5");
  TW_GUI_WAIT (gui, tw_gui_middle (gui, "Retuning finds*").y < tw_gui_wait_for (gui, "Export the Release*").y - 20);
}

static void
test_retune (void)
{
  g_autoptr (TwTestWorld) world = tw_patterned_world_new ();
  g_autofree char *path = tw_test_path ("game.twp");
  g_autoptr (TwGui) gui = NULL;

  tw_set_offset_widths (world->project, TW_POOR_WIDTHS);
  g_assert_true (tw_project_save_as (world->project, path, NULL));
  gui = tw_gui_start (path, NULL);
  show_card (gui);
  tw_gui_click (gui, "Retune");
  tw_gui_wait_for (gui, "The maps are * bytes smaller*");
  g_assert_true (is_tuned (world->project));
  tw_gui_press (gui, "ctrl+z");
  TW_GUI_WAIT (gui, !is_tuned (world->project) && !tw_gui_shows (gui, "The maps are *"));
}

static void
type_widths (TwGui *gui, const char *widths)
{
  tw_gui_click_at (
      gui, 1, (TwPoint){ tw_gui_middle (gui, "Export the Release*").x + 60, tw_gui_middle (gui, "Offset widths").y });
  tw_gui_press (gui, "ctrl+a");
  tw_gui_enter (gui, widths);
}

static void
await_budget (TwGui *gui, TwProject *project)
{
  g_autoptr (TwBuild) build = tw_build (tw_project_peek (project), &(TwBuildOptions){ .target = TW_TARGET_D64 });
  const int left = tw_budget_space_left (build->budget->areas->pdata[0]);
  g_autofree char *headline = g_strdup_printf ("%d,%03d bytes free", left / 1000, left % 1000);

  tw_gui_wait_for (gui, headline);
}

/* The showcase has more areas than the list of budgets shows. */
static void
test_typing (void)
{
  g_autoptr (TwProject) project = tw_template_load ("showcase", NULL);
  g_autofree char *path = tw_test_path ("game.twp");
  g_autoptr (TwGui) gui = NULL;
  int top;

  g_assert_true (tw_project_save_copy (project, path, NULL));
  gui = tw_gui_start (path, NULL);
  show_card (gui);
  await_budget (gui, project);
  top = tw_gui_middle (gui, "Memory, fullest area first").y;
  type_widths (gui, TW_POOR_WIDTHS);
  tw_set_offset_widths (project, TW_POOR_WIDTHS);
  await_budget (gui, project);
  type_widths (gui, "junk");
  tw_gui_wait_for (gui, "*“Offset widths” is “junk”*");
  g_assert_cmpint (tw_gui_middle (gui, "Memory, fullest area first").y, ==, top);
  tw_gui_illustrate (gui, "packing.png");
}

int
main (int argc, char **argv)
{
  tw_test_init (&argc, &argv);
  g_test_add_func ("/packing/retune", test_retune);
  g_test_add_func ("/packing/typing", test_typing);
  return g_test_run ();
}
