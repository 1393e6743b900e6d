#include "model/graphics/flip.h"

#define CONVEYORS (TW_COLLISION_CONVEYOR_LEFT | TW_COLLISION_CONVEYOR_RIGHT)

static guint8
reverse_pixels (guint row, int bits)
{
  guint reversed = 0;

  for (int shift = 0; shift < TW_CHAR_SIZE; shift += bits)
    reversed = reversed << bits | (row >> shift & ((1U << bits) - 1));
  return reversed;
}

TwChar
tw_char_flip (const TwChar *character, gboolean hires_area, gboolean across, gboolean down)
{
  const int bits = !hires_area && (character->colour & TW_MULTICOLOUR) != 0 ? 2 : 1;
  TwChar flipped = { .colour = character->colour };

  for (int y = 0; y < TW_CHAR_SIZE; y++) {
    const guint8 row = character->rows[down ? TW_CHAR_SIZE - 1 - y : y];

    flipped.rows[y] = across ? reverse_pixels (row, bits) : row;
  }
  return flipped;
}

void
tw_chars_flip (TwChar flipped[4], const TwChar chars[4], gboolean hires_area, gboolean across, gboolean down)
{
  for (int i = 0; i < 4; i++)
    flipped[i] = tw_char_flip (&chars[i ^ (across ? 1 : 0) ^ (down ? 2 : 0)], hires_area, across, down);
}

TwSlope
tw_slope_flip (TwSlope slope)
{
  static const TwSlope opposite[TW_N_SLOPES] = {
    [TW_SLOPE_UP] = TW_SLOPE_DOWN,           [TW_SLOPE_DOWN] = TW_SLOPE_UP,
    [TW_SLOPE_UP_HIGH] = TW_SLOPE_DOWN_HIGH, [TW_SLOPE_DOWN_HIGH] = TW_SLOPE_UP_HIGH,
    [TW_SLOPE_UP_LOW] = TW_SLOPE_DOWN_LOW,   [TW_SLOPE_DOWN_LOW] = TW_SLOPE_UP_LOW,
    [TW_SLOPE_HALF] = TW_SLOPE_HALF,
  };

  return opposite[slope];
}

TwCollision
tw_collision_flip (TwCollision collision)
{
  const TwCollision conveyors = collision & CONVEYORS;

  return conveyors != 0 && conveyors != CONVEYORS ? collision ^ CONVEYORS : collision;
}
