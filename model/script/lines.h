/* Where the lines of a text are after an edit. Lines count from 1, and indentation is no part of them. */
#pragma once

#include <glib.h>

typedef struct TwLineMap TwLineMap;

TwLineMap *tw_line_map_new (const char *before, const char *after);
void tw_line_map_free (TwLineMap *map);

/* The line's new number, or 0 if it is gone. `same`, which may be NULL, is set to whether it still reads the same. */
int tw_line_map_follow (const TwLineMap *map, int line, gboolean *same);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TwLineMap, tw_line_map_free)
