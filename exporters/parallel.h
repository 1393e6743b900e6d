/* Runs independent jobs on all cores. */
#pragma once

#include <glib.h>

typedef void (*TwJob) (guint index, gpointer data);

/* Calls `job` for each index below `count`, in any order, and returns when all have ended. A job may call this too. */
void tw_parallel_for (guint count, TwJob job, gpointer data);

typedef void (*TwReportingJob) (guint index, gpointer data, GPtrArray *problems);

/* The same for jobs that find problems. Each starts with an empty list, and they join `problems` in the jobs' order. */
void tw_parallel_report (guint count, TwReportingJob job, gpointer data, GPtrArray *problems);
