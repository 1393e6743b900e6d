#include "editor/world/shape-panel.h"

#include "editor/app/scroll.h"
#include "editor/app/template.h"
#include "editor/world/paint/state.h"
#include "editor/world/shape-cell.h"

struct _TwShapePanel {
  GtkBox parent;
  TwDocument *document;
  GtkLabel *tileset;
  GtkWidget *grid;
  GtkSelectionModel *selection;
  GtkStringList *slots; /* a blank for each shape; cells find theirs by position, so they outlast a change of tileset */
  gboolean following;   /* the selection and the brush are being brought into line */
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
show_choice (TwShapePanel *self)
{
  TwPaintState *state = tw_paint_state (self->document);
  TwList shapes = tw_document_get_shapes (self->document);
  guint count = MIN (shapes.length, g_list_model_get_n_items (G_LIST_MODEL (self->slots)));
  g_autoptr (GtkBitset) present = gtk_selection_model_get_selection (self->selection);
  g_autoptr (GtkBitset) all = gtk_bitset_new_range (0, count);
  g_autoptr (GtkBitset) chosen = gtk_bitset_new_empty ();

  for (guint i = 0; i < count; i++)
    if (tw_paint_state_has_shape (state, ((const TwRecord *) shapes.items[i])->id))
      gtk_bitset_add (chosen, i);
  if (self->following || gtk_bitset_equals (chosen, present))
    return;
  self->following = TRUE;
  gtk_selection_model_set_selection (self->selection, chosen, all);
  self->following = FALSE;
  if (!gtk_bitset_is_empty (chosen))
    tw_list_scroll_to (self->grid, gtk_bitset_get_minimum (chosen));
}

static void
on_activated (TwShapePanel *self)
{
  tw_document_reveal (self->document, (TwReveal){ TW_KIND_SHAPE, .id = tw_document_get_brush (self->document)->shape });
}

static void
on_selected (TwShapePanel *self)
{
  TwList shapes = tw_document_get_shapes (self->document);
  g_autoptr (GArray) chosen = g_array_new (FALSE, FALSE, sizeof (TwId));
  const TwShape *first = NULL;

  if (self->following)
    return;
  for (guint i = 0; i < shapes.length; i++) {
    const TwShape *shape = shapes.items[i];

    if (gtk_selection_model_is_selected (self->selection, i)) {
      g_array_append_val (chosen, shape->base.id);
      first = first != NULL ? first : shape;
    }
  }
  if (first != NULL) {
    self->following = TRUE;
    tw_paint_state_choose (tw_paint_state (self->document), tw_brush_for_shape (first), (TwId *) chosen->data,
                           chosen->len);
    tw_tool_choose_brush (self->document);
    self->following = FALSE;
  }
  show_choice (self);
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
  show_choice (self);
}

GtkWidget *
tw_shape_panel_new (TwDocument *document)
{
  TwShapePanel *self = g_object_new (TW_TYPE_SHAPE_PANEL, NULL);

  self->document = document;
  g_signal_connect_object (document, "tileset-changed", G_CALLBACK (list_shapes), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (tw_paint_state (document), "changed", G_CALLBACK (show_choice), self, G_CONNECT_SWAPPED);
  list_shapes (self);
  return GTK_WIDGET (self);
}

static void
tw_shape_panel_class_init (TwShapePanelClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

  TW_TEMPLATE (class, "world/shape-panel.ui", TW_CHILD (TwShapePanel, tileset), TW_CHILD (TwShapePanel, grid),
               TW_CHILD (TwShapePanel, selection), TW_CHILD (TwShapePanel, slots));
  gtk_widget_class_bind_template_callback (widget_class, setup_item);
  gtk_widget_class_bind_template_callback (widget_class, bind_item);
  gtk_widget_class_bind_template_callback (widget_class, on_pressed);
  gtk_widget_class_bind_template_callback (widget_class, on_selected);
  gtk_widget_class_bind_template_callback (widget_class, on_activated);
}

static void
tw_shape_panel_init (TwShapePanel *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
