/* The budgets that the Release page shows, and the user's place in them. While its page is on screen, it measures the
 * project for every medium in another thread, whenever editing pauses and after every build.
 *
 * Signals:
 *   measured ()       every space and part is a new one. The next two signals follow.
 *   space-chosen ()   the next follows
 *   part-chosen ()
 */
#pragma once

#include <gtk/gtk.h>

#include "editor/app/document.h"
#include "exporters/budget/budget.h"

#define TW_TYPE_BUDGETS (tw_budgets_get_type ())
G_DECLARE_FINAL_TYPE (TwBudgets, tw_budgets, TW, BUDGETS, GObject)

/* It belongs to the page. */
TwBudgets *tw_budgets_new (TwDocument *document, GtkWidget *page);

/* Each TwBudgetSpace: the media, and then the areas. Empty before the first measurement, and if the game does not
 * compile. */
const GPtrArray *tw_budgets_get_spaces (TwBudgets *self);

/* The message of the first error or empty side that any medium's build met, or NULL. */
const char *tw_budgets_get_error (TwBudgets *self);

/* The space is NULL only if there is none. Both choices outlast a new measurement. */
const TwBudgetSpace *tw_budgets_get_space (TwBudgets *self);
const TwBudgetPart *tw_budgets_get_part (TwBudgets *self);
void tw_budgets_choose_space (TwBudgets *self, const TwBudgetSpace *space);
void tw_budgets_choose_part (TwBudgets *self, const TwBudgetPart *part);

/* Shows the part's record in its editor, if it has one. */
void tw_budgets_open (TwBudgets *self, const TwBudgetPart *part);

/* Calls `update (widget)` on the signal, for as long as the widget lasts. */
void tw_budgets_follow (TwBudgets *self, const char *signal, gpointer widget, GCallback update);
