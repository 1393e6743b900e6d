/* The picture in VICE under load: scrolling at full rate, the split above the panel, and the player's sprites. */
#include "model/graphics/render.h"
#include "tests/support/support.h"
#include "tests/support/worlds.h"
#include "tests/vice/game.h"

#define FULL_RATE 4 /* pixels a frame */
#define PANEL_TOP 231
#define PANEL_END 247
#define PLAYER_HOTSPOT ((TwPoint){ 40, 20 })

typedef struct {
  TwViceModel model;
  TwTestArt art;
} Setting;

typedef struct {
  TwTestWorld *world;
  TwVice *vice;
  TwPicture area;
  const TwFrame *player;
} Scene;

static void
scene_clear (Scene *scene)
{
  tw_vice_quit (scene->vice);
  tw_picture_clear (&scene->area);
  tw_test_world_free (scene->world);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Scene, scene_clear)

static void
scribble_part (TwTestWorld *world, TwPicture *picture, const TwPart *part)
{
  const guint8 colours[] = { TW_TRANSPARENT, part->colour, 1, 0 };
  int span = (part->multicolour ? 2 : 1) * (part->expanded ? 2 : 1);

  for (int y = 0; y < TW_PART_HEIGHT; y++) {
    for (int x = 0; x < TW_PART_WIDTH * (part->expanded ? 2 : 1); x += span)
      memset (&picture->pixels[y * picture->width + part->x + x],
              colours[g_rand_int_range (world->rand, 0, part->multicolour ? 4 : 2)], span);
  }
}

/* Four parts of all kinds side by side, which is the most that a player can take from a raster line. */
static const TwFrame *
add_wide_player (TwTestWorld *world)
{
  static const TwPart parts[] = { { 0, 0, 5, TRUE, FALSE, FALSE },
                                  { 24, 0, 7, FALSE, FALSE, FALSE },
                                  { 48, 0, 4, TRUE, TRUE, FALSE },
                                  { 96, 0, 3, FALSE, TRUE, FALSE } };
  TwGame *game = tw_test_edit (world->project, TW_KIND_GAME, TW_ID_GAME);
  TwFrame *frame;

  game->player = tw_test_put (world->project, tw_record_new (TW_KIND_SPRITE, TW_ID_NONE, "Wide"));
  frame = tw_record_new (TW_KIND_FRAME, game->player, "Only");
  tw_picture_reset (&frame->picture, 144, TW_PART_HEIGHT);
  frame->hotspot = PLAYER_HOTSPOT;
  g_array_append_vals (frame->parts, parts, G_N_ELEMENTS (parts));
  for (guint i = 0; i < G_N_ELEMENTS (parts); i++)
    scribble_part (world, &frame->picture, &parts[i]);
  g_free (game->base.name);
  game->base.name = g_strdup ("A title");
  tw_test_put (world->project, game);
  return tw_snapshot_get (tw_test_snapshot (world), TW_KIND_FRAME, tw_test_put (world->project, frame));
}

static void
poke_word (TwVice *vice, const char *label, int value)
{
  tw_vice_write (vice, TW_VICE_RAM, tw_engine_address (label), (guint8[]){ value, value >> 8 }, 2);
}

/* Hangs the player in the air, as on a ladder. The camera follows at its top speed. */
static void
put_player (Scene *scene, int x, int y)
{
  tw_vice_run_to (scene->vice, tw_engine_address ("step_player"));
  tw_vice_poke (scene->vice, tw_engine_address ("player_state"), C64_STATE_LADDER);
  poke_word (scene->vice, "player_x", x * C64_PIXEL);
  poke_word (scene->vice, "player_y", y * C64_PIXEL);
}

static void
scene_init (Scene *scene, const Setting *setting)
{
  TwId area;

  scene->world = tw_test_world_new (setting->art);
  area = tw_test_add_painted_area (scene->world, 63, 60, setting->art);
  scene->player = add_wide_player (scene->world);
  tw_render_area (tw_test_snapshot (scene->world),
                  tw_snapshot_get (tw_test_snapshot (scene->world), TW_KIND_AREA, area), &scene->area);
  scene->vice = tw_game_start (tw_test_snapshot (scene->world),
                               &(TwBuildOptions){ TW_TARGET_EASYFLASH, area, { 30, 30 }, FALSE }, setting->model);
  tw_game_await_play (scene->vice);
}

/* Below the view all is black but the panel, which has text and is the same as in `first`. */
static void
assert_panel (TwVice *vice, TwVicePicture **first, const TwGameFrame *frame)
{
  /* Where the view's last line is a bad line, sprites reach one line into the black. */
  int first_line = C64_VIEW_TOP + C64_VIEW_HEIGHT + (frame->camera.y % 8 == 1);
  g_autoptr (TwVicePicture) picture = tw_vice_picture (vice);
  int lit = 0;

  for (int line = first_line; line < 250; line++) {
    for (int x = 16; x < 350; x++) {
      int wanted =
          line < PANEL_TOP || line >= PANEL_END ? 0 : tw_vice_pixel (*first != NULL ? *first : picture, x, line);

      if (tw_vice_pixel (picture, x, line) != wanted) {
        tw_vice_save_png (vice, TW_BUILD_DIR "/wrong-view.png");
        g_error ("the pixel at %d on line %d is wrong: see wrong-view.png in the build folder", x, line);
      }
      lit += wanted != 0;
    }
  }
  g_assert_cmpint (lit, >, 100);
  if (*first == NULL)
    *first = g_steal_pointer (&picture);
}

static void
test_full_rate (gconstpointer data)
{
  static const TwPoint ways[] = {
    { 1, 1 }, { -1, 1 }, { -1, -1 }, { 1, -1 }, { 1, 0 }, { 0, 1 }, { -1, 0 }, { 0, -1 }
  };
  g_autoptr (TwVicePicture) panel = NULL;
  g_auto (Scene) scene = { 0 };
  TwGameFrame frame;

  scene_init (&scene, data);
  frame = tw_game_step (scene.vice);
  for (guint leg = 0; leg < G_N_ELEMENTS (ways); leg++) {
    TwPoint way = ways[leg];

    for (int i = 0; i < 22; i++) {
      TwPoint before = frame.camera;

      /* In view, so that the sprites take their cycles, and too far off centre to be caught up with. */
      poke_word (scene.vice, "player_x", (before.x + 152 + way.x * 70) * C64_PIXEL);
      poke_word (scene.vice, "player_y", (before.y + 118 + way.y * 60) * C64_PIXEL);
      tw_vice_poke (scene.vice, tw_engine_address ("player_state"), C64_STATE_LADDER);
      frame = tw_game_step (scene.vice);
      tw_game_assert_view (scene.vice, &frame, &scene.area);
      assert_panel (scene.vice, &panel, &frame);
      if (i > 8) {
        g_assert_true (way.x == 0 || frame.camera.x - before.x == way.x * FULL_RATE);
        g_assert_true (way.y == 0 || frame.camera.y - before.y == way.y * FULL_RATE);
      }
    }
  }
  g_assert_cmpuint (frame.missed, ==, 0);
}

/* Every fine scroll position, with no sprites across the split, and with all four starting at every line near it. */
static void
test_split (gconstpointer data)
{
  g_autoptr (TwVicePicture) panel = NULL;
  g_auto (Scene) scene = { 0 };
  guint seen = 0;
  int top;

  scene_init (&scene, data);
  top = tw_game_step (scene.vice).camera.y;
  for (int i = 0; i < 8 * 31; i++) {
    TwGameFrame frame;

    poke_word (scene.vice, "camera_limit_y", top + i);
    poke_word (scene.vice, "player_x", (480 + i) * C64_PIXEL);
    poke_word (scene.vice, "player_y", (top + i + C64_VIEW_HEIGHT - 5 + i / 8) * C64_PIXEL);
    tw_vice_poke (scene.vice, tw_engine_address ("player_state"), C64_STATE_LADDER);
    frame = tw_game_step (scene.vice);
    tw_game_assert_view (scene.vice, &frame, &scene.area);
    assert_panel (scene.vice, &panel, &frame);
    seen |= 1U << frame.camera.y % 8;
  }
  g_assert_cmphex (seen, ==, 0xff);
}

static void
test_player (gconstpointer data)
{
  g_auto (Scene) scene = { 0 };
  const TwPicture *art;

  scene_init (&scene, data);
  art = &scene.player->picture;
  put_player (&scene, 500, 500);
  for (int left = 0; left < 2; left++) {
    g_autoptr (TwVicePicture) picture = NULL;
    TwGameFrame frame;

    tw_vice_poke (scene.vice, tw_engine_address ("actor_facing"), left * C64_FACING_LEFT);
    for (int i = 0; i < 20; i++)
      frame = tw_game_step (scene.vice);
    picture = tw_vice_picture (scene.vice);
    for (int y = 0; y < art->height; y++) {
      for (int x = 0; x < art->width; x++) {
        TwPoint at = { 500 + (left ? PLAYER_HOTSPOT.x + 1 - x : x - PLAYER_HOTSPOT.x), 500 + y - PLAYER_HOTSPOT.y };
        int drawn = art->pixels[y * art->width + x];

        g_assert_cmpint (
            tw_vice_pixel (picture, C64_VIEW_LEFT + at.x - frame.camera.x, C64_VIEW_TOP + at.y - frame.camera.y), ==,
            drawn != TW_TRANSPARENT ? drawn : scene.area.pixels[at.y * scene.area.width + at.x]);
      }
    }
  }
}

static void
add_test (const char *name, TwViceModel model, TwTestArt art, GTestDataFunc test)
{
  g_autofree char *path = g_strdup_printf ("/video/%s/%s", name, tw_vice_model_info (model)->name);

  g_test_add_data_func_full (path, g_memdup2 (&(Setting){ model, art }, sizeof (Setting)), test, g_free);
}

int
main (int argc, char **argv)
{
  tw_test_init (&argc, &argv);
  add_test ("player", TW_VICE_PAL, TW_ART_TILE_COLOURS, test_player);
  for (TwViceModel model = 0; model < TW_VICE_N_MODELS; model++)
    add_test ("split", model, TW_ART_TILE_COLOURS, test_split);
  for (TwViceModel model = TW_VICE_PAL; model <= TW_VICE_NTSC; model++) {
    add_test ("full-rate/one-colour", model, TW_ART_ONE_COLOUR, test_full_rate);
    add_test ("full-rate/char-colours", model, TW_ART_CHAR_COLOURS, test_full_rate);
    add_test ("full-rate/third-table", model, TW_ART_THIRD_TABLE, test_full_rate);
  }
  add_test ("full-rate/all-table", TW_VICE_PAL, TW_ART_ALL_TABLE, test_full_rate);
  return g_test_run ();
}
