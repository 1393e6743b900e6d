/* From the default widths, it replaces one by any other for as long as that helps. Orders and dictionaries stay as they
 * are meanwhile. */
#include "exporters/pack/tune.h"

#include "exporters/parallel.h"

#define WIDEST 13 /* which reaches across any map and its dictionary */
#define SAMPLE 8  /* one level in so many is tried first */

typedef struct {
  const GPtrArray *levels;
  TwPackOptions options;
  GPtrArray *plans;
  GCancellable *cancellable;
  guint first; /* the level that the jobs start from */
  int size;    /* atomic */
  int sample_size;
} Trial;

static void
plan_level (guint index, gpointer data)
{
  Trial *trial = data;

  trial->plans->pdata[index] = tw_level_plan_new (trial->levels->pdata[index], &trial->options);
  g_atomic_int_add (&trial->size, (int) tw_level_plan_size (trial->plans->pdata[index]));
}

static GPtrArray *
plan_levels (Trial *trial)
{
  trial->plans = g_ptr_array_new_with_free_func ((GDestroyNotify) tw_level_plan_free);
  g_ptr_array_set_size (trial->plans, (int) trial->levels->len);
  tw_parallel_for (trial->levels->len, plan_level, trial);
  return trial->plans;
}

guint
tw_measure_levels (const GPtrArray *levels, const TwPackOptions *options)
{
  Trial trial = { .levels = levels, .options = *options };

  g_ptr_array_unref (plan_levels (&trial));
  return (guint) trial.size;
}

static void
repack_level (guint index, gpointer data)
{
  Trial *trial = data;
  const TwLevelPlan *plan = trial->plans->pdata[trial->first + index];

  if (!g_cancellable_is_cancelled (trial->cancellable))
    g_atomic_int_add (&trial->size, (int) tw_level_plan_size_with (plan, &trial->options.widths));
}

/* Makes them the best if they are better. */
static gboolean
try_widths (Trial *best, const TwLzWidths *widths)
{
  const guint sample = (best->plans->len + SAMPLE - 1) / SAMPLE;
  Trial other = { .options.widths = *widths, .plans = best->plans, .cancellable = best->cancellable };

  tw_parallel_for (sample, repack_level, &other);
  other.sample_size = other.size;
  if (sample > 1 && other.size - other.size / 200 > best->sample_size)
    return FALSE;
  other.first = sample;
  tw_parallel_for (best->plans->len - sample, repack_level, &other);
  if (other.size >= best->size)
    return FALSE;
  *best = other;
  return TRUE;
}

static int
compare_widths (gconstpointer a, gconstpointer b)
{
  return *(const guint8 *) a - *(const guint8 *) b;
}

/* `place` counts through the long classes, and then the short ones. */
static gboolean
try_width (Trial *best, int place, int width)
{
  TwLzWidths widths = best->options.widths;
  guint8 *set = place < TW_LZ_CLASSES ? widths.long_match : widths.short_match;

  if (memchr (set, width, TW_LZ_CLASSES) != NULL)
    return FALSE;
  set[place % TW_LZ_CLASSES] = (guint8) width;
  qsort (set, TW_LZ_CLASSES, 1, compare_widths);
  return try_widths (best, &widths);
}

TwLzWidths
tw_tune_widths (const GPtrArray *levels, const TwPackOptions *options, GCancellable *cancellable)
{
  const int changes = 2 * TW_LZ_CLASSES * WIDEST;
  Trial best = { .levels = levels, .options = *options, .cancellable = cancellable };
  g_autoptr (GPtrArray) plans = NULL;

  best.options.widths = TW_LZ_DEFAULT_WIDTHS;
  plans = plan_levels (&best);
  best.size = best.sample_size = G_MAXINT;
  try_widths (&best, &TW_LZ_DEFAULT_WIDTHS);
  for (int change = 0, failures = 0; failures < changes && plans->len > 0; change = (change + 1) % changes)
    failures = try_width (&best, change / WIDEST, change % WIDEST + 1) ? 0 : failures + 1;
  return best.options.widths;
}
