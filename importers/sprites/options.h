/* How to read a sprite file. All zeros asks for the best guess. */
#pragma once

#include <gio/gio.h>

typedef enum {
  TW_CHOICE_GUESS,
  TW_CHOICE_NO,
  TW_CHOICE_YES,
} TwGuessedChoice;

typedef struct {
  int width, height;     /* of a cell of a PNG's grid, in its own pixels */
  int margin, spacing;   /* around that grid, and between its cells */
  TwGuessedChoice wide;  /* each of a PNG's pixels is a multicolour one, two hires pixels wide */
  TwGuessedChoice keyed; /* in a PNG without transparency, the top left colour stands for it */
  gboolean tiles;        /* SpritePad's tiles become the frames, instead of its sprites */
  GFile *link_from;      /* the project's folder, if the sprite is to follow its sheet */
} TwSpriteOptions;

static inline TwGuessedChoice
tw_choice (gboolean yes)
{
  return yes ? TW_CHOICE_YES : TW_CHOICE_NO;
}
