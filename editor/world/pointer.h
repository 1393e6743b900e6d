/* Turns a pixel view's pointer events into strokes of the document's tool. */
#pragma once

#include "editor/canvas/pixel-view.h"
#include "editor/world/tool.h"

typedef struct {
  TwStroke stroke;            /* set `document` and `widget`, and zero all else */
  const TwTool *active;       /* the tool of the stroke in progress, or NULL */
  const TwTool *lasting_tool; /* the latest that was chosen and is not momentary */
  gboolean outside;           /* the pointer is not over the view */
} TwWorldPointer;

/* Returns whether the view needs drawing again. */
gboolean tw_world_pointer_handle (TwWorldPointer *self, const TwPointerEvent *event);

/* Call when the document's tool has changed. */
void tw_world_pointer_tool_changed (TwWorldPointer *self);

/* Returns whether a momentary tool was chosen. */
gboolean tw_world_pointer_leave_momentary_tool (TwWorldPointer *self);

/* The name of the cursor that says what a click would do. */
const char *tw_world_pointer_cursor (const TwWorldPointer *self);

void tw_world_pointer_draw (const TwWorldPointer *self, const TwScene *scene);
