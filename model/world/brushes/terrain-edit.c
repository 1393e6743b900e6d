/* Making terrains, and changing their pieces. */
#include <glib/gi18n.h>

#include "model/editing.h"
#include "model/world/brushes/terrain.h"

static TwTerrainPiece
piece_at (const TwGrid *grid, TwPoint cell)
{
  TwTerrainPiece piece = { .tile = tw_grid_get (grid, cell.x, cell.y) };

  for (int i = 0; i < TW_N_NEIGHBOURS; i++)
    if (tw_grid_get (grid, cell.x + tw_neighbour_step (i).x, cell.y + tw_neighbour_step (i).y) != TW_ID_NONE)
      piece.joins |= 1 << i;
  return piece;
}

static gboolean
has_piece (const TwTerrain *terrain, TwTerrainPiece piece)
{
  for (guint i = 0; i < terrain->pieces->len; i++) {
    const TwTerrainPiece *other = &g_array_index (terrain->pieces, TwTerrainPiece, i);

    if (other->tile == piece.tile && other->joins == piece.joins)
      return TRUE;
  }
  return FALSE;
}

static gboolean
add_pieces (TwTerrain *terrain, const TwShape *shape, GError **error)
{
  const TwRect cells = tw_grid_bounds (&shape->grid);

  if (shape->base.owner != terrain->base.owner)
    return tw_fail (error, TW_ERROR_INVALID, "The shape “%s” is in another tileset.", shape->base.name);
  TW_EACH_CELL (cell, cells) {
    const TwTerrainPiece piece = piece_at (&shape->grid, cell);

    if (piece.tile != TW_ID_NONE && !has_piece (terrain, piece))
      g_array_append_val (terrain->pieces, piece);
  }
  if (terrain->pieces->len == 0)
    return tw_fail (error, TW_ERROR_INVALID, "The shape “%s” has no tiles.", shape->base.name);
  if (terrain->pieces->len > TW_MAX_TERRAIN_PIECES)
    return tw_fail (error, TW_ERROR_TOO_LARGE, "The terrain “%s” would have %u pieces, but the limit is %d.",
                    terrain->base.name, terrain->pieces->len, TW_MAX_TERRAIN_PIECES);
  return TRUE;
}

/* Takes the reference to `terrain`. */
static gboolean
put_with_shape (TwProject *project, const char *label, TwTerrain *terrain, const TwShape *shape, GError **error)
{
  if (add_pieces (terrain, shape, error))
    return tw_editing_put (project, label, terrain, error);
  tw_record_unref (terrain);
  return FALSE;
}

gboolean
tw_terrain_add_shape (TwProject *project, TwId terrain, TwId shape, GError **error)
{
  const TwTerrain *target = tw_editing_require (project, TW_KIND_TERRAIN, terrain, error);
  const TwShape *source = target != NULL ? tw_editing_require (project, TW_KIND_SHAPE, shape, error) : NULL;

  return source != NULL && put_with_shape (project, _ ("Add Terrain Pieces"), tw_record_copy (target), source, error);
}

TwId
tw_terrain_from_shape (TwProject *project, TwId shape, GError **error)
{
  const TwShape *source = tw_editing_require (project, TW_KIND_SHAPE, shape, error);

  if (source == NULL)
    return TW_ID_NONE;

  TwTerrain *terrain = tw_record_new (TW_KIND_TERRAIN, source->base.owner, source->base.name);
  const TwId id = terrain->base.id;

  return put_with_shape (project, _ ("New Terrain"), terrain, source, error) ? id : TW_ID_NONE;
}

static TwTerrain *
copy_with_piece (TwProject *project, TwId terrain, guint piece, GError **error)
{
  const TwTerrain *target = tw_editing_require (project, TW_KIND_TERRAIN, terrain, error);

  if (target == NULL)
    return NULL;
  if (piece < target->pieces->len)
    return tw_record_copy (target);
  tw_fail (error, TW_ERROR_NOT_FOUND, "The terrain “%s” has no such piece.", target->base.name);
  return NULL;
}

gboolean
tw_terrain_set_joins (TwProject *project, TwId terrain, guint piece, TwNeighbours joins, GError **error)
{
  TwTerrain *changed = copy_with_piece (project, terrain, piece, error);

  if (changed == NULL)
    return FALSE;
  g_array_index (changed->pieces, TwTerrainPiece, piece).joins = joins;
  return tw_editing_put (project, _ ("Change Terrain Piece"), changed, error);
}

gboolean
tw_terrain_remove_piece (TwProject *project, TwId terrain, guint piece, GError **error)
{
  TwTerrain *changed = copy_with_piece (project, terrain, piece, error);

  if (changed == NULL)
    return FALSE;
  g_array_remove_index (changed->pieces, piece);
  return tw_editing_put (project, _ ("Remove Terrain Piece"), changed, error);
}

gboolean
tw_terrain_delete (TwProject *project, TwId terrain, GError **error)
{
  tw_project_begin (project, _ ("Delete Terrain"));
  tw_project_delete (project, TW_KIND_TERRAIN, terrain);
  return tw_project_commit (project, error);
}
