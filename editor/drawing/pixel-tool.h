/* A tool of a pixel editor. At every move of a drag, the edit so far is taken back and the tool is given the whole
 * stroke again. So a tool keeps no state, and its preview is the real thing. */
#pragma once

#include "model/graphics/drawing/canvas.h"

typedef struct {
  const TwPoint *points; /* at least one; they may lie outside the picture */
  guint length;
  TwPen pen;
  gboolean constrained; /* Shift is held */
  gpointer data;        /* the host's */
} TwStroke;

/* Its words are translated where they are shown. */
typedef struct {
  const char *name, *title, *icon, *keys;
  const char *label; /* of the undo step */
  const char *hint;  /* for the status line */

  /* 0 for a tool that works on pixels. Otherwise the stroke's points count squares of this many pixels, and have no
   * gaps between them. */
  int grain;

  /* One of these. The second edits the project by itself. */
  void (*draw) (TwCanvas *canvas, const TwStroke *stroke);
  gboolean (*edit) (const TwStroke *stroke, GError **error);
} TwPixelTool;

/* Those that every pixel editor has. Ends with an empty row. The editor itself runs the picker and the selection. */
extern const TwPixelTool tw_pixel_tools[];
