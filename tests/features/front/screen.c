/* The loading picture and the title menu, in VICE. */
#include "exporters/front/preview.h"
#include "importers/template.h"
#include "model/graphics/palette.h"
#include "model/graphics/render.h"
#include "model/sound/effect.h"
#include "tests/features/front/art.h"
#include "tests/features/music/songs.h"
#include "tests/features/saves/scene.h"
#include "tests/support/support.h"
#include "tests/support/worlds.h"
#include "tests/vice/game.h"
#include "tests/vice/menu.h"

#define LEFT 24
#define TOP 51
#define WIDTH 320
#define HEIGHT 200
#define FADE_STEPS 4
#define SID_CONTROL 0xd404
#define LONG_NAME "The Hall of a Very Long Name Indeed"
#define CUT_NAME "The Hall of a Very Long Name"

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
world_with_art (int slots)
{
  TwTestWorld *world = tw_test_world_new (1);
  TwGame *game = tw_test_edit (world->project, TW_KIND_GAME, TW_ID_GAME);

  game->start_area = tw_test_add_drawn_area (world, "Yard", (TwPoint){ 0 }, (const char *[]){ "###########", NULL });
  game->start = (TwPoint){ 5, 9 };
  game->save_slots = slots;
  game->title_menu = slots > 0;
  game->loading_picture = tw_test_put (world->project, art_bitmap ());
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

typedef struct {
  const char *name;
  TwTarget target;
  TwViceModel model;
  const char *options;
  gboolean slow;
  int slots; /* with a menu */
} Machine;

static void
test_picture (gconstpointer data)
{
  const Machine *machine = data;
  const TwViceModel model = machine->model;
  g_autoptr (TwTestWorld) world = world_with_art (machine->slots);
  TwSnapshot *snapshot = tw_test_snapshot (world);
  g_autoptr (TwBuild) build = tw_build (snapshot, &(TwBuildOptions){ .target = machine->target });
  g_autoptr (TwVice) vice = tw_vice_start (build->image, machine->target, model, machine->options);

  tw_vice_fill (vice, TW_VICE_FILL_NOISE);
  follow_fade (vice, 1);
  tw_menu_run_to (vice, "prepare_game");
  assert_shows_art (vice);
  if (machine->slots > 0) {
    tw_menu_run_to (vice, "read_newest");
    assert_shows_art (vice);
  }
  tw_menu_run_to (vice, "hold_picture");
  assert_shows_art (vice);
  follow_fade (vice, -1);
  tw_menu_run_to (vice, machine->slots > 0 ? "open_screen" : "begin_game");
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
  assert_plays (vice, snapshot, tw_snapshot_game (snapshot)->start_area);
}

/* The manual's figures. */
static void
test_waiting (gconstpointer data)
{
  const Machine *machine = data;
  g_autoptr (TwProject) project = tw_template_load ("starter", NULL);
  g_autoptr (TwBuild) build = tw_build (tw_project_peek (project), &(TwBuildOptions){ .target = machine->target });
  g_autoptr (TwVice) vice = tw_vice_start (build->image, machine->target, machine->model, machine->options);
  const char *const stages[] = { "paint_picture", "fade_out", "menu_frame" };

  for (gsize i = 0; i < G_N_ELEMENTS (stages); i++) {
    tw_menu_run_to (vice, stages[i]);
    g_test_message ("%s: %" G_GUINT64_FORMAT " cycles", stages[i], tw_vice_cycles (vice));
  }
  assert_plays (vice, tw_project_peek (project), tw_snapshot_game (tw_project_peek (project))->start_area);
  g_test_message ("play: %" G_GUINT64_FORMAT " cycles", tw_vice_cycles (vice));
}

static void
assert_page (TwVice *vice, const char *wanted)
{
  g_autofree char *page = tw_menu_read (vice);

  g_assert_cmpstr (page, ==, wanted);
}

static void
choose (TwVice *vice, const char *item, const char *page)
{
  tw_menu_choose (vice, item);
  assert_page (vice, page);
}

static TwVice *
start_at_menu (Scene *s, int slots)
{
  TwGame *game;
  TwVice *vice;

  set_slots (s, slots);
  game = edit (s, TW_KIND_GAME, TW_ID_GAME);
  game->title_menu = TRUE;
  keep (s, game);
  vice = tw_game_start (tw_test_snapshot (s->world), &(TwBuildOptions){ .target = TW_TARGET_EASYFLASH }, TW_VICE_NTSC);
  tw_menu_run_to (vice, "menu_frame");
  tw_menu_push (vice, 0);
  return vice;
}

/* Each game counts how often it has been played, and saves. */
static void
count_plays (Scene *s)
{
  set_entry_script (s, s->area, add_script (s, "a += 1\nsave\nflash 0"));
}

/* Plays until the game has saved, and goes back to the menu through the power switch. Returns the game's count. */
static int
play_from (TwVice *vice, const char *item)
{
  int count;

  tw_menu_choose (vice, item);
  tw_vice_run_to (vice, tw_engine_address ("command_flash"));
  count = tw_vice_peek_word (vice, tw_vice_peek_word (vice, C64_HEAP_START + offsetof (C64Game, variables)) + 2);
  tw_vice_reset (vice);
  tw_menu_run_to (vice, "menu_frame");
  tw_menu_push (vice, 0);
  return count;
}

static void
test_one_slot (Scene *s, gconstpointer data)
{
  g_autoptr (TwVice) vice = NULL;

  count_plays (s);
  vice = start_at_menu (s, 1);
  tw_menu_push (vice, TW_JOYSTICK_DOWN);
  tw_menu_push (vice, TW_JOYSTICK_UP | TW_JOYSTICK_RIGHT);
  tw_menu_push (vice, TW_JOYSTICK_LEFT);
  assert_page (vice, ">New game, Continue");
  g_assert_cmpint (play_from (vice, "New game"), ==, 1);
  assert_page (vice, "New game, >Continue");
  choose (vice, "New game", "There is a saved game, >Keep it, Replace it");
  choose (vice, "Keep it", ">New game, Continue");
  g_assert_cmpint (play_from (vice, "Continue"), ==, 2);
  tw_menu_choose (vice, "New game");
  g_assert_cmpint (play_from (vice, "Replace it"), ==, 1);
}

static void
test_slots (Scene *s, gconstpointer data)
{
  g_autoptr (TwVice) vice = NULL;

  count_plays (s);
  vice = start_at_menu (s, 3);
  g_assert_cmpint (play_from (vice, "New game"), ==, 1);
  choose (vice, "New game", "Save the new game in, Slot 1: Hall, >Slot 2: empty, Slot 3: empty, Back");
  choose (vice, "Slot 1*", "There is a saved game, >Keep it, Replace it");
  tw_menu_choose (vice, "Keep it");
  tw_menu_choose (vice, "New game");
  g_assert_cmpint (play_from (vice, "Slot 3*"), ==, 1);
  choose (vice, "Continue", "Continue from, >Slot 1: Hall, Slot 2: empty, Slot 3: Hall, Back");
  tw_menu_push (vice, TW_JOYSTICK_DOWN);
  assert_page (vice, "Continue from, Slot 1: Hall, Slot 2: empty, >Slot 3: Hall, Back");
  g_assert_cmpint (play_from (vice, "Slot 3*"), ==, 2);
  tw_menu_choose (vice, "Continue");
  g_assert_cmpint (play_from (vice, "Slot 1*"), ==, 2);
}

/* The song has pulse waves, and the jump is noise. */
static void
add_sound (Scene *s)
{
  g_autofree TwTestScore *score = tw_test_plain_score ();
  TwGame *game = edit (s, TW_KIND_GAME, TW_ID_GAME);
  TwArea *area = edit (s, TW_KIND_AREA, s->area);
  TwSound *sound = tw_sound_new_from_preset (0);

  for (guint i = 0; i < sound->steps->len; i++)
    g_array_index (sound->steps, TwSoundStep, i).waveform = TW_WAVE_NOISE;
  game->jump_sound = keep (s, sound);
  game->title_music = area->music = keep (s, tw_test_song_from_score ("Song", score));
  keep (s, game);
  keep (s, area);
}

/* The TwWaveforms that sound, with the gate open, in any of the next frames. */
static guint
listen (TwVice *vice, const char *each_frame)
{
  guint waves = 0;

  for (int frame = 0; frame < 16; frame++) {
    guint8 sid[C64_VOICES * C64_VOICE_REGISTERS];

    tw_menu_run_to (vice, each_frame);
    tw_vice_read (vice, TW_VICE_IO, SID_CONTROL, sid, sizeof sid);
    for (gsize i = 0; i < sizeof sid; i += C64_VOICE_REGISTERS)
      waves |= sid[i] & 1 ? sid[i] >> 4 : 0;
  }
  return waves;
}

static guint
listen_to_a_jump (TwVice *vice)
{
  tw_menu_choose (vice, "Back");
  tw_game_await_play (vice);
  tw_vice_set_joystick (vice, TW_JOYSTICK_FIRE);
  return listen (vice, "show_frame");
}

static void
test_options (Scene *s, gconstpointer data)
{
  enum {
    MUSIC = TW_WAVE_PULSE,
    EFFECT = TW_WAVE_NOISE
  };
  g_autoptr (TwVice) vice = NULL;

  add_sound (s);
  vice = start_at_menu (s, 0);
  g_assert_cmpuint (listen (vice, "menu_frame"), ==, MUSIC);
  choose (vice, "Options", "Options, >Music: on, Effects: on, Back");
  choose (vice, "Music*", "Options, >Music: off, Effects: on, Back");
  g_assert_cmpuint (listen (vice, "menu_frame"), ==, 0);
  g_assert_cmpuint (listen_to_a_jump (vice), ==, EFFECT);

  tw_vice_reset (vice);
  tw_menu_await (vice);
  tw_menu_choose (vice, "Options");
  tw_menu_push (vice, TW_JOYSTICK_LEFT);
  tw_menu_push (vice, TW_JOYSTICK_RIGHT);
  choose (vice, "Effects*", "Options, Music: on, >Effects: off, Back");
  g_assert_cmpuint (listen (vice, "menu_frame"), ==, MUSIC);
  g_assert_cmpuint (listen_to_a_jump (vice), ==, MUSIC);
}

/* The fullest page, on the machine with the least time, with music. Every frame must get its logo and its music. */
static void
test_no_frame_lost (Scene *s, gconstpointer data)
{
  const TwViceModelInfo *model = tw_vice_model_info (TW_VICE_NTSC);
  const int frames = 16;
  g_autoptr (TwVice) vice = NULL;
  guint8 slots[C64_MAX_SAVE_SLOTS][sizeof (C64Slot)];
  guint64 start;

  give_name (s, TW_KIND_AREA, s->area, LONG_NAME);
  count_plays (s);
  add_sound (s);
  vice = start_at_menu (s, C64_MAX_SAVE_SLOTS);
  play_from (vice, "New game");
  for (int i = 0; i < C64_MAX_SAVE_SLOTS; i++)
    tw_vice_read (vice, TW_VICE_RAM, C64_SLOT_TABLE, slots[i], sizeof slots[i]);
  slots[1][offsetof (C64Slot, holds)] = C64_SLOT_OTHER_VERSION;
  tw_vice_write (vice, TW_VICE_RAM, C64_SLOT_TABLE, slots, sizeof slots);
  tw_vice_run_to (vice, C64_HEAP_START + offsetof (C64Game, play_sound));
  start = tw_vice_cycles (vice);
  tw_vice_set_joystick (vice, TW_JOYSTICK_FIRE);
  for (int i = 0; i < frames; i++)
    tw_vice_run_to (vice, C64_HEAP_START + offsetof (C64Game, play_sound));
  g_assert_cmpint ((tw_vice_cycles (vice) - start + 100) / ((guint64) model->lines * model->cycles_per_line), ==,
                   frames);
  assert_page (vice, "Continue from, >Slot 1: " CUT_NAME ", Slot 2: from another version, Slot 3: " CUT_NAME
                     ", Slot 4: " CUT_NAME ", Back");
}

int
main (int argc, char **argv)
{
  static const Machine machines[] = {
    { "easyflash", TW_TARGET_EASYFLASH, TW_VICE_PAL, NULL, FALSE, 0 },
    { "gmod2", TW_TARGET_GMOD2, TW_VICE_NTSC, NULL, FALSE, 1 },
    { "1541", TW_TARGET_D64, TW_VICE_PAL, TW_VICE_TRUE_DRIVE, FALSE, 1 },
    { "1541-ntsc", TW_TARGET_D64, TW_VICE_NTSC, TW_VICE_TRUE_DRIVE, TRUE, 1 },
    { "virtual-d64", TW_TARGET_D64, TW_VICE_PAL, NULL, TRUE, 1 },
    { "d81", TW_TARGET_D81, TW_VICE_NTSC, NULL, TRUE, 1 },
    { "files", TW_TARGET_FILES, TW_VICE_PAL, NULL, TRUE, 1 },
  };

  tw_test_init (&argc, &argv);
  tw_vice_choose (TW_VICE_QUICK);
  for (gsize i = 0; i < G_N_ELEMENTS (machines); i++) {
    g_autofree char *path = g_strconcat ("/front/picture/", machines[i].name, NULL);
    g_autofree char *waiting = g_strconcat ("/front/waiting/", machines[i].name, NULL);

    if (!machines[i].slow || g_test_slow ())
      g_test_add_data_func (path, &machines[i], test_picture);
    if (g_test_slow ())
      g_test_add_data_func (waiting, &machines[i], test_waiting);
  }
  for (TwViceModel model = 0; model < (g_test_slow () ? TW_VICE_N_MODELS : 1); model++) {
    g_autofree char *path = g_strconcat ("/front/starter/", tw_vice_model_info (model)->name, NULL);

    g_test_add_data_func (path, GINT_TO_POINTER (model), test_starter);
  }
  if (g_test_slow ())
    ADD_SCENE ("/front/menu/one-slot", test_one_slot);
  ADD_SCENE ("/front/menu/slots", test_slots);
  ADD_SCENE ("/front/menu/options", test_options);
  ADD_SCENE ("/front/menu/no-frame-lost", test_no_frame_lost);
  return g_test_run ();
}
