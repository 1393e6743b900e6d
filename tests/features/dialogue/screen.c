/* Dialogue, shakes, flashes and fades, as VICE shows them. */
#include "model/graphics/palette.h"
#include "model/graphics/render.h"
#include "model/text/preview.h"
#include "tests/features/dialogue/scene.h"
#include "tests/support/support.h"
#include "tests/vice/game.h"

#define LINE "“Mind the step,” I said. It’s a long way down, and darker than it looks from up here."
#define WHITE 1
#define VIEW_PIXELS (C64_VIEW_WIDTH * C64_VIEW_HEIGHT)

static TwVice *
start (TwTestWorld *world, TwId area, TwPoint at, gconstpointer model)
{
  const TwBuildOptions options = { .target = TW_TARGET_EASYFLASH, .start_area = area, .start = at };

  return tw_game_start (tw_test_snapshot (world), &options, GPOINTER_TO_INT (model));
}

static TwGameFrame
run_with (TwVice *vice, guint joystick, int frames)
{
  tw_vice_set_joystick (vice, joystick);
  for (int i = 1; i < frames; i++)
    tw_vice_run_to (vice, tw_engine_address ("show_frame"));
  return tw_game_step (vice);
}

static void
press (TwVice *vice, guint joystick)
{
  run_with (vice, joystick, 3);
  run_with (vice, 0, 5);
}

/* Compares the preview's first rows, where they are not transparent. */
static void
assert_preview (TwVice *vice, const TwPicture *preview, int rows)
{
  g_autoptr (TwVicePicture) shown = tw_vice_picture (vice);
  const int top = C64_VIEW_TOP + C64_VIEW_HEIGHT + C64_PANEL_GAP + 8 * C64_PANEL_ROWS - preview->height;

  for (int i = 0; i < preview->width * rows; i++) {
    const int x = i % preview->width, y = i / preview->width;

    if (preview->pixels[i] != TW_TRANSPARENT &&
        preview->pixels[i] != tw_vice_pixel (shown, C64_VIEW_LEFT + x, top + y)) {
      tw_vice_save_png (vice, TW_BUILD_DIR "/wrong-dialogue.png");
      g_error ("the preview's pixel %d,%d differs: see wrong-dialogue.png in the build folder", x, y);
    }
  }
}

/* The player falls while the first page is typed, so the view scrolls behind the portrait. */
static void
test_dialogue (Scene *s, gconstpointer model)
{
  static const char *const options[] = { "Yes", "No", "Perhaps", NULL };
  TwTestWorld *world = s->world;
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  g_auto (GStrv) rows = NULL;
  g_auto (TwPicture) preview = { 0 };
  g_autoptr (TwVice) vice = NULL;
  TwGameFrame first, frame;
  TwId area, portrait;

  for (int i = 0; i < 20; i++)
    g_strv_builder_add (builder, i < 19 ? "X" : LONG_FLOOR);
  rows = g_strv_builder_end (builder);
  area = tw_test_add_drawn_area (world, "Shaft", (TwPoint){ 0, 100 }, (const char *const *) rows);
  portrait = add_keeper (s, area, (TwPoint){ 17, 19 });
  run_at_start (s, "say \"Keeper\", \"" LINE "\"\nchoose\noption \"Yes\"\noption \"No\"\noption \"Perhaps\"\nend");
  vice = start (world, area, (TwPoint){ 20, 5 }, model);
  tw_game_await_play (vice);
  first = run_with (vice, 0, 6);

  tw_dialogue_render_page (tw_test_snapshot (world), portrait, LINE, 0, &preview);
  for (int i = 0; i < 30; i++) {
    frame = tw_game_step (vice);
    assert_preview (vice, &preview, 2 * TW_PART_HEIGHT);
  }
  g_assert_cmpint (frame.camera.y, >, first.camera.y + 16);
  run_with (vice, 0, 40);
  assert_preview (vice, &preview, preview.height);

  press (vice, TW_JOYSTICK_FIRE);
  run_with (vice, 0, 10);
  tw_dialogue_render_page (tw_test_snapshot (world), portrait, LINE, 1, &preview);
  assert_preview (vice, &preview, preview.height);

  press (vice, TW_JOYSTICK_FIRE);
  press (vice, TW_JOYSTICK_DOWN);
  tw_dialogue_render_choice (tw_test_snapshot (world), portrait, options, 1, &preview);
  assert_preview (vice, &preview, preview.height);
  g_assert_cmpuint (tw_game_step (vice).missed, ==, first.missed);
}

/* From 0 for black to 255 for white. The panel must show its text. */
static double
measure_light (TwVice *vice)
{
  g_autoptr (TwVicePicture) shown = tw_vice_picture (vice);
  double sum = 0;
  int lit = 0;

  for (int i = 0; i < VIEW_PIXELS; i++) {
    const guint32 rgb =
        tw_palette_default ()
            ->rgb[tw_vice_pixel (shown, C64_VIEW_LEFT + i % C64_VIEW_WIDTH, C64_VIEW_TOP + i / C64_VIEW_WIDTH)];

    sum += 0.3 * (rgb >> 16) + 0.6 * (rgb >> 8 & 0xff) + 0.1 * (rgb & 0xff);
  }
  for (int x = 0; x < C64_VIEW_WIDTH; x++)
    lit += tw_vice_pixel (shown, C64_VIEW_LEFT + x, C64_VIEW_TOP + C64_VIEW_HEIGHT + C64_PANEL_GAP + 11) == WHITE;
  g_assert_cmpint (lit, >, 0);
  return sum / VIEW_PIXELS;
}

/* Follows a fade to its end. A step that tore would be spread over two frames. */
static void
follow_fade (TwVice *vice, int direction)
{
  double light = measure_light (vice);

  for (int steps = 0, still = 1; steps < 4; still++) {
    const double before = light;

    tw_game_step (vice);
    light = measure_light (vice);
    g_assert_cmpint (still, <, 60);
    if (light != before) {
      g_assert_cmpfloat ((light - before) * direction, >, 0);
      g_assert_cmpint (still, >, 1);
      still = 0;
      steps++;
    }
  }
}

/* A painted area that is larger than the view, with a floor. */
static TwId
add_gallery (TwTestWorld *world)
{
  const TwChar chars[4] = { tw_test_char (900, 1), tw_test_char (901, 1), tw_test_char (902, 1),
                            tw_test_char (903, 1) };
  const TwId ground = tw_test_add_tile (world, chars, TW_COLLISION_GROUND, TW_SLOPE_FLAT);
  TwArea *area =
      tw_test_edit (world->project, TW_KIND_AREA, tw_test_add_painted_area (world, 24, 14, TW_ART_CHAR_COLOURS));

  g_free (area->base.name);
  area->base.name = g_strdup ("Gallery");
  for (int x = 0; x < area->grid.width; x++)
    area->grid.cells[9 * area->grid.width + x] = ground;
  return tw_test_put (world->project, area);
}

static void
test_effects (Scene *s, gconstpointer model)
{
  TwTestWorld *world = s->world;
  const TwId gallery = add_gallery (world);
  g_auto (TwPicture) picture = { 0 };
  g_autoptr (TwVice) vice = NULL;
  TwGameFrame still, frame;
  double light;
  int shaken = 0;
  TwPart parts[12]; /* so that hardware sprites are used twice */

  for (int i = 0; i < (int) G_N_ELEMENTS (parts); i++)
    parts[i] = (TwPart){ .x = i % 3 * TW_PART_WIDTH, .y = i / 3 * TW_PART_HEIGHT, .colour = 7, .multicolour = TRUE };
  tw_test_set_player (
      world, tw_test_add_scribbled_sprite (world, "Statue", parts, G_N_ELEMENTS (parts), (TwPoint){ 36, 84 }, 1),
      TW_ID_NONE);
  run_at_start (s, "fade_in\nwait 20\nshake 16\nwait until pressed up\nflash\nwait until pressed down\nfade_out\n"
                   "go \"Gallery\", 12, 8\nwait until pressed up\nfade_in");
  tw_render_area (tw_test_snapshot (world), tw_snapshot_get (tw_test_snapshot (world), TW_KIND_AREA, gallery),
                  &picture);
  vice = start (world, gallery, (TwPoint){ 12, 8 }, model);
  tw_game_await_play (vice);
  g_assert_cmpfloat (measure_light (vice), ==, 0);
  follow_fade (vice, 1);
  still = run_with (vice, 0, 16);
  light = measure_light (vice);
  for (int i = 0; i < 30; i++) {
    frame = tw_game_step (vice);
    tw_game_assert_view (vice, &frame, &picture);
    shaken += frame.camera.x != still.camera.x && frame.camera.y != still.camera.y;
  }
  g_assert_cmpint (shaken, >=, 8);
  g_assert_cmpfloat (measure_light (vice), ==, light);
  g_assert_cmpuint (frame.missed, ==, still.missed);

  run_with (vice, TW_JOYSTICK_UP, 5);
  g_assert_cmpfloat (measure_light (vice), >, 1.5 * light);
  run_with (vice, 0, 8);
  g_assert_cmpfloat (measure_light (vice), ==, light);

  tw_vice_set_joystick (vice, TW_JOYSTICK_DOWN);
  follow_fade (vice, -1);
  for (int i = 0; i < 30; i++) {
    tw_game_step (vice);
    g_assert_cmpfloat (measure_light (vice), ==, 0);
  }
  tw_vice_set_joystick (vice, TW_JOYSTICK_UP);
  follow_fade (vice, 1);
  frame = tw_game_read (vice);
  tw_game_assert_view (vice, &frame, &picture);
  light = measure_light (vice);
  run_with (vice, 0, 4);
  g_assert_cmpfloat (measure_light (vice), ==, light);

  /* The fade borrows the tables that mirror the player. */
  frame = run_with (vice, TW_JOYSTICK_LEFT, 30);
  tw_game_assert_view (vice, &frame, &picture);
  g_assert_cmphex (tw_vice_peek (vice, tw_engine_address ("hires_flips") + 1), ==, 0x80);
}

int
main (int argc, char **argv)
{
  tw_test_init (&argc, &argv);
  g_test_add ("/screen/dialogue/pal", Scene, GINT_TO_POINTER (TW_VICE_PAL), set_up_scene, test_dialogue,
              tear_down_scene);
  g_test_add ("/screen/dialogue/ntsc", Scene, GINT_TO_POINTER (TW_VICE_NTSC), set_up_scene, test_dialogue,
              tear_down_scene);
  g_test_add ("/screen/effects/pal", Scene, GINT_TO_POINTER (TW_VICE_PAL), set_up_scene, test_effects, tear_down_scene);
  g_test_add ("/screen/effects/ntsc", Scene, GINT_TO_POINTER (TW_VICE_NTSC), set_up_scene, test_effects,
              tear_down_scene);
  return g_test_run ();
}
