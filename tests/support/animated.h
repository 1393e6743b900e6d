/* A world with one char animation, for the engine's tests. */
#pragma once

#include "tests/support/worlds.h"

typedef struct {
  TwTestWorld *world;
  const TwArea *area;               /* 40x11 tiles of many colours, with the shape at 2,2 and here and there */
  const TwCharAnimation *animation; /* of a shape of `width` by 1 tiles */
} TwAnimatedWorld;

TwAnimatedWorld tw_animated_world_new (TwMotion motion, int width, int duration, gboolean ping_pong);
void tw_animated_world_clear (TwAnimatedWorld *animated);

/* What the area should look like at a step. */
void tw_animated_world_render (const TwAnimatedWorld *animated, int step, TwPicture *picture);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (TwAnimatedWorld, tw_animated_world_clear)
