/* What loading costs a built game: the figures of docs/performance.md. */
#include "tests/vice/game.h"
#include "tests/features/loader/rig.h"
#include "tests/features/music/songs.h"
#include "tests/support/support.h"
#include "tests/support/worlds.h"

enum {
  KB = 1024,
  LEAST_RATE = 5 * KB,
  MOST_BOOT_CYCLES = 14000000,
  COMMODORE_RESET_CYCLES = 3000000,
  COMMODORE_CYCLES_A_KB = 2900000,
  MOST_BLANK_FRAMES = 10,
  PAL_FRAME = 312 * 63,
  DISK_BOOT = 2061,
  SID_VOLUME = 0xd418,
};

#define PAL_FRAMES_A_SECOND (985248.0 / PAL_FRAME)

static double
clock_of (TwViceModel model)
{
  return model == TW_VICE_PAL ? 985248 : 1022727;
}

typedef struct {
  TwTestWorld *world;
  TwId tiles[64];
  TwId hall;
  TwBuild *build;
  TwVice *vice;
} Scene;

static void
scene_clear (Scene *scene)
{
  g_clear_pointer (&scene->vice, tw_vice_quit);
  g_clear_pointer (&scene->build, tw_build_unref);
  g_clear_pointer (&scene->world, tw_test_world_free);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Scene, scene_clear)

/* A hall in which one of GoatTracker's busiest examples plays. */
static gboolean
make_hall (Scene *scene)
{
  g_autofree char *path = tw_test_example_song ("sanction");
  g_autoptr (GBytes) song = path != NULL ? tw_test_read (path) : NULL;
  TwArea *hall;

  if (song == NULL)
    return FALSE;
  scene->world = tw_test_world_new (1);
  for (guint i = 0; i < G_N_ELEMENTS (scene->tiles); i++) {
    const TwChar one = tw_test_char (i, 9);

    scene->tiles[i] = tw_test_add_tile (scene->world, (TwChar[]){ one, one, one, one }, 0, 0);
  }
  scene->hall = tw_test_add_random_area (scene->world, 19, 11, scene->tiles, 4);
  hall = tw_test_edit (scene->world->project, TW_KIND_AREA, scene->hall);
  hall->music = tw_test_put (scene->world->project, tw_test_song_new ("Song", song));
  tw_test_put (scene->world->project, hall);
  return TRUE;
}

/* Plays up to the moment when the player pushes up in a door to that area. */
static void
walk_to (Scene *scene, TwId area, TwTarget target, TwViceModel model, const char *options)
{
  tw_test_link (scene->world, tw_test_add_object (scene->world, scene->hall, TW_OBJECT_DOOR, (TwRect){ 0, 0, 19, 11 }),
                tw_test_add_object (scene->world, area, TW_OBJECT_DOOR, (TwRect){ 9, 8, 1, 2 }));
  scene->build = tw_build (tw_test_snapshot (scene->world),
                           &(TwBuildOptions){ .target = target, .start_area = scene->hall, .start = { 9, 10 } });
  g_assert_nonnull (scene->build->image);
  scene->vice = tw_vice_start (scene->build->image, target, model, options);
  tw_game_await_play (scene->vice);
  for (int i = 0; i < 4; i++)
    tw_game_step (scene->vice);
  tw_vice_set_joystick (scene->vice, TW_JOYSTICK_UP);
}

/* A level of random maps, which hardly packs: the bytes off the disk are the bytes that the game gets. */
static TwId
add_level (Scene *scene, int areas)
{
  TwId area = TW_ID_NONE;

  scene->world->level = tw_test_put (scene->world->project, tw_record_new (TW_KIND_LEVEL, TW_ID_NONE, "Far"));
  while (areas-- > 0)
    area = tw_test_add_random_area (scene->world, 120, 32, scene->tiles, G_N_ELEMENTS (scene->tiles));
  return area;
}

static guint16
find_player (TwVice *vice)
{
  return tw_vice_peek_word (vice, C64_HEAP_START + offsetof (C64Game, song)) + offsetof (C64Song, play);
}

/* Times the level's load from call to return, with its seek, and counts the song's frames until play goes on. */
static void
time_level (Scene *scene, TwViceModel model, double *rate, double *tempo)
{
  TwVice *vice = scene->vice;
  const guint16 play = find_player (vice);
  TwViceRegisters call;
  guint64 start, loaded;
  guint16 back;
  gsize size;
  int frames = 0;

  tw_vice_run_to (vice, TW_LOADER_LOAD);
  call = tw_vice_registers (vice);
  size = g_array_index (scene->build->files, TwBuildFile, call.a).packed_size;
  back = tw_vice_peek_word (vice, 0x101 + call.sp) + 1;
  start = tw_vice_cycles (vice);
  while (tw_vice_run_to_either (vice, back, play) == play)
    frames++;
  loaded = tw_vice_cycles (vice);
  *rate = (double) size * clock_of (model) / (double) (loaded - start);
  *tempo = frames * clock_of (model) / (double) (loaded - start);
  g_test_message ("%" G_GSIZE_FORMAT " bytes at %.0f a second, with %d frames of music at %.2f a second", size, *rate,
                  frames, *tempo);
  tw_vice_set_joystick (vice, 0);
  g_assert_cmpint (tw_game_await_play (vice).level_file, ==, call.a);
}

static void
test_rate (gconstpointer data)
{
  const TwViceModel model = GPOINTER_TO_INT (data);
  g_auto (Scene) scene = { 0 };
  double rate, tempo;

  if (!make_hall (&scene))
    return;
  walk_to (&scene, add_level (&scene, 5), TW_TARGET_D64, model, TW_VICE_TRUE_DRIVE);
  time_level (&scene, model, &rate, &tempo);
  g_assert_cmpfloat (rate, >=, LEAST_RATE);
  g_assert_cmpfloat_with_epsilon (tempo / PAL_FRAMES_A_SECOND, 1, 0.01);
}

/* From play through a load and back into play, the song neither loses a frame nor gains one. */
static void
test_cartridge_music (gconstpointer target)
{
  const int frames = 100;
  g_auto (Scene) scene = { 0 };
  guint64 start;
  int level;

  if (!make_hall (&scene))
    return;
  walk_to (&scene, add_level (&scene, 5), GPOINTER_TO_INT (target), TW_VICE_PAL, NULL);
  level = tw_game_read (scene.vice).level_file;
  tw_vice_run_to (scene.vice, find_player (scene.vice));
  start = tw_vice_cycles (scene.vice);
  for (int i = 0; i < frames; i++)
    tw_vice_run_to (scene.vice, find_player (scene.vice));
  g_assert_cmpfloat_with_epsilon ((double) (tw_vice_cycles (scene.vice) - start) / PAL_FRAME, frames, 0.1);
  g_assert_true (tw_game_read (scene.vice).visible);
  g_assert_cmpint (tw_game_read (scene.vice).level_file, !=, level);
}

static int
volume (TwVice *vice)
{
  guint8 value = 0;

  tw_vice_read (vice, TW_VICE_IO, SID_VOLUME, &value, 1);
  return value & 0x0f;
}

/* The Kernal allows no interrupts, so no note may hang meanwhile. */
static void
test_kernal_silence (void)
{
  g_auto (Scene) scene = { 0 };

  if (!make_hall (&scene))
    return;
  walk_to (&scene, add_level (&scene, 1), TW_TARGET_D81, TW_VICE_PAL, NULL);
  g_assert_cmpint (volume (scene.vice), >, 0);
  tw_vice_run_to (scene.vice, TW_LOADER_LOAD);
  g_assert_cmpint (volume (scene.vice), ==, 0);
  tw_vice_set_joystick (scene.vice, 0);
  tw_game_await_play (scene.vice);
  g_assert_cmpint (volume (scene.vice), >, 0);
}

/* The time until the boot program runs is Open ROMs' and our DOS's, so the allowance for Commodore's replaces it. */
static void
test_reset_to_play (gconstpointer model)
{
  g_autoptr (TwProject) project = tw_test_sample_world ();
  g_autoptr (GBytes) boot = g_resources_lookup_data ("/tilewright/boot/disk.bin", 0, NULL);
  TwBuildOptions options = { .target = TW_TARGET_D64, .start = { 47, 18 } };
  const guint64 allowance = COMMODORE_RESET_CYCLES + (guint64) COMMODORE_CYCLES_A_KB * g_bytes_get_size (boot) / KB;
  g_autoptr (TwBuild) build = NULL;
  g_autoptr (TwVice) vice = NULL;
  guint64 ours;

  if (project == NULL)
    return;
  options.start_area = ((const TwArea *) tw_snapshot_list (tw_project_peek (project), TW_KIND_AREA).items[0])->base.id;
  build = tw_build (tw_project_peek (project), &options);
  vice = tw_vice_start (build->image, TW_TARGET_D64, GPOINTER_TO_INT (model), TW_VICE_TRUE_DRIVE);
  tw_vice_run_to (vice, DISK_BOOT);
  ours = tw_vice_cycles (vice);
  tw_game_await_play (vice);
  ours = tw_vice_cycles (vice) - ours;
  g_test_message ("%" G_GUINT64_FORMAT " cycles, and %" G_GUINT64_FORMAT " allowed for a reset and %" G_GSIZE_FORMAT
                  " bytes: %" G_GUINT64_FORMAT,
                  ours, allowance, g_bytes_get_size (boot), ours + allowance);
  g_assert_cmpuint (ours + allowance, <=, MOST_BOOT_CYCLES);
}

/* With the joystick held, from the last frame that shows one area to the first that shows the next. */
static int
count_blank_frames (TwVice *vice)
{
  int blank = 0, held = 0, last = -1;
  TwGameFrame frame;

  for (int i = 0; (frame = tw_game_step (vice)).visible; i++) {
    g_assert_cmpint (i, <, 500);
    held += frame.number == last;
    last = frame.number;
  }
  tw_vice_set_joystick (vice, 0);
  for (blank = 1; !tw_game_step (vice).visible; blank++)
    g_assert_cmpint (blank, <, 100);
  g_test_message ("%d frames held, and %d blank", held, blank);
  return blank;
}

/* The largest area there can be, of noise that is slow to unpack, on the machine with the shortest frames, with music.
 */
static void
test_blank_frames (void)
{
  g_auto (Scene) scene = { 0 };

  if (!make_hall (&scene))
    return;
  walk_to (&scene, tw_test_add_random_area (scene.world, 128, 32, scene.tiles, 4), TW_TARGET_EASYFLASH, TW_VICE_NTSC,
           NULL);
  g_assert_cmpint (count_blank_frames (scene.vice), <=, MOST_BLANK_FRAMES);
}

static void
test_blank_frames_in_sample (void)
{
  g_autoptr (TwProject) project = tw_test_sample_world ();
  TwBuildOptions options = { .target = TW_TARGET_EASYFLASH, .start = { 54, 18 } };
  g_autoptr (TwVice) vice = NULL;

  if (project == NULL)
    return;
  options.start_area = ((const TwArea *) tw_snapshot_list (tw_project_peek (project), TW_KIND_AREA).items[0])->base.id;
  vice = tw_game_start (tw_project_peek (project), &options, TW_VICE_NTSC);
  tw_game_await_play (vice);
  tw_vice_set_joystick (vice, TW_JOYSTICK_RIGHT);
  g_assert_cmpint (count_blank_frames (vice), <=, MOST_BLANK_FRAMES);
  tw_vice_set_joystick (vice, TW_JOYSTICK_LEFT);
  g_assert_cmpint (count_blank_frames (vice), <=, MOST_BLANK_FRAMES);
}

int
main (int argc, char **argv)
{
  tw_test_init (&argc, &argv);
  g_test_add_data_func ("/loading/rate/ntsc", GINT_TO_POINTER (TW_VICE_NTSC), test_rate);
  g_test_add_data_func ("/loading/reset-to-play/pal", GINT_TO_POINTER (TW_VICE_PAL), test_reset_to_play);
  g_test_add_data_func ("/loading/music/easyflash", GINT_TO_POINTER (TW_TARGET_EASYFLASH), test_cartridge_music);
  g_test_add_func ("/loading/blank/sample", test_blank_frames_in_sample);
  g_test_add_func ("/loading/blank/largest", test_blank_frames);
  if (g_test_slow ()) {
    g_test_add_data_func ("/loading/rate/pal", GINT_TO_POINTER (TW_VICE_PAL), test_rate);
    g_test_add_data_func ("/loading/reset-to-play/ntsc", GINT_TO_POINTER (TW_VICE_NTSC), test_reset_to_play);
    g_test_add_data_func ("/loading/music/gmod2", GINT_TO_POINTER (TW_TARGET_GMOD2), test_cartridge_music);
    g_test_add_func ("/loading/music/kernal", test_kernal_silence);
  }
  return g_test_run ();
}
