/* The JSON that Aseprite exports beside a sheet, with its frames as a hash or as an array. */
#pragma once

#include "importers/sprites/draft.h"

TwSpriteDraft *tw_aseprite_read (GFile *file, const TwSpriteOptions *options, GError **error);

/* The PNG that such a file describes, which may be absent. NULL if the file is not one. */
GFile *tw_aseprite_find_image (GFile *description);

/* The JSON of the same name beside a PNG, if it describes that PNG. */
GFile *tw_aseprite_find_description (GFile *image);
