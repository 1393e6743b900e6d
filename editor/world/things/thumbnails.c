/* The pictures of looks.h that lists and forms show. */
#include "editor/world/things/looks.h"

#include "editor/world/things/glyphs.h"
#include "model/graphics/render.h"
#include "model/sprites/compose.h"

static const TwFrame *
first_frame (TwSnapshot *snapshot, TwId sprite)
{
  return tw_snapshot_children (snapshot, TW_KIND_FRAME, sprite).items[0];
}

void
tw_thumbnail_shape (TwSnapshot *snapshot, gconstpointer thing, gconstpointer shape, cairo_t *cr, TwRect to)
{
  g_auto (TwPicture) picture = { 0 };

  tw_render_shape (snapshot, shape, tw_snapshot_get (snapshot, TW_KIND_AREA, ((const TwRecord *) thing)->owner),
                   &picture);
  tw_draw_picture (cr, &picture, tw_thumbnail_fit (picture.width, picture.height, to), 1);
}

void
tw_thumbnail_frame (TwSnapshot *snapshot, gconstpointer record, gconstpointer frame, cairo_t *cr, TwRect to)
{
  g_auto (TwComposedFrame) composed = tw_frame_compose (snapshot, frame);

  tw_draw_picture (cr, &composed.picture, tw_thumbnail_fit (composed.picture.width, composed.picture.height, to), 1);
}

void
tw_thumbnail_sprite (TwSnapshot *snapshot, gconstpointer record, gconstpointer sprite, cairo_t *cr, TwRect to)
{
  const TwFrame *frame = first_frame (snapshot, ((const TwRecord *) sprite)->id);

  if (frame != NULL)
    tw_thumbnail_frame (snapshot, record, frame, cr, to);
}

void
tw_thumbnail_actor_type (TwSnapshot *snapshot, gconstpointer record, gconstpointer type, cairo_t *cr, TwRect to)
{
  TwId sprite = ((const TwActorType *) type)->sprite;

  if (first_frame (snapshot, sprite) != NULL)
    tw_thumbnail_sprite (snapshot, record, tw_snapshot_get (snapshot, TW_KIND_SPRITE, sprite), cr, to);
  else
    tw_thumbnail_glyph (tw_glyph_of_type (type), cr, to);
}

void
tw_thumbnail_glyph (int glyph, cairo_t *cr, TwRect to)
{
  tw_glyph_draw (cr, glyph, tw_thumbnail_fit (TW_GLYPH_PLATE, TW_GLYPH_PLATE, to), 1);
}
