/* Makes what is under the pointer the brush, and returns to painting. A click takes the shape, held by the tile that
 * was clicked; a drag takes a rectangle of the map. */
#include <glib/gi18n.h>

#include "editor/world/paint/preview.h"
#include "editor/world/paint/state.h"
#include "model/world/paint.h"

/* A tile that only flipping has made is in no shape, but its mirror image is. */
static const TwShape *
find_flipped (TwSnapshot *snapshot, const TwArea *area, const TwTile *tile, TwFlip *flip, TwPoint *grip)
{
  for (*flip = TW_FLIP_X; *flip <= (TW_FLIP_X | TW_FLIP_Y); (*flip)++) {
    const TwTile *mirror = tw_tile_find_mirror (snapshot, area, tile, *flip);
    const TwShape *shape =
        mirror != NULL ? tw_tileset_find_shape (snapshot, area->tileset, mirror->base.id, grip) : NULL;

    if (shape != NULL)
      return shape;
  }
  return NULL;
}

static gboolean
pick_shape (TwPaintState *state, const TwArea *area, const TwTile *tile, TwPoint at)
{
  TwSnapshot *snapshot = tw_document_peek (state->document);
  TwFlip flip = TW_FLIP_NONE;
  TwPoint grip = { 0 };
  const TwShape *shape = tw_area_pick (snapshot, area, at, &grip);

  if (shape == NULL)
    shape = find_flipped (snapshot, area, tile, &flip, &grip);
  if (shape == NULL)
    return FALSE;
  tw_paint_state_choose (state, (TwBrush){ shape->base.id, grip }, &shape->base.id, 1);
  tw_paint_state_set (state, TW_PAINT_FLIP_X, (flip & TW_FLIP_X) != 0);
  tw_paint_state_set (state, TW_PAINT_FLIP_Y, (flip & TW_FLIP_Y) != 0);
  return TRUE;
}

static gboolean
release (const TwStroke *stroke, GError **error)
{
  TwPaintState *state = tw_paint_state (stroke->document);
  const TwArea *area = tw_stroke_get_area (stroke);
  const TwPoint start = stroke->start;
  const TwRect cells = tw_rect_intersect (tw_rect_spanning (start, stroke->at), tw_area_cells (area));
  const TwTile *tile =
      tw_snapshot_get (tw_document_peek (stroke->document), TW_KIND_TILE, tw_grid_get (&area->grid, start.x, start.y));
  const gboolean one_cell = cells.width * cells.height == 1;

  if (one_cell && tile == NULL) {
    tw_document_set_tool (stroke->document, "erase");
    return TRUE;
  }
  if (!one_cell || !pick_shape (state, area, tile, start))
    tw_paint_state_capture (state, cells);
  tw_tool_choose_brush (stroke->document);
  return TRUE;
}

static void
draw (const TwScene *scene, const TwArea *area, const TwStroke *stroke)
{
  tw_preview_outline (scene, area, tw_rect_spanning (stroke->start, stroke->at));
}

const TwTool tw_pick_tool = {
  .name = "pick",
  .title = N_ ("Pick"),
  .icon = "tw-pick-symbolic",
  .shortcut = "i",
  .hint = N_ ("Click a tile to paint with its shape, or drag to take a piece of the map."),
  .release = release,
  .draw = draw,
};
