/* Shades each tile by how the player's feet get there. */
#include <glib/gi18n.h>

#include "editor/app/explorer.h"
#include "editor/world/areas/legend.h"
#include "editor/world/reach/parts.h"

#define ACTIONS_KEY "tw-reach-overlays"

static const struct {
  GdkRGBA colour;
  const char *text;
} looks[] = {
  [TW_REACH_NEVER] = { { 0, 0, 0, 0.55F }, N_ ("Never reached") },
  [TW_REACH_PASSING] = { { 0.2F, 0.6F, 1, 0.3F }, N_ ("Passed in a jump or a fall") },
  [TW_REACH_STAYING] = { { 0.1F, 1, 0.3F, 0.55F }, N_ ("Stood, climbed or swum in") },
  [TW_REACH_TRAPPED] = { { 1, 0.1F, 0.1F, 0.7F }, N_ ("No way out") },
};

/* A pixel for each tile in view. */
static void
draw (const TwScene *scene, const TwArea *area)
{
  const TwReach *reach = tw_explorer_get_reach (tw_explorer_get (scene->document));
  const TwRect cells = tw_scene_visible_cells (scene, area);
  g_autoptr (cairo_surface_t) image = NULL;

  if (reach == NULL || cells.width <= 0 || cells.height <= 0)
    return;
  image = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, cells.width, cells.height);
  for (int y = 0; y < cells.height; y++) {
    guint32 *row =
        (guint32 *) (cairo_image_surface_get_data (image) + (gsize) y * cairo_image_surface_get_stride (image));

    for (int x = 0; x < cells.width; x++)
      row[x] =
          tw_rgba_to_pixel (&looks[tw_reach_mark (reach, area->base.id, (TwPoint){ cells.x + x, cells.y + y })].colour);
  }
  cairo_surface_mark_dirty (image);
  tw_draw_image (scene->cr, image, tw_scene_place (scene, area, cells), 1);
}

static const TwOverlay overlay = { "reach", N_ ("What the Player Can Reach"), "<Shift>h", .draw = draw,
                                   .shades = TRUE };

static void
draw_sample (cairo_t *cr, TwRect rect, guint16 code)
{
  tw_draw_fill (cr, rect, &looks[code - 1].colour);
}

static void
describe (TwExplorer *explorer, GtkLabel *label)
{
  g_autofree char *text = tw_explorer_describe (explorer);

  gtk_label_set_text (label, text);
}

void
tw_reach_overlay_show (TwDocument *document)
{
  g_action_group_change_action_state (g_object_get_data (G_OBJECT (document), ACTIONS_KEY), overlay.name,
                                      g_variant_new_boolean (TRUE));
}

static void
install (const TwWorldParts *parts)
{
  static const TwCellMarks samples = { .draw = draw_sample };
  TwExplorer *explorer = tw_explorer_get (parts->document);
  GtkBox *legend = tw_legend_add (parts, &overlay, GTK_ALIGN_CENTER);
  GtkLabel *summary = tw_legend_append (legend, NULL, 0, "");

  for (gsize i = 0; i < G_N_ELEMENTS (looks); i++)
    tw_legend_append (legend, &samples, (guint16) (i + 1), _ (looks[i].text));
  describe (explorer, summary);
  g_signal_connect_object (explorer, "changed", G_CALLBACK (describe), summary, 0);
  g_signal_connect_object (explorer, "changed", G_CALLBACK (gtk_widget_queue_draw),
                           tw_world_view_get_canvas (parts->view), G_CONNECT_SWAPPED);
  g_object_set_data_full (G_OBJECT (parts->document), ACTIONS_KEY,
                          g_object_ref (tw_world_view_get_overlay_actions (parts->view)), g_object_unref);
  tw_way_tool_install (parts);
}

const TwWorldFeature tw_reach_feature = {
  .tools = (const TwTool *const[]){ &tw_way_tool, NULL },
  .overlays = (const TwOverlay *const[]){ &overlay, NULL },
  .install = install,
};
