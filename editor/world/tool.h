/* What the pointer does on the world. To add a tool, define it in a file of its own and list it in a feature: that
 * gives it its button, its shortcut, one undo step a stroke, cancelling, and the report of a failed edit. */
#pragma once

#include "editor/world/scene.h"

/* One press, drag and release; or, while hovering, the one that would begin here. Points are cells of the area in
 * which it began, and may lie outside that area. */
typedef struct {
  TwDocument *document;
  GtkWidget *widget;
  TwId area;
  TwPoint start, previous, at;
  guint button; /* 0 while hovering */
  GdkModifierType modifiers;
  TwPoint start_pixel; /* of the world */
} TwStroke;

/* Returning FALSE takes back the whole stroke, and shows the error. */
typedef gboolean (*TwStrokeFunc) (const TwStroke *stroke, GError **error);

/* Any function may be NULL. The words are translated where they are shown. */
typedef struct {
  const char *name;
  const char *title;
  const char *icon;
  const char *shortcut;
  const char *hint;       /* for the status line */
  const char *undo_label; /* NULL if the tool edits nothing */
  gboolean uses_brush;    /* then a click in an area of another tileset only makes that area the current one */
  gboolean momentary;     /* ends after one stroke or Escape; its shortcut is that of a command which chooses it */
  gboolean on_world;      /* works between areas too: its strokes have no area, and count tiles of the world */

  TwStrokeFunc press;
  TwStrokeFunc drag; /* when the pointer reaches another cell */
  TwStrokeFunc release;
  void (*draw) (const TwScene *scene, const TwArea *area, const TwStroke *stroke);
  const char *(*cursor) (const TwStroke *stroke); /* a static name */
} TwTool;

/* In the toolbar's order. Ends with NULL. */
const TwTool *const *tw_tools (void);

/* The first tool if none has this name. */
const TwTool *tw_tool_find (const char *name);

/* Changes to a tool that uses the brush, unless one is chosen already. */
void tw_tool_choose_brush (TwDocument *document);

/* Outlines the cell under the pointer: the `draw` of a simple tool. */
void tw_tool_draw_cell (const TwScene *scene, const TwArea *area, const TwStroke *stroke);

/* The right button's tool, whichever is chosen. */
extern const TwTool tw_pick_tool;
