#include "editor/sprites/backdrop.h"

#include "model/geometry.h"
#include "model/graphics/render.h"
#include "model/world/areas/ways.h"

#define SEARCHED_TILES 32 /* to each side */

static const TwTile *
tile_at (TwSnapshot *snapshot, const TwArea *area, int x, int y)
{
  if (!tw_rect_contains ((TwRect){ 0, 0, area->grid.width, area->grid.height }, (TwPoint){ x, y }))
    return NULL;
  return tw_snapshot_get (snapshot, TW_KIND_TILE, tw_grid_get (&area->grid, x, y));
}

static gboolean
is_solid (const TwTile *tile)
{
  return tile != NULL && tile->collision & (TW_COLLISION_GROUND | TW_COLLISION_WALL);
}

TwPoint
tw_backdrop_place_on (TwPoint tile)
{
  return (TwPoint){ tile.x * TW_TILE_SIZE + TW_TILE_SIZE / 2, tile.y * TW_TILE_SIZE };
}

TwPoint
tw_backdrop_find_place (TwSnapshot *snapshot, const TwArea *area)
{
  TwPoint near, best;
  int least = G_MAXINT;

  if (tw_world_start (snapshot, &near) != area)
    near = (TwPoint){ area->grid.width / 2, area->grid.height / 2 };
  best = near;
  for (int y = MAX (near.y - SEARCHED_TILES, 1); y <= near.y + SEARCHED_TILES; y++) {
    for (int x = near.x - SEARCHED_TILES; x <= near.x + SEARCHED_TILES; x++) {
      const int distance = 2 * ABS (x - near.x) + ABS (y - near.y);

      if (distance < least && is_solid (tile_at (snapshot, area, x, y)) &&
          !is_solid (tile_at (snapshot, area, x, y - 1))) {
        best = (TwPoint){ x, y };
        least = distance;
      }
    }
  }
  return tw_backdrop_place_on (best);
}

void
tw_backdrop_draw (cairo_t *cr, const TwViewport *viewport, TwRect content, TwSnapshot *snapshot, const TwArea *area,
                  TwPoint place, TwPoint at)
{
  const TwPoint shift = { place.x - at.x, place.y - at.y };
  const TwRect tiles = tw_rect_coarsen (
      (TwRect){ content.x + shift.x, content.y + shift.y, content.width, content.height }, TW_TILE_SIZE);
  g_auto (TwPicture) picture = { 0 };

  tw_picture_reset (&picture, tiles.width * TW_TILE_SIZE, tiles.height * TW_TILE_SIZE);
  for (int y = 0; y < tiles.height; y++) {
    for (int x = 0; x < tiles.width; x++)
      tw_render_tile (tile_at (snapshot, area, tiles.x + x, tiles.y + y), area,
                      &picture.pixels[(y * picture.width + x) * TW_TILE_SIZE], (gsize) picture.width);
  }
  cairo_save (cr);
  tw_draw_clip (cr, tw_viewport_place (viewport, content));
  tw_draw_picture (
      cr, &picture,
      tw_viewport_place (viewport, (TwRect){ tiles.x * TW_TILE_SIZE - shift.x, tiles.y * TW_TILE_SIZE - shift.y,
                                             picture.width, picture.height }),
      1);
  cairo_restore (cr);
}
