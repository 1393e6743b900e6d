/* Sprites that follow a PNG or an Aseprite sheet. A sprite remembers what each cell of its sheet last held, so a reload
 * touches only the frames whose cells have changed since. `folder` is always the project's. */
#pragma once

#include "importers/sprites/draft.h"

#define TW_RELOAD_SHEET N_ ("Reload Sheet") /* the undo step */

/* Makes a new sprite, which is about to get the draft's frames, follow the draft's sheet. */
gboolean tw_sheet_link (TwSprite *sprite, const TwSpriteDraft *draft, GFile *folder, GError **error);

/* The GFiles that the sprite's pictures come from: none, a PNG, or Aseprite's JSON and its PNG. */
GPtrArray *tw_sheet_list_files (const TwSprite *sprite, GFile *folder);

/* Takes up what has changed in the sheet, as one undo step if anything has. Frames keep all but their pictures and
 * unpinned parts, new cells add frames, and no frame is deleted. After an error the project is unchanged. */
gboolean tw_sheet_reload (TwProject *project, TwId sprite, GFile *folder, GError **error);

/* One undo step. */
gboolean tw_sheet_unlink (TwProject *project, TwId sprite, GError **error);
