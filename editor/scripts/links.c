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

static guint
count_added (GtkWidget *links)
{
  return GPOINTER_TO_UINT (g_object_get_data (G_OBJECT (links), "added"));
}

void
tw_links_begin (GtkWidget *links)
{
  g_object_set_data (G_OBJECT (links), "added", NULL);
}

void
tw_links_end (GtkWidget *links)
{
  GListStore *items = g_object_get_data (G_OBJECT (links), "items");
  const guint count = count_added (links), stale = g_list_model_get_n_items (G_LIST_MODEL (items)) - count;

  if (stale > 0)
    g_list_store_splice (items, count, stale, NULL, 0);
  gtk_widget_set_visible (links, count > 0);
}

static gboolean
looks_like (GObject *item, const char *icon, const char *style, const char *text)
{
  const Link *link = g_object_get_data (item, "link");

  return link->icon == icon && link->style == style &&
         g_str_equal (gtk_string_object_get_string (GTK_STRING_OBJECT (item)), text);
}

void
tw_links_add (GtkWidget *links, const char *icon, const char *style, const char *text, TwReveal reveal)
{
  GListStore *items = g_object_get_data (G_OBJECT (links), "items");
  const guint position = count_added (links);
  g_autofree char *valid = g_utf8_make_valid (text, -1);
  g_autoptr (GObject) old = g_list_model_get_item (G_LIST_MODEL (items), position);
  g_autoptr (GObject) item = old != NULL && looks_like (old, icon, style, valid)
                                 ? g_object_ref (old)
                                 : G_OBJECT (gtk_string_object_new (valid));

  g_object_set_data_full (item, "link", g_memdup2 (&(Link){ icon, style, reveal }, sizeof (Link)), g_free);
  if (item != old)
    g_list_store_splice (items, position, old != NULL, (gpointer[]){ item }, 1);
  g_object_set_data (G_OBJECT (links), "added", GUINT_TO_POINTER (position + 1));
}
