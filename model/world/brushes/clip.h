/* A rectangle of an area with all that is placed in it: what a selection holds, and what the clipboard keeps.
 *
 * A clip keeps the project as it was when it was taken, so later edits do not change it. Its empty cells are
 * see-through. Each edit here is one undo step. `at` is where the clip's top left cell goes; tiles outside the area are
 * left out. An area of another tileset gets the tiles and shapes that it lacks.
 */
#pragma once

#include "model/world/brushes/patch.h"

typedef struct {
  TwSnapshot *source;
  const TwArea *area; /* of `source` */
  TwRect cells;       /* within the area */
  GPtrArray *things;  /* placed records of `source` */
  TwFlip flip;        /* may be changed at any time */
} TwClip;

/* NULL if there is no such area, or `cells` lies outside it. It holds the objects and waves that are wholly in `cells`,
 * and whatever stands in or on those. */
TwClip *tw_clip_new (TwSnapshot *snapshot, TwId area, TwRect cells);
void tw_clip_free (TwClip *clip);

/* Whether a placed record is seen in the cell above its own, as an actor is. */
gboolean tw_clip_thing_stands (gconstpointer thing);

/* The clip's tiles, by the ids that they have in its source. */
TwPatch tw_clip_patch (const TwClip *clip, TwPoint at);

/* A changeable copy of one of the clip's things, flipped and moved to its place. */
gpointer tw_clip_place_thing (const TwClip *clip, gconstpointer thing, TwPoint at);

/* Adds copies, whose links to one another lead to the copies. A thing that is no longer in the project comes back with
 * its id, so links to what was cut work again. `left_out`, which may be NULL, counts things that fell outside. */
gboolean tw_clip_paste (TwProject *project, const TwClip *clip, TwId area, TwPoint at, guint *left_out, GError **error);

/* The calls below need a clip of the project as it is now. */

/* Moves the tiles and things, flipped if the clip is. Things keep their ids and links. Fails if one would lie outside.
 */
gboolean tw_clip_move (TwProject *project, const TwClip *clip, TwId area, TwPoint at, GError **error);

/* Empties the cells and deletes the things. Cutting keeps the links that lead to them, and deleting clears those. */
gboolean tw_clip_cut (TwProject *project, const TwClip *clip, GError **error);
gboolean tw_clip_delete (TwProject *project, const TwClip *clip, GError **error);

/* A new shape of the clip's tiles, with holes for its empty cells; or TW_ID_NONE. */
TwId tw_clip_make_shape (TwProject *project, const TwClip *clip, const char *name, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TwClip, tw_clip_free)
