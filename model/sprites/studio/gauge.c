#include "model/sprites/studio/gauge.h"

#include "model/sprites/multiplex.h"

#define DEFAULT_PLAYER_LOAD 2

static GArray *
list_tops (const TwFrame *frame)
{
  GArray *tops = g_array_new (FALSE, FALSE, sizeof (int));

  for (guint i = 0; i < frame->parts->len; i++)
    g_array_append_val (tops, g_array_index (frame->parts, TwPart, i).y);
  return tops;
}

static guint
find_peak (const GArray *tops)
{
  int line;

  return tw_multiplex_peak_load ((const int *) tops->data, tops->len, &line);
}

static guint
find_worst_peak (TwSnapshot *snapshot, TwId sprite)
{
  guint worst = 0;

  TW_EACH (TwFrame, frame, tw_snapshot_children (snapshot, TW_KIND_FRAME, sprite)) {
    g_autoptr (GArray) tops = list_tops (frame);

    worst = MAX (worst, find_peak (tops));
  }
  return worst;
}

TwGauge
tw_gauge_read (TwSnapshot *snapshot, const TwFrame *frame)
{
  const TwGame *game = tw_snapshot_game (snapshot);
  TwGauge gauge = { .tops = list_tops (frame) };

  gauge.peak = find_peak (gauge.tops);
  if (game->player != frame->base.owner)
    gauge.player = game->player == TW_ID_NONE ? DEFAULT_PLAYER_LOAD : find_worst_peak (snapshot, game->player);
  gauge.shots = find_worst_peak (snapshot, game->shot) * (C64_MAX_SHOTS - (game->shot == frame->base.owner));
  return gauge;
}

void
tw_gauge_clear (TwGauge *gauge)
{
  g_clear_pointer (&gauge->tops, g_array_unref);
}

guint
tw_gauge_load (const TwGauge *gauge, int line)
{
  return tw_multiplex_load ((const int *) gauge->tops->data, gauge->tops->len, line);
}
