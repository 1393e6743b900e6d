#include "editor/release/grouped-list.h"

#include <glib/gi18n.h>

#include "editor/app/scroll.h"
#include "editor/app/widgets.h"
#include "editor/release/look.h"

/* An entry of the store is a plain object with one of these. */
#define ITEM "item"
#define HEADING "heading"

typedef struct {
  TwBudgets *budgets;
  const TwGroupedRows *rows;
  GtkWidget *view;
  GListStore *store;
  GtkSingleSelection *selection;
  GPtrArray *cells; /* the GtkListItems that are bound */
  gboolean updating;
} List;

static List *
list_of (GtkWidget *widget)
{
  return g_object_get_data (G_OBJECT (widget), "list");
}

static gconstpointer
item_at (const List *self, guint position)
{
  g_autoptr (GObject) entry = g_list_model_get_item (G_LIST_MODEL (self->store), position);

  return entry != NULL ? g_object_get_data (entry, ITEM) : NULL;
}

static void
set_up (const List *self, GtkListItem *cell)
{
  gtk_list_item_set_child (cell, tw_column_new (NULL, tw_budget_label_new ("group-heading", 0, 0),
                                                self->rows->create (self->budgets), NULL));
}

static void
show (gpointer cell, gpointer data)
{
  const List *self = data;
  GtkWidget *heading = gtk_widget_get_first_child (gtk_list_item_get_child (cell));
  GtkWidget *row = gtk_widget_get_next_sibling (heading);
  gconstpointer item = g_object_get_data (gtk_list_item_get_item (cell), ITEM);

  g_object_set (cell, "selectable", item != NULL, "activatable", item != NULL, NULL);
  gtk_widget_set_visible (heading, item == NULL);
  gtk_widget_set_visible (row, item != NULL);
  if (item != NULL)
    self->rows->show (self->budgets, row, item);
  else
    gtk_label_set_text (GTK_LABEL (heading), g_object_get_data (gtk_list_item_get_item (cell), HEADING));
}

static void
bind (List *self, GtkListItem *cell)
{
  g_ptr_array_add (self->cells, cell);
  show (cell, self);
}

static void
unbind (List *self, GtkListItem *cell)
{
  g_ptr_array_remove_fast (self->cells, cell);
}

static void
on_selected (const List *self)
{
  gconstpointer item = item_at (self, gtk_single_selection_get_selected (self->selection));

  if (!self->updating && item != NULL)
    self->rows->choose (self->budgets, item);
}

static void
on_activated (const List *self, guint position)
{
  if (self->rows->open != NULL && item_at (self, position) != NULL)
    self->rows->open (self->budgets, item_at (self, position));
}

/* Entries are reused, as the view would lose its place if they were replaced. */
static void
set_entry (List *self, guint position, const char *heading, gconstpointer item)
{
  g_autoptr (GObject) entry = g_list_model_get_item (G_LIST_MODEL (self->store), position);
  const gboolean is_new = entry == NULL;

  if (is_new)
    entry = g_object_new (G_TYPE_OBJECT, NULL);
  g_object_set_data (entry, HEADING, (gpointer) heading);
  g_object_set_data (entry, ITEM, (gpointer) item);
  if (is_new)
    g_list_store_append (self->store, entry);
}

void
tw_grouped_list_fill (GtkWidget *list, const GPtrArray *items,
                      const char *(*heading_of) (TwBudgets *budgets, gconstpointer item))
{
  List *self = list_of (list);
  const char *heading = NULL;
  guint count = 0;

  self->updating = TRUE;
  for (guint i = 0; i < items->len; i++) {
    if (heading_of (self->budgets, items->pdata[i]) != heading) {
      heading = heading_of (self->budgets, items->pdata[i]);
      set_entry (self, count++, heading, NULL);
    }
    set_entry (self, count++, NULL, items->pdata[i]);
  }
  g_list_store_splice (self->store, count, g_list_model_get_n_items (G_LIST_MODEL (self->store)) - count, NULL, 0);
  g_ptr_array_foreach (self->cells, show, self);
  self->updating = FALSE;
}

void
tw_grouped_list_select (GtkWidget *list, gconstpointer item)
{
  List *self = list_of (list);
  guint position = GTK_INVALID_LIST_POSITION;

  for (guint i = 0; item != NULL && i < g_list_model_get_n_items (G_LIST_MODEL (self->store)); i++)
    position = item_at (self, i) == item ? i : position;
  if (position == gtk_single_selection_get_selected (self->selection))
    return;
  self->updating = TRUE;
  gtk_single_selection_set_selected (self->selection, position);
  self->updating = FALSE;
  if (position != GTK_INVALID_LIST_POSITION)
    tw_list_scroll_to (self->view, position > 1 ? position : 0); /* with the first heading */
}

void
tw_grouped_list_rewind (GtkWidget *list)
{
  tw_list_scroll_to (list_of (list)->view, 0);
}

TwBudgets *
tw_grouped_list_get_budgets (GtkWidget *list)
{
  return list_of (list)->budgets;
}

static void
list_free (gpointer data)
{
  List *self = data;

  g_ptr_array_unref (self->cells);
  g_free (self);
}

GtkWidget *
tw_grouped_list_new (TwBudgets *budgets, const TwGroupedRows *rows)
{
  GtkListItemFactory *factory = gtk_signal_list_item_factory_new ();
  List *self = g_new0 (List, 1);
  GtkWidget *list;

  self->budgets = budgets;
  self->rows = rows;
  self->cells = g_ptr_array_new ();
  self->store = g_list_store_new (G_TYPE_OBJECT);
  self->selection = gtk_single_selection_new (G_LIST_MODEL (self->store));
  g_object_set (self->selection, "autoselect", FALSE, NULL);
  g_signal_connect_swapped (factory, "setup", G_CALLBACK (set_up), self);
  g_signal_connect_swapped (factory, "bind", G_CALLBACK (bind), self);
  g_signal_connect_swapped (factory, "unbind", G_CALLBACK (unbind), self);
  g_signal_connect_swapped (self->selection, "selection-changed", G_CALLBACK (on_selected), self);
  self->view = gtk_list_view_new (GTK_SELECTION_MODEL (self->selection), factory);
  g_signal_connect_swapped (self->view, "activate", G_CALLBACK (on_activated), self);
  gtk_widget_add_css_class (self->view, "budget-list");
  gtk_widget_add_css_class (self->view, rows->style);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->view), GTK_ACCESSIBLE_PROPERTY_LABEL, _ (rows->title), -1);
  list = g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", self->view, "hscrollbar-policy", GTK_POLICY_NEVER, "vexpand",
                       TRUE, NULL);
  g_object_set_data_full (G_OBJECT (list), "list", self, list_free);
  return list;
}
