/* The meters and their dialogs, in the real window. */
#include "tests/features/budget/art.h"
#include "tests/gui/driver.h"
#include "tests/gui/fixture.h"
#include "tests/support/support.h"

#define MURAL_SIDE 8

/* Adds art to the fixture's file, in an area's tileset. */
static TwTestWorld
art_for (TwFixture *fixture, const TwArea *area)
{
  return (TwTestWorld){ .project = fixture->project, .tileset = area->tileset };
}

static TwId
add_tile (TwTestWorld *art, guint a, guint b, guint c, guint d)
{
  const TwChar chars[] = { tw_test_char (a, 10), tw_test_char (b, 10), tw_test_char (c, 10), tw_test_char (d, 10) };

  return tw_test_add_tile (art, chars, 0, TW_SLOPE_FLAT);
}

static guint
count_records (TwFixture *fixture, TwKind kind, const TwArea *area)
{
  return tw_snapshot_children (tw_fixture_read (fixture), kind, area->tileset).length;
}

static gboolean
builds (TwFixture *fixture)
{
  g_autoptr (TwBuild) build = tw_build (tw_fixture_read (fixture), &(TwBuildOptions){ .no_cache = TRUE });

  return build->image != NULL;
}

static void
stamp (TwGui *gui, const char *shape, const TwArea *area, int x, int y)
{
  tw_gui_click (gui, shape);
  tw_gui_click_at (gui, 1, tw_gui_cell (gui, area, x, y));
}

static gboolean
previews_differ (TwGui *gui)
{
  const TwRect before = tw_gui_wait_for (gui, "The Map Before"), after = tw_gui_wait_for (gui, "The Map After");

  for (int y = -24; y < 24; y += 3) {
    for (int x = before.width / 2 - 24; x < before.width / 2 + 24; x += 3) {
      if (tw_gui_pixel (gui, (TwPoint){ before.x + x, before.y + before.height / 2 + y }) !=
          tw_gui_pixel (gui, (TwPoint){ after.x + x, after.y + after.height / 2 + y }))
        return TRUE;
    }
  }
  return FALSE;
}

static void
merge_one (TwGui *gui, const char *outcome)
{
  tw_gui_wait_for (gui, "Too many for a build*");
  tw_gui_click (gui, "Select Enough to Fit");
  tw_gui_wait_for (gui, outcome);
  tw_gui_click (gui, "Merge 1");
  tw_gui_wait_for (gui, "Undo Merge Near-Duplicates*");
}

static void
test_chars (void)
{
  g_auto (TwFixture) fixture = tw_fixture_new ();
  TwTestWorld art = art_for (&fixture, fixture.yard);
  g_autoptr (TwSnapshot) over = NULL;
  g_autoptr (TwGui) gui = NULL;
  TwId mural[MURAL_SIDE * MURAL_SIDE];

  /* With the floor and empty space, the mural makes 256. */
  for (guint i = 0; i < G_N_ELEMENTS (mural); i++)
    mural[i] = add_tile (&art, 4 * i, 4 * i + 1, (4 * i + 2) % 254, (4 * i + 3) % 254);
  tw_art_shape (&art, "Mural", MURAL_SIDE, MURAL_SIDE, mural);
  tw_art_shape (&art, "Badge", 1, 1, (TwId[]){ add_tile (&art, 0x300, 1, 2, 3) });
  gui = tw_gui_start (fixture.path, NULL);

  tw_gui_wait_for (gui, "Chars: 2 of 256, 254 to spare. With every shape placed: 257.");
  stamp (gui, "Mural", fixture.yard, 6, 7);
  tw_gui_wait_for (gui, "Chars: 256 of 256, 0 to spare*");
  g_assert_false (tw_gui_shows (gui, "Merge to Fit…"));
  g_assert_true (builds (&fixture));
  stamp (gui, "Badge", fixture.yard, 12, 7);
  tw_gui_wait_for (gui, "Chars: 257 of 256, 1 too many*");
  g_assert_false (builds (&fixture));
  over = tw_snapshot_ref (tw_fixture_read (&fixture));

  tw_gui_click (gui, "Merge to Fit…");
  tw_gui_wait_for (gui, "Too many for a build*");
  TW_GUI_WAIT (gui, previews_differ (gui));
  tw_gui_click (gui, "Merge char 1");
  tw_gui_wait_for (gui, "Chars after merging: 256");
  tw_gui_click (gui, "Merge char 1");
  merge_one (gui, "Chars after merging: 256");
  tw_gui_wait_for (gui, "Chars: 256 of 256*");
  g_assert_true (builds (&fixture));

  tw_gui_press (gui, "ctrl+z");
  tw_gui_wait_for (gui, "Chars: 257 of 256*");
  g_assert_true (tw_snapshot_equal (tw_fixture_read (&fixture), over));
}

static void
test_tiles (void)
{
  g_auto (TwFixture) fixture = tw_fixture_new ();
  TwTestWorld art = art_for (&fixture, fixture.yard);
  TwArea *yard = tw_record_copy (fixture.yard);
  g_autoptr (TwGui) gui = NULL;

  for (guint i = 0; i < 254; i++)
    yard->grid.cells[i] = add_tile (&art, i % 16, i / 16, 0, 0);
  tw_test_put (fixture.project, yard);
  tw_art_shape (&art, "Badge", 1, 1, (TwId[]){ add_tile (&art, 0, 0, 0, 1) });
  gui = tw_gui_start (fixture.path, NULL);

  tw_gui_wait_for (gui, "Tiles: 256 of 256, 0 to spare*");
  g_assert_true (builds (&fixture));
  stamp (gui, "Badge", fixture.yard, 8, 11);
  tw_gui_wait_for (gui, "Tiles: 257 of 256, 1 too many*");
  g_assert_false (builds (&fixture));

  tw_gui_press (gui, "F5");
  tw_gui_click (gui, "*257 different tiles*");
  tw_gui_wait_for (gui, "Merge tile 1");
  merge_one (gui, "Tiles after merging: 256");
  tw_gui_wait_for (gui, "Tiles: 256 of 256*");
  tw_gui_wait_for (gui, "The busiest view takes * cycles*");
  g_assert_true (builds (&fixture));
}

static void
find_uses (TwGui *gui)
{
  tw_gui_click (gui, "Uses");
  tw_gui_wait_for (gui, "It is used in 24 places in the area “" TW_FIXTURE_YARD "”.");
  tw_gui_click (gui, "Click a Tile or Char*");
  tw_gui_wait_for (gui, "It is used in 24 places *, and by the shape “Brick”.");
  tw_gui_click (gui, "Find Uses of One of Its Chars");
  tw_gui_wait_for (gui, "*by the shapes “Brick”, “Grass” and “Block”.");
  tw_gui_click (gui, "At 2, 13 · 3 of 24");
  tw_gui_wait_for (gui, "Show or Hide Overlays");
}

static void
test_tidying (void)
{
  g_auto (TwFixture) fixture = tw_fixture_new ();
  g_autoptr (TwGui) gui = tw_gui_start (fixture.path, NULL);

  tw_gui_click (gui, "Tilesets");
  find_uses (gui);

  tw_gui_click (gui, "Tilesets");
  tw_gui_press (gui, "ctrl+b");
  tw_gui_click (gui, "Copy to Another Tileset…");
  tw_gui_wait_for (gui, "This adds 1 shape. *");
  tw_gui_click (gui, "Block");
  tw_gui_wait_for (gui, "This adds 2 shapes. * from 2 to 2 chars and from 2 to 7 tiles.");
  tw_gui_click (gui, "Copy 2");
  TW_GUI_WAIT (gui, count_records (&fixture, TW_KIND_SHAPE, fixture.cave) == 3);
  tw_gui_wait_for (gui, "Undo Copy Shapes*");

  tw_gui_wait_for (gui, "Unused: 2 shapes.");
  tw_gui_click (gui, "List Unused…");
  tw_gui_wait_for (gui, "Remove 2");
  tw_gui_click (gui, "Grass");
  tw_gui_click (gui, "Remove 1");
  tw_gui_wait_for (gui, "Unused: 1 shape.");
  g_assert_cmpuint (count_records (&fixture, TW_KIND_SHAPE, fixture.yard), ==, 2);
  g_assert_cmpuint (count_records (&fixture, TW_KIND_TILE, fixture.yard), ==, 2);

  tw_gui_press (gui, "ctrl+z ctrl+z");
  TW_GUI_WAIT (gui, tw_snapshot_equal (tw_fixture_read (&fixture), fixture.original));
}

int
main (int argc, char **argv)
{
  tw_test_init (&argc, &argv);
  g_test_add_func ("/budget/chars", test_chars);
  g_test_add_func ("/budget/tiles", test_tiles);
  g_test_add_func ("/budget/tidying", test_tidying);
  return g_test_run ();
}
