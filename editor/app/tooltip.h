/* Tooltips for widgets that are many, or whose text changes. GTK's own setter asks the display where the pointer is,
 * which on X11 is a round trip for each widget. These are looked up only when the pointer rests. */
#pragma once

#include <gtk/gtk.h>

#define TW_TOOLTIP_DATA "tw-tooltip"

/* `text` is plain, and NULL for none. */
void tw_widget_set_tooltip (GtkWidget *widget, const char *text);

static inline const char *
tw_widget_get_tooltip (GtkWidget *widget)
{
  const char *text = g_object_get_data (G_OBJECT (widget), TW_TOOLTIP_DATA);

  return text != NULL ? text : gtk_widget_get_tooltip_text (widget);
}
