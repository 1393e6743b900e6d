/* Pairs off near-duplicate pictures, always taking the pair whose merging changes the fewest pixels of the world. */
#pragma once

#include "model/graphics/tile.h"

/* A char as the screen shows it. Two that look the same in all background colours have the same bytes. */
typedef struct {
  guint64 low, high; /* for each hires pixel, a bit of which colour it has; both mean `ink` */
  guint64 ink;
} TwCharLook;

TwCharLook tw_char_look (const TwChar *character, gboolean hires_area);

/* In hires pixels. */
int tw_char_looks_differ (const TwCharLook *a, const TwCharLook *b);

/* A char or a tile. It can be shown in two ways, and looks different in each. */
typedef struct {
  TwCharLook looks[2][4];
  guint64 uses[2];
  guint group;     /* only pictures of one group merge */
  guint needs;     /* a bit for each way in which it is ever shown */
  guint suits;     /* a bit for each way in which it may stand in for another */
  gboolean pinned; /* it may stand in for others, but is never dropped */
} TwCandidate;

typedef struct {
  guint dropped, kept; /* a later pairing may drop the kept one in its turn */
  guint64 cost;        /* pixels that differ, times the uses of the dropped one and of those that it stands in for */
} TwPairing;

typedef struct {
  int chars;    /* in each look: 1 or 4 */
  guint wanted; /* pairings to make, however unlike the pictures */
  int near;     /* further pairings differ in at most so many pixels */
} TwPairingRules;

/* TwPairings, the cheapest first. It changes the candidates. */
GArray *tw_pair_nearest (TwCandidate *candidates, guint count, TwPairingRules rules);
