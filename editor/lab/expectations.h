/* Holds the outcome of a replay against what its recording expects. */
#pragma once

#include "editor/lab/replay.h"

typedef struct {
  TwExpectation expectation;
  gboolean met;
  char *claim;    /* such as: Reaches "Cellar" */
  char *finding;  /* what happened instead, or when it came true; may be empty */
  TwMoment where; /* that finding's place; its area may be none */
} TwVerdict;

/* A TwVerdict for each expectation, in the names of the snapshot that was played. */
GArray *tw_expectations_judge (const GArray *expectations, const TwOutcome *outcome);
guint tw_verdicts_count_failed (const GArray *verdicts);

/* FALSE if the area, flag or item that it is about is none, or has been deleted. */
gboolean tw_expectation_has_subject (TwSnapshot *snapshot, const TwExpectation *expectation);

char *tw_expectation_describe (TwSnapshot *snapshot, const TwExpectation *expectation);

/* As in the project's text form: "full-rate". */
const char *tw_expectation_kind_name (TwExpectationKind kind);

/* Replaces the recording's expectations with some that the outcome meets: the areas that it reached, the flags and
 * items that it ended with, its last tile, and full rate if it kept that. */
void tw_expectations_suggest (TwRecording *recording, const TwOutcome *outcome);
