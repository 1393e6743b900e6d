/* The commands that add, rename, arrange and delete shapes and tilesets. */
#pragma once

#include "editor/tiles/context.h"

/* Gives `owner` the actions "library.*". */
void tw_library_commands_install (GtkWidget *owner, TwTileContext *context);
