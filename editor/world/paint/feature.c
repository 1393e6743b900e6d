#include <glib/gi18n.h>

#include "editor/world/paint/commands.h"
#include "editor/world/paint/options.h"
#include "editor/world/paint/selection.h"
#include "editor/world/paint/state.h"
#include "editor/world/paint/terrain-panel.h"

extern const TwTool tw_fill_tool, tw_line_tool, tw_rectangle_tool, tw_select_tool, tw_terrain_tool;

static void
draw_selection (TwPixelView *canvas, cairo_t *cr, TwDocument *document)
{
  tw_paint_selection_draw (&(TwScene){ .cr = cr,
                                       .viewport = tw_pixel_view_get_viewport (canvas),
                                       .document = document,
                                       .snapshot = tw_document_peek (document) });
}

/* Shows the tab that the tool paints from. */
static void
show_panel (TwDocument *document, GParamSpec *spec, GtkWidget *page)
{
  const TwTool *tool = tw_tool_find (tw_document_get_tool (document));

  if (tool == &tw_terrain_tool || tool->uses_brush)
    gtk_widget_activate_action (page, "world.panel", "s", tool->uses_brush ? "shapes" : "terrains");
}

static void
install (const TwWorldParts *parts)
{
  TwPixelView *canvas = tw_world_view_get_canvas (parts->view);

  gtk_box_append (parts->options, tw_paint_options_new (parts->document));
  tw_paint_commands_install (parts);
  g_signal_connect_object (canvas, "draw", G_CALLBACK (draw_selection), parts->document, 0);
  g_signal_connect_object (tw_paint_state (parts->document), "changed", G_CALLBACK (gtk_widget_queue_draw), canvas,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (parts->document, "notify::tool", G_CALLBACK (show_panel), parts->page, 0);
}

const TwWorldFeature tw_paint_feature = {
  .tools = (const TwTool *const[]){ &tw_line_tool, &tw_rectangle_tool, &tw_fill_tool, &tw_terrain_tool, &tw_select_tool,
                                    NULL },
  .panels = (const TwPanel[]){ { "terrains", N_ ("Terrains"), tw_terrain_panel_new }, { 0 } },
  .install = install,
};
