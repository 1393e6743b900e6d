/* Replacing one shape by another. */
#include "importers/template.h"
#include "model/world/brushes/replace.h"
#include "tests/features/brushes/maps.h"
#include "tests/support/support.h"

static void
check (const char *from, const char *to, gboolean by_tile, const char *before, const char *after, guint places)
{
  g_autoptr (TwTestWorld) world = tw_test_world_new (1);
  const TwReplacement replacement = { tw_map_add_shape (world, from), tw_map_add_shape (world, to),
                                      tw_map_add_area (world, before), .by_tile = by_tile };

  g_assert_cmpuint (tw_replace_count (tw_test_snapshot (world), &replacement).places, ==, places);
  g_assert_true (tw_replace (world->project, &replacement, NULL));
  tw_assert_map (world, replacement.area, after);
}

static void
test_copies (void)
{
  check ("ab", "xy", FALSE, "abab.a/b.ab.b", "xyxy.a/b.xy.b", 3);
  check ("aa", "xy", FALSE, "aaaaa", "xyxya", 2);
  check ("ab", "ba", FALSE, "abab", "baba", 2);
  check ("a./ab", "x", FALSE, "ac/ab", ".c/x.", 1);
  check ("a", "xy/z.", FALSE, "..a/a..", "xyz/z..", 2);
  check ("abc", "x", FALSE, "ab", "ab", 0);
}

static void
test_tiles (void)
{
  check ("ab", "xy", TRUE, "bab.a", "yxy.x", 4);
  check ("ab", "x", TRUE, "babca", "xxxcx", 4);
  check ("a", "xy", TRUE, "aaa.a", "xyx.x", 4);
  check ("ab", "a.", TRUE, "aab", "aa.", 1);
}

static void
test_scopes (void)
{
  g_autoptr (TwTestWorld) world = tw_test_world_new (1);
  const TwId here = tw_map_add_area (world, "ababab"), there = tw_map_add_area (world, "ab");
  TwReplacement replacement = { tw_map_add_shape (world, "ab"), tw_map_add_shape (world, "xy"), here,
                                .cells = { 1, 0, 4, 1 } };
  g_autoptr (TwSnapshot) before = tw_project_snapshot (world->project);

  g_assert_true (tw_replace (world->project, &replacement, NULL));
  tw_assert_map (world, here, "abxyab");
  tw_assert_map (world, there, "ab");
  tw_map_undo_to (world, before);

  replacement.area = TW_ID_NONE;
  g_assert_cmpuint (tw_replace_count (before, &replacement).places, ==, 4);
  g_assert_cmpuint (tw_replace_count (before, &replacement).areas, ==, 2);
  g_assert_true (tw_replace (world->project, &replacement, NULL));
  tw_assert_map (world, here, "xyxyxy");
  tw_assert_map (world, there, "xy");
  tw_map_undo_to (world, before);

  world->tileset = tw_test_put (world->project, tw_record_new (TW_KIND_TILESET, TW_ID_NONE, "Other"));
  replacement.to = tw_map_add_shape (world, "z");
  g_assert_cmpuint (tw_replace_count (tw_test_snapshot (world), &replacement).places, ==, 0);
  g_assert_false (tw_replace (world->project, &replacement, NULL));
}

/* Every other cell of every area looks and collides as before: it holds the same tile, and no tile has changed. */
static void
test_all_else_stays (void)
{
  g_autoptr (TwProject) project = tw_template_load ("starter", NULL);
  g_autoptr (TwSnapshot) before = tw_project_snapshot (project);
  const TwShape *from = tw_snapshot_find (before, TW_KIND_SHAPE, "Ground");
  const TwShape *to = tw_snapshot_find (before, TW_KIND_SHAPE, "Mossy block");
  const TwReplacement replacement = { .from = from->base.id, .to = to->base.id };
  guint changed = 0;

  g_assert_true (tw_replace (project, &replacement, NULL));
  TW_EACH (TwArea, area, tw_snapshot_list (before, TW_KIND_AREA)) {
    const TwArea *now = tw_snapshot_get (tw_project_peek (project), TW_KIND_AREA, area->base.id);

    for (int i = 0; i < area->grid.width * area->grid.height; i++) {
      const gboolean replaced = area->grid.cells[i] == from->grid.cells[0];

      g_assert_cmpuint (now->grid.cells[i], ==, replaced ? to->grid.cells[0] : area->grid.cells[i]);
      changed += replaced;
    }
  }
  for (TwKind kind = 0; kind < TW_N_KINDS; kind++) {
    TW_EACH (TwRecord, record, tw_snapshot_list (before, kind))
      g_assert_true (kind == TW_KIND_AREA || tw_snapshot_get (tw_project_peek (project), kind, record->id) == record);
  }
  g_assert_cmpuint (changed, >, 20);
  g_assert_cmpuint (tw_replace_count (before, &replacement).places, ==, changed);
  g_assert_true (tw_project_undo (project, NULL));
  g_assert_true (tw_snapshot_equal (tw_project_peek (project), before));
}

int
main (int argc, char **argv)
{
  tw_test_init (&argc, &argv);
  g_test_add_func ("/replace/copies", test_copies);
  g_test_add_func ("/replace/tiles", test_tiles);
  g_test_add_func ("/replace/scopes", test_scopes);
  g_test_add_func ("/replace/all-else-stays", test_all_else_stays);
  return g_test_run ();
}
