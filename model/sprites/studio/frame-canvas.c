#include "model/sprites/studio/frame-canvas.h"

#include "model/sprites/compose.h"
#include "model/sprites/studio/edit.h"

typedef struct {
  TwCanvas base;
  TwFrame *frame;
  gboolean wide, blocks;
} FrameCanvas;

TwPen
tw_frame_pen (int colour)
{
  return colour == TW_TRANSPARENT ? TW_PEN_NONE : colour + 1;
}

int
tw_frame_pen_colour (TwPen pen)
{
  return pen == TW_PEN_NONE ? TW_TRANSPARENT : pen - 1;
}

gboolean
tw_picture_is_wide (const TwPicture *picture)
{
  for (int y = 0; y < picture->height; y++) {
    const guint8 *row = &picture->pixels[y * picture->width];

    for (int x = 0; x < picture->width; x += 2) {
      if (row[x] != (x + 1 < picture->width ? row[x + 1] : TW_TRANSPARENT))
        return FALSE;
    }
  }
  return TRUE;
}

gboolean
tw_frame_is_mostly_wide (const TwFrame *frame)
{
  for (guint i = 0; i < frame->parts->len; i++) {
    if (g_array_index (frame->parts, TwPart, i).multicolour)
      return TRUE;
  }
  return tw_picture_is_wide (&frame->picture);
}

TwRect
tw_picture_ink (const TwPicture *picture)
{
  const TwBox outline = tw_picture_outline (picture, (TwPoint){ 0, 0 });

  return (TwRect){ outline.x, outline.y, outline.width, outline.height };
}

static TwPen
get (const TwCanvas *canvas, TwPoint at)
{
  return tw_frame_pen (((const FrameCanvas *) canvas)->frame->picture.pixels[at.y * canvas->bounds.width + at.x]);
}

static void
set (TwCanvas *canvas, TwPoint at, TwPen pen)
{
  const FrameCanvas *self = (FrameCanvas *) canvas;
  guint8 *row = &self->frame->picture.pixels[at.y * canvas->bounds.width];

  row[at.x] = (guint8) tw_frame_pen_colour (pen);
  if (self->wide && !self->blocks && !canvas->filling && (at.x ^ 1) < canvas->bounds.width)
    row[at.x ^ 1] = row[at.x];
}

static int
pixel_width (const TwCanvas *canvas, TwPoint at)
{
  return ((const FrameCanvas *) canvas)->wide ? 2 : 1;
}

static void
free_canvas (TwCanvas *canvas)
{
  tw_record_unref (((FrameCanvas *) canvas)->frame);
  g_free (canvas);
}

TwCanvas *
tw_frame_canvas_new (const TwFrame *frame, gboolean wide, gboolean blocks)
{
  static const TwCanvasClass class = { get, set, pixel_width, NULL, free_canvas };
  const TwRect bounds = { 0, 0, frame->picture.width, frame->picture.height };
  FrameCanvas *self = g_new (FrameCanvas, 1);

  *self = (FrameCanvas){ { &class, bounds, .mask = bounds }, tw_record_copy (frame), wide, blocks };
  return &self->base;
}

gboolean
tw_frame_canvas_store (const TwCanvas *canvas, TwProject *project, GError **error)
{
  return tw_frame_put_draft (project, tw_record_copy (((const FrameCanvas *) canvas)->frame), error);
}
