/* One choice in the Things tab: a toggle button with its picture above its name. */
#pragma once

#include "editor/world/things/things.h"

GtkWidget *tw_thing_tile_new (TwDocument *document);
void tw_thing_tile_show (GtkWidget *tile, TwThingChoice choice);
TwThingChoice tw_thing_tile_get_choice (GtkWidget *tile);
