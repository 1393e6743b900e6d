#include "model/sprites/compose.h"

#include "model/geometry.h"

#include <string.h>

typedef struct {
  TwSnapshot *snapshot;
  TwId path[TW_MAX_LIMBS + 1]; /* the frames that are being composed, outermost first */
  int depth, limbs;
} Composer;

/* Where a limb goes on its carrier's canvas. */
typedef struct {
  TwPoint hotspot; /* on its own */
  TwPoint at;
  gboolean mirrored;
} Placing;

static TwPoint
place (const Placing *placing, int x, int y, int width)
{
  if (placing->mirrored)
    x = tw_mirror_span (placing->hotspot.x, x, width);
  return (TwPoint){ x - placing->hotspot.x + placing->at.x, y - placing->hotspot.y + placing->at.y };
}

static void
draw_limb (TwPicture *canvas, const TwPicture *limb, const Placing *placing, gboolean behind)
{
  for (int y = 0; y < limb->height; y++) {
    for (int x = 0; x < limb->width; x++) {
      const guint8 colour = limb->pixels[y * limb->width + x];
      const TwPoint to = place (placing, x, y, 1);

      if (colour == TW_TRANSPARENT || to.x < 0 || to.y < 0 || to.x >= canvas->width || to.y >= canvas->height)
        continue;
      if (!behind || canvas->pixels[to.y * canvas->width + to.x] == TW_TRANSPARENT)
        canvas->pixels[to.y * canvas->width + to.x] = colour;
    }
  }
}

static void
add_marks (TwComposedFrame *composed, const TwComposedFrame *limb, const Placing *placing)
{
  for (guint i = 0; i < limb->connect_points->len; i++) {
    const TwConnectPoint *point = &g_array_index (limb->connect_points, TwConnectPoint, i);
    const TwPoint to = place (placing, point->x, point->y, 2); /* as a hotspot, it marks a wide pixel */

    g_array_append_vals (composed->connect_points, &(TwConnectPoint){ point->name, to.x, to.y }, 1);
  }
  for (guint i = 0; i < limb->boxes->len; i++) {
    const TwBox *box = &g_array_index (limb->boxes, TwBox, i);
    const TwPoint to = place (placing, box->x, box->y, box->width);

    g_array_append_vals (composed->boxes, &(TwBox){ box->kind, to.x, to.y, box->width, box->height }, 1);
  }
}

static gboolean
may_add (Composer *composer, const TwFrame *frame)
{
  for (int i = 0; frame != NULL && i < composer->depth; i++) {
    if (composer->path[i] == frame->base.id)
      return FALSE;
  }
  return frame != NULL && ++composer->limbs <= TW_MAX_LIMBS;
}

static TwComposedFrame
compose (Composer *composer, const TwFrame *frame)
{
  const TwPicture *own = &frame->picture;
  TwComposedFrame composed = {
    { own->width, own->height, g_memdup2 (own->pixels, (gsize) own->width * own->height) },
    g_array_new (FALSE, FALSE, sizeof (TwConnectPoint)),
    g_array_new (FALSE, FALSE, sizeof (TwBox)),
    TRUE,
  };

  g_array_append_vals (composed.connect_points, frame->connect_points->data, frame->connect_points->len);
  g_array_append_vals (composed.boxes, frame->boxes->data, frame->boxes->len);
  composer->path[composer->depth++] = frame->base.id;
  for (guint i = 0; i < frame->limbs->len; i++) {
    const TwLimb *limb = &g_array_index (frame->limbs, TwLimb, i);
    const TwFrame *source = tw_snapshot_get (composer->snapshot, TW_KIND_FRAME, limb->frame);
    const TwConnectPoint *point = tw_composed_frame_find_point (&composed, limb->point);
    const TwPoint anchor = point != NULL ? (TwPoint){ point->x, point->y } : frame->hotspot;

    if (may_add (composer, source)) {
      g_auto (TwComposedFrame) drawn = compose (composer, source);
      const Placing placing = { source->hotspot, { anchor.x + limb->x, anchor.y + limb->y }, limb->mirrored };

      draw_limb (&composed.picture, &drawn.picture, &placing, limb->behind);
      add_marks (&composed, &drawn, &placing);
      composed.whole &= drawn.whole;
    } else {
      composed.whole = FALSE;
    }
  }
  composer->depth--;
  return composed;
}

TwComposedFrame
tw_frame_compose (TwSnapshot *snapshot, const TwFrame *frame)
{
  return compose (&(Composer){ .snapshot = snapshot }, frame);
}

gboolean
tw_frame_limb_hides (TwSnapshot *snapshot, const TwFrame *frame, TwPoint at)
{
  const guint8 own = TW_TRANSPARENT + 1; /* no colour, but opaque */
  const gsize size = (gsize) frame->picture.width * frame->picture.height;
  TwFrame plain = *frame;

  if (frame->limbs->len == 0 || !tw_rect_contains ((TwRect){ 0, 0, frame->picture.width, frame->picture.height }, at))
    return FALSE;

  g_autofree guint8 *pixels = memset (g_malloc (size), own, size);

  plain.picture.pixels = pixels;

  g_auto (TwComposedFrame) composed = tw_frame_compose (snapshot, &plain);

  return composed.picture.pixels[at.y * frame->picture.width + at.x] != own;
}

void
tw_composed_frame_clear (TwComposedFrame *composed)
{
  tw_picture_clear (&composed->picture);
  g_clear_pointer (&composed->connect_points, g_array_unref);
  g_clear_pointer (&composed->boxes, g_array_unref);
}

const TwConnectPoint *
tw_composed_frame_find_point (const TwComposedFrame *composed, const char *name)
{
  for (guint i = composed->connect_points->len; i > 0; i--) {
    const TwConnectPoint *point = &g_array_index (composed->connect_points, TwConnectPoint, i - 1);

    if (g_ascii_strcasecmp (point->name, name) == 0)
      return point;
  }
  return NULL;
}

TwBox
tw_picture_outline (const TwPicture *picture, TwPoint hotspot)
{
  TwPoint first = { G_MAXINT, G_MAXINT }, last = { -1, -1 };

  for (int y = 0; y < picture->height; y++) {
    for (int x = 0; x < picture->width; x++) {
      if (picture->pixels[y * picture->width + x] != TW_TRANSPARENT) {
        first = (TwPoint){ MIN (first.x, x), MIN (first.y, y) };
        last = (TwPoint){ MAX (last.x, x), y };
      }
    }
  }
  if (last.y < 0)
    return (TwBox){ TW_BOX_BODY, hotspot.x, hotspot.y, 0, 0 };
  return (TwBox){ TW_BOX_BODY, first.x, first.y, last.x + 1 - first.x, last.y + 1 - first.y };
}

TwRect
tw_composed_frame_body (const TwComposedFrame *composed, TwPoint hotspot)
{
  TwRect body = { 0 };

  for (guint i = 0; i < composed->boxes->len; i++) {
    const TwBox *box = &g_array_index (composed->boxes, TwBox, i);

    if (box->kind != TW_BOX_ATTACK)
      body = tw_rect_union (body, (TwRect){ box->x, box->y, box->width, box->height });
  }
  if (body.width == 0) {
    const TwBox outline = tw_picture_outline (&composed->picture, hotspot);

    body = (TwRect){ outline.x, outline.y, outline.width, outline.height };
  }
  return (TwRect){ body.x - hotspot.x, body.y - hotspot.y, body.width, body.height };
}
