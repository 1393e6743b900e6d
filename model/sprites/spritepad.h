/* The layout of SpritePad's files, for their reader and their writer. */
#pragma once

#define TW_SPD_MAGIC "SPD"
#define TW_SPD_LAST_VERSION 5
#define TW_SPD_RECORD 64 /* bytes: an image, then its attributes */

/* The header's flags. */
enum {
  TW_SPD_HAS_TILES = 1 << 0,
  TW_SPD_HAS_ANIMATIONS = 1 << 1,
  TW_SPD_HAS_TILE_ANIMATIONS = 1 << 2,
};

/* A sprite's attributes. A tile has only the overlay. */
enum {
  TW_SPD_COLOUR = 0x0f,
  TW_SPD_OVERLAY = 1 << 4,
  TW_SPD_WIDE = 1 << 5,
  TW_SPD_TALL = 1 << 6,
  TW_SPD_MULTICOLOUR = 1 << 7,
};

/* An animation's. The last two went after version 3. */
enum {
  TW_SPD_PING_PONG = 1 << 4,
  TW_SPD_SHOWS_OVERLAYS = 1 << 5,
  TW_SPD_IN_USE = 1 << 7,
};
