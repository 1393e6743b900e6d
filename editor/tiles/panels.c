#include "editor/tiles/panels.h"

#include <glib/gi18n.h>

#include "editor/app/widgets.h"
#include "editor/tiles/animation/panel.h"
#include "editor/tiles/budget/budget.h"
#include "editor/tiles/draw-panel.h"

typedef struct {
  const char *name, *title;
  GtkWidget *(*create) (TwTileContext *context);
} Panel;

/* Tabs of the sidebar, 300 pixels wide. Each scrolls by itself if it needs to. */
static const Panel tabs[] = {
  { "draw", N_ ("Draw"), tw_draw_panel_new },
  { "animation", N_ ("Animation"), tw_animation_panel_new },
  { "budget", N_ ("Budget"), tw_budget_panel_new },
  { "uses", N_ ("Uses"), tw_uses_panel_new },
  { 0 },
};

GtkWidget *
tw_tile_sidebar_new (TwTileContext *context, GActionMap *actions)
{
  GtkWidget *sidebar = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "width-request", 300, NULL);
  GtkStack *stack = g_object_new (GTK_TYPE_STACK, "vexpand", TRUE, NULL);
  GtkWidget *switcher = g_object_new (GTK_TYPE_STACK_SWITCHER, "stack", stack, NULL);
  g_autoptr (GPropertyAction) choose = g_property_action_new ("panel", stack, "visible-child-name");

  gtk_widget_add_css_class (switcher, "sidebar-tabs");
  gtk_box_append (GTK_BOX (sidebar), switcher);
  gtk_box_append (GTK_BOX (sidebar), tw_scroller_new (GTK_WIDGET (stack), _ ("Sidebar")));
  for (const Panel *tab = tabs; tab->create != NULL; tab++)
    gtk_stack_add_titled (stack, tab->create (context), tab->name, _ (tab->title));
  g_action_map_add_action (actions, G_ACTION (choose));
  tw_budget_install (sidebar, context);
  return sidebar;
}
