/* The line, the rectangle and the fill. Each shows its patch until the button comes up, and then paints it. */
#include <glib/gi18n.h>

#include "editor/world/paint/preview.h"
#include "editor/world/paint/state.h"
#include "model/world/paint.h"

static TwPoint
line_end (const TwStroke *stroke)
{
  return stroke->modifiers & GDK_SHIFT_MASK ? tw_line_constrain (stroke->start, stroke->at) : stroke->at;
}

static TwPatch
line_patch (const TwStroke *stroke, TwPaintState *state, const TwPattern *pattern, TwRect limit)
{
  return tw_pattern_line (pattern, limit, stroke->start, line_end (stroke));
}

static TwRect
rectangle_cells (const TwStroke *stroke)
{
  const TwPoint start = stroke->start, at = stroke->at;
  const int side = MAX (ABS (at.x - start.x), ABS (at.y - start.y));
  const TwPoint square = { start.x + (at.x < start.x ? -side : side), start.y + (at.y < start.y ? -side : side) };

  return tw_rect_spanning (start, stroke->modifiers & GDK_SHIFT_MASK ? square : at);
}

static TwPatch
rectangle_patch (const TwStroke *stroke, TwPaintState *state, const TwPattern *pattern, TwRect limit)
{
  return tw_pattern_rectangle (pattern, limit, rectangle_cells (stroke), state->settings[TW_PAINT_OUTLINE]);
}

static TwPatch
fill_patch (const TwStroke *stroke, TwPaintState *state, const TwPattern *pattern, TwRect limit)
{
  const TwArea *area = tw_stroke_get_area (stroke);
  const TwId tile = tw_grid_get (&area->grid, stroke->at.x, stroke->at.y);
  const TwShape *shape = tw_tileset_find_shape (tw_document_peek (stroke->document), area->tileset, tile, NULL);

  return tw_pattern_fill (pattern, limit, &area->grid, stroke->at,
                          shape != NULL && state->settings[TW_PAINT_WHOLE_SHAPES] ? &shape->grid : NULL);
}

typedef TwPatch (*PatchFunc) (const TwStroke *stroke, TwPaintState *state, const TwPattern *pattern, TwRect limit);

static TwPatch
make_patch (const TwStroke *stroke, PatchFunc function)
{
  TwPaintState *state = tw_paint_state (stroke->document);
  g_autoptr (TwPattern) pattern = tw_paint_state_pattern (state);

  return function (stroke, state, pattern, tw_paint_state_limit (state, tw_stroke_get_area (stroke)));
}

static gboolean
paint (const TwStroke *stroke, PatchFunc function, GError **error)
{
  g_auto (TwPatch) patch = make_patch (stroke, function);

  return tw_area_apply (tw_document_get_project (stroke->document), stroke->area, &patch, _ ("Paint"), error);
}

static void
preview (const TwScene *scene, const TwArea *area, const TwStroke *stroke, PatchFunc function)
{
  g_auto (TwPatch) patch = make_patch (stroke, function);

  tw_preview_patch (scene, scene->snapshot, area, &patch);
}

static gboolean
paint_line (const TwStroke *stroke, GError **error)
{
  return paint (stroke, line_patch, error);
}

static void
draw_line (const TwScene *scene, const TwArea *area, const TwStroke *stroke)
{
  preview (scene, area, stroke, line_patch);
  tw_preview_outline (scene, area, tw_rect_spanning (line_end (stroke), line_end (stroke)));
}

static gboolean
paint_rectangle (const TwStroke *stroke, GError **error)
{
  return paint (stroke, rectangle_patch, error);
}

static void
draw_rectangle (const TwScene *scene, const TwArea *area, const TwStroke *stroke)
{
  preview (scene, area, stroke, rectangle_patch);
  tw_preview_outline (scene, area, rectangle_cells (stroke));
  if (stroke->button != 0)
    tw_preview_size (scene, area, rectangle_cells (stroke));
}

static gboolean
paint_fill (const TwStroke *stroke, GError **error)
{
  return paint (stroke, fill_patch, error);
}

static void
draw_fill (const TwScene *scene, const TwArea *area, const TwStroke *stroke)
{
  preview (scene, area, stroke, fill_patch);
  tw_tool_draw_cell (scene, area, stroke);
}

const TwTool tw_line_tool = {
  .name = "line",
  .title = N_ ("Line"),
  .icon = "tw-paint-line-symbolic",
  .shortcut = "l",
  .hint = N_ ("Drag to paint a line. Shift keeps it level, upright or diagonal."),
  .undo_label = N_ ("Paint Line"),
  .uses_brush = TRUE,
  .press = tw_stroke_explain_limit,
  .release = paint_line,
  .draw = draw_line,
};

const TwTool tw_rectangle_tool = {
  .name = "rectangle",
  .title = N_ ("Rectangle"),
  .icon = "tw-paint-rectangle-symbolic",
  .shortcut = "p",
  .hint = N_ ("Drag to paint a rectangle. Shift makes it a square."),
  .undo_label = N_ ("Paint Rectangle"),
  .uses_brush = TRUE,
  .press = tw_stroke_explain_limit,
  .release = paint_rectangle,
  .draw = draw_rectangle,
};

const TwTool tw_fill_tool = {
  .name = "fill",
  .title = N_ ("Fill"),
  .icon = "tw-paint-fill-symbolic",
  .shortcut = "f",
  .hint = N_ ("Click to flood the tiles that are alike and touch."),
  .undo_label = N_ ("Fill"),
  .uses_brush = TRUE,
  .press = tw_stroke_explain_limit,
  .release = paint_fill,
  .draw = draw_fill,
};
