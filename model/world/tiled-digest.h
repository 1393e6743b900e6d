/* An exported map's property TW_TILED_DIGEST has a hash of its cells, of its settings and of each thing. A part that
 * comes back with its hash was not edited in Tiled, so whatever the project has made of it since can stay. */
#pragma once

#include "model/project.h"

#define TW_TILED_DIGEST "tilewright digest" /* untranslated */

char *tw_tiled_digest (TwSnapshot *snapshot, const TwArea *area);

/* TRUE also if the digest is NULL. */
gboolean tw_tiled_was_exported (const char *digest, TwId thing);

/* Within the edit that has imported the area, takes back its unedited parts to what they were `before`. Returns whether
 * a part that stays replaces edits that were made in the project after the export. */
gboolean tw_tiled_spare_unedited (TwProject *project, TwSnapshot *before, TwId area, const char *digest);
