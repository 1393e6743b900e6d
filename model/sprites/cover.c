#include "model/sprites/cover.h"

#include "model/sprites/compose.h"
#include "model/sprites/cover-grid.h"

GArray *
tw_cover (const TwPicture *picture, const int shared_colours[2], const GArray *current_parts,
          const TwCoverOptions *options)
{
  GArray *parts = g_array_new (FALSE, FALSE, sizeof (TwPart));

  tw_cover_with_grid (picture, shared_colours, parts);
  for (guint i = 0; current_parts != NULL && i < current_parts->len; i++) {
    if (g_array_index (current_parts, TwPart, i).pinned)
      g_array_append_val (parts, g_array_index (current_parts, TwPart, i));
  }
  return parts;
}

void
tw_frame_cover (TwSnapshot *snapshot, TwFrame *frame)
{
  g_auto (TwComposedFrame) composed = tw_frame_compose (snapshot, frame);
  g_autoptr (GArray) before = frame->parts;

  frame->parts = tw_cover (&composed.picture, tw_snapshot_game (snapshot)->sprite_colours, before, NULL);
}
