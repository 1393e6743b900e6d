/* SpritePad's .spd files: without a header (1.8), and versions 1 to 5. */
#pragma once

#include "importers/sprites/draft.h"

TwSpriteDraft *tw_spritepad_read (GFile *file, const TwSpriteOptions *options, GError **error);
