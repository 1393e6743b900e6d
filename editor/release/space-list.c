#include <glib/gi18n.h>

#include "editor/app/widgets.h"
#include "editor/canvas/draw.h"
#include "editor/release/grouped-list.h"
#include "editor/release/look.h"
#include "editor/release/views.h"

#define WIDTH 224
#define BAR_HEIGHT 6

typedef struct {
  const TwBudgetSpace *space;
  GtkWidget *name, *change, *bar, *left;
} Row;

static void
draw_bar (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  const TwBudgetSpace *space = ((const Row *) data)->space;
  const gint64 whole = MAX (space->capacity, space->used);
  const int limit = (int) (space->capacity * (gint64) width / whole);
  gint64 sum = 0;

  tw_draw_fill (cr, (TwRect){ 0, 0, width, height }, &tw_part_look (TW_PART_RESERVED)->colour);
  for (guint i = 0; i < space->parts->len; i++) {
    const TwBudgetPart *part = tw_budget_part (space, i);
    const int left = (int) (sum * width / whole);

    if (!tw_budget_part_counts (part))
      continue;
    sum += part->size;
    tw_draw_fill (cr, (TwRect){ left, 0, (int) (sum * width / whole) - left, height },
                  &tw_part_look (part->type)->colour);
  }
  tw_draw_fill (cr, (TwRect){ limit, 0, width - limit, height }, &tw_budget_excess_colour);
}

static GtkWidget *
row_new (TwBudgets *budgets)
{
  Row *row = g_new0 (Row, 1);
  GtkWidget *box;

  row->name = tw_budget_label_new (NULL, 0, 0);
  row->change = tw_budget_label_new ("caption", 1, 8);
  row->left = tw_budget_label_new ("caption", 0, 0);
  row->bar = g_object_new (GTK_TYPE_DRAWING_AREA, "content-height", BAR_HEIGHT, "overflow", GTK_OVERFLOW_HIDDEN,
                           "css-classes", (const char *[]){ "bar", NULL }, NULL);
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (row->bar), draw_bar, row, NULL);
  box = tw_column_new ("space", row->name, row->bar, tw_row_new (NULL, row->left, row->change, NULL), NULL);
  g_object_set_data_full (G_OBJECT (box), "row", row, g_free);
  return box;
}

static void
show (TwBudgets *budgets, GtkWidget *widget, gconstpointer item)
{
  const TwBudgetSpace *space = item;
  Row *row = g_object_get_data (G_OBJECT (widget), "row");

  row->space = space;
  gtk_label_set_text (GTK_LABEL (row->name), space->name);
  gtk_label_set_text (GTK_LABEL (row->left), tw_say_left (space).text);
  gtk_widget_set_css_classes (
      row->left,
      (const char *[]){ "numeric", "caption", tw_budget_space_left (space) < 0 ? "error" : "dim-label", NULL });
  tw_show_change (row->change, -space->change,
                  &(TwBudgetPart){ .type = TW_PART_FREE }); /* it stands beside what is free */
  gtk_widget_queue_draw (row->bar);
}

static void
choose (TwBudgets *budgets, gconstpointer space)
{
  tw_budgets_choose_space (budgets, space);
}

static const char *
heading_of (TwBudgets *budgets, gconstpointer space)
{
  return ((const TwBudgetSpace *) space)->kind == TW_SPACE_MEMORY ? _ ("Memory, fullest area first")
                                                                  : _ ("Disks and cartridges");
}

static void
fill (GtkWidget *list)
{
  tw_grouped_list_fill (list, tw_budgets_get_spaces (tw_grouped_list_get_budgets (list)), heading_of);
}

static void
select_chosen (GtkWidget *list)
{
  tw_grouped_list_select (list, tw_budgets_get_space (tw_grouped_list_get_budgets (list)));
}

GtkWidget *
tw_space_list_new (TwBudgets *budgets)
{
  static const TwGroupedRows rows = { N_ ("Media and Areas"), "spaces", row_new, show, choose, NULL };
  GtkWidget *list = tw_grouped_list_new (budgets, &rows);

  g_object_set (list, "width-request", WIDTH, "hexpand", FALSE, NULL);
  tw_budgets_follow (budgets, "measured", list, G_CALLBACK (fill));
  tw_budgets_follow (budgets, "space-chosen", list, G_CALLBACK (select_chosen));
  return list;
}
