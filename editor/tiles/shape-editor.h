/* The context's shape in a pixel editor, with the tools that only shapes have.
 *
 * It gives its owner these actions:
 *   shape.everywhere, shape.grid, shape.show-collision, shape.show-shared   toggles
 *   shape.collision-pen (int)                                               see tw_collision_pen_number
 *   shape.unshare, shape.all-multicolour, shape.all-hires
 */
#pragma once

#include "editor/drawing/pixel-editor.h"
#include "editor/tiles/context.h"
#include "model/graphics/drawing/cells.h"

typedef struct {
  TwTileContext *context;
  TwPixelEditor *pixels; /* it owns this struct */
  GActionMap *actions;
  TwId shape; /* as last seen, with its size */
  TwPoint size;
  gboolean hires_holes;
  int char_colour; /* of the last char pen */
} TwShapeEditor;

TwShapeEditor *tw_shape_editor_new (TwTileContext *context, GtkWidget *owner);

gboolean tw_shape_editor_is_on (const TwShapeEditor *self, const char *toggle);

/* Whether the colours are those of an all-hires area. */
gboolean tw_shape_editor_is_hires (const TwShapeEditor *self);

/* A pen as an action's state. To add a kind and to remove it have one number. */
int tw_collision_pen_number (TwCollisionPen pen);

/* shape-tools.c */
extern const TwPixelTool tw_shape_tools[];

/* shape-marks.c: the picture, its grid and its marks. */
void tw_shape_editor_draw (gpointer editor, cairo_t *cr, const TwViewport *viewport);

/* shape-status.c: a label that says what is under the pointer. */
GtkWidget *tw_shape_status_new (TwShapeEditor *editor);

/* pens.c: the four pens and the char colours. It gives `owner` the actions "pen.*". */
GtkWidget *tw_pens_new (TwShapeEditor *editor, GtkWidget *owner);
