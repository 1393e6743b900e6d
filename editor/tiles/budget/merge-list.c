#include "editor/tiles/budget/merge-list.h"

#include <glib/gi18n.h>

#include "editor/app/command.h"
#include "editor/app/widgets.h"
#include "editor/tiles/budget/merge-preview.h"
#include "editor/tiles/budget/parts.h"
#include "editor/tiles/budget/pictures.h"
#include "editor/tiles/budget/rows.h"
#include "model/graphics/budget/nearest.h"
#include "model/world/paint.h"

#define PICTURE_SIZE 48

struct _TwMergeList {
  GtkBox parent;
  TwArtKind kind;
  const TwMergePlan *plan;
  TwMergeChoice *choices;
  TwRows *rows;
  GtkSingleSelection *selection;
  GtkWidget *scroller, *empty;
  TwMergePreview *preview;
};

G_DEFINE_FINAL_TYPE (TwMergeList, tw_merge_list, GTK_TYPE_BOX)

typedef struct {
  TwMergeList *list;
  GtkListItem *item;
  GtkWidget *check, *pictures[2];
  GtkLabel *title, *detail;
  const TwArea *colours;
  TwChar chars[2][4]; /* before and after */
} Row;

static guint changed_signal;

static guint
length_of (TwMergeList *self)
{
  return self->plan->first[self->kind + 1] - self->plan->first[self->kind];
}

static const TwMerge *
merge_at (TwMergeList *self, guint position)
{
  return position < length_of (self) ? &self->plan->merges[self->plan->first[self->kind] + position] : NULL;
}

static void
draw_picture (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  const Row *row = data;

  tw_draw_chars (cr, row->chars[GTK_WIDGET (area) == row->pictures[1]], row->list->kind == TW_ART_TILES, row->colours,
                 (TwRect){ 0, 0, PICTURE_SIZE, PICTURE_SIZE });
}

static void
toggle_row (TwMergeList *self, guint position)
{
  TwMergeChoice *choice = &self->choices[self->plan->first[self->kind] + position];

  *choice = *choice == TW_MERGE_CHOSEN ? TW_MERGE_REFUSED : TW_MERGE_CHOSEN;
  gtk_single_selection_set_selected (self->selection, position);
  g_signal_emit (self, changed_signal, 0);
}

static void
on_toggled (GtkCheckButton *check, Row *row)
{
  TwMergeList *self = row->list;
  const guint position = gtk_list_item_get_position (row->item);

  if (gtk_check_button_get_active (check) !=
      (self->choices[self->plan->first[self->kind] + position] == TW_MERGE_CHOSEN))
    toggle_row (self, position);
}

static void
setup_row (gpointer self, GtkListItem *item)
{
  GtkBox *box = tw_padded_box_new (GTK_ORIENTATION_HORIZONTAL, 6, 3);
  GtkBox *words = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "valign", GTK_ALIGN_CENTER,
                                "margin-start", 6, NULL);
  Row *row = g_new (Row, 1);

  *row = (Row){ .list = self,
                .item = item,
                .check = gtk_check_button_new (),
                .pictures = { tw_picture_area_new (PICTURE_SIZE, PICTURE_SIZE, draw_picture, row),
                              tw_picture_area_new (PICTURE_SIZE, PICTURE_SIZE, draw_picture, row) },
                .title = tw_line_new (NULL),
                .detail = tw_line_new ("caption") };
  gtk_box_append (words, GTK_WIDGET (row->title));
  gtk_box_append (words, GTK_WIDGET (row->detail));
  gtk_box_append (box, row->check);
  gtk_box_append (box, row->pictures[0]);
  gtk_box_append (box, gtk_label_new ("→"));
  gtk_box_append (box, row->pictures[1]);
  gtk_box_append (box, GTK_WIDGET (words));
  g_signal_connect (row->check, "toggled", G_CALLBACK (on_toggled), row);
  g_object_set_data_full (G_OBJECT (box), "row", row, g_free);
  gtk_list_item_set_child (item, GTK_WIDGET (box));
}

/* Returns how many pixels differ. */
static guint
take_pictures (Row *row, const TwMerge *merge)
{
  const TwSample after = tw_merge_plan_outcome (row->list->plan, row->list->choices, merge);
  guint pixels = 0;

  for (int i = 0; i < (merge->kind == TW_ART_TILES ? 4 : 1); i++) {
    TwCharLook looks[2];

    row->chars[0][i] = merge->dropped.tile->chars[merge->dropped.corner + i];
    row->chars[1][i] = after.tile->chars[after.corner + i];
    if (merge->kind == TW_ART_CHARS)
      row->chars[1][i].colour = row->chars[0][i].colour;
    looks[0] = tw_char_look (&row->chars[0][i], row->colours->hires);
    looks[1] = tw_char_look (&row->chars[1][i], row->colours->hires);
    pixels += (guint) tw_char_looks_differ (&looks[0], &looks[1]);
  }
  return pixels;
}

static void
update_row (gpointer data, GtkListItem *item)
{
  TwMergeList *self = data;
  Row *row = g_object_get_data (G_OBJECT (gtk_list_item_get_child (item)), "row");
  const TwMerge *merge = merge_at (self, gtk_list_item_get_position (item));

  if (merge == NULL)
    return;
  row->colours = tw_snapshot_get (self->plan->snapshot, TW_KIND_AREA, merge->area);

  const TwShape *shape = tw_area_pick (self->plan->snapshot, row->colours, merge->at, NULL);
  const guint differing = take_pictures (row, merge);
  g_autofree char *pixels = g_strdup_printf (ngettext ("%u pixel", "%u pixels", differing), differing);
  g_autofree char *places = g_strdup_printf (ngettext ("%u place", "%u places", merge->uses), merge->uses);
  g_autofree char *name = g_strdup_printf (self->kind == TW_ART_CHARS ? _ ("Merge char %u") : _ ("Merge tile %u"),
                                           gtk_list_item_get_position (item) + 1);

  /* Translators: two counts: "3 pixels in 2 places". */
  tw_label_printf (row->title, _ ("%s in %s"), pixels, places);
  gtk_label_set_label (row->detail,
                       shape != NULL && shape->base.name[0] != '\0' ? shape->base.name : row->colours->base.name);
  tw_widget_describe (row->check, name, NULL);
  gtk_check_button_set_active (GTK_CHECK_BUTTON (row->check),
                               self->choices[merge - self->plan->merges] == TW_MERGE_CHOSEN);
  gtk_widget_queue_draw (row->pictures[0]);
  gtk_widget_queue_draw (row->pictures[1]);
}

static void
show_preview (TwMergeList *self)
{
  tw_merge_preview_show (self->preview, self->plan, self->choices,
                         merge_at (self, gtk_single_selection_get_selected (self->selection)));
}

void
tw_merge_list_show (TwMergeList *self, const TwMergePlan *plan, TwMergeChoice *choices)
{
  self->plan = plan;
  self->choices = choices;
  tw_rows_set_length (self->rows, length_of (self));
  gtk_widget_set_visible (self->scroller, length_of (self) > 0);
  gtk_widget_set_visible (self->empty, length_of (self) == 0);
  show_preview (self);
}

TwMergeList *
tw_merge_list_new (TwArtKind kind)
{
  TwMergeList *self = g_object_new (TW_TYPE_MERGE_LIST, "spacing", 12, "vexpand", TRUE, NULL);
  const char *nothing = kind == TW_ART_CHARS ? _ ("No chars that the areas show are nearly alike.")
                                             : _ ("No tiles that the areas show are nearly alike.");
  GtkWidget *list;

  self->kind = kind;
  self->rows = tw_rows_new (setup_row, update_row, self);
  self->selection = gtk_single_selection_new (G_LIST_MODEL (self->rows));
  list = gtk_list_view_new (GTK_SELECTION_MODEL (self->selection), tw_rows_factory_new (self->rows));
  self->scroller = tw_scroller_new (list, _ ("Proposed Merges"));
  self->empty = g_object_new (GTK_TYPE_LABEL, "label", nothing, "hexpand", TRUE, "visible", FALSE, NULL);
  self->preview = tw_merge_preview_new ();
  g_object_set (self->scroller, "width-request", 360, "has-frame", TRUE, NULL);
  g_signal_connect_object (self->selection, "selection-changed", G_CALLBACK (show_preview), self, G_CONNECT_SWAPPED);
  g_signal_connect_swapped (list, "activate", G_CALLBACK (toggle_row), self);
  gtk_box_append (GTK_BOX (self), self->scroller);
  gtk_box_append (GTK_BOX (self), self->empty);
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (self->preview));
  return self;
}

static void
tw_merge_list_class_init (TwMergeListClass *class)
{
  changed_signal = g_signal_new ("changed", TW_TYPE_MERGE_LIST, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
tw_merge_list_init (TwMergeList *self)
{
}
