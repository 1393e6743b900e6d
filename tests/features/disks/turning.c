/* A game of three sides, played across its turns in VICE. */
#include "exporters/media/save.h"
#include "model/graphics/render.h"
#include "tests/features/front/art.h"
#include "tests/support/media.h"
#include "tests/support/support.h"
#include "tests/support/worlds.h"
#include "tests/vice/game.h"
#include "tests/vice/menu.h"
#include "tests/vice/sides.h"

#define SIDES 3
#define ROOMS 4 /* the second level has two, with a tileset each */
#define MAX_FRAMES 400

typedef struct {
  TwTestWorld *world;
  TwId rooms[ROOMS];
  TwBuild *build;
  TwVice *vice;
  TwGameFrame frame;
} Game;

static void
game_clear (Game *game)
{
  tw_vice_quit (game->vice);
  tw_build_unref (game->build);
  tw_test_world_free (game->world);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Game, game_clear)

static TwBuild *
build_from (const Game *game, guint room)
{
  TwGame *settings = tw_test_edit (game->world->project, TW_KIND_GAME, TW_ID_GAME);
  TwBuild *build;

  settings->start_area = game->rooms[room];
  settings->start = (TwPoint){ 9, 9 };
  tw_test_put (game->world->project, settings);
  build = tw_build (tw_test_snapshot (game->world), &(TwBuildOptions){ .target = TW_TARGET_D64 });
  g_assert_cmpuint (build->sides->len, ==, SIDES);
  return build;
}

/* Each room has a door at its right to the next, and the last to the first. */
static Game
game_new (void)
{
  static const int sides[ROOMS] = { 1, 2, 2, 3 };
  Game game = { .world = tw_test_world_new (1) };
  TwTestWorld *world = game.world;

  for (int i = 0; i < ROOMS; i++) {
    if (i == 0 || sides[i] != sides[i - 1]) {
      TwLevel *level = tw_record_new (TW_KIND_LEVEL, TW_ID_NONE, "Level");

      level->side = sides[i];
      world->level = tw_test_put (world->project, level);
    }
    world->tileset = tw_test_put (world->project, tw_record_new (TW_KIND_TILESET, TW_ID_NONE, "Tiles"));
    game.rooms[i] = tw_test_add_painted_area (world, 22, 12, TW_ART_ANY);
  }
  for (int i = 0; i < ROOMS; i++)
    tw_test_link (world, tw_test_add_object (world, game.rooms[i], TW_OBJECT_DOOR, (TwRect){ 11, 8, 11, 4 }),
                  tw_test_add_object (world, game.rooms[(i + 1) % ROOMS], TW_OBJECT_DOOR, (TwRect){ 9, 8, 1, 2 }));
  return game;
}

static void
switch_on (Game *game, TwViceModel model, const char *drive)
{
  g_autofree char *disks = tw_sides_options (1);
  g_autofree char *options = g_strjoin (" ", disks, drive, NULL);

  game->vice = tw_vice_start (game->build->image, TW_TARGET_D64, model, options);
}

static void
hold (Game *game, guint joystick, int frames)
{
  tw_vice_set_joystick (game->vice, joystick);
  for (int i = 0; i < frames; i++)
    game->frame = tw_game_step (game->vice);
}

static void
insert (Game *game, GBytes *image)
{
  tw_sides_write (1, image);
  game->frame = tw_sides_insert (game->vice, 1);
}

static void
insert_side (Game *game, guint side)
{
  insert (game, game->build->sides->pdata[side - 1]);
}

static gboolean
panel_says (const Game *game, int row, const char *text)
{
  g_autofree char *shown = tw_sides_read_panel (game->vice, row);

  return g_str_equal (shown, text);
}

static int
count_white_pixels (const Game *game)
{
  g_autoptr (TwVicePicture) picture = tw_vice_picture (game->vice);
  int count = 0;

  for (int line = 51; line < 251; line++) {
    for (int x = 24; x < 344; x++)
      count += tw_vice_pixel (picture, x, line) == 1;
  }
  return count;
}

static void
await_request (Game *game, guint side, const char *complaint)
{
  g_autofree char *request = g_strdup_printf ("Insert side %u and press fire.", side);

  for (int i = 0; !panel_says (game, 0, complaint) || !panel_says (game, 1, request); i++) {
    if (i == MAX_FRAMES)
      g_error ("the panel says \"%s %s\", not \"%s %s\"", tw_sides_read_panel (game->vice, 0),
               tw_sides_read_panel (game->vice, 1), complaint, request);
    hold (game, 0, 1);
  }
  hold (game, 0, 10);
  g_assert_false (game->frame.visible);
  g_assert_true (panel_says (game, 1, request));
  g_assert_cmpint (count_white_pixels (game), >, 400);
}

static void
press_fire (Game *game)
{
  hold (game, TW_JOYSTICK_FIRE, 3);
  tw_vice_set_joystick (game->vice, 0);
}

static void
arrive (Game *game, guint room)
{
  const TwArea *area = tw_snapshot_get (tw_test_snapshot (game->world), TW_KIND_AREA, game->rooms[room]);
  g_auto (TwPicture) picture = { 0 };

  tw_render_area (tw_test_snapshot (game->world), area, &picture);
  game->frame = tw_game_await_play (game->vice);
  tw_game_assert_view (game->vice, &game->frame, &picture);
  g_assert_true (panel_says (game, 0, tw_snapshot_game (tw_test_snapshot (game->world))->base.name));
  g_assert_true (panel_says (game, 1, area->base.name));
}

static void
leave (Game *game)
{
  hold (game, TW_JOYSTICK_RIGHT, 50);
  for (int i = 0; game->frame.visible; i++) {
    g_assert_cmpint (i, <, MAX_FRAMES);
    hold (game, TW_JOYSTICK_UP, 1);
  }
  tw_vice_set_joystick (game->vice, 0);
}

static void
turn_to (Game *game, guint side, const char *complaint)
{
  await_request (game, side, complaint);
  insert_side (game, side);
  press_fire (game);
}

static void
offer_wrong_disks (Game *game)
{
  g_autoptr (TwBuild) other_build = build_from (game, 1);
  g_autoptr (GPtrArray) files = g_ptr_array_new_with_free_func ((GDestroyNotify) g_bytes_unref);
  g_autoptr (GBytes) other_game = NULL;

  g_ptr_array_add (files, g_bytes_new_static ("\1\0\0", 3));
  other_game = tw_test_master (TW_TARGET_D64, "Other", files, NULL);
  await_request (game, 2, "");
  press_fire (game);
  await_request (game, 2, "That is side 1.");
  insert (game, other_build->sides->pdata[1]);
  press_fire (game);
  await_request (game, 2, "That is not a side of this game.");
  insert_side (game, 3);
  press_fire (game);
  await_request (game, 2, "That is side 3.");
  insert (game, other_game);
  press_fire (game);
  turn_to (game, 2, "That is not a side of this game.");
}

static void
test_three_sides (gconstpointer drive)
{
  g_auto (Game) game = game_new ();

  game.build = build_from (&game, 0);
  switch_on (&game, TW_VICE_PAL, drive);
  arrive (&game, 0);
  leave (&game);
  offer_wrong_disks (&game);
  arrive (&game, 1);
  insert_side (&game, 1); /* unasked, and the next room is in this level */
  leave (&game);
  turn_to (&game, 2, "");
  arrive (&game, 2);
  leave (&game);
  turn_to (&game, 3, "");
  arrive (&game, 3);
  insert_side (&game, 1); /* early, so there is nothing to ask */
  leave (&game);
  arrive (&game, 0);
}

/* The checkpoint is on side 3, and the save file on side 1. */
static void
test_saving (gconstpointer drive)
{
  g_auto (Game) game = game_new ();
  g_autofree char *disk = tw_sides_path (1);
  TwGame *settings = tw_test_edit (game.world->project, TW_KIND_GAME, TW_ID_GAME);
  TwArea *last = tw_test_edit (game.world->project, TW_KIND_AREA, game.rooms[3]);

  settings->save_slots = 1;
  last->checkpoint = TRUE;
  tw_test_put (game.world->project, settings);
  tw_test_put (game.world->project, last);
  game.build = build_from (&game, 2);
  switch_on (&game, TW_VICE_PAL, drive);
  turn_to (&game, 2, "");
  arrive (&game, 2);
  leave (&game);
  turn_to (&game, 3, "");
  turn_to (&game, 1, "");
  arrive (&game, 3);
  tw_vice_quit (game.vice);

  g_bytes_unref (game.build->image);
  game.build->image = tw_test_read (disk);
  switch_on (&game, TW_VICE_PAL, drive);
  turn_to (&game, 3, "");
  arrive (&game, 3);
}

/* The request comes after the picture and the menu. */
static void
test_front_end (gconstpointer drive)
{
  g_auto (Game) game = game_new ();
  TwGame *settings = tw_test_edit (game.world->project, TW_KIND_GAME, TW_ID_GAME);

  settings->save_slots = 1;
  settings->title_menu = TRUE;
  settings->loading_picture = tw_test_put (game.world->project, art_bitmap ());
  tw_test_put (game.world->project, settings);
  game.build = build_from (&game, 3);
  switch_on (&game, TW_VICE_NTSC, drive);
  tw_vice_fill (game.vice, TW_VICE_FILL_NOISE);
  g_assert_true (tw_menu_comes (game.vice));
  tw_menu_choose (game.vice, "New game");
  turn_to (&game, 3, "");
  arrive (&game, 3);
}

int
main (int argc, char **argv)
{
  tw_test_init (&argc, &argv);
  tw_vice_choose (TW_VICE_QUICK);
  g_test_add_data_func ("/turning/true-drive", TW_VICE_TRUE_DRIVE, test_three_sides);
  if (g_test_slow ()) {
    g_test_add_data_func ("/turning/virtual-drive", NULL, test_three_sides);
    g_test_add_data_func ("/turning/saving/true-drive", TW_VICE_TRUE_DRIVE, test_saving);
    g_test_add_data_func ("/turning/saving/virtual-drive", NULL, test_saving);
    g_test_add_data_func ("/turning/front-end", TW_VICE_TRUE_DRIVE, test_front_end);
  }
  return g_test_run ();
}
