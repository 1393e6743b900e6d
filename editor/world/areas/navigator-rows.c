/* A row is an expander or an icon, then a title over a place. An area can be dragged onto a level or its areas. */
#include <glib/gi18n.h>

#include "editor/app/command.h"
#include "editor/app/tooltip.h"
#include "editor/world/areas/dialogs.h"
#include "editor/world/areas/navigator-private.h"

static TwNavigator *
navigator_of (GtkListItem *item)
{
  return TW_NAVIGATOR (gtk_widget_get_ancestor (gtk_list_item_get_child (item), TW_TYPE_NAVIGATOR));
}

static void
on_expander (GtkListItem *item)
{
  TwNavigator *self = navigator_of (item);
  const TwOutlineRow *row = gtk_list_item_get_item (item);

  tw_outline_set_open (&self->outline, row->id, !row->open);
  tw_navigator_update (self);
}

static void
show_menu (TwNavigator *self, GtkWidget *child, double x, double y)
{
  gtk_widget_translate_coordinates (child, GTK_WIDGET (self), x, y, &x, &y);
  tw_navigator_fill_row_menu (self);
  gtk_popover_set_pointing_to (self->context_menu, &(GdkRectangle){ (int) x, (int) y, 1, 1 });
  gtk_popover_popup (self->context_menu);
}

/* The keyboard goes back to the canvas, so that the arrows and Space go on moving that. */
static void
on_click (GtkListItem *item, int presses, double x, double y, GtkGestureSingle *click)
{
  TwNavigator *self = navigator_of (item);
  g_autoptr (TwOutlineRow) row = g_object_ref (gtk_list_item_get_item (item));

  gtk_gesture_set_state (GTK_GESTURE (click), GTK_EVENT_SEQUENCE_CLAIMED);
  gtk_single_selection_set_selected (self->selection, gtk_list_item_get_position (item));
  gtk_widget_grab_focus (GTK_WIDGET (self->canvas));
  if (gtk_gesture_single_get_current_button (click) == GDK_BUTTON_SECONDARY)
    show_menu (self, gtk_list_item_get_child (item), x, y);
  else if (presses == 2 && (row->kind == TW_KIND_AREA || row->kind == TW_KIND_LEVEL))
    tw_ask_rename (GTK_WIDGET (self), self->document, row->kind, row->id);
  else
    tw_navigator_go (self, row);
}

static GdkContentProvider *
on_drag (GtkListItem *item, double x, double y, GtkDragSource *source)
{
  TwOutlineRow *row = gtk_list_item_get_item (item);
  g_autoptr (GdkPaintable) picture = gtk_widget_paintable_new (gtk_list_item_get_child (item));

  gtk_drag_source_set_icon (source, picture, (int) x, (int) y);
  return row->kind == TW_KIND_AREA ? gdk_content_provider_new_typed (TW_TYPE_OUTLINE_ROW, row) : NULL;
}

static gboolean
on_drop (GtkListItem *item, const GValue *value)
{
  TwNavigator *self = navigator_of (item);
  const TwOutlineRow *row = gtk_list_item_get_item (item);
  const TwOutlineRow *dragged = g_value_get_object (value);
  const TwArea *fellow = tw_snapshot_get (tw_document_peek (self->document), TW_KIND_AREA, row->id);

  if (fellow == NULL && row->kind != TW_KIND_LEVEL)
    return FALSE;
  tw_navigator_move_area (self, dragged->id, fellow != NULL ? fellow->level : row->id);
  return TRUE;
}

static void
add_controller (GtkListItem *item, gpointer controller, const char *signal, GCallback handler)
{
  g_signal_connect_object (controller, signal, handler, item, G_CONNECT_SWAPPED);
  gtk_widget_add_controller (gtk_list_item_get_child (item), controller);
}

static GtkWidget *
label_new (void)
{
  return g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, "ellipsize", PANGO_ELLIPSIZE_END, "single-line-mode", TRUE, NULL);
}

static void
setup (GtkListItemFactory *factory, GtkListItem *item)
{
  GtkBox *box = g_object_new (GTK_TYPE_BOX, "spacing", 4, NULL);
  GtkBox *labels =
      g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "valign", GTK_ALIGN_CENTER, NULL);
  GtkWidget *expander = g_object_new (GTK_TYPE_BUTTON, "has-frame", FALSE, "focus-on-click", FALSE, NULL);

  gtk_box_append (labels, label_new ());
  gtk_box_append (labels, label_new ());
  gtk_widget_set_css_classes (gtk_widget_get_last_child (GTK_WIDGET (labels)),
                              (const char *[]){ "caption", "dim-label", NULL });
  gtk_box_append (box, expander);
  gtk_box_append (box, gtk_image_new ());
  gtk_box_append (box, GTK_WIDGET (labels));
  gtk_list_item_set_child (item, GTK_WIDGET (box));
  g_signal_connect_object (expander, "clicked", G_CALLBACK (on_expander), item, G_CONNECT_SWAPPED);
  add_controller (item, g_object_new (GTK_TYPE_GESTURE_CLICK, "button", 0, NULL), "released", G_CALLBACK (on_click));
  add_controller (item, g_object_new (GTK_TYPE_DRAG_SOURCE, "actions", GDK_ACTION_MOVE, NULL), "prepare",
                  G_CALLBACK (on_drag));
  add_controller (item, gtk_drop_target_new (TW_TYPE_OUTLINE_ROW, GDK_ACTION_MOVE), "drop", G_CALLBACK (on_drop));
}

static void
bind (GtkListItemFactory *factory, GtkListItem *item)
{
  const TwOutlineRow *row = gtk_list_item_get_item (item);
  GtkWidget *box = gtk_list_item_get_child (item);
  GtkWidget *expander = gtk_widget_get_first_child (box);
  GtkWidget *title = gtk_widget_get_first_child (gtk_widget_get_last_child (box));
  const char *icon = row->kind == TW_KIND_LEVEL  ? "folder-symbolic"
                     : row->kind == TW_KIND_AREA ? "tw-area-symbolic"
                                                 : "mark-location-symbolic";

  gtk_widget_set_visible (expander, row->branch);
  if (row->branch) {
    g_autofree char *description = g_strdup_printf (row->open ? _ ("Collapse “%s”") : _ ("Expand “%s”"), row->title);

    gtk_button_set_icon_name (GTK_BUTTON (expander), row->open ? "pan-down-symbolic" : "pan-end-symbolic");
    tw_widget_describe (expander, description, NULL);
  }
  g_object_set (gtk_widget_get_next_sibling (expander), "icon-name", icon, "visible", !row->branch, NULL);
  gtk_label_set_label (GTK_LABEL (title), row->title);
  tw_widget_set_tooltip (title, row->title);
  g_object_set (gtk_widget_get_next_sibling (title), "label", row->place, "visible", *row->place != '\0', NULL);
  (row->branch ? gtk_widget_add_css_class : gtk_widget_remove_css_class) (title, "heading");
}

GtkListItemFactory *
tw_navigator_row_factory_new (void)
{
  GtkListItemFactory *factory = gtk_signal_list_item_factory_new ();

  g_signal_connect (factory, "setup", G_CALLBACK (setup), NULL);
  g_signal_connect (factory, "bind", G_CALLBACK (bind), NULL);
  return factory;
}
