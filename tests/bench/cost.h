/* What a piece of work takes. */
#pragma once

#include <glib.h>

typedef struct {
  double wall, cpu; /* ms; the second on all threads */
  double memory;    /* MB resident at the most; 0 if it is not known */
} TwCost;

/* Call it first in main. A command is started by a fresh copy of the benchmark, or it would inherit the benchmark's
 * peak of memory. This does that copy's work, and then exits. */
void tw_cost_serve (int argc, char **argv);

/* Runs tilewright-cli with these arguments, which end with NULL, and expects it to exit with `status`. */
TwCost tw_cost_of_command (const char *const *arguments, int status);

/* For work in this process: `tw_cost_since (tw_cost_now ())`. */
TwCost tw_cost_now (void);
TwCost tw_cost_since (TwCost start);

/* Of each member by itself. */
TwCost tw_cost_median (const TwCost *costs, guint count);

/* Logs the median and the worst. */
void tw_cost_report (const char *what, const TwCost *costs, guint count);
