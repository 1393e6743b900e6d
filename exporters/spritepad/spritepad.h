/* A SpritePad file with every pixel of the reel. Frames no larger than a hardware sprite become sprites with overlays,
 * in version 1 as far as that goes, which Spritemate also reads. Larger ones become the tiles of version 5. */
#pragma once

#include "exporters/sprites/reel.h"

GBytes *tw_spritepad_encode (TwReel *reel, GError **error);
