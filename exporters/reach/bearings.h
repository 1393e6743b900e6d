/* How many turns each spot is from a goal, through the areas as a running game has them. */
#pragma once

#include "exporters/reach/graph-private.h"

#define TW_NO_WAY (G_MAXINT / 2)

typedef struct {
  const TwCompiledArea *area;
  TwRect tiles;
  gboolean stand;
} TwGoal;

/* Where the search begins. All of it must outlast the bearings. */
typedef struct {
  TwMoves *moves;
  const TwCompiledGame *game;
  const guint8 *memory; /* the C64's */
  const TwCompiledArea *area;
  GHashTable *barred; /* C64Links that are not to be used */
} TwOutset;

typedef struct TwBearings TwBearings;

/* It looks only a little farther than the goal is. */
TwBearings *tw_bearings_new (const TwOutset *outset, const TwGoal *goal);
void tw_bearings_free (TwBearings *bearings);

const TwCourse *tw_bearings_course (TwBearings *bearings, const TwCompiledArea *area);

/* These give TW_NO_WAY or more if they know none. */
int tw_bearings_from (TwBearings *bearings, const TwCompiledArea *area, const TwBody *body);
int tw_bearings_after (TwBearings *bearings, const TwCompiledArea *area, const TwMove *move);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TwBearings, tw_bearings_free)
