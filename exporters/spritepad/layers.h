/* Splits a picture of one hardware sprite's size into sprites that lie on one another, as SpritePad's overlays do. */
#pragma once

#include "model/graphics/palette.h"
#include "model/sprites/parts.h"
#include "model/sprites/spritepad.h"

typedef struct {
  guint count;
  guint8 records[TW_N_COLOURS][TW_SPD_RECORD]; /* back to front; those past `count` are blank */
} TwLayers;

/* At least one layer, and together they show the cell exactly. `parts`, which may be NULL, are used if they lie at the
 * cell's corner, show it, and are no more than a sprite and its overlay. */
TwLayers tw_split_layers (const TwPicture *cell, const int shared[2], const GArray *parts);

/* A bit for each colour in the picture. */
guint tw_picture_colours (const TwPicture *picture);
