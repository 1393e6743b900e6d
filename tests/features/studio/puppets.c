#include "tests/features/studio/puppets.h"

#include "model/sprites/compose.h"
#include "model/sprites/parts.h"
#include "model/sprites/studio/edit.h"
#include "model/sprites/studio/frame-canvas.h"
#include "model/sprites/studio/library.h"
#include "model/sprites/studio/marks.h"

const TwFrame *
tw_puppet_frame (TwProject *project, TwId frame)
{
  return tw_snapshot_get (tw_project_peek (project), TW_KIND_FRAME, frame);
}

void
tw_puppet_paint (TwProject *project, TwId frame, TwRect rect, int colour)
{
  g_autoptr (TwCanvas) canvas = tw_frame_canvas_new (tw_puppet_frame (project, frame), FALSE, FALSE);
  TwSnapshot *before = tw_sprites_begin (project, "Draw");

  tw_canvas_rectangle (canvas, (TwPoint){ rect.x, rect.y },
                       (TwPoint){ rect.x + rect.width - 1, rect.y + rect.height - 1 }, TRUE, tw_frame_pen (colour));
  g_assert_true (tw_frame_canvas_store (canvas, project, NULL));
  g_assert_true (tw_sprites_commit (project, before, NULL));
}

TwId
tw_puppet_add (TwProject *project, const char *name, TwRect rect, int colour)
{
  const TwId sprite = tw_sprite_add (project, name, (TwPoint){ 48, 42 }, NULL);
  const TwRecord *frame = tw_sprites_list (tw_project_peek (project), TW_KIND_FRAME, sprite).items[0];
  const TwId id = frame->id;

  tw_puppet_paint (project, id, rect, colour);
  return id;
}

void
tw_puppet_add_limb (TwProject *project, TwId frame, TwId limb)
{
  TwFrame *changed = tw_record_copy (tw_puppet_frame (project, frame));

  tw_frame_add_limb (tw_project_peek (project), changed, limb);
  g_assert_true (tw_sprites_put (project, changed, NULL));
}

void
tw_puppet_add_point (TwProject *project, TwId frame, TwPoint at)
{
  TwFrame *changed = tw_record_copy (tw_puppet_frame (project, frame));

  tw_frame_add_point (changed, at);
  g_assert_true (tw_sprites_put (project, changed, NULL));
}

int
tw_puppet_pixel (TwSnapshot *snapshot, TwId frame, int x, int y)
{
  g_auto (TwComposedFrame) composed = tw_frame_compose (snapshot, tw_snapshot_get (snapshot, TW_KIND_FRAME, frame));

  return composed.picture.pixels[y * composed.picture.width + x];
}

guint
tw_puppets_count_unshown (TwSnapshot *snapshot)
{
  guint count = 0;

  TW_EACH (TwFrame, frame, tw_snapshot_list (snapshot, TW_KIND_FRAME)) {
    g_auto (TwComposedFrame) composed = tw_frame_compose (snapshot, frame);

    count += tw_cut_parts (&composed.picture, frame->parts, tw_snapshot_game (snapshot)->sprite_colours, NULL, NULL);
  }
  return count;
}
