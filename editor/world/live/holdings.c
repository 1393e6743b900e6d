/* The running game's items and flags, in one list that can be searched. Only the rows in view exist. */
#include <glib/gi18n.h>

#include "editor/app/command.h"
#include "editor/form/number.h"
#include "editor/world/live/parts.h"

#define TW_TYPE_HOLDINGS (tw_holdings_get_type ())
G_DECLARE_FINAL_TYPE (TwHoldings, tw_holdings, TW, HOLDINGS, GtkBox)

typedef struct {
  TwHoldings *list;
  TwKind kind;
  TwId id;
  GtkWidget *name, *count, *flag;
} Row;

struct _TwHoldings {
  GtkBox parent;
  TwWatcher *watcher;
  GtkEditable *search;
  GtkWidget *empty;
  TwStateMap *map;      /* that the list is of; may be NULL */
  GPtrArray *records;   /* those listed */
  GtkStringList *names; /* of the same */
  GPtrArray *rows;      /* each Row that is bound */
  gboolean showing;     /* so a control's change is not the user's */
};

G_DEFINE_FINAL_TYPE (TwHoldings, tw_holdings, GTK_TYPE_BOX)

static void
show_row (Row *row)
{
  const TwGameState *state = tw_watcher_get_state (row->list->watcher);
  const int count = state != NULL ? tw_game_state_count_item (state, row->id) : 0;

  row->list->showing = TRUE;
  if (row->kind == TW_KIND_FLAG)
    gtk_check_button_set_active (GTK_CHECK_BUTTON (row->flag),
                                 state != NULL && tw_game_state_has_flag (state, row->id));
  else if (gtk_spin_button_get_value_as_int (GTK_SPIN_BUTTON (row->count)) != count)
    gtk_spin_button_set_value (GTK_SPIN_BUTTON (row->count), count);
  row->list->showing = FALSE;
}

static void
on_count (Row *row, GtkSpinButton *count)
{
  if (!row->list->showing && row->id != TW_ID_NONE)
    tw_watcher_order (row->list->watcher,
                      (TwOrder){ TW_ORDER_ITEM, row->id, .value = gtk_spin_button_get_value_as_int (count) });
}

static void
on_flag (Row *row, GtkCheckButton *flag)
{
  if (!row->list->showing && row->id != TW_ID_NONE)
    tw_watcher_order (row->list->watcher,
                      (TwOrder){ TW_ORDER_FLAG, row->id, .value = gtk_check_button_get_active (flag) });
}

static void
set_up_row (TwHoldings *self, GtkListItem *item)
{
  GtkBox *line = GTK_BOX (gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 6));
  Row *row = g_new (Row, 1);

  *row = (Row){ .list = self,
                .name = g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, "hexpand", TRUE, "ellipsize", PANGO_ELLIPSIZE_END,
                                      NULL),
                .count = tw_number_new (0, G_MAXINT16),
                .flag = gtk_check_button_new () };
  gtk_box_append (line, row->name);
  gtk_box_append (line, row->count);
  gtk_box_append (line, row->flag);
  g_object_set (line, "height-request", 28, "margin-start", 12, "margin-end", 12, NULL);
  g_object_set_data_full (G_OBJECT (line), "row", row, g_free);
  g_signal_connect_swapped (row->count, "value-changed", G_CALLBACK (on_count), row);
  g_signal_connect_swapped (row->flag, "toggled", G_CALLBACK (on_flag), row);
  gtk_list_item_set_activatable (item, FALSE);
  gtk_list_item_set_child (item, GTK_WIDGET (line));
}

static Row *
row_of (GtkListItem *item)
{
  return g_object_get_data (G_OBJECT (gtk_list_item_get_child (item)), "row");
}

static void
bind_row (TwHoldings *self, GtkListItem *item)
{
  const TwRecord *record = self->records->pdata[gtk_list_item_get_position (item)];
  const gboolean is_flag = record->kind == TW_KIND_FLAG;
  g_autofree char *title = g_strdup_printf (is_flag ? _ ("%s Is Set") : _ ("Count of %s"), record->name);
  Row *row = row_of (item);

  row->kind = record->kind;
  row->id = record->id;
  gtk_label_set_text (GTK_LABEL (row->name), record->name);
  gtk_widget_set_visible (row->flag, is_flag);
  gtk_widget_set_visible (row->count, !is_flag);
  tw_widget_describe (is_flag ? row->flag : row->count, title, NULL);
  g_ptr_array_add (self->rows, row);
  show_row (row);
}

static void
unbind_row (TwHoldings *self, GtkListItem *item)
{
  row_of (item)->id = TW_ID_NONE;
  g_ptr_array_remove_fast (self->rows, row_of (item));
}

static void
gather (TwHoldings *self, GPtrArray *records, TwKind kind, gboolean (*holds) (const TwStateMap *map, TwId id))
{
  const char *wanted = gtk_editable_get_text (self->search);

  TW_EACH (TwRecord, record, tw_snapshot_list (tw_state_map_get_snapshot (self->map), kind)) {
    if (holds (self->map, record->id) && (*wanted == '\0' || g_str_match_string (wanted, record->name, TRUE)))
      g_ptr_array_add (records, (gpointer) tw_record_ref (record));
  }
}

/* Each live edit brings another map, and most leave the list as it is, with its scrolling and its focus. */
static void
fill (TwHoldings *self)
{
  g_autoptr (GPtrArray) records = g_ptr_array_new_with_free_func ((GDestroyNotify) tw_record_unref);
  g_autoptr (GPtrArray) names = g_ptr_array_new ();

  if (self->map != NULL) {
    gather (self, records, TW_KIND_ACTOR_TYPE, tw_state_map_has_item);
    gather (self, records, TW_KIND_FLAG, tw_state_map_has_flag);
  }
  gtk_widget_set_visible (self->empty, records->len == 0);
  if (records->len == self->records->len &&
      (records->len == 0 || memcmp (records->pdata, self->records->pdata, records->len * sizeof (gpointer)) == 0))
    return;
  for (guint i = 0; i < records->len; i++)
    g_ptr_array_add (names, ((TwRecord *) records->pdata[i])->name);
  g_ptr_array_add (names, NULL);
  g_ptr_array_unref (self->records);
  self->records = g_steal_pointer (&records);
  gtk_string_list_splice (self->names, 0, g_list_model_get_n_items (G_LIST_MODEL (self->names)),
                          (const char *const *) names->pdata);
}

static void
refresh (TwHoldings *self)
{
  const TwGameState *state = tw_watcher_get_state (self->watcher);

  if (self->map != (state != NULL ? state->map : NULL)) {
    g_clear_pointer (&self->map, tw_state_map_unref);
    self->map = state != NULL ? tw_state_map_ref (state->map) : NULL;
    fill (self);
  }
  for (guint i = 0; i < self->rows->len; i++)
    show_row (self->rows->pdata[i]);
}

static GtkWidget *
list_new (TwHoldings *self)
{
  GtkListItemFactory *factory = gtk_signal_list_item_factory_new ();
  GtkWidget *list;

  g_signal_connect_swapped (factory, "setup", G_CALLBACK (set_up_row), self);
  g_signal_connect_swapped (factory, "bind", G_CALLBACK (bind_row), self);
  g_signal_connect_swapped (factory, "unbind", G_CALLBACK (unbind_row), self);
  list = gtk_list_view_new (GTK_SELECTION_MODEL (gtk_no_selection_new (G_LIST_MODEL (self->names))), factory);
  gtk_widget_add_css_class (list, "holdings");
  gtk_accessible_update_property (GTK_ACCESSIBLE (list), GTK_ACCESSIBLE_PROPERTY_LABEL, _ ("Items and Flags"), -1);
  return g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", list, "hscrollbar-policy", GTK_POLICY_NEVER, "vexpand", TRUE,
                       NULL);
}

GtkWidget *
tw_live_holdings_new (TwDocument *document)
{
  TwHoldings *self = g_object_new (TW_TYPE_HOLDINGS, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 4, NULL);

  self->watcher = tw_watcher_get (document);
  self->search = g_object_new (GTK_TYPE_SEARCH_ENTRY, "placeholder-text", _ ("Find an item or a flag"), "margin-start",
                               12, "margin-end", 12, NULL);
  self->empty = g_object_new (GTK_TYPE_LABEL, "label", _ ("The game uses no such items or flags."), "margin-top", 12,
                              "css-classes", (const char *[]){ "dim-label", NULL }, NULL);
  tw_widget_describe (GTK_WIDGET (self->search), _ ("Find an Item or a Flag"), NULL);
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (self->search));
  gtk_box_append (GTK_BOX (self), self->empty);
  gtk_box_append (GTK_BOX (self), list_new (self));
  g_signal_connect_object (self->search, "search-changed", G_CALLBACK (fill), self, G_CONNECT_SWAPPED);
  tw_watcher_show_in (self->watcher, GTK_WIDGET (self), G_CALLBACK (refresh));
  refresh (self);
  return GTK_WIDGET (self);
}

static void
finalize (GObject *object)
{
  TwHoldings *self = TW_HOLDINGS (object);

  g_clear_pointer (&self->map, tw_state_map_unref);
  g_ptr_array_unref (self->records);
  g_ptr_array_unref (self->rows);
  G_OBJECT_CLASS (tw_holdings_parent_class)->finalize (object);
}

static void
tw_holdings_class_init (TwHoldingsClass *class)
{
  G_OBJECT_CLASS (class)->finalize = finalize;
}

static void
tw_holdings_init (TwHoldings *self)
{
  self->records = g_ptr_array_new ();
  self->rows = g_ptr_array_new ();
  self->names = gtk_string_list_new (NULL);
}
