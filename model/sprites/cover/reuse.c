/* A frame is often like another, moved or mirrored, in whole or in large pieces. So the known images first vote for
 * such shifts, and are then put back front to back by each, which leaves the same holes in them as before. */
#include <string.h>

#include "model/geometry.h"
#include "model/sprites/cover/steps.h"

#define MOST_SHIFTS 12

typedef struct {
  guint8 x, y;
  gint8 colour;
} Dot;

/* An image's pixels: first the `opaque` ones from left to right, which rule most places out at once. */
typedef struct {
  TwPart part; /* if mirrored, about x = 0 */
  gboolean mirrored;
  int opaque, count;
  Dot dots[TW_PART_WIDTH * TW_PART_HEIGHT];
} Stencil;

typedef struct {
  TwPoint by;
  gboolean mirrored;
  int votes;
} Shift;

static void
make_stencil (const TwBoard *board, const TwKnownImage *known, gboolean mirrored, Stencil *stencil)
{
  const TwPart *part = &known->part;
  const TwSpriteImage image = mirrored ? tw_mirror_image (&known->image, part->multicolour) : known->image;
  const int colours[] = { -1, part->multicolour ? board->shared[0] : part->colour, part->colour, board->shared[1] };
  const int bits = part->multicolour ? 2 : 1;

  *stencil = (Stencil){ *part, mirrored, .count = TW_PART_WIDTH / bits * TW_PART_HEIGHT };
  stencil->part.pinned = FALSE;
  if (mirrored)
    stencil->part.x = -part->x - tw_part_bounds (part).width;
  for (int i = 0, blank = stencil->count; i < stencil->count; i++) {
    const int column = i / TW_PART_HEIGHT, row = i % TW_PART_HEIGHT, at = column * bits;
    const int colour = colours[image.bytes[row * TW_PART_ROW_BYTES + at / 8] >> (8 - bits - at % 8) & (2 * bits - 1)];

    stencil->dots[colour >= 0 ? stencil->opaque++ : --blank] =
        (Dot){ (guint8) (column * tw_part_span (part)), (guint8) row, (gint8) colour };
  }
}

/* Bit n is set if there is a needed pixel in one of the part's colours among the `span` from (x + n, y). */
static guint64
find_wanted (TwBoard *board, const TwPart *part, int span, int x, int y)
{
  guint64 found = 0;

  board->effort -= span;
  if (y < board->top || y >= board->bottom)
    return 0;
  for (int at = x; at < MIN (x + span, board->picture->width); at++)
    found |= tw_plane_get (board, board->needed, at, y) & tw_board_match (board, part, at, y);
  return found;
}

/* Keeps bit n of `places` if a part at (x + n, y) would be cut to the stencil's image. */
static guint64
find_fits (TwBoard *board, const Stencil *stencil, TwPoint at, guint64 places)
{
  const int span = tw_part_span (&stencil->part);

  for (int i = 0; i < stencil->count && places != 0; i++) {
    const Dot *dot = &stencil->dots[i];

    if (i < stencil->opaque)
      places &= find_wanted (board, &(TwPart){ .colour = dot->colour }, span, at.x + dot->x, at.y + dot->y);
    else
      places &= ~find_wanted (board, &stencil->part, span, at.x + dot->x, at.y + dot->y);
  }
  return places;
}

static gboolean
find_anywhere (TwBoard *board, const Stencil *stencil, TwPoint *at)
{
  const Dot *first = &stencil->dots[0];

  for (at->y = board->top - first->y; at->y < board->bottom - first->y && board->effort > 0; at->y++) {
    for (at->x = -first->x; at->x < board->picture->width - first->x; at->x += 64) {
      const guint64 fits = find_fits (board, stencil, *at, G_MAXUINT64);

      if (fits != 0) {
        at->x += __builtin_ctzll (fits);
        return TRUE;
      }
    }
  }
  return FALSE;
}

static void
vote (GArray *shifts, const Stencil *stencil, TwPoint at)
{
  const Shift shift = { { at.x - stencil->part.x, at.y - stencil->part.y }, stencil->mirrored, stencil->opaque };

  for (guint i = 0; i < shifts->len; i++) {
    Shift *other = &g_array_index (shifts, Shift, i);

    if (tw_point_equal (other->by, shift.by) && other->mirrored == shift.mirrored) {
      other->votes += shift.votes;
      return;
    }
  }
  g_array_append_val (shifts, shift);
}

static int
compare_shifts (gconstpointer a, gconstpointer b)
{
  return ((const Shift *) b)->votes - ((const Shift *) a)->votes;
}

/* Adds each stencil that fits after the shift. Returns how many pixels they have. */
static int
place (TwBoard *board, const Stencil *stencils, const Shift *shift, TwLayout *layout)
{
  int pixels = 0;

  tw_board_show (board, layout);
  for (guint i = 0; i < board->known_images->len && layout->count < TW_LAYOUT_ROOM; i++) {
    const Stencil *stencil = &stencils[2 * i + shift->mirrored];
    TwPart part = stencil->part;

    part.x += shift->by.x;
    part.y += shift->by.y;
    if (stencil->opaque > 0 && part.x > -tw_part_bounds (&part).width &&
        find_fits (board, stencil, (TwPoint){ part.x, part.y }, 1) != 0) {
      tw_layout_add (layout, &part);
      tw_board_show (board, layout);
      pixels += stencil->opaque;
    }
  }
  return pixels;
}

void
tw_cover_place_known (TwBoard *board, TwLayout *layout)
{
  const guint count = 2 * board->known_images->len;
  g_autofree Stencil *stencils = g_new (Stencil, count);
  g_autoptr (GArray) shifts = g_array_new (FALSE, FALSE, sizeof (Shift));

  tw_board_show (board, layout);
  g_array_append_vals (shifts, &(Shift){ .votes = 1 }, 1);
  for (guint i = 0; i < count; i++) {
    TwPoint at;

    make_stencil (board, &g_array_index (board->known_images, TwKnownImage, i / 2), (gboolean) (i % 2), &stencils[i]);
    if (stencils[i].opaque > 0 && find_anywhere (board, &stencils[i], &at))
      vote (shifts, &stencils[i], at);
  }
  g_array_sort (shifts, compare_shifts);
  g_array_set_size (shifts, MIN (shifts->len, MOST_SHIFTS));
  for (guint i = 0; i < shifts->len; i++) {
    Shift *shift = &g_array_index (shifts, Shift, i);
    TwLayout trial = *layout;

    shift->votes = place (board, stencils, shift, &trial);
  }
  g_array_sort (shifts, compare_shifts);
  for (guint i = 0; i < shifts->len; i++)
    place (board, stencils, &g_array_index (shifts, Shift, i), layout);
}

static gboolean
is_either (const TwSpriteImage *image, const TwSpriteImage sides[2])
{
  return memcmp (image, &sides[0], sizeof *image) == 0 || memcmp (image, &sides[1], sizeof *image) == 0;
}

guint
tw_cover_count_new_images (TwBoard *board)
{
  const TwLayout *layout = &board->ordered;
  g_autoptr (GArray) parts = NULL;
  TwSpriteImage images[TW_LAYOUT_ROOM];
  guint count = 0;

  if (board->known_images == NULL)
    return 0;
  parts = g_array_append_vals (g_array_new (FALSE, FALSE, sizeof (TwPart)), layout->parts, layout->count);
  tw_cut_parts (board->picture, parts, board->shared, images, NULL);
  for (int i = 0; i < layout->count; i++) {
    const TwSpriteImage sides[2] = { images[i], tw_mirror_image (&images[i], layout->parts[i].multicolour) };
    gboolean stored = FALSE;

    for (int earlier = 0; earlier < i && !stored; earlier++)
      stored = is_either (&images[earlier], sides);
    for (guint known = 0; known < board->known_images->len && !stored; known++)
      stored = is_either (&g_array_index (board->known_images, TwKnownImage, known).image, sides);
    count += !stored;
  }
  board->effort -=
      board->picture->width * board->picture->height / 2 + layout->count * (800 + board->known_images->len);
  return count;
}
