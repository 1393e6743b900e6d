#include "exporters/compile/art.h"

static const TwGrid *
frame_grid (TwSnapshot *snapshot, const TwObject *object, guint frame)
{
  static const TwGrid none = { 0 };
  const TwShape *shape =
      tw_snapshot_get (snapshot, TW_KIND_SHAPE, g_array_index (object->frames, TwShapeFrame, frame).shape);

  return shape != NULL ? &shape->grid : &none;
}

/* The cells of the area that any frame covers. */
static TwRect
covered_cells (TwSnapshot *snapshot, const TwObject *object, const TwGrid *map)
{
  TwPoint start = { MAX (object->bounds.x, 0), MAX (object->bounds.y, 0) };
  TwPoint end = start;

  for (guint frame = 0; frame < object->frames->len; frame++) {
    const TwGrid *grid = frame_grid (snapshot, object, frame);

    end.x = MAX (end.x, MIN (object->bounds.x + grid->width, map->width));
    end.y = MAX (end.y, MIN (object->bounds.y + grid->height, map->height));
  }
  return (TwRect){ start.x, start.y, end.x - start.x, end.y - start.y };
}

static void
add_object (TwAreaArt *art, TwSnapshot *snapshot, const TwObject *object)
{
  TwObjectArt own = { object, covered_cells (snapshot, object, &art->grid), object->frames->len, NULL };
  int size = own.cells.width * own.cells.height;
  gboolean changes = FALSE;

  own.frames = g_new (TwId, (gsize) size * own.count);
  for (int cell = 0; cell < size; cell++) {
    int x = own.cells.x + cell % own.cells.width;
    int y = own.cells.y + cell / own.cells.width;
    TwId *shown = &art->grid.cells[y * art->grid.width + x];

    for (guint frame = 0; frame < own.count; frame++) {
      TwId id = tw_grid_get (frame_grid (snapshot, object, frame), x - object->bounds.x, y - object->bounds.y);
      own.frames[frame * size + cell] = id != TW_ID_NONE ? id : *shown;
    }
    *shown = own.frames[cell];
    changes |= tw_object_art_changes (&own, cell);
  }
  if (changes)
    g_array_append_val (art->objects, own);
  else
    g_free (own.frames);
}

static void
clear_object (gpointer art)
{
  g_free (((TwObjectArt *) art)->frames);
}

void
tw_area_art_init (TwAreaArt *art, TwSnapshot *snapshot, const TwArea *area)
{
  art->area = area;
  art->grid = area->grid;
  art->grid.cells = g_memdup2 (area->grid.cells, sizeof (TwId) * area->grid.width * area->grid.height);
  art->objects = g_array_new (FALSE, FALSE, sizeof (TwObjectArt));
  g_array_set_clear_func (art->objects, clear_object);
  TW_EACH (TwObject, object, tw_snapshot_children (snapshot, TW_KIND_OBJECT, area->base.id)) {
    if (object->frames->len > 0)
      add_object (art, snapshot, object);
  }
}

void
tw_area_art_clear (TwAreaArt *art)
{
  g_clear_pointer (&art->grid.cells, g_free);
  g_clear_pointer (&art->objects, g_array_unref);
}

gboolean
tw_object_art_changes (const TwObjectArt *art, int cell)
{
  for (guint frame = 1; frame < art->count; frame++) {
    if (art->frames[frame * art->cells.width * art->cells.height + cell] != art->frames[cell])
      return TRUE;
  }
  return FALSE;
}
