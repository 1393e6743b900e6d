#include <glib/gi18n.h>

#include "editor/app/widgets.h"
#include "editor/canvas/draw.h"
#include "editor/release/grouped-list.h"
#include "editor/release/look.h"
#include "editor/release/views.h"

#define SWATCH_SIZE 12

typedef struct {
  TwPartType type;
  GtkWidget *swatch, *name, *kind, *place, *size, *change;
} Row;

static void
draw_swatch (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer row)
{
  tw_draw_fill (cr, (TwRect){ 0, 0, width, height }, &tw_part_look (((const Row *) row)->type)->colour);
}

static GtkWidget *
row_new (TwBudgets *budgets)
{
  Row *row = g_new0 (Row, 1);
  GtkWidget *box;

  row->swatch = g_object_new (GTK_TYPE_DRAWING_AREA, "content-width", SWATCH_SIZE, "content-height", SWATCH_SIZE,
                              "valign", GTK_ALIGN_CENTER, "overflow", GTK_OVERFLOW_HIDDEN, "css-classes",
                              (const char *[]){ "bar", NULL }, NULL);
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (row->swatch), draw_swatch, row, NULL);
  row->name = tw_budget_label_new (NULL, 0, 0);
  row->kind = tw_budget_label_new ("dim-label", 0, 10);
  row->place = tw_budget_label_new ("dim-label", 0, 13);
  row->size = tw_budget_label_new (NULL, 1, 13);
  row->change = tw_budget_label_new (NULL, 1, 8);
  box = tw_row_new ("part", row->swatch, row->name, row->kind, row->place, row->size, row->change, NULL);
  g_object_set_data_full (G_OBJECT (box), "row", row, g_free);
  return box;
}

static void
show (TwBudgets *budgets, GtkWidget *widget, gconstpointer item)
{
  const TwBudgetSpace *space = tw_budgets_get_space (budgets);
  const TwBudgetPart *part = item;
  Row *row = g_object_get_data (G_OBJECT (widget), "row");

  row->type = part->type;
  gtk_widget_queue_draw (row->swatch);
  gtk_label_set_text (GTK_LABEL (row->name), part->name);
  gtk_label_set_text (GTK_LABEL (row->kind), part->type != TW_PART_FREE ? _ (tw_part_look (part->type)->title) : "");
  gtk_label_set_text (GTK_LABEL (row->place), tw_say_place (space, part).text);
  gtk_label_set_text (GTK_LABEL (row->size), tw_say_amount (space, part->size).text);
  tw_show_change (row->change, part->change, part);
}

static void
choose (TwBudgets *budgets, gconstpointer part)
{
  tw_budgets_choose_part (budgets, part);
}

static void
open_part (TwBudgets *budgets, gconstpointer part)
{
  tw_budgets_open (budgets, part);
}

static gboolean
has_changed (const TwBudgetPart *part)
{
  return part->change != 0 && part->type != TW_PART_FREE && part->type != TW_PART_RESERVED;
}

static const char *
heading_of (TwBudgets *budgets, gconstpointer item)
{
  const TwBudgetPart *part = item;

  if (has_changed (part))
    return _ ("Changed since the last build");
  if (tw_budgets_get_space (budgets)->kind == TW_SPACE_MEMORY)
    return part->fixed ? _ ("Outside the heap") : _ ("In the heap");
  return part->fixed ? _ ("Set aside") : _ ("The game's files");
}

static int
rank (const TwBudgetPart *part)
{
  return has_changed (part) ? 0 : tw_budget_part_counts (part) ? 1 : !part->fixed ? 2 : 3;
}

static int
compare_parts (gconstpointer first, gconstpointer second)
{
  const TwBudgetPart *a = *(TwBudgetPart *const *) first, *b = *(TwBudgetPart *const *) second;

  if (rank (a) != rank (b))
    return rank (a) - rank (b);
  return has_changed (a) ? ABS (b->change) - ABS (a->change) : b->size - a->size;
}

static void
fill (GtkWidget *list)
{
  const TwBudgetSpace *space = tw_budgets_get_space (tw_grouped_list_get_budgets (list));
  g_autoptr (GPtrArray) parts = g_ptr_array_new ();

  for (guint i = 0; space != NULL && i < space->parts->len; i++)
    g_ptr_array_add (parts, (gpointer) tw_budget_part (space, i));
  g_ptr_array_sort (parts, compare_parts);
  tw_grouped_list_fill (list, parts, heading_of);
  if (space == NULL || g_strcmp0 (g_object_get_data (G_OBJECT (list), "shown"), space->key) == 0)
    return;
  g_object_set_data_full (G_OBJECT (list), "shown", g_strdup (space->key), g_free);
  tw_grouped_list_rewind (list);
}

static void
select_chosen (GtkWidget *list)
{
  tw_grouped_list_select (list, tw_budgets_get_part (tw_grouped_list_get_budgets (list)));
}

GtkWidget *
tw_part_list_new (TwBudgets *budgets)
{
  static const TwGroupedRows rows = { N_ ("Parts"), "parts", row_new, show, choose, open_part };
  GtkWidget *list = tw_grouped_list_new (budgets, &rows);

  tw_budgets_follow (budgets, "space-chosen", list, G_CALLBACK (fill));
  tw_budgets_follow (budgets, "part-chosen", list, G_CALLBACK (select_chosen));
  return list;
}
