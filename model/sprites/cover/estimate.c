#include <string.h>

#include "model/sprites/cover/steps.h"

#define WIDEST (2 * TW_PART_WIDTH)
#define PART_WEIGHT 160 /* pixels */

/* Clears the scratch pixels under a part that have its colours or, if `any_colour`, all. Returns how many. */
static int
erase (TwBoard *board, const TwPart *part, gboolean any_colour)
{
  const guint64 mask = tw_part_row_mask (part);
  int count = 0;

  TW_EACH_ROW (board, y, part->y) {
    guint64 bits = tw_plane_get (board, board->scratch, part->x, y) & mask;

    board->effort--;
    if (bits == 0)
      continue;
    if (!any_colour) {
      bits &= tw_board_match (board, part, part->x, y);
      count += __builtin_popcountll (bits);
    }
    tw_plane_toggle (board, board->scratch, part->x, y, bits);
  }
  return count;
}

/* Counts needed pixels of a plane that are too far apart for any part to show two of them. */
static int
count_apart (TwBoard *board, const guint64 *plane)
{
  int count = 0;

  for (int i = 0, words = board->words; i < words; i++)
    board->scratch[i] = board->needed[i] & ~board->faults[i] & plane[i];
  board->effort -= board->words / 4;
  for (TwPoint at = { 0 }; tw_plane_find (board, board->scratch, &at); count++) {
    erase (board, &(TwPart){ .x = at.x - WIDEST + 1, .y = at.y, .expanded = TRUE }, TRUE);
    erase (board, &(TwPart){ .x = at.x, .y = at.y, .expanded = TRUE }, TRUE);
  }
  return count;
}

int
tw_cover_fewest_more (TwBoard *board)
{
  const int by_place = count_apart (board, board->opaque);
  int by_colour = 0;

  for (guint left = board->own_colours; left != 0; left &= left - 1)
    by_colour += count_apart (board, board->colours[__builtin_ctz (left)]);
  return MAX (MAX (by_place, by_colour), 1);
}

/* Gives a part that has none yet the first unshared colour under it. */
static void
choose_colour (TwBoard *board, TwPart *part)
{
  TW_EACH_ROW (board, y, part->y) {
    const guint64 own = tw_plane_get (board, board->scratch, part->x, y) & tw_part_row_mask (part) &
                        ~tw_plane_get (board, board->either_shared, part->x, y);

    if (own != 0) {
      part->colour = board->picture->pixels[y * board->picture->width + part->x + __builtin_ctzll (own)];
      return;
    }
  }
}

/* A plain part for the first scratch pixel, as far left as there are others for it. */
static TwPart
guess_part (TwBoard *board, TwPoint at)
{
  TwPart part = {
    .x = at.x - TW_PART_WIDTH + 1,
    .y = at.y,
    .colour = board->picture->pixels[at.y * board->picture->width + at.x],
    .multicolour = (tw_plane_get (board, board->faults, at.x, at.y) & 1) == 0,
  };
  guint64 columns = 0;

  TW_EACH_ROW (board, y, part.y) {
    columns |= tw_plane_get (board, board->scratch, part.x, y) & tw_board_match (board, &part, part.x, y);
    board->effort--;
  }
  part.x += __builtin_ctzll (columns);
  if (part.multicolour && (board->own_colours >> part.colour & 1) == 0)
    choose_colour (board, &part);
  return part;
}

int
tw_cover_guess (TwBoard *board)
{
  int guess = 0;

  memcpy (board->scratch, board->needed, board->words * sizeof (guint64));
  board->effort -= board->words / 8;
  for (TwPoint at = { 0 }; tw_plane_find (board, board->scratch, &at);) {
    const TwPart part = guess_part (board, at);

    guess += PART_WEIGHT + erase (board, &part, FALSE);
  }
  return guess;
}
