#pragma once

#include "editor/world/areas/navigator.h"
#include "editor/world/areas/outline.h"

struct _TwNavigator {
  GtkBox parent;
  TwDocument *document;
  TwPixelView *canvas;
  TwOutline outline;
  TwId followed_area, followed_level; /* the current area, as the tree last showed it */

  GtkEditable *search;
  GtkListView *list;
  GtkSingleSelection *selection;
  GtkWidget *nothing_found;
  GtkPopover *context_menu;
  GtkMenuButton *row_button;
  GMenu *row_menu;
};

/* Shows the row's record on the canvas. */
void tw_navigator_go (TwNavigator *self, const TwOutlineRow *row);
void tw_navigator_update (TwNavigator *self);

/* navigator-rows.c */
GtkListItemFactory *tw_navigator_row_factory_new (void);

/* navigator-menu.c: the actions "row.*", which work on the selected row, and the menu of those that suit it. */
void tw_navigator_install_row_actions (TwNavigator *self);
void tw_navigator_fill_row_menu (TwNavigator *self);
void tw_navigator_move_area (TwNavigator *self, TwId area, TwId level);
