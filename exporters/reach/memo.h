/* Remembers moves by the collision around them. A run that starts alike within its tile, and gets the same answers to
 * its questions, ends alike: in any area, and after any edit. All threads share one memo. */
#pragma once

#include "exporters/reach/runner.h"

typedef struct TwMemo TwMemo;

TwMemo *tw_memo_new (void);
void tw_memo_free (TwMemo *memo);

/* The outcome lasts until the thread's next run. With no `memo`, it always runs the engine. */
const TwOutcome *tw_memo_run (TwMemo *memo, const TwCourse *course, const TwBody *from, TwTechnique technique);

/* A full memo learns no more. This empties it if it is full; no thread may be using it. */
void tw_memo_make_room (TwMemo *memo);

/* How many times it has had to run the engine. */
guint tw_memo_count_runs (const TwMemo *memo);
