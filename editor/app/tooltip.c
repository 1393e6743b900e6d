#include "editor/app/tooltip.h"

static gboolean
on_query (GtkWidget *widget, int x, int y, gboolean by_keyboard, GtkTooltip *tooltip)
{
  const char *text = tw_widget_get_tooltip (widget);

  gtk_tooltip_set_text (tooltip, text);
  return text != NULL;
}

void
tw_widget_set_tooltip (GtkWidget *widget, const char *text)
{
  if (g_signal_handler_find (widget, G_SIGNAL_MATCH_FUNC, 0, 0, NULL, on_query, NULL) == 0)
    g_signal_connect (widget, "query-tooltip", G_CALLBACK (on_query), NULL);
  g_object_set_data_full (G_OBJECT (widget), TW_TOOLTIP_DATA, g_strdup (text), g_free);
  gtk_widget_set_has_tooltip (widget, text != NULL);
}
