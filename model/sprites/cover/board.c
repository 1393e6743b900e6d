#include "model/sprites/cover/board.h"

#include <string.h>

#include "model/sprites/multiplex.h"

static int
colour_at (const TwPicture *picture, int x, int y)
{
  return x >= 0 && x < picture->width ? picture->pixels[y * picture->width + x] : TW_TRANSPARENT;
}

static void
find_rows (TwBoard *board)
{
  const TwPicture *picture = board->picture;

  for (int i = 0; i < picture->width * picture->height; i++) {
    if (picture->pixels[i] == TW_TRANSPARENT)
      continue;
    if (board->bottom == 0)
      board->top = i / picture->width;
    board->bottom = i / picture->width + 1;
  }
}

static void
add_pixel (TwBoard *board, int x, int y)
{
  const int colour = colour_at (board->picture, x, y);

  if (colour != colour_at (board->picture, x + 1, y))
    tw_plane_toggle (board, board->edges, x, y, 1);
  if (colour == TW_TRANSPARENT)
    return;
  tw_plane_toggle (board, board->opaque, x, y, 1);
  tw_plane_toggle (board, board->colours[colour], x, y, 1);
  if (colour == board->shared[0] || colour == board->shared[1])
    tw_plane_toggle (board, board->either_shared, x, y, 1);
  else
    board->own_colours |= 1U << colour;
}

void
tw_board_init (TwBoard *board, const TwPicture *picture, const int shared_colours[2])
{
  guint64 **const others[] = {
    &board->opaque, &board->either_shared, &board->edges, &board->needed, &board->faults, &board->scratch,
  };
  guint64 *plane;

  *board = (TwBoard){ .picture = picture, .shared = shared_colours };
  find_rows (board);
  board->stride = (picture->width + 2 * TW_PLANE_MARGIN) / 64 + 2;
  board->words = board->stride * MAX (board->bottom - board->top, 1);
  plane = g_new0 (guint64, (TW_TRANSPARENT + G_N_ELEMENTS (others)) * board->words);
  for (int i = 0; i < TW_TRANSPARENT; i++, plane += board->words)
    board->colours[i] = plane;
  for (gsize i = 0; i < G_N_ELEMENTS (others); i++, plane += board->words)
    *others[i] = plane;
  for (int y = board->top; y < board->bottom; y++) {
    for (int x = -1; x < picture->width; x++)
      add_pixel (board, x, y);
  }
}

void
tw_board_clear (TwBoard *board)
{
  g_free (board->colours[0]);
}

/* For each part of `board->ordered`, the pixels of each of its rows that it is the first to show. */
typedef guint64 Shown[TW_LAYOUT_ROOM][TW_PART_HEIGHT];

/* The pixels of a part's row that are hidden by parts with its y, which the multiplexer keeps in front of it. */
static guint64
find_hidden (const TwBoard *board, Shown shown, const TwPart *part, int y)
{
  guint64 hidden = 0;

  for (int i = 0; i < board->ordered.count; i++) {
    const TwPart *front = &board->ordered.parts[i];
    const int offset = front->x - part->x;

    if (front->y == part->y && ABS (offset) < 64)
      hidden |= offset >= 0 ? shown[i][y - part->y] << offset : shown[i][y - part->y] >> -offset;
  }
  return hidden;
}

/* The pixels of a part's row that come out wrong when it draws the `wanted` ones. */
static guint64
find_faults (TwBoard *board, Shown shown, const TwPart *part, int y, guint64 wanted)
{
  const int span = tw_part_span (part), colours[] = { part->colour, board->shared[0], board->shared[1] };
  guint64 spilt = 0;

  if ((wanted & tw_board_mixed (board, span, part->x, y)) == 0)
    return 0;
  for (int i = 0; i < (part->multicolour ? 3 : 1); i++) {
    const guint64 same = tw_plane_get (board, board->colours[colours[i]], part->x, y);

    spilt |= tw_spread (same & wanted, span) & ~same;
  }
  board->effort -= 3;
  return tw_spread (spilt & ~find_hidden (board, shown, part, y), span);
}

/* Puts a part behind the others, unless it would have faults and is not `forced`. */
static gboolean
put_behind (TwBoard *board, Shown shown, const TwPart *part, gboolean forced)
{
  const guint64 mask = tw_part_row_mask (part);
  guint64 *rows = shown[board->ordered.count];

  TW_EACH_ROW (board, y, part->y) {
    const guint64 unshown = tw_plane_get (board, board->needed, part->x, y) & mask;
    const guint64 wanted = unshown & tw_board_match (board, part, part->x, y);
    const guint64 faults = find_faults (board, shown, part, y, wanted) & unshown;

    board->effort--;
    if (faults != 0 && !forced)
      return FALSE;
    if (faults != 0)
      tw_plane_toggle (board, board->faults, part->x, y, faults & ~tw_plane_get (board, board->faults, part->x, y));
    rows[y - part->y] = wanted & ~faults;
  }
  TW_EACH_ROW (board, y, part->y)
    tw_plane_toggle (board, board->needed, part->x, y, rows[y - part->y]); // NOLINT(*CallAndMessage): set above
  board->ordered.parts[board->ordered.count++] = *part;
  return TRUE;
}

gboolean
tw_board_show (TwBoard *board, const TwLayout *layout)
{
  const TwPart *waiting[TW_LAYOUT_ROOM];
  int count = layout->count;
  gboolean stuck = FALSE;
  guint64 any = 0;
  Shown shown;

  memcpy (board->needed, board->opaque, board->words * sizeof (guint64));
  memset (board->faults, 0, board->words * sizeof (guint64));
  board->ordered.count = 0;
  for (int i = 0; i < count; i++)
    waiting[i] = &layout->parts[i];
  while (count > 0) {
    int left = 0;

    for (int i = 0; i < count; i++) {
      if (!put_behind (board, shown, waiting[i], stuck && i == 0))
        waiting[left++] = waiting[i];
    }
    stuck = left == count;
    count = left;
  }
  for (int i = 0, words = board->words; i < words; i++)
    any |= board->needed[i] |= board->faults[i];
  board->effort -= 4 + board->words / 8;
  return any == 0;
}

gboolean
tw_plane_find (const TwBoard *board, const guint64 *plane, TwPoint *at)
{
  for (int i = MAX (at->y - board->top, 0) * board->stride; i < board->words; i++) {
    if (plane[i] != 0) {
      *at = (TwPoint){ i % board->stride * 64 + __builtin_ctzll (plane[i]) - TW_PLANE_MARGIN,
                       board->top + i / board->stride };
      return TRUE;
    }
  }
  return FALSE;
}

void
tw_layout_add (TwLayout *layout, const TwPart *part)
{
  int index = layout->count++;

  for (; index > 0 && tw_part_span (&layout->parts[index - 1]) > tw_part_span (part); index--)
    layout->parts[index] = layout->parts[index - 1];
  layout->parts[index] = *part;
}

void
tw_layout_remove (TwLayout *layout, int index)
{
  layout->count--;
  memmove (&layout->parts[index], &layout->parts[index + 1], (layout->count - index) * sizeof (TwPart));
}

guint
tw_layout_load (const TwLayout *layout)
{
  int tops[TW_LAYOUT_ROOM] = { 0 }, line;

  for (int i = 0; i < layout->count; i++)
    tops[i] = layout->parts[i].y;
  return tw_multiplex_peak_load (tops, layout->count, &line);
}
