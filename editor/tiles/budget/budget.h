/* A tileset's budget in the window: its meters, and the ways to keep within them. */
#pragma once

#include "editor/tiles/context.h"

/* The meters in one slim row. */
GtkWidget *tw_budget_strip_new (TwTileContext *context);

/* Tabs of the tileset editor's sidebar, named "budget" and "uses". */
GtkWidget *tw_budget_panel_new (TwTileContext *context);
GtkWidget *tw_uses_panel_new (TwTileContext *context);

/* Gives that sidebar the commands "budget.NAME", and makes a click on a problem with the budget propose merges. */
void tw_budget_install (GtkWidget *sidebar, TwTileContext *context);
