/* Saving in VICE, and Run keeping what is saved. */
#include "editor/run/kept-saves.h"
#include "editor/run/vice.h"
#include "exporters/compile/saves.h"
#include "exporters/media/save-parts.h"
#include "importers/template.h"
#include "tests/features/saves/scene.h"
#include "tests/vice/stage.h"

#define EAPI_IN_IMAGE 0x3860
#define ERRAND_GO 1 /* as in script.inc */

/* A save borrows the map and the sprite cache. */
static void
test_picture (Scene *s, gconstpointer data)
{
  g_autoptr (TwStage) stage = NULL;
  int hidden = 0;

  s->area = tw_test_add_painted_area (s->world, 100, 40, TW_ART_TILE_COLOURS);
  set_slots (s, 1);
  tw_test_place (s->world, s->area, keep (s, new_foe (s, "Rat", 3)), (TwPoint){ 9, 39 });
  set_entry_script (s, s->area, add_script (s, "wait 30\nsave"));
  stage = tw_stage_new (tw_test_snapshot (s->world), s->area, (TwPoint){ 5, 38 }, TW_VICE_NTSC);
  for (int i = 0; i < 60; i++) {
    tw_stage_step (stage, NULL, NULL);
    hidden += !stage->frame.visible;
    if (hidden > 0 && stage->frame.visible)
      tw_stage_assert_picture (stage);
  }
  g_assert_true (hidden > 0 && stage->frame.visible);
}

typedef struct {
  const char *name;
  TwTarget target;
  const char *options;
  gboolean own_eapi; /* VICE puts its driver in place of any that has the signature */
} Medium;

typedef struct {
  GBytes *image;
  TwTarget target;
  const char *saves;
  GCancellable *stop;
} Launch;

static gpointer
run (gpointer data)
{
  const Launch *launch = data;
  GError *error = NULL;

  tw_vice_run (launch->image, launch->target, &(TwViceChoices){ .saves = launch->saves }, launch->stop, &error);
  return error;
}

static GBytes *
master (Scene *s, const Medium *medium)
{
  g_autoptr (TwBuild) build = tw_build (tw_test_snapshot (s->world), &(TwBuildOptions){ .target = medium->target });
  GByteArray *image = g_bytes_unref_to_array (g_bytes_ref (build->image));

  for (guint part = 0; part < tw_save_parts (medium->target); part++)
    g_assert_null (tw_save_part_get (medium->target, build->image, part));
  if (medium->own_eapi) {
    g_assert_cmpmem (&image->data[EAPI_IN_IMAGE], 14, "eapiTILEWRIGHT", 14);
    image->data[EAPI_IN_IMAGE] = 'x';
  }
  return g_byte_array_free_to_bytes (image);
}

static int
read_global (Scene *s, TwVice *vice, const char *name)
{
  g_autoptr (GPtrArray) problems = tw_problems_new ();
  g_autoptr (TwCompiledGame) game = tw_compile (tw_test_snapshot (s->world), TW_ID_NONE, ORIGIN, problems);
  const int variables = tw_vice_peek_word (vice, C64_HEAP_START + offsetof (C64Game, variables));

  return tw_vice_peek_word (vice, variables + 2 * tw_state_global (game->state, name));
}

/* Runs the game until it has saved, and gives its count. VICE then quits by itself, or is stopped. */
static int
count_launch (Scene *s, const Medium *medium, const char *saves, gboolean stop)
{
  static const char *const folders[] = { "HOME", "XDG_CACHE_HOME", "XDG_CONFIG_HOME", "XDG_STATE_HOME" };
  const guint16 port = tw_vice_free_port ();
  g_autofree char *monitor = tw_vice_monitor_options (port), *home = tw_test_path (NULL);
  g_autofree char *options =
      g_strconcat ("-console -warp +sound -limitcycles 900000000 ", monitor, medium->options, NULL);
  g_autoptr (GBytes) image = master (s, medium);
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  g_autoptr (GError) error = NULL;
  Launch launch = { image, medium->target, saves, cancellable };
  GThread *thread;
  TwVice *vice;
  int count;

  for (gsize i = 0; i < G_N_ELEMENTS (folders); i++)
    g_setenv (folders[i], home, TRUE);
  g_setenv ("TILEWRIGHT_VICE_OPTIONS", options, TRUE);
  thread = g_thread_new ("run", run, &launch);
  vice = tw_vice_attach (port);
  tw_vice_run_to (vice, tw_engine_address ("command_flash"));
  count = read_global (s, vice, "a");
  g_assert_cmpint (read_global (s, vice, "b"), ==, 1);
  if (stop) {
    tw_vice_detach (vice);
    g_cancellable_cancel (cancellable);
  } else {
    tw_vice_quit (vice);
  }
  error = g_thread_join (thread);
  g_assert_true (stop ? g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED) : error == NULL);
  return count;
}

/* Each launch adds 1 to what it has continued from, and saves. The long run's records are the largest. */
static void
test_run (Scene *s, gconstpointer medium)
{
  g_autofree char *saves = tw_kept_saves_folder ("my game.twp");

  set_slots (s, 1);
  set_entry_script (s, s->area, add_script (s, "a += 1\nb = save\nwhile true\nflash 0\nwait 2\nend"));
  if (g_test_slow ())
    add_state (s, C64_MAX_CHECKPOINT_BYTES - tw_saved_size (begin (s)->game));
  g_assert_cmpint (count_launch (s, medium, saves, TRUE), ==, 1);
  give_name (s, TW_KIND_AREA, s->area, "Edited");
  g_assert_cmpint (count_launch (s, medium, saves, FALSE), ==, 2);
  if (g_test_slow ()) {
    g_assert_cmpint (count_launch (s, medium, saves, TRUE), ==, 3);
    g_assert_true (tw_kept_saves_erase (saves, NULL));
    g_assert_cmpint (count_launch (s, medium, saves, FALSE), ==, 1);
  }
}

/* From the screen going off to its coming back, as the starter game's second save is made. */
static void
test_duration (gconstpointer data)
{
  const Medium *medium = data;
  g_autoptr (TwProject) starter = tw_template_load ("starter", NULL);
  const TwRecord *area = tw_snapshot_find (tw_project_peek (starter), TW_KIND_AREA, "Tower Stairs");
  g_autoptr (TwBuild) build =
      tw_build (tw_project_peek (starter), &(TwBuildOptions){ medium->target, area->id, .start = { 4, 22 } });
  g_autoptr (TwVice) vice = tw_vice_start (build->image, medium->target, TW_VICE_PAL, medium->options);
  guint64 cycles;

  tw_game_await_play (vice);
  tw_vice_poke (vice, tw_engine_address ("last_area"), 0);
  tw_vice_poke (vice, tw_engine_address ("script_errand"), ERRAND_GO);
  tw_vice_run_to (vice, tw_engine_address ("save_checkpoint"));
  cycles = tw_vice_cycles (vice);
  tw_vice_run_to (vice, tw_engine_address ("start_video"));
  cycles = tw_vice_cycles (vice) - cycles;
  g_test_message ("%s: %" G_GUINT64_FORMAT " cycles", medium->name, cycles);
  g_assert_cmpuint (cycles, <=, tw_target_info (medium->target)->is_disk ? 11000000 : 500000);
  tw_game_await_play (vice);
  g_assert_cmpint (tw_vice_peek (vice, tw_engine_address ("notice_ticks")), ==, 0);
}

int
main (int argc, char **argv)
{
  static const Medium media[] = {
    { .name = "easyflash", .target = TW_TARGET_EASYFLASH },
    { .name = "own-eapi", .target = TW_TARGET_EASYFLASH, .own_eapi = TRUE },
    { .name = "gmod2", .target = TW_TARGET_GMOD2 },
    { .name = "d64", .target = TW_TARGET_D64 },
    { .name = "true-drive", .target = TW_TARGET_D64, .options = TW_VICE_TRUE_DRIVE },
    { .name = "d81", .target = TW_TARGET_D81 },
    { .name = "files", .target = TW_TARGET_FILES },
  };

  tw_test_init (&argc, &argv);
  tw_vice_choose (TW_VICE_QUICK);
  ADD_SCENE ("/saves/picture", test_picture);
  for (const Medium *medium = media; medium < media + G_N_ELEMENTS (media); medium++) {
    g_autofree char *kept = g_strconcat ("/saves/run/", medium->name, NULL);
    g_autofree char *duration = g_strconcat ("/saves/duration/", medium->name, NULL);

    if (g_test_slow () || !tw_target_info (medium->target)->is_disk)
      g_test_add (kept, Scene, medium, set_up_scene, test_run, tear_down_scene);
    if (g_test_slow () && !medium->own_eapi && medium->target <= TW_TARGET_D64)
      g_test_add_data_func (duration, medium, test_duration);
  }
  return g_test_run ();
}
