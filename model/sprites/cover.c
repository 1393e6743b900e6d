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

static void
search_ever_wider (TwBoard *board, const TwLayout *pinned, int most, TwBest *best)
{
  static const guint widths[] = { 1, 4, 16, 64, 256 };

  board->effort = SEARCH_EFFORT;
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

/* Starts from the known images that fit the picture. Those that help too little are replaced in polishing. */
static void
try_known_images (TwBoard *board, const TwLayout *pinned, TwBest *best)
{
  TwLayout start = *pinned;
  TwBest reusing = { .cost = G_MAXUINT64 };

  board->effort = REUSE_EFFORT;
  tw_cover_place_known (board, &start);
  if (start.count == pinned->count)
    return;
  board->effort = REUSE_EFFORT;
  tw_cover_search (board, &start, TW_LAYOUT_ROOM, (TwBeam){ 4, FALSE }, &reusing);
  polish (board, REUSE_EFFORT, &reusing);
  if (reusing.cost < best->cost)
    *best = reusing;
}

/* Replaces `parts`, which are the grid's and then the pinned ones, if it finds better. */
static void
improve (TwBoard *board, const GArray *known_images, GArray *parts)
{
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
  search_ever_wider (board, &pinned, (int) parts->len, &best);
  polish (board, POLISH_EFFORT, &best);
  if (best.cost == G_MAXUINT64)
    return;
  if (known_images != NULL && known_images->len > 0) {
    all = best.layout;
    best.cost = G_MAXUINT64;
    board->known_images = known_images;
    tw_cover_offer (board, &all, &best);
    try_known_images (board, &pinned, &best);
  }
  tw_board_show (board, &best.layout);
  g_array_append_vals (g_array_set_size (parts, 0), board->ordered.parts, board->ordered.count);
}

static void
add_pinned (const TwPicture *picture, const GArray *current_parts, gboolean on_picture, GArray *parts)
{
  for (guint i = 0; current_parts != NULL && i < current_parts->len; i++) {
    const TwPart *part = &g_array_index (current_parts, TwPart, i);

    if (part->pinned &&
        tw_rect_overlaps (tw_part_bounds (part), (TwRect){ 0, 0, picture->width, picture->height }) == on_picture)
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
    improve (&board, options != NULL ? options->known_images : NULL, parts);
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
tw_frame_cover (TwSnapshot *snapshot, TwFrame *frame)
{
  g_auto (TwComposedFrame) composed = tw_frame_compose (snapshot, frame);
  g_autoptr (GArray) known_images = list_known_images (snapshot, frame);
  g_autoptr (GArray) before = frame->parts;

  frame->parts = tw_cover (&composed.picture, tw_snapshot_game (snapshot)->sprite_colours, before,
                           &(TwCoverOptions){ known_images });
}
