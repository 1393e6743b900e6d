#include "model/world/brushes/terrain.h"

#include <glib/gi18n.h>
#include <math.h>

#include "model/editing.h"

#define SOLID (TW_COLLISION_GROUND | TW_COLLISION_WALL)

typedef struct {
  TwSnapshot *snapshot;
  const TwGrid *map;
  TwRect cells;
  gboolean erase;
  GArray *pieces;      /* those whose tile exists */
  GHashTable *members; /* a tile's id -> all that its pieces join */
} Painting;

TwPoint
tw_neighbour_step (int index)
{
  static const TwPoint steps[TW_N_NEIGHBOURS] = {
    { 0, -1 }, { 1, -1 }, { 1, 0 }, { 1, 1 }, { 0, 1 }, { -1, 1 }, { -1, 0 }, { -1, -1 },
  };

  return steps[index];
}

static gboolean
held_terrain (const Painting *painting, TwPoint cell)
{
  const TwId tile = tw_grid_get (painting->map, cell.x, cell.y);

  return g_hash_table_contains (painting->members, &tile);
}

static gboolean
will_hold_terrain (const Painting *painting, TwPoint cell)
{
  return tw_rect_contains (painting->cells, cell) ? !painting->erase : held_terrain (painting, cell);
}

/* Terrain runs into the side of a slope, and stays joined to other solid tiles where it is joined now. */
static gboolean
joins_other_tile (const Painting *painting, TwPoint cell, TwPoint beside, TwNeighbours way)
{
  const TwId own = tw_grid_get (painting->map, cell.x, cell.y);
  const TwNeighbours joined = GPOINTER_TO_UINT (g_hash_table_lookup (painting->members, &own));
  const TwTile *other =
      tw_snapshot_get (painting->snapshot, TW_KIND_TILE, tw_grid_get (painting->map, beside.x, beside.y));

  if (other == NULL || (other->collision & SOLID) == 0 || held_terrain (painting, beside))
    return FALSE;
  return (joined & way) != 0 || (other->slope != TW_SLOPE_FLAT && beside.y == cell.y);
}

static TwNeighbours
wanted_joins (const Painting *painting, TwPoint cell)
{
  TwNeighbours joins = 0;

  for (int i = 0; i < TW_N_NEIGHBOURS; i++) {
    const TwPoint step = tw_neighbour_step (i);
    const TwPoint beside = { CLAMP (cell.x + step.x, 0, painting->map->width - 1),
                             CLAMP (cell.y + step.y, 0, painting->map->height - 1) };

    if (will_hold_terrain (painting, beside) || joins_other_tile (painting, cell, beside, 1 << i))
      joins |= 1 << i;
  }
  return joins;
}

/* A wrong top, which is walked on, is worse than all other wrong sides; a wrong side is worse than all wrong corners.
 * A corner only counts between two sides that both join. */
static int
misfit (TwNeighbours piece, TwNeighbours wanted)
{
  static const int weights[TW_N_NEIGHBOURS] = { 20, 1, 5, 1, 5, 1, 5, 1 };
  int sum = 0;

  for (int i = 0; i < TW_N_NEIGHBOURS; i++) {
    const guint sides = i % 2 == 0 ? 0 : 1U << (i - 1) | 1U << (i + 1) % TW_N_NEIGHBOURS;

    if ((piece & wanted & sides) == sides && ((piece ^ wanted) & 1U << i) != 0)
      sum += weights[i];
  }
  return sum;
}

/* Equal pieces follow one another along an edge. Inside, 4, 9 or 16 of them repeat as a square. */
static guint
turn_at (TwPoint cell, TwNeighbours joins, guint count)
{
  const guint side = (guint) sqrt (count);
  const gboolean across = (joins & TW_EAST) != 0 && (joins & TW_WEST) != 0;
  const gboolean down = (joins & TW_NORTH) != 0 && (joins & TW_SOUTH) != 0;

  if (across && down && side * side == count)
    return cell.y % side * side + cell.x % side;
  return (down && !across ? cell.y : cell.x) % count;
}

static TwId
best_tile (const Painting *painting, TwPoint cell)
{
  const TwNeighbours wanted = wanted_joins (painting, cell);
  const TwId present = tw_grid_get (painting->map, cell.x, cell.y);
  const TwTerrainPiece *best[TW_MAX_TERRAIN_PIECES];
  int least = G_MAXINT;
  guint count = 0;

  for (guint i = 0; i < painting->pieces->len; i++) {
    const TwTerrainPiece *piece = &g_array_index (painting->pieces, TwTerrainPiece, i);
    const int cost = misfit (piece->joins, wanted);

    if (cost < least) {
      least = cost;
      count = 0;
    }
    if (cost == least && count < TW_MAX_TERRAIN_PIECES)
      best[count++] = piece;
  }
  for (guint i = 0; i < count; i++)
    if (best[i]->tile == present)
      return present;
  return count > 0 ? best[turn_at (cell, best[0]->joins, count)]->tile : TW_ID_NONE;
}

TwPatch
tw_terrain_paint (TwSnapshot *snapshot, const TwTerrain *terrain, const TwGrid *map, TwRect cells, gboolean erase)
{
  g_autoptr (GArray) pieces = g_array_new (FALSE, FALSE, sizeof (TwTerrainPiece));
  g_autoptr (GHashTable) members = g_hash_table_new (g_int64_hash, g_int64_equal);
  const Painting painting = { snapshot, map, tw_rect_intersect (cells, tw_grid_bounds (map)), erase, pieces, members };
  const TwRect reach =
      tw_rect_intersect (tw_rect_grow (painting.cells, painting.cells.width > 0 ? 1 : 0), tw_grid_bounds (map));
  TwPatch patch = tw_patch_new (reach, TW_FLIP_NONE);

  for (guint i = 0; i < terrain->pieces->len; i++) {
    TwTerrainPiece *piece = &g_array_index (terrain->pieces, TwTerrainPiece, i);
    const guint joins = GPOINTER_TO_UINT (g_hash_table_lookup (members, &piece->tile)) | piece->joins;

    if (tw_snapshot_get (snapshot, TW_KIND_TILE, piece->tile) != NULL) {
      g_array_append_val (pieces, *piece);
      g_hash_table_insert (members, &piece->tile, GUINT_TO_POINTER (joins));
    }
  }
  TW_EACH_CELL (cell, reach) {
    if (will_hold_terrain (&painting, cell))
      tw_patch_set (&patch, cell, best_tile (&painting, cell));
    else if (held_terrain (&painting, cell))
      tw_patch_set (&patch, cell, TW_PATCH_EMPTY);
  }
  return patch;
}

gboolean
tw_area_paint_terrain (TwProject *project, TwId area, TwId terrain, TwRect cells, gboolean erase, GError **error)
{
  const TwArea *target = tw_editing_require (project, TW_KIND_AREA, area, error);
  const TwTerrain *brush = target != NULL ? tw_editing_require (project, TW_KIND_TERRAIN, terrain, error) : NULL;
  g_auto (TwPatch) patch = { 0 };

  if (brush == NULL)
    return FALSE;
  patch = tw_terrain_paint (tw_project_peek (project), brush, &target->grid, cells, erase);
  return tw_area_apply (project, area, &patch, erase ? _ ("Erase Terrain") : _ ("Paint Terrain"), error);
}
