#include "model/world/navigation/ground.h"

#include "model/geometry.h"

/* In pixels. */
#define BODY_HEIGHT 28
#define REACH 6 /* half the body's width, and some of a frame's run */
#define STEP_HEIGHT 8
#define ONE_WAY_STEP_HEIGHT 3 /* feet pass under a one-way surface that is higher */

typedef struct {
  guint16 collision;
  guint8 slope;
} Cell;

struct TwGround {
  const TwArea *area;
  GHashTable *tiles; /* TwId * in the area's grid -> TwTile, or NULL if it is missing */
  Cell *cells;
};

TwGround *
tw_ground_new (TwSnapshot *snapshot, const TwArea *area)
{
  TwGround *ground = g_new (TwGround, 1);
  const int count = area->grid.width * area->grid.height;
  TwId *ids = area->grid.cells;

  ground->area = tw_record_ref (area);
  ground->tiles = g_hash_table_new_full (g_int64_hash, g_int64_equal, NULL, (GDestroyNotify) tw_record_unref);
  ground->cells = g_new0 (Cell, count);
  for (int i = 0; i < count; i++) {
    const TwTile *tile;

    if (ids[i] == TW_ID_NONE)
      continue;
    tile = g_hash_table_lookup (ground->tiles, &ids[i]);
    if (tile == NULL) {
      tile = tw_record_ref (tw_snapshot_get (snapshot, TW_KIND_TILE, ids[i]));
      g_hash_table_insert (ground->tiles, &ids[i], (gpointer) tile);
    }
    if (tile != NULL)
      ground->cells[i] = (Cell){ (guint16) tile->collision, (guint8) tile->slope };
  }
  return ground;
}

void
tw_ground_free (TwGround *ground)
{
  g_hash_table_unref (ground->tiles);
  tw_record_unref (ground->area);
  g_free (ground->cells);
  g_free (ground);
}

const TwArea *
tw_ground_area (const TwGround *ground)
{
  return ground->area;
}

gboolean
tw_ground_is_current (const TwGround *ground, TwSnapshot *snapshot)
{
  GHashTableIter iter;
  gpointer id, tile;

  if (tw_snapshot_get (snapshot, TW_KIND_AREA, ground->area->base.id) != ground->area)
    return FALSE;
  for (g_hash_table_iter_init (&iter, ground->tiles); g_hash_table_iter_next (&iter, &id, &tile);) {
    if (tw_snapshot_get (snapshot, TW_KIND_TILE, *(const TwId *) id) != tile)
      return FALSE;
  }
  return TRUE;
}

gboolean
tw_ground_contains (const TwGround *ground, TwPoint tile)
{
  return tile.x >= 0 && tile.y >= 0 && tile.x < ground->area->grid.width && tile.y < ground->area->grid.height;
}

static Cell
cell_at (const TwGround *ground, TwPoint tile)
{
  tile.y = MAX (tile.y, 0);
  return tw_ground_contains (ground, tile) ? ground->cells[tile.y * ground->area->grid.width + tile.x] : (Cell){ 0 };
}

gboolean
tw_ground_has (const TwGround *ground, TwPoint tile, TwCollision collision)
{
  return (cell_at (ground, tile).collision & collision) != 0;
}

static gboolean
has_headroom (const TwGround *ground, TwPoint tile)
{
  for (int up = 1; up <= TW_HEADROOM; up++) {
    if (tw_ground_has (ground, (TwPoint){ tile.x, tile.y - up }, TW_COLLISION_WALL | TW_COLLISION_HAZARD))
      return FALSE;
  }
  return TRUE;
}

/* A slope that lies on a wall which is not ground itself. Feet never go between the two. */
static gboolean
is_topsoil (const TwGround *ground, TwPoint tile)
{
  return tile.y >= 0 && tw_ground_has (ground, tile, TW_COLLISION_GROUND) &&
         cell_at (ground, tile).slope != TW_SLOPE_FLAT &&
         (cell_at (ground, (TwPoint){ tile.x, tile.y + 1 }).collision & TW_SURFACE) == TW_COLLISION_WALL;
}

gboolean
tw_ground_bears (const TwGround *ground, TwPoint tile)
{
  return tile.y >= 0 && tw_ground_has (ground, tile, TW_SURFACE) && !tw_ground_has (ground, tile, TW_DANGER) &&
         has_headroom (ground, tile) && !is_topsoil (ground, (TwPoint){ tile.x, tile.y - 1 });
}

int
tw_ground_level (const TwGround *ground, TwPoint tile, int side)
{
  int x = side == 0 ? TW_TILE_SIZE / 2 : side == TW_LEFT ? 0 : TW_TILE_SIZE - 1;

  return tile.y * TW_TILE_SIZE + tw_slope_depth (cell_at (ground, tile).slope, x);
}

int
tw_ground_stairs (const TwGround *ground, TwPoint tile)
{
  int rise = tw_ground_level (ground, tile, TW_LEFT) - tw_ground_level (ground, tile, TW_RIGHT);

  if (rise == 0 || tw_ground_has (ground, tile, TW_COLLISION_WALL) || is_topsoil (ground, tile))
    return 0;
  return rise > 0 ? TW_RIGHT : TW_LEFT;
}

/* Whether feet would go from one surface to the other. */
static gboolean
meets (const TwGround *ground, TwPoint a, TwPoint b)
{
  int side = b.x - a.x;
  int rise = tw_ground_level (ground, a, side) - tw_ground_level (ground, b, -side);

  return b.y >= 0 && tw_ground_has (ground, b, TW_SURFACE) &&
         ABS (rise) <=
             (tw_ground_has (ground, rise > 0 ? b : a, TW_COLLISION_WALL) ? STEP_HEIGHT : ONE_WAY_STEP_HEIGHT);
}

/* The surface's pixel row, a body's reach from the edge on that side. */
static int
level_within (const TwGround *ground, TwPoint tile, int side)
{
  return tile.y * TW_TILE_SIZE +
         tw_slope_depth (cell_at (ground, tile).slope, side == TW_LEFT ? REACH : TW_TILE_SIZE - 1 - REACH);
}

/* The body reaches the next column before the feet do, which on a slope is from another height. */
static gboolean
has_clearance (const TwGround *ground, TwPoint from, TwPoint to)
{
  int side = to.x - from.x;
  int feet = level_within (ground, from, side);
  int rise = MAX (feet - tw_ground_level (ground, to, -side),
                  tw_ground_level (ground, from, side) - level_within (ground, to, -side));

  for (int y = tw_floor_divide (feet - BODY_HEIGHT, TW_TILE_SIZE); y < to.y; y++) {
    if (tw_ground_has (ground, (TwPoint){ to.x, y }, TW_COLLISION_WALL))
      return FALSE;
  }
  return !tw_ground_has (ground, to, TW_COLLISION_WALL) || rise <= STEP_HEIGHT;
}

gboolean
tw_ground_joins (const TwGround *ground, TwPoint a, TwPoint b)
{
  return meets (ground, a, b) && tw_ground_bears (ground, a) && tw_ground_bears (ground, b) &&
         has_clearance (ground, a, b) && has_clearance (ground, b, a);
}

TwFall
tw_ground_descend (const TwGround *ground, TwPoint *tile)
{
  while (tw_ground_contains (ground, *tile) && !tw_ground_has (ground, *tile, TW_SURFACE | TW_DANGER))
    tile->y++;
  return tw_ground_bears (ground, *tile) ? TW_FALL_LANDS : TW_FALL_LOST;
}

TwFall
tw_ground_fall (const TwGround *ground, TwPoint from, int side, TwPoint *landing)
{
  TwPoint next = { from.x + side, from.y };

  if (!tw_ground_contains (ground, next) || !has_headroom (ground, next))
    return TW_FALL_BLOCKED;
  for (int y = from.y - 1; y <= from.y + 1; y++) {
    if (meets (ground, from, (TwPoint){ next.x, y }))
      return TW_FALL_BLOCKED;
  }
  if (tw_ground_has (ground, next, TW_SURFACE)) {
    if (tw_ground_has (ground, next, TW_DANGER))
      return TW_FALL_BLOCKED;
    if (tw_ground_level (ground, next, -side) <= tw_ground_level (ground, from, side)) {
      if (tw_ground_has (ground, next, TW_COLLISION_WALL))
        return TW_FALL_BLOCKED;
      next.y++;
    }
  }
  *landing = next;
  return tw_ground_descend (ground, landing);
}
