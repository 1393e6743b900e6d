/* Each medium's own depacker, with the game's offset widths swapped in and out. */
#include "exporters/pack/level.h"
#include "model/graphics/render.h"
#include "tests/features/packing/patterns.h"
#include "tests/support/support.h"
#include "tests/vice/game.h"

/* The tileset is loaded after the map, so the picture also needs the default widths to be back. */
static void
test_medium (gconstpointer target)
{
  g_autoptr (TwTestWorld) world = tw_patterned_world_new ();
  const TwArea *area = tw_snapshot_list (tw_test_snapshot (world), TW_KIND_AREA).items[6];
  const TwBuildOptions options = { .target = GPOINTER_TO_INT (target),
                                   .start_area = area->base.id,
                                   .start = { 30, 9 } };
  const guint8 wanted = TW_METHOD_COLUMNS | TW_METHOD_SHARES;
  g_autoptr (TwBuild) build = NULL;
  g_autoptr (TwVice) vice = NULL;
  g_auto (TwPicture) picture = { 0 };
  TwGameFrame frame;

  tw_set_offset_widths (world->project, "1/4/5/9:2/6/8/11");
  build = tw_build_draft (tw_test_snapshot (world), &options, NULL);
  g_assert_cmpuint (tw_map_method (build->compiled, build->compiled->areas->pdata[6]) & wanted, ==, wanted);
  vice = tw_game_start (tw_test_snapshot (world), &options, TW_VICE_PAL);
  frame = tw_game_await_play (vice);
  tw_render_area (tw_test_snapshot (world), area, &picture);
  tw_game_assert_view (vice, &frame, &picture);
}

int
main (int argc, char **argv)
{
  tw_test_init (&argc, &argv);
  tw_vice_choose (TW_VICE_QUICK);
  g_test_add_data_func ("/packing/easyflash", GINT_TO_POINTER (TW_TARGET_EASYFLASH), test_medium);
  if (g_test_slow ()) {
    g_test_add_data_func ("/packing/gmod2", GINT_TO_POINTER (TW_TARGET_GMOD2), test_medium);
    g_test_add_data_func ("/packing/d64", GINT_TO_POINTER (TW_TARGET_D64), test_medium);
  }
  return g_test_run ();
}
