/* What fits exactly builds. One more is one problem, with the thing's name, the limit and the excess. */
#include "c64runtime/include/layout.h"
#include "tests/support/sprites.h"
#include "tests/support/support.h"
#include "tests/support/worlds.h"

#define ROWS(...) ((const char *const[]){ __VA_ARGS__, NULL })

static TwId
add_room (TwTestWorld *world, const char *name, int x)
{
  return tw_test_add_drawn_area (world, name, (TwPoint){ x, 0 }, ROWS ("###################"));
}

static void
assert_builds (TwTestWorld *world)
{
  g_autoptr (TwBuild) build = tw_build (tw_test_snapshot (world), &(TwBuildOptions){ 0 });

  g_assert_nonnull (build->image);
}

/* The problem is there, is the only error if it is one, and has this text in its message. */
static void
assert_problem (TwTestWorld *world, TwSeverity severity, const char *code, const char *where, const char *text)
{
  g_autoptr (TwBuild) build = tw_build (tw_test_snapshot (world), &(TwBuildOptions){ 0 });
  g_autoptr (GPtrArray) checked = tw_check (tw_test_snapshot (world));
  const TwProblem *problem = tw_test_find_problem (build->problems, code);

  g_assert_nonnull (problem);
  g_assert_cmpint (problem->severity, ==, severity);
  g_assert_cmpstr (problem->where, ==, where);
  if (strstr (problem->message, text) == NULL)
    g_error ("\"%s\" lacks \"%s\"", problem->message, text);
  g_assert_cmpuint (tw_problems_count (build->problems, TW_SEVERITY_ERROR), ==, severity == TW_SEVERITY_ERROR);
  g_assert_cmpint (build->image == NULL, ==, severity == TW_SEVERITY_ERROR);
  g_assert_cmpuint (checked->len, ==, build->problems->len);
}

static void
test_no_areas (void)
{
  g_autoptr (TwTestWorld) world = tw_test_world_new (0);

  assert_problem (world, TW_SEVERITY_ERROR, "no-areas", "project", "no areas");
}

static void
test_area_sizes (void)
{
  static const struct {
    int width, height;
    const char *text;
  } cases[] = {
    { 128, 32, NULL },
    { 32, 128, NULL },
    { 19, 10, NULL },
    { 129, 10, "1 more on a side than the limit of 128" },
    { 19, 129, "1 more on a side than the limit of 128" },
    { 100, 41, "4100 tiles (100x41), 4 more than the limit of 4096" },
  };
  const TwId empty = TW_ID_NONE;

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (TwTestWorld) world = tw_test_world_new (0);

    tw_test_add_random_area (world, cases[i].width, cases[i].height, &empty, 1);
    if (cases[i].text == NULL)
      assert_builds (world);
    else
      assert_problem (world, TW_SEVERITY_ERROR, "area-too-large", "area \"Area\"", cases[i].text);
  }
}

static void
test_largest_map_fits_in_memory (void)
{
  for (int width = C64_MIN_AREA_WIDTH; width <= C64_MAX_AREA_SIDE; width++) {
    int height = MIN (C64_MAX_AREA_CELLS / width, C64_MAX_AREA_SIDE);

    g_assert_cmpint (C64_MAP_START + (width + 1) * (height + height % 2), <=, C64_SPRITE_CACHE);
  }
}

static void
test_small_area (void)
{
  g_autoptr (TwTestWorld) world = tw_test_world_new (0);
  TwChar drawn = tw_test_char (1, 1);
  TwId tile = tw_test_add_tile (world, (TwChar[]){ drawn, drawn, drawn, drawn }, 0, TW_SLOPE_FLAT);

  tw_test_add_random_area (world, 1, 1, &tile, 1);
  assert_problem (world, TW_SEVERITY_WARNING, "area-too-small", "area \"Area\"", "19x10");
}

static void
add_distinct_tiles (TwTestWorld *world, guint count, guint n_chars)
{
  TwShape *shape = tw_record_new (TW_KIND_SHAPE, world->tileset, "Mural");
  TwId tiles[C64_MAX_TILES + 1];

  tw_grid_reset (&shape->grid, 3, 1);
  for (guint i = 0; i < count; i++) {
    TwChar chars[4];

    for (guint corner = 0; corner < 4; corner++)
      chars[corner] = tw_test_char ((i * 4 + corner) % n_chars, 8 + (int) i / 64);
    tiles[i] = tw_test_add_tile (world, chars, 0, TW_SLOPE_FLAT);
  }
  memcpy (shape->grid.cells, tiles, 3 * sizeof (TwId));
  tw_test_put (world->project, shape);
  tw_test_add_random_area (world, 30, 11, tiles, count);
}

static void
test_tileset_limits (void)
{
  g_autoptr (TwTestWorld) exact = tw_test_world_new (0);
  g_autoptr (TwTestWorld) chars = tw_test_world_new (0);
  g_autoptr (TwTestWorld) tiles = tw_test_world_new (0);

  add_distinct_tiles (exact, 256, 256);
  assert_builds (exact);
  add_distinct_tiles (chars, 256, 257);
  assert_problem (chars, TW_SEVERITY_ERROR, "too-many-chars", "tileset \"Tiles\"",
                  "257 different chars, 1 more than the limit of 256. The shapes with the most: \"Mural\" (12)");
  add_distinct_tiles (tiles, 257, 256);
  assert_problem (tiles, TW_SEVERITY_ERROR, "too-many-tiles", "tileset \"Tiles\"",
                  "257 different tiles, 1 more than the limit of 256");
}

static void
test_level_counts (void)
{
  for (int actors = 0; actors < 2; actors++) {
    g_autoptr (TwTestWorld) world = tw_test_world_new (0);
    TwId areas[] = { add_room (world, "Hall", 0), add_room (world, "Yard", 19) };
    TwId type = tw_test_put (world->project, tw_record_new (TW_KIND_ACTOR_TYPE, TW_ID_NONE, "Guard"));

    for (int i = 0; i < 129; i++) {
      TwActor *actor = tw_record_new (TW_KIND_ACTOR, areas[i >= 29], "");

      if (i == 128)
        assert_builds (world);
      actor->type = type;
      if (actors) {
        tw_test_put (world->project, actor);
      } else {
        tw_test_add_object (world, actor->base.owner, TW_OBJECT_COVER, (TwRect){ 1, 1, 1, 1 });
        tw_record_unref (actor);
      }
    }
    assert_problem (world, TW_SEVERITY_ERROR, actors ? "too-many-actors" : "too-many-objects", "level \"Level\"",
                    "1 more than the limit of 128. Its areas with the most: \"Yard\" (100), \"Hall\" (29)");
  }
}

static void
test_level_too_large (void)
{
  g_autoptr (TwTestWorld) world = tw_test_world_new (0);
  TwId first = tw_test_add_painted_area (world, 64, 64, TW_ART_ONE_COLOUR);
  const TwArea *area = tw_snapshot_get (tw_test_snapshot (world), TW_KIND_AREA, first);

  for (int i = 0; i < 7; i++)
    tw_test_add_random_area (world, 64, 64, area->grid.cells, 180);
  assert_problem (world, TW_SEVERITY_ERROR, "level-too-large", "level \"Level\"", "The largest: \"Area");
}

static void
test_medium_full (void)
{
  g_autoptr (TwTestWorld) world = tw_test_world_new (0);
  TwId first = tw_test_add_painted_area (world, 64, 64, TW_ART_ONE_COLOUR);
  const TwArea *area = tw_snapshot_get (tw_test_snapshot (world), TW_KIND_AREA, first);
  g_autoptr (TwBuild) build = NULL;
  g_autoptr (TwBuild) pinned = NULL;

  for (int i = 0; i < 42; i++) {
    if (i % 4 == 0)
      world->level = tw_test_put (world->project, tw_record_new (TW_KIND_LEVEL, TW_ID_NONE, "Big"));
    tw_test_add_random_area (world, 64, 64, area->grid.cells, 180);
  }
  assert_builds (world);
  build = tw_build (tw_test_snapshot (world), &(TwBuildOptions){ .target = TW_TARGET_D64 });
  g_assert_cmpuint (build->sides->len, ==, 2);
  for (guint i = 0; i < tw_snapshot_list (tw_test_snapshot (world), TW_KIND_LEVEL).length; i++) {
    TwLevel *level = tw_record_copy (tw_snapshot_list (tw_test_snapshot (world), TW_KIND_LEVEL).items[i]);

    level->side = 1;
    tw_test_put (world->project, level);
  }
  pinned = tw_build (tw_test_snapshot (world), &(TwBuildOptions){ .target = TW_TARGET_D64 });
  g_assert_null (pinned->image);
  g_assert_cmpstr (tw_test_find_problem (pinned->problems, "side-full")->where, ==, "level \"Big\"");
}

static void
test_too_many_files (void)
{
  g_autoptr (TwTestWorld) world = tw_test_world_new (0);

  for (int i = 0; i < 252; i++) {
    if (i == 251)
      assert_builds (world);
    world->level = tw_test_put (world->project, tw_record_new (TW_KIND_LEVEL, TW_ID_NONE, "Small"));
    add_room (world, "Room", i * 19);
  }
  assert_problem (world, TW_SEVERITY_ERROR, "too-many-files", "project", "1 more than the 252");
}

static void
test_doors (void)
{
  g_autoptr (TwTestWorld) world = tw_test_world_new (0);
  TwId hall = add_room (world, "Hall", 0);
  TwId yard = add_room (world, "Yard", 20);
  TwId door = tw_test_add_object (world, hall, TW_OBJECT_DOOR, (TwRect){ 4, 8, 1, 2 });
  g_autoptr (GPtrArray) problems = NULL;

  assert_problem (world, TW_SEVERITY_WARNING, "door-leads-nowhere", "object in area \"Hall\" at 4,8", "Hall");
  assert_problem (world, TW_SEVERITY_WARNING, "unreachable-area", "area \"Yard\"", "Yard");
  tw_test_link (world, door, tw_test_add_object (world, yard, TW_OBJECT_SIDE_DOOR, (TwRect){ 18, 8, 1, 2 }));
  problems = tw_check (tw_test_snapshot (world));
  g_assert_cmpuint (problems->len, ==, 0);
  tw_test_link (world, door, tw_test_add_object (world, yard, TW_OBJECT_SIDE_DOOR, (TwRect){ 17, 8, 1, 2 }));
  assert_problem (world, TW_SEVERITY_WARNING, "misplaced-door", "object in area \"Yard\" at 17,8", "neither side");
}

static void
test_missing_things (void)
{
  g_autoptr (TwTestWorld) world = tw_test_world_new (0);
  TwId hall = add_room (world, "Hall", 0);
  TwActor *actor = tw_record_new (TW_KIND_ACTOR, hall, "");
  TwId lever = tw_test_add_object (world, hall, TW_OBJECT_SWITCH, (TwRect){ 2, 3, 1, 1 });
  TwObject *object = tw_test_edit (world->project, TW_KIND_OBJECT, lever);
  TwArea *area = tw_test_edit (world->project, TW_KIND_AREA, hall);
  g_autoptr (GPtrArray) problems = NULL;

  g_free (object->script);
  object->script = g_strdup ("alarm");
  tw_test_put (world->project, object);
  assert_problem (world, TW_SEVERITY_WARNING, "missing-script", "object in area \"Hall\" at 2,3", "\"alarm\"");

  object = tw_test_edit (world->project, TW_KIND_OBJECT, lever);
  object->on_use = tw_test_put (world->project, tw_record_new (TW_KIND_SCRIPT, TW_ID_NONE, "Alarm"));
  tw_test_put (world->project, object);
  problems = tw_check (tw_test_snapshot (world));
  g_assert_null (tw_test_find_problem (problems, "missing-script"));

  actor->type = tw_test_put (world->project, tw_record_new (TW_KIND_ACTOR_TYPE, TW_ID_NONE, "Guard"));
  tw_test_put (world->project, actor);
  assert_problem (world, TW_SEVERITY_WARNING, "actor-without-sprite", "actor type \"Guard\" in area \"Hall\" at 0,0",
                  "Guard");

  area->grid.cells[19 + 5] = tw_id_new ();
  tw_test_put (world->project, area);
  assert_problem (world, TW_SEVERITY_ERROR, "missing-tile", "area \"Hall\" at 5,1", "1 of its cells");
  g_assert_true (tw_project_undo (world->project, NULL));

  tw_project_begin (world->project, "Delete");
  tw_project_delete (world->project, TW_KIND_LEVEL, world->level);
  g_assert_true (tw_project_commit (world->project, NULL));
  assert_problem (world, TW_SEVERITY_ERROR, "missing-level", "area \"Hall\"", "no level");
}

static void
test_start (void)
{
  g_autoptr (TwTestWorld) world = tw_test_world_new (0);
  TwGame *game = tw_test_edit (world->project, TW_KIND_GAME, TW_ID_GAME);

  game->start_area = tw_test_add_drawn_area (world, "Hall", (TwPoint){ 0 }, ROWS ("##", "##"));
  game->start = (TwPoint){ 1, 10 };
  tw_test_put (world->project, tw_record_copy (game));
  assert_problem (world, TW_SEVERITY_WARNING, "start-in-wall", "area \"Hall\" at 1,10", "inside a wall");
  game->start = (TwPoint){ 19, 0 };
  tw_test_put (world->project, game);
  assert_problem (world, TW_SEVERITY_ERROR, "bad-start", "area \"Hall\"", "0,0 to 18,10");
}

static void
test_player (void)
{
  g_autoptr (TwTestWorld) world = tw_test_world_new (0);
  TwGame *game = tw_test_edit (world->project, TW_KIND_GAME, TW_ID_GAME);
  TwId sprite = game->player = tw_test_put (world->project, tw_record_new (TW_KIND_SPRITE, TW_ID_NONE, "Hero"));
  TwFrame *frame = tw_record_new (TW_KIND_FRAME, sprite, "Wave");
  const TwPart part = { .colour = 5 };

  add_room (world, "Hall", 0);
  tw_test_put (world->project, game);
  assert_problem (world, TW_SEVERITY_ERROR, "missing-frame", "sprite \"Hero\"", "no frames");

  tw_picture_reset (&frame->picture, 30, 21);
  memset (frame->picture.pixels, 5, 27);
  for (int i = 0; i < C64_HARDWARE_SPRITES; i++)
    g_array_append_val (frame->parts, part);
  tw_test_put (world->project, tw_record_copy (frame));
  assert_problem (world, TW_SEVERITY_WARNING, "pixels-not-shown", "frame \"Wave\"", "3 of its pixels");
  g_array_append_val (frame->parts, part);
  tw_test_put (world->project, tw_record_copy (frame));
  assert_problem (world, TW_SEVERITY_ERROR, "too-many-parts-on-a-line", "frame \"Wave\"", "9 parts on line 0");
  g_array_set_size (frame->parts, 0);
  for (int i = 0; i < C64_MAX_SPRITES; i++)
    g_array_append_val (frame->parts, ((TwPart){ .y = i / 4 * TW_PART_HEIGHT, .colour = 5 }));
  tw_test_put (world->project, tw_record_copy (frame));
  assert_problem (world, TW_SEVERITY_WARNING, "pixels-not-shown", "frame \"Wave\"", "3 of its pixels");
  frame->hotspot.x = 129;
  tw_test_put (world->project, tw_record_copy (frame));
  assert_problem (world, TW_SEVERITY_ERROR, "part-too-far", "frame \"Wave\"", "further from its hotspot");
  frame->hotspot.x = 0;
  g_array_append_val (frame->parts, part);
  tw_test_put (world->project, frame);
  assert_problem (world, TW_SEVERITY_ERROR, "too-many-parts", "frame \"Wave\"", "1 more than the limit of 24");
  tw_test_set_player (world, TW_ID_NONE, TW_ID_NONE);
  assert_problem (world, TW_SEVERITY_WARNING, "too-many-parts", "frame \"Wave\"", "1 more than the limit of 24");
}

static void
test_too_many_parts_in_area (void)
{
  g_autoptr (TwTestWorld) world = tw_test_world_new (0);
  TwId area = tw_test_add_painted_area (world, 20, 11, TW_ART_CHAR_COLOURS);
  TwPart parts[12];

  for (int i = 0; i < 12; i++)
    parts[i] = (TwPart){ i % 3 * TW_PART_WIDTH, i / 3 * TW_PART_HEIGHT, 5, TRUE, FALSE, FALSE };
  tw_test_place (
      world, area,
      tw_test_add_type (world, tw_test_add_scribbled_sprite (world, "Ogre", parts, 12, (TwPoint){ 0, 0 }, 1)),
      (TwPoint){ 3, 3 });
  assert_problem (world, TW_SEVERITY_WARNING, "too-many-parts-in-area", "area \"Area\"", "\"Ogre\" and the player");
}

static void
test_busy_area (void)
{
  g_autoptr (TwTestWorld) world = tw_test_world_new (0);
  g_autoptr (TwTestWorld) calm = tw_test_world_new (0);
  g_autoptr (GPtrArray) problems = NULL;

  tw_test_add_painted_area (world, 20, 11, TW_ART_ALL_TABLE);
  assert_problem (world, TW_SEVERITY_WARNING, "busy-area", "area \"Area\" at 10,5", "NTSC");
  tw_test_add_painted_area (calm, 20, 11, TW_ART_THIRD_TABLE);
  problems = tw_check (tw_test_snapshot (calm));
  g_assert_cmpuint (problems->len, ==, 0);
}

int
main (int argc, char **argv)
{
  tw_test_init (&argc, &argv);
  g_test_add_func ("/problems/no-areas", test_no_areas);
  g_test_add_func ("/problems/too-many-parts-in-area", test_too_many_parts_in_area);
  g_test_add_func ("/problems/area-sizes", test_area_sizes);
  g_test_add_func ("/problems/largest-map-fits-in-memory", test_largest_map_fits_in_memory);
  g_test_add_func ("/problems/small-area", test_small_area);
  g_test_add_func ("/problems/tileset-limits", test_tileset_limits);
  g_test_add_func ("/problems/level-counts", test_level_counts);
  g_test_add_func ("/problems/level-too-large", test_level_too_large);
  g_test_add_func ("/problems/medium-full", test_medium_full);
  g_test_add_func ("/problems/too-many-files", test_too_many_files);
  g_test_add_func ("/problems/doors", test_doors);
  g_test_add_func ("/problems/missing-things", test_missing_things);
  g_test_add_func ("/problems/start", test_start);
  g_test_add_func ("/problems/player", test_player);
  g_test_add_func ("/problems/busy-area", test_busy_area);
  return g_test_run ();
}
