/* Shapes and tiles with pictures and tick boxes, above buttons that tick all or none.
 *
 * Signals:
 *   changed ()   other records are ticked
 */
#pragma once

#include "editor/tiles/context.h"

#define TW_TYPE_CHECKLIST (tw_checklist_get_type ())
G_DECLARE_FINAL_TYPE (TwChecklist, tw_checklist, TW, CHECKLIST, GtkBox)

/* It draws in the context's colours. `empty` is what it says while it lists nothing. */
TwChecklist *tw_checklist_new (TwTileContext *context, const char *empty);

/* Lists these records, ticking `ticked`, or all of them if that is NULL. */
void tw_checklist_fill (TwChecklist *self, TwList records, gconstpointer ticked);

/* The ticked records, borrowed from the list. */
GPtrArray *tw_checklist_get_ticked (TwChecklist *self);
