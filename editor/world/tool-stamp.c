/* Paints with the brush. Along a drag, copies of a larger shape lie side by side and never overlap. */
#include <glib/gi18n.h>

#include "editor/world/paint/preview.h"
#include "editor/world/paint/state.h"

static TwPatch
patch_at (const TwStroke *stroke, const TwPattern *pattern, TwRect place)
{
  return tw_pattern_stamp (
      pattern, tw_paint_state_limit (tw_paint_state (stroke->document), tw_stroke_get_area (stroke)), place);
}

static gboolean
stamp (const TwStroke *stroke, const TwPattern *pattern, TwRect place, GError **error)
{
  g_auto (TwPatch) patch = patch_at (stroke, pattern, place);

  return tw_area_apply (tw_document_get_project (stroke->document), stroke->area, &patch, _ ("Paint"), error);
}

static gboolean
press (const TwStroke *stroke, GError **error)
{
  g_autoptr (TwPattern) pattern = tw_paint_state_pattern (tw_paint_state (stroke->document));

  return tw_stroke_explain_limit (stroke, error) &&
         stamp (stroke, pattern, tw_pattern_place (pattern, stroke->start, stroke->at), error);
}

static gboolean
drag (const TwStroke *stroke, GError **error)
{
  g_autoptr (TwPattern) pattern = tw_paint_state_pattern (tw_paint_state (stroke->document));
  TwRect place = tw_pattern_place (pattern, stroke->start, stroke->previous);

  for (TwLine line = tw_line (stroke->previous, stroke->at); tw_line_next (&line);) {
    if (tw_rect_contains (place, line.at))
      continue;
    place = tw_pattern_place (pattern, stroke->start, line.at);
    if (!stamp (stroke, pattern, place, error))
      return FALSE;
  }
  return TRUE;
}

static void
draw (const TwScene *scene, const TwArea *area, const TwStroke *stroke)
{
  g_autoptr (TwPattern) pattern = tw_paint_state_pattern (tw_paint_state (stroke->document));
  const TwRect place = tw_pattern_place (pattern, stroke->start, stroke->at);
  g_auto (TwPatch) patch = patch_at (stroke, pattern, place);

  tw_preview_patch (scene, scene->snapshot, area, &patch);
  tw_preview_outline (scene, area, place);
}

const TwTool tw_stamp_tool = {
  .name = "stamp",
  .title = N_ ("Stamp"),
  .icon = "tw-stamp-symbolic",
  .shortcut = "b",
  .hint = N_ ("Click or drag to paint. Right-click picks a shape. Space+drag pans."),
  .undo_label = N_ ("Paint"),
  .uses_brush = TRUE,
  .press = press,
  .drag = drag,
  .draw = draw,
};
