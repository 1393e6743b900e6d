#include "exporters/parallel.h"

#include "exporters/activity.h"

typedef struct {
  TwJob job;
  gpointer data;
} Batch;

static void
run_one (gpointer index_plus_one, gpointer data)
{
  const Batch *batch = data;

  batch->job (GPOINTER_TO_UINT (index_plus_one) - 1, batch->data);
  tw_activity_advance (1);
}

void
tw_parallel_for (guint count, TwJob job, gpointer data)
{
  Batch batch = { job, data };
  GThreadPool *pool = g_thread_pool_new (run_one, &batch, (int) g_get_num_processors (), FALSE, NULL);

  tw_activity_expect (count);
  for (guint i = 0; i < count; i++)
    g_thread_pool_push (pool, GUINT_TO_POINTER (i + 1), NULL);
  g_thread_pool_free (pool, FALSE, TRUE);
}
