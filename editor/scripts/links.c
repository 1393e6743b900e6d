#include "editor/scripts/links.h"

typedef struct {
  const char *icon, *style;
  TwReveal reveal;
} Link;

static void
set_up_row (GtkListItemFactory *factory, GtkListItem *item)
{
  GtkWidget *row = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 8);

  gtk_box_append (GTK_BOX (row), g_object_new (GTK_TYPE_IMAGE, "valign", GTK_ALIGN_START, NULL));
  gtk_box_append (GTK_BOX (row), g_object_new (GTK_TYPE_LABEL, "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR,
                                               "max-width-chars", 1, "xalign", 0.0, "hexpand", TRUE, NULL));
  gtk_list_item_set_child (item, row);
}

static void
bind_row (GtkListItemFactory *factory, GtkListItem *item)
{
  GtkStringObject *text = gtk_list_item_get_item (item);
  const Link *link = g_object_get_data (G_OBJECT (text), "link");
  GtkWidget *icon = gtk_widget_get_first_child (gtk_list_item_get_child (item));

  g_object_set (icon, "icon-name", link->icon, "css-classes", (const char *[]){ link->style, NULL }, NULL);
  gtk_label_set_text (GTK_LABEL (gtk_widget_get_next_sibling (icon)), gtk_string_object_get_string (text));
}

static void
on_activate (GtkListView *list, guint position, TwDocument *document)
{
  g_autoptr (GObject) text = g_list_model_get_item (G_LIST_MODEL (gtk_list_view_get_model (list)), position);

  tw_document_reveal (document, ((const Link *) g_object_get_data (text, "link"))->reveal);
}

GtkWidget *
tw_links_new (TwDocument *document, const char *title, int height)
{
  GListStore *items = g_list_store_new (GTK_TYPE_STRING_OBJECT);
  GtkListItemFactory *rows = gtk_signal_list_item_factory_new ();
  GtkWidget *list, *links;

  g_object_connect (rows, "signal::setup", set_up_row, NULL, "signal::bind", bind_row, NULL, NULL);
  list = gtk_list_view_new (GTK_SELECTION_MODEL (gtk_no_selection_new (G_LIST_MODEL (items))), rows);
  gtk_list_view_set_single_click_activate (GTK_LIST_VIEW (list), TRUE);
  gtk_scrollable_set_vscroll_policy (GTK_SCROLLABLE (list), GTK_SCROLL_NATURAL);
  gtk_widget_add_css_class (list, "links");
  gtk_accessible_update_property (GTK_ACCESSIBLE (list), GTK_ACCESSIBLE_PROPERTY_LABEL, title, -1);
  g_signal_connect (list, "activate", G_CALLBACK (on_activate), document);
  links = g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", list, "hscrollbar-policy", GTK_POLICY_NEVER,
                        "propagate-natural-height", TRUE, "max-content-height", height, "visible", FALSE, NULL);
  g_object_set_data (G_OBJECT (links), "items", items);
  return links;
}

void
tw_links_clear (GtkWidget *links)
{
  g_list_store_remove_all (g_object_get_data (G_OBJECT (links), "items"));
  gtk_widget_hide (links);
}

void
tw_links_add (GtkWidget *links, const char *icon, const char *style, const char *text, TwReveal reveal)
{
  g_autofree char *valid = g_utf8_make_valid (text, -1);
  g_autoptr (GtkStringObject) item = gtk_string_object_new (valid);

  g_object_set_data_full (G_OBJECT (item), "link", g_memdup2 (&(Link){ icon, style, reveal }, sizeof (Link)), g_free);
  g_list_store_append (g_object_get_data (G_OBJECT (links), "items"), item);
  gtk_widget_show (links);
}
