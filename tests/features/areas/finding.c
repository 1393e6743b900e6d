/* What is worked out from the world: finds, free room, snapping, open edges and the start. */
#include "exporters/compile/steps.h"
#include "model/world/areas/area.h"
#include "model/world/areas/search.h"
#include "model/world/areas/space.h"
#include "model/world/areas/ways.h"
#include "tests/support/support.h"
#include "tests/support/worlds.h"

static TwId
add_area (TwTestWorld *world, const char *name, TwRect bounds)
{
  TwId id =
      tw_area_create (world->project, &(TwAreaPlan){ name, bounds, world->level, .tileset = world->tileset }, NULL);

  g_assert_cmpuint (id, !=, TW_ID_NONE);
  return id;
}

static void
assert_finds (TwTestWorld *world, const char *query, const char *expected)
{
  g_autoptr (GPtrArray) found = tw_world_search (tw_project_peek (world->project), query);
  g_autoptr (GString) labels = g_string_new (NULL);

  for (guint i = 0; i < found->len; i++) {
    g_autofree char *label = tw_world_label (tw_project_peek (world->project), found->pdata[i]);

    g_string_append_printf (labels, "%s%s", i > 0 ? "|" : "", label);
  }
  g_assert_cmpstr (labels->str, ==, expected);
}

static void
test_search (void)
{
  static const char *const names[] = { "Höhle", "Große Straße", "Łódź Øst", "ΣΠΗΛΙΆ", "ガの洞窟", "Guard Room" };
  g_autoptr (TwTestWorld) world = tw_test_world_new (1);
  TwActor *actor;
  TwId area = TW_ID_NONE;

  for (int i = 0; i < (int) G_N_ELEMENTS (names); i++)
    area = add_area (world, names[i], (TwRect){ 20 * i, 0, 19, 11 });
  tw_test_put (world->project, tw_record_new (TW_KIND_LEVEL, TW_ID_NONE, "Guardhouse"));
  tw_test_add_object (world, area, TW_OBJECT_SIDE_DOOR, (TwRect){ 0, 0, 1, 1 });
  actor = tw_record_new (TW_KIND_ACTOR, area, "");
  actor->type = tw_test_put (world->project, tw_record_new (TW_KIND_ACTOR_TYPE, TW_ID_NONE, "Lifeguard"));
  tw_test_put (world->project, actor);

  assert_finds (world, "HOHL", "Höhle");
  assert_finds (world, "ho\xcc\x88hle", "Höhle");
  assert_finds (world, " strasse  GROSS ", "Große Straße");
  assert_finds (world, "lodz ost", "Łódź Øst");
  assert_finds (world, "σπηλια", "ΣΠΗΛΙΆ");
  assert_finds (world, "洞", "ガの洞窟");
  assert_finds (world, "guard", "Guardhouse|Guard Room|Lifeguard");
  assert_finds (world, "side door", "Side door");
  assert_finds (world, "  ", "");
  assert_finds (world, "\xff", "");
}

static void
assert_rect (TwRect rect, TwRect expected)
{
  g_assert_cmpmem (&rect, sizeof rect, &expected, sizeof expected);
}

static void
test_room (void)
{
  static const TwRect expected[] = {
    { 10, 4, 6, 6 }, { -6, 4, 6, 6 }, { 0, 10, 6, 6 }, { 0, -6, 6, 6 }, { 16, 4, 6, 6 }, { 22, 4, 6, 6 },
  };
  g_autoptr (TwTestWorld) world = tw_test_world_new (1);
  TwId first;

  assert_rect (tw_world_find_room (tw_project_peek (world->project), NULL, 6, 6), (TwRect){ 0, 0, 6, 6 });
  first = add_area (world, NULL, (TwRect){ 0, 0, 10, 10 });
  for (gsize i = 0; i < G_N_ELEMENTS (expected); i++) {
    TwSnapshot *snapshot = tw_project_peek (world->project);

    assert_rect (tw_world_find_room (snapshot, tw_snapshot_get (snapshot, TW_KIND_AREA, first), 6, 6), expected[i]);
    add_area (world, NULL, expected[i]);
  }
}

static void
test_snapping (void)
{
  g_autoptr (TwTestWorld) world = tw_test_world_new (1);
  TwId area = add_area (world, NULL, (TwRect){ 0, 0, 20, 20 });
  TwSnapshot *snapshot = tw_project_peek (world->project);
  const TwRect near = { 22, 9, 10, 10 };

  assert_rect (tw_world_snap (snapshot, TW_ID_NONE, near, TW_ALL_SIDES, 2), (TwRect){ 20, 10, 10, 10 });
  assert_rect (tw_world_snap (snapshot, TW_ID_NONE, near, TW_SIDE_LEFT, 2), (TwRect){ 20, 9, 12, 10 });
  assert_rect (tw_world_snap (snapshot, TW_ID_NONE, near, TW_ALL_SIDES, 1), near);
  assert_rect (tw_world_snap (snapshot, area, near, TW_ALL_SIDES, 2), near);
  assert_rect (tw_rect_drag (near, TW_SIDE_LEFT | TW_SIDE_BOTTOM, (TwPoint){ 50, -50 }), (TwRect){ 31, 9, 1, 1 });
}

static void
add_random_areas (TwTestWorld *world)
{
  const TwChar chars[4] = { 0 };
  const TwId tiles[] = {
    TW_ID_NONE,
    tw_test_add_tile (world, chars, TW_COLLISION_WALL, TW_SLOPE_FLAT),
    tw_test_add_tile (world, chars, TW_COLLISION_WALL, TW_SLOPE_UP),
    tw_test_add_tile (world, chars, TW_COLLISION_GROUND, TW_SLOPE_FLAT),
  };
  TwId first = TW_ID_NONE;

  for (int i = 0; i < 6; i++) {
    TwSnapshot *snapshot = tw_project_peek (world->project);
    TwRect room = tw_world_find_room (snapshot, tw_snapshot_get (snapshot, TW_KIND_AREA, first),
                                      g_rand_int_range (world->rand, 19, 25), g_rand_int_range (world->rand, 10, 16));
    TwArea *area = tw_test_edit (world->project, TW_KIND_AREA, add_area (world, NULL, room));

    for (int cell = 0; cell < room.width * room.height; cell++)
      area->grid.cells[cell] = tiles[g_rand_int_range (world->rand, 0, G_N_ELEMENTS (tiles))];
    if (i == 0)
      first = area->base.id;
    tw_test_put (world->project, area);
  }
}

static guint
assert_openings_are_links (TwSnapshot *snapshot, const TwCompiledArea *area)
{
  g_autoptr (GArray) openings = tw_area_openings (snapshot, area->source);
  guint matched = 0, links = 0;

  for (guint i = 0; i < area->links->len; i++) {
    const C64Link *link = &g_array_index (area->links, C64Link, i);
    gboolean right = link->kind[0] == C64_LINK_RIGHT;
    const guint8 *ends = &link->bounds[right ? 2 : 0];
    TwRect line = right ? (TwRect){ area->map.width, ends[0], 0, ends[1] - ends[0] + 1 }
                        : (TwRect){ ends[0], area->map.height, ends[1] - ends[0] + 1, 0 };

    if (!right && link->kind[0] != C64_LINK_DOWN)
      continue;
    links++;
    for (guint j = 0; j < openings->len; j++) {
      const TwOpening *opening = &g_array_index (openings, TwOpening, j);

      matched += memcmp (&opening->line, &line, sizeof line) == 0 &&
                 opening->neighbour == ((const TwCompiledArea *) area->neighbours->pdata[i])->source;
    }
  }
  g_assert_cmpuint (matched, ==, links);
  g_assert_cmpuint (openings->len, ==, links);
  return links;
}

static void
test_ways_are_those_of_a_build (void)
{
  guint links = 0;

  for (guint32 seed = 1; seed <= 12; seed++) {
    g_autoptr (TwTestWorld) world = tw_test_world_new (seed);
    g_autoptr (GPtrArray) problems = tw_problems_new ();
    g_autoptr (TwCompiledGame) game = NULL;
    g_autoptr (TwCompiledGame) told = NULL;
    const TwArea *start;
    TwPoint at;

    add_random_areas (world);
    game = tw_compile (tw_project_peek (world->project), TW_ID_NONE, (TwPoint){ 0 }, problems);
    for (guint i = 0; i < game->areas->len; i++)
      links += assert_openings_are_links (game->snapshot, game->areas->pdata[i]);
    start = tw_world_start (game->snapshot, &at);
    told = tw_compile (game->snapshot, start->base.id, at, problems);
    g_assert_cmpmem (&told->start, sizeof told->start, &game->start, sizeof game->start);
  }
  g_assert_cmpuint (links, >, 100);
}

int
main (int argc, char **argv)
{
  tw_test_init (&argc, &argv);
  g_test_add_func ("/areas/search", test_search);
  g_test_add_func ("/areas/room", test_room);
  g_test_add_func ("/areas/snapping", test_snapping);
  g_test_add_func ("/areas/ways-are-those-of-a-build", test_ways_are_those_of_a_build);
  return g_test_run ();
}
