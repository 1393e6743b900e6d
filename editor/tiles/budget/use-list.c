#include "editor/tiles/budget/use-list.h"

#include <glib/gi18n.h>

#include "editor/app/widgets.h"
#include "editor/form/titles.h"
#include "editor/tiles/budget/parts.h"
#include "editor/tiles/budget/pictures.h"
#include "editor/tiles/budget/rows.h"
#include "model/graphics/budget/uses.h"

struct _TwUseList {
  AdwBin parent;
  TwTileContext *context;
  const GPtrArray *uses;
  TwRows *rows;
};

G_DEFINE_FINAL_TYPE (TwUseList, tw_use_list, ADW_TYPE_BIN)

static guint shape_chosen_signal;

typedef struct {
  const TwRecord *user;
  const TwRecord *holder; /* the area or shape that has the place, if there is one */
  TwRect place;
  guint index, count; /* among the user's places */
} Row;

static guint
rows_of (const TwUse *use)
{
  return MAX (use->places->len, 1);
}

static Row
row_at (TwUseList *self, guint position)
{
  for (guint i = 0; i < self->uses->len; position -= rows_of (self->uses->pdata[i++])) {
    const TwUse *use = self->uses->pdata[i];
    Row row = { .user = use->user, .index = position, .count = use->places->len };

    if (position >= rows_of (use))
      continue;
    if (row.count > 0) {
      row.holder = use->user;
      row.place = g_array_index (use->places, TwRect, position);
    } else if (use->user->kind == TW_KIND_OBJECT) {
      row.holder = tw_snapshot_get (tw_tile_context_peek (self->context), TW_KIND_AREA, use->user->owner);
      row.place = ((const TwObject *) use->user)->bounds;
    }
    return row;
  }
  return (Row){ 0 };
}

static void
draw_place (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer item)
{
  TwUseList *self = TW_USE_LIST (gtk_widget_get_ancestor (GTK_WIDGET (area), TW_TYPE_USE_LIST));
  Row row = row_at (self, gtk_list_item_get_position (item));
  TwMapPicture map = { .snapshot = tw_tile_context_peek (self->context), .place = row.place, .zoom = 1 };

  if (row.holder == NULL)
    return;
  map.colours =
      row.holder->kind == TW_KIND_AREA ? (const TwArea *) row.holder : tw_tile_context_get_colours (self->context);
  map.grid = row.holder->kind == TW_KIND_AREA ? &map.colours->grid : &((const TwShape *) row.holder)->grid;
  tw_draw_map_picture (cr, &map, width, height);
}

static void
setup_row (gpointer self, GtkListItem *item)
{
  GtkBox *box = tw_padded_box_new (GTK_ORIENTATION_HORIZONTAL, 9, 3);
  GtkBox *words =
      g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "valign", GTK_ALIGN_CENTER, NULL);

  gtk_box_append (words, GTK_WIDGET (tw_line_new (NULL)));
  gtk_box_append (words, GTK_WIDGET (tw_line_new ("caption")));
  gtk_box_append (box, tw_picture_area_new (64, 44, draw_place, item));
  gtk_box_append (box, GTK_WIDGET (words));
  gtk_widget_set_margin_start (GTK_WIDGET (box), 9);
  gtk_list_item_set_child (item, GTK_WIDGET (box));
}

static void
update_row (gpointer self, GtkListItem *item)
{
  Row row = row_at (self, gtk_list_item_get_position (item));
  GtkWidget *picture = gtk_widget_get_first_child (gtk_list_item_get_child (item));
  GtkWidget *words = gtk_widget_get_next_sibling (picture);
  GtkLabel *detail = GTK_LABEL (gtk_widget_get_last_child (words));
  g_autofree char *title = NULL;

  if (row.user == NULL)
    return;
  title = tw_record_title (row.user);
  gtk_label_set_label (GTK_LABEL (gtk_widget_get_first_child (words)), title);
  if (row.count > 0)
    tw_label_printf (detail,
                     row.user->kind == TW_KIND_AREA ? _ ("At %d, %d · %u of %u") : _ ("Shape, at %d, %d · %u of %u"),
                     row.place.x, row.place.y, row.index + 1, row.count);
  else if (row.holder != NULL)
    tw_label_printf (detail, _ ("An object in %s"), row.holder->name);
  else
    gtk_label_set_label (detail, row.user->kind == TW_KIND_TERRAIN          ? _ ("A terrain")
                                 : row.user->kind == TW_KIND_CHAR_ANIMATION ? _ ("A char animation")
                                                                            : tw_kind_title (row.user->kind));
  gtk_widget_queue_draw (picture);
}

static void
go_to_row (TwUseList *self, guint position)
{
  Row row = row_at (self, position);
  TwReveal reveal;

  g_return_if_fail (row.user != NULL);
  reveal = (TwReveal){ .kind = row.user->kind, .id = row.user->id };
  if (row.holder != NULL && row.holder->kind == TW_KIND_AREA) {
    reveal.area = row.holder->id;
    reveal.cells = row.place;
  } else if (row.user->kind == TW_KIND_TERRAIN) {
    reveal.area = tw_tile_context_get_colours (self->context)->base.id;
  }
  tw_document_reveal (tw_tile_context_get_document (self->context), reveal);
  if (reveal.kind == TW_KIND_SHAPE)
    g_signal_emit (self, shape_chosen_signal, 0, &row.place);
}

void
tw_use_list_show (TwUseList *self, const GPtrArray *uses)
{
  guint length = 0;

  self->uses = uses;
  for (guint i = 0; i < uses->len; i++)
    length += rows_of (uses->pdata[i]);
  tw_rows_set_length (self->rows, length);
}

TwUseList *
tw_use_list_new (TwTileContext *context)
{
  TwUseList *self = g_object_new (TW_TYPE_USE_LIST, NULL);
  GtkWidget *list;

  self->context = context;
  self->rows = tw_rows_new (setup_row, update_row, self);
  list = gtk_list_view_new (GTK_SELECTION_MODEL (gtk_no_selection_new (G_LIST_MODEL (self->rows))),
                            tw_rows_factory_new (self->rows));
  gtk_list_view_set_single_click_activate (GTK_LIST_VIEW (list), TRUE);
  g_signal_connect_swapped (list, "activate", G_CALLBACK (go_to_row), self);
  adw_bin_set_child (ADW_BIN (self), tw_scroller_new (list, _ ("Uses")));
  return self;
}

static void
tw_use_list_class_init (TwUseListClass *class)
{
  shape_chosen_signal = g_signal_new ("shape-chosen", TW_TYPE_USE_LIST, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                      G_TYPE_NONE, 1, G_TYPE_POINTER);
}

static void
tw_use_list_init (TwUseList *self)
{
}
