/* Merging near-duplicates, against the build's own count. */
#include "model/graphics/budget/merge.h"
#include "tests/features/budget/art.h"
#include "tests/support/support.h"

static TwArtCount
count (TwSnapshot *snapshot, TwId tileset)
{
  TwTilesetUsage usage = tw_tileset_usage (snapshot, tw_snapshot_get (snapshot, TW_KIND_TILESET, tileset));

  return (TwArtCount){ { usage.chars, usage.tiles } };
}

static const TwArtBudget budget = { count, { { 256, 256 } } };
static const TwArtBudget nothing = { count, { { 0, 0 } } }; /* so that every possible merge is proposed */

static TwMergePlan *
plan_for (TwTestWorld *world, const TwArtBudget *within)
{
  return tw_merge_plan_new (tw_test_snapshot (world), world->tileset, within);
}

static void
apply_all (TwTestWorld *world, const TwMergePlan *plan)
{
  g_autofree TwMergeChoice *choices = g_new (TwMergeChoice, plan->length);

  for (guint i = 0; i < plan->length; i++)
    choices[i] = TW_MERGE_CHOSEN;
  g_assert_true (tw_merge_plan_apply (plan, choices, world->project, NULL));
}

/* `code` is the one error expected, or NULL if it must build. */
static void
assert_build (TwTestWorld *world, const char *code)
{
  g_autoptr (TwBuild) build = tw_build (tw_test_snapshot (world), &(TwBuildOptions){ .no_cache = TRUE });

  g_assert_cmpuint (tw_problems_count (build->problems, TW_SEVERITY_ERROR), ==, code != NULL);
  g_assert_true ((build->image != NULL) == (code == NULL));
  if (code != NULL)
    g_assert_nonnull (strstr (tw_test_find_problem (build->problems, code)->message, "1 more than the limit of 256"));
}

/* Returns how many merges it took. */
static guint
merge_to_fit (TwTestWorld *world)
{
  g_autoptr (TwMergePlan) plan = plan_for (world, &budget);
  g_autofree TwMergeChoice *choices = g_new0 (TwMergeChoice, plan->length);
  TwArtCount promised, after;
  guint chosen = 0;

  g_assert_true (tw_merge_plan_fit (plan, choices));
  promised = tw_merge_plan_count (plan, choices);
  g_assert_true (tw_merge_plan_apply (plan, choices, world->project, NULL));
  after = count (tw_test_snapshot (world), world->tileset);
  g_assert_cmpmem (&after, sizeof after, &promised, sizeof promised);
  g_assert_cmpuint (after.of[TW_ART_CHARS], <=, 256);
  g_assert_cmpuint (after.of[TW_ART_TILES], <=, 256);
  for (guint i = 0; i < plan->length; i++)
    chosen += choices[i] == TW_MERGE_CHOSEN;
  return chosen;
}

static void
test_exactly_then_one_more (void)
{
  static const struct {
    guint chars, tiles;
    const char *error;
  } cases[] = { { 256, 256, NULL }, { 257, 100, "too-many-chars" }, { 200, 257, "too-many-tiles" } };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (TwTestWorld) world = tw_test_world_new (1);
    g_autoptr (TwMergePlan) plan = NULL;

    tw_art_area (world, cases[i].chars, cases[i].tiles);
    plan = plan_for (world, &budget);
    g_assert_cmpuint (plan->before.of[TW_ART_CHARS], ==, cases[i].chars);
    g_assert_cmpuint (plan->before.of[TW_ART_TILES], ==, cases[i].tiles);
    assert_build (world, cases[i].error);
    g_assert_cmpuint (merge_to_fit (world), ==, cases[i].error != NULL);
    assert_build (world, NULL);
    if (cases[i].error != NULL)
      g_assert_true (tw_project_undo (world->project, NULL));
    g_assert_true (tw_snapshot_equal (plan->snapshot, tw_test_snapshot (world)));
  }
}

static void
test_thousands (void)
{
  g_autoptr (TwTestWorld) world = tw_test_world_new (2);

  tw_art_area (world, 3000, 800);
  merge_to_fit (world);
  assert_build (world, NULL);
}

static TwId
add_plain_tile (TwTestWorld *world, TwChar character, TwCollision collision)
{
  return tw_test_add_tile (world, (TwChar[]){ character, character, character, character }, collision, TW_SLOPE_FLAT);
}

static TwChar
flipped (TwChar character, guint8 bits)
{
  character.rows[2] ^= bits;
  return character;
}

static void
test_ranking (void)
{
  g_autoptr (TwTestWorld) world = tw_test_world_new (3);
  const TwChar base = tw_test_char (0, 1), far = { { 0xa5, 0xff, 0x18, 0xff, 0, 0xff, 0x81, 0 }, 1 };
  const TwChar chars[] = { base, flipped (base, 0x01), far, flipped (far, 0x07) };
  const guint cells[] = { 100, 10, 128, 2 };
  g_autoptr (TwMergePlan) plan = NULL;
  g_autoptr (GArray) map = g_array_new (FALSE, FALSE, sizeof (TwId));

  for (gsize i = 0; i < G_N_ELEMENTS (chars); i++) {
    TwId tile = add_plain_tile (world, chars[i], 0);

    for (guint cell = 0; cell < cells[i]; cell++)
      g_array_append_val (map, tile);
  }
  tw_test_add_random_area (world, 20, 12, (TwId *) map->data, map->len);
  plan = plan_for (world, &budget);

  /* Three pixels in two cells come before one pixel in ten; and what is not nearly alike is not proposed. */
  g_assert_cmpuint (plan->first[TW_ART_TILES], ==, 2);
  g_assert_cmpuint (plan->merges[0].cost, ==, 3 * 2 * 4);
  g_assert_cmpmem (plan->merges[0].kept.tile->chars, sizeof far, &far, sizeof far);
  g_assert_cmpuint (plan->merges[1].cost, ==, 1 * 10 * 4);
  g_assert_cmpint (plan->merges[1].at.y * 20 + plan->merges[1].at.x, ==, 100);
}

static void
test_keeps_apart (void)
{
  g_autoptr (TwTestWorld) world = tw_test_world_new (4);
  const TwId tiles[] = { add_plain_tile (world, tw_test_char (0, 1), TW_COLLISION_WALL),
                         add_plain_tile (world, flipped (tw_test_char (0, 9), 1), TW_COLLISION_LADDER) };
  g_autoptr (TwMergePlan) plan = NULL;
  g_autoptr (TwMergePlan) in_hires = NULL;
  TwArea *area = tw_test_edit (world->project, TW_KIND_AREA, tw_test_add_random_area (world, 20, 12, tiles, 2));

  plan = plan_for (world, &nothing);
  g_assert_cmpuint (plan->length, ==, 0);
  g_assert_false (tw_merge_plan_fit (plan, NULL));

  area->hires = TRUE;
  tw_test_put (world->project, area);
  in_hires = plan_for (world, &nothing);
  g_assert_cmpuint (in_hires->length, ==, 1);
  g_assert_cmpint (in_hires->merges[0].kind, ==, TW_ART_CHARS);
}

static void
test_spares_animations (void)
{
  g_autoptr (TwTestWorld) world = tw_test_world_new (5);
  g_autoptr (TwMergePlan) plan = NULL;
  TwId tiles[7], shapes[4], area;

  for (guint i = 0; i < 7; i++)
    tiles[i] = tw_art_tile (world, 4 * i);
  for (int i = 0; i < 4; i++)
    shapes[i] = tw_art_shape (world, "", 1, 1, &tiles[i]);
  tw_art_animation (world, shapes[0], TW_MOTION_FRAMES, shapes[1]);
  area = tw_test_add_random_area (world, 20, 12, (TwId[]){ tiles[0], tiles[4], tiles[5], tiles[6] }, 4);
  tw_art_object (world, area, (TwPoint){ 9, 9 }, shapes[2], shapes[3]);
  plan = plan_for (world, &nothing);
  apply_all (world, plan);
  for (int i = 0; i < 4; i++)
    g_assert_true (tw_snapshot_get (plan->snapshot, TW_KIND_TILE, tiles[i]) ==
                   tw_snapshot_get (tw_test_snapshot (world), TW_KIND_TILE, tiles[i]));
  g_assert_cmpuint (count (tw_test_snapshot (world), world->tileset).of[TW_ART_CHARS], ==, 3 * 4);
  g_assert_cmpuint (count (tw_test_snapshot (world), world->tileset).of[TW_ART_TILES], ==, 3 + 1);
}

static void
test_refusals (void)
{
  g_autoptr (TwTestWorld) world = tw_test_world_new (6);
  g_autoptr (TwMergePlan) plan = NULL;
  g_autofree TwMergeChoice *choices = NULL;
  g_autoptr (GError) error = NULL;

  tw_art_area (world, 259, 100);
  plan = plan_for (world, &budget);
  choices = g_new0 (TwMergeChoice, plan->length);
  choices[0] = TW_MERGE_REFUSED;
  choices[9] = TW_MERGE_CHOSEN;
  g_assert_true (tw_merge_plan_fit (plan, choices));
  for (guint i = 0; i < plan->length; i++)
    g_assert_cmpint (choices[i] == TW_MERGE_CHOSEN, ==, i == 1 || i == 2 || i == 9);

  tw_art_tile (world, 1000);
  g_assert_false (tw_merge_plan_apply (plan, choices, world->project, &error));
  g_assert_error (error, TW_ERROR, TW_ERROR_INVALID);
}

static void
assert_as_previewed (const TwMergePlan *plan, const TwMergeChoice *choices, TwSnapshot *after, const TwGrid *was,
                     const TwGrid *is)
{
  for (int i = 0; i < was->width * was->height; i++) {
    const TwTile *old = tw_snapshot_get (plan->snapshot, TW_KIND_TILE, was->cells[i]);
    const TwTile *new = tw_snapshot_get (after, TW_KIND_TILE, is->cells[i]);
    TwChar chars[4];

    g_assert_true ((old == NULL) == (new == NULL));
    if (old == NULL || new == NULL)
      continue;
    tw_merge_plan_show (plan, choices, old, chars);
    g_assert_cmpmem (chars, sizeof chars, new->chars, sizeof new->chars);
    g_assert_true (old->collision == new->collision && old->slope == new->slope);
  }
}

/* Any selection does what its preview showed, and each merge of chars alone frees one. */
static void
test_any_selection (void)
{
  g_autoptr (TwProject) project = tw_test_sample_world ();
  g_autoptr (GRand) rand = g_rand_new_with_seed (7);

  for (guint round = 0; project != NULL && round < 8; round++) {
    TwList areas = tw_snapshot_list (tw_project_peek (project), TW_KIND_AREA);
    TwId tileset = ((const TwArea *) areas.items[round % areas.length])->tileset;
    g_autoptr (TwMergePlan) plan = tw_merge_plan_new (tw_project_peek (project), tileset, &nothing);
    g_autoptr (TwProject) scratch = tw_project_new_scratch (plan->snapshot);
    g_autofree TwMergeChoice *choices = g_new0 (TwMergeChoice, plan->length);
    guint chars = plan->before.of[TW_ART_CHARS];

    for (guint i = 0; i < plan->length; i++) {
      if (i == plan->first[TW_ART_TILES])
        g_assert_cmpuint (tw_merge_plan_count (plan, choices).of[TW_ART_CHARS], ==, chars);
      else if (i > 0)
        g_assert_cmpuint (plan->merges[i - 1].cost, <=, plan->merges[i].cost);
      choices[i] = g_rand_boolean (rand) ? TW_MERGE_CHOSEN : TW_MERGE_OPEN;
      chars -= choices[i] == TW_MERGE_CHOSEN;
    }
    g_assert_cmpuint (plan->length, >, plan->first[TW_ART_TILES]);
    g_assert_true (tw_merge_plan_apply (plan, choices, scratch, NULL));
    TW_EACH (TwArea, area, tw_snapshot_list (tw_project_peek (scratch), TW_KIND_AREA)) {
      const TwArea *was = tw_snapshot_get (plan->snapshot, TW_KIND_AREA, area->base.id);

      if (area->tileset == tileset)
        assert_as_previewed (plan, choices, tw_project_peek (scratch), &was->grid, &area->grid);
    }
    TW_EACH (TwShape, shape, tw_snapshot_children (tw_project_peek (scratch), TW_KIND_SHAPE, tileset)) {
      const TwShape *was = tw_snapshot_get (plan->snapshot, TW_KIND_SHAPE, shape->base.id);

      assert_as_previewed (plan, choices, tw_project_peek (scratch), &was->grid, &shape->grid);
    }
  }
}

int
main (int argc, char **argv)
{
  tw_test_init (&argc, &argv);
  g_test_add_func ("/merging/exactly-then-one-more", test_exactly_then_one_more);
  g_test_add_func ("/merging/thousands", test_thousands);
  g_test_add_func ("/merging/ranking", test_ranking);
  g_test_add_func ("/merging/keeps-apart", test_keeps_apart);
  g_test_add_func ("/merging/spares-animations", test_spares_animations);
  g_test_add_func ("/merging/refusals", test_refusals);
  g_test_add_func ("/merging/any-selection", test_any_selection);
  return g_test_run ();
}
