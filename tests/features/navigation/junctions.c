/* The junctions that maps give, and a designer's choices. */
#include "model/world/areas/resize.h"
#include "model/world/navigation/edit.h"
#include "model/world/paint.h"
#include "tests/features/navigation/maps.h"
#include "tests/support/stamp.h"

/* A line for each junction that has a mark: "3,6 Drop > 4,10". */
static void
assert_junctions (TwTestWorld *world, TwId area, const char *expected)
{
  const TwNavigation *navigation = tw_project_navigation (world->project, area);
  g_autoptr (GString) text = g_string_new (NULL);

  for (guint i = 0; i < navigation->junctions->len; i++) {
    const TwFoundJunction *junction = tw_test_junction (navigation, i);
    const char *side = tw_junction_kind_is_ladder (junction->kind) ? "" : junction->leftward ? " <" : " >";

    if (junction->implied)
      continue;
    g_assert_true (tw_navigation_marked (navigation, junction->mark) == junction);
    g_string_append_printf (text, "%d,%d %s%s", junction->at.x, junction->at.y, tw_junction_titles[junction->kind],
                            side);
    if (junction->leads)
      g_string_append_printf (text, " %d,%d", junction->to.x, junction->to.y);
    g_string_append (text, "; ");
  }
  g_assert_cmpstr (text->str, ==, expected);
}

static void
test_stairs (void)
{
  g_autoptr (TwTestWorld) world = tw_test_world_new (0);
  TwId area = TW_DRAW (world, "    s==z", "   s    z", "###########");

  assert_junctions (world, area,
                    "0,10 Dead end <; 2,10 Stairs up > 3,9; 9,10 Stairs up < 8,9; 10,10 Too high a drop >; "
                    "5,8 Stairs down < 4,8; 6,8 Stairs down > 7,8; ");
}

static void
test_hills_are_no_choice (void)
{
  g_autoptr (TwTestWorld) world = tw_test_world_new (0);
  TwId area = TW_DRAW (world, "  /#L abcd _  s#z", "##############XXX##");

  assert_junctions (world, area, "0,10 Dead end <; 18,10 Dead end >; ");
  g_assert_cmpuint (tw_project_navigation (world->project, area)->platforms->len, ==, 1);
}

static void
test_ladders (void)
{
  g_autoptr (TwTestWorld) world = tw_test_world_new (0);
  TwId area = TW_DRAW (world, " H", "#T#", "#H#", "#H#", "#T#", "#H#", "# #  H", "# #  H", "#######");

  assert_junctions (world, area,
                    "0,3 Dead end <; 1,3 Ladder down 1,6; 2,3 Too high a drop > 3,10; "
                    "1,6 Dead end <; 1,6 Dead end >; 1,6 Ladder down 1,10; 1,6 Ladder up 1,3; "
                    "1,10 Dead end <; 1,10 Dead end >; 1,10 Ladder up 1,6; "
                    "3,10 Dead end <; 5,10 Ladder up; 6,10 Too high a drop >; ");
}

static void
test_heights (void)
{
  g_autoptr (TwTestWorld) world = tw_test_world_new (0);
  TwId area = TW_DRAW (world, "          ==", "      ==", "  ##", "  ##", "  ##", "###################");

  assert_junctions (world, area,
                    "0,10 Dead end <; 1,10 Ledge > 2,7; 2,7 Drop < 1,10; 3,7 Drop > 4,10; "
                    "4,10 Ledge < 3,7; 18,10 Dead end >; 6,6 Drop < 5,10; 7,6 Drop > 8,10; "
                    "10,5 Too high a drop < 9,10; 11,5 Too high a drop > 12,10; ");
}

static void
set_collision (TwTestWorld *world, TwId area, TwPoint at, TwCollision collision)
{
  const TwArea *record = tw_snapshot_get (tw_test_snapshot (world), TW_KIND_AREA, area);
  TwTile *tile = tw_test_edit (world->project, TW_KIND_TILE, tw_grid_get (&record->grid, at.x, at.y));

  tile->collision = collision;
  tw_test_put (world->project, tile);
}

static void
test_follows_tiles (void)
{
  g_autoptr (TwTestWorld) world = tw_test_world_new (0);
  TwId area = TW_DRAW (world, "==", "", "##X################");
  const char *at_first = "0,8 Dead end <; 1,8 Drop > 2,10; 0,10 Dead end <; 2,10 Ledge < 1,8; 18,10 Dead end >; ";
  const TwNavigation *kept = tw_project_navigation (world->project, area);

  tw_test_add_actor_type (world->project, "Guard", FALSE);
  g_assert_true (tw_project_navigation (world->project, area) == kept);
  assert_junctions (world, area, at_first);
  for (int i = 0; i < 2; i++) {
    set_collision (world, area, (TwPoint){ 2, 10 },
                   TW_COLLISION_GROUND | (i == 0 ? TW_COLLISION_HAZARD : TW_COLLISION_DROP));
    assert_junctions (world, area,
                      "0,8 Dead end <; 1,8 Too high a drop >; 0,10 Dead end <; 1,10 Dead end >; "
                      "3,10 Dead end <; 18,10 Dead end >; ");
    g_assert_true (tw_project_undo (world->project, NULL));
    assert_junctions (world, area, at_first);
  }
}

static void
assert_refused (TwTestWorld *world, TwId area, TwJunctionKind kind, TwPoint at, const char *reason)
{
  g_autoptr (TwSnapshot) before = tw_project_snapshot (world->project);
  g_autoptr (GError) error = NULL;

  g_assert_false (tw_junction_add (world->project, area, kind, at, FALSE, &error));
  g_assert_nonnull (strstr (error->message, reason));
  g_assert_true (tw_snapshot_equal (before, tw_test_snapshot (world)));
}

static void
test_add_and_remove (void)
{
  g_autoptr (TwTestWorld) world = tw_test_world_new (0);
  TwId area = TW_DRAW (world, "===  ===", "", "", "", "", "", "############");
  TwProject *project = world->project;
  g_autoptr (TwSnapshot) before = tw_project_snapshot (project);
  TwFoundJunction jump;

  g_assert_true (tw_junction_add (project, area, TW_JUNCTION_LEDGE, (TwPoint){ 2, 1 }, FALSE, NULL));
  g_assert_true (tw_junction_add (project, area, TW_JUNCTION_DROP, (TwPoint){ 7, 4 }, FALSE, NULL));
  g_assert_true (tw_junction_add (project, area, TW_JUNCTION_LADDER_UP, (TwPoint){ 1, 10 }, TRUE, NULL));
  g_assert_true (tw_junction_add (project, area, TW_JUNCTION_STAIRS_DOWN, (TwPoint){ 7, 4 }, TRUE, NULL));
  assert_junctions (
      world, area,
      "0,4 Dead end <; 2,4 Too high a drop > 3,10; 2,4 Ledge > 5,4; "
      "0,10 Dead end <; 1,10 Ladder up 1,4; 11,10 Too high a drop >; "
      "5,4 Too high a drop < 4,10; 7,4 Too high a drop > 8,10; 7,4 Drop > 8,10; 7,4 Stairs down < 1,10; ");

  assert_refused (world, area, TW_JUNCTION_LEDGE, (TwPoint){ 2, 4 }, "already");
  assert_refused (world, area, TW_JUNCTION_LEDGE, (TwPoint){ 7, 4 }, "no other platform");
  assert_refused (world, area, TW_JUNCTION_DROP, (TwPoint){ 4, 10 }, "no other platform");
  assert_refused (world, area, TW_JUNCTION_DEAD_END, (TwPoint){ 2, 4 }, "ends here");
  assert_refused (world, area, TW_JUNCTION_DEAD_END, (TwPoint){ 15, 4 }, "needs a platform");
  assert_refused (world, area, TW_JUNCTION_DEAD_END, (TwPoint){ -1, 99 }, "needs a platform");
  assert_refused (world, world->level, TW_JUNCTION_DEAD_END, (TwPoint){ 1, 4 }, "no longer exists");

  jump = tw_test_find_junction (project, area, TW_JUNCTION_LEDGE, 2, 4);
  g_assert_true (tw_junction_toggle (project, area, jump.mark, NULL));
  g_assert_cmpstr (tw_project_undo_label (project), ==, "Remove Junction");
  g_assert_false (tw_junction_toggle (project, area, jump.mark, NULL));
  g_assert_true (tw_junctions_reset (project, area, NULL));
  g_assert_true (tw_snapshot_equal (before, tw_test_snapshot (world)));
}

static void
assert_choices (TwProject *project, TwId area, TwPoint shift)
{
  TwFoundJunction drop = tw_test_find_junction (project, area, TW_JUNCTION_DROP, 4 + shift.x, 8 + shift.y);
  TwFoundJunction jump = tw_test_find_junction (project, area, TW_JUNCTION_LEDGE, 4 + shift.x, 8 + shift.y);

  g_assert_true (drop.disabled);
  g_assert_true (jump.added && jump.leads);
  g_assert_cmpint (jump.to.x, ==, 7 + shift.x);
  g_assert_false (tw_test_find_junction (project, area, TW_JUNCTION_DROP, 2 + shift.x, 8 + shift.y).disabled);
}

static void
test_choices_survive (void)
{
  g_autoptr (TwTestWorld) world = tw_test_world_new (0);
  TwId area = TW_DRAW (world, "  ===  ==", "", "###################");
  TwProject *project = world->project;
  TwShape *plank = tw_record_new (TW_KIND_SHAPE, world->tileset, "Plank");
  const TwPoint edge = { 4, 8 };
  TwFoundJunction stranded;

  tw_grid_reset (&plank->grid, 1, 1);
  plank->grid.cells[0] = tw_test_add_tile (world, (TwChar[4]){ 0 }, TW_COLLISION_GROUND, TW_SLOPE_FLAT);
  tw_test_put (project, plank);
  g_assert_true (tw_junction_toggle (project, area, edge, NULL));
  g_assert_true (tw_junction_add (project, area, TW_JUNCTION_LEDGE, edge, FALSE, NULL));
  assert_choices (project, area, (TwPoint){ 0, 0 });

  g_assert_true (tw_test_stamp (project, area, plank->base.id, edge, NULL));
  assert_choices (project, area, (TwPoint){ 0, 0 });

  g_assert_true (tw_area_erase (project, area, (TwRect){ 4, 8, 1, 1 }, NULL));
  g_assert_false (tw_test_find_junction (project, area, TW_JUNCTION_DROP, 3, 8).disabled);
  stranded = tw_test_find_junction (project, area, TW_JUNCTION_LEDGE, 4, 8);
  g_assert_true (tw_junction_is_stranded (tw_project_navigation (project, area), &stranded));
  g_assert_true (tw_test_stamp (project, area, plank->base.id, edge, NULL));
  assert_choices (project, area, (TwPoint){ 0, 0 });

  g_assert_true (tw_area_resize (project, area, (TwRect){ -3, -2, 30, 15 }, NULL));
  assert_choices (project, area, (TwPoint){ 3, 2 });
  g_assert_true (tw_area_resize (project, area, (TwRect){ 1, 1, 19, 11 }, NULL));
  assert_choices (project, area, (TwPoint){ -1, -1 });

  g_assert_true (tw_junction_toggle (project, area, (TwPoint){ 3, 7 }, NULL));
  g_assert_false (tw_test_find_junction (project, area, TW_JUNCTION_DROP, 3, 7).disabled);
}

int
main (int argc, char **argv)
{
  tw_test_init (&argc, &argv);
  g_test_add_func ("/junctions/stairs", test_stairs);
  g_test_add_func ("/junctions/hills-are-no-choice", test_hills_are_no_choice);
  g_test_add_func ("/junctions/ladders", test_ladders);
  g_test_add_func ("/junctions/heights", test_heights);
  g_test_add_func ("/junctions/follows-tiles", test_follows_tiles);
  g_test_add_func ("/junctions/add-and-remove", test_add_and_remove);
  g_test_add_func ("/junctions/choices-survive", test_choices_survive);
  return g_test_run ();
}
