#include "editor/app/widgets.h"

#include "editor/app/command.h"

static GtkWidget *
box_new (GtkOrientation orientation, const char *style, va_list children)
{
  GtkWidget *box = gtk_box_new (orientation, 0);

  if (style != NULL)
    gtk_widget_add_css_class (box, style);
  for (GtkWidget *child; (child = va_arg (children, GtkWidget *)) != NULL;)
    gtk_box_append (GTK_BOX (box), child);
  return box;
}

GtkWidget *
tw_row_new (const char *style, ...)
{
  GtkWidget *box;
  va_list children;

  va_start (children, style);
  box = box_new (GTK_ORIENTATION_HORIZONTAL, style, children);
  va_end (children);
  return box;
}

GtkWidget *
tw_column_new (const char *style, ...)
{
  GtkWidget *box;
  va_list children;

  va_start (children, style);
  box = box_new (GTK_ORIENTATION_VERTICAL, style, children);
  va_end (children);
  return box;
}

GtkWidget *
tw_separator_new (void)
{
  return gtk_separator_new (GTK_ORIENTATION_HORIZONTAL);
}

GtkWidget *
tw_heading_new (const char *text)
{
  return g_object_new (GTK_TYPE_LABEL, "label", text, "xalign", 0.0, "hexpand", TRUE, "ellipsize", PANGO_ELLIPSIZE_END,
                       "css-classes", (const char *[]){ "heading", NULL }, NULL);
}

static GtkWidget *
button_new (GType type, const char *icon, const char *action)
{
  return g_object_new (type, "icon-name", icon, "action-name", action, "has-frame", FALSE, "focus-on-click", FALSE,
                       "valign", GTK_ALIGN_CENTER, NULL);
}

GtkWidget *
tw_flat_button_new (const char *icon, const char *action)
{
  return button_new (GTK_TYPE_BUTTON, icon, action);
}

GtkWidget *
tw_flat_toggle_new (const char *icon, const char *action, const char *title, const char *keys)
{
  GtkWidget *button = button_new (GTK_TYPE_TOGGLE_BUTTON, icon, action);

  tw_widget_describe (button, title, keys);
  tw_shortcut_add_titled (button, keys, action, title);
  return button;
}

GtkWidget *
tw_flat_menu_new (GMenu *menu, const char *label, const char *title)
{
  GtkWidget *button = g_object_new (GTK_TYPE_MENU_BUTTON, "menu-model", menu, "has-frame", FALSE, "focus-on-click",
                                    FALSE, "valign", GTK_ALIGN_CENTER, NULL);

  g_object_set (button, label != NULL ? "label" : "icon-name", label != NULL ? label : "view-more-symbolic", NULL);
  tw_widget_describe (button, title, NULL);
  g_object_unref (menu);
  return button;
}

GtkWidget *
tw_title_new (void)
{
  return g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, "ellipsize", PANGO_ELLIPSIZE_END, "single-line-mode", TRUE,
                       "hexpand", TRUE, "css-classes", (const char *[]){ "title-3", NULL }, NULL);
}

GtkWidget *
tw_text_button_new (const char *label, const char *action, const char *style)
{
  return g_object_new (GTK_TYPE_BUTTON, "label", label, "action-name", action, "css-classes",
                       (const char *[]){ "text-button", style, NULL }, NULL);
}

void
tw_box_empty (GtkBox *box)
{
  for (GtkWidget *child; (child = gtk_widget_get_first_child (GTK_WIDGET (box))) != NULL;)
    gtk_box_remove (box, child);
}

/* The focus leaves a row first, as GTK 4.8 can trip over one that goes while it has the focus. */
void
tw_list_box_truncate (GtkListBox *list, guint count)
{
  GtkListBoxRow *last = count > 0 ? gtk_list_box_get_row_at_index (list, (int) count - 1) : NULL;

  for (GtkListBoxRow *row; (row = gtk_list_box_get_row_at_index (list, (int) count)) != NULL;) {
    if (gtk_widget_get_focus_child (GTK_WIDGET (list)) == GTK_WIDGET (row))
      gtk_root_set_focus (gtk_widget_get_root (GTK_WIDGET (list)), GTK_WIDGET (last));
    gtk_list_box_remove (list, GTK_WIDGET (row));
  }
}

GtkWidget *
tw_scroller_new (GtkWidget *child, const char *title)
{
  gtk_accessible_update_property (GTK_ACCESSIBLE (child), GTK_ACCESSIBLE_PROPERTY_LABEL, title, -1);
  return g_object_new (GTK_TYPE_SCROLLED_WINDOW, "hscrollbar-policy", GTK_POLICY_NEVER, "vexpand", TRUE, "child", child,
                       NULL);
}
