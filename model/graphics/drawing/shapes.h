/* Adding, arranging and deleting shapes. Each call is one undo step. Those that add give the new id, or TW_ID_NONE
 * with an error. None of them changes a map, or a tile that a map shows. */
#pragma once

#include "model/project.h"

/* A shape of holes, from 1 to TW_MAX_SHAPE_SIDE tiles a side. */
TwId tw_shape_add (TwProject *project, TwId tileset, const char *name, int width, int height, GError **error);

/* The copy has tiles of its own, and comes next in the list. */
TwId tw_shape_duplicate (TwProject *project, TwId shape_id, GError **error);

/* A shape of the tileset's tiles that no shape holds, so that they can be drawn on. Fails if there are none. */
TwId tw_shape_gather_loose_tiles (TwProject *project, TwId tileset, GError **error);

gboolean tw_shape_rename (TwProject *project, TwId shape_id, const char *name, GError **error);

/* Keeps the top left. New cells are holes. */
gboolean tw_shape_resize (TwProject *project, TwId shape_id, int width, int height, GError **error);

/* Moves it to this position among its tileset's shapes, or to the end. */
gboolean tw_shape_reorder (TwProject *project, TwId shape, guint position, GError **error);

/* Its tiles go too, if nothing else holds them. So do its char animations, and the frames of objects and animations
 * that show it: ask the user first, with tw_shape_find_uses. */
gboolean tw_shape_delete (TwProject *project, TwId shape_id, GError **error);
