#include "tests/features/brushes/maps.h"

TwId
tw_map_tile (TwTestWorld *world, char letter)
{
  const char name[] = { letter, '\0' };
  TwTile *tile;

  if (letter == '.')
    return TW_ID_NONE;
  TW_EACH (TwTile, known, tw_snapshot_children (tw_test_snapshot (world), TW_KIND_TILE, world->tileset)) {
    if (g_str_equal (known->base.name, name))
      return known->base.id;
  }
  tile = tw_record_new (TW_KIND_TILE, world->tileset, name);
  tile->chars[0] = (TwChar){ { 0xff, letter, 0x1b }, TW_MULTICOLOUR | 2 };
  tile->chars[3] = (TwChar){ { 0x01, letter }, 5 };
  return tw_test_put (world->project, tile);
}

static void
read_rows (TwTestWorld *world, const char *text, TwGrid *grid)
{
  g_auto (GStrv) rows = g_strsplit (text, "/", -1);

  tw_grid_reset (grid, (int) strlen (rows[0]), (int) g_strv_length (rows));
  for (int i = 0; i < grid->width * grid->height; i++)
    grid->cells[i] = tw_map_tile (world, rows[i / grid->width][i % grid->width]);
}

TwId
tw_map_add_shape (TwTestWorld *world, const char *rows)
{
  TwShape *shape = tw_record_new (TW_KIND_SHAPE, world->tileset, rows);

  read_rows (world, rows, &shape->grid);
  return tw_test_put (world->project, shape);
}

TwId
tw_map_add_area (TwTestWorld *world, const char *rows)
{
  g_autofree char *name = tw_snapshot_unique_name (tw_test_snapshot (world), TW_KIND_AREA, "Area");
  TwArea *area = tw_record_new (TW_KIND_AREA, TW_ID_NONE, name);

  area->level = world->level;
  area->tileset = world->tileset;
  read_rows (world, rows, &area->grid);
  return tw_test_put (world->project, area);
}

guint
tw_map_count (TwTestWorld *world, TwKind kind)
{
  return tw_snapshot_list (tw_test_snapshot (world), kind).length;
}

char *
tw_map_text (TwTestWorld *world, TwId area)
{
  const TwArea *map = tw_test_get (world, TW_KIND_AREA, area);
  GString *text = g_string_new (NULL);

  for (int i = 0; i < map->grid.width * map->grid.height; i++) {
    const TwRecord *tile = tw_test_get (world, TW_KIND_TILE, map->grid.cells[i]);

    if (i > 0 && i % map->grid.width == 0)
      g_string_append_c (text, '/');
    if (tile != NULL && tile->owner == map->tileset)
      g_string_append_c (text, tile->name[0]);
    else
      g_string_append_c (text, map->grid.cells[i] == TW_ID_NONE ? '.' : '?');
  }
  return g_string_free (text, FALSE);
}

void
tw_map_undo_to (TwTestWorld *world, TwSnapshot *before)
{
  g_assert_false (tw_snapshot_equal (tw_test_snapshot (world), before));
  g_assert_true (tw_project_undo (world->project, NULL));
  g_assert_true (tw_snapshot_equal (tw_test_snapshot (world), before));
}
