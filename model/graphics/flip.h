/* Flips chars, and what goes with a tile's picture. */
#pragma once

#include "model/graphics/tile.h"

/* `hires_area` says how to read it, as a multicolour char's pixels are two bits. */
TwChar tw_char_flip (const TwChar *character, gboolean hires_area, gboolean across, gboolean down);

/* The same for a tile's four chars, which also change places. */
void tw_chars_flip (TwChar flipped[4], const TwChar chars[4], gboolean hires_area, gboolean across, gboolean down);

/* These flip left for right. A conveyor then runs the other way. */
TwSlope tw_slope_flip (TwSlope slope);
TwCollision tw_collision_flip (TwCollision collision);
