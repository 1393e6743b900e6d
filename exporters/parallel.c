#include "exporters/parallel.h"

#include "exporters/activity.h"
#include "model/problem.h"

typedef struct {
  TwJob job;
  gpointer data;
  guint count;
  int next; /* atomic */
} Batch;

static void
work (gpointer data, gpointer unused)
{
  Batch *batch = data;

  for (guint index; (index = (guint) g_atomic_int_add (&batch->next, 1)) < batch->count;) {
    batch->job (index, batch->data);
    tw_activity_advance (1);
  }
}

/* The calling thread works too, so a short batch does not wait for others to wake. */
void
tw_parallel_for (guint count, TwJob job, gpointer data)
{
  const guint threads = MIN (g_get_num_processors (), count);
  GThreadPool *pool = g_thread_pool_new (work, NULL, -1, FALSE, NULL);
  Batch batch = { job, data, count, 0 };

  /* GLib 2.74 sets up its C locale on first use. A thread that waits for that is left with an errno, which makes
   * g_ascii_string_to_unsigned refuse a good number. */
  g_ascii_strtoull ("0", NULL, 10);
  tw_activity_expect (count);
  for (guint i = 1; i < threads; i++)
    g_thread_pool_push (pool, &batch, NULL);
  work (&batch, NULL);
  g_thread_pool_free (pool, TRUE, TRUE);
}

typedef struct {
  TwReportingJob job;
  gpointer data;
  GPtrArray **found;
} Reports;

static void
report_one (guint index, gpointer data)
{
  const Reports *reports = data;

  reports->found[index] = tw_problems_new ();
  reports->job (index, reports->data, reports->found[index]);
}

void
tw_parallel_report (guint count, TwReportingJob job, gpointer data, GPtrArray *problems)
{
  g_autofree GPtrArray **found = g_new (GPtrArray *, count);

  tw_parallel_for (count, report_one, &(Reports){ job, data, found });
  for (guint i = 0; i < count; i++)
    g_ptr_array_extend_and_steal (problems, found[i]);
}
