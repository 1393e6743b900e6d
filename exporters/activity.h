/* What a long job is doing, for a program that has one job at a time and shows its progress. Any thread may report.
 *
 *     tw_activity_step (N_ ("packing"));
 *     tw_activity_expect (files->len);
 *     for (guint i = 0; i < files->len; i++) {
 *       pack (files->pdata[i]);
 *       tw_activity_advance (1);
 *     }
 *
 * tw_parallel_for counts its own jobs.
 */
#pragma once

#include <glib.h>

/* `step` is NULL while the same one goes on. The numbers add to its units of work. */
typedef void (*TwActivityObserver) (const char *step, guint expected, guint done);

/* Call it before the job starts. Without an observer, reports do nothing. */
void tw_activity_observe (TwActivityObserver observer);

/* `step` is a static string that the observer translates. */
void tw_activity_step (const char *step);
void tw_activity_expect (guint units);
void tw_activity_advance (guint units);
