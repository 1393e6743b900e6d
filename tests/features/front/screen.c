/* The loading picture and the title menu, in VICE. */
#include "exporters/front/preview.h"
#include "importers/template.h"
#include "model/graphics/palette.h"
#include "model/graphics/render.h"
#include "tests/features/front/art.h"
#include "tests/support/support.h"
#include "tests/support/worlds.h"
#include "tests/vice/game.h"
#include "tests/vice/menu.h"

#define LEFT 24
#define TOP 51
#define WIDTH 320
#define HEIGHT 200
#define FADE_STEPS 4

static int
measure_light (TwVice *vice)
{
  g_autoptr (TwVicePicture) picture = tw_vice_picture (vice);
  int light = 0;

  for (int i = 0; i < WIDTH * HEIGHT; i++)
    light += (int) (tw_palette_default ()->rgb[tw_vice_pixel (picture, LEFT + i % WIDTH, TOP + i / WIDTH)] >> 8 & 0xff);
  return light;
}

static void
assert_shows_art (TwVice *vice)
{
  g_autoptr (TwVicePicture) picture = tw_vice_picture (vice);

  for (int i = 0; i < WIDTH * HEIGHT; i++)
    g_assert_cmpint (tw_vice_pixel (picture, LEFT + i % WIDTH, TOP + i / WIDTH), ==,
                     art_pixel (i % WIDTH / 2, i / WIDTH));
}

/* Each step starts with a pause, at the end of which the step before has the screen. */
static void
follow_fade (TwVice *vice, int direction)
{
  int last = 0;

  for (int step = 0; step < FADE_STEPS; step++) {
    int light;

    tw_menu_run_to (vice, "paint_picture");
    tw_menu_run_to (vice, "paint_cells");
    light = measure_light (vice);
    if (step > 0)
      g_assert_cmpint ((light - last) * direction, >, 0);
    last = light;
  }
}

static TwTestWorld *
world_with_art (void)
{
  TwTestWorld *world = tw_test_world_new (1);
  TwBitmap *bitmap = tw_record_new (TW_KIND_BITMAP, TW_ID_NONE, "Art");
  TwGame *game = tw_test_edit (world->project, TW_KIND_GAME, TW_ID_GAME);

  game->start_area = tw_test_add_drawn_area (world, "Yard", (TwPoint){ 0 }, (const char *[]){ "###########", NULL });
  game->start = (TwPoint){ 5, 9 };
  tw_picture_clear (&bitmap->picture);
  bitmap->picture = art_picture (1, 1);
  bitmap->background = ART_BACKGROUND;
  game->loading_picture = tw_test_put (world->project, bitmap);
  tw_test_put (world->project, game);
  return world;
}

static void
assert_plays (TwVice *vice, TwSnapshot *snapshot, TwId area)
{
  const TwGameFrame frame = tw_game_await_play (vice);
  g_auto (TwPicture) wanted = { 0 };

  tw_render_area (snapshot, tw_snapshot_get (snapshot, TW_KIND_AREA, area), &wanted);
  tw_game_assert_view (vice, &frame, &wanted);
}

static void
test_picture (gconstpointer data)
{
  const TwTarget target = GPOINTER_TO_INT (data);
  const TwViceModel model = target == TW_TARGET_GMOD2 ? TW_VICE_NTSC : TW_VICE_PAL;
  g_autoptr (TwTestWorld) world = world_with_art ();
  TwSnapshot *snapshot = tw_test_snapshot (world);
  g_autoptr (TwVice) vice = tw_game_start (snapshot, &(TwBuildOptions){ .target = target }, model);

  tw_vice_fill (vice, TW_VICE_FILL_NOISE);
  follow_fade (vice, 1);
  tw_menu_run_to (vice, "prepare_game");
  assert_shows_art (vice);
  tw_menu_run_to (vice, "hold_picture");
  assert_shows_art (vice);
  follow_fade (vice, -1);
  tw_menu_run_to (vice, "begin_game");
  g_assert_cmpint (measure_light (vice), ==, 0);
  assert_plays (vice, snapshot, tw_snapshot_game (snapshot)->start_area);
  g_assert_cmpint (tw_vice_peek (vice, tw_engine_address ("line_cycles")), ==,
                   tw_vice_model_info (model)->cycles_per_line);
}

/* The preview has no stars, which are in the rows without text, and its chosen item does not pulse. */
static void
assert_as_previewed (TwVice *vice, TwSnapshot *snapshot)
{
  g_autoptr (TwVicePicture) picture = tw_vice_picture (vice);
  g_auto (TwPicture) preview = { 0 };

  tw_front_render_menu (snapshot, &preview);
  for (int i = C64_LOGO_ROW * 8 * WIDTH; i < WIDTH * HEIGHT; i++) {
    const int row = i / WIDTH / 8, shown = tw_vice_pixel (picture, LEFT + i % WIDTH, TOP + i / WIDTH);

    if (row <= C64_RULE_ROW || (row - C64_ITEM_ROW) % 2 == 0)
      g_assert_cmpint (row == C64_ITEM_ROW && shown == 1 ? C64_CHOSEN_COLOUR : shown, ==, preview.pixels[i]);
  }
}

static void
test_starter (gconstpointer model)
{
  g_autoptr (TwProject) project = tw_template_load ("starter", NULL);
  TwSnapshot *snapshot = tw_project_peek (project);
  g_autoptr (TwVice) vice =
      tw_game_start (snapshot, &(TwBuildOptions){ .target = TW_TARGET_EASYFLASH }, GPOINTER_TO_INT (model));

  tw_vice_fill (vice, TW_VICE_FILL_NOISE);
  tw_vice_set_joystick (vice, TW_JOYSTICK_FIRE); /* which cuts the picture short, and chooses nothing */
  tw_menu_await (vice);
  assert_as_previewed (vice, snapshot);
  tw_vice_save_png (vice, TW_BUILD_DIR "/title-menu.png");
  assert_plays (vice, snapshot, tw_snapshot_game (snapshot)->start_area);
}

int
main (int argc, char **argv)
{
  tw_test_init (&argc, &argv);
  for (TwTarget target = 0; target < TW_TARGET_FILES; target++) {
    g_autofree char *path = g_strconcat ("/front/picture/", tw_target_info (target)->name, NULL);

    if (target <= TW_TARGET_D64 || g_test_slow ())
      g_test_add_data_func (path, GINT_TO_POINTER (target), test_picture);
  }
  for (TwViceModel model = 0; model < (g_test_slow () ? TW_VICE_N_MODELS : 1); model++) {
    g_autofree char *path = g_strconcat ("/front/starter/", tw_vice_model_info (model)->name, NULL);

    g_test_add_data_func (path, GINT_TO_POINTER (model), test_starter);
  }
  return g_test_run ();
}
