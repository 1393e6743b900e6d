#include "editor/world/tool-options.h"

static void
follow_tool (GtkWidget *group, GParamSpec *spec, TwDocument *document)
{
  gtk_widget_set_visible (
      group, g_strv_contains (g_object_get_data (G_OBJECT (group), "tools"), tw_document_get_tool (document)));
}

GtkBox *
tw_tool_options_add (GtkBox *row, TwDocument *document, const char *tools)
{
  GtkWidget *group = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 4);

  g_object_set_data_full (G_OBJECT (group), "tools", g_strsplit (tools, " ", -1), (GDestroyNotify) g_strfreev);
  g_signal_connect_object (document, "notify::tool", G_CALLBACK (follow_tool), group, G_CONNECT_SWAPPED);
  follow_tool (group, NULL, document);
  gtk_box_append (row, group);
  return GTK_BOX (group);
}
