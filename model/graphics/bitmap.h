/* A full-screen multicolour picture, as a loading screen. */
#pragma once

#include "model/graphics/sprite.h"

#define TW_BITMAP_WIDTH 160 /* wide pixels */
#define TW_BITMAP_HEIGHT 200

typedef struct {
  TwRecord base;
  int background;
  TwPicture picture;
} TwBitmap;
