#include "model/sprites/cover/grid.h"

/* Sets of colours, about the wide pixels of a cell. */
typedef struct {
  guint16 present;
  guint16 beside_nothing;   /* in half of a wide pixel whose other half is transparent */
  guint16 beside_shared[2]; /* likewise, with a shared colour in the other half */
} Survey;

/* A survey for each cell that touches the picture, by its bottom right pixel. */
typedef struct {
  int width, height;
  Survey *cells;
} Surveys;

static void
merge (Survey *into, const Survey *other)
{
  into->present |= other->present;
  into->beside_nothing |= other->beside_nothing;
  into->beside_shared[0] |= other->beside_shared[0];
  into->beside_shared[1] |= other->beside_shared[1];
}

static guint16
colour_at (const TwPicture *picture, int x, int y)
{
  return x >= 0 && x < picture->width ? (guint16) (1U << picture->pixels[y * picture->width + x]) : 0;
}

static Survey
survey_pair (guint16 left, guint16 right, const int shared[2])
{
  const guint16 both = left | right;
  Survey survey = { .present = both, .beside_nothing = left == 0 || right == 0 ? both : 0 };

  for (int i = 0; i < 2; i++)
    survey.beside_shared[i] = both >> shared[i] & 1 ? both & ~(1U << shared[i]) : 0;
  return survey;
}

static Surveys
survey_cells (const TwPicture *picture, const int shared[2])
{
  const int width = picture->width + TW_PART_WIDTH - 1, height = picture->height + TW_PART_HEIGHT - 1;
  Survey *cells = g_new0 (Survey, (gsize) width * height);

  for (int y = 0; y < picture->height; y++) {
    for (int x = 0; x <= picture->width; x++) {
      const Survey pair = survey_pair (colour_at (picture, x - 1, y), colour_at (picture, x, y), shared);

      for (int right = x; pair.present != 0 && right < MIN (x + TW_PART_WIDTH, width); right += 2)
        merge (&cells[y * width + right], &pair);
    }
  }
  for (int y = height - 1; y > 0; y--) {
    for (int above = MAX (y - TW_PART_HEIGHT + 1, 0); above < MIN (y, picture->height); above++) {
      for (int x = 0; x < width; x++)
        merge (&cells[y * width + x], &cells[above * width + x]);
    }
  }
  return (Surveys){ width, height, cells };
}

/* The most colours that can be left to a multicolour part: no two of them are halves of one wide pixel. */
static guint
choose_multicolours (const Survey *cell, const int shared[2])
{
  const guint all_shared = 1U << shared[0] | 1U << shared[1], usable = cell->present & ~cell->beside_nothing;
  guint best = 0;

  for (guint taken = 1; taken < 4; taken++) {
    const guint colours = ((taken & 1) << shared[0] | (taken >> 1) << shared[1]) & usable;
    const guint clashing = (taken & 1 ? cell->beside_shared[0] : 0) | (taken & 2 ? cell->beside_shared[1] : 0);
    const guint own = usable & ~all_shared & ~clashing, chosen = colours | (own & -own);

    if ((colours & clashing) == 0 && __builtin_popcount (chosen) > MAX (__builtin_popcount (best), 1))
      best = chosen;
  }
  return best;
}

static void
add_cell (const Survey *cell, TwPoint at, const int shared[2], GArray *parts)
{
  const guint multicolours = choose_multicolours (cell, shared);
  const guint own = multicolours & ~(1U << shared[0] | 1U << shared[1]);

  for (int colour = 0; colour < TW_TRANSPARENT; colour++) {
    if ((cell->present & ~multicolours) >> colour & 1)
      g_array_append_vals (parts, &(TwPart){ .x = at.x, .y = at.y, .colour = colour }, 1);
  }
  if (multicolours != 0) {
    const TwPart part = { at.x, at.y, own != 0 ? __builtin_ctz (own) : shared[0], .multicolour = TRUE };

    g_array_append_val (parts, part);
  }
}

void
tw_cover_with_grid (const TwPicture *picture, const int shared_colours[2], GArray *parts)
{
  const Surveys surveys = survey_cells (picture, shared_colours);
  int counts[TW_PART_HEIGHT][TW_PART_WIDTH] = { 0 };
  TwPoint best = { TW_PART_WIDTH - 1, TW_PART_HEIGHT - 1 };

  for (int y = 0; y < surveys.height; y++) {
    for (int x = 0; x < surveys.width; x++) {
      const Survey *cell = &surveys.cells[y * surveys.width + x];
      const guint multicolours = choose_multicolours (cell, shared_colours);

      counts[y % TW_PART_HEIGHT][x % TW_PART_WIDTH] +=
          __builtin_popcount (cell->present & ~multicolours) + (multicolours != 0);
    }
  }
  for (int y = TW_PART_HEIGHT - 1; y >= 0; y--) {
    for (int x = TW_PART_WIDTH - 1; x >= 0; x--) {
      if (counts[y][x] < counts[best.y][best.x])
        best = (TwPoint){ x, y };
    }
  }
  for (int y = best.y; y < surveys.height; y += TW_PART_HEIGHT) {
    for (int x = best.x; x < surveys.width; x += TW_PART_WIDTH)
      add_cell (&surveys.cells[y * surveys.width + x], (TwPoint){ x - TW_PART_WIDTH + 1, y - TW_PART_HEIGHT + 1 },
                shared_colours, parts);
  }
  g_free (surveys.cells);
}
