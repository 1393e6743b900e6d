/* Levels shared out over disk sides: the search by itself, and whole builds. */
#include "exporters/media/directory.h"
#include "exporters/media/save.h"
#include "exporters/sides/sides.h"
#include "exporters/sides/split.h"
#include "tests/c64runtime/quest.h"
#include "tests/exporters/media/files.h"
#include "tests/support/support.h"
#include "tests/support/worlds.h"

#define ROOM 600

/* A made-up game. File n is level n's own. */
typedef struct {
  TwUses *uses;
  TwSplitTask task;
  TwCompiledLevel levels[C64_MAX_FILES];
} Map;

static void
map_free (Map *map)
{
  for (guint i = 0; i < map->uses->count; i++)
    tw_record_unref (map->levels[i].source);
  tw_uses_free (map->uses);
  g_free (map);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Map, map_free)

static void
need (Map *map, guint level, guint file)
{
  g_byte_array_append (map->uses->levels[level].files, &(guint8){ (guint8) file }, 1);
}

static Map *
map_new (guint count, guint blocks)
{
  Map *map = g_new0 (Map, 1);

  map->uses = g_new (TwUses, 1);
  *map->uses = (TwUses){ g_byte_array_new (), count, g_new (TwLevelUse, count) };
  map->task = (TwSplitTask){ .uses = map->uses, .first.max_files = 140 };
  for (guint files = 0; files <= C64_MAX_FILES; files++)
    map->task.first.blocks[files] = ROOM;
  map->task.later = map->task.first;
  for (guint i = 0; i < count; i++) {
    g_autofree char *name = g_strdup_printf ("Level %u", i);
    TwLevel *source = tw_record_new (TW_KIND_LEVEL, TW_ID_NONE, name);

    source->base.id = 100 + i;
    map->levels[i].source = source;
    map->uses->levels[i] =
        (TwLevelUse){ &map->levels[i], g_byte_array_new (), .links = g_array_new (FALSE, FALSE, sizeof (TwLevelLink)) };
    map->task.blocks[i] = blocks;
    need (map, i, i);
  }
  return map;
}

static void
add_door (Map *map, guint a, guint b)
{
  g_array_append_vals (map->uses->levels[a].links, &(TwLevelLink){ b, 2 }, 1);
  g_array_append_vals (map->uses->levels[b].links, &(TwLevelLink){ a, 2 }, 1);
}

/* The doors between sides, or -1 if a side is too full. */
static int
judge (const Map *map, const TwSplit *split)
{
  gboolean has[C64_MAX_SIDES + 1][C64_MAX_FILES] = { 0 };
  guint blocks[C64_MAX_SIDES + 1] = { 0 };
  int doors = 0;

  for (guint level = 0; level < map->uses->count; level++) {
    const TwLevelUse *use = &map->uses->levels[level];
    const guint side = split->sides[level];

    for (guint i = 0; i < use->files->len; i++) {
      blocks[side] += has[side][use->files->data[i]] ? 0 : map->task.blocks[use->files->data[i]];
      has[side][use->files->data[i]] = TRUE;
    }
    if (blocks[side] > ROOM)
      return -1;
    for (guint i = 0; i < use->links->len; i++)
      doors += split->sides[g_array_index (use->links, TwLevelLink, i).level] > side;
  }
  return doors;
}

/* The fewest doors between so many sides, of all ways to place the levels; or -1. */
static int
try_all (const Map *map, guint count)
{
  TwSplit split = { .count = count };
  int best = -1;
  guint level;

  memset (split.sides, 1, sizeof split.sides);
  do {
    const int doors = judge (map, &split);

    if (doors >= 0 && (best < 0 || doors < best))
      best = doors;
    for (level = 1; level < map->uses->count && split.sides[level]++ == count; level++)
      split.sides[level] = 1;
  } while (level < map->uses->count);
  return best;
}

/* Levels of all sizes in a tree with two more doors, which share four tilesets. */
static Map *
random_map (guint count, guint32 seed)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (seed);
  Map *map = map_new (count, 0);

  for (guint i = 0; i < count + 4; i++)
    map->task.blocks[i] = i < count ? g_rand_int_range (rand, 40, 2200 / (int) count) : 25;
  for (int i = 0; i < (int) count; i++) {
    need (map, i, count + g_rand_int_range (rand, 0, 4));
    for (int door = 0; i > 0 && door < (i + 2 < (int) count ? 1 : 2); door++)
      add_door (map, i, g_rand_int_range (rand, 0, i));
  }
  return map;
}

static void
test_against_all_splits (void)
{
  for (guint32 seed = 0; seed < (g_test_slow () ? 200U : 12U); seed++) {
    g_autoptr (Map) map = random_map (g_test_slow () ? 10 : 8, seed);
    const TwSplit split = tw_split (&map->task);

    g_assert_cmpint (judge (map, &split), >=, 0);
    g_assert_cmpint (judge (map, &split), ==, try_all (map, split.count));
    g_assert_cmpint (try_all (map, split.count - 1), ==, -1);
  }
}

/* Four towns of ten levels, each a ring with chords. One door leads from a town to the next. */
static void
test_towns (void)
{
  g_autoptr (Map) map = map_new (40, 58);
  TwSplit split;

  for (guint i = 0; i < 40; i++) { /* level i is in town i mod 4, which first fit cannot see */
    add_door (map, i, (i + 4) % 40);
    add_door (map, i, (i + 12) % 40);
  }
  for (guint town = 0; town < 3; town++)
    add_door (map, town + 20, town + 1);
  map->uses->levels[0].returns = 2;
  split = tw_split (&map->task);
  g_assert_cmpuint (split.count, ==, 4);
  for (guint i = 0; i < 40; i++)
    g_assert_cmpuint (split.sides[i], ==, 1 + i % 4);
}

static void
test_longest_road (void)
{
  g_autoptr (Map) map = map_new (220, 42);
  TwSplit split;

  for (guint i = 1; i < 220; i++)
    add_door (map, i - 1, i);
  split = tw_split (&map->task);
  g_assert_cmpuint (split.count, ==, C64_MAX_SIDES);
  g_assert_cmpint (judge (map, &split), ==, C64_MAX_SIDES - 1);
}

/* In this order, first fit takes three sides. */
static void
test_tight_packing (void)
{
  static const guint blocks[] = { 200, 200, 150, 150, 250, 250 };
  g_autoptr (Map) map = map_new (G_N_ELEMENTS (blocks), 0);
  TwSplit split;

  memcpy (map->task.blocks, blocks, sizeof blocks);
  split = tw_split (&map->task);
  g_assert_cmpuint (split.count, ==, 2);
  g_assert_cmpint (judge (map, &split), ==, 0);
}

static void
test_pins (void)
{
  g_autoptr (Map) map = map_new (7, 200);
  TwSplit split;

  for (guint i = 1; i < 7; i++)
    add_door (map, i - 1, i);
  map->uses->levels[0].returns = 2;
  map->uses->levels[2].pin = TW_PIN_ALL;
  map->uses->levels[6].pin = 2;
  split = tw_split (&map->task);
  g_assert_cmpuint (split.count, ==, 3);
  g_assert_cmpmem (split.sides, 7, ((guint8[]){ 1, 1, 0, 3, 3, 2, 2 }), 7);
}

/* Level 1 is pinned to side 2, and has these many files, of one block but for the last. */
static TwBuild *
master_second_side (guint count, gsize last_size)
{
  g_autoptr (Map) map = map_new (2, 0);
  g_autoptr (GPtrArray) files = tw_test_files_new ();
  g_autoptr (TwTestWorld) empty = tw_test_world_new (0);
  TwBuild *build = tw_build (tw_test_snapshot (empty), &(TwBuildOptions){ 0 });

  g_ptr_array_set_size (build->problems, 0);
  for (guint i = 0; i <= count; i++) {
    g_ptr_array_add (files, tw_test_files_contents (i == count ? last_size : 3, i));
    g_array_append_vals (build->files, &(TwBuildFile){ 0 }, 1);
    if (i > 1)
      need (map, 1, i);
  }
  map->uses->levels[0].pin = 1;
  map->uses->levels[1].pin = 2;
  tw_sides_master (&(TwMastering){ .title = "Game", .files = files }, map->uses, build);
  return build;
}

static void
assert_second_side (guint count, gsize last_size, const char *message)
{
  g_autoptr (TwBuild) build = master_second_side (count, last_size);

  g_assert_cmpuint (build->sides->len, ==, message == NULL ? 2 : 0);
  g_assert_cmpuint (build->problems->len, ==, message != NULL);
  if (message != NULL)
    g_assert_cmpstr (((TwProblem *) build->problems->pdata[0])->message, ==, message);
}

/* Of 683 sectors, the map, the directory, the notice and the side's own file take one each. */
static void
test_side_limits (void)
{
  assert_second_side (1, 679 * TW_BLOCK_SIZE, NULL);
  assert_second_side (1, 679 * TW_BLOCK_SIZE + 1,
                      "Side 2 needs 680 blocks, 1 more than the 679 that it has. Pin fewer levels, or make them "
                      "smaller. Its largest levels, with all that they load: \"Level 1\" (680).");
  assert_second_side (142, 3, NULL);
  assert_second_side (143, 3,
                      "Side 2 needs 143 directory entries, 1 more than the 142 that it has. Pin fewer levels, or "
                      "shorten the directory art. Its largest levels, with all that they load: \"Level 1\" (143).");
  assert_second_side (255, 3,
                      "The game has 256 files, 1 more than the 255 of a game on several disk sides. Move some levels' "
                      "areas into one.");
}

static guint
sides_with (const TwBuild *build, const char *name)
{
  for (guint i = 0; i < build->files->len; i++) {
    if (g_str_equal (g_array_index (build->files, TwBuildFile, i).name, name))
      return g_array_index (build->files, TwBuildFile, i).sides;
  }
  g_error ("there is no file %s", name);
}

static void
add_level (TwTestWorld *world, const char *name, int side)
{
  TwLevel *level = tw_record_new (TW_KIND_LEVEL, TW_ID_NONE, name);

  level->on_all_sides = side == TW_PIN_ALL;
  level->side = MAX (side, 0);
  world->level = tw_test_put (world->project, level);
}

static void
add_room (TwTestWorld *world, TwId tileset)
{
  const int count = (int) tw_snapshot_list (tw_test_snapshot (world), TW_KIND_AREA).length;

  world->tileset = tileset;
  tw_test_add_drawn_area (world, "Room", (TwPoint){ 0, 20 * count }, (const char *const[]){ "###", NULL });
}

/* Has c1541 check each side, and list the files that the build says are there and no others. */
static void
assert_sides_hold (const TwBuild *build)
{
  g_autofree char *first = tw_test_path ("game.d64");

  g_assert_true (tw_media_save (TW_TARGET_D64, build->sides, first, NULL));
  for (guint side = 0; side < build->sides->len; side++) {
    g_autofree char *path = tw_media_side_path (first, side + 1);
    g_auto (TwTestRun) run = tw_test_run ("c1541", path, "-validate", "-list", NULL);
    g_autofree char *listing = g_strndup (g_bytes_get_data (run.out, NULL), g_bytes_get_size (run.out));
    g_autoptr (GBytes) validated = tw_test_read (path);

    g_assert_cmpint (run.status, ==, 0);
    g_assert_true (g_bytes_equal (validated, build->sides->pdata[side]));
    for (guint i = 0; i < build->files->len; i++) {
      g_autofree char *name = g_strdup_printf ("\"%02x\"", i);

      g_assert_cmpint (strstr (listing, name) != NULL, ==,
                       g_array_index (build->files, TwBuildFile, i).sides >> side & 1);
    }
  }
}

static void
test_needs_follow_levels (void)
{
  g_autoptr (TwTestWorld) world = tw_test_world_new (0);
  g_autoptr (TwBuild) build = NULL;
  g_autoptr (TwBuild) d81 = NULL;
  const TwId common = world->tileset;
  const TwId rare = tw_test_put (world->project, tw_record_new (TW_KIND_TILESET, TW_ID_NONE, "Rare"));
  const TwId hub = tw_test_put (world->project, tw_record_new (TW_KIND_TILESET, TW_ID_NONE, "Hub"));

  add_room (world, common);
  add_level (world, "Far", 3);
  add_room (world, common);
  add_room (world, rare);
  add_level (world, "Hub", TW_PIN_ALL);
  add_room (world, hub);
  build = tw_build (tw_test_snapshot (world), &(TwBuildOptions){ .target = TW_TARGET_D64 });
  g_assert_cmpuint (build->sides->len, ==, 3);
  g_assert_cmphex (sides_with (build, "engine"), ==, 1);
  g_assert_cmphex (sides_with (build, "level \"Level\""), ==, 1);
  g_assert_cmphex (sides_with (build, "level \"Far\""), ==, 4);
  g_assert_cmphex (sides_with (build, "level \"Hub\""), ==, 7);
  g_assert_cmphex (sides_with (build, "tileset \"Tiles\""), ==, 5);
  g_assert_cmphex (sides_with (build, "tileset \"Rare\""), ==, 4);
  g_assert_cmphex (sides_with (build, "tileset \"Hub\""), ==, 7);
  g_assert_cmphex (g_array_index (build->files, TwBuildFile, C64_GAME_FILE + 1).sides, ==, 7); /* the player */
  g_assert_true (g_str_has_prefix (tw_test_find_problem (build->problems, "side-unused")->message, "Side 2 "));
  assert_sides_hold (build);

  d81 = tw_build (tw_test_snapshot (world), &(TwBuildOptions){ .target = TW_TARGET_D81 });
  g_assert_cmpuint (d81->sides->len, ==, 1);
  g_test_message ("asking for sides takes %zu bytes with %u files",
                  g_array_index (build->files, TwBuildFile, C64_GAME_FILE).size -
                      g_array_index (d81->files, TwBuildFile, C64_GAME_FILE).size,
                  build->files->len);
}

static gboolean
has_file (const GByteArray *files, guint file)
{
  return memchr (files->data, (int) file, files->len) != NULL;
}

/* Whatever the engine loads on the way to the starter's ending was foreseen for the level that it is in. */
static void
test_uses_are_whole (void)
{
  g_autoptr (TwQuest) quest = tw_quest_play ();
  const TwMachine *machine = quest->machine;
  g_autoptr (TwUses) uses = tw_uses_new (machine->game, machine->files->len, FALSE);
  const guint8 saving = machine->cpu->memory[C64_HEAP_START + offsetof (C64Game, save_file)];

  for (guint level = 0; level < uses->count; level++) {
    const TwLevelUse *use = &uses->levels[level];
    guint count = 0;

    for (guint file = 0; file < machine->files->len; file++) {
      if (machine->loaded_in[use->level->file_number][file]) {
        g_assert_true (has_file (file == saving ? uses->opening : use->files, file));
        count++;
      }
    }
    g_assert_cmpuint (count, >=, 3);
  }
}

/* 150 levels in a row, listed out of order, are too many for one directory. */
static void
test_outgrown (void)
{
  enum {
    LEVELS = 150,
    STRIDE = 7
  };
  g_autoptr (TwTestWorld) world = tw_test_world_new (0);
  g_autoptr (TwBuild) build = NULL;
  g_autoptr (TwBuild) again = NULL;
  const TwChar blank[4] = { 0 };
  const TwId tile = tw_test_add_tile (world, blank, 0, TW_SLOPE_FLAT);
  guint turns = 0, side = 1;

  for (int i = 0; i < LEVELS; i++) {
    g_autofree char *name = g_strdup_printf ("%d", i * STRIDE % LEVELS);
    TwArea *area;

    add_level (world, name, TW_PIN_NONE);
    area = tw_test_edit (world->project, TW_KIND_AREA, tw_test_add_random_area (world, 19, 11, &tile, 1));
    area->at = (TwPoint){ i * STRIDE % LEVELS * 19, 0 };
    tw_test_put (world->project, area);
  }
  build = tw_build (tw_test_snapshot (world), &(TwBuildOptions){ .target = TW_TARGET_D64 });
  again = tw_build (tw_test_snapshot (world), &(TwBuildOptions){ .target = TW_TARGET_D64 });
  g_assert_cmpuint (build->sides->len, ==, 2);
  g_assert_true (g_bytes_equal (build->sides->pdata[1], again->sides->pdata[1]));
  for (int i = 0; i < LEVELS; i++) {
    g_autofree char *name = g_strdup_printf ("level \"%d\"", i);

    turns += sides_with (build, name) != side;
    side = sides_with (build, name);
  }
  g_assert_cmpuint (turns, ==, 1);
  assert_sides_hold (build);
}

int
main (int argc, char **argv)
{
  tw_test_init (&argc, &argv);
  g_test_add_func ("/splitting/against-all-splits", test_against_all_splits);
  g_test_add_func ("/splitting/towns", test_towns);
  g_test_add_func ("/splitting/longest-road", test_longest_road);
  g_test_add_func ("/splitting/tight-packing", test_tight_packing);
  g_test_add_func ("/splitting/pins", test_pins);
  g_test_add_func ("/splitting/side-limits", test_side_limits);
  g_test_add_func ("/splitting/needs-follow-levels", test_needs_follow_levels);
  g_test_add_func ("/splitting/uses-are-whole", test_uses_are_whole);
  g_test_add_func ("/splitting/outgrown", test_outgrown);
  return g_test_run ();
}
