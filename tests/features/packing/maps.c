/* Orders, dictionaries and offset widths: in the packer, in the engine on our core, and in a build. */
#include "exporters/kit/maps.h"

#include "exporters/kit/linked.h"
#include "exporters/link/link.h"
#include "exporters/live/patch.h"
#include "exporters/pack/doynamite.h"
#include "exporters/reach/machine.h"
#include "exporters/retune.h"
#include "importers/template.h"
#include "model/cpu/labels.h"
#include "tests/bench/big-world.h"
#include "tests/features/packing/gains.h"
#include "tests/features/packing/patterns.h"
#include "tests/features/release/ballast.h"
#include "tests/support/sprites.h"
#include "tests/support/support.h"

#define MODULE "packed-maps"
#define DEPACKER TW_BUILD_DIR "/tests/features/packing/depacker"
#define DEPACKER_START 0x0600
#define DEPACK (C64_LOADER_START + 9)
#define DEPACK_CLASSES 233 /* as in loader.inc */
#define OPCODE_JMP 0x4c
#define OPCODE_JSR 0x20
#define CALLER 0x0300
#define CLI TW_BUILD_DIR "/tilewright-cli"

static TwLzWidths
random_widths (GRand *rand)
{
  TwLzWidths widths;

  for (int set = 0; set < 2; set++) {
    guint8 *width = set == 0 ? widths.short_match : widths.long_match;

    for (int bits = 1, left = TW_LZ_CLASSES; left > 0; bits++) {
      if (g_rand_int_range (rand, bits, TW_LZ_MAX_WIDTH + 1) < bits + left)
        width[TW_LZ_CLASSES - left--] = (guint8) bits;
    }
  }
  return widths;
}

static GBytes *
random_text (GRand *rand)
{
  const int size = g_rand_int_range (rand, 0, 1 << g_rand_int_range (rand, 0, 12));
  const int values = 1 << g_rand_int_range (rand, 0, 8);
  guint8 *bytes = g_malloc (size);

  for (int i = 0; i < size; i++)
    bytes[i] = (guint8) g_rand_int_range (rand, 0, values);
  return g_bytes_new_take (bytes, size);
}

static void
test_round_trips (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);

  for (int i = 0; i < 300; i++) {
    const TwLzWidths widths = random_widths (rand);
    g_autoptr (GBytes) data = random_text (rand), dictionary = i % 5 == 0 ? g_bytes_ref (data) : random_text (rand);
    g_autoptr (GBytes) stream = tw_doynamite_pack_with (data, dictionary, &widths);
    g_autoptr (GBytes) alone = tw_doynamite_pack_with (data, NULL, &widths);
    g_autoptr (GBytes) back = tw_doynamite_unpack_with (stream, dictionary, &widths, NULL);

    g_assert_true (back != NULL && g_bytes_equal (back, data));
    g_assert_cmpuint (g_bytes_get_size (stream), <=, g_bytes_get_size (alone));
  }
}

static void
test_setting (void)
{
  static const char *const wrong[] = {
    "3/6/8/10",           "3/6/8:4/7/10/13",     "3/6/8/10/11:4/7/10/13", "0/6/8/10:4/7/10/13",  "3/6/8/16:4/7/10/13",
    "3/6/6/10:4/7/10/13", "3/6/8/10:4/15/10/13", "3/6/8/10:4/7/10/13:",   "-3/6/8/10:4/7/10/13", "tuned",
  };
  g_autoptr (TwProject) project = tw_project_new ();
  TwLzWidths widths;

  g_assert_true (tw_lz_widths_parse (" 3/6/8/10 : 4/7/10/13", &widths, NULL));
  g_assert_cmpmem (&widths, sizeof widths, &TW_LZ_DEFAULT_WIDTHS, sizeof widths);
  for (gsize i = 0; i < G_N_ELEMENTS (wrong); i++) {
    TwGame *game = tw_test_edit (project, TW_KIND_GAME, TW_ID_GAME);
    g_autoptr (GError) error = NULL;

    g_free (game->offset_widths);
    game->offset_widths = g_strdup (wrong[i]);
    tw_project_begin (project, "Widths");
    tw_project_put (project, game);
    g_assert_false (tw_project_commit (project, &error));
    g_assert_nonnull (strstr (error->message, "two sets of four rising numbers"));
    g_assert_cmpstr (tw_snapshot_game (tw_project_peek (project))->offset_widths, ==, "");
  }
}

static TwBuild *
draft (TwProject *project, const TwBuild *running)
{
  TwBuild *build = tw_build_draft (tw_project_peek (project), &(TwBuildOptions){ .no_cache = TRUE }, running);

  for (guint i = 0; i < build->problems->len; i++) {
    const TwProblem *problem = build->problems->pdata[i];

    g_assert_cmpstr (problem->severity == TW_SEVERITY_ERROR ? problem->message : NULL, ==, NULL);
  }
  return build;
}

/* The game's engine with the real depacker, and noise in the rest. Returns where a level goes. */
static guint
load_engine (TwCpu *cpu, const TwCompiledGame *game)
{
  g_autoptr (GBytes) code = tw_test_read (DEPACKER ".bin"), text = tw_test_read (DEPACKER ".labels");
  g_autofree char *list = g_strndup (g_bytes_get_data (text, NULL), g_bytes_get_size (text));
  g_autoptr (TwLabels) labels = tw_labels_parse (list, NULL);
  guint16 entry = 0;

  for (int i = 0; i < TW_CPU_MEMORY_SIZE; i++)
    cpu->memory[i] = (guint8) (i * 7 + 3);
  g_assert_true (tw_labels_find (labels, "depack_memory", &entry, NULL));
  tw_cpu_load (cpu, DEPACKER_START, code);
  cpu->memory[DEPACK] = OPCODE_JMP;
  tw_put_word (&cpu->memory[DEPACK + 1], entry);
  cpu->memory[CALLER] = OPCODE_JSR;
  tw_put_word (&cpu->memory[CALLER + 1], tw_engine_address ("unpack_map"));
  return tw_kit_load (game, cpu->memory);
}

/* The row past an odd height is never shown. */
static void
assert_map (const guint8 *room, const TwEngineMap *map)
{
  for (int y = 0; y < map->height; y++)
    for (int x = 0; x <= map->width; x++)
      g_assert_cmpuint (room[(y / 2 * (map->width + 1) + x) * 2 + y % 2], ==, tw_engine_map_get (map, x, y));
}

typedef struct {
  guint64 cycles, most_cycles, tiles;
} Timing;

/* Unpacks each area. The heap, all above the room, and the depacker's classes must stay as they are. */
static Timing
unpack_all (const TwBuild *build)
{
  const TwCompiledGame *game = build->compiled;
  g_autofree TwCpu *cpu = tw_cpu_new ();
  const guint level = load_engine (cpu, game), room = tw_game_map_start (game);
  const guint classes = (cpu->memory[DEPACK + 1] | cpu->memory[DEPACK + 2] << 8) + DEPACK_CLASSES;
  Timing timing = { 0 };

  for (guint i = 0; i < game->areas->len; i++) {
    const TwCompiledArea *area = game->areas->pdata[i];
    GBytes *file = g_array_index (build->files, TwBuildFile, area->level->file_number).content;
    g_autofree guint8 *before = NULL;

    tw_cpu_load (cpu, level, file);
    tw_put_word (&cpu->memory[tw_engine_address ("level_start")], (int) level);
    tw_put_word (&cpu->memory[tw_engine_address ("level_end")], (int) (level + g_bytes_get_size (file)));
    cpu->memory[tw_engine_address ("destination") + offsetof (C64Place, area)] = area->index;
    before = g_memdup2 (cpu->memory, TW_CPU_MEMORY_SIZE);
    cpu->cycles = 0;
    for (cpu->pc = CALLER; cpu->pc != CALLER + 3;)
      g_assert_true (tw_cpu_step (cpu) == TW_CPU_OK && cpu->cycles < 1000000);

    assert_map (&cpu->memory[room], &area->map);
    g_assert_cmpmem (&cpu->memory[classes], 24, &before[classes], 24);
    g_assert_cmpmem (&cpu->memory[level], room - level, &before[level], room - level);
    g_assert_cmpint (memcmp (&cpu->memory[C64_SPRITE_CACHE], &before[C64_SPRITE_CACHE], 0x3000), ==, 0);
    timing.cycles += cpu->cycles;
    timing.most_cycles = MAX (timing.most_cycles, cpu->cycles);
    timing.tiles += (guint64) area->map.width * area->map.height;
  }
  return timing;
}

static void
test_engine (void)
{
  static const TwPoint extremes[] = { { 128, 32 }, { 128, 11 }, { 32, 128 }, { 19, 127 }, { 19, 10 }, { 127, 31 } };
  guint methods[8] = { 0 }, pairs = 0;

  for (guint32 seed = 0; seed < (g_test_slow () ? 300 : 10); seed++) {
    g_autoptr (TwTestWorld) world = tw_test_world_new (seed);
    const TwLzWidths widths = random_widths (world->rand);
    g_autofree char *text = tw_lz_widths_to_text (&widths);
    g_autoptr (TwBuild) build = NULL;

    for (TwMapOrder order = 0; order < TW_N_MAP_ORDERS; order++) {
      TwPoint sizes[5];

      for (int i = 0; i < 5; i++)
        sizes[i] = (TwPoint){ g_rand_int_range (world->rand, 19, 50), g_rand_int_range (world->rand, 10, 24) };
      if (seed % 10 < G_N_ELEMENTS (extremes))
        sizes[0] = extremes[seed % 10];
      tw_add_patterned_level (world, order, sizes, order == TW_MAP_PAIRS ? 1 : 5);
      tw_add_patterned_level (world, order, &sizes[1], 1);
    }
    tw_set_offset_widths (world->project, seed % 4 == 0 ? "" : text);
    build = draft (world->project, NULL);
    unpack_all (build);
    for (guint i = 0; i < build->compiled->areas->len && tw_kit_is_used (build->compiled, MODULE); i++) {
      const guint8 method = tw_map_method (build->compiled, build->compiled->areas->pdata[i]);

      methods[method / TW_METHOD_COLUMNS] += method != 0;
      pairs += method == 0;
    }
    g_assert_cmpuint (tw_kit_module_size (build->compiled, MODULE), <=, TW_MAP_MODULE_BYTES);
  }
  g_assert_cmpuint (pairs, >, 0);
  for (guint i = 0; i < G_N_ELEMENTS (methods); i++) {
    const guint method = i * TW_METHOD_COLUMNS;

    g_assert_cmpint (methods[i] > 0, ==, (method & TW_METHOD_SHARES) != 0 || (method & TW_METHOD_HOST) == 0);
  }
}

/* Takes the project. The starter is too small for the module, and so is a game that follows it. */
static void
assert_cycles (TwProject *project, guint most_a_tile, guint most)
{
  g_autoptr (TwProject) starter = tw_template_load ("starter", NULL);
  g_autoptr (TwBuild) build = draft (project, NULL), plain = draft (starter, NULL);
  g_autoptr (TwBuild) in_pairs = draft (project, plain);
  const Timing now = unpack_all (build), without = unpack_all (in_pairs);

  g_test_message ("Cycles a tile, and for the slowest map: %.1f and %d; without the module %.1f and %d",
                  (double) now.cycles / (double) now.tiles, (int) now.most_cycles,
                  (double) without.cycles / (double) without.tiles, (int) without.most_cycles);
  g_assert_true (tw_kit_is_used (build->compiled, MODULE));
  g_assert_false (tw_kit_is_used (in_pairs->compiled, MODULE));
  g_assert_cmpuint (now.cycles, <=, most_a_tile * now.tiles);
  g_assert_cmpuint (now.most_cycles, <=, most);
  g_object_unref (project);
}

static void
test_cycles (void)
{
  assert_cycles (tw_template_load ("showcase", NULL), 100, 145000);
  if (g_test_slow ())
    assert_cycles (tw_big_world_new (TW_BIG_WORLD_SEED), 205, 320000);
}

static void
test_only_where_it_pays (void)
{
  g_autoptr (TwTestWorld) world = tw_test_world_new (1);
  g_autoptr (TwBuild) small = NULL, large = NULL;
  g_autoptr (GByteArray) ending = g_byte_array_new ();

  tw_add_patterned_level (world, TW_MAP_ROWS, &(TwPoint){ 19, 11 }, 1);
  small = draft (world->project, NULL);
  g_assert_false (tw_kit_is_used (small->compiled, MODULE));
  g_assert_cmpuint (tw_game_map_start (small->compiled), ==, C64_SPRITE_CACHE - TW_PAGE);

  tw_test_add_painted_area (world, 19, 11, TW_ART_ONE_COLOUR);
  tw_add_patterned_level (world, TW_MAP_COLUMNS, (TwPoint[]){ { 38, 22 }, { 38, 22 }, { 38, 22 } }, 3);
  large = draft (world->project, NULL);
  g_assert_cmpuint (tw_maps_size (large->compiled) + TW_MAP_MODULE_BYTES, <, tw_maps_plain_size (large->compiled));
  tw_append_map_dictionary (large->compiled, large->compiled->levels->pdata[0], ending);
  g_assert_cmpuint (ending->len, ==, 0);
  tw_append_map_dictionary (large->compiled, large->compiled->levels->pdata[1], ending);
  g_assert_cmpuint (ending->len, >, 0);
}

static gssize
free_without_module (TwProject *project, const TwBuild *plain)
{
  g_autoptr (TwBuild) build = draft (project, plain);

  g_assert_false (tw_kit_is_used (build->compiled, MODULE));
  return tw_link_least_free (build->compiled);
}

/* The start area fills the heap of a game without the module to the last byte, and another level wants more room. */
static void
test_full_heap (void)
{
  g_autoptr (TwTestWorld) world = tw_test_world_new (1);
  TwProject *project = world->project;
  TwGame *game = tw_test_edit (project, TW_KIND_GAME, TW_ID_GAME);
  g_autoptr (TwBuild) plain = NULL, roomy = NULL, full = NULL, over = NULL;
  TwId ballast;
  int size;

  game->start_area = tw_test_add_painted_area (world, 57, 22, TW_ART_ONE_COLOUR);
  game->player = tw_test_add_scribbled_sprite (world, "Player", &(TwPart){ .colour = 2 }, 1, (TwPoint){ 12, 21 }, 1);
  tw_test_put (project, game);
  plain = draft (project, NULL);
  tw_add_patterned_level (world, TW_MAP_COLUMNS, (TwPoint[]){ { 57, 22 }, { 57, 22 }, { 57, 22 } }, 3);
  roomy = draft (project, NULL);
  g_assert_true (tw_kit_is_used (roomy->compiled, MODULE));
  g_assert_cmpuint (tw_game_map_start (roomy->compiled), <, tw_game_map_start (plain->compiled));

  for (char name[] = "A"; name[0] < 'E'; name[0]++)
    tw_test_add_ballast (project, name, 6000);
  ballast = tw_test_add_ballast (project, "Ballast", 100);
  size = 100 + (int) free_without_module (project, plain);
  tw_test_set_ballast (project, ballast, size);
  g_assert_cmpint (free_without_module (project, plain), ==, 0);
  full = draft (project, NULL);
  g_assert_cmpuint (tw_game_map_start (full->compiled), ==, tw_game_map_start (plain->compiled));
  unpack_all (full);

  tw_test_set_ballast (project, ballast, size + (int) tw_link_least_free (full->compiled) + 1);
  over = tw_build (tw_project_peek (project), &(TwBuildOptions){ .no_cache = TRUE });
  g_assert_nonnull (strstr (tw_test_find_problem (over->problems, "area-out-of-memory")->message, ", 1 more than"));
}

static void
paint (TwTestWorld *world)
{
  const TwList areas = tw_snapshot_list (tw_test_snapshot (world), TW_KIND_AREA);
  TwArea *area = tw_record_copy (areas.items[g_rand_int_range (world->rand, 0, (int) areas.length)]);
  const int cells = area->grid.width * area->grid.height;

  for (int i = g_rand_int_range (world->rand, 1, cells); i > 0; i /= 2)
    area->grid.cells[g_rand_int_range (world->rand, 0, cells)] = area->grid.cells[i];
  tw_test_put (world->project, area);
}

static void
test_cached_as_cold (void)
{
  g_autoptr (TwTestWorld) world = tw_patterned_world_new ();

  for (int i = 0; i < 5; i++) {
    g_autoptr (TwBuild) cached = tw_build (tw_test_snapshot (world), &(TwBuildOptions){ 0 });
    g_autoptr (TwBuild) cold = tw_build (tw_test_snapshot (world), &(TwBuildOptions){ .no_cache = TRUE });

    g_assert_true (g_bytes_equal (cached->image, cold->image));
    if (i == 2)
      tw_set_offset_widths (world->project, "1/2/3/4:4/5/8/9");
    else
      paint (world);
  }
}

/* Emptying all the maps would let a new build do without the module and its room. */
static void
test_live_link (void)
{
  g_autoptr (TwTestWorld) world = tw_patterned_world_new ();
  g_autoptr (TwMachine) machine = tw_machine_start (tw_test_snapshot (world), &(TwBuildOptions){ 0 }, NULL);
  g_autoptr (TwBuild) running = draft (world->project, NULL), same = draft (world->project, running);
  g_autoptr (TwBuild) edited = NULL, fresh = NULL;

  g_assert_true (tw_builds_are_alike (running, same));
  TW_EACH (TwArea, area, tw_snapshot_list (running->snapshot, TW_KIND_AREA)) {
    TwArea *copy = tw_record_copy (area);

    for (int i = 0; i < area->grid.width * area->grid.height; i++)
      copy->grid.cells[i] = area->grid.cells[i == 30];
    tw_test_put (world->project, copy);
  }
  fresh = draft (world->project, NULL);
  g_assert_false (tw_kit_is_used (fresh->compiled, MODULE));
  edited = draft (world->project, running);
  g_assert_cmpstr (tw_patch_game (running, edited, machine->cpu), ==, NULL);
  unpack_all (edited);
}

static void
test_retune_command (void)
{
  g_autoptr (TwTestWorld) world = tw_patterned_world_new ();
  g_autofree char *path = tw_test_path ("game.twp"), *empty = tw_test_path ("empty.twp"), *expected = NULL;
  g_autoptr (TwProject) nothing = tw_project_new ();
  g_autoptr (TwBuild) before = NULL, after = NULL;
  g_auto (TwTestRun) first = { 0 }, second = { 0 }, refused = { 0 };
  g_autofree char *json = NULL;

  tw_set_offset_widths (world->project, TW_POOR_WIDTHS);
  before = draft (world->project, NULL);
  g_assert_true (tw_project_save_as (world->project, path, NULL) && tw_project_save_as (nothing, empty, NULL));
  first = tw_test_run (CLI, "retune", path, "--json", NULL);
  g_assert_true (tw_project_refresh (world->project, NULL));
  after = draft (world->project, NULL);
  g_assert_cmpuint (tw_maps_size (after->compiled), <, tw_maps_size (before->compiled));
  unpack_all (after);
  json = g_strndup (g_bytes_get_data (first.out, NULL), g_bytes_get_size (first.out));
  expected = g_strdup_printf ("{*\"offset_widths\":*\"%s\",*\"before\":*%u,*\"after\":*%u*}*",
                              tw_snapshot_game (after->snapshot)->offset_widths, tw_maps_size (before->compiled),
                              tw_maps_size (after->compiled));
  g_assert_true (g_pattern_match_simple (expected, json));

  second = tw_test_run (CLI, "retune", path, NULL);
  g_assert_cmpint (second.status, ==, 0);
  g_assert_cmpint (memcmp (g_bytes_get_data (second.out, NULL), "No other", 8), ==, 0);
  refused = tw_test_run (CLI, "retune", empty, NULL);
  g_assert_cmpint (refused.status, ==, 1);
  g_assert_nonnull (strstr (refused.err, "must build"));
}

/* The widths would save these maps less than they take themselves. */
static void
test_retune_must_pay (void)
{
  g_autoptr (TwTestWorld) world = tw_patterned_world_new ();
  TwRetuning retuning;

  g_assert_true (tw_retune (tw_test_snapshot (world), &retuning, NULL, NULL));
  g_assert_true (tw_retuning_apply (&retuning, world->project, NULL));
  g_assert_cmpuint (retuning.after, ==, retuning.before);
  g_assert_cmpstr (tw_snapshot_game (tw_test_snapshot (world))->offset_widths, ==, "");
}

/* Takes the project. The gains are in tenths of a percent. */
static void
assert_gains (TwProject *project, const char *widths, guint below_pairs, guint below_rows)
{
  const TwGains gains = tw_measure_gains (project, widths);

  g_assert_cmpuint (gains.shared, <, gains.ordered);
  g_assert_cmpuint (gains.tuned, <, gains.shared);
  g_assert_cmpuint (gains.tuned * 1000, <=, gains.pairs * (1000 - below_pairs));
  g_assert_cmpuint (gains.tuned * 1000, <=, gains.rows * (1000 - below_rows));
  g_object_unref (project);
}

static void
test_generated_gains (void)
{
  assert_gains (tw_big_world_new (TW_BIG_WORLD_SEED), "2/4/8/10:1/5/6/11", 170, 70);
}

static void
test_sample_gains (void)
{
  g_autofree char *path = tw_test_shared ("samples/ctm/trex64-level1.ctm");

  if (path != NULL)
    assert_gains (tw_import_sample (path), "2/3/6/11:1/6/10/11", 200, 100);
}

int
main (int argc, char **argv)
{
  tw_test_init (&argc, &argv);
  g_test_add_func ("/packing/round-trips", test_round_trips);
  g_test_add_func ("/packing/setting", test_setting);
  g_test_add_func ("/packing/engine", test_engine);
  g_test_add_func ("/packing/cycles", test_cycles);
  g_test_add_func ("/packing/only-where-it-pays", test_only_where_it_pays);
  g_test_add_func ("/packing/cached-as-cold", test_cached_as_cold);
  g_test_add_func ("/packing/live-link", test_live_link);
  g_test_add_func ("/packing/retune-command", test_retune_command);
  g_test_add_func ("/packing/retune-must-pay", test_retune_must_pay);
  g_test_add_func ("/packing/generated-gains", test_generated_gains);
  g_test_add_func ("/packing/sample-gains", test_sample_gains);
  g_test_add_func ("/packing/full-heap", test_full_heap);
  return g_test_run ();
}
