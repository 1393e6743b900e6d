/* What a player can reach in a game, and what stands in their way. docs/reachability.md has the rules.
 *
 *   g_autoptr (TwCompiledGame) game = tw_check_game (snapshot, problems);
 *   g_autoptr (TwReach) reach = tw_reach_new (game, moves, problems, NULL);
 */
#pragma once

#include "exporters/check.h"
#include "exporters/reach/graph.h"

typedef enum {
  TW_REACH_NEVER,
  TW_REACH_PASSING, /* in a jump or a fall */
  TW_REACH_STAYING, /* on the ground, on a ladder or in water */
  TW_REACH_TRAPPED, /* the same, with no way out */
} TwReachMark;

/* For each tile of an area, by rows, how the player's feet get there. */
typedef struct {
  TwId area;
  int width, height;
  guint8 marks[]; /* TwReachMark */
} TwReachMap;

/* It never changes, and borrows nothing. */
typedef struct {
  GPtrArray *problems;    /* TwProblem, all warnings */
  GPtrArray *assumptions; /* TwProblem */
  GHashTable *maps;       /* TwId * -> TwReachMap, for the areas that are reached */
  guint areas;            /* in the game */
  guint pickups, pickups_reached;
  gboolean has_ending, ends;
} TwReach;

/* `known` are the game's other TwProblems, which it does not repeat. Returns NULL if it is cancelled. */
TwReach *tw_reach_new (const TwCompiledGame *game, TwMoves *moves, const GPtrArray *known, GCancellable *cancellable);
void tw_reach_unref (TwReach *reach);

TwReachMark tw_reach_mark (const TwReach *reach, TwId area, TwPoint tile);

/* "The player can reach 6 of 6 areas, 8 of 8 pickups and the ending." */
char *tw_reach_describe (const TwReach *reach);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TwReach, tw_reach_unref)
