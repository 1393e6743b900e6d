#include "tests/features/sprites/brute-force.h"

#include <string.h>

#define MOST_DOTS 32
#define UNSHOWN G_MAXINT8
#define ANY_Y G_MININT8 /* shown, and no longer beside anything that is not */

/* The picture's opaque pixels, by rows. */
typedef struct {
  int count;
  TwPoint at[MOST_DOTS];
  int colours[MOST_DOTS];
} Dots;

/* All that matters about a part. */
typedef struct {
  int y, span;
  guint32 matching;         /* the dots under it that have one of its colours */
  guint32 cells[MOST_DOTS]; /* for each of those, the dots under the same pixel of the part */
} Choice;

/* For each dot, the y of the first part to show it. */
typedef struct {
  gint8 fronts[MOST_DOTS];
} State;

static GHashTable *
new_set (void)
{
  return g_hash_table_new_full (g_bytes_hash, g_bytes_equal, (GDestroyNotify) g_bytes_unref, NULL);
}

static Choice
describe (const Dots *dots, const TwPart *part, const int shared[2])
{
  Choice choice = { .y = part->y, .span = (1 + part->multicolour) * (1 + part->expanded) };

  for (int i = 0; i < dots->count; i++) {
    const int x = dots->at[i].x - part->x, y = dots->at[i].y - part->y, colour = dots->colours[i];

    if (x < 0 || x >= TW_PART_WIDTH * (1 + part->expanded) || y < 0 || y >= TW_PART_HEIGHT ||
        !(colour == part->colour || (part->multicolour && (colour == shared[0] || colour == shared[1]))))
      continue;
    choice.matching |= 1U << i;
    for (int other = 0; other < dots->count; other++) {
      const int other_x = dots->at[other].x - part->x;

      if (dots->at[other].y == dots->at[i].y && other_x >= 0 && other_x / choice.span == x / choice.span)
        choice.cells[i] |= 1U << other;
    }
  }
  return choice;
}

/* Of the ys that put the same dots under a part, one is enough: parts lose nothing by sharing it. */
static gboolean
starts_new_rows (const Dots *dots, int y)
{
  for (int i = 0; i < dots->count; i++) {
    if (dots->at[i].y == y - 1 || dots->at[i].y == y + TW_PART_HEIGHT - 1)
      return TRUE;
  }
  return FALSE;
}

static GHashTable *
list_choices (const TwPicture *picture, const Dots *dots, const int shared[2])
{
  GHashTable *choices = new_set ();
  guint colours = 1U << shared[0];

  for (int i = 0; i < dots->count; i++)
    colours |= 1U << dots->colours[i];
  for (int y = 1 - TW_PART_HEIGHT; y < picture->height; y++) {
    for (int x = 1 - 2 * TW_PART_WIDTH; x < picture->width && starts_new_rows (dots, y); x++) {
      for (int kind = 0; kind < 4 * TW_TRANSPARENT; kind++) {
        const TwPart part = { x, y, kind / 4, kind & 1, kind >> 1 & 1, FALSE };

        if (colours >> part.colour & 1) {
          const Choice choice = describe (dots, &part, shared);

          g_hash_table_add (choices, g_bytes_new (&choice, sizeof choice));
        }
      }
    }
  }
  return choices;
}

/* FALSE if the part shows nothing, or spoils a pixel. */
static gboolean
put_behind (const Dots *dots, const Choice *choice, State *state)
{
  gboolean shows = FALSE;

  for (guint32 left = choice->matching; left != 0; left &= left - 1) {
    const int i = __builtin_ctz (left);

    if (state->fronts[i] != UNSHOWN)
      continue;
    if (__builtin_popcount (choice->cells[i]) < choice->span)
      return FALSE;
    for (guint32 cell = choice->cells[i]; cell != 0; cell &= cell - 1) {
      const int other = __builtin_ctz (cell);

      if (dots->colours[other] != dots->colours[i] && state->fronts[other] != choice->y)
        return FALSE;
      if (state->fronts[other] == UNSHOWN)
        state->fronts[other] = (gint8) choice->y;
    }
    shows = TRUE;
  }
  return shows;
}

/* Forgets ys that can no longer matter, so that there are fewer states. TRUE if all is shown. */
static gboolean
settle (const Dots *dots, State *state)
{
  guint32 near_unshown = 0;

  for (int i = 0; i < dots->count; i++) {
    for (int other = MAX (i - 3, 0); state->fronts[i] == UNSHOWN && other < MIN (i + 4, dots->count); other++)
      near_unshown |= (guint32) (dots->at[other].y == dots->at[i].y) << other;
  }
  for (int i = 0; i < dots->count; i++) {
    if ((near_unshown >> i & 1) == 0)
      state->fronts[i] = ANY_Y;
  }
  return near_unshown == 0;
}

/* Adds all that one more part makes of a state, if `states` is not NULL. TRUE if one of them is the whole picture. */
static gboolean
add_successors (const Dots *dots, const GArray *choices, const State *state, GHashTable *states)
{
  for (guint i = 0; i < choices->len; i++) {
    State next = *state;

    if (!put_behind (dots, &g_array_index (choices, Choice, i), &next))
      continue;
    if (settle (dots, &next))
      return TRUE;
    if (states != NULL)
      g_hash_table_add (states, g_bytes_new (&next, sizeof next));
  }
  return FALSE;
}

guint
tw_test_fewest_parts (const TwPicture *picture, const int shared_colours[2], guint most)
{
  g_autoptr (GArray) choices = g_array_new (FALSE, FALSE, sizeof (Choice));
  g_autoptr (GHashTable) distinct = NULL;
  g_autoptr (GHashTable) states = new_set ();
  GHashTableIter iter;
  Dots dots = { 0 };
  State start;
  gpointer key;

  for (int i = 0; i < picture->width * picture->height; i++) {
    if (picture->pixels[i] != TW_TRANSPARENT) {
      g_assert_cmpint (dots.count, <, MOST_DOTS);
      dots.at[dots.count] = (TwPoint){ i % picture->width, i / picture->width };
      dots.colours[dots.count++] = picture->pixels[i];
    }
  }
  if (dots.count == 0)
    return 0;
  distinct = list_choices (picture, &dots, shared_colours);
  for (g_hash_table_iter_init (&iter, distinct); g_hash_table_iter_next (&iter, &key, NULL);)
    g_array_append_vals (choices, g_bytes_get_data (key, NULL), 1);
  memset (&start, UNSHOWN, sizeof start);
  g_hash_table_add (states, g_bytes_new (&start, sizeof start));
  for (guint count = 1; count <= most; count++) {
    g_autoptr (GHashTable) before = states;

    states = new_set ();
    for (g_hash_table_iter_init (&iter, before); g_hash_table_iter_next (&iter, &key, NULL);) {
      if (add_successors (&dots, choices, g_bytes_get_data (key, NULL), count < most ? states : NULL))
        return count;
    }
  }
  return most + 1;
}

static guint
colour_bit (const TwPicture *picture, int x, int y)
{
  return 1U << (x >= 0 && x < picture->width ? picture->pixels[y * picture->width + x] : TW_TRANSPARENT);
}

static guint
count_cell_parts (const TwPicture *picture, const int shared[2], int left, int top)
{
  guint pairs[TW_TRANSPARENT + 1] = { 0 }; /* for each colour, those that it shares a wide pixel with */
  guint present = 0, saved = 0;

  for (int y = MAX (top, 0); y < MIN (top + TW_PART_HEIGHT, picture->height); y++) {
    for (int x = left; x < left + TW_PART_WIDTH; x += 2) {
      const guint a = colour_bit (picture, x, y), b = colour_bit (picture, x + 1, y);

      present |= (a | b) & 0xffff;
      pairs[__builtin_ctz (a)] |= b & ~a;
      pairs[__builtin_ctz (b)] |= a & ~b;
    }
  }
  for (guint choice = 0; choice < 4 * TW_TRANSPARENT; choice++) {
    const guint wide = present & (1U << choice / 4 | (choice & 1) << shared[0] | (choice >> 1 & 1) << shared[1]);
    gboolean works = wide != 0;

    for (guint rest = wide; rest != 0; rest &= rest - 1)
      works &= (pairs[__builtin_ctz (rest)] & (wide | 1U << TW_TRANSPARENT)) == 0;
    if (works)
      saved = MAX (saved, (guint) __builtin_popcount (wide) - 1);
  }
  return __builtin_popcount (present) - saved;
}

guint
tw_test_fewest_grid_parts (const TwPicture *picture, const int shared_colours[2])
{
  guint fewest = G_MAXUINT;

  for (int offset = 0; offset < TW_PART_WIDTH * TW_PART_HEIGHT; offset++) {
    guint count = 0;

    for (int y = -(offset / TW_PART_WIDTH); y < picture->height; y += TW_PART_HEIGHT) {
      for (int x = -(offset % TW_PART_WIDTH); x < picture->width; x += TW_PART_WIDTH)
        count += count_cell_parts (picture, shared_colours, x, y);
    }
    fewest = MIN (fewest, count);
  }
  return fewest;
}
