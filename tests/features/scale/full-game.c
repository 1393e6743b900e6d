/* The generated game is as large as it is said to be, all of it is built, and it fits every medium. */
#include "exporters/build.h"
#include "exporters/music/songs.h"
#include "exporters/pack/doynamite.h"
#include "tests/bench/big-world.h"
#include "tests/support/support.h"

static guint
count (TwSnapshot *snapshot, TwKind kind)
{
  return tw_snapshot_list (snapshot, kind).length;
}

/* Fails if the set has had these bytes. */
static void
add_distinct (GHashTable *seen, gconstpointer data, gsize size)
{
  g_assert_true (g_hash_table_add (seen, g_compute_checksum_for_data (G_CHECKSUM_MD5, data, size)));
}

static void
check_counts (TwSnapshot *snapshot, guint scale)
{
  g_autoptr (GHashTable) seen = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  guint cells = 0, of_several_parts = 0;

  TW_EACH (TwArea, area, tw_snapshot_list (snapshot, TW_KIND_AREA)) {
    cells += (guint) (area->grid.width * area->grid.height);
    add_distinct (seen, area->grid.cells, sizeof (TwId) * (gsize) (area->grid.width * area->grid.height));
  }
  TW_EACH (TwFrame, frame, tw_snapshot_list (snapshot, TW_KIND_FRAME)) {
    of_several_parts += frame->parts->len > 1;
    add_distinct (seen, frame->picture.pixels, (gsize) frame->picture.width * (gsize) frame->picture.height);
  }
  g_assert_cmpuint (cells, ==, scale * 750 * TW_SCREEN_WIDTH * TW_SCREEN_HEIGHT);
  g_assert_cmpuint (count (snapshot, TW_KIND_TILESET), ==, scale * 21);
  g_assert_cmpuint (count (snapshot, TW_KIND_LEVEL), ==, scale * 30);
  g_assert_cmpuint (count (snapshot, TW_KIND_FRAME), ==, scale * 700);
  g_assert_cmpuint (of_several_parts, ==, scale * 70);
  g_assert_cmpuint (count (snapshot, TW_KIND_ACTOR), ==, scale * 600);
  g_assert_cmpuint (count (snapshot, TW_KIND_SCRIPT), ==, scale * 200);
  g_assert_cmpuint (count (snapshot, TW_KIND_SONG), ==, scale * 20);
}

typedef struct {
  guint count;
  gsize bytes, packed;
} Tally;

static void
add_to_tally (Tally *tally, GHashTable *seen, const TwModule *module)
{
  g_autoptr (GBytes) plain = g_bytes_new_static (module->bytes->data, module->bytes->len);
  g_autoptr (GBytes) stream = tw_doynamite_pack (plain);

  add_distinct (seen, module->bytes->data, module->bytes->len);
  tally->count++;
  tally->bytes += module->bytes->len;
  tally->packed += g_bytes_get_size (stream);
}

/* Each, packed by itself, must keep two thirds of its size: repetition would make the game smaller than it seems. */
static void
check_tally (const Tally *tally, const char *name, guint wanted, gsize least, gsize most)
{
  g_test_message ("%u %s of %zu bytes, packed to %zu", tally->count, name, tally->bytes / wanted,
                  tally->packed / wanted);
  g_assert_cmpuint (tally->count, ==, wanted);
  g_assert_cmpuint (tally->bytes / wanted, >=, least);
  g_assert_cmpuint (tally->bytes / wanted, <=, most);
  g_assert_cmpuint (tally->packed * 3, >=, tally->bytes * 2);
}

static void
check_built (const TwCompiledGame *game)
{
  g_autoptr (GHashTable) seen = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  Tally sprites = { 0 }, scripts = { 0 }, songs = { 0 };

  for (guint i = 0; i < game->units->len; i++) {
    const TwUnit *unit = game->units->pdata[i];

    if (unit->resource != NULL && unit->sprite != NULL)
      add_to_tally (&sprites, seen, unit->module);
    else if (unit->resource != NULL && unit->source != NULL && unit->source->kind == TW_KIND_SCRIPT)
      add_to_tally (&scripts, seen, unit->module);
  }
  for (guint i = 0; i < game->songs->len; i++)
    add_to_tally (&songs, seen, ((const TwGameSong *) game->songs->pdata[i])->compiled->module);
  g_assert_cmpuint (game->tilesets->len, ==, 21);
  g_assert_cmpuint (game->levels->len, ==, 30);
  check_tally (&sprites, "sprites", 70, 700, 1200);
  check_tally (&scripts, "scripts", 200, 290, 330);
  check_tally (&songs, "songs", 20, 1950, 2200);
}

static void
check_problems (const GPtrArray *problems)
{
  for (guint i = 0; i < problems->len; i++) {
    const TwProblem *problem = problems->pdata[i];

    if (problem->severity == TW_SEVERITY_ERROR || g_str_equal (problem->code, "unreachable-area"))
      g_test_fail_printf ("%s", problem->message);
  }
}

/* The figures of docs/disks.md. */
static void
report (const TwBuild *build)
{
  const TwTargetInfo *info = tw_target_info (build->options.target);
  gsize plain = 0, packed = 0;
  guint last_bank = 0;

  for (guint i = 0; i < build->files->len; i++) {
    const TwBuildFile *file = &g_array_index (build->files, TwBuildFile, i);

    plain += file->size;
    packed += file->packed_size;
    last_bank = MAX (last_bank, file->last_bank);
  }
  g_test_message ("%s: %u files of %zu bytes, packed to %zu", info->name, build->files->len, plain, packed);
  if (!info->is_disk)
    g_test_message ("  %u banks", last_bank + 1);
  for (guint side = 0; info->is_disk && side < build->usage->len; side++) {
    guint files = 0, blocks = 0;

    for (guint i = 0; i < build->files->len; i++) {
      const TwBuildFile *file = &g_array_index (build->files, TwBuildFile, i);

      files += file->sides >> side & 1;
      blocks += (file->sides >> side & 1) * file->blocks;
    }
    g_test_message ("  side %u: %u files in %u blocks", side + 1, files, blocks);
  }
}

static void
test_masters (void)
{
  g_autoptr (TwProject) project = tw_full_game_new (TW_BIG_WORLD_SEED, 1);

  check_counts (tw_project_peek (project), 1);
  for (TwTarget target = 0; target < TW_N_TARGETS; target++) {
    g_autoptr (TwBuild) build = tw_build (tw_project_peek (project), &(TwBuildOptions){ .target = target });

    check_problems (build->problems);
    g_assert_nonnull (build->image);
    g_assert_cmpint (build->sides->len > 1, ==, target == TW_TARGET_D64);
    report (build);
    if (target == 0)
      check_built (build->compiled);
  }
}

static void
test_seed (void)
{
  g_autoptr (TwProject) first = tw_full_game_new (7, 1);
  g_autoptr (TwProject) again = tw_full_game_new (7, 1);

  g_assert_true (tw_snapshot_equal (tw_project_peek (first), tw_project_peek (again)));
}

/* Threads race for what is set up on first use, so each build is a process of its own. Every fourth is cold. */
static void
test_fresh_processes (void)
{
  g_autoptr (TwProject) project = tw_full_game_new (TW_BIG_WORLD_SEED, 1);
  g_autofree char *path = tw_test_path ("full.twp"), *image = tw_test_path ("full.crt");
  g_autoptr (TwBuild) build = tw_build (tw_project_peek (project), &(TwBuildOptions){ .target = TW_TARGET_EASYFLASH });

  g_assert_true (tw_project_save_copy (project, path, NULL));
  for (int i = 0; i < 100; i++) {
    g_auto (TwTestRun) run = tw_test_run (TW_BUILD_DIR "/tilewright-cli", "build", path, "--target", "easyflash", "-o",
                                          image, i % 4 == 0 ? "--no-cache" : NULL, NULL);
    g_autoptr (GBytes) written = NULL;

    g_assert_cmpint (run.status, ==, 0);
    written = tw_test_read (image);
    g_assert_true (g_bytes_equal (written, build->image));
  }
}

/* It is kept, opened and checked, and the check says what a build cannot hold. */
static void
test_ten_times (void)
{
  g_autoptr (TwProject) project = tw_full_game_new (TW_BIG_WORLD_SEED, 10);
  g_autofree char *path = tw_test_path ("ten.twp");
  g_autoptr (TwProject) opened = NULL;
  g_autoptr (GPtrArray) problems = NULL;
  guint refusals = 0;

  g_assert_true (tw_project_save_copy (project, path, NULL));
  opened = tw_project_open (path, NULL);
  g_assert_true (tw_snapshot_equal (tw_project_peek (project), tw_project_peek (opened)));
  check_counts (tw_project_peek (opened), 10);
  problems = tw_check (tw_project_peek (opened));
  for (guint i = 0; i < problems->len; i++)
    refusals += g_str_equal (((const TwProblem *) problems->pdata[i])->code, "too-many-files");
  g_assert_cmpuint (refusals, ==, 1);
}

int
main (int argc, char **argv)
{
  tw_test_init (&argc, &argv);
  g_test_add_func ("/full-game/masters", test_masters);
  if (g_test_slow ()) {
    g_test_add_func ("/full-game/seed", test_seed);
    g_test_add_func ("/full-game/fresh-processes", test_fresh_processes);
    g_test_add_func ("/full-game/ten-times", test_ten_times);
  }
  return g_test_run ();
}
