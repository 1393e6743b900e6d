/* A shape as one picture, on which only what a C64 can show can be drawn.
 *
 *     g_autoptr (TwCanvas) canvas = tw_shape_canvas_new (snapshot, shape, (TwShapeCanvasOptions){ 0 });
 *
 *     tw_canvas_line (canvas, from, to, tw_char_pen (7));
 *     tw_shape_canvas_store (canvas, project, error);
 *
 * A char has one colour of its own, so its pen recolours the char; of several, the one that set most pixels wins.
 * The shared multicolours make a blank hires char multicolour, and leave any other hires char as it is. In a hole,
 * any pen but TW_PEN_NONE makes a tile.
 */
#pragma once

#include "model/graphics/drawing/canvas.h"
#include "model/project.h"

enum {
  TW_PEN_BACKGROUND = 1,
  TW_PEN_MULTICOLOUR_1,
  TW_PEN_MULTICOLOUR_2,
  TW_PEN_CHAR, /* plus the colour */
};

/* A mixed area has the colours 0 to 7, and an all-hires one 0 to 15. */
TwPen tw_char_pen (int colour);

typedef struct {
  gboolean hires_area;  /* rather than a mixed one */
  gboolean hires_holes; /* in a mixed area, a hole becomes a hires tile rather than a multicolour one */
  gboolean everywhere;  /* as for tw_tiles_set_chars */

  /* Cells that hold the same tile are normally one place to draw in. For blocks of pixels they are not: those that
   * come out different get tiles of their own. And a shared multicolour in a hires char becomes the char's colour. */
  gboolean blocks;
} TwShapeCanvasOptions;

/* The canvas has its own copy of the picture. */
TwCanvas *tw_shape_canvas_new (TwSnapshot *snapshot, const TwShape *shape, TwShapeCanvasOptions options);

/* These take any pixel of the char, and leave holes alone. A change of mode keeps the char's bits, so it can be
 * changed back; it does nothing in an all-hires area. */
void tw_shape_canvas_set_multicolour (TwCanvas *canvas, TwPoint at, gboolean multicolour);
void tw_shape_canvas_set_colour (TwCanvas *canvas, TwPoint at, int colour);

/* Writes what was drawn to the tiles, as one undo step. The shape must be as it was when the canvas was made. */
gboolean tw_shape_canvas_store (const TwCanvas *canvas, TwProject *project, GError **error);
