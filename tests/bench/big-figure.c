/* The full game's sprites: outlined multicolour creatures, whose limbs and markings differ in every frame. */
#include "tests/bench/generator.h"

#define WHITE 1
#define BLACK 0
#define MAX_WIDTH TW_PART_WIDTH /* in wide pixels: two parts */
#define MAX_HEIGHT (2 * TW_PART_HEIGHT)
#define N_BLOBS 6 /* a trunk, a head and four limbs */

/* An ellipse, in hundredths of the picture. */
typedef struct {
  int x, y, across, down;
} Blob;

typedef struct {
  TwPoint size;
  int colour;
  Blob blobs[N_BLOBS];
  guint8 skin[MAX_HEIGHT][MAX_WIDTH];
} Figure;

static guint8
mark (TwGenerator *generator, const Figure *figure)
{
  int roll = tw_roll (generator, 1, 10);

  return (guint8) (roll <= 6 ? figure->colour : roll <= 8 ? WHITE : BLACK);
}

static gboolean
is_inside (const Blob *blobs, TwPoint size, int x, int y)
{
  for (int i = 0; i < N_BLOBS; i++) {
    int across = ((200 * x + 100) / size.x / 2 - blobs[i].x) * 100 / blobs[i].across;
    int down = ((200 * y + 100) / size.y / 2 - blobs[i].y) * 100 / blobs[i].down;

    if (across * across + down * down <= 100 * 100)
      return TRUE;
  }
  return FALSE;
}

static void
draw (TwGenerator *generator, const Figure *figure, TwPicture *picture)
{
  const TwPoint size = { picture->width / 2, picture->height };
  const int bob = tw_roll (generator, 0, 2);
  Blob blobs[N_BLOBS];

  for (int i = 0; i < N_BLOBS; i++) {
    int swing = i < 2 ? 4 : 14;

    blobs[i] = figure->blobs[i];
    blobs[i].x += tw_roll (generator, -swing, swing);
    blobs[i].y += tw_roll (generator, -swing, swing) / 2;
  }
  for (int y = 0; y < size.y; y++) {
    for (int x = 0; x < size.x; x++) {
      guint8 colour = tw_one_in (generator, 6) ? mark (generator, figure) : figure->skin[(y + bob) % size.y][x];

      if (!is_inside (blobs, size, x, y))
        continue;
      if (!is_inside (blobs, size, x - 1, y) || !is_inside (blobs, size, x, y + 1))
        colour = BLACK;
      memset (&picture->pixels[y * picture->width + 2 * x], colour, 2);
    }
  }
}

static TwId
add_frame (TwGenerator *generator, const Figure *figure, TwId sprite, int number)
{
  g_autofree char *name = g_strdup_printf ("Frame %d", number + 1);
  TwFrame *frame = tw_generate_record (generator, TW_KIND_FRAME, sprite, name);

  tw_picture_reset (&frame->picture, figure->size.x, figure->size.y);
  draw (generator, figure, &frame->picture);
  frame->hotspot = (TwPoint){ frame->picture.width / 2, frame->picture.height };
  for (int y = 0; y < frame->picture.height; y += TW_PART_HEIGHT) {
    for (int x = 0; x < frame->picture.width; x += TW_PART_WIDTH) {
      const TwPart part = { x, y, figure->colour, .multicolour = TRUE };

      g_array_append_val (frame->parts, part);
    }
  }
  return tw_generate_put (generator, frame);
}

TwId
tw_generate_figure (TwGenerator *generator, const char *name, TwPoint size)
{
  static const struct {
    const char *name;
    int frames;
  } animations[] = { { "stand", 2 }, { "run", 4 }, { "attack", 2 }, { "die", 2 } };
  static const Blob body[N_BLOBS] = { { 50, 52, 26, 24 }, { 54, 17, 20, 14 }, { 20, 48, 14, 12 },
                                      { 80, 45, 16, 9 },  { 34, 84, 13, 17 }, { 66, 84, 13, 17 } };
  const TwId sprite = tw_generate_put (generator, tw_generate_record (generator, TW_KIND_SPRITE, TW_ID_NONE, name));
  Figure figure = { .size = size, .colour = tw_roll (generator, 2, 15) };
  int frames = 0;

  for (int i = 0; i < N_BLOBS; i++) {
    figure.blobs[i] = body[i];
    figure.blobs[i].across += tw_roll (generator, -3, 8);
    figure.blobs[i].down += tw_roll (generator, -2, 6);
  }
  for (int i = 0; i < MAX_HEIGHT * MAX_WIDTH; i++)
    figure.skin[i / MAX_WIDTH][i % MAX_WIDTH] = mark (generator, &figure);
  for (guint i = 0; i < G_N_ELEMENTS (animations); i++) {
    TwAnimation *animation = tw_generate_record (generator, TW_KIND_ANIMATION, sprite, animations[i].name);

    for (int j = 0; j < animations[i].frames; j++) {
      const TwId frame = add_frame (generator, &figure, sprite, frames++);
      const TwAnimationStep step = { frame, tw_roll (generator, 6, 14) };

      g_array_append_val (animation->steps, step);
    }
    tw_generate_put (generator, animation);
  }
  g_assert (frames == TW_FIGURE_FRAMES);
  return sprite;
}
