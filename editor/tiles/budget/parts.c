#include "editor/tiles/budget/parts.h"

#include "editor/app/command.h"
#include "editor/app/tooltip.h"

char *
tw_counted (guint count, const char *noun)
{
  return g_strdup_printf ("%u %s%s", count, noun, count == 1 ? "" : "s");
}

char *
tw_record_title (const TwRecord *record)
{
  return record->name[0] != '\0' ? g_strdup (record->name)
                                 : g_strconcat ("Unnamed ", tw_kind_name (record->kind), NULL);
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
tw_scroller_new (GtkWidget *child, const char *title)
{
  gtk_accessible_update_property (GTK_ACCESSIBLE (child), GTK_ACCESSIBLE_PROPERTY_LABEL, title, -1);
  return g_object_new (GTK_TYPE_SCROLLED_WINDOW, "hscrollbar-policy", GTK_POLICY_NEVER, "vexpand", TRUE, "child", child,
                       NULL);
}

GtkWidget *
tw_button_new (const char *label, const char *description, GCallback clicked, gpointer data)
{
  GtkWidget *button = gtk_button_new_with_label (label);

  tw_widget_set_tooltip (button, description);
  g_signal_connect_swapped (button, "clicked", clicked, data);
  return button;
}

GtkWidget *
tw_sheet_init (AdwWindow *window, GtkWidget *parent, const char *title, const char *subtitle, GtkWidget *content,
               const char *verb, GCallback accept)
{
  AdwHeaderBar *header = g_object_new (ADW_TYPE_HEADER_BAR, "show-end-title-buttons", FALSE, "show-start-title-buttons",
                                       FALSE, "title-widget", adw_window_title_new (title, subtitle), NULL);
  GtkBox *box = tw_padded_box_new (GTK_ORIENTATION_VERTICAL, 0, 0);
  GtkWidget *button = tw_button_new (verb, "Do This to the Selected Ones", accept, window);

  gtk_widget_add_css_class (button, "suggested-action");
  gtk_widget_set_sensitive (button, FALSE);
  adw_header_bar_pack_start (header, tw_button_new ("Cancel", "Change Nothing", G_CALLBACK (gtk_window_close), window));
  adw_header_bar_pack_end (header, button);
  gtk_box_append (box, GTK_WIDGET (header));
  gtk_box_append (box, content);
  g_object_set (window, "title", title, "modal", TRUE, "transient-for", gtk_widget_get_root (parent),
                "destroy-with-parent", TRUE, "content", box, NULL);
  tw_shortcut_add (GTK_WIDGET (window), "Escape", "window.close");
  return button;
}

void
tw_sheet_count (GtkWidget *button, const char *verb, guint count)
{
  g_autofree char *label = g_strdup_printf ("%s %u", verb, count);

  gtk_button_set_label (GTK_BUTTON (button), count > 0 ? label : verb);
  gtk_widget_set_sensitive (button, count > 0);
}
