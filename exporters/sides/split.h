/* Shares levels out over as few disk sides as it can, and then so that few links lead from one side to another. A side
 * has every file that its levels load. The same task always has the same answer. */
#pragma once

#include "exporters/link/uses.h"

typedef struct {
  guint max_files;
  guint blocks[C64_MAX_FILES + 1]; /* for so many files */
} TwSideRoom;

typedef struct {
  const TwUses *uses;
  guint blocks[C64_MAX_FILES]; /* of each file */
  TwSideRoom first, later;
} TwSplitTask;

typedef struct {
  guint count;
  guint8 sides[C64_MAX_FILES]; /* of each of the task's levels, from 1; 0 for one that is on all */
} TwSplit;

/* It keeps to the pins. If it finds no way to fit the levels in, a side is too full. */
TwSplit tw_split (const TwSplitTask *task);
