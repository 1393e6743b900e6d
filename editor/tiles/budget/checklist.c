#include "editor/tiles/budget/checklist.h"

#include <glib/gi18n.h>

#include "editor/app/command.h"
#include "editor/app/widgets.h"
#include "editor/canvas/draw.h"
#include "editor/tiles/budget/parts.h"
#include "editor/tiles/budget/pictures.h"
#include "editor/tiles/budget/rows.h"
#include "model/graphics/render.h"

typedef struct {
  const TwRecord *record;
  gboolean ticked;
} Entry;

struct _TwChecklist {
  GtkBox parent;
  TwTileContext *context;
  GArray *entries;
  TwRows *rows;
  GtkWidget *empty, *buttons;
};

G_DEFINE_FINAL_TYPE (TwChecklist, tw_checklist, GTK_TYPE_BOX)

static guint changed_signal;

static TwChecklist *
list_of (GtkListItem *item)
{
  return g_object_get_data (G_OBJECT (item), "list");
}

static Entry *
entry_of (GtkListItem *item)
{
  GArray *entries = list_of (item)->entries;
  guint position = gtk_list_item_get_position (item);

  return position < entries->len ? &g_array_index (entries, Entry, position) : NULL;
}

static void
draw_entry (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer item)
{
  TwTileContext *context = list_of (item)->context;
  const TwRecord *record = entry_of (item)->record;
  TwId tile = record->id;
  TwShape alone = { .grid = { 1, 1, &tile } };
  g_auto (TwPicture) picture = { 0 };

  tw_render_shape (tw_tile_context_peek (context), record->kind == TW_KIND_SHAPE ? (const TwShape *) record : &alone,
                   tw_tile_context_get_colours (context), &picture);
  tw_draw_picture (cr, &picture, tw_fit_picture (picture.width, picture.height, (TwRect){ 0, 0, width, height }, 3), 1);
}

static void
on_toggled (GtkCheckButton *check, GtkListItem *item)
{
  Entry *entry = entry_of (item);

  if (entry == NULL || entry->ticked == gtk_check_button_get_active (check))
    return;
  entry->ticked = !entry->ticked;
  g_signal_emit (list_of (item), changed_signal, 0);
}

static void
setup_cell (gpointer self, GtkListItem *item)
{
  GtkBox *box = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "hexpand", TRUE, NULL);
  GtkWidget *check = g_object_new (GTK_TYPE_CHECK_BUTTON, "child", box, "margin-start", 3, "margin-end", 3,
                                   "margin-top", 3, "margin-bottom", 3, NULL);
  GtkLabel *label = tw_line_new ("caption");

  g_object_set (label, "xalign", 0.5, "max-width-chars", 1, NULL);
  gtk_box_append (box, tw_picture_area_new (104, 64, draw_entry, item));
  gtk_box_append (box, GTK_WIDGET (label));
  gtk_widget_add_css_class (check, "card");
  g_object_set_data (G_OBJECT (item), "list", self);
  g_signal_connect (check, "toggled", G_CALLBACK (on_toggled), item);
  g_object_set (item, "child", check, "activatable", FALSE, NULL);
}

static void
update_cell (gpointer self, GtkListItem *item)
{
  const Entry *entry = entry_of (item);
  GtkCheckButton *check = GTK_CHECK_BUTTON (gtk_list_item_get_child (item));
  GtkWidget *box = gtk_check_button_get_child (check);
  g_autofree char *title = NULL;

  if (entry == NULL)
    return;
  title = entry->record->kind == TW_KIND_TILE ? g_strdup (_ ("Loose tile")) : tw_record_title (entry->record);
  gtk_label_set_label (GTK_LABEL (gtk_widget_get_last_child (box)), title);
  tw_widget_describe (GTK_WIDGET (check), title, NULL);
  gtk_check_button_set_active (check, entry->ticked);
  gtk_widget_queue_draw (gtk_widget_get_first_child (box));
}

static void
tick_all (TwChecklist *self, gboolean ticked)
{
  for (guint i = 0; i < self->entries->len; i++)
    g_array_index (self->entries, Entry, i).ticked = ticked;
  tw_rows_update (self->rows);
  g_signal_emit (self, changed_signal, 0);
}

static void
select_all (TwChecklist *self)
{
  tick_all (self, TRUE);
}

static void
select_none (TwChecklist *self)
{
  tick_all (self, FALSE);
}

void
tw_checklist_fill (TwChecklist *self, TwList records, gconstpointer ticked)
{
  g_array_set_size (self->entries, 0);
  for (guint i = 0; i < records.length; i++) {
    Entry entry = { tw_record_ref (records.items[i]), ticked == NULL || ticked == records.items[i] };

    g_array_append_val (self->entries, entry);
  }
  tw_rows_set_length (self->rows, records.length);
  gtk_widget_set_visible (self->empty, records.length == 0);
  gtk_widget_set_sensitive (self->buttons, records.length > 0);
  g_signal_emit (self, changed_signal, 0);
}

GPtrArray *
tw_checklist_get_ticked (TwChecklist *self)
{
  GPtrArray *ticked = g_ptr_array_new ();

  for (guint i = 0; i < self->entries->len; i++) {
    if (g_array_index (self->entries, Entry, i).ticked)
      g_ptr_array_add (ticked, (gpointer) g_array_index (self->entries, Entry, i).record);
  }
  return ticked;
}

TwChecklist *
tw_checklist_new (TwTileContext *context, const char *empty)
{
  TwChecklist *self = g_object_new (TW_TYPE_CHECKLIST, "orientation", GTK_ORIENTATION_VERTICAL, NULL);
  GtkBox *buttons = tw_padded_box_new (GTK_ORIENTATION_HORIZONTAL, 6, 12);
  GtkWidget *grid, *overlay;

  self->context = context;
  self->rows = tw_rows_new (setup_cell, update_cell, self);
  grid = gtk_grid_view_new (GTK_SELECTION_MODEL (gtk_no_selection_new (G_LIST_MODEL (self->rows))),
                            tw_rows_factory_new (self->rows));
  overlay = g_object_new (GTK_TYPE_OVERLAY, "child", tw_scroller_new (grid, _ ("Shapes and Tiles")), NULL);
  self->empty = g_object_new (GTK_TYPE_LABEL, "label", empty, "visible", FALSE, NULL);
  self->buttons = GTK_WIDGET (buttons);
  gtk_overlay_add_overlay (GTK_OVERLAY (overlay), self->empty);
  gtk_box_append (buttons, tw_button_new (_ ("Select All"), _ ("Tick Every Box"), G_CALLBACK (select_all), self));
  gtk_box_append (buttons, tw_button_new (_ ("Select None"), _ ("Clear Every Box"), G_CALLBACK (select_none), self));
  gtk_box_append (GTK_BOX (self), overlay);
  gtk_box_append (GTK_BOX (self), self->buttons);
  return self;
}

static void
finalize (GObject *object)
{
  g_array_unref (TW_CHECKLIST (object)->entries);
  G_OBJECT_CLASS (tw_checklist_parent_class)->finalize (object);
}

static void
tw_checklist_class_init (TwChecklistClass *class)
{
  G_OBJECT_CLASS (class)->finalize = finalize;
  changed_signal = g_signal_new ("changed", TW_TYPE_CHECKLIST, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
clear_entry (gpointer entry)
{
  tw_record_unref (((Entry *) entry)->record);
}

static void
tw_checklist_init (TwChecklist *self)
{
  self->entries = g_array_new (FALSE, FALSE, sizeof (Entry));
  g_array_set_clear_func (self->entries, clear_entry);
}
