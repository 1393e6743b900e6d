/* A sprite's images and banks, as layout.def describes them. An image is stored once, whichever way it faces. */
#pragma once

#include "exporters/compile/module.h"
#include "model/sprites/parts.h"

typedef struct TwSpriteImages TwSpriteImages;

/* They go into `module`. */
TwSpriteImages *tw_sprite_images_new (TwModule *module);

/* Starts a frame of up to `count` images. */
void tw_sprite_images_reserve (TwSpriteImages *images, guint count);

/* The image's key in the frame's bank. */
guint8 tw_sprite_images_add (TwSpriteImages *images, const TwSpriteImage *image, gboolean multicolour);

/* Makes the word at `at` the address of the frame's bank. */
void tw_sprite_images_point (TwSpriteImages *images, guint at);

/* Writes the last bank, and frees `images`. */
void tw_sprite_images_finish (TwSpriteImages *images);
