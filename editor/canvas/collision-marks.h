/* How collision looks, on the map and in the tile editor. Each kind has a colour and a figure of its own, so marks
 * can be told apart without colour and where several share a tile. */
#pragma once

#include "editor/canvas/draw.h"
#include "model/graphics/tile.h"

#define TW_N_COLLISION_KINDS 11

typedef struct {
  TwCollision flag;
  const char *name;    /* "Ladder"; translate it and the next where they are shown */
  const char *meaning; /* for a tooltip */
  GdkRGBA colour;
} TwCollisionKind;

/* In a legend's order. */
extern const TwCollisionKind tw_collision_kinds[TW_N_COLLISION_KINDS];

/* "Flat", "Steep up", ... */
const char *tw_slope_title (TwSlope slope);

/* Draws one tile's translucent marks within `rect`, which may have any size. The slope shapes the marks of ground
 * and wall, so it shows only with one of those. */
void tw_draw_collision (cairo_t *cr, TwRect rect, TwCollision collision, TwSlope slope);

/* One colour, for a tile that is too small for marks. NULL if it has no collision. */
const GdkRGBA *tw_collision_colour (TwCollision collision);
