#include "editor/world/page.h"

#include <glib/gi18n.h>

#include "editor/app/command.h"
#include "editor/app/paned.h"
#include "editor/app/template.h"
#include "editor/canvas/zoom-controls.h"
#include "editor/world/sidebar.h"
#include "editor/world/status-line.h"

#define LEFT_TITLE _ ("Show or Hide the Area Tree")
#define LEFT_KEYS "<Control>b"

struct _TwWorldPage {
  AdwBin parent;
  GtkBox *toolbar;
  GtkOverlay *canvas_holder;
  GtkWidget *empty;
  GtkBox *status_line;
  AdwBin *sidebar;
  GtkBox *left, *options, *bottom;
  GtkWidget *left_button;
  GMenu *edit_menu;
};

G_DEFINE_FINAL_TYPE (TwWorldPage, tw_world_page, ADW_TYPE_BIN)

static void
add_actions (TwWorldPage *self, TwDocument *document)
{
  g_autoptr (GSimpleActionGroup) group = g_simple_action_group_new ();
  g_autoptr (GPropertyAction) choose = g_property_action_new ("tool", document, "tool");
  g_autoptr (GPropertyAction) left = g_property_action_new ("left", self->left, "visible");

  g_action_map_add_action (G_ACTION_MAP (group), G_ACTION (choose));
  g_action_map_add_action (G_ACTION_MAP (group), G_ACTION (left));
  tw_paned_hide_handle_with (GTK_WIDGET (self->left));
  adw_bin_set_child (self->sidebar, tw_sidebar_new (document, G_ACTION_MAP (group)));
  gtk_widget_insert_action_group (GTK_WIDGET (self), "world", G_ACTION_GROUP (group));
  tw_shortcut_add_titled (GTK_WIDGET (self), LEFT_KEYS, "world.left", LEFT_TITLE);
  tw_widget_describe (self->left_button, LEFT_TITLE, LEFT_KEYS);
}

static void
add_tools (TwWorldPage *self, const TwTool *const *tools)
{
  if (gtk_widget_get_first_child (GTK_WIDGET (self->toolbar)) != NULL)
    gtk_box_append (self->toolbar, gtk_separator_new (GTK_ORIENTATION_HORIZONTAL));
  for (const TwTool *const *each = tools; *each != NULL; each++) {
    const TwTool *tool = *each;
    g_autofree char *action = g_strconcat ("world.tool::", tool->name, NULL);
    GtkWidget *button = g_object_new (GTK_TYPE_TOGGLE_BUTTON, "icon-name", tool->icon, "focus-on-click", FALSE, NULL);

    gtk_actionable_set_detailed_action_name (GTK_ACTIONABLE (button), action);
    tw_widget_describe (button, _ (tool->title), tool->shortcut);
    if (!tool->momentary)
      tw_shortcut_add_titled (GTK_WIDGET (self), tool->shortcut, action, _ (tool->title));
    gtk_box_append (self->toolbar, button);
  }
}

static GtkWidget *
overlay_menu_new (TwWorldPage *self, TwWorldView *view)
{
  g_autoptr (GMenu) menu = g_menu_new ();
  GtkWidget *button = g_object_new (GTK_TYPE_MENU_BUTTON, "label", _ ("Show"), "direction", GTK_ARROW_UP, "has-frame",
                                    FALSE, "focus-on-click", FALSE, NULL);

  gtk_widget_insert_action_group (GTK_WIDGET (self), "show", tw_world_view_get_overlay_actions (view));
  for (const TwOverlay *const *overlay = tw_overlays (); *overlay != NULL; overlay++) {
    g_autofree char *action = g_strconcat ("show.", (*overlay)->name, NULL);

    g_menu_append (menu, _ ((*overlay)->title), action);
    tw_shortcut_add_titled (GTK_WIDGET (self), (*overlay)->shortcut, action, _ ((*overlay)->title));
  }
  gtk_menu_button_set_menu_model (GTK_MENU_BUTTON (button), G_MENU_MODEL (menu));
  tw_widget_describe (button, _ ("Show or Hide Overlays"), NULL);
  return button;
}

static void
on_area_changed (TwWorldPage *self, TwDocument *document)
{
  gtk_widget_set_visible (self->empty, tw_document_get_area (document) == NULL);
}

GtkWidget *
tw_world_page_new (TwDocument *document)
{
  TwWorldPage *self = g_object_new (TW_TYPE_WORLD_PAGE, NULL);
  TwWorldView *view = tw_world_view_new (document);

  gtk_overlay_set_child (self->canvas_holder, GTK_WIDGET (view));
  add_actions (self, document);
  gtk_box_append (self->status_line, tw_position_label_new (document));
  gtk_box_append (self->status_line, tw_hint_label_new (document));
  gtk_box_append (self->status_line, overlay_menu_new (self, view));
  gtk_box_append (self->status_line, tw_zoom_controls_new (tw_world_view_get_canvas (view)));
  for (const TwWorldFeature *const *feature = tw_world_features (); *feature != NULL; feature++) {
    if ((*feature)->tools != NULL)
      add_tools (self, (*feature)->tools);
    if ((*feature)->install != NULL)
      (*feature)->install (&(TwWorldParts){ document, GTK_WIDGET (self), view, self->left, self->options, self->bottom,
                                            self->edit_menu });
  }
  g_signal_connect_object (document, "area-changed", G_CALLBACK (on_area_changed), self, G_CONNECT_SWAPPED);
  on_area_changed (self, document);
  return GTK_WIDGET (self);
}

static void
tw_world_page_class_init (TwWorldPageClass *class)
{
  TW_TEMPLATE (class, "world/page.ui", TW_CHILD (TwWorldPage, toolbar), TW_CHILD (TwWorldPage, canvas_holder),
               TW_CHILD (TwWorldPage, empty), TW_CHILD (TwWorldPage, status_line), TW_CHILD (TwWorldPage, sidebar),
               TW_CHILD (TwWorldPage, left), TW_CHILD (TwWorldPage, left_button), TW_CHILD (TwWorldPage, options),
               TW_CHILD (TwWorldPage, bottom), TW_CHILD (TwWorldPage, edit_menu));
}

static void
tw_world_page_init (TwWorldPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
