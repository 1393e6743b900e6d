/* Whatever is placed in an area, of any kind: objects, actors, junctions, spawn points and waves. */
#pragma once

#include "model/problem.h"
#include "model/snapshot.h"

/* for (TwKind kind = 0; kind < TW_N_KINDS; kind++) if (tw_kind_is_placed (kind)) ... */
gboolean tw_kind_is_placed (TwKind kind);

/* The tiles of its area that the record takes. For a wave, the bounds of its path. */
TwRect tw_placed_bounds (gconstpointer record);

/* Moves a record that is not yet in a project, such as a copy. */
void tw_placed_move (gpointer record, TwPoint by);

/* Gives the record's problem its place in `area`, unless that is NULL or the record is not of a placed kind. */
void tw_placed_locate (TwProblem *problem, gconstpointer record, gconstpointer area);
