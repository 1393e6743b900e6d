#include "model/graphics/drawing/stamps.h"

#include "model/graphics/budget/ids.h"

static int
count_tiles (const TwGrid *grid)
{
  int count = 0;

  for (int i = 0; i < grid->width * grid->height; i++)
    count += grid->cells[i] != TW_ID_NONE;
  return count;
}

/* The index of the map's cell under a cell of the shape. */
static int
under (const TwGrid *map, int corner, const TwGrid *shape, int cell)
{
  return corner + cell / shape->width * map->width + cell % shape->width;
}

/* The first cell of the map, from `start` on, at which the shape has its top left and stands whole; or -1. */
static int
next_stamp (const TwGrid *map, const TwGrid *shape, int start)
{
  const int count = shape->width * shape->height;

  for (int corner = start; corner < map->width * (map->height - shape->height + 1); corner++) {
    int cell = 0;

    if (corner % map->width + shape->width > map->width)
      continue;
    while (cell < count &&
           (shape->cells[cell] == TW_ID_NONE || shape->cells[cell] == map->cells[under (map, corner, shape, cell)]))
      cell++;
    if (cell == count)
      return corner;
  }
  return -1;
}

enum {
  RIVAL = 1, /* a cell of another shape's stamp */
  TAKEN = 2, /* a cell that has been replaced */
};

static void
mark (guint8 *marks, const TwGrid *map, int corner, const TwGrid *shape, guint8 flag)
{
  for (int i = 0; i < shape->width * shape->height; i++)
    marks[under (map, corner, shape, i)] |= shape->cells[i] != TW_ID_NONE ? flag : 0;
}

static gboolean
is_free (const guint8 *marks, const TwGrid *map, int corner, const TwGrid *shape)
{
  int all = RIVAL, any = 0;

  for (int i = 0; i < shape->width * shape->height; i++) {
    if (shape->cells[i] != TW_ID_NONE) {
      all &= marks[under (map, corner, shape, i)];
      any |= marks[under (map, corner, shape, i)];
    }
  }
  return all == 0 && (any & TAKEN) == 0;
}

/* The grids of the shapes that share a tile with this one, and are no smaller. */
static GPtrArray *
find_rivals (TwSnapshot *snapshot, const TwShape *shape)
{
  g_autoptr (GHashTable) tiles = tw_ids_new ();
  GPtrArray *rivals = g_ptr_array_new ();
  const int size = count_tiles (&shape->grid);

  tw_ids_add_grid (tiles, &shape->grid);
  TW_EACH (TwShape, other, tw_snapshot_children (snapshot, TW_KIND_SHAPE, shape->base.owner)) {
    gboolean shares = FALSE;

    for (int i = 0; i < other->grid.width * other->grid.height; i++)
      shares |= tw_ids_contain (tiles, other->grid.cells[i]);
    if (shares && other->base.id != shape->base.id && count_tiles (&other->grid) >= size)
      g_ptr_array_add (rivals, (gpointer) &other->grid);
  }
  return rivals;
}

static TwArea *
restamp (const TwArea *area, const TwGrid *before, const TwGrid *after, gboolean into_holes, const GPtrArray *rivals)
{
  const TwGrid *map = &area->grid;
  g_autofree guint8 *marks = g_malloc0 ((gsize) map->width * (gsize) map->height);
  TwArea *changed = tw_record_copy (area);

  for (guint i = 0; i < rivals->len; i++) {
    for (int corner = -1; (corner = next_stamp (map, rivals->pdata[i], corner + 1)) >= 0;)
      mark (marks, map, corner, rivals->pdata[i], RIVAL);
  }
  for (int corner = -1; (corner = next_stamp (map, before, corner + 1)) >= 0;) {
    if (!is_free (marks, map, corner, before))
      continue;
    for (int i = 0; i < before->width * before->height; i++) {
      const int cell = under (map, corner, before, i);

      if (before->cells[i] != TW_ID_NONE || (into_holes && after->cells[i] != TW_ID_NONE))
        changed->grid.cells[cell] = after->cells[i];
    }
    mark (marks, map, corner, before, TAKEN);
  }
  return changed;
}

void
tw_stamps_replace (TwProject *project, const TwShape *shape, const TwGrid *grid, gboolean into_holes)
{
  g_autoptr (TwSnapshot) before = tw_project_snapshot (project);
  g_autoptr (GPtrArray) rivals = find_rivals (before, shape);

  TW_EACH (TwArea, area, tw_snapshot_list (before, TW_KIND_AREA)) {
    if (area->tileset == shape->base.owner && next_stamp (&area->grid, &shape->grid, 0) >= 0)
      tw_project_put (project, restamp (area, &shape->grid, grid, into_holes, rivals));
  }
}

/* `tiles` is NULL to look for the whole shape, or leads from each of its tiles to a cell that holds it. */
static gboolean
find_in (const TwArea *area, const TwShape *shape, GHashTable *tiles, TwPoint *at)
{
  const TwGrid *map = &area->grid;
  int found = -1, cell = 0;

  if (area->tileset != shape->base.owner)
    return FALSE;
  if (tiles == NULL)
    found = next_stamp (map, &shape->grid, 0);
  for (int i = 0; tiles != NULL && found < 0 && i < map->width * map->height; i++) {
    if (tw_ids_contain (tiles, map->cells[i])) {
      found = i;
      cell = (int) tw_ids_lookup (tiles, map->cells[i]);
    }
  }
  if (found >= 0)
    *at = (TwPoint){ found % map->width - cell % shape->grid.width, found / map->width - cell / shape->grid.width };
  return found >= 0;
}

static const TwArea *
find_anywhere (TwSnapshot *snapshot, const TwShape *shape, const TwArea *preferred, GHashTable *tiles, TwPoint *at)
{
  if (preferred != NULL && find_in (preferred, shape, tiles, at))
    return preferred;
  TW_EACH (TwArea, area, tw_snapshot_list (snapshot, TW_KIND_AREA)) {
    if (find_in (area, shape, tiles, at))
      return area;
  }
  return NULL;
}

const TwArea *
tw_stamps_find_one (TwSnapshot *snapshot, const TwShape *shape, const TwArea *preferred, TwPoint *at)
{
  g_autoptr (GHashTable) tiles = tw_ids_new ();

  if (count_tiles (&shape->grid) == 0)
    return NULL;
  for (int i = 0; i < shape->grid.width * shape->grid.height; i++)
    tw_ids_map (tiles, shape->grid.cells[i], (TwId) i);

  const TwArea *area = find_anywhere (snapshot, shape, preferred, NULL, at);

  return area != NULL ? area : find_anywhere (snapshot, shape, preferred, tiles, at);
}
