#include <glib/gi18n.h>

#include "editor/app/tooltip.h"
#include "editor/app/widgets.h"
#include "editor/release/look.h"
#include "editor/release/views.h"
#include "editor/tiles/budget/parts.h"

typedef struct {
  TwBudgets *budgets;
  GtkStack *stack;
  AdwStatusPage *status;
  GtkWidget *title, *left, *figures, *since, *error, *part, *hint, *open;
} View;

static View *
view_of (GtkWidget *widget)
{
  return g_object_get_data (G_OBJECT (widget), "view");
}

static void
show_figures (const View *self, const TwBudgetSpace *space)
{
  const TwWords used = tw_say_number (space->used), room = tw_say_amount (space, space->capacity);

  if (space->kind == TW_SPACE_MEMORY)
    tw_label_printf (GTK_LABEL (self->figures), _ ("%s of the heap's %s"), used.text, room.text);
  else if (space->kind == TW_SPACE_DISK)
    tw_label_printf (GTK_LABEL (self->figures), _ ("%s of %s for files"), used.text, room.text);
  else
    tw_label_printf (GTK_LABEL (self->figures), _ ("%s of %s, in %d of %d banks"), used.text, room.text,
                     (space->used + space->bank_size - 1) / space->bank_size, space->capacity / space->bank_size);
  if (!space->compared)
    tw_label_printf (GTK_LABEL (self->since), _ ("No earlier build: Run or export to make one"));
  else if (space->change == 0)
    tw_label_printf (GTK_LABEL (self->since), _ ("It uses as much as in the last build"));
  else
    tw_label_printf (GTK_LABEL (self->since),
                     space->change > 0 ? _ ("It uses %s more than in the last build")
                                       : _ ("It uses %s less than in the last build"),
                     tw_say_amount (space, ABS (space->change)).text);
}

static void
show_space (GtkWidget *widget)
{
  const View *self = view_of (widget);
  const TwBudgetSpace *space = tw_budgets_get_space (self->budgets);
  const char *error = tw_budgets_get_error (self->budgets);
  g_autofree char *markup = g_markup_escape_text (error != NULL ? error : "", -1);

  g_object_set (self->status, "title", _ ("The Game Does Not Build Yet"), "description", markup, NULL);
  gtk_stack_set_visible_child_name (self->stack, space != NULL ? "budget" : "status");
  if (space == NULL)
    return;
  g_object_set (self->error, "label", error, "visible", error != NULL, NULL);
  tw_widget_set_tooltip (self->error, error);
  tw_label_printf (GTK_LABEL (self->title), space->kind == TW_SPACE_MEMORY ? _ ("Memory in %s") : "%s", space->name);
  tw_label_printf (GTK_LABEL (self->left), "%s", tw_say_left (space).text);
  gtk_widget_set_css_classes (
      self->left, (const char *[]){ "numeric", "title-4", tw_budget_space_left (space) < 0 ? "error" : NULL, NULL });
  show_figures (self, space);
}

static void
show_part (GtkWidget *widget)
{
  const View *self = view_of (widget);
  const TwBudgetPart *part = tw_budgets_get_part (self->budgets);
  g_autofree char *holds = part != NULL && part->holds != NULL ? g_strjoinv (", ", part->holds) : NULL;

  gtk_widget_set_visible (self->open, part != NULL && part->id != TW_ID_NONE);
  tw_widget_set_tooltip (self->hint, holds);
  if (part == NULL) {
    tw_label_printf (GTK_LABEL (self->part), _ ("Click a part"));
    tw_label_printf (GTK_LABEL (self->hint), _ ("A double click opens it in its editor."));
    return;
  }
  tw_label_printf (GTK_LABEL (self->part), "%s: %s", part->name,
                   tw_say_amount (tw_budgets_get_space (self->budgets), part->size).text);
  if (holds != NULL)
    tw_label_printf (GTK_LABEL (self->hint), _ ("One file of %s"), holds);
  else
    tw_label_printf (GTK_LABEL (self->hint), "%s", _ (tw_part_look (part->type)->hint));
}

static void
open_part (TwBudgets *budgets)
{
  tw_budgets_open (budgets, tw_budgets_get_part (budgets));
}

static GtkWidget *
summary_new (View *self)
{
  self->title = tw_budget_label_new ("title-4", 0, 0);
  self->left = gtk_label_new (NULL);
  self->figures = tw_budget_label_new ("dim-label", 0, 0);
  self->since = g_object_new (GTK_TYPE_LABEL, "ellipsize", PANGO_ELLIPSIZE_END, "css-classes",
                              (const char *[]){ "dim-label", NULL }, NULL);
  self->error = tw_budget_label_new ("error", 0, 0);
  g_object_set (self->error, "wrap", TRUE, "lines", 2, NULL);
  return tw_column_new ("budget-summary", tw_row_new ("spaced", self->title, self->left, NULL),
                        tw_row_new ("spaced", self->figures, self->since, NULL), self->error, NULL);
}

static GtkWidget *
chosen_part_new (View *self)
{
  self->part = tw_budget_label_new ("heading", 0, 0);
  self->hint = tw_budget_label_new ("dim-label", 0, 0);
  self->open = g_object_new (GTK_TYPE_BUTTON, "label", _ ("Open"), "tooltip-text", _ ("Open in Its Editor"), "valign",
                             GTK_ALIGN_CENTER, NULL);
  g_signal_connect_object (self->open, "clicked", G_CALLBACK (open_part), self->budgets, G_CONNECT_SWAPPED);
  return tw_row_new ("budget-part", tw_column_new (NULL, self->part, self->hint, NULL), self->open, NULL);
}

GtkWidget *
tw_budget_view_new (TwBudgets *budgets)
{
  GtkWidget *stack = g_object_new (GTK_TYPE_STACK, "hexpand", TRUE, NULL);
  View *self = g_new0 (View, 1);
  GtkWidget *space;

  self->budgets = budgets;
  self->stack = GTK_STACK (stack);
  self->status = g_object_new (ADW_TYPE_STATUS_PAGE, "icon-name", "tw-release-symbolic", "title", _ ("Measuring…"),
                               "css-classes", (const char *[]){ "compact", NULL }, NULL);
  space = tw_column_new (NULL, summary_new (self), tw_space_picture_new (budgets), chosen_part_new (self),
                         tw_part_list_new (budgets), NULL);
  gtk_stack_add_named (self->stack, GTK_WIDGET (self->status), "status");
  gtk_stack_add_named (
      self->stack,
      tw_row_new (NULL, tw_space_list_new (budgets), gtk_separator_new (GTK_ORIENTATION_VERTICAL), space, NULL),
      "budget");
  g_object_set_data_full (G_OBJECT (stack), "view", self, g_free);
  tw_budgets_follow (budgets, "space-chosen", stack, G_CALLBACK (show_space));
  tw_budgets_follow (budgets, "part-chosen", stack, G_CALLBACK (show_part));
  return stack;
}
