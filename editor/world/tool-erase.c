/* Empties the cells that the pointer crosses. */
#include "editor/world/tool.h"
#include "model/world/paint.h"

static gboolean
erase (const TwStroke *stroke, TwPoint at, GError **error)
{
  return tw_area_erase (tw_document_get_project (stroke->document), stroke->area, (TwRect){ at.x, at.y, 1, 1 }, error);
}

static gboolean
press (const TwStroke *stroke, GError **error)
{
  return erase (stroke, stroke->at, error);
}

static gboolean
drag (const TwStroke *stroke, GError **error)
{
  for (TwLine line = tw_line (stroke->previous, stroke->at); tw_line_next (&line);)
    if (!erase (stroke, line.at, error))
      return FALSE;
  return TRUE;
}

const TwTool tw_erase_tool = {
  .name = "erase",
  .title = "Erase",
  .icon = "tw-erase-symbolic",
  .shortcut = "e",
  .hint = "Click or drag to empty tiles.",
  .undo_label = "Erase",
  .press = press,
  .drag = drag,
  .draw = tw_tool_draw_cell,
};
