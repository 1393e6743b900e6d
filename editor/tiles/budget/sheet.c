#include "editor/tiles/budget/sheet.h"

#include <glib/gi18n.h>

#include "editor/app/command.h"
#include "editor/tiles/budget/parts.h"

GtkWidget *
tw_sheet_init (AdwWindow *window, GtkWidget *parent, const char *title, const char *subtitle, GtkWidget *content,
               const char *verb, GCallback accept)
{
  AdwHeaderBar *header = g_object_new (ADW_TYPE_HEADER_BAR, "show-end-title-buttons", FALSE, "show-start-title-buttons",
                                       FALSE, "title-widget", adw_window_title_new (title, subtitle), NULL);
  GtkBox *box = tw_padded_box_new (GTK_ORIENTATION_VERTICAL, 0, 0);
  GtkWidget *button = tw_button_new (verb, _ ("Do This to the Selected Ones"), accept, window);

  gtk_widget_add_css_class (button, "suggested-action");
  gtk_widget_set_sensitive (button, FALSE);
  adw_header_bar_pack_start (header,
                             tw_button_new (_ ("Cancel"), _ ("Change Nothing"), G_CALLBACK (gtk_window_close), window));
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
  /* Translators: a button's verb, and how many are ticked: "Remove 3". */
  g_autofree char *label = g_strdup_printf (C_ ("verb and count", "%s %u"), verb, count);

  gtk_button_set_label (GTK_BUTTON (button), count > 0 ? label : verb);
  gtk_widget_set_sensitive (button, count > 0);
}
