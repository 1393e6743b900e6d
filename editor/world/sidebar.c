#include "editor/world/sidebar.h"

#include <glib/gi18n.h>

#include "editor/app/on-demand.h"
#include "editor/app/widgets.h"
#include "model/field.h"

static void
show_inspector (GtkStack *inspectors, TwDocument *document)
{
  const TwRecord *selected = tw_document_get_selected (document);
  GtkWidget *inspector =
      gtk_stack_get_child_by_name (inspectors, tw_kind_info (selected != NULL ? selected->kind : TW_KIND_AREA)->name);

  if (inspector != NULL)
    gtk_stack_set_visible_child (inspectors, inspector);
}

GtkWidget *
tw_sidebar_new (TwDocument *document, GActionMap *actions)
{
  GtkWidget *sidebar = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);
  GtkStack *panels = g_object_new (GTK_TYPE_STACK, "vexpand", TRUE, NULL);
  GtkStack *inspectors = g_object_new (GTK_TYPE_STACK, "hhomogeneous", FALSE, "vhomogeneous", FALSE, NULL);
  GtkWidget *switcher = g_object_new (GTK_TYPE_STACK_SWITCHER, "stack", panels, NULL);
  g_autoptr (GPropertyAction) choose = g_property_action_new ("panel", panels, "visible-child-name");

  for (const TwWorldFeature *const *feature = tw_world_features (); *feature != NULL; feature++) {
    for (const TwPanel *panel = (*feature)->panels; panel != NULL && panel->create != NULL; panel++)
      gtk_stack_add_titled (panels, panel->create (document), panel->name, _ (panel->title));
    for (const TwInspector *each = (*feature)->inspectors; each != NULL && each->create != NULL; each++)
      gtk_stack_add_named (inspectors, tw_on_demand_new (each->create, document), tw_kind_info (each->kind)->name);
  }
  gtk_stack_add_titled (
      panels, g_object_new (GTK_TYPE_SCROLLED_WINDOW, "hscrollbar-policy", GTK_POLICY_NEVER, "child", inspectors, NULL),
      "properties", _ ("Properties"));
  g_signal_connect_object (document, "selection-changed", G_CALLBACK (show_inspector), inspectors, G_CONNECT_SWAPPED);
  show_inspector (inspectors, document);

  g_action_map_add_action (actions, G_ACTION (choose));
  gtk_widget_add_css_class (switcher, "sidebar-tabs");
  gtk_box_append (GTK_BOX (sidebar), switcher);
  gtk_box_append (GTK_BOX (sidebar), tw_scroller_new (GTK_WIDGET (panels), _ ("Sidebar")));
  return sidebar;
}
