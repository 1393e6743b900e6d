/* What a char animation shows at each step. The canvas and the compiler both ask here, so they agree. */
#pragma once

#include "model/snapshot.h"

/* Playing at PAL's pace, in microseconds: how long a step lasts, the step at a time, and how long until the next. */
gint64 tw_char_animation_step_time (const TwCharAnimation *animation);
int tw_char_animation_step_at (TwSnapshot *snapshot, const TwCharAnimation *animation, gint64 time);
gint64 tw_char_animation_wait (const TwCharAnimation *animation, gint64 time);

/* The steps of one round; at least 1. */
int tw_char_animation_length (TwSnapshot *snapshot, const TwCharAnimation *animation);

/* The chars that a cell of the animation's shape shows at a step. The cell must hold a tile. */
void tw_char_animation_show (TwSnapshot *snapshot, const TwCharAnimation *animation, int step, TwPoint cell,
                             TwChar chars[4]);

/* The colours that a cycle may use: 16 if a hires area shows the tileset. Otherwise 8, and each char stays hires or
 * multicolour as it is drawn. */
int tw_tileset_count_char_colours (TwSnapshot *snapshot, TwId tileset);

/* The steps that the designer lists: the colours, or the frames with the shape itself. Scrolling has none. */
int tw_char_animation_count_listed (const TwCharAnimation *animation);

/* The shape of a listed step of TW_MOTION_FRAMES. */
TwId tw_char_animation_frame (const TwCharAnimation *animation, int step);

/* The shape's own animation, or else the first that has it as a frame, which is then `step`; or NULL. */
const TwCharAnimation *tw_shape_find_animation (TwSnapshot *snapshot, const TwShape *shape, int *step);

typedef struct {
  const TwCharAnimation *animation;
  TwPoint cell;
} TwAnimatedTile;

/* TwId * of each animated tile -> TwAnimatedTile. A tile follows the first animation and cell that hold it. */
GHashTable *tw_tileset_animated_tiles (TwSnapshot *snapshot, TwId tileset);
