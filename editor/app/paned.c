#include "editor/app/paned.h"

void
tw_paned_hide_handle_with (GtkWidget *child)
{
  GtkPaned *paned = GTK_PANED (gtk_widget_get_parent (child));

  for (GtkWidget *each = gtk_widget_get_first_child (GTK_WIDGET (paned)); each != NULL;
       each = gtk_widget_get_next_sibling (each)) {
    if (each != gtk_paned_get_start_child (paned) && each != gtk_paned_get_end_child (paned))
      g_object_bind_property (child, "visible", each, "visible", G_BINDING_SYNC_CREATE);
  }
}
