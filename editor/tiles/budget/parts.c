#include "editor/tiles/budget/parts.h"

#include <glib/gi18n.h>

#include "editor/app/tooltip.h"
#include "editor/form/titles.h"

char *
tw_record_title (const TwRecord *record)
{
  static const char *const unnamed[TW_N_KINDS] = {
    [TW_KIND_SHAPE] = N_ ("Unnamed shape"),
    [TW_KIND_TERRAIN] = N_ ("Unnamed terrain"),
    [TW_KIND_CHAR_ANIMATION] = N_ ("Unnamed char animation"),
    [TW_KIND_OBJECT] = N_ ("Unnamed object"),
  };

  return g_strdup (record->name[0] == '\0' && unnamed[record->kind] != NULL ? _ (unnamed[record->kind])
                                                                            : tw_record_label (record));
}

GtkLabel *
tw_line_new (const char *style)
{
  GtkLabel *label = g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, "ellipsize", PANGO_ELLIPSIZE_END, NULL);

  if (style != NULL)
    gtk_widget_add_css_class (GTK_WIDGET (label), style);
  return label;
}

GtkLabel *
tw_paragraph_new (const char *text, const char *style)
{
  GtkLabel *label = tw_line_new (style);

  g_object_set (label, "label", text, "ellipsize", PANGO_ELLIPSIZE_NONE, "wrap", TRUE, "wrap-mode",
                PANGO_WRAP_WORD_CHAR, "max-width-chars", 20, NULL);
  return label;
}

void
tw_label_printf (GtkLabel *label, const char *format, ...)
{
  g_autofree char *text = NULL;
  va_list arguments;

  va_start (arguments, format);
  text = g_strdup_vprintf (format, arguments);
  va_end (arguments);
  gtk_label_set_label (label, text);
}

GtkBox *
tw_padded_box_new (GtkOrientation orientation, int spacing, int margin)
{
  return g_object_new (GTK_TYPE_BOX, "orientation", orientation, "spacing", spacing, "margin-start", margin,
                       "margin-end", margin, "margin-top", margin, "margin-bottom", margin, NULL);
}

GtkWidget *
tw_button_new (const char *label, const char *description, GCallback clicked, gpointer data)
{
  GtkWidget *button = gtk_button_new_with_label (label);

  tw_widget_set_tooltip (button, description);
  g_signal_connect_swapped (button, "clicked", clicked, data);
  return button;
}
