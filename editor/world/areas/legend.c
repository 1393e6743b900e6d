#include "editor/world/areas/legend.h"

#define MARK_SIDE 16

typedef struct {
  const TwCellMarks *marks;
  guint16 code;
} Sample;

static gboolean
state_to_visible (GBinding *binding, const GValue *state, GValue *visible, gpointer data)
{
  g_value_set_boolean (visible, g_variant_get_boolean (g_value_get_variant (state)));
  return TRUE;
}

GtkBox *
tw_legend_add (const TwWorldParts *parts, const TwOverlay *overlay, GtkAlign side)
{
  GtkWidget *legend = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 2, "halign", side,
                                    "valign", GTK_ALIGN_END, "can-target", FALSE, NULL);
  GActionMap *actions = G_ACTION_MAP (tw_world_view_get_overlay_actions (parts->view));

  gtk_widget_add_css_class (legend, "osd");
  gtk_widget_add_css_class (legend, "legend");
  g_object_bind_property_full (g_action_map_lookup_action (actions, overlay->name), "state", legend, "visible",
                               G_BINDING_SYNC_CREATE, state_to_visible, NULL, NULL, NULL);
  gtk_overlay_add_overlay (GTK_OVERLAY (gtk_widget_get_ancestor (GTK_WIDGET (parts->view), GTK_TYPE_OVERLAY)), legend);
  return GTK_BOX (legend);
}

static void
draw_sample (GtkDrawingArea *picture, cairo_t *cr, int width, int height, gpointer data)
{
  const Sample *sample = data;
  TwRect rect = { 0, 0, width, height };

  tw_draw_fill (cr, rect, &(GdkRGBA){ 1, 1, 1, 0.12F });
  if (sample->code != 0)
    sample->marks->draw (cr, rect, sample->code);
}

GtkLabel *
tw_legend_append (GtkBox *legend, const TwCellMarks *marks, guint16 code, const char *text)
{
  GtkBox *line = g_object_new (GTK_TYPE_BOX, "spacing", 6, NULL);
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", text, "xalign", 0.0, NULL);

  if (marks != NULL) {
    GtkWidget *picture = g_object_new (GTK_TYPE_DRAWING_AREA, "content-width", MARK_SIDE, "content-height", MARK_SIDE,
                                       "valign", GTK_ALIGN_CENTER, NULL);

    gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (picture), draw_sample,
                                    g_memdup2 (&(Sample){ marks, code }, sizeof (Sample)), g_free);
    gtk_box_append (line, picture);
  }
  gtk_box_append (line, label);
  gtk_box_append (legend, GTK_WIDGET (line));
  return GTK_LABEL (label);
}
