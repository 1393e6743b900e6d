/* Paints with the brush. Along a drag, copies of a larger shape lie side by side and never overlap. */
#include "editor/world/tool.h"
#include "model/graphics/render.h"
#include "model/world/paint.h"

#define GHOST_OPACITY 0.7

/* The cells of the copy that covers `at`, among the copies that line up with the stroke's first. */
static TwRect
copy_at (const TwStroke *stroke, const TwShape *shape, TwPoint at)
{
  TwPoint grip = tw_document_get_brush (stroke->document)->grip;
  TwRect copy = { stroke->start.x - grip.x, stroke->start.y - grip.y, shape->grid.width, shape->grid.height };

  copy.x += tw_floor_divide (at.x - copy.x, copy.width) * copy.width;
  copy.y += tw_floor_divide (at.y - copy.y, copy.height) * copy.height;
  return copy;
}

static gboolean
stamp (const TwStroke *stroke, const TwShape *shape, TwRect copy, GError **error)
{
  return tw_area_stamp (tw_document_get_project (stroke->document), stroke->area, shape->base.id,
                        (TwPoint){ copy.x, copy.y }, error);
}

static gboolean
press (const TwStroke *stroke, GError **error)
{
  const TwShape *shape = tw_document_get_brush_shape (stroke->document);

  return shape == NULL || stamp (stroke, shape, copy_at (stroke, shape, stroke->at), error);
}

static gboolean
drag (const TwStroke *stroke, GError **error)
{
  const TwShape *shape = tw_document_get_brush_shape (stroke->document);

  if (shape == NULL)
    return TRUE;

  TwRect copy = copy_at (stroke, shape, stroke->previous);

  for (TwLine line = tw_line (stroke->previous, stroke->at); tw_line_next (&line);) {
    if (tw_rect_contains (copy, line.at))
      continue;
    copy = copy_at (stroke, shape, line.at);
    if (!stamp (stroke, shape, copy, error))
      return FALSE;
  }
  return TRUE;
}

static void
draw (const TwScene *scene, const TwArea *area, const TwStroke *stroke)
{
  static const GdkRGBA white = { 1, 1, 1, 0.9F };
  const TwShape *shape = tw_document_get_brush_shape (stroke->document);
  g_auto (TwPicture) ghost = { 0 };

  if (shape == NULL)
    return;

  TwRect to = tw_scene_place (scene, area, copy_at (stroke, shape, stroke->at));

  tw_render_shape (scene->snapshot, shape, area, &ghost);
  tw_draw_clip (scene->cr, tw_scene_place (scene, area, tw_area_cells (area)));
  tw_draw_picture (scene->cr, &ghost, to, GHOST_OPACITY);
  tw_draw_outline (scene->cr, to, 1, &white);
}

const TwTool tw_stamp_tool = {
  .name = "stamp",
  .title = "Stamp",
  .icon = "tw-stamp-symbolic",
  .shortcut = "b",
  .hint = "Click or drag to paint. Right-click picks a shape. Space+drag pans.",
  .undo_label = "Paint",
  .uses_brush = TRUE,
  .press = press,
  .drag = drag,
  .draw = draw,
};
