#include "editor/world/paint/nib.h"

#include "editor/world/paint/preview.h"
#include "editor/world/paint/state.h"

static gboolean
drags_rectangle (const TwStroke *stroke)
{
  const TwPaintState *state = tw_paint_state (stroke->document);
  const GdkModifierType modifiers = stroke->button != 0 ? state->pressed_with : stroke->modifiers;

  return state->settings[TW_PAINT_NIB_RECTANGLE] || (modifiers & GDK_SHIFT_MASK) != 0;
}

static TwRect
cells_at (const TwStroke *stroke, TwPoint at)
{
  TwPaintState *state = tw_paint_state (stroke->document);
  const int size = state->settings[TW_PAINT_NIB_SIZE];
  const TwRect square = { at.x - (size - 1) / 2, at.y - (size - 1) / 2, size, size };

  return tw_rect_intersect (drags_rectangle (stroke) ? tw_rect_spanning (stroke->start, at) : square,
                            tw_paint_state_limit (state, tw_stroke_get_area (stroke)));
}

TwRect
tw_nib_cells (const TwStroke *stroke)
{
  return cells_at (stroke, stroke->at);
}

gboolean
tw_nib_press (const TwStroke *stroke, TwNibFunc paint, GError **error)
{
  tw_paint_state (stroke->document)->pressed_with = stroke->modifiers;
  tw_stroke_explain_limit (stroke, error);
  return drags_rectangle (stroke) || paint (stroke, tw_nib_cells (stroke), error);
}

gboolean
tw_nib_drag (const TwStroke *stroke, TwNibFunc paint, GError **error)
{
  for (TwLine line = tw_line (stroke->previous, stroke->at); !drags_rectangle (stroke) && tw_line_next (&line);) {
    const TwRect cells = cells_at (stroke, line.at);

    if (cells.width > 0 && !paint (stroke, cells, error))
      return FALSE;
  }
  return TRUE;
}

gboolean
tw_nib_release (const TwStroke *stroke, TwNibFunc paint, GError **error)
{
  return !drags_rectangle (stroke) || paint (stroke, tw_nib_cells (stroke), error);
}

void
tw_nib_draw (const TwScene *scene, const TwArea *area, const TwStroke *stroke)
{
  const TwRect cells = tw_nib_cells (stroke);

  tw_preview_outline (scene, area, cells);
  if (stroke->button != 0 && drags_rectangle (stroke) && cells.width > 0)
    tw_preview_size (scene, area, cells);
}
