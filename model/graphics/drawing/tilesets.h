/* Adding, renaming and deleting tilesets. Each call is one undo step. Those that add give the new id, or TW_ID_NONE
 * with an error. */
#pragma once

#include "model/project.h"

TwId tw_tileset_add (TwProject *project, const char *name, GError **error);

/* With copies of all that it owns: tiles, shapes, terrains and char animations. */
TwId tw_tileset_duplicate (TwProject *project, TwId tileset_id, GError **error);

gboolean tw_tileset_rename (TwProject *project, TwId tileset_id, const char *name, GError **error);

/* Fails while any area uses the tileset, with a message that lists them. */
gboolean tw_tileset_can_delete (TwSnapshot *snapshot, TwId tileset, GError **error);
gboolean tw_tileset_delete (TwProject *project, TwId tileset, GError **error);
