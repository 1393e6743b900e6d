#include "tests/features/drawing/sketch.h"

#include <string.h>

#include "model/graphics/render.h"

const TwTile *
tw_sketch_tile (TwTestWorld *world, char letter)
{
  return tw_snapshot_find (tw_test_snapshot (world), TW_KIND_TILE, (const char[]){ letter, '\0' });
}

static TwId
tile_for (TwTestWorld *world, char letter)
{
  if (tw_sketch_tile (world, letter) != NULL)
    return tw_sketch_tile (world, letter)->base.id;

  TwTile *tile = tw_record_new (TW_KIND_TILE, world->tileset, (const char[]){ letter, '\0' });

  for (int i = 0; i < 4; i++)
    tile->chars[i] = tw_test_char (letter * 4 + i, TW_MULTICOLOUR | (letter + i) % 8);
  return tw_test_put (world->project, tile);
}

static void
fill_grid (TwTestWorld *world, TwGrid *grid, const char *rows)
{
  const int width = (int) strcspn (rows, " ");

  tw_grid_reset (grid, width, (int) strlen (rows) / (width + 1));
  for (int i = 0; i < width * grid->height; i++) {
    const char letter = rows[i + i / width];

    grid->cells[i] = letter != '.' ? tile_for (world, letter) : TW_ID_NONE;
  }
}

TwId
tw_sketch_shape (TwTestWorld *world, const char *rows)
{
  TwShape *shape = tw_record_new (TW_KIND_SHAPE, world->tileset, "Sketch");

  fill_grid (world, &shape->grid, rows);
  return tw_test_put (world->project, shape);
}

TwId
tw_sketch_area (TwTestWorld *world, const char *rows)
{
  TwArea *area = tw_record_new (TW_KIND_AREA, TW_ID_NONE, "Map");

  area->level = world->level;
  area->tileset = world->tileset;
  area->colours[1] = 11;
  area->colours[2] = 12;
  fill_grid (world, &area->grid, rows);
  return tw_test_put (world->project, area);
}

const TwTile *
tw_sketch_cell (TwTestWorld *world, TwId shape_or_area, int x, int y)
{
  TwSnapshot *snapshot = tw_test_snapshot (world);
  const TwShape *shape = tw_snapshot_get (snapshot, TW_KIND_SHAPE, shape_or_area);
  const TwArea *area = tw_snapshot_get (snapshot, TW_KIND_AREA, shape_or_area);

  return tw_snapshot_get (snapshot, TW_KIND_TILE, tw_grid_get (shape != NULL ? &shape->grid : &area->grid, x, y));
}

char *
tw_sketch_digest (TwProject *project)
{
  TwSnapshot *snapshot = tw_project_peek (project);
  g_autoptr (GChecksum) sum = g_checksum_new (G_CHECKSUM_MD5);

  TW_EACH (TwArea, area, tw_snapshot_list (snapshot, TW_KIND_AREA)) {
    g_auto (TwPicture) picture = { 0 };

    tw_render_area (snapshot, area, &picture);
    g_checksum_update (sum, picture.pixels, (gssize) picture.width * picture.height);
    for (int i = 0; i < area->grid.width * area->grid.height; i++) {
      const TwTile *tile = tw_snapshot_get (snapshot, TW_KIND_TILE, area->grid.cells[i]);
      const guint collision = tile != NULL ? tile->collision * TW_N_SLOPES + tile->slope : 0;

      g_checksum_update (sum, (const guchar *) &collision, sizeof collision);
    }
  }
  return g_strdup (g_checksum_get_string (sum));
}
