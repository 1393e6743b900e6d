/* Small signs for things that have no art of their own. */
#pragma once

#include "editor/canvas/draw.h"
#include "model/world/things/objects.h"

#define TW_GLYPH_PLATE 16 /* pixels, at a scale of 1 */

/* A TwObjectKind is a glyph too. */
typedef enum {
  TW_GLYPH_ACTOR = TW_N_OBJECT_KINDS,
  TW_GLYPH_ITEM,
  TW_GLYPH_FLAG,
  TW_N_GLYPHS,
} TwGlyph;

/* `type` may be NULL. */
int tw_glyph_of_type (const TwActorType *type);

const GdkRGBA *tw_glyph_colour (int glyph);

/* In its colour on a dark plate, stretched over `to`. */
void tw_glyph_draw (cairo_t *cr, int glyph, TwRect to, double opacity);
