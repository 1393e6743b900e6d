/* An animated GIF that plays as the game does on PAL, with all hotspots on one point. Its colours are as a PNG's. */
#pragma once

#include "exporters/sprites/reel.h"

GBytes *tw_gif_encode (TwReel *reel, GError **error);
