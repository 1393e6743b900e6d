/* A pixel view with drawing tools, a selection and a clipboard, for any picture that can be opened as a TwCanvas.
 * Its host supplies the picture and the pens; the editor knows neither chars nor sprites.
 *
 * Properties:
 *   tool   the name of the chosen TwPixelTool
 *   pen    the TwPen that the tools draw with; the picker sets it
 *
 * Signals:
 *   pointer-changed ()   the pointer is over another pixel, or the selection has changed
 */
#pragma once

#include <adwaita.h>

#include "editor/app/document.h"
#include "editor/canvas/pixel-view.h"
#include "editor/drawing/pixel-tool.h"

#define TW_TYPE_PIXEL_EDITOR (tw_pixel_editor_get_type ())
G_DECLARE_FINAL_TYPE (TwPixelEditor, tw_pixel_editor, TW, PIXEL_EDITOR, AdwBin)

typedef struct {
  const char *title; /* the view's name; translated, its accessible name */

  /* A new canvas with a copy of the picture, or NULL if there is none. `blocks`: it is to move pixels about. */
  TwCanvas *(*open) (gpointer data, gboolean blocks);

  /* Writes a canvas to the project. */
  gboolean (*store) (gpointer data, const TwCanvas *canvas, GError **error);

  /* Draws the picture as the project has it. */
  void (*draw) (gpointer data, cairo_t *cr, const TwViewport *viewport);

  /* Flips the whole picture, with whatever else should turn with it. NULL: only the pixels are flipped. */
  gboolean (*flip) (gpointer data, gboolean vertically, GError **error);

  const TwPixelTool *tools; /* more tools, ending with an empty row; may be NULL */

  /* The rest may be NULL. */

  /* Adds to an undo step that is about to be kept what is too slow to do at every move. */
  void (*finish) (TwProject *project, TwSnapshot *before);

  /* The picture and all that `draw` puts around it. */
  TwRect (*extent) (gpointer data);

  /* TRUE if the host has used a press here, so that no tool should. */
  gboolean (*claim) (gpointer data, TwPoint at);
} TwPixelHost;

/* `host` is static. */
TwPixelEditor *tw_pixel_editor_new (TwDocument *document, const TwPixelHost *host, gpointer data);

/* The host calls this when the picture has changed, by whatever means. `another` fits the view and ends the
 * selection. */
void tw_pixel_editor_refresh (TwPixelEditor *self, gboolean another);

/* The two halves of that. */
void tw_pixel_editor_fit (TwPixelEditor *self);
void tw_pixel_editor_deselect (TwPixelEditor *self);

TwPixelView *tw_pixel_editor_get_view (TwPixelEditor *self);
const TwPixelTool *tw_pixel_editor_get_tool (TwPixelEditor *self);
TwPen tw_pixel_editor_get_pen (TwPixelEditor *self);

/* Sets the pen, and goes back from a tool that does not use it to the last that did. */
void tw_pixel_editor_choose_pen (TwPixelEditor *self, TwPen pen);

/* The picture as it is now, until the next refresh; or NULL. */
const TwCanvas *tw_pixel_editor_peek (TwPixelEditor *self);

/* FALSE unless the pointer is over the picture. */
gboolean tw_pixel_editor_get_pointer (TwPixelEditor *self, TwPoint *at);

/* Empty if there is none. */
TwRect tw_pixel_editor_get_selection (TwPixelEditor *self);

/* The column of tools. It gives `owner`, which must come to hold it, the actions "pixels.*" and their keys, and adds
 * sections for them to `menu`. */
GtkWidget *tw_pixel_toolbar_new (TwPixelEditor *editor, GtkWidget *owner, GMenu *menu);
