/* Takes the steps of docs/tutorial.md in the real window, under the same headings, and then fights its boss in VICE.
 * With TILEWRIGHT_PICTURES set to a folder, it saves the tutorial's pictures there. */
#include "model/project.h"
#include "tests/gui/driver.h"
#include "tests/support/support.h"
#include "tests/vice/game.h"

#define FLOOR 9 /* the row of its top */
#define PLAYER_HEALTH 8
#define BOSS_HEALTH 24
#define BOSS 1 /* among the actors */
#define PLAYER_PARTS 2
#define BOSS_PARTS 4
#define START 3 /* columns */
#define POST 28
#define SIGHT 8 /* tiles */
#define CLOSE 5
#define LONGEST_FIGHT 3000 /* video frames */

typedef struct {
  TwGui *gui;
  char *path;
  int clicks, keys; /* a drag counts as a click, and a key with its modifiers as one */
} Reader;

/* NULL if no pictures are wanted. */
static char *
picture_path (const char *name)
{
  const char *folder = g_getenv ("TILEWRIGHT_PICTURES");

  return folder != NULL ? g_strdup_printf ("%s/tutorial-%s.png", folder, name) : NULL;
}

static void
take_picture (Reader *reader, const char *name)
{
  g_autofree char *path = picture_path (name);

  if (path == NULL)
    return;
  tw_gui_move (reader->gui, (TwPoint){ 1365, 767 });
  g_usleep (2 * G_TIME_SPAN_SECOND); /* for the meters and the problems */
  tw_gui_save_png (reader->gui, path);
}

static void
click (Reader *reader, const char *pattern)
{
  tw_gui_click (reader->gui, pattern);
  reader->clicks++;
}

static void
press (Reader *reader, const char *key)
{
  tw_gui_press (reader->gui, key);
  reader->keys++;
}

static void
enter (Reader *reader, const char *text)
{
  tw_gui_enter (reader->gui, text);
  reader->keys += (int) strlen (text) + 1;
}

static void
fill_in (Reader *reader, const char *heading, const char *text)
{
  tw_gui_fill_in (reader->gui, heading, text);
  reader->keys += (int) strlen (text) + 1;
}

static TwSnapshot *
read_project (const Reader *reader)
{
  g_autoptr (TwProject) project = tw_project_open (reader->path, NULL);

  return tw_project_snapshot (project);
}

static gboolean
has_changed (const Reader *reader, TwSnapshot *before)
{
  g_autoptr (TwSnapshot) now = read_project (reader);

  return !tw_snapshot_equal (now, before);
}

/* Each stroke must change the project. */
static void
stroke (Reader *reader, TwPoint from, TwPoint to)
{
  g_autoptr (TwSnapshot) before = read_project (reader);

  tw_gui_drag (reader->gui, 1, from, to);
  TW_GUI_WAIT (reader->gui, has_changed (reader, before));
  reader->clicks++;
}

/* Between two pixels of the canvas. */
static void
draw (Reader *reader, const char *canvas, TwPoint from, TwPoint to)
{
  const TwGuiView view = tw_gui_view (reader->gui, canvas);

  stroke (reader, tw_gui_view_point (&view, from.x, from.y), tw_gui_view_point (&view, to.x, to.y));
}

/* Between two tiles of the area. */
static void
paint (Reader *reader, TwPoint from, TwPoint to)
{
  g_autoptr (TwSnapshot) snapshot = read_project (reader);
  const TwArea *area = tw_snapshot_find (snapshot, TW_KIND_AREA, "Arena");

  stroke (reader, tw_gui_cell (reader->gui, area, from.x, from.y), tw_gui_cell (reader->gui, area, to.x, to.y));
}

/* From the drop-down list to the right of the label. */
static void
choose (Reader *reader, const char *label, const char *choice)
{
  const TwRect row = tw_gui_wait_for (reader->gui, label);

  tw_gui_click_at (reader->gui, 1, (TwPoint){ row.x + 160, row.y + row.height / 2 });
  reader->clicks++;
  stroke (reader, tw_gui_middle (reader->gui, choice), tw_gui_middle (reader->gui, choice));
  TW_GUI_WAIT (reader->gui, !tw_gui_shows (reader->gui, "GtkPopoverContent"));
}

static void
set_number (Reader *reader, const char *label, const char *number)
{
  g_autoptr (TwSnapshot) before = read_project (reader);
  const TwRect row = tw_gui_wait_for (reader->gui, label);

  tw_gui_click_at (reader->gui, 1, (TwPoint){ row.x + 140, row.y + row.height / 2 });
  reader->clicks++;
  press (reader, "ctrl+a");
  enter (reader, number);
  TW_GUI_WAIT (reader->gui, has_changed (reader, before));
}

static void
make_an_area (Reader *reader)
{
  click (reader, "Empty Project");
  tw_gui_choose_file (reader->gui, "*Project*", reader->path);
  reader->keys += (int) strlen ("Ogre\n");
  click (reader, "New Area…");
  fill_in (reader, "New Area", "Arena");
}

static void
draw_two_tiles (Reader *reader)
{
  const char *canvas = "Shape canvas";

  click (reader, "Tilesets");
  tw_gui_await_fit (reader->gui, canvas, (TwRect){ 0, 0, 16, 16 });
  click (reader, "Red");
  press (reader, "f");
  draw (reader, canvas, (TwPoint){ 4, 4 }, (TwPoint){ 4, 4 });
  click (reader, "Multicolour 2*");
  press (reader, "l");
  draw (reader, canvas, (TwPoint){ 0, 0 }, (TwPoint){ 12, 0 });

  click (reader, "New Shape*");
  fill_in (reader, "Height in tiles", "Ledge\t1\t1");
  tw_gui_wait_for (reader->gui, "Undo New Shape*");
  click (reader, "Yellow");
  press (reader, "shift+p");
  draw (reader, canvas, (TwPoint){ 0, 0 }, (TwPoint){ 15, 3 });
  click (reader, "Ground*");
  draw (reader, canvas, (TwPoint){ 8, 8 }, (TwPoint){ 8, 8 });
  take_picture (reader, "tiles");
}

static void
paint_the_area (Reader *reader)
{
  click (reader, "World");
  click (reader, "Block");
  press (reader, "p");
  paint (reader, (TwPoint){ 0, FLOOR }, (TwPoint){ 37, FLOOR + 1 });
  click (reader, "Ledge");
  paint (reader, (TwPoint){ 10, FLOOR - 3 }, (TwPoint){ 14, FLOOR - 3 });
  paint (reader, (TwPoint){ 20, FLOOR - 3 }, (TwPoint){ 24, FLOOR - 3 });
  click (reader, "Set Start Here*");
  paint (reader, (TwPoint){ START, FLOOR - 1 }, (TwPoint){ START, FLOOR - 1 });
}

static void
draw_the_boss (Reader *reader)
{
  const char *canvas = "Frame canvas";

  click (reader, "Sprites");
  click (reader, "Create a Sprite…");
  fill_in (reader, "New Sprite", "Ogre\t48\t42");
  tw_gui_await_fit (reader->gui, canvas, (TwRect){ 0, 0, 48, 42 });
  click (reader, "Green");
  press (reader, "shift+o");
  draw (reader, canvas, (TwPoint){ 0, 0 }, (TwPoint){ 47, 41 });
  click (reader, "White");
  draw (reader, canvas, (TwPoint){ 24, 7 }, (TwPoint){ 39, 19 });
  click (reader, "Black");
  draw (reader, canvas, (TwPoint){ 32, 11 }, (TwPoint){ 37, 16 });
  draw (reader, canvas, (TwPoint){ 18, 28 }, (TwPoint){ 43, 30 });

  click (reader, "New Animation (*");
  fill_in (reader, "New Animation", "stand");
  click (reader, "Duplicate Frame*");
  tw_gui_wait_for (reader->gui, "Undo Duplicate Frame*");
  draw (reader, canvas, (TwPoint){ 18, 23 }, (TwPoint){ 43, 35 });
  take_picture (reader, "boss");
}

static void
draw_a_shot (Reader *reader)
{
  click (reader, "New Sprite*");
  fill_in (reader, "One hardware sprite is*", "Spark\t8\t5");
  tw_gui_await_fit (reader->gui, "Frame canvas", (TwRect){ 0, 0, 8, 5 });
  click (reader, "Cyan");
  draw (reader, "Frame canvas", (TwPoint){ 0, 0 }, (TwPoint){ 7, 4 });
}

static void
make_the_boss_fight (Reader *reader)
{
  click (reader, "Actors");
  choose (reader, "Shot", "Spark");
  click (reader, "New Actor Type or Item");
  click (reader, "Boss");
  tw_gui_wait_for (reader->gui, "Place on the Map*");
  enter (reader, "Ogre King");
  tw_gui_wait_for (reader->gui, "Undo Change Name*");
  choose (reader, "Sprite", "Ogre");
  choose (reader, "Phase 2 Acts as", "Chaser");
  set_number (reader, "Sees", G_STRINGIFY (SIGHT));
  take_picture (reader, "type");
  click (reader, "Place on the Map*");
  paint (reader, (TwPoint){ POST, FLOOR - 1 }, (TwPoint){ POST, FLOOR - 1 });
  take_picture (reader, "world");
}

typedef struct {
  TwVice *vice;
  TwGameFrame frame;
  int frames;
} Game;

static int
peek (const Game *game, const char *label, int actor)
{
  return tw_vice_peek (game->vice, (guint16) (tw_engine_address (label) + actor));
}

/* In tiles. */
static int
distance (const Game *game)
{
  return peek (game, "actor_x_high", BOSS) - game->frame.player.x / TW_TILE_SIZE;
}

static void
hold (Game *game, guint joystick, int frames)
{
  tw_vice_set_joystick (game->vice, joystick);
  for (int i = 0; i < frames; i++)
    game->frame = tw_game_step (game->vice);
  game->frames += frames;
  g_assert_cmpint (game->frames, <, LONGEST_FIGHT);
}

/* Taps fire five times a second, and backs off when the boss is close. */
static void
wear_down (Game *game, int health)
{
  while (peek (game, "actor_health", BOSS) > health) {
    if (distance (game) < CLOSE) {
      hold (game, TW_JOYSTICK_LEFT, 30);
      hold (game, TW_JOYSTICK_RIGHT, 4);
    }
    hold (game, TW_JOYSTICK_FIRE, 5);
    hold (game, 0, 5);
  }
}

static void
fight_it (TwVice *vice)
{
  g_autofree char *picture = picture_path ("fight");
  Game game = { vice, tw_game_await_play (vice), 0 };
  int first_pace;

  g_assert_cmpint (game.frame.player.x / TW_TILE_SIZE, ==, START);
  g_assert_cmpint (game.frame.player.y / TW_TILE_SIZE, ==, FLOOR);
  while (peek (&game, "actor_sprite_high", BOSS) == 0 || distance (&game) > CLOSE + 2)
    hold (&game, TW_JOYSTICK_RIGHT, 2);
  g_assert_cmpint (peek (&game, "actor_health", BOSS), ==, BOSS_HEALTH);
  first_pace = peek (&game, "actor_pace", BOSS);

  while (peek (&game, "actor_health", 0) == PLAYER_HEALTH)
    hold (&game, 0, 2);
  g_assert_cmpint (peek (&game, "actor_health", 0), ==, PLAYER_HEALTH - 1); /* a shot: its touch takes 2 */
  g_assert_cmpint (game.frame.sprite_count, >=, PLAYER_PARTS + BOSS_PARTS);

  wear_down (&game, BOSS_HEALTH / 2 - 1);
  g_assert_cmpint (peek (&game, "actor_pace", BOSS), >, first_pace);
  while (peek (&game, "actor_x_high", BOSS) >= POST - SIGHT) /* until it has been lured past its patrol's end */
    hold (&game, distance (&game) < CLOSE ? TW_JOYSTICK_LEFT : distance (&game) > CLOSE + 1 ? TW_JOYSTICK_RIGHT : 0, 2);
  hold (&game, TW_JOYSTICK_RIGHT, 4);
  wear_down (&game, BOSS_HEALTH / 3);
  if (picture != NULL)
    tw_vice_save_png (vice, picture);
  wear_down (&game, 0);
  while (game.frame.sprite_count > PLAYER_PARTS)
    hold (&game, 0, 2);
  g_test_message ("the player wins in %d frames, with %d health", game.frames, peek (&game, "actor_health", 0));
  g_assert_cmpint (peek (&game, "actor_health", 0), <, PLAYER_HEALTH); /* and so never started again */
}

static void
test_opening (void)
{
  g_autoptr (TwGui) gui = tw_gui_start (NULL, NULL);

  tw_gui_click (gui, "Tutorial");
  tw_gui_wait_for (gui, "images/tutorial-tiles.png");
  tw_gui_press (gui, "Escape");
  tw_gui_wait_for (gui, "Empty Project");
}

static void
test_steps (void)
{
  const guint16 port = tw_vice_free_port ();
  g_autofree char *monitor = tw_vice_monitor_options (port);
  g_autofree char *options = g_strconcat ("TILEWRIGHT_VICE_OPTIONS=-console -sounddev dummy -warp ", monitor, NULL);
  g_autofree char *path = tw_test_path ("Ogre.twp");
  g_autoptr (TwGui) gui = tw_gui_start (NULL, (const char *const[]){ options, NULL });
  g_autoptr (GBytes) page = tw_test_read (TW_SOURCE_DIR "/docs/tutorial.md");
  g_autoptr (TwVice) vice = NULL;
  g_autofree char *claim = NULL;
  Reader reader = { gui, path, 0, 0 };

  make_an_area (&reader);
  draw_two_tiles (&reader);
  paint_the_area (&reader);
  draw_the_boss (&reader);
  draw_a_shot (&reader);
  make_the_boss_fight (&reader);
  press (&reader, "F5");
  vice = tw_vice_attach (port);
  fight_it (vice);

  claim = g_strdup_printf ("%d clicks or drags, and %d keys", reader.clicks, reader.keys);
  g_test_message ("%s", claim);
  g_assert_nonnull (g_strstr_len (g_bytes_get_data (page, NULL), (gssize) g_bytes_get_size (page), claim));
}

int
main (int argc, char **argv)
{
  tw_test_init (&argc, &argv);
  g_test_add_func ("/tutorial/opening", test_opening);
  if (g_test_slow ())
    g_test_add_func ("/tutorial/steps", test_steps);
  return g_test_run ();
}
