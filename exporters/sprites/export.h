/* Writes sprites in the formats of other programs. docs/sprite-files.md says what each keeps. */
#pragma once

#include "exporters/formats.h"
#include "exporters/sprites/reel.h"

/* Writes the job's animation, its sprite, or else all sprites. */
gboolean tw_export_sprites (const TwExportJob *job, GBytes *(*encode) (TwReel *reel, GError **error), GError **error);
