#include "tests/gui/fixture.h"

#include "importers/template.h"
#include "tests/support/support.h"

#define AREA_WIDTH 24
#define AREA_HEIGHT 14

/* A one-pixel chequer, which shows any blur. */
static const TwTile *
add_tile (TwProject *project, TwId tileset, int colour)
{
  TwTile *tile = tw_record_new (TW_KIND_TILE, tileset, "");

  for (int i = 0; i < 4; i++) {
    tile->chars[i].colour = colour;
    for (int row = 0; row < TW_CHAR_SIZE; row++)
      tile->chars[i].rows[row] = row % 2 == 0 ? 0xaa : 0x55;
  }
  tile->collision = TW_COLLISION_GROUND;
  tw_project_put (project, tile);
  return tile;
}

static void
add_shape (TwProject *project, TwId tileset, const char *name, int side, int first_colour, const TwTile **tiles)
{
  TwShape *shape = tw_record_new (TW_KIND_SHAPE, tileset, name);

  tw_grid_reset (&shape->grid, side, side);
  for (int i = 0; i < side * side; i++) {
    tiles[i] = add_tile (project, tileset, first_colour + i);
    shape->grid.cells[i] = tiles[i]->base.id;
  }
  tw_project_put (project, shape);
}

static const TwArea *
add_area (TwProject *project, const char *name, TwId level, int x, const TwTile *floor)
{
  TwArea *area = tw_record_new (TW_KIND_AREA, TW_ID_NONE, name);

  area->level = level;
  area->tileset = floor->base.owner;
  area->at = (TwPoint){ x, -3 };
  tw_grid_reset (&area->grid, AREA_WIDTH, AREA_HEIGHT);
  for (int i = 0; i < AREA_WIDTH; i++)
    area->grid.cells[(AREA_HEIGHT - 1) * AREA_WIDTH + i] = floor->base.id;
  tw_project_put (project, area);
  return area;
}

TwFixture
tw_fixture_new (void)
{
  TwFixture fixture = { .project = tw_project_new (), .path = tw_test_path ("a <i>fixture & more.twp") };
  TwProject *project = fixture.project;
  TwGame *game = tw_record_copy (tw_snapshot_game (tw_project_peek (project)));
  g_autoptr (GError) error = NULL;

  tw_project_begin (project, "Sample");

  TwId level = tw_project_put (project, tw_record_new (TW_KIND_LEVEL, TW_ID_NONE, "Level"));
  TwId outside = tw_project_put (project, tw_record_new (TW_KIND_TILESET, TW_ID_NONE, "Outside"));
  TwId inside = tw_project_put (project, tw_record_new (TW_KIND_TILESET, TW_ID_NONE, "Inside"));

  add_shape (project, outside, "Brick", 1, 2, &fixture.brick);
  add_shape (project, outside, "Grass", 1, 3, &fixture.grass);
  add_shape (project, outside, "Block", 2, 4, fixture.block);
  add_shape (project, inside, "Rock", 1, 1, &fixture.rock);
  fixture.cave = add_area (project, "Cave", level, AREA_WIDTH - 5, fixture.rock);
  fixture.yard = add_area (project, TW_FIXTURE_YARD, level, -5, fixture.brick);
  game->start_area = fixture.yard->base.id;
  game->start = (TwPoint){ 2, AREA_HEIGHT - 1 };
  tw_project_put (project, game);
  if (tw_project_commit (project, &error))
    tw_project_save_as (project, fixture.path, &error);
  g_assert_no_error (error);
  fixture.original = tw_project_snapshot (project);
  return fixture;
}

TwFixture
tw_fixture_new_starter (void)
{
  TwFixture fixture = { .project = tw_template_load ("starter", NULL), .path = tw_test_path ("My Game.twp") };

  g_assert_true (tw_project_save_as (fixture.project, fixture.path, NULL));
  fixture.original = tw_project_snapshot (fixture.project);
  return fixture;
}

void
tw_fixture_clear (TwFixture *fixture)
{
  tw_snapshot_unref (fixture->original);
  g_object_unref (fixture->project);
  g_free (fixture->path);
}

TwSnapshot *
tw_fixture_read (TwFixture *fixture)
{
  g_autoptr (GError) error = NULL;

  tw_project_refresh (fixture->project, &error);
  g_assert_no_error (error);
  return tw_project_peek (fixture->project);
}

guint
tw_fixture_count (TwFixture *fixture, TwKind kind)
{
  return tw_snapshot_list (tw_fixture_read (fixture), kind).length;
}

gconstpointer
tw_fixture_nth (TwFixture *fixture, TwKind kind, guint index)
{
  TwList list = tw_snapshot_list (tw_fixture_read (fixture), kind);

  g_assert_cmpuint (index, <, list.length);
  return list.items[index];
}

gconstpointer
tw_fixture_find (TwFixture *fixture, TwKind kind, const char *name)
{
  return tw_snapshot_find (tw_fixture_read (fixture), kind, name);
}

gboolean
tw_fixture_holds (TwFixture *fixture, const TwArea *area, int x, int y, const TwTile *tile)
{
  const TwArea *now = tw_snapshot_get (tw_fixture_read (fixture), TW_KIND_AREA, area->base.id);

  return tw_grid_get (&now->grid, x, y) == (tile != NULL ? tile->base.id : TW_ID_NONE);
}

int
tw_fixture_count_changes (TwFixture *fixture, const TwArea *area)
{
  const TwArea *now = tw_snapshot_get (tw_fixture_read (fixture), TW_KIND_AREA, area->base.id);
  int count = 0;

  for (int i = 0; i < area->grid.width * area->grid.height; i++)
    count += now->grid.cells[i] != area->grid.cells[i];
  return count;
}
