/* A frame's own pixels as a canvas. Any colour may go anywhere: Cover finds the parts that show it. */
#pragma once

#include "model/graphics/drawing/canvas.h"
#include "model/project.h"

/* TW_TRANSPARENT is TW_PEN_NONE. */
TwPen tw_frame_pen (int colour);
int tw_frame_pen_colour (TwPen pen);

/* Whether its pixels come in equal pairs, as those of a multicolour sprite do. */
gboolean tw_picture_is_wide (const TwPicture *picture);

/* The same, but with a multicolour part it may have hires details too. */
gboolean tw_frame_is_mostly_wide (const TwFrame *frame);

/* The smallest rectangle around what is not transparent; empty if all is. */
TwRect tw_picture_ink (const TwPicture *picture);

/* The canvas has its own copy of the picture. With `blocks`, pixels move in wide steps but keep their hires detail. */
TwCanvas *tw_frame_canvas_new (const TwFrame *frame, gboolean wide, gboolean blocks);

/* Writes what was drawn as a draft; see tw_frame_put_draft. */
gboolean tw_frame_canvas_store (const TwCanvas *canvas, TwProject *project, GError **error);
