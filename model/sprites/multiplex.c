#include "model/sprites/multiplex.h"

#include <stdlib.h>

static int
compare_ints (const void *a, const void *b)
{
  return (*(const int *) a > *(const int *) b) - (*(const int *) a < *(const int *) b);
}

/* The lines on which each part takes a hardware sprite: from its start, up to but not including its end. */
typedef struct {
  int *starts, *ends;
  guint count;
} Spans;

static Spans
find_spans (const int *tops, guint count, gboolean with_handover)
{
  Spans spans = { g_new (int, 2 * (gsize) count + 1), NULL, count };
  int line = G_MAXINT;

  spans.ends = spans.starts + count;
  for (guint i = 0; i < count; i++)
    spans.starts[i] = tops[i];
  qsort (spans.starts, count, sizeof (int), compare_ints);
  for (guint i = count; i-- > 0;) {
    const int top = spans.starts[i];

    line = MIN (line, top - C64_HANDOVER_LEAD) - C64_HANDOVER_LINES;
    spans.starts[i] = with_handover ? line : top;
    spans.ends[i] = top + (with_handover ? C64_SPRITE_BUSY_LINES : TW_PART_HEIGHT);
  }
  return spans;
}

static guint
count_on_line (const Spans *spans, int line)
{
  guint taken = 0;

  for (guint i = 0; i < spans->count; i++)
    taken += spans->starts[i] <= line && line < spans->ends[i];
  return taken;
}

/* Frees the spans. */
static guint
find_peak (Spans spans, int *line)
{
  guint most = 0;

  *line = 0;
  for (guint i = 0, ended = 0; i < spans.count; i++) {
    while (spans.ends[ended] <= spans.starts[i])
      ended++;
    if (i + 1 - ended > most) {
      most = i + 1 - ended;
      *line = spans.starts[i];
    }
  }
  g_free (spans.starts);
  return most;
}

guint
tw_multiplex_peak (const int *tops, guint count, int *line)
{
  return find_peak (find_spans (tops, count, FALSE), line);
}

guint
tw_multiplex_load (const int *tops, guint count, int line)
{
  const Spans spans = find_spans (tops, count, TRUE);
  const guint taken = count_on_line (&spans, line);

  g_free (spans.starts);
  return taken;
}

guint
tw_multiplex_peak_load (const int *tops, guint count, int *line)
{
  return find_peak (find_spans (tops, count, TRUE), line);
}
