#include "model/sprites/cover.h"

#include "model/geometry.h"
#include "model/sprites/compose.h"
#include "model/sprites/cover/grid.h"
#include "model/sprites/cover/steps.h"

/* Effort is counted, not timed, so that the result is the same on every computer. */
#define SEARCH_EFFORT 3500000
#define POLISH_EFFORT 1500000
#define REUSE_EFFORT 1000000

#define MOST_GRID_PARTS 96 /* a picture that needs more is far beyond the game, and is not searched */
#define MOST_KNOWN_FRAMES 16
#define MOST_SHARES 8 /* a smaller share of the effort would not finish one search of a large picture */

static gboolean
is_on_picture (const TwPart *part, const TwPicture *picture)
{
  return tw_rect_overlaps (tw_part_bounds (part), (TwRect){ 0, 0, picture->width, picture->height });
}

static void
search_ever_wider (TwBoard *board, const TwLayout *pinned, int most, gint64 effort, TwBest *best)
{
  static const guint widths[] = { 1, 4, 16, 64, 256 };

  board->effort = effort;
  for (gboolean thorough = FALSE; thorough <= TRUE; thorough++) {
    for (gsize i = 0; i < (thorough ? G_N_ELEMENTS (widths) : 3) && board->effort > 0; i++) {
      if (best->cost != G_MAXUINT64)
        most = best->layout.count - thorough;
      if (!tw_cover_search (board, pinned, most, (TwBeam){ widths[i], thorough }, best))
        break;
    }
  }
}

static void
polish (TwBoard *board, gint64 effort, TwBest *best)
{
  board->effort = effort;
  if (best->cost != G_MAXUINT64)
    tw_cover_polish (board, best);
}

static void
complete (TwBoard *board, const TwLayout *start, TwBeam beam, gint64 effort, TwBest *best)
{
  TwBest completed = { .cost = G_MAXUINT64 };

  board->effort = effort;
  tw_cover_search (board, start, TW_LAYOUT_ROOM, beam, &completed);
  polish (board, effort, &completed);
  if (completed.cost < best->cost)
    *best = completed;
}

/* Starts from the parts that the picture had before it changed, which a full search found. */
static void
try_current_parts (TwBoard *board, const GArray *current_parts, gint64 effort, TwBest *best)
{
  TwLayout start = { 0 };

  if (current_parts == NULL || current_parts->len > TW_LAYOUT_ROOM)
    return;
  for (guint i = 0; i < current_parts->len; i++) {
    const TwPart *part = &g_array_index (current_parts, TwPart, i);

    if (is_on_picture (part, board->picture))
      tw_layout_add (&start, part);
  }
  complete (board, &start, (TwBeam){ 1, FALSE }, effort, best);
}

/* Starts from the known images that fit the picture. Those that help too little are replaced in polishing. */
static void
try_known_images (TwBoard *board, const TwLayout *pinned, gint64 effort, TwBest *best)
{
  TwLayout start = *pinned;

  board->effort = effort;
  tw_cover_place_known (board, &start);
  if (start.count > pinned->count)
    complete (board, &start, (TwBeam){ 4, FALSE }, effort, best);
}

/* Replaces `parts`, which are the grid's and then the pinned ones, if it finds better. */
static void
improve (TwBoard *board, const GArray *current_parts, const TwCoverOptions *options, GArray *parts)
{
  const GArray *known_images = options->known_images;
  const guint shares = CLAMP (options->shares, 1, MOST_SHARES);
  TwLayout pinned = { 0 }, all = { 0 };
  TwBest best = { .cost = G_MAXUINT64 };

  for (guint i = 0; i < parts->len; i++) {
    const TwPart *part = &g_array_index (parts, TwPart, i);

    if (part->pinned && pinned.count == TW_LAYOUT_ROOM)
      return;
    if (part->pinned)
      tw_layout_add (&pinned, part);
    if (parts->len <= TW_LAYOUT_ROOM)
      tw_layout_add (&all, part);
  }
  tw_cover_offer (board, &all, &best);
  search_ever_wider (board, &pinned, (int) parts->len, SEARCH_EFFORT / shares, &best);
  polish (board, POLISH_EFFORT / shares, &best);
  if (best.cost == G_MAXUINT64)
    return;
  if (known_images != NULL && known_images->len > 0) {
    all = best.layout;
    best.cost = G_MAXUINT64;
    board->known_images = known_images;
    tw_cover_offer (board, &all, &best);
    try_known_images (board, &pinned, REUSE_EFFORT / shares, &best);
  }
  if (shares > 1)
    try_current_parts (board, current_parts, REUSE_EFFORT / shares, &best);
  tw_board_show (board, &best.layout);
  g_array_append_vals (g_array_set_size (parts, 0), board->ordered.parts, board->ordered.count);
}

static void
add_pinned (const TwPicture *picture, const GArray *current_parts, gboolean on_picture, GArray *parts)
{
  for (guint i = 0; current_parts != NULL && i < current_parts->len; i++) {
    const TwPart *part = &g_array_index (current_parts, TwPart, i);

    if (part->pinned && is_on_picture (part, picture) == on_picture)
      g_array_append_val (parts, *part);
  }
}

GArray *
tw_cover (const TwPicture *picture, const int shared_colours[2], const GArray *current_parts,
          const TwCoverOptions *options)
{
  GArray *parts = g_array_new (FALSE, FALSE, sizeof (TwPart));

  tw_cover_with_grid (picture, shared_colours, parts);
  add_pinned (picture, current_parts, TRUE, parts);
  if (parts->len <= MOST_GRID_PARTS) {
    TwBoard board;

    tw_board_init (&board, picture, shared_colours);
    improve (&board, current_parts, options != NULL ? options : &(TwCoverOptions){ 0 }, parts);
    tw_board_clear (&board);
  }
  add_pinned (picture, current_parts, FALSE, parts);
  return parts;
}

static void
add_known_images (TwSnapshot *snapshot, const TwFrame *frame, GArray *known_images)
{
  g_auto (TwComposedFrame) composed = tw_frame_compose (snapshot, frame);
  g_autofree TwSpriteImage *images = g_new (TwSpriteImage, frame->parts->len);

  tw_cut_parts (&composed.picture, frame->parts, tw_snapshot_game (snapshot)->sprite_colours, images, NULL);
  for (guint i = 0; i < frame->parts->len; i++) {
    const TwKnownImage known = { images[i], g_array_index (frame->parts, TwPart, i) };

    g_array_append_val (known_images, known);
  }
}

/* Those of the frames nearest to this one in its sprite's list, the nearest first. */
static GArray *
list_known_images (TwSnapshot *snapshot, const TwFrame *frame)
{
  const TwList frames = tw_snapshot_children (snapshot, TW_KIND_FRAME, frame->base.owner);
  GArray *known_images = g_array_new (FALSE, FALSE, sizeof (TwKnownImage));
  int own = 0;

  while (own < (int) frames.length && ((const TwFrame *) frames.items[own])->base.id != frame->base.id)
    own++;
  for (int step = 1, taken = 0; step <= 2 * (int) frames.length && taken < MOST_KNOWN_FRAMES; step++) {
    const int index = step % 2 == 1 ? own - (step + 1) / 2 : own + step / 2;
    const TwFrame *other = index >= 0 && index < (int) frames.length ? frames.items[index] : NULL;

    if (other != NULL && other->parts->len <= TW_LAYOUT_ROOM) {
      add_known_images (snapshot, other, known_images);
      taken++;
    }
  }
  return known_images;
}

void
tw_frame_cover (TwSnapshot *snapshot, TwFrame *frame, guint shares)
{
  g_auto (TwComposedFrame) composed = tw_frame_compose (snapshot, frame);
  g_autoptr (GArray) known_images = list_known_images (snapshot, frame);
  g_autoptr (GArray) before = frame->parts;

  frame->parts = tw_cover (&composed.picture, tw_snapshot_game (snapshot)->sprite_colours, before,
                           &(TwCoverOptions){ known_images, shares });
}
