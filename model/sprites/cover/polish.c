#include "model/sprites/cover/steps.h"
#include "model/sprites/multiplex.h"

#define MOST_REPLACED 4 /* parts at once */
#define LINES_TAKEN (C64_SPRITE_BUSY_LINES + C64_HANDOVER_LINES + C64_HANDOVER_LEAD)

static const TwBeam replacing_beam = { 3, FALSE };

static gboolean
drop (TwBoard *board, TwBest *best, int index)
{
  TwLayout layout = best->layout;

  tw_layout_remove (&layout, index);
  return tw_cover_offer (board, &layout, best);
}

/* The ys at which a part still reaches all the pixels that need it. */
static void
find_play (TwBoard *board, const TwLayout *layout, int index, int *least, int *most)
{
  TwLayout others = *layout;
  TwPoint at = { 0 };

  *least = *most = layout->parts[index].y;
  tw_layout_remove (&others, index);
  if (tw_board_show (board, &others))
    return;
  tw_plane_find (board, board->needed, &at);
  *most = at.y;
  for (; tw_plane_find (board, board->needed, &at); at.y++)
    *least = at.y - TW_PART_HEIGHT + 1;
}

static gboolean
slide (TwBoard *board, TwBest *best, int index)
{
  TwLayout layout = best->layout;
  gboolean better = FALSE;
  int least, most;

  find_play (board, &layout, index, &least, &most);
  for (int y = most, was = layout.parts[index].y; y >= least; y--) {
    layout.parts[index].y = y;
    better |= y != was && tw_cover_offer (board, &layout, best);
  }
  return better;
}

/* For how many lines a part at `y` takes a hardware sprite while each of the others does. */
static int
measure_crowding (const TwLayout *layout, int index, int y)
{
  int lines = 0;

  for (int i = 0; i < layout->count; i++)
    lines += i == index ? 0 : MAX (LINES_TAKEN - ABS (layout->parts[i].y - y), 0);
  return lines;
}

/* Slides all the parts away from each other, which can lower the load where no one slide does. */
static gboolean
spread (TwBoard *board, TwBest *best)
{
  TwLayout layout = best->layout;
  gboolean better = FALSE;

  for (int step = 0; step < 2 * layout.count && board->effort > 0; step++) {
    const int index = step % layout.count;
    TwPart *part = &layout.parts[index];
    int least, most;

    if (part->pinned)
      continue;
    find_play (board, &layout, index, &least, &most);
    for (int y = most; y >= least; y--) {
      const int was = part->y;

      if (measure_crowding (&layout, index, y) >= measure_crowding (&layout, index, was))
        continue;
      part->y = y;
      if (!tw_board_show (board, &layout))
        part->y = was;
    }
    better |= tw_cover_offer (board, &layout, best);
  }
  return better;
}

/* The index of the unpinned part whose middle is nearest to that of `part`, or -1. */
static int
find_nearest (const TwLayout *layout, const TwPart *part)
{
  int nearest = -1, least = G_MAXINT;

  for (int i = 0; i < layout->count; i++) {
    const TwPart *other = &layout->parts[i];
    const int across = other->x - part->x + (other->expanded - part->expanded) * TW_PART_WIDTH / 2;
    const int distance = ABS (across) + ABS (other->y - part->y);

    if (!other->pinned && distance < least) {
      nearest = i;
      least = distance;
    }
  }
  return nearest;
}

/* Covers anew what a part and its nearest neighbours show. */
static gboolean
replace (TwBoard *board, TwBest *best, int index, int count)
{
  const TwPart part = best->layout.parts[index];
  const guint64 before = best->cost;
  TwLayout layout = best->layout;

  for (int i = 0; i < count && index >= 0; i++) {
    tw_layout_remove (&layout, index);
    index = find_nearest (&layout, &part);
  }
  tw_cover_search (board, &layout, best->layout.count, replacing_beam, best);
  return best->cost < before;
}

/* Round 0 is the cheapest. */
static gboolean
run_round (TwBoard *board, TwBest *best, int round)
{
  gboolean better = FALSE;

  for (int i = 0; i < best->layout.count && board->effort > 0; i++) {
    if (best->layout.parts[i].pinned)
      continue;
    if (round == 0)
      better |= drop (board, best, i) || slide (board, best, i);
    else
      better |= replace (board, best, i, round + 1);
  }
  return better || (round == 0 && spread (board, best));
}

void
tw_cover_polish (TwBoard *board, TwBest *best)
{
  for (int round = 0; round < MIN (MOST_REPLACED, best->layout.count);)
    round = run_round (board, best, round) ? 0 : round + 1;
}
