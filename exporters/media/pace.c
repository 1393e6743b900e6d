#include "exporters/media/pace.h"

#include "exporters/cache/cache.h"
#include "exporters/media/directory.h"
#include "exporters/pack/doynamite.h"

enum {
  /* The drive's, in microseconds */
  TURN = 200000,
  ALIGNING = 4500,
  STEP = 8000,
  SKEW = 74000, /* by which a track begins after the one outside it, as VICE lays a D64 out */

  /* The C64's, in cycles */
  TRANSFER = 20200,
  COPYING = 16 * TW_BLOCK_SIZE,
  FULL_SPEED = 96, /* in 100 microseconds on PAL, less the error of an estimate */
  SHARED_SPEED = 84,

  LENGTH_SIZE = 2,
};

struct TwPace {
  GBytes *work; /* a guint for each block: the cycles that the C64 takes to use it */
  guint block;
  guint speed;
  gint64 lateness; /* for how long that block waits in the drive */
};

static gint64
microseconds (const TwPace *pace, gint64 cycles)
{
  return cycles * 100 / pace->speed;
}

static GBytes *
estimate_work (GBytes *file)
{
  gsize size = 0;
  const guint8 *data = g_bytes_get_data (file, &size);
  guint *work = g_new0 (guint, tw_blocks (file));

  if (size > LENGTH_SIZE && data[0] == 0 && data[1] == 0) {
    g_autoptr (GBytes) stream = g_bytes_new_from_bytes (file, LENGTH_SIZE, size - LENGTH_SIZE);
    g_autofree guint *cycles = tw_doynamite_cycles (stream);

    for (gsize at = LENGTH_SIZE; at < size; at++)
      work[at / TW_BLOCK_SIZE] += cycles[at - LENGTH_SIZE];
  } else {
    for (guint block = 0; block < tw_blocks (file); block++)
      work[block] = COPYING;
  }
  return g_bytes_new_take (work, tw_blocks (file) * sizeof *work);
}

TwPace *
tw_pace_new (GBytes *file, gboolean is_first, gboolean use_cache)
{
  g_autoptr (TwCacheKey) key = use_cache ? tw_cache_key_new ("pace") : NULL;
  TwPace *pace = g_new0 (TwPace, 1);

  pace->speed = is_first ? FULL_SPEED : SHARED_SPEED;
  tw_cache_key_add_bytes (key, file);
  pace->work = tw_cache_find (key);
  if (pace->work == NULL) {
    pace->work = estimate_work (file);
    tw_cache_keep (key, pace->work);
  }
  return pace;
}

void
tw_pace_free (TwPace *pace)
{
  g_bytes_unref (pace->work);
  g_free (pace);
}

guint
tw_pace_least_gap (const TwPace *pace, guint sectors, guint steps)
{
  const gint64 busy = ALIGNING + pace->lateness + microseconds (pace, TRANSFER) + (gint64) steps * STEP;

  return 1 + (guint) ((busy * sectors + TURN - 1) / TURN);
}

void
tw_pace_advance (TwPace *pace, guint sectors, guint gap)
{
  const guint *work = g_bytes_get_data (pace->work, NULL);
  const gint64 needed = microseconds (pace, TRANSFER + work[pace->block++]);

  pace->lateness = MAX (0, pace->lateness + needed - (gint64) gap * TURN / sectors);
}

guint
tw_pace_sector_beside (guint track, guint sector, guint sectors, guint other_track, guint other_sectors)
{
  const guint time = (sector * TURN / sectors + track * SKEW + other_track * (TURN - SKEW)) % TURN;

  return (time * other_sectors + TURN - 1) / TURN;
}
