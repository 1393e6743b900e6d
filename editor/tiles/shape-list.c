#include "editor/tiles/shape-list.h"

#include <glib/gi18n.h>

#include "editor/app/command.h"
#include "editor/app/scroll.h"
#include "editor/app/tooltip.h"
#include "editor/canvas/draw.h"
#include "editor/form/titles.h"
#include "model/graphics/drawing/shapes.h"
#include "model/graphics/render.h"

struct _TwShapeList {
  AdwBin parent;
  TwTileContext *context;
  GtkWidget *grid;
  GtkSingleSelection *selection;
  GtkStringList *slots; /* a blank for each shape; a cell finds its shape by its position */
  GPtrArray *items;     /* the GtkListItems that are bound */
  gboolean following;   /* the selection is changing because the context did */
};

G_DEFINE_FINAL_TYPE (TwShapeList, tw_shape_list, ADW_TYPE_BIN)

void
tw_draw_shape_thumbnail (cairo_t *cr, TwTileContext *context, const TwShape *shape, TwRect box)
{
  g_auto (TwPicture) picture = { 0 };

  tw_render_shape (tw_tile_context_peek (context), shape, tw_tile_context_get_colours (context), &picture);

  tw_draw_picture (cr, &picture, tw_thumbnail_fit (picture.width, picture.height, box), 1);
}

static const TwShape *
shape_at (TwShapeList *self, guint position)
{
  TwList shapes = tw_tile_context_get_shapes (self->context);

  return position < shapes.length ? shapes.items[position] : NULL;
}

static TwShapeList *
list_of (GtkWidget *widget)
{
  return TW_SHAPE_LIST (gtk_widget_get_ancestor (widget, TW_TYPE_SHAPE_LIST));
}

static void
draw_cell (GtkDrawingArea *picture, cairo_t *cr, int width, int height, gpointer item)
{
  TwShapeList *self = list_of (GTK_WIDGET (picture));
  const TwShape *shape = shape_at (self, gtk_list_item_get_position (item));

  if (shape != NULL)
    tw_draw_shape_thumbnail (cr, self->context, shape, (TwRect){ 0, 0, width, height });
}

static GdkContentProvider *
start_drag (GtkListItem *item, double x, double y, GtkDragSource *source)
{
  GtkWidget *cell = gtk_list_item_get_child (item);
  const TwShape *shape = shape_at (list_of (cell), gtk_list_item_get_position (item));
  g_autoptr (GdkPaintable) icon = gtk_widget_paintable_new (cell);

  gtk_drag_source_set_icon (source, icon, (int) x, (int) y);
  return shape != NULL ? gdk_content_provider_new_typed (G_TYPE_UINT64, shape->base.id) : NULL;
}

static gboolean
drop_on (GtkListItem *item, const GValue *shape)
{
  TwTileContext *context = list_of (gtk_list_item_get_child (item))->context;
  g_autoptr (GError) error = NULL;

  if (!tw_shape_reorder (tw_tile_context_get_project (context), g_value_get_uint64 (shape),
                         gtk_list_item_get_position (item), &error))
    tw_document_report (tw_tile_context_get_document (context), error);
  return error == NULL;
}

static void
allow_dragging (GtkListItem *item, GtkWidget *cell)
{
  GtkDragSource *source = gtk_drag_source_new ();
  GtkDropTarget *target = gtk_drop_target_new (G_TYPE_UINT64, GDK_ACTION_MOVE);

  gtk_drag_source_set_actions (source, GDK_ACTION_MOVE);
  g_signal_connect_swapped (source, "prepare", G_CALLBACK (start_drag), item);
  g_signal_connect_swapped (target, "drop", G_CALLBACK (drop_on), item);
  gtk_widget_add_controller (cell, GTK_EVENT_CONTROLLER (source));
  gtk_widget_add_controller (cell, GTK_EVENT_CONTROLLER (target));
}

static void
setup_item (TwShapeList *self, GtkListItem *item)
{
  GtkWidget *cell = gtk_box_new (GTK_ORIENTATION_VERTICAL, 2);
  GtkWidget *picture = g_object_new (GTK_TYPE_DRAWING_AREA, "content-width", 64, "content-height", 48, NULL);
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "ellipsize", PANGO_ELLIPSIZE_END, "max-width-chars", 1, "wrap", TRUE,
                                   "lines", 2, "justify", GTK_JUSTIFY_CENTER, NULL);

  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (picture), draw_cell, item, NULL);
  gtk_widget_add_css_class (label, "caption");
  gtk_box_append (GTK_BOX (cell), picture);
  gtk_box_append (GTK_BOX (cell), label);
  allow_dragging (item, cell);
  gtk_list_item_set_child (item, cell);
}

static void
update_item (gpointer item, gpointer self)
{
  const TwShape *shape = shape_at (self, gtk_list_item_get_position (item));
  GtkWidget *cell = gtk_list_item_get_child (item);
  GtkLabel *label = GTK_LABEL (gtk_widget_get_last_child (cell));

  if (shape == NULL)
    return;

  const char *name = tw_record_label (shape);
  g_autofree char *description = g_strdup_printf ("%s, %d × %d", name, shape->grid.width, shape->grid.height);

  if (g_strcmp0 (description, tw_widget_get_tooltip (cell)) != 0) {
    gtk_label_set_text (label, name);
    tw_widget_describe (cell, description, NULL);
  }
  gtk_widget_queue_draw (gtk_widget_get_first_child (cell));
}

static void
bind_item (TwShapeList *self, GtkListItem *item)
{
  g_ptr_array_add (self->items, item);
  update_item (item, self);
}

static void
unbind_item (TwShapeList *self, GtkListItem *item)
{
  g_ptr_array_remove_fast (self->items, item);
}

static void
on_selected (TwShapeList *self)
{
  const TwShape *shape = shape_at (self, gtk_single_selection_get_selected (self->selection));

  if (!self->following && shape != NULL)
    tw_tile_context_set_shape (self->context, shape->base.id);
}

static void
on_activated (GtkWidget *grid)
{
  gtk_widget_activate_action (grid, "library.shape-rename", NULL);
}

static void
update (TwShapeList *self)
{
  TwList shapes = tw_tile_context_get_shapes (self->context);
  guint slots = g_list_model_get_n_items (G_LIST_MODEL (self->slots));

  if (!gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;
  self->following = TRUE;
  if (slots > shapes.length)
    gtk_string_list_splice (self->slots, shapes.length, slots - shapes.length, NULL);
  for (guint i = slots; i < shapes.length; i++)
    gtk_string_list_append (self->slots, "");
  for (guint i = 0; i < shapes.length; i++) {
    if (shapes.items[i] == tw_tile_context_get_shape (self->context) &&
        i != gtk_single_selection_get_selected (self->selection)) {
      gtk_single_selection_set_selected (self->selection, i);
      tw_list_scroll_to (self->grid, i);
    }
  }
  self->following = FALSE;
  g_ptr_array_foreach (self->items, update_item, self);
}

GtkWidget *
tw_shape_list_new (TwTileContext *context)
{
  TwShapeList *self = g_object_new (TW_TYPE_SHAPE_LIST, NULL);
  GtkListItemFactory *factory = gtk_signal_list_item_factory_new ();

  self->context = context;
  self->slots = gtk_string_list_new (NULL);
  self->selection = gtk_single_selection_new (G_LIST_MODEL (self->slots));
  gtk_single_selection_set_autoselect (self->selection, FALSE);
  g_signal_connect_swapped (factory, "setup", G_CALLBACK (setup_item), self);
  g_signal_connect_swapped (factory, "bind", G_CALLBACK (bind_item), self);
  g_signal_connect_swapped (factory, "unbind", G_CALLBACK (unbind_item), self);
  self->grid = gtk_grid_view_new (GTK_SELECTION_MODEL (self->selection), factory);
  g_object_set (self->grid, "min-columns", 3, "max-columns", 3, NULL);
  gtk_widget_add_css_class (self->grid, "shapes");
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->grid), GTK_ACCESSIBLE_PROPERTY_LABEL, _ ("Shapes"), -1);
  adw_bin_set_child (ADW_BIN (self), g_object_new (GTK_TYPE_SCROLLED_WINDOW, "hscrollbar-policy", GTK_POLICY_NEVER,
                                                   "child", self->grid, NULL));
  g_signal_connect_object (self->selection, "selection-changed", G_CALLBACK (on_selected), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (context, "changed", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  g_signal_connect (self->grid, "activate", G_CALLBACK (on_activated), NULL);
  g_signal_connect (self, "map", G_CALLBACK (update), NULL);
  return GTK_WIDGET (self);
}

static void
finalize (GObject *object)
{
  g_ptr_array_unref (TW_SHAPE_LIST (object)->items);
  G_OBJECT_CLASS (tw_shape_list_parent_class)->finalize (object);
}

static void
tw_shape_list_class_init (TwShapeListClass *class)
{
  G_OBJECT_CLASS (class)->finalize = finalize;
}

static void
tw_shape_list_init (TwShapeList *self)
{
  self->items = g_ptr_array_new ();
}
