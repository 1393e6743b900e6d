#include "editor/world/tool.h"

extern const TwTool tw_stamp_tool;

const TwTool *
tw_tool_find (const char *name)
{
  for (const TwTool *const *tool = tw_tools (); *tool != NULL; tool++)
    if (g_strcmp0 ((*tool)->name, name) == 0)
      return *tool;
  return tw_tools ()[0];
}

void
tw_tool_draw_cell (const TwScene *scene, const TwArea *area, const TwStroke *stroke)
{
  static const GdkRGBA white = { 1, 1, 1, 1 };

  if (tw_rect_contains (tw_area_cells (area), stroke->at))
    tw_draw_outline (scene->cr, tw_scene_place_cell (scene, area, stroke->at), 1, &white);
}

void
tw_tool_choose_brush (TwDocument *document)
{
  if (!tw_tool_find (tw_document_get_tool (document))->uses_brush)
    tw_document_set_tool (document, tw_stamp_tool.name);
}
