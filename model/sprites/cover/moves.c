/* Everything above the first needed pixel is shown, so a part for it may as well start on its row, and reach as many
 * columns with needed pixels as it can. It starts higher only to share a y with an overlay, or to keep clear of pixels
 * that are too fine for it. */
#include "model/sprites/cover/steps.h"

#define WIDEST (2 * TW_PART_WIDTH)
#define FINE_PIXEL_PRICE 2

typedef struct {
  TwBoard *board;
  TwPoint target;
  gboolean at_fault, thorough;
  GArray *moves;
} Lister;

/* Needed pixels that a part has the colour for, and those of them that are finer than its own. */
typedef struct {
  guint64 wanted, fine;
} Pixels;

static Pixels
look (TwBoard *board, const TwPart *part, int x, int y)
{
  const guint64 wanted = tw_plane_get (board, board->needed, x, y) & tw_board_match (board, part, x, y);

  board->effort--;
  return (Pixels){ wanted, wanted != 0 ? wanted & tw_board_mixed (board, tw_part_span (part), x, y) : 0 };
}

/* For a part whose first pixel is on the target: a bit for each column of its pixels, from a whole part's width to its
 * left. */
static Pixels
survey_columns (TwBoard *board, const TwPart *part)
{
  const int span = tw_part_span (part), width = tw_part_bounds (part).width;
  Pixels columns = { 0 };

  for (int side = 0; side < 2; side++) {
    Pixels any = { 0 };

    TW_EACH_ROW (board, y, part->y) {
      const Pixels row = look (board, part, part->x + (side - 1) * width, y);

      any = (Pixels){ any.wanted | row.wanted, any.fine | row.fine };
    }
    for (int x = 0, column = side * width / span; x < width; x += span, column++) {
      columns.wanted |= (guint64) ((any.wanted >> x & tw_low_bits (span)) != 0) << column;
      columns.fine |= (guint64) ((any.fine >> x & tw_low_bits (span)) != 0) << column;
    }
  }
  board->effort -= 16;
  return columns;
}

static void
add_move (const Lister *lister, const TwPart *part)
{
  const guint64 mask = tw_part_row_mask (part);
  TwMove move = { *part, 0 };

  TW_EACH_ROW (lister->board, y, part->y) {
    const Pixels row = look (lister->board, part, part->x, y);

    move.gain += __builtin_popcountll (row.wanted & ~row.fine & mask);
    if (row.fine != 0)
      move.gain -= FINE_PIXEL_PRICE * __builtin_popcountll (row.fine & mask);
  }
  if (move.gain > 0 || lister->thorough)
    g_array_append_val (lister->moves, move);
}

static gboolean
is_as_good (Pixels a, Pixels b)
{
  return (b.wanted & ~a.wanted) == 0 && (a.fine & ~b.fine) == 0;
}

/* Slides a part leftwards from the target, and adds it wherever no neighbouring place is as good. */
static void
add_places (const Lister *lister, TwPart part, Pixels columns)
{
  const int span = tw_part_span (&part), count = tw_part_bounds (&part).width / span, start = part.x;
  Pixels last = { 0 };
  gboolean pending = FALSE;

  for (int step = 0; step < count; step++) {
    const guint64 under = tw_low_bits (count) << (count - step);
    const Pixels here = { columns.wanted & under, lister->thorough ? columns.fine & under : 0 };

    if (here.wanted == last.wanted && here.fine == last.fine)
      continue;
    if (pending && !is_as_good (here, last))
      add_move (lister, &part);
    pending = !is_as_good (last, here);
    last = here;
    part.x = start - step * span;
  }
  if (pending)
    add_move (lister, &part);
}

/* As bits: how far above the target's row a part may have to start. */
static guint
find_rises (const Lister *lister, const TwPart *part)
{
  TwBoard *board = lister->board;
  const int width = tw_part_bounds (part).width;
  guint rises = 0;

  for (int i = 0; i < board->ordered.count; i++) {
    const TwPart *other = &board->ordered.parts[i];
    const int rise = part->y - other->y;

    if (rise > 0 && rise < TW_PART_HEIGHT && other->x < part->x + width &&
        other->x + tw_part_bounds (other).width > part->x - width)
      rises |= 1U << rise;
  }
  if (lister->thorough && tw_part_span (part) > 1) {
    guint64 seen[2] = { 0 };

    TW_EACH_ROW (board, y, part->y) {
      for (int side = 0; side < 2; side++) {
        const guint64 fine = look (board, part, part->x + (side - 1) * width, y).fine & tw_part_row_mask (part);

        if ((fine & ~seen[side]) != 0 && y > part->y)
          rises |= 1U << (part->y + TW_PART_HEIGHT - y);
        seen[side] |= fine;
      }
    }
  }
  return rises;
}

/* For a part whose first pixel is on the target. */
static void
add_heights (const Lister *lister, TwPart part)
{
  const Pixels columns = survey_columns (lister->board, &part);

  add_places (lister, part, columns);
  if (!lister->thorough && !lister->at_fault && columns.fine == 0)
    return;
  for (guint rises = find_rises (lister, &part); rises != 0; rises &= rises - 1) {
    part.y = lister->target.y - __builtin_ctz (rises);
    add_places (lister, part, survey_columns (lister->board, &part));
  }
}

static void
add_kinds (const Lister *lister, int colour, gboolean multicolour)
{
  for (gboolean expanded = FALSE; expanded <= TRUE; expanded++) {
    TwPart part = { .y = lister->target.y, .colour = colour, .multicolour = multicolour, .expanded = expanded };
    const int span = tw_part_span (&part);

    for (part.x = lister->target.x; part.x > lister->target.x - span; part.x--) {
      const gboolean solid =
          (~tw_plane_get (lister->board, lister->board->opaque, part.x, part.y) & tw_low_bits (span)) == 0;
      const gboolean mixed = (tw_board_mixed (lister->board, span, part.x, part.y) & 1) != 0;

      if (solid && (!mixed || !lister->at_fault || lister->thorough))
        add_heights (lister, part);
    }
  }
}

static gboolean
is_needed_nearby (const Lister *lister, int colour)
{
  const TwPart part = { .colour = colour };
  guint64 any = 0;

  TW_EACH_ROW (lister->board, y, lister->target.y) {
    any |= look (lister->board, &part, lister->target.x - WIDEST, y).wanted;
    any |= look (lister->board, &part, lister->target.x, y).wanted;
  }
  return (any & tw_low_bits (WIDEST)) != 0;
}

static void
add_colours (const Lister *lister, int colour)
{
  const guint own_colours = lister->board->own_colours;

  add_kinds (lister, colour, FALSE);
  if (own_colours >> colour & 1) {
    add_kinds (lister, colour, TRUE);
    return;
  }
  add_kinds (lister, lister->board->shared[0], TRUE);
  for (guint left = own_colours; left != 0; left &= left - 1) {
    if (is_needed_nearby (lister, __builtin_ctz (left)))
      add_kinds (lister, __builtin_ctz (left), TRUE);
  }
}

/* Of two that gain as much, the one with finer pixels, which can take more of the artist's next stroke. */
static int
compare_moves (gconstpointer a, gconstpointer b)
{
  const TwMove *first = a, *second = b;

  if (first->gain != second->gain)
    return second->gain - first->gain;
  return first->part.expanded - second->part.expanded;
}

void
tw_cover_list_moves (TwBoard *board, gboolean thorough, GArray *moves)
{
  Lister lister = { .board = board, .thorough = thorough, .moves = moves };
  guint64 targets = 1;
  int last_colour = TW_TRANSPARENT;

  g_array_set_size (moves, 0);
  if (!tw_plane_find (board, board->needed, &lister.target))
    return;
  /* A fault is also mended by hiding one of the other pixels under the same wide one. */
  lister.at_fault = (tw_plane_get (board, board->faults, lister.target.x, lister.target.y) & 1) != 0;
  if (lister.at_fault)
    targets = tw_plane_get (board, board->faults, lister.target.x, lister.target.y) & tw_low_bits (4);
  for (; targets != 0; targets >>= 1, lister.target.x++) {
    const int colour = board->picture->pixels[lister.target.y * board->picture->width + lister.target.x];

    if ((targets & 1) != 0 && colour != last_colour) {
      add_colours (&lister, colour);
      last_colour = colour;
    }
  }
  g_array_sort (moves, compare_moves);
  board->effort -= 8 * (gint64) moves->len;
}
