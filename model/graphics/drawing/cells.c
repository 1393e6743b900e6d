#include "model/graphics/drawing/cells.h"

#include <glib/gi18n.h>

#include "model/editing.h"
#include "model/graphics/budget/ids.h"
#include "model/graphics/drawing/edits.h"
#include "model/graphics/drawing/stamps.h"
#include "model/graphics/flip.h"

#define SURFACES (TW_COLLISION_GROUND | TW_COLLISION_WALL)
#define CONVEYORS (TW_COLLISION_CONVEYOR_LEFT | TW_COLLISION_CONVEYOR_RIGHT)

TwSharing *
tw_shape_sharing (TwSnapshot *snapshot, const TwShape *shape)
{
  const int count = shape->grid.width * shape->grid.height;
  TwSharing *sharing = g_new0 (TwSharing, count);
  g_autofree const TwShape **last = g_new0 (const TwShape *, count);
  g_autoptr (GHashTable) first_cells = tw_ids_new ();

  for (int i = count - 1; i >= 0; i--)
    tw_ids_map (first_cells, shape->grid.cells[i], (TwId) i);
  TW_EACH (TwShape, other, tw_snapshot_children (snapshot, TW_KIND_SHAPE, shape->base.owner)) {
    for (int i = 0; i < other->grid.width * other->grid.height; i++) {
      if (!tw_ids_contain (first_cells, other->grid.cells[i]))
        continue;

      const int first = (int) tw_ids_lookup (first_cells, other->grid.cells[i]);

      if (other->base.id == shape->base.id)
        sharing[first].repeats += i != first;
      else if (last[first] != other && sharing[first].shapes++ == 0)
        sharing[first].other = other;
      last[first] = other;
    }
  }
  for (int i = 0; i < count; i++) {
    if (shape->grid.cells[i] != TW_ID_NONE)
      sharing[i] = sharing[tw_ids_lookup (first_cells, shape->grid.cells[i])];
  }
  return sharing;
}

/* NULL outside the shape. */
static TwId *
cell_of (TwShape *shape, TwPoint at)
{
  const gboolean inside = at.x >= 0 && at.y >= 0 && at.x < shape->grid.width && at.y < shape->grid.height;

  return inside ? &shape->grid.cells[at.y * shape->grid.width + at.x] : NULL;
}

static const TwTile *
get_tile (TwProject *project, TwId id)
{
  return tw_snapshot_get (tw_project_peek (project), TW_KIND_TILE, id);
}

static gboolean
is_repeated (const TwGrid *grid, const TwId *cell)
{
  for (int i = 0; i < grid->width * grid->height; i++) {
    if (grid->cells[i] == *cell && &grid->cells[i] != cell)
      return TRUE;
  }
  return FALSE;
}

gboolean
tw_shape_unshare (TwProject *project, TwId shape_id, const TwPoint *cells, guint count, GError **error)
{
  const TwShape *shape = tw_editing_require (project, TW_KIND_SHAPE, shape_id, error);

  if (shape == NULL)
    return FALSE;

  const int width = shape->grid.width;
  g_autofree TwSharing *sharing = tw_shape_sharing (tw_project_peek (project), shape);
  TwShape *changed = tw_record_copy (shape);

  /* Backwards, so that of all cells with one tile the first keeps it. */
  tw_project_begin (project, _ ("Make Own Copy"));
  for (int i = cells != NULL ? (int) count : width * shape->grid.height; i-- > 0;) {
    TwId *cell = cell_of (changed, cells != NULL ? cells[i] : (TwPoint){ i % width, i / width });
    const TwTile *tile = cell != NULL ? get_tile (project, *cell) : NULL;

    if (tile == NULL || *cell != shape->grid.cells[cell - changed->grid.cells])
      continue;
    if (sharing[cell - changed->grid.cells].shapes > 0 || is_repeated (&changed->grid, cell))
      *cell = tw_project_put (project, tw_record_clone (tile, shape->base.owner));
  }
  tw_stamps_replace (project, shape, &changed->grid, FALSE);
  tw_project_put (project, changed);
  return tw_project_commit (project, error);
}

gboolean
tw_shape_make_holes (TwProject *project, TwId shape_id, const TwPoint *cells, guint count, GError **error)
{
  g_autoptr (TwRecord) shape =
      (TwRecord *) tw_record_ref (tw_editing_require (project, TW_KIND_SHAPE, shape_id, error));

  if (shape == NULL)
    return FALSE;

  TwShape *changed = tw_record_copy (shape);

  for (guint i = 0; i < count; i++) {
    TwId *cell = cell_of (changed, cells[i]);

    if (cell != NULL)
      *cell = TW_ID_NONE;
  }
  tw_project_begin (project, _ ("Make Hole"));
  tw_project_put (project, changed);
  tw_drawing_drop_unused_tiles (project, &((TwShape *) shape)->grid);
  return tw_project_commit (project, error);
}

static void
mirror_tile (TwTile *tile, const TwTile *original, gboolean vertically, gboolean hires_area)
{
  tw_chars_flip (tile->chars, original->chars, hires_area, !vertically, vertically);
  if (vertically)
    return;
  tile->slope = tw_slope_flip (original->slope);
  tile->collision = tw_collision_flip (original->collision);
}

gboolean
tw_shape_flip (TwProject *project, TwId shape_id, gboolean vertically, gboolean hires_area, GError **error)
{
  const TwShape *shape = tw_editing_require (project, TW_KIND_SHAPE, shape_id, error);

  if (shape == NULL)
    return FALSE;

  const int width = shape->grid.width, height = shape->grid.height;
  g_autofree TwSharing *sharing = tw_shape_sharing (tw_project_peek (project), shape);
  g_autoptr (GHashTable) mirrored = tw_ids_new ();
  TwShape *changed = tw_record_copy (shape);

  tw_project_begin (project, _ ("Flip"));
  for (int i = 0; i < width * height; i++) {
    const TwId old = shape->grid.cells[i];
    const TwTile *tile = get_tile (project, old);
    const TwPoint to = { vertically ? i % width : width - 1 - i % width,
                         vertically ? height - 1 - i / width : i / width };

    if (tile != NULL && !tw_ids_contain (mirrored, old)) {
      TwTile *flipped = sharing[i].shapes > 0 ? tw_record_clone (tile, shape->base.owner) : tw_record_copy (tile);

      mirror_tile (flipped, tile, vertically, hires_area);
      tw_ids_map (mirrored, old, tw_project_put (project, flipped));
    }
    changed->grid.cells[to.y * width + to.x] = tw_ids_lookup (mirrored, old);
  }
  tw_stamps_replace (project, shape, &changed->grid, TRUE);
  tw_project_put (project, changed);
  return tw_project_commit (project, error);
}

static void
apply_pen (TwTile *tile, TwCollisionPen pen)
{
  const gboolean conveyor = pen.action == TW_COLLISION_PEN_ADD && pen.kind & CONVEYORS;

  switch (pen.action) {
  case TW_COLLISION_PEN_NONE:
    tile->collision = 0;
    break;
  case TW_COLLISION_PEN_ADD:
    tile->collision = (conveyor ? tile->collision & ~CONVEYORS : tile->collision) | pen.kind;
    break;
  case TW_COLLISION_PEN_REMOVE:
    tile->collision &= ~pen.kind;
    break;
  case TW_COLLISION_PEN_SLOPE:
    tile->slope = pen.slope;
    break;
  }
  if (tile->collision & SURFACES)
    return;
  if (conveyor || pen.action == TW_COLLISION_PEN_SLOPE)
    tile->collision |= TW_COLLISION_GROUND;
  else
    tile->slope = TW_SLOPE_FLAT;
}

gboolean
tw_shape_paint_collision (TwProject *project, TwId shape_id, const TwPoint *cells, guint count, TwCollisionPen pen,
                          GError **error)
{
  const TwShape *shape = tw_editing_require (project, TW_KIND_SHAPE, shape_id, error);

  if (shape == NULL)
    return FALSE;

  const gboolean adds = pen.action == TW_COLLISION_PEN_ADD || pen.action == TW_COLLISION_PEN_SLOPE;
  TwShape *changed = tw_record_copy (shape);

  tw_project_begin (project, _ ("Paint Collision"));
  for (guint i = 0; i < count; i++) {
    TwId *cell = cell_of (changed, cells[i]);
    const TwTile *old = cell != NULL ? get_tile (project, *cell) : NULL;

    if (cell == NULL || (old == NULL && !adds))
      continue;

    TwTile *tile = old != NULL ? tw_record_copy (old) : tw_record_new (TW_KIND_TILE, shape->base.owner, "");

    apply_pen (tile, pen);
    *cell = tw_project_put (project, tile);
  }
  tw_project_put (project, changed);
  return tw_project_commit (project, error);
}
