/* A picture as planes of bits, on which Cover tries parts out a row at a time, by the rules of tw_cut_parts. */
#pragma once

#include "model/sprites/cover.h"

#define TW_LAYOUT_ROOM 64
#define TW_PLANE_MARGIN 64 /* pixels left of the picture */

typedef struct {
  int count;
  TwPart parts[TW_LAYOUT_ROOM]; /* those with finer pixels first */
} TwLayout;

/* A plane has a bit for each pixel of the rows from `top` to before `bottom`. A word's lowest bit is its leftmost. */
typedef struct {
  const TwPicture *picture;
  const int *shared;
  const GArray *known_images; /* TwKnownImage; may be NULL */
  int top, bottom;
  int stride, words; /* of a row, and of a plane */
  guint own_colours; /* the set of the picture's colours that are not shared */
  guint64 *colours[TW_TRANSPARENT];
  guint64 *opaque, *either_shared;
  guint64 *edges; /* the pixel differs from the one to its right */

  /* From the last tw_board_show. */
  guint64 *needed; /* it is not shown, or is a fault */
  guint64
      *faults; /* it is under a part's pixel that comes out wrong, until a part in front shows it or its neighbour */
  TwLayout ordered; /* front to back */

  guint64 *scratch;
  gint64 effort; /* what is left to spend, in about the time that one row of one part takes */
} TwBoard;

void tw_board_init (TwBoard *board, const TwPicture *picture, const int shared_colours[2]);
void tw_board_clear (TwBoard *board);

/* Puts the parts in an order that avoids faults where it can, and finds what is needed. TRUE if nothing is. */
gboolean tw_board_show (TwBoard *board, const TwLayout *layout);

/* Finds the first pixel of a plane, by rows, from the row of `at` on. */
gboolean tw_plane_find (const TwBoard *board, const guint64 *plane, TwPoint *at);

/* There must be room. */
void tw_layout_add (TwLayout *layout, const TwPart *part);
void tw_layout_remove (TwLayout *layout, int index);
guint tw_layout_load (const TwLayout *layout);

/* How many of the picture's pixels each of the part's covers. */
static inline int
tw_part_span (const TwPart *part)
{
  return (part->multicolour ? 2 : 1) * (part->expanded ? 2 : 1);
}

static inline guint64
tw_low_bits (int count)
{
  return (G_GUINT64_CONSTANT (1) << count) - 1;
}

static inline guint64
tw_part_row_mask (const TwPart *part)
{
  return tw_low_bits (TW_PART_WIDTH * (part->expanded ? 2 : 1));
}

/* Fills each run of `span` bits, counted from the lowest, that has a bit set. */
static inline guint64
tw_spread (guint64 bits, int span)
{
  if (span == 1)
    return bits;
  bits |= bits >> 1;
  if (span == 2)
    return (bits & G_GUINT64_CONSTANT (0x5555555555555555)) * 3;
  return ((bits | bits >> 2) & G_GUINT64_CONSTANT (0x1111111111111111)) * 15;
}

static inline int
tw_plane_index (const TwBoard *board, int x, int y)
{
  return (y - board->top) * board->stride + ((x + TW_PLANE_MARGIN) >> 6);
}

/* The 64 pixels from (x, y) on. `x` is at most TW_PLANE_MARGIN outside the picture. */
static inline guint64
tw_plane_get (const TwBoard *board, const guint64 *plane, int x, int y)
{
  const guint64 *word = plane + tw_plane_index (board, x, y);

  return word[0] >> (x & 63) | word[1] << 1 << (63 - (x & 63));
}

static inline void
tw_plane_toggle (const TwBoard *board, guint64 *plane, int x, int y, guint64 bits)
{
  guint64 *word = plane + tw_plane_index (board, x, y);

  word[0] ^= bits << (x & 63);
  word[1] ^= bits >> 1 >> (63 - (x & 63));
}

/* Of the 64 pixels from (x, y) on, those that have one of the part's colours. */
static inline guint64
tw_board_match (const TwBoard *board, const TwPart *part, int x, int y)
{
  return tw_plane_get (board, board->colours[part->colour], x, y) |
         (part->multicolour ? tw_plane_get (board, board->either_shared, x, y) : 0);
}

/* Likewise, those in a run of `span` that is not all one colour. */
static inline guint64
tw_board_mixed (const TwBoard *board, int span, int x, int y)
{
  const guint64 inner = span == 2 ? G_GUINT64_CONSTANT (0x5555555555555555) : G_GUINT64_CONSTANT (0x7777777777777777);

  return span == 1 ? 0 : tw_spread (tw_plane_get (board, board->edges, x, y) & inner, span);
}

/* The rows of the picture that a part at `part_y` covers. */
// NOLINTBEGIN(bugprone-macro-parentheses): `row` is a name
#define TW_EACH_ROW(board, row, part_y)                                                                                \
  for (int row = MAX (part_y, (board)->top), row##_end = MIN ((part_y) + TW_PART_HEIGHT, (board)->bottom);             \
       row < row##_end; row++)
// NOLINTEND(bugprone-macro-parentheses)
