/* Makes, names, copies, orders and deletes sprites, frames and animations. Each edit is one undo step. Those that make
 * a record return its id, or TW_ID_NONE with an error. */
#pragma once

#include "model/project.h"

/* Sprites; or the frames or animations of the sprite `owner`. */
TwList tw_sprites_list (TwSnapshot *snapshot, TwKind kind, TwId owner);

/* The record's place in that list. */
guint tw_sprites_position (TwSnapshot *snapshot, gconstpointer record);

/* Its name, or "Frame 3" if it has none. */
char *tw_sprites_title (TwSnapshot *snapshot, gconstpointer record);

/* `wanted` if no other in that list has the name, in any letter case. Otherwise its last number counts up. */
char *tw_sprites_free_name (TwSnapshot *snapshot, TwKind kind, TwId owner, const char *wanted);

gboolean tw_canvas_check_size (TwPoint size, GError **error);

/* With one empty frame, whose hotspot is under the middle of its bottom edge. */
TwId tw_sprite_add (TwProject *project, const char *name, TwPoint size, GError **error);

/* After `like`, with its size and hotspot. */
TwId tw_frame_add_empty (TwProject *project, TwId like, GError **error);

/* With one step, which shows `frame`. */
TwId tw_animation_add (TwProject *project, TwId frame, const char *name, GError **error);

/* The copy comes next in the list. That of a sprite has its own frames, and follows no linked sheet. */
TwId tw_sprites_duplicate (TwProject *project, TwKind kind, TwId id, GError **error);

/* A name that another in the list has is refused. */
gboolean tw_sprites_rename (TwProject *project, TwKind kind, TwId id, const char *name, GError **error);
gboolean tw_sprites_reorder (TwProject *project, TwKind kind, TwId id, guint position, GError **error);

/* A sentence for each thing that deleting the record would change. */
GPtrArray *tw_sprites_list_uses (TwSnapshot *snapshot, gconstpointer record);

/* Steps and limbs that show a deleted frame go too. A sprite's only frame is refused. */
gboolean tw_sprites_delete (TwProject *project, TwKind kind, TwId id, GError **error);
