/* What the edits of this folder have in common. */
#pragma once

#include "model/editing.h"

/* A new name without the spaces around it, or NULL with an error if nothing is left. */
char *tw_drawing_clean_name (TwKind kind, const char *name, GError **error);

/* The records of a kind that `owner` has, or all of them if the kind has no owners. */
TwList tw_drawing_siblings (TwSnapshot *snapshot, TwKind kind, TwId owner);

/* Gives a record this place among its siblings. An edit must be open. */
void tw_drawing_move (TwProject *project, TwKind kind, TwId id, guint position);

/* Deletes those of the grid's tiles that no shape, area or terrain holds any longer. An edit must be open. */
void tw_drawing_drop_unused_tiles (TwProject *project, const TwGrid *grid);
