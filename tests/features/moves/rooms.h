/* Rooms for tests of the movement search, and what can be reached in them. */
#pragma once

#include "exporters/reach/pilot.h"
#include "tests/support/worlds.h"

#define TW_ROWS(...) ((const char *const[]){ __VA_ARGS__, NULL })

/* Platforms, hills, stairs, ladders, water, hazards and belts at random, over a floor. Its first column is free. */
TwId tw_test_add_random_room (TwTestWorld *world, TwPoint at);

/* A game that runs, and what its graphs say can be reached from its start, with every door open. */
typedef struct {
  TwMachine *machine;
  TwMoves *moves;
  GHashTable *reached; /* TwSpot to its TwCompiledArea */
  GPtrArray *spots;    /* the same, in the order of meeting them */
} TwTestReach;

TwTestReach *tw_test_reach_new (TwSnapshot *snapshot, TwId area, TwPoint start);
void tw_test_reach_free (TwTestReach *reach);

const TwCompiledArea *tw_test_reach_area (const TwTestReach *reach, TwId area);

/* Whether the player can stand on ground with their feet in that tile. */
gboolean tw_test_can_stand (const TwTestReach *reach, TwId area, int x, int y);

/* Ends the test unless the pilot gets there. */
void tw_test_go (TwPilot *pilot, const TwCompiledArea *area, TwPoint tile, gboolean stand);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TwTestReach, tw_test_reach_free)
