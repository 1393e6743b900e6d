/* Spritemate's .spm files, with pens as numbers or, in old ones, as words. */
#pragma once

#include "importers/sprites/draft.h"

TwSpriteDraft *tw_spritemate_read (GFile *file, const TwSpriteOptions *options, GError **error);
