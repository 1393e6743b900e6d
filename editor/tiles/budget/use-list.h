/* A list with a row for each place where something is used. A click goes there.
 *
 * Signals:
 *   shape-chosen (const TwRect *)   a click has led to these cells of the shape that is now shown
 */
#pragma once

#include <adwaita.h>

#include "editor/tiles/context.h"

#define TW_TYPE_USE_LIST (tw_use_list_get_type ())
G_DECLARE_FINAL_TYPE (TwUseList, tw_use_list, TW, USE_LIST, AdwBin)

TwUseList *tw_use_list_new (TwTileContext *context);

/* `uses` holds TwUses, and must last until the next call. */
void tw_use_list_show (TwUseList *self, const GPtrArray *uses);
