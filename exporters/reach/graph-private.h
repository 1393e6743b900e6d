/* What the parts of the movement search share. */
#pragma once

#include "exporters/reach/repertoire.h"

struct TwGraph {
  TwCourse *course;
  TwMemo *memo;
  GPtrArray *spots;
  GHashTable *numbers;  /* a spot's key, which is a TwBody, to its number plus 1 */
  GHashTable *arrivals; /* the same, for each TwBody that has entered */
  gboolean searched;
  guint generation; /* of its TwMoves, when it was last asked for */
};

/* It takes the course. `memo` may be NULL. */
TwGraph *tw_graph_new (TwCourse *course, TwMemo *memo);
void tw_graph_free (TwGraph *graph);

/* The spot that stands for a player in the midst of play. */
guint tw_graph_locate (TwGraph *graph, const TwBody *body);

/* Adds a spot for each tile that can be stood on. */
void tw_graph_add_ground (TwGraph *graph);

/* At rest in the middle of a tile's surface. */
TwBody tw_body_on_ground (const TwCourse *course, int column, int row);

/* Once the engine has stood them on any ground at their feet. `memo` may be NULL. */
TwBody tw_body_arrive (TwMemo *memo, const TwCourse *course, const TwBody *body);

/* How many times the search has run the engine instead of remembering. */
guint tw_moves_count_runs (const TwMoves *moves);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TwGraph, tw_graph_free)
