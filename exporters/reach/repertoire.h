/* Which techniques are worth trying from a place. */
#pragma once

#include "exporters/reach/memo.h"

typedef struct TwRepertoire TwRepertoire;

struct TwRepertoire {
  TwMemo *memo; /* may be NULL */
  const TwCourse *course;
  TwBody from;
  int lift; /* not 0: only the jumps, this many pixels higher */

  /* It may not run the engine itself until it has done with the outcome. */
  void (*found) (const TwRepertoire *repertoire, TwTechnique technique, const TwOutcome *outcome);
  gpointer data;
};

void tw_repertoire_try (const TwRepertoire *repertoire);
