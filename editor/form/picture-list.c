#include "editor/form/picture-list.h"

#include <glib/gi18n.h>

#include "editor/app/command.h"
#include "editor/app/scroll.h"

#define LONGEST_CAPTION 14 /* characters */

struct _TwPictureList {
  AdwBin parent;
  const TwPictureSource *source;
  gpointer data;
  GtkWidget *view;
  GtkSingleSelection *selection;
  GtkStringList *slots; /* a blank for each item */
  GPtrArray *cells;     /* the GtkListItems that are bound */
  gboolean following;   /* the selection is changing because the source's did */
  guint playing, dragged;
};

G_DEFINE_FINAL_TYPE (TwPictureList, tw_picture_list, ADW_TYPE_BIN)

static TwPictureList *
list_of (GtkListItem *item)
{
  return g_object_get_data (G_OBJECT (item), "list");
}

static gboolean
exists (GtkListItem *item)
{
  return gtk_list_item_get_position (item) < list_of (item)->source->count (list_of (item)->data);
}

static void
draw_cell (GtkDrawingArea *picture, cairo_t *cr, int width, int height, gpointer item)
{
  if (exists (item))
    list_of (item)->source->draw (list_of (item)->data, gtk_list_item_get_position (item), cr, width, height);
}

static GdkContentProvider *
start_drag (GtkListItem *item, double x, double y, GtkDragSource *source)
{
  g_autoptr (GdkPaintable) icon = gtk_widget_paintable_new (gtk_list_item_get_child (item));

  list_of (item)->dragged = gtk_list_item_get_position (item);
  gtk_drag_source_set_icon (source, icon, (int) x, (int) y);
  return gdk_content_provider_new_typed (TW_TYPE_PICTURE_LIST, list_of (item));
}

static gboolean
drop_on (GtkListItem *item, const GValue *origin)
{
  TwPictureList *self = list_of (item);

  if (g_value_get_object (origin) != self || self->dragged >= self->source->count (self->data))
    return FALSE;
  self->source->move (self->data, self->dragged, gtk_list_item_get_position (item));
  return TRUE;
}

static void
allow_dragging (GtkListItem *item, GtkWidget *cell)
{
  GtkEventController *source = g_object_new (GTK_TYPE_DRAG_SOURCE, "actions", GDK_ACTION_MOVE, NULL);
  GtkEventController *target = GTK_EVENT_CONTROLLER (gtk_drop_target_new (TW_TYPE_PICTURE_LIST, GDK_ACTION_MOVE));

  g_signal_connect_swapped (source, "prepare", G_CALLBACK (start_drag), item);
  g_signal_connect_swapped (target, "drop", G_CALLBACK (drop_on), item);
  gtk_widget_add_controller (cell, source);
  gtk_widget_add_controller (cell, target);
}

static GtkWidget *
name_label_new (const TwPictureSource *source)
{
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "ellipsize", PANGO_ELLIPSIZE_END, "max-width-chars", 1, NULL);

  if (source->columns > 0)
    g_object_set (label, "wrap", TRUE, "lines", 2, "justify", GTK_JUSTIFY_CENTER, NULL);
  else if (source->orientation == GTK_ORIENTATION_HORIZONTAL)
    g_object_set (label, "single-line-mode", TRUE, "ellipsize", PANGO_ELLIPSIZE_MIDDLE, "max-width-chars",
                  LONGEST_CAPTION, NULL);
  else
    g_object_set (label, "single-line-mode", TRUE, "hexpand", TRUE, "xalign", 0.0, NULL);
  return label;
}

static void
setup_cell (TwPictureList *self, GtkListItem *item)
{
  const TwPictureSource *source = self->source;
  const gboolean captioned = source->orientation == GTK_ORIENTATION_HORIZONTAL || source->columns > 0;
  GtkWidget *cell = gtk_box_new (captioned ? GTK_ORIENTATION_VERTICAL : GTK_ORIENTATION_HORIZONTAL, captioned ? 0 : 6);
  GtkWidget *picture = g_object_new (GTK_TYPE_DRAWING_AREA, "content-width", source->width, "content-height",
                                     source->height, "valign", GTK_ALIGN_CENTER, NULL);
  GtkWidget *label = name_label_new (source);

  g_object_set_data (G_OBJECT (item), "list", self);
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (picture), draw_cell, item, NULL);
  if (captioned)
    gtk_widget_add_css_class (label, "caption");
  gtk_box_append (GTK_BOX (cell), picture);
  gtk_box_append (GTK_BOX (cell), label);
  if (source->detail != NULL)
    gtk_box_append (GTK_BOX (cell),
                    g_object_new (GTK_TYPE_LABEL, "css-classes", (const char *[]){ "dim-label", NULL }, NULL));
  if (source->move != NULL)
    allow_dragging (item, cell);
  gtk_list_item_set_child (item, cell);
}

static void
show_playing (gpointer item, gpointer self)
{
  const gboolean playing = gtk_list_item_get_position (item) == TW_PICTURE_LIST (self)->playing;

  (playing ? gtk_widget_add_css_class : gtk_widget_remove_css_class) (gtk_list_item_get_child (item), "playing");
}

static void
update_cell (gpointer item, gpointer list)
{
  const TwPictureList *self = list;
  const TwPictureSource *source = self->source;
  const guint position = gtk_list_item_get_position (item);
  GtkWidget *cell = gtk_list_item_get_child (item);
  GtkLabel *label = GTK_LABEL (gtk_widget_get_next_sibling (gtk_widget_get_first_child (cell)));

  if (!exists (item))
    return;

  g_autofree char *name = source->name (self->data, position);
  g_autofree char *description = (source->describe != NULL ? source->describe : source->name) (self->data, position);

  if (!g_str_equal (name, gtk_label_get_text (label)))
    gtk_label_set_text (label, name);
  if (source->detail != NULL) {
    g_autofree char *detail = source->detail (self->data, position);

    gtk_label_set_text (GTK_LABEL (gtk_widget_get_last_child (cell)), detail);
  }
  tw_widget_describe (cell, description, NULL);
  if (source->stretch != NULL)
    gtk_widget_set_size_request (cell, source->width + source->stretch (self->data, position), -1);
  show_playing (item, list);
  gtk_widget_queue_draw (gtk_widget_get_first_child (cell));
}

static void
bind_cell (TwPictureList *self, GtkListItem *item)
{
  g_ptr_array_add (self->cells, item);
  update_cell (item, self);
}

static void
unbind_cell (TwPictureList *self, GtkListItem *item)
{
  g_ptr_array_remove_fast (self->cells, item);
}

static void
on_selected (TwPictureList *self)
{
  const guint position = gtk_single_selection_get_selected (self->selection);

  if (!self->following && position < self->source->count (self->data))
    self->source->choose (self->data, position);
}

/* A click on the chosen item changes no selection, but may still mean something to the source. */
static void
on_clicked (TwPictureList *self, int presses, double x, double y)
{
  GtkWidget *under = gtk_widget_pick (self->view, x, y, GTK_PICK_DEFAULT);

  for (guint i = 0; under != NULL && i < self->cells->len; i++) {
    GtkListItem *item = self->cells->pdata[i];

    if (gtk_list_item_get_selected (item) && gtk_widget_is_ancestor (under, gtk_list_item_get_child (item))) {
      on_selected (self);
      return;
    }
  }
}

static void
on_activated (TwPictureList *self)
{
  if (self->source->activate != NULL)
    gtk_widget_activate_action (self->view, self->source->activate, NULL);
}

void
tw_picture_list_update (TwPictureList *self)
{
  if (!gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;

  const guint count = self->source->count (self->data), chosen = self->source->chosen (self->data);
  guint slots = g_list_model_get_n_items (G_LIST_MODEL (self->slots));

  self->following = TRUE;
  gtk_string_list_splice (self->slots, MIN (count, slots), slots - MIN (count, slots), NULL);
  for (; slots < count; slots++)
    gtk_string_list_append (self->slots, "");
  if (chosen != gtk_single_selection_get_selected (self->selection)) {
    gtk_single_selection_set_selected (self->selection, chosen);
    if (chosen < count)
      tw_list_scroll_to (self->view, chosen);
  }
  self->following = FALSE;
  g_ptr_array_foreach (self->cells, update_cell, self);
}

void
tw_picture_list_set_playing (TwPictureList *self, guint position)
{
  self->playing = position;
  g_ptr_array_foreach (self->cells, show_playing, self);
}

TwPictureList *
tw_picture_list_new (const TwPictureSource *source, gpointer data)
{
  TwPictureList *self = g_object_new (TW_TYPE_PICTURE_LIST, NULL);
  GtkListItemFactory *cells = gtk_signal_list_item_factory_new ();
  GtkEventController *click = g_object_new (GTK_TYPE_GESTURE_CLICK, "propagation-phase", GTK_PHASE_CAPTURE, NULL);
  const char *across = source->orientation == GTK_ORIENTATION_HORIZONTAL ? "vscrollbar-policy" : "hscrollbar-policy";

  self->source = source;
  self->data = data;
  self->slots = gtk_string_list_new (NULL);
  self->selection = gtk_single_selection_new (G_LIST_MODEL (self->slots));
  g_object_set (self->selection, "autoselect", FALSE, "can-unselect", TRUE, NULL);
  g_object_connect (cells, "swapped-signal::setup", setup_cell, self, "swapped-signal::bind", bind_cell, self,
                    "swapped-signal::unbind", unbind_cell, self, NULL);
  if (source->columns > 0) {
    self->view = gtk_grid_view_new (GTK_SELECTION_MODEL (self->selection), cells);
    g_object_set (self->view, "min-columns", source->columns, "max-columns", source->columns, NULL);
  } else {
    self->view = gtk_list_view_new (GTK_SELECTION_MODEL (self->selection), cells);
    g_object_set (self->view, "orientation", source->orientation, "hscroll-policy", GTK_SCROLL_NATURAL, NULL);
  }
  gtk_widget_add_css_class (self->view, "picture-list");
  gtk_widget_add_controller (self->view, click);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->view), GTK_ACCESSIBLE_PROPERTY_LABEL, _ (source->title), -1);
  adw_bin_set_child (ADW_BIN (self),
                     g_object_new (GTK_TYPE_SCROLLED_WINDOW, across, GTK_POLICY_NEVER, "child", self->view, NULL));
  g_signal_connect_object (self->selection, "selection-changed", G_CALLBACK (on_selected), self, G_CONNECT_SWAPPED);
  g_signal_connect_swapped (click, "pressed", G_CALLBACK (on_clicked), self);
  g_signal_connect_swapped (self->view, "activate", G_CALLBACK (on_activated), self);
  g_signal_connect (self, "map", G_CALLBACK (tw_picture_list_update), NULL);
  return self;
}

static void
finalize (GObject *object)
{
  g_ptr_array_unref (TW_PICTURE_LIST (object)->cells);
  G_OBJECT_CLASS (tw_picture_list_parent_class)->finalize (object);
}

static void
tw_picture_list_class_init (TwPictureListClass *class)
{
  G_OBJECT_CLASS (class)->finalize = finalize;
}

static void
tw_picture_list_init (TwPictureList *self)
{
  self->cells = g_ptr_array_new ();
  self->playing = GTK_INVALID_LIST_POSITION;
}
