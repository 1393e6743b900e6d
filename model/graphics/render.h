/* Draws art as the C64 shows it, one byte a hires pixel. */
#pragma once

#include "model/snapshot.h"

#define TW_MAX_PICTURE_PIXELS (1 << 30)

/* Draws 16x16 pixels in an area's colours and mode. A NULL tile is empty space. */
void tw_render_tile (const TwTile *tile, const TwArea *area, guint8 *pixels, gsize stride);

/* These replace `picture`, which starts zeroed. A shape's holes and the world outside its areas are transparent.
 * An area shows each object's first frame, as the game does at its start. */
void tw_render_shape (TwSnapshot *snapshot, const TwShape *shape, const TwArea *area, TwPicture *picture);
void tw_render_area (TwSnapshot *snapshot, const TwArea *area, TwPicture *picture);

/* Fails if the world has no areas, or its bounds hold more than TW_MAX_PICTURE_PIXELS. */
gboolean tw_render_world (TwSnapshot *snapshot, TwPicture *picture, GError **error);
