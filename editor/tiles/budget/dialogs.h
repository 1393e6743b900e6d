/* The budget's dialogs. Each opens over the window that holds `parent`. */
#pragma once

#include "editor/tiles/context.h"

void tw_merge_dialog_show (GtkWidget *parent, TwDocument *document, const TwTileset *tileset);

/* These work on the context's tileset, which must exist. */
void tw_unused_dialog_show (GtkWidget *parent, TwTileContext *context);
void tw_copy_dialog_show (GtkWidget *parent, TwTileContext *context);
