/* A scrolling list of borrowed items under headings, of which one may be selected. */
#pragma once

#include "editor/release/budgets.h"

typedef struct {
  const char *title; /* the accessible name */
  const char *style; /* a CSS class */
  GtkWidget *(*create) (TwBudgets *budgets);
  void (*show) (TwBudgets *budgets, GtkWidget *row, gconstpointer item);
  void (*choose) (TwBudgets *budgets, gconstpointer item); /* the user has selected it */
  void (*open) (TwBudgets *budgets, gconstpointer item);   /* may be NULL */
} TwGroupedRows;

/* `rows` is static. */
GtkWidget *tw_grouped_list_new (TwBudgets *budgets, const TwGroupedRows *rows);
TwBudgets *tw_grouped_list_get_budgets (GtkWidget *list);

/* Starts a group wherever `heading_of` gives another static string. */
void tw_grouped_list_fill (GtkWidget *list, const GPtrArray *items,
                           const char *(*heading_of) (TwBudgets *budgets, gconstpointer item));

void tw_grouped_list_rewind (GtkWidget *list);

/* Scrolls to it too. NULL selects none. */
void tw_grouped_list_select (GtkWidget *list, gconstpointer item);
