#include "importers/png/grid.h"

#include "importers/png/pairs.h"

#define LEAST_CELL 8
#define HALF_WIDTH (TW_PART_WIDTH / 2)
#define CLEAN_RATIO 3 /* a cut between frames crosses this many times less art than the average line does */

/* The sheet's columns, or its rows. */
typedef struct {
  int length;
  guint *drawn;   /* pixels in each */
  guint *crossed; /* pixels that go on from the one before */
} Axis;

static void
axis_clear (Axis *axis)
{
  g_free (axis->drawn);
  g_free (axis->crossed);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Axis, axis_clear)

static Axis
measure_axis (const TwPicture *sheet, gboolean rows)
{
  const int length = rows ? sheet->height : sheet->width, step = rows ? sheet->width : 1;
  Axis axis = { length, g_new0 (guint, length), g_new0 (guint, length) };

  for (int i = 0; i < sheet->width * sheet->height; i++) {
    const int line = rows ? i / sheet->width : i % sheet->width;

    if (sheet->pixels[i] != TW_TRANSPARENT) {
      axis.drawn[line]++;
      axis.crossed[line] += line > 0 && sheet->pixels[i - step] != TW_TRANSPARENT;
    }
  }
  return axis;
}

/* Whether cells of this size fill the axis and cut through little art. */
static gboolean
cuts_cleanly (const Axis *axis, int size)
{
  guint64 on_cuts = 0, in_all = 0;

  for (int line = 0; line < axis->length; line++) {
    in_all += axis->crossed[line];
    on_cuts += line % size == 0 ? axis->crossed[line] : 0;
  }
  return axis->length % size == 0 &&
         on_cuts * CLEAN_RATIO * axis->length <= in_all * (guint64) (axis->length / size - 1);
}

/* Whether two or more strips of this size have art, and none before them is blank. */
static gboolean
fills_strips (const Axis *axis, int size)
{
  int filled = 0;

  for (int line = 0; line < axis->length; line++) {
    if (axis->drawn[line] > 0 && line / size > filled)
      return FALSE;
    if (axis->drawn[line] > 0)
      filled = line / size + 1;
  }
  return filled >= 2;
}

/* A hardware sprite's size if that will do; else the least that will; else 0. */
static int
find_cell (const Axis *axis, int hardware)
{
  if (axis->length <= hardware)
    return axis->length;
  if (cuts_cleanly (axis, hardware) && fills_strips (axis, hardware))
    return hardware;
  for (int size = LEAST_CELL; size <= axis->length / 2; size++) {
    if (cuts_cleanly (axis, size) && fills_strips (axis, size))
      return size;
  }
  return 0;
}

/* With no gaps to go by, what fits a canvas is one picture. */
static int
fall_back (int length, int canvas, int hardware, int other_side)
{
  if (length <= canvas)
    return length;
  if (other_side > 0 && other_side % TW_PART_HEIGHT != 0 && length % other_side == 0)
    return other_side;
  return length % hardware == 0 ? hardware : length;
}

gboolean
tw_looks_half_width (const TwPicture *sheet)
{
  const TwPairing pairing = tw_measure_pairing (sheet);

  return pairing.colours >= 2 && !tw_is_paired (pairing);
}

static void
guess_cell (const TwPicture *sheet, TwSpriteOptions *options)
{
  g_auto (Axis) columns = measure_axis (sheet, FALSE);
  g_auto (Axis) rows = measure_axis (sheet, TRUE);
  const int height = find_cell (&rows, TW_PART_HEIGHT);
  const gboolean half = options->wide == TW_CHOICE_YES ||
                        (options->wide == TW_CHOICE_GUESS && height == TW_PART_HEIGHT && tw_looks_half_width (sheet));
  const int hardware = half ? HALF_WIDTH : TW_PART_WIDTH;
  const int width = find_cell (&columns, hardware);

  options->height = height > 0 ? height : fall_back (sheet->height, TW_CANVAS_HEIGHT, TW_PART_HEIGHT, width);
  options->width = width > 0 ? width : fall_back (sheet->width, TW_CANVAS_WIDTH, hardware, options->height);
  /* A strip as high as a hardware sprite is a row of them, even where they touch. */
  if (width == 0 && sheet->height == TW_PART_HEIGHT && sheet->width % hardware == 0)
    options->width = options->wide != TW_CHOICE_YES && sheet->width % TW_PART_WIDTH == 0 ? TW_PART_WIDTH : hardware;
}

void
tw_guess_grid (const TwPicture *sheet, TwSpriteOptions *options)
{
  if (options->width == 0 || options->height == 0)
    guess_cell (sheet, options);
  if (options->wide == TW_CHOICE_GUESS)
    options->wide = tw_choice (options->width == HALF_WIDTH && options->height == TW_PART_HEIGHT);
}
