/* The screens in VICE, in the starter game. With TILEWRIGHT_PICTURES set to a folder, it saves a picture of each. */
#include "editor/lab/capture.h"
#include "importers/template.h"
#include "model/graphics/render.h"
#include "model/playtest/joystick.h"
#include "tests/features/live/rig.h"
#include "tests/features/progress/scene.h"
#include "tests/vice/game.h"
#include "tests/vice/menu.h"

#define OPCODE_RTS 0x60
#define JOYPORT_2 1
#define STRIDE 5     /* turns */
#define PATIENCE 200 /* turns */

static const char opening[] =
    "give \"Gold\", 120\ngive \"Brass key\"\ngive \"Star wand\"\ngive \"Tonic\", 3\nreward 260\n"
    "wait until pressed left\nvar oil = 3\n"
    "read \"Lamp log\", \"Night 212. The Great Lantern gutters, and there is oil for {oil} "
    "more nights.\\n\\nSomething has moved into the furnace hall. I have locked the tower, "
    "and left the key with the imps.\\nThey do not like it.\\nNor do I.\"\n"
    "shop \"Keeper\"\n"
    "ending \"The lantern is lit\", \"Far out at sea, a ship turns away from the rocks.\\n"
    "The fox sleeps by the flame.\"";

static gpointer
edit_type (TwProject *project, const char *name)
{
  return tw_record_copy (tw_snapshot_find (tw_project_peek (project), TW_KIND_ACTOR_TYPE, name));
}

static TwId
add_like (TwProject *project, const char *name, const char *model, const char *description)
{
  const TwActorType *like = tw_snapshot_find (tw_project_peek (project), TW_KIND_ACTOR_TYPE, model);
  TwActorType *item = describe (tw_record_new (TW_KIND_ACTOR_TYPE, TW_ID_NONE, name), description);

  item->item = TRUE;
  item->sprite = like->sprite;
  item->heals = like->heals;
  item->progress.usable = like->heals > 0;
  return tw_test_put (project, item);
}

static TwProject *
dress_starter (void)
{
  TwProject *project = tw_template_load ("starter", NULL);
  const TwId gold = add_like (project, "Gold", "Star", "");
  const TwId tonic = add_like (project, "Tonic", "Heart", "Brewed from moss and moonlight. It mends two wounds.");
  const TwId wand = tw_test_put (project, describe (edit_type (project, "Star wand"), "Throws stars that sting."));
  const TwId vigour = tw_test_put (project, describe (new_skill ("Vigour", TW_SKILL_HEALTH, 2, 4), "More health."));
  TwActorType *keeper = describe (edit_type (project, "Keeper"), "Mind the stairs, little fox.");
  TwSource *script = tw_record_new (TW_KIND_SCRIPT, TW_ID_NONE, "Tour");
  TwId start;

  tw_test_put (project, describe (edit_type (project, "Brass key"), "It opens the tower's door."));
  tw_test_put (project, describe (new_skill ("Sharp claws", TW_SKILL_DAMAGE, 25, 3), "Each rank adds a quarter."));
  add_ware (keeper, (TwWare){ tonic, 2, 30, 0 });
  add_ware (keeper, (TwWare){ wand, 1, 90, 1 });
  add_ware (keeper, (TwWare){ vigour, 1, 400, 0 });
  tw_test_put (project, keeper);
  g_free (script->text);
  script->text = g_strdup (opening);
  start = tw_test_put (project, script);
  CHANGE_GAME (project, {
    game->on_start = start;
    game->progress.pause_menu = game->progress.world_map = game->progress.experience = TRUE;
    game->progress.ask_difficulty = TRUE;
    game->progress.money = gold;
    game->progress.difficulty = 2;
    add_difficulty (game, "Gentle", 50, 150);
    add_difficulty (game, "Fair", 100, 100);
    add_difficulty (game, "Fierce", 200, 75);
  });
  return project;
}

static void
turn (TwVice *vice, guint joystick, int turns)
{
  tw_vice_set_joystick (vice, joystick);
  for (int i = 0; i < turns; i++)
    tw_vice_run_to (vice, tw_engine_address ("play"));
}

static void
tap (TwVice *vice, guint joystick)
{
  turn (vice, joystick, 2);
  turn (vice, 0, 3);
}

static gboolean
has_screen (TwVice *vice)
{
  return tw_vice_peek (vice, tw_engine_address ("port_in_play") + 3) == OPCODE_RTS;
}

static void
await_screen (TwVice *vice, guint joystick)
{
  for (int i = 0; !has_screen (vice); i++) {
    g_assert_cmpint (i, <, PATIENCE);
    turn (vice, joystick, 1);
  }
  turn (vice, 0, 3);
}

/* The VIC must show the screen's first word in the panel's font. */
static void
look (TwVice *vice, const char *name, const char *pattern)
{
  guint8 screen[SCREEN_ROWS * SCREEN_COLUMNS], font[C64_TEXT_NUMBER * 8];
  g_autoptr (TwVicePicture) picture = NULL;
  int at = 0;

  turn (vice, 0, 2);
  picture = tw_vice_picture (vice);
  tw_vice_read (vice, TW_VICE_RAM, C64_SCREEN, screen, sizeof screen);
  tw_vice_read (vice, TW_VICE_RAM, C64_PANEL_START, font, sizeof font);
  if (g_getenv ("TILEWRIGHT_PICTURES") != NULL) {
    g_autofree char *path = g_strdup_printf ("%s/%s.png", g_getenv ("TILEWRIGHT_PICTURES"), name);

    tw_vice_save_png (vice, path);
  }
  assert_words (screen, pattern);
  while (screen[at] == 0 || screen[at] >= C64_TEXT_NUMBER || at % SCREEN_COLUMNS >= C64_PANEL_COLUMNS)
    at++;
  for (int i = 0; i < 8 * 8; i++) {
    const int x = C64_VIEW_LEFT + at % SCREEN_COLUMNS * 8 + i % 8,
              line = C64_VIEW_TOP + at / SCREEN_COLUMNS * 8 + i / 8;

    g_assert_cmpint (tw_vice_pixel (picture, x, line) != 0, ==, font[screen[at] * 8 + i / 8] >> (7 - i % 8) & 1);
  }
}

static void
assert_game_shows (TwVice *vice, TwSnapshot *snapshot)
{
  const TwArea *area = tw_snapshot_get (snapshot, TW_KIND_AREA, tw_snapshot_game (snapshot)->start_area);
  g_auto (TwPicture) picture = { 0 };
  TwGameFrame frame;

  g_assert_false (has_screen (vice));
  tw_render_area (snapshot, area, &picture);
  frame = tw_game_await_play (vice);
  tw_game_assert_view (vice, &frame, &picture);
}

/* Char animations would differ from the rendered area. */
static void
hold_still (TwProject *project)
{
  for (TwList list; (list = tw_snapshot_list (tw_project_peek (project), TW_KIND_CHAR_ANIMATION)).length > 0;)
    tw_test_delete (project, TW_KIND_CHAR_ANIMATION, ((const TwRecord *) list.items[0])->id);
}

static void
visit_all (TwVice *vice, TwSnapshot *snapshot)
{
  g_autoptr (GPtrArray) problems = tw_problems_new ();
  g_autoptr (TwCompiledGame) game = tw_compile (snapshot, TW_ID_NONE, ORIGIN, problems);
  const guint16 bits = tw_vice_peek_word (vice, C64_HEAP_START + offsetof (C64Game, bits));

  TW_EACH (TwArea, area, tw_snapshot_list (snapshot, TW_KIND_AREA)) {
    const int bit = tw_state_bit (game->state, area);

    tw_vice_poke (vice, bits + bit / 8, tw_vice_peek (vice, bits + bit / 8) | 1 << bit % 8);
  }
}

static void
tour_menu (TwVice *vice)
{
  await_screen (vice, DOWN | FIRE);
  tap (vice, DOWN);
  look (vice, "items", "Items Skills Map Game *Brass key *Star wand *Tonic 3 *Gold 120 *");
  tap (vice, RIGHT);
  tap (vice, FIRE);
  look (vice, "skills", "* Vigour Sharp claws Level 3 Points 1 More health. Fire Train ");
  tap (vice, RIGHT);
  look (vice, "map", "* Game Fire Resume ");
  tap (vice, RIGHT);
  look (vice, "game", "* Resume Time 0:0? Gentle Fair Areas 6/6 Fierce Try again *");
  tap (vice, FIRE);
}

static void
tour_scripts (TwVice *vice)
{
  await_screen (vice, LEFT);
  tap (vice, FIRE);
  look (vice, "terminal", "> Lamp log Night 212. * oil for 3 more nights. * Fire More ");
  tap (vice, FIRE);
  turn (vice, 0, 10);
  tap (vice, FIRE);
  await_screen (vice, 0);
  tap (vice, FIRE);
  look (vice, "shop", "Keeper 2 Tonic 30 Star wand 90 Vigour 400 Leave Gold 90 Have 5 *");
  tap (vice, UP);
  look (vice, "keeper", "* Mind the stairs, little fox. Fire Leave ");
  tap (vice, FIRE);
  tap (vice, FIRE);
  look (vice, "ending", "The lantern is lit Far out at sea, * Fire Go on ");
  tap (vice, FIRE);
  look (vice, "record", "* Time 0:0? Areas 6/6 Level 3 Difficulty Fierce Fire To the title ");
}

static void
tour (TwTarget target, TwViceModel model)
{
  g_autoptr (TwProject) project = dress_starter ();
  g_autoptr (TwVice) vice = NULL;

  hold_still (project);
  if (target != TW_TARGET_GMOD2)
    CHANGE_GAME (project, game->loading_picture = TW_ID_NONE);
  if (target == TW_TARGET_D64) { /* The code that asks for a side must give the loader back before the title. */
    TwLevel *level = tw_record_copy (tw_snapshot_find (tw_project_peek (project), TW_KIND_LEVEL, "Lantern Rock"));

    level->side = 2;
    tw_test_put (project, level);
  }
  vice = tw_game_start (tw_project_peek (project), &(TwBuildOptions){ .target = target }, model);
  tw_menu_await (vice);
  tw_menu_choose (vice, "New game");
  tw_vice_run_to (vice, tw_engine_address ("port_in_play"));
  await_screen (vice, 0);
  tap (vice, DOWN);
  look (vice, "difficulty", "Choose a difficulty Gentle Fair Fierce You take 200% damage, and deal 75%. *");
  tap (vice, FIRE);
  turn (vice, 0, 10);
  visit_all (vice, tw_project_peek (project));
  tour_menu (vice);
  assert_game_shows (vice, tw_project_peek (project));
  tour_scripts (vice);
  turn (vice, FIRE, 2);
  tw_vice_set_joystick (vice, 0);
  tw_menu_await (vice);
  tw_menu_choose (vice, "New game");
  tw_vice_run_to (vice, tw_engine_address ("port_in_play"));
  await_screen (vice, 0);
  look (vice, "again", "Choose a difficulty * You take 100% damage, *");
}

static void
test_tour (void)
{
  tour (TW_TARGET_EASYFLASH, TW_VICE_PAL);
}

static void
test_other_media (void)
{
  tour (TW_TARGET_D64, TW_VICE_PAL);
  tour (TW_TARGET_GMOD2, TW_VICE_NTSC);
}

/* VICE's simulated device holds the upper lines of its port low. In port 1, one of those is Run/Stop's. */
static gboolean
work_menu (const TwReplayMachine *machine, gpointer enough, GError **error)
{
  static const guint8 hands[] = { 0, 0, MENU, RIGHT, FIRE, 0, FIRE, MENU, RIGHT, 0 };
  const guint step = MIN (machine->turn / STRIDE, G_N_ELEMENTS (hands) - 1);

  tw_monitor_tell (machine->monitor, TW_MONITOR_SET_RESOURCE, "bss", 0, "JoyPort1Device",
                   hands[step] == MENU ? "37" : "1");
  tw_monitor_tell (machine->monitor, TW_MONITOR_SET_RESOURCE, "bss", 0, "JoyPort2Device", "37");
  tw_monitor_tell (machine->monitor, TW_MONITOR_JOYPORT, "ww", JOYPORT_2, ~hands[step] & 0xff);
  if (step == G_N_ELEMENTS (hands) - 1)
    g_cancellable_cancel (enough);
  return TRUE;
}

static void
test_recording (void)
{
  static const char *const folders[] = { "HOME", "XDG_CACHE_HOME", "XDG_CONFIG_HOME", "XDG_STATE_HOME" };
  g_autofree char *home = tw_test_path (NULL), *written = NULL, *digest = NULL, *again = NULL;
  g_autoptr (TwProject) project = dress_starter ();
  g_autoptr (TwRecord) recording = tw_record_new (TW_KIND_RECORDING, TW_ID_NONE, "Run");
  g_autoptr (TwBuild) build =
      tw_replay_build (tw_project_peek (project), (TwRecording *) recording, TW_TARGET_EASYFLASH, NULL);
  g_autoptr (GCancellable) enough = g_cancellable_new ();
  g_autoptr (GByteArray) joystick = g_byte_array_new (), read = NULL;
  g_autoptr (TwOutcome) recorded = NULL, replayed = NULL;

  for (gsize i = 0; i < G_N_ELEMENTS (folders); i++)
    g_setenv (folders[i], home, TRUE);
  recorded = tw_capture (build, &(TwReplayOptions){ .at_turn = work_menu, .stride = STRIDE, .data = enough }, joystick,
                         enough, NULL, NULL);
  written = tw_joystick_write (joystick);
  g_test_message ("%s", written);
  g_assert_true (g_str_has_prefix (written, "-10 M5 R5 F5 -5 F5 M5 R5"));
  g_assert_cmpint (recorded->state->health, ==, tw_snapshot_game (build->snapshot)->health + 4);
  read = tw_joystick_read (written, NULL);
  replayed = tw_replay (build, read, &(TwReplayOptions){ .ntsc = TRUE }, NULL, NULL);
  digest = tw_outcome_digest (recorded);
  again = tw_outcome_digest (replayed);
  g_assert_cmpstr (again, ==, digest);
  g_assert_cmpuint (replayed->lost->len, ==, 0);
}

static gboolean
count_job (TwLiveMachine *machine, gpointer count, GError **error)
{
  ++*(int *) count;
  return TRUE;
}

static void
hold_for (TwLiveRig *rig, guint8 joystick, guint turns)
{
  g_autofree guint8 *held = memset (g_malloc (turns), joystick, turns);

  tw_live_rig_play (rig, held, turns);
}

/* A screen has the memory that an edit would write to. */
static void
test_edits_wait (void)
{
  g_autoptr (TwProject) project = dress_starter ();
  g_autoptr (TwLiveRig) rig =
      tw_live_rig_start (tw_project_peek (project), &(TwBuildOptions){ TW_TARGET_EASYFLASH, .skip_front = TRUE });
  int at_turn = 0, at_once = 0;

  hold_for (rig, DOWN | FIRE, 50);
  tw_live_link_queue (rig->link, TW_LIVE_AT_TURN, count_job, &at_turn, NULL, NULL, NULL, NULL);
  hold_for (rig, 0, 5);
  tw_live_rig_run (rig, TW_LIVE_NOW, count_job, &at_once);
  g_assert_cmpint (at_turn, ==, 0);
  hold_for (rig, FIRE, 2);
  hold_for (rig, 0, 5);
  tw_live_rig_run (rig, TW_LIVE_NOW, count_job, &at_once);
  g_assert_cmpint (at_turn, ==, 1);
}

int
main (int argc, char **argv)
{
  tw_test_init (&argc, &argv);
  tw_vice_choose (TW_VICE_QUICK);
  g_test_add_func ("/screens/tour", test_tour);
  g_test_add_func ("/screens/recording", test_recording);
  if (g_test_slow ()) {
    g_test_add_func ("/screens/edits-wait", test_edits_wait);
    g_test_add_func ("/screens/other-media", test_other_media);
  }
  return g_test_run ();
}
