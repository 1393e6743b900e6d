/* Makes the shape under the pointer the brush, held by the tile that was clicked, and returns to painting. */
#include "editor/world/tool.h"
#include "model/world/paint.h"

static gboolean
release (const TwStroke *stroke, GError **error)
{
  TwSnapshot *snapshot = tw_document_peek (stroke->document);
  const TwArea *area = tw_snapshot_get (snapshot, TW_KIND_AREA, stroke->area);
  TwPoint grip;
  const TwShape *shape = tw_area_pick (snapshot, area, stroke->at, &grip);

  if (shape != NULL) {
    tw_document_set_brush (stroke->document, (TwBrush){ shape->base.id, grip });
    tw_tool_choose_brush (stroke->document);
  } else if (tw_grid_get (&area->grid, stroke->at.x, stroke->at.y) != TW_ID_NONE) {
    return tw_fail (error, TW_ERROR_NOT_FOUND, "No shape holds this tile.");
  } else if (tw_rect_contains (tw_area_cells (area), stroke->at)) {
    tw_document_set_tool (stroke->document, "erase");
  }
  return TRUE;
}

const TwTool tw_pick_tool = {
  .name = "pick",
  .title = "Pick",
  .icon = "tw-pick-symbolic",
  .shortcut = "i",
  .hint = "Click a tile to paint with its shape, or empty space to erase.",
  .release = release,
  .draw = tw_tool_draw_cell,
};
