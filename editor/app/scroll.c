#include "editor/app/scroll.h"

#define WANTED "tw-wanted-position"

static void
scroll_to_wanted (GtkWidget *list)
{
  gtk_widget_activate_action (list, "list.scroll-to-item", "u",
                              GPOINTER_TO_UINT (g_object_get_data (G_OBJECT (list), WANTED)));
}

/* A list can only scroll to a row that it has laid out, and a frame's layout comes after its ticks. */
static gboolean
on_tick (GtkWidget *list, GdkFrameClock *clock, gpointer data)
{
  gboolean *laid_out = data;

  if (!*laid_out) {
    *laid_out = TRUE;
    return G_SOURCE_CONTINUE;
  }
  scroll_to_wanted (list);
  return G_SOURCE_REMOVE;
}

static void
scroll_after_layout (GtkWidget *list)
{
  g_signal_handlers_disconnect_by_func (list, scroll_after_layout, NULL);
  if (gtk_widget_get_mapped (list))
    gtk_widget_add_tick_callback (list, on_tick, g_new0 (gboolean, 1), g_free);
  else
    g_signal_connect_after (list, "map", G_CALLBACK (scroll_after_layout), NULL);
}

void
tw_list_scroll_to (GtkWidget *list, guint position)
{
  g_object_set_data (G_OBJECT (list), WANTED, GUINT_TO_POINTER (position));
  scroll_to_wanted (list);
  scroll_after_layout (list);
}

static gboolean
focus_after_layout (GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
  gboolean *laid_out = data;

  if (!*laid_out) {
    *laid_out = gtk_widget_get_mapped (widget);
    return G_SOURCE_CONTINUE;
  }
  if (!gtk_widget_grab_focus (widget))
    gtk_widget_child_focus (widget, GTK_DIR_TAB_FORWARD);
  return G_SOURCE_REMOVE;
}

void
tw_widget_focus_when_shown (GtkWidget *widget)
{
  gtk_widget_add_tick_callback (widget, focus_after_layout, g_new0 (gboolean, 1), g_free);
}
