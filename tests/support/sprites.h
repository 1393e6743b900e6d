/* Sprites and actors for tests of the compiler and the engine. */
#pragma once

#include "tests/support/worlds.h"

TwId tw_test_add_sprite (TwTestWorld *world, const char *name);

/* A frame of these parts, which must not overlap, each full of random pixels. It is for tw_test_put. */
TwFrame *tw_test_scribble_frame (TwTestWorld *world, TwId sprite, const TwPart *parts, guint count, TwPoint hotspot);

/* An animation of all the frames that the sprite has so far. */
TwId tw_test_animate (TwTestWorld *world, TwId sprite, const char *name, TwRepeat repeat, int duration);

/* A sprite that loops through `frames` scribbles of these parts. */
TwId tw_test_add_scribbled_sprite (TwTestWorld *world, const char *name, const TwPart *parts, guint count,
                                   TwPoint hotspot, int frames);

/* An actor type with the sprite's name. */
TwId tw_test_add_type (TwTestWorld *world, TwId sprite);
TwId tw_test_place (TwTestWorld *world, TwId area, TwId type, TwPoint at);
void tw_test_set_player (TwTestWorld *world, TwId sprite, TwId shot);
