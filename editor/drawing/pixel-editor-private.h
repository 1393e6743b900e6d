#pragma once

#include "editor/drawing/pixel-editor.h"
#include "model/graphics/drawing/block.h"

/* Pixels that were pasted or moved by the last undo step. Moving them again replaces that step, so what they covered
 * comes back. */
typedef struct {
  TwBlock *block;
  TwPoint at;
  gboolean lifted;   /* the place that they came from is cleared */
  TwSnapshot *after; /* the project after that step; NULL if nothing floats */
  gboolean undoable; /* the step changed something */
} TwFloating;

typedef enum {
  TW_DRAG_NONE,
  TW_DRAG_STROKE,
  TW_DRAG_PICK,
  TW_DRAG_SELECT,
  TW_DRAG_MOVE,
} TwDrag;

struct _TwPixelEditor {
  AdwBin parent;
  TwDocument *document;
  const TwPixelHost *host;
  gpointer data;
  TwPixelView *view;
  TwCanvas *shown; /* made when needed */
  gboolean unfitted;
  guint fitting; /* a tick callback */
  const TwPixelTool *tool, *last_pen_tool;
  TwPen pen;

  gboolean hovering;
  TwPoint pointer;
  TwDrag drag;
  TwSnapshot *before_gesture;
  GArray *points; /* of the stroke */
  gboolean constrained;

  TwRect selection;
  TwRect former_selection; /* when the drag began */
  TwPoint grabbed;         /* where the drag began */
  TwPoint moved_to;
  TwSnapshot *before_move; /* NULL until a drag has moved the pixels */
  TwFloating floating;
  TwBlock *clipboard;
};

/* Stores the canvas, and reports a failure. */
void tw_pixel_editor_store (TwPixelEditor *self, const TwCanvas *canvas);

void tw_pixel_editor_begin_gesture (TwPixelEditor *self, const char *label);
void tw_pixel_editor_end_gesture (TwPixelEditor *self, gboolean keep);

/* Takes back what the open gesture has done, and opens another. */
void tw_pixel_editor_restart_gesture (TwPixelEditor *self, const char *label);

gboolean tw_pixel_editor_has_tool (TwPixelEditor *self, const char *name);
void tw_pixel_editor_follow_pointer (TwPixelEditor *self, const TwPointerEvent *event);
void tw_pixel_editor_pointer_changed (TwPixelEditor *self);

void tw_selection_set (TwPixelEditor *self, TwRect rect);
void tw_selection_follow_pointer (TwPixelEditor *self, const TwPointerEvent *event);
void tw_selection_copy (TwPixelEditor *self);
void tw_selection_delete (TwPixelEditor *self, const char *label);
void tw_selection_paste (TwPixelEditor *self);

/* With no selection, these take the whole picture. */
void tw_selection_flip (TwPixelEditor *self, gboolean vertically);
void tw_selection_shift (TwPixelEditor *self, int dx, int dy);
