/* What every edit of a sprite goes through, so that a frame's parts always show its picture.
 *
 *     TwSnapshot *before = tw_sprites_begin (project, "Paint");
 *     tw_project_put (project, changed_frame);
 *     return tw_sprites_commit (project, before, error);
 */
#pragma once

#include "model/project.h"

TwSnapshot *tw_sprites_begin (TwProject *project, const char *label);

/* Covers what has changed, and commits. Takes the reference to `before`. */
gboolean tw_sprites_commit (TwProject *project, TwSnapshot *before, GError **error);

/* Covers each frame that looks different than it did in `before`, if only through a limb, and all of them if the
 * shared colours differ. An edit must be open. */
void tw_sprites_cover_changes (TwProject *project, TwSnapshot *before);

/* Puts a changed copy of a frame, and takes the reference to it. Limbs keep their place when the hotspot moves and
 * their point when that is renamed, and a part that is changed or added gets pinned. A frame that would hold itself, or
 * a point with no name, is refused.
 *
 * It covers nothing, so a drag can call it at every move, and tw_sprites_cover_changes at its end. */
gboolean tw_frame_put_draft (TwProject *project, TwFrame *changed, GError **error);

/* Puts a changed frame in that way, or the changed game, and covers what that has changed. */
gboolean tw_sprites_put (TwProject *project, gpointer changed, GError **error);

/* Covers a frame anew, or all the frames of a sprite. Pinned parts stay unless `unpin` is set. */
gboolean tw_sprites_cover (TwProject *project, TwKind kind, TwId id, gboolean unpin, GError **error);

/* Whether `frame` is `limb`, or has it among its limbs at any depth. */
gboolean tw_frame_holds (TwSnapshot *snapshot, const TwFrame *frame, TwId limb);
