/* The widgets that show the budgets. Each follows them. */
#pragma once

#include "editor/release/budgets.h"

/* Every side, cartridge and area, with how full it is. */
GtkWidget *tw_space_list_new (TwBudgets *budgets);

/* The chosen space, as its parts lie. */
GtkWidget *tw_space_picture_new (TwBudgets *budgets);

/* Its parts, the largest first. */
GtkWidget *tw_part_list_new (TwBudgets *budgets);

/* All of those, with the chosen space's figures and the chosen part's. */
GtkWidget *tw_budget_view_new (TwBudgets *budgets);
