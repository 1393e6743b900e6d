#include "editor/world/paint/shape-chooser.h"

#include "editor/app/command.h"
#include "editor/world/shape-cell.h"

#define COLUMNS 4
#define HEIGHT 320

typedef struct {
  TwDocument *document;
  TwShapeChosenFunc chosen;
  gpointer data;
} Choice;

static void
on_activated (GtkFlowBox *box, GtkFlowBoxChild *child)
{
  const Choice *choice = g_object_get_data (G_OBJECT (box), "choice");
  const TwList shapes = tw_document_get_shapes (choice->document);
  const guint index = gtk_flow_box_child_get_index (child);

  if (index < shapes.length)
    choice->chosen (choice->data, ((const TwRecord *) shapes.items[index])->id);
}

static gboolean
scroll_to_marked (GtkWidget *marked, GdkFrameClock *clock, gpointer scroller)
{
  GtkAllocation place;

  gtk_widget_get_allocation (marked, &place);
  if (place.height == 0)
    return G_SOURCE_CONTINUE;
  gtk_adjustment_clamp_page (gtk_scrolled_window_get_vadjustment (scroller), place.y, place.y + place.height * 1.5);
  return G_SOURCE_REMOVE;
}

GtkWidget *
tw_shape_chooser_new (TwDocument *document, const char *title, TwId marked, TwShapeChosenFunc chosen, gpointer data)
{
  GtkFlowBox *box = g_object_new (GTK_TYPE_FLOW_BOX, "min-children-per-line", COLUMNS, "max-children-per-line", COLUMNS,
                                  "homogeneous", TRUE, "valign", GTK_ALIGN_START, NULL);
  GtkWidget *scroller = g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", box, "hscrollbar-policy", GTK_POLICY_NEVER,
                                      "min-content-height", HEIGHT, "vexpand", TRUE, "hexpand", TRUE, NULL);
  const Choice choice = { document, chosen, data };
  guint position = 0;

  TW_EACH (TwShape, shape, tw_document_get_shapes (document)) {
    GtkWidget *cell = tw_shape_cell_new (document);
    GtkWidget *child = g_object_new (GTK_TYPE_FLOW_BOX_CHILD, "child", cell, NULL);
    g_autoptr (GString) description = g_string_new (title);

    tw_shape_cell_set_position (TW_SHAPE_CELL (cell), position++);
    g_string_replace (description, "%s", shape->base.name, 1);
    tw_widget_describe (child, description->str, NULL);
    gtk_flow_box_append (box, child);
    if (shape->base.id == marked) {
      gtk_flow_box_select_child (box, GTK_FLOW_BOX_CHILD (child));
      gtk_widget_add_tick_callback (child, scroll_to_marked, scroller, NULL);
    }
  }
  gtk_widget_add_css_class (GTK_WIDGET (box), "pictures");
  g_object_set_data_full (G_OBJECT (box), "choice", g_memdup2 (&choice, sizeof choice), g_free);
  g_signal_connect (box, "child-activated", G_CALLBACK (on_activated), NULL);
  return scroller;
}
