/* A plan's merges of one kind, each with a tick box and its pictures, beside a preview of the highlighted one.
 *
 * Signals:
 *   changed ()   the user has ticked or cleared a box
 */
#pragma once

#include <gtk/gtk.h>

#include "model/graphics/budget/merge.h"

#define TW_TYPE_MERGE_LIST (tw_merge_list_get_type ())
G_DECLARE_FINAL_TYPE (TwMergeList, tw_merge_list, TW, MERGE_LIST, GtkBox)

TwMergeList *tw_merge_list_new (TwArtKind kind);

/* Both must last until the next call, which is also due whenever the choices change. A tick changes `choices`. */
void tw_merge_list_show (TwMergeList *self, const TwMergePlan *plan, TwMergeChoice *choices);
