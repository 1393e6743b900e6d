#include "editor/world/shape-panel.h"

#include "editor/world/shape-cell.h"
#include "editor/world/tool.h"

struct _TwShapePanel {
  GtkBox parent;
  TwDocument *document;
  GtkLabel *tileset;
  GtkWidget *grid;
  GtkSingleSelection *selection;
  GtkStringList *slots; /* a blank for each shape; cells find theirs by position, so they outlast a change of tileset */
  gboolean following;   /* the selection is changing because the document did */
};

G_DEFINE_FINAL_TYPE (TwShapePanel, tw_shape_panel, GTK_TYPE_BOX)

static void
setup_item (TwShapePanel *self, GtkListItem *item)
{
  gtk_list_item_set_child (item, tw_shape_cell_new (self->document));
}

static void
bind_item (TwShapePanel *self, GtkListItem *item)
{
  tw_shape_cell_set_position (TW_SHAPE_CELL (gtk_list_item_get_child (item)), gtk_list_item_get_position (item));
}

static void
on_pressed (TwShapePanel *self)
{
  tw_tool_choose_brush (self->document);
}

static void
on_selected (TwShapePanel *self)
{
  TwList shapes = tw_document_get_shapes (self->document);
  guint position = gtk_single_selection_get_selected (self->selection);

  if (self->following || position >= shapes.length)
    return;
  tw_document_set_brush (self->document, tw_brush_for_shape (shapes.items[position]));
  tw_tool_choose_brush (self->document);
}

static void
select_brush (TwShapePanel *self)
{
  TwList shapes = tw_document_get_shapes (self->document);
  const TwShape *brush = tw_document_get_brush_shape (self->document);

  for (guint i = 0; i < MIN (shapes.length, g_list_model_get_n_items (G_LIST_MODEL (self->slots))); i++) {
    if (shapes.items[i] == brush && i != gtk_single_selection_get_selected (self->selection)) {
      self->following = TRUE;
      gtk_single_selection_set_selected (self->selection, i);
      self->following = FALSE;
      gtk_widget_activate_action (self->grid, "list.scroll-to-item", "u", i);
    }
  }
}

static void
list_shapes (TwShapePanel *self)
{
  const TwArea *area = tw_document_get_area (self->document);
  const TwTileset *tileset =
      area != NULL ? tw_snapshot_get (tw_document_peek (self->document), TW_KIND_TILESET, area->tileset) : NULL;
  guint wanted = tw_document_get_shapes (self->document).length;
  guint present = g_list_model_get_n_items (G_LIST_MODEL (self->slots));
  guint kept = MIN (wanted, present);
  g_autofree const char **added = g_new0 (const char *, wanted - kept + 1);

  for (guint i = 0; i < wanted - kept; i++)
    added[i] = "";
  self->following = TRUE;
  gtk_string_list_splice (self->slots, kept, present - kept, added);
  self->following = FALSE;
  gtk_label_set_text (self->tileset, tileset != NULL ? tileset->base.name : "");
  select_brush (self);
}

GtkWidget *
tw_shape_panel_new (TwDocument *document)
{
  TwShapePanel *self = g_object_new (TW_TYPE_SHAPE_PANEL, NULL);

  self->document = document;
  g_signal_connect_object (document, "tileset-changed", G_CALLBACK (list_shapes), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (document, "brush-changed", G_CALLBACK (select_brush), self, G_CONNECT_SWAPPED);
  list_shapes (self);
  return GTK_WIDGET (self);
}

static void
tw_shape_panel_class_init (TwShapePanelClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

  gtk_widget_class_set_template_from_resource (widget_class, TW_RESOURCES "/world/shape-panel.ui");
  gtk_widget_class_bind_template_child (widget_class, TwShapePanel, tileset);
  gtk_widget_class_bind_template_child (widget_class, TwShapePanel, grid);
  gtk_widget_class_bind_template_child (widget_class, TwShapePanel, selection);
  gtk_widget_class_bind_template_child (widget_class, TwShapePanel, slots);
  gtk_widget_class_bind_template_callback (widget_class, setup_item);
  gtk_widget_class_bind_template_callback (widget_class, bind_item);
  gtk_widget_class_bind_template_callback (widget_class, on_pressed);
  gtk_widget_class_bind_template_callback (widget_class, on_selected);
}

static void
tw_shape_panel_init (TwShapePanel *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
