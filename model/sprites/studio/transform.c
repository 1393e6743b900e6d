#include "model/sprites/studio/transform.h"

#include <glib/gi18n.h>

#include "model/editing.h"
#include "model/geometry.h"
#include "model/sprites/parts.h"
#include "model/sprites/studio/edit.h"
#include "model/sprites/studio/library.h"
#include "model/sprites/studio/marks.h"

static TwFrame *
resize (const TwFrame *frame, TwPoint size, TwPoint anchor)
{
  const TwPicture *old = &frame->picture;
  const TwPoint shift = { (size.x - old->width) * anchor.x / 4 * 2, (size.y - old->height) * anchor.y / 2 };
  const TwRect kept =
      tw_rect_intersect ((TwRect){ shift.x, shift.y, old->width, old->height }, (TwRect){ 0, 0, size.x, size.y });
  TwFrame *changed = tw_record_copy (frame);

  tw_picture_reset (&changed->picture, size.x, size.y);
  for (int y = kept.y; y < kept.y + kept.height; y++) {
    for (int x = kept.x; x < kept.x + kept.width; x++)
      changed->picture.pixels[y * size.x + x] = old->pixels[(y - shift.y) * old->width + x - shift.x];
  }
  for (TwMarkKind kind = TW_MARK_HOTSPOT; kind < TW_N_MARK_KINDS; kind++) {
    for (guint i = 0; kind != TW_MARK_LIMB && i < tw_mark_count (frame, kind); i++)
      tw_mark_move (changed, (TwMark){ kind, i }, shift.x, shift.y);
  }
  return changed;
}

gboolean
tw_frames_resize (TwProject *project, TwKind kind, TwId id, TwPoint size, TwPoint anchor, GError **error)
{
  if (tw_editing_require (project, kind, id, error) == NULL || !tw_canvas_check_size (size, error))
    return FALSE;

  TwSnapshot *before = tw_sprites_begin (project, _ ("Resize Canvas"));

  TW_EACH (TwFrame, frame, tw_snapshot_list (before, TW_KIND_FRAME)) {
    if (frame->base.id == id || frame->base.owner == id)
      tw_project_put (project, resize (frame, size, anchor));
  }
  return tw_sprites_commit (project, before, error);
}

static void
flip_mark (TwSnapshot *snapshot, const TwFrame *frame, TwFrame *changed, TwMark mark, gboolean vertically)
{
  const TwRect bounds = tw_mark_bounds (snapshot, frame, mark);
  TwRect now;

  if (mark.kind == TW_MARK_LIMB && !vertically)
    g_array_index (changed->limbs, TwLimb, mark.index).mirrored ^= TRUE;
  now = tw_mark_bounds (snapshot, changed, mark);
  if (!vertically)
    tw_mark_move (changed, mark, frame->picture.width - bounds.x - bounds.width - now.x, 0);
  else if (mark.kind != TW_MARK_HOTSPOT)
    tw_mark_move (changed, mark, 0, frame->picture.height - bounds.y - bounds.height - now.y);
}

gboolean
tw_frame_flip (TwProject *project, TwId id, gboolean vertically, GError **error)
{
  const TwFrame *frame = tw_editing_require (project, TW_KIND_FRAME, id, error);

  if (frame == NULL)
    return FALSE;

  const int width = frame->picture.width, height = frame->picture.height;
  TwSnapshot *before = tw_sprites_begin (project, _ ("Flip"));
  TwFrame *changed = tw_record_copy (frame);

  for (int y = 0; y < height; y++) {
    for (int x = 0; x < width; x++)
      changed->picture.pixels[y * width + x] =
          frame->picture.pixels[vertically ? (height - 1 - y) * width + x : y * width + width - 1 - x];
  }
  for (TwMarkKind kind = TW_MARK_HOTSPOT; kind < TW_N_MARK_KINDS; kind++) {
    for (guint i = 0; i < tw_mark_count (frame, kind); i++)
      flip_mark (before, frame, changed, (TwMark){ kind, i }, vertically);
  }
  tw_project_put (project, changed);
  return tw_sprites_commit (project, before, error);
}
