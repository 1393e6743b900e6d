#include "tests/bench/cost.h"

#include <stdio.h>
#include <sys/resource.h>
#include <sys/wait.h>

#include "tests/support/support.h"

#define SERVE "--cost-of"
#define SEPARATOR "\037"

typedef struct {
  TwCost cost;
  int status;
} Report;

static const char *own_program;

static TwCost
cost_so_far (int who)
{
  struct rusage usage;

  getrusage (who, &usage);
  return (TwCost){ (double) g_get_monotonic_time () / 1e3,
                   (double) (usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) * 1e3 +
                       (double) (usage.ru_utime.tv_usec + usage.ru_stime.tv_usec) / 1e3,
                   (double) usage.ru_maxrss / 1024 };
}

void
tw_cost_serve (int argc, char **argv)
{
  own_program = argv[0];
  if (argc != 3 || !g_str_equal (argv[1], SERVE))
    return;

  g_auto (GStrv) command = g_strsplit (argv[2], SEPARATOR, -1);
  const double start = tw_cost_now ().wall;
  Report report = { 0 };

  g_assert_true (g_spawn_sync (NULL, command, NULL,
                               G_SPAWN_LEAVE_DESCRIPTORS_OPEN | G_SPAWN_STDOUT_TO_DEV_NULL | G_SPAWN_STDERR_TO_DEV_NULL,
                               NULL, NULL, NULL, NULL, &report.status, NULL));
  report.cost = cost_so_far (RUSAGE_CHILDREN);
  report.cost.wall -= start;
  fwrite (&report, sizeof report, 1, stdout);
  exit (EXIT_SUCCESS);
}

TwCost
tw_cost_of_command (const char *const *arguments, int status)
{
  g_autofree char *words = g_strjoinv (SEPARATOR, (char **) arguments);
  g_autofree char *command = g_strconcat (TW_BUILD_DIR "/tilewright-cli" SEPARATOR, words, NULL);
  g_auto (TwTestRun) run = tw_test_run (own_program, SERVE, command, NULL);
  const Report *report = g_bytes_get_data (run.out, NULL);

  g_assert_cmpuint (g_bytes_get_size (run.out), ==, sizeof *report);
  g_assert_true (WIFEXITED (report->status));
  g_assert_cmpint (WEXITSTATUS (report->status), ==, status);
  return report->cost;
}

TwCost
tw_cost_now (void)
{
  return cost_so_far (RUSAGE_SELF);
}

TwCost
tw_cost_since (TwCost start)
{
  const TwCost now = tw_cost_now ();

  return (TwCost){ now.wall - start.wall, now.cpu - start.cpu, 0 };
}

static int
compare (gconstpointer a, gconstpointer b)
{
  return (*(const double *) a > *(const double *) b) - (*(const double *) a < *(const double *) b);
}

static double
median_at (const TwCost *costs, guint count, gsize offset)
{
  g_autofree double *values = g_new (double, count);

  for (guint i = 0; i < count; i++)
    values[i] = G_STRUCT_MEMBER (double, &costs[i], offset);
  qsort (values, count, sizeof *values, compare);
  return values[count / 2];
}

TwCost
tw_cost_median (const TwCost *costs, guint count)
{
  return (TwCost){ median_at (costs, count, offsetof (TwCost, wall)), median_at (costs, count, offsetof (TwCost, cpu)),
                   median_at (costs, count, offsetof (TwCost, memory)) };
}

void
tw_cost_report (const char *what, const TwCost *costs, guint count)
{
  const TwCost median = tw_cost_median (costs, count);
  double worst = 0;

  for (guint i = 0; i < count; i++)
    worst = MAX (worst, costs[i].wall);
  g_test_message ("%s: median %.0f ms (%.0f ms of processor time), worst %.0f ms", what, median.wall, median.cpu,
                  worst);
}
