/* The fields of tiles, shapes, sprites and pictures, as part of kinds.c. */
#pragma once

#include "model/field-macros.h"
#include "model/graphics/bitmap.h"
#include "model/graphics/sprite.h"
#include "model/graphics/tile.h"

static const char *const collisions[] = {
  "ground",        "wall",           "ladder",     "drop",      "water",  "hazard",
  "conveyor-left", "conveyor-right", "lift-shaft", "lift-stop", "anchor", NULL,
};
static const char *const slopes[] = {
  "flat", "up", "up-high", "up-low", "half", "down", "down-high", "down-low", NULL,
};
static const char *const neighbours[] = {
  "north", "north-east", "east", "south-east", "south", "south-west", "west", "north-west", NULL,
};
static const char *const motions[] = {
  "frames", "scroll-left", "scroll-right", "scroll-up", "scroll-down", "colour-cycle", NULL,
};
static const char *const box_kinds[] = { "body", "weak-point", "attack", NULL };
static const char *const repeats[] = { "loop", "once", "ping-pong", NULL };

static const TwField tile_fields[] = {
  BASE,
  CHARS ("chars", TwTile, chars),
  FLAGS ("collision", TwTile, collision, collisions),
  ENUM ("slope", TwTile, slope, slopes),
  END,
};

static const TwField shape_fields[] = {
  BASE,
  GRID ("cells", TwShape, grid, TW_MAX_SHAPE_SIDE, 1, 1),
  END,
};

static const TwField shape_frame_fields[] = {
  REF ("shape", TwShapeFrame, shape, TW_KIND_SHAPE),
  END,
};

static const TwField piece_fields[] = {
  REF ("tile", TwTerrainPiece, tile, TW_KIND_TILE),
  FLAGS ("joins", TwTerrainPiece, joins, neighbours),
  END,
};

static const TwField terrain_fields[] = {
  BASE,
  LIST ("pieces", TwTerrain, pieces, TwTerrainPiece, piece_fields),
  END,
};

static const TwField colour_step_fields[] = {
  COLOUR ("colour", TwColourStep, colour, 0),
  END,
};

static const TwField char_animation_fields[] = {
  BASE,
  REF ("shape", TwCharAnimation, shape, TW_KIND_SHAPE),
  ENUM ("motion", TwCharAnimation, motion, motions),
  INT ("duration", TwCharAnimation, duration, 1, G_MAXUINT8, 6),
  BOOL ("ping_pong", TwCharAnimation, ping_pong),
  LIST ("frames", TwCharAnimation, frames, TwShapeFrame, shape_frame_fields),
  LIST ("colours", TwCharAnimation, colours, TwColourStep, colour_step_fields),
  END,
};

static const TwField connect_point_fields[] = {
  TEXT ("name", TwConnectPoint, name),
  PIXELS ("x", TwConnectPoint, x),
  PIXELS ("y", TwConnectPoint, y),
  END,
};

static const TwField box_fields[] = {
  ENUM ("kind", TwBox, kind, box_kinds),
  PIXELS ("x", TwBox, x),
  PIXELS ("y", TwBox, y),
  INT ("width", TwBox, width, 0, G_MAXINT16, 0),
  INT ("height", TwBox, height, 0, G_MAXINT16, 0),
  END,
};

static const TwField part_fields[] = {
  PIXELS ("x", TwPart, x),
  PIXELS ("y", TwPart, y),
  COLOUR ("colour", TwPart, colour, 0),
  BOOL ("multicolour", TwPart, multicolour),
  BOOL ("expanded", TwPart, expanded),
  BOOL ("pinned", TwPart, pinned),
  END,
};

static const TwField limb_fields[] = {
  REF ("frame", TwLimb, frame, TW_KIND_FRAME),
  TEXT ("point", TwLimb, point),
  PIXELS ("x", TwLimb, x),
  PIXELS ("y", TwLimb, y),
  BOOL ("mirrored", TwLimb, mirrored),
  BOOL ("behind", TwLimb, behind),
  END,
};

static const TwField sheet_cell_fields[] = {
  REF ("frame", TwSheetCell, frame, TW_KIND_FRAME),
  INT ("column", TwSheetCell, column, 0, G_MAXINT16, 0),
  INT ("row", TwSheetCell, row, 0, G_MAXINT16, 0),
  INT ("checksum", TwSheetCell, checksum, 0, 0xfffffff, 0),
  END,
};

static const TwField sprite_fields[] = {
  BASE,
  TEXT ("sheet", TwSprite, sheet),
  INT ("sheet_width", TwSprite, sheet_width, 0, TW_MAX_FRAME_SIDE, 0),
  INT ("sheet_height", TwSprite, sheet_height, 0, TW_MAX_FRAME_SIDE, 0),
  INT ("sheet_margin", TwSprite, sheet_margin, 0, TW_MAX_FRAME_SIDE, 0),
  INT ("sheet_spacing", TwSprite, sheet_spacing, 0, TW_MAX_FRAME_SIDE, 0),
  BOOL ("sheet_wide", TwSprite, sheet_wide),
  BOOL ("sheet_keyed", TwSprite, sheet_keyed),
  LIST ("sheet_cells", TwSprite, sheet_cells, TwSheetCell, sheet_cell_fields),
  END,
};

static const TwField frame_fields[] = {
  BASE,
  PIXELS ("hotspot_x", TwFrame, hotspot.x),
  PIXELS ("hotspot_y", TwFrame, hotspot.y),
  BOOL ("stored_mirrored", TwFrame, stored_mirrored),
  LIST ("connect_points", TwFrame, connect_points, TwConnectPoint, connect_point_fields),
  LIST ("boxes", TwFrame, boxes, TwBox, box_fields),
  LIST ("limbs", TwFrame, limbs, TwLimb, limb_fields),
  LIST ("parts", TwFrame, parts, TwPart, part_fields),
  PICTURE ("pixels", TwFrame, picture, TW_MAX_FRAME_SIDE, TW_PART_WIDTH, TW_PART_HEIGHT),
  END,
};

static const TwField step_fields[] = {
  REF ("frame", TwAnimationStep, frame, TW_KIND_FRAME),
  INT ("duration", TwAnimationStep, duration, 1, G_MAXUINT8, 1),
  END,
};

static const TwField animation_fields[] = {
  BASE,
  ENUM ("repeat", TwAnimation, repeat, repeats),
  LIST ("steps", TwAnimation, steps, TwAnimationStep, step_fields),
  END,
};

static const TwField bitmap_fields[] = {
  BASE,
  COLOUR ("background", TwBitmap, background, 0),
  PICTURE ("pixels", TwBitmap, picture, TW_BITMAP_HEIGHT, TW_BITMAP_WIDTH, TW_BITMAP_HEIGHT),
  END,
};
