/* A place on the map before and after a merge. */
#pragma once

#include <gtk/gtk.h>

#include "model/graphics/budget/merge.h"

#define TW_TYPE_MERGE_PREVIEW (tw_merge_preview_get_type ())
G_DECLARE_FINAL_TYPE (TwMergePreview, tw_merge_preview, TW, MERGE_PREVIEW, GtkBox)

TwMergePreview *tw_merge_preview_new (void);

/* Shows `merge` as made along with the chosen ones, or nothing if it is NULL. The plan must last until the next call.
 */
void tw_merge_preview_show (TwMergePreview *self, const TwMergePlan *plan, const TwMergeChoice *choices,
                            const TwMerge *merge);
