/* Runs independent jobs on all cores. */
#pragma once

#include <glib.h>

typedef void (*TwJob) (guint index, gpointer data);

/* Calls `job` for each index below `count`, in any order, and returns when all have ended. */
void tw_parallel_for (guint count, TwJob job, gpointer data);
