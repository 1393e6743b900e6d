#include "editor/form/chooser.h"

#include <glib/gi18n.h>

#include "editor/app/command.h"

#define SEARCH_FROM 13 /* choices */
#define LIST_HEIGHT 360
#define LIST_WIDTH 240
#define PICTURE_SIDE 32

struct _TwChooser {
  AdwBin parent;
  GtkMenuButton *button;
  GtkLabel *label;
  GtkWidget *picture;
  TwChooserDraw draw;
  gpointer draw_data;
  guint64 value;
  GListStore *choices; /* GtkStringObjects, each with its "value" */
  GtkWidget *search;   /* NULL until it first opens */
  GtkListView *list;
};

G_DEFINE_FINAL_TYPE (TwChooser, tw_chooser, ADW_TYPE_BIN)

static guint64
value_of (gpointer choice)
{
  return *(const guint64 *) g_object_get_data (choice, "value");
}

static void
set_value (gpointer choice, guint64 value)
{
  g_object_set_data_full (choice, "value", g_memdup2 (&value, sizeof value), g_free);
}

static void
draw_picture (GtkDrawingArea *picture, cairo_t *cr, int width, int height, gpointer data)
{
  TwChooser *self = data;

  self->draw (self->draw_data, value_of (picture), cr, width, height);
}

static GtkWidget *
picture_new (TwChooser *self)
{
  GtkWidget *picture = g_object_new (GTK_TYPE_DRAWING_AREA, "content-width", PICTURE_SIDE, "content-height",
                                     PICTURE_SIDE, "visible", self->draw != NULL, NULL);

  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (picture), draw_picture, self, NULL);
  set_value (picture, 0);
  return picture;
}

static void
set_up_row (TwChooser *self, GtkListItem *item)
{
  GtkWidget *row = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 6);

  gtk_box_append (GTK_BOX (row), picture_new (self));
  gtk_box_append (GTK_BOX (row), g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, "hexpand", TRUE, "ellipsize",
                                               PANGO_ELLIPSIZE_MIDDLE, "max-width-chars", 64, NULL));
  gtk_box_append (GTK_BOX (row), gtk_image_new_from_icon_name ("object-select-symbolic"));
  gtk_list_item_set_child (item, row);
}

static void
bind_row (TwChooser *self, GtkListItem *item)
{
  GtkWidget *row = gtk_list_item_get_child (item);
  GtkStringObject *choice = gtk_list_item_get_item (item);
  GtkWidget *picture = gtk_widget_get_first_child (row);

  set_value (picture, value_of (choice));
  gtk_widget_queue_draw (picture);
  gtk_label_set_text (GTK_LABEL (gtk_widget_get_next_sibling (picture)), gtk_string_object_get_string (choice));
  gtk_widget_set_opacity (gtk_widget_get_last_child (row), value_of (choice) == self->value ? 1 : 0);
}

static void
choose (TwChooser *self, guint position)
{
  g_autoptr (GObject) choice = g_list_model_get_item (G_LIST_MODEL (gtk_list_view_get_model (self->list)), position);

  if (choice == NULL)
    return;
  gtk_menu_button_popdown (self->button);
  g_signal_emit_by_name (self, "chosen", value_of (choice));
}

static void
choose_first (TwChooser *self)
{
  choose (self, 0);
}

static void
create_popover (TwChooser *self)
{
  GtkStringFilter *filter =
      gtk_string_filter_new (gtk_property_expression_new (GTK_TYPE_STRING_OBJECT, NULL, "string"));
  GtkFilterListModel *found =
      gtk_filter_list_model_new (G_LIST_MODEL (g_object_ref (self->choices)), GTK_FILTER (filter));
  GtkListItemFactory *factory = gtk_signal_list_item_factory_new ();
  GtkWidget *column = gtk_box_new (GTK_ORIENTATION_VERTICAL, 6);
  GtkWidget *popover =
      g_object_new (GTK_TYPE_POPOVER, "child", column, "has-arrow", FALSE, "halign", GTK_ALIGN_END, NULL);

  g_signal_connect_object (factory, "setup", G_CALLBACK (set_up_row), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (factory, "bind", G_CALLBACK (bind_row), self, G_CONNECT_SWAPPED);
  self->list =
      GTK_LIST_VIEW (gtk_list_view_new (GTK_SELECTION_MODEL (gtk_no_selection_new (G_LIST_MODEL (found))), factory));
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->list), GTK_ACCESSIBLE_PROPERTY_LABEL, _ ("Choices"), -1);
  gtk_list_view_set_single_click_activate (self->list, TRUE);
  g_signal_connect_object (self->list, "activate", G_CALLBACK (choose), self, G_CONNECT_SWAPPED);

  self->search = gtk_search_entry_new ();
  tw_widget_describe (self->search, _ ("Search the Choices"), NULL);
  g_object_bind_property (self->search, "text", filter, "search", G_BINDING_DEFAULT);
  g_signal_connect_object (self->search, "activate", G_CALLBACK (choose_first), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->search, "stop-search", G_CALLBACK (gtk_popover_popdown), popover, G_CONNECT_SWAPPED);

  gtk_box_append (GTK_BOX (column), self->search);
  gtk_box_append (GTK_BOX (column),
                  g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", self->list, "hscrollbar-policy", GTK_POLICY_NEVER,
                                "propagate-natural-height", TRUE, "propagate-natural-width", TRUE, "max-content-height",
                                LIST_HEIGHT, "width-request", LIST_WIDTH, NULL));
  gtk_widget_add_css_class (popover, "choices");
  gtk_menu_button_set_popover (self->button, popover);
}

static void
before_opening (GtkMenuButton *button, gpointer data)
{
  TwChooser *self = data;

  g_list_store_remove_all (self->choices);
  g_signal_emit_by_name (self, "fill");
  if (self->search == NULL)
    create_popover (self);
  gtk_editable_set_text (GTK_EDITABLE (self->search), "");
  gtk_widget_set_visible (self->search, g_list_model_get_n_items (G_LIST_MODEL (self->choices)) >= SEARCH_FROM);
}

GtkWidget *
tw_chooser_new (const char *title)
{
  TwChooser *self = g_object_new (TW_TYPE_CHOOSER, NULL);

  tw_widget_describe (GTK_WIDGET (self->button), title, NULL);
  return GTK_WIDGET (self);
}

GtkWidget *
tw_chooser_new_with_icon (const char *title, const char *icon)
{
  TwChooser *self = TW_CHOOSER (tw_chooser_new (title));

  g_object_set (self->button, "has-frame", FALSE, "icon-name", icon, NULL);
  self->label = NULL;
  self->picture = NULL;
  return GTK_WIDGET (self);
}

void
tw_chooser_set_pictures (TwChooser *self, TwChooserDraw draw, gpointer data)
{
  self->draw = draw;
  self->draw_data = data;
  if (self->picture != NULL)
    gtk_widget_show (self->picture);
}

void
tw_chooser_add (TwChooser *self, const char *text, guint64 value)
{
  g_autoptr (GtkStringObject) choice = gtk_string_object_new (text);

  set_value (choice, value);
  g_list_store_append (self->choices, choice);
}

void
tw_chooser_show (TwChooser *self, const char *text, guint64 value)
{
  self->value = value;
  set_value (self->picture, value);
  gtk_widget_queue_draw (self->picture);
  if (!g_str_equal (gtk_label_get_text (self->label), text))
    gtk_label_set_text (self->label, text);
}

static void
finalize (GObject *object)
{
  g_object_unref (TW_CHOOSER (object)->choices);
  G_OBJECT_CLASS (tw_chooser_parent_class)->finalize (object);
}

static void
tw_chooser_class_init (TwChooserClass *class)
{
  G_OBJECT_CLASS (class)->finalize = finalize;
  g_signal_new ("fill", TW_TYPE_CHOOSER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  g_signal_new ("chosen", TW_TYPE_CHOOSER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 1, G_TYPE_UINT64);
}

static void
tw_chooser_init (TwChooser *self)
{
  GtkWidget *face = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 6);

  self->picture = picture_new (self);
  self->choices = g_list_store_new (GTK_TYPE_STRING_OBJECT);
  self->label = g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, "hexpand", TRUE, "ellipsize", PANGO_ELLIPSIZE_END,
                              "max-width-chars", 12, NULL);
  gtk_box_append (GTK_BOX (face), self->picture);
  gtk_box_append (GTK_BOX (face), GTK_WIDGET (self->label));
  gtk_box_append (GTK_BOX (face), gtk_image_new_from_icon_name ("pan-down-symbolic"));
  self->button = g_object_new (GTK_TYPE_MENU_BUTTON, "child", face, NULL);
  gtk_widget_set_halign (gtk_widget_get_parent (face), GTK_ALIGN_FILL);
  gtk_menu_button_set_create_popup_func (self->button, before_opening, self, NULL);
  adw_bin_set_child (ADW_BIN (self), GTK_WIDGET (self->button));
}
