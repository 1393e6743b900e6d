#include "model/graphics/drawing/block.h"

TwBlock *
tw_canvas_copy (const TwCanvas *canvas, TwRect rect)
{
  const TwRect part = tw_rect_intersect (rect, canvas->bounds);
  TwBlock *block = g_malloc (sizeof (TwBlock) + sizeof (TwBlockPixel) * (gsize) part.width * (gsize) part.height);

  block->rect = part;
  block->step = 1;
  for (int i = 0; i < part.width * part.height; i++) {
    const TwPoint at = { part.x + i % part.width, part.y + i / part.width };

    block->pixels[i] = (TwBlockPixel){ canvas->class->get (canvas, at), canvas->class->pixel_width (canvas, at) };
    if (block->pixels[i].pen != TW_PEN_NONE)
      block->step = MAX (block->step, block->pixels[i].width);
  }
  return block;
}

/* Where a pixel of the result comes from: it is mirrored, then moved with wrap. */
typedef struct {
  gboolean mirror_x, mirror_y;
  int dx, dy;
  gboolean opaque;
} Mapping;

static int
source_of (int at, int size, gboolean mirrored, int shift)
{
  const int moved = (mirrored ? size - 1 - at : at) - shift;

  return moved - tw_floor_divide (moved, size) * size;
}

static void
write_block (TwCanvas *canvas, const TwBlock *block, TwPoint corner, Mapping mapping)
{
  const int width = block->rect.width, height = block->rect.height;
  const TwRect part = tw_rect_intersect ((TwRect){ corner.x, corner.y, width, height }, canvas->mask);

  /* First the widths, and then the pens. */
  for (int pass = canvas->class->expect_width != NULL ? 0 : 1; pass < 2; pass++) {
    for (int i = 0; i < part.width * part.height; i++) {
      const TwPoint at = { part.x + i % part.width, part.y + i / part.width };
      const TwBlockPixel pixel =
          block->pixels[source_of (at.y - corner.y, height, mapping.mirror_y, mapping.dy) * width +
                        source_of (at.x - corner.x, width, mapping.mirror_x, mapping.dx)];

      if (pass == 0 && pixel.pen != TW_PEN_NONE)
        canvas->class->expect_width (canvas, part, at, pixel.width);
      else if (pass == 1 && (pixel.pen != TW_PEN_NONE || mapping.opaque))
        canvas->class->set (canvas, at, pixel.pen);
    }
  }
}

void
tw_canvas_paste (TwCanvas *canvas, const TwBlock *block, TwPoint at)
{
  write_block (canvas, block, at, (Mapping){ 0 });
}

void
tw_canvas_clear (TwCanvas *canvas, TwRect rect)
{
  const TwRect part = tw_rect_intersect (rect, canvas->mask);

  for (int i = 0; i < part.width * part.height; i++)
    canvas->class->set (canvas, (TwPoint){ part.x + i % part.width, part.y + i / part.width }, TW_PEN_NONE);
}

void
tw_canvas_flip (TwCanvas *canvas, TwRect rect, gboolean vertically)
{
  g_autofree TwBlock *block = tw_canvas_copy (canvas, rect);

  write_block (canvas, block, (TwPoint){ block->rect.x, block->rect.y },
               (Mapping){ .mirror_x = !vertically, .mirror_y = vertically, .opaque = TRUE });
}

void
tw_canvas_shift (TwCanvas *canvas, TwRect rect, int dx, int dy)
{
  g_autofree TwBlock *block = tw_canvas_copy (canvas, rect);

  write_block (canvas, block, (TwPoint){ block->rect.x, block->rect.y },
               (Mapping){ .dx = dx * block->step, .dy = dy, .opaque = TRUE });
}
