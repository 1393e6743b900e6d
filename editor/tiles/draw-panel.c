#include "editor/tiles/draw-panel.h"

#include <glib/gi18n.h>

#include "editor/app/command.h"
#include "editor/canvas/collision-marks.h"
#include "editor/tiles/choosers.h"
#include "editor/tiles/previews.h"
#include "editor/tiles/shape-editor.h"

#define KIND_COLUMNS 2

static void
draw_pen (GtkDrawingArea *widget, cairo_t *cr, int width, int height, gpointer data)
{
  const TwCollisionPen *pen = data;
  const TwRect all = { 0, 0, width, height };

  tw_draw_fill (cr, all, &(GdkRGBA){ 0.12F, 0.12F, 0.14F, 1 });
  tw_draw_collision (cr, all, pen->kind, pen->slope);
}

static GtkWidget *
pen_button_new (TwCollisionPen pen, const char *label, const char *title)
{
  const int side = label != NULL ? 20 : 26;
  GtkWidget *face = g_object_new (GTK_TYPE_BOX, "spacing", 6, NULL);
  GtkWidget *mark = g_object_new (GTK_TYPE_DRAWING_AREA, "content-width", side, "content-height", side, NULL);
  GtkWidget *button =
      g_object_new (GTK_TYPE_TOGGLE_BUTTON, "child", face, "has-frame", FALSE, "focus-on-click", FALSE, NULL);

  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (mark), draw_pen, g_memdup2 (&pen, sizeof pen), g_free);
  gtk_box_append (GTK_BOX (face), mark);
  if (label != NULL)
    gtk_box_append (GTK_BOX (face), gtk_label_new (label));
  else
    gtk_widget_set_halign (face, GTK_ALIGN_CENTER);
  gtk_actionable_set_action_target (GTK_ACTIONABLE (button), "i", tw_collision_pen_number (pen));
  gtk_actionable_set_action_name (GTK_ACTIONABLE (button), "shape.collision-pen");
  tw_widget_describe (button, title, NULL);
  return button;
}

static GtkWidget *
collision_pens_new (void)
{
  static const TwSlope slopes[TW_N_SLOPES] = {
    TW_SLOPE_UP,        TW_SLOPE_UP_LOW,   TW_SLOPE_UP_HIGH, TW_SLOPE_FLAT,
    TW_SLOPE_DOWN_HIGH, TW_SLOPE_DOWN_LOW, TW_SLOPE_DOWN,    TW_SLOPE_HALF,
  };
  GtkGrid *grid = g_object_new (GTK_TYPE_GRID, "column-homogeneous", TRUE, NULL);
  const int span = TW_N_SLOPES / KIND_COLUMNS;

  gtk_widget_add_css_class (GTK_WIDGET (grid), "collision-pens");
  for (int i = 0; i < TW_N_SLOPES; i++) {
    g_autofree char *title = g_strdup_printf (_ ("Slope: %s"), tw_slope_title (slopes[i]));
    const TwCollisionPen pen = { TW_COLLISION_PEN_SLOPE, TW_COLLISION_GROUND, slopes[i] };

    gtk_grid_attach (grid, pen_button_new (pen, NULL, title), i, TW_N_COLLISION_KINDS, 1, 1);
  }
  gtk_grid_attach (grid, pen_button_new ((TwCollisionPen){ 0 }, _ ("None"), _ ("None: Clears all collision")), 0, 0,
                   span, 1);
  for (int i = 1; i <= TW_N_COLLISION_KINDS; i++) {
    const TwCollisionKind *kind = &tw_collision_kinds[i - 1];
    const TwCollisionPen pen = { TW_COLLISION_PEN_ADD, kind->flag, TW_SLOPE_FLAT };
    g_autofree char *title = g_strdup_printf (_ ("%s: %s"), _ (kind->name), _ (kind->meaning));

    gtk_grid_attach (grid, pen_button_new (pen, _ (kind->name), title), i % KIND_COLUMNS * span, i / KIND_COLUMNS, span,
                     1);
  }
  return GTK_WIDGET (grid);
}

static void
update_sharing (GtkLabel *label, TwTileContext *context)
{
  const TwShape *shape = tw_tile_context_get_shape (context);
  g_autofree TwSharing *sharing = shape != NULL ? tw_shape_sharing (tw_tile_context_peek (context), shape) : NULL;
  g_autofree char *text = NULL;
  int shared = 0;

  for (int i = 0; shape != NULL && i < shape->grid.width * shape->grid.height; i++)
    shared += sharing[i].repeats + sharing[i].shapes > 0;
  text = g_strdup_printf (ngettext ("%d tile is shared, so drawing on it shows elsewhere too.",
                                    "%d tiles are shared, so drawing on them shows elsewhere too.", shared),
                          shared);
  gtk_label_set_text (label, text);
  gtk_widget_set_visible (gtk_widget_get_parent (GTK_WIDGET (label)), shared > 0);
}

static GtkWidget *
sharing_note_new (TwTileContext *context)
{
  GtkWidget *box = g_object_new (GTK_TYPE_BOX, "spacing", 6, NULL);
  GtkWidget *label =
      g_object_new (GTK_TYPE_LABEL, "wrap", TRUE, "xalign", 0.0, "hexpand", TRUE, "max-width-chars", 1, NULL);
  GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "label", _ ("Own Copies"), "action-name", "shape.unshare",
                                    "valign", GTK_ALIGN_CENTER, "focus-on-click", FALSE, NULL);

  gtk_widget_add_css_class (box, "sharing-note");
  gtk_box_append (GTK_BOX (box), label);
  gtk_box_append (GTK_BOX (box), button);
  tw_widget_describe (button, _ ("Give the Shape Its Own Copy of Each Shared Tile"), "<Shift>u");
  g_signal_connect_object (context, "changed", G_CALLBACK (update_sharing), label, G_CONNECT_SWAPPED);
  update_sharing (GTK_LABEL (label), context);
  return box;
}

GtkWidget *
tw_draw_panel_new (TwTileContext *context)
{
  GtkBox *box = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 6, "margin-start", 8,
                              "margin-end", 8, "margin-top", 2, "margin-bottom", 8, NULL);
  GtkBox *colours = g_object_new (GTK_TYPE_BOX, "spacing", 8, NULL);
  GtkWidget *heading = g_object_new (GTK_TYPE_LABEL, "label", _ ("Collision"), "xalign", 0.0, "margin-top", 4, NULL);

  gtk_widget_add_css_class (GTK_WIDGET (box), "form");
  gtk_widget_add_css_class (heading, "heading");
  gtk_box_append (colours, gtk_label_new (_ ("Colours of")));
  gtk_box_append (colours, tw_colours_chooser_new (context));
  gtk_box_append (box, GTK_WIDGET (colours));
  gtk_box_append (box, tw_shape_previews_new (context));
  gtk_box_append (box, tw_world_preview_new (context));
  gtk_box_append (box, heading);
  gtk_box_append (box, collision_pens_new ());
  gtk_box_append (box, sharing_note_new (context));
  return g_object_new (GTK_TYPE_SCROLLED_WINDOW, "hscrollbar-policy", GTK_POLICY_NEVER, "child", box, NULL);
}
