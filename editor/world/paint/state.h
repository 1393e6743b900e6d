/* What the painting tools share: their settings, the brush's shapes, the selection and the clipboard.
 *
 * Properties: one for each TwPaintSetting, named as in the comments there.
 *
 * Signals:
 *   changed ()    any of it has changed
 */
#pragma once

#include "editor/world/tool.h"
#include "model/world/brushes/clip.h"
#include "model/world/brushes/pattern.h"

#define TW_MAX_NIB_SIZE 16

#define TW_TYPE_PAINT_STATE (tw_paint_state_get_type ())
G_DECLARE_FINAL_TYPE (TwPaintState, tw_paint_state, TW, PAINT_STATE, GObject)

typedef enum {
  TW_PAINT_RANDOM,        /* random */
  TW_PAINT_FLIP_X,        /* flip-x */
  TW_PAINT_FLIP_Y,        /* flip-y */
  TW_PAINT_OUTLINE,       /* outline: of the rectangle tool */
  TW_PAINT_WHOLE_SHAPES,  /* whole-shapes: the fill spreads over all tiles of the shape that it starts on */
  TW_PAINT_NIB_RECTANGLE, /* nib-rectangle: the eraser and the terrain brush drag out a rectangle */
  TW_PAINT_ERASE_TERRAIN, /* erase-terrain */
  TW_PAINT_NIB_SIZE,      /* nib-size: of those two, in tiles; the only one that is a number */
  TW_N_PAINT_SETTINGS,
} TwPaintSetting;

struct _TwPaintState {
  GObject parent;
  TwDocument *document;

  /* To be read only. */
  int settings[TW_N_PAINT_SETTINGS];
  GArray *shapes;    /* TwId of each shape that is chosen in the palette, the document's brush included */
  TwGrid captured;   /* if it has cells, they are the brush instead */
  TwRect selection;  /* cells of the current area; empty if there is none */
  TwClip *clipboard; /* or NULL */
  gboolean pasting;  /* the clipboard follows the pointer */

  /* The tool in use keeps these, from its press to its release. */
  GdkModifierType pressed_with;
  gboolean dragged;

  /* Private. */
  TwId shape, area, terrain;
  guint32 seed;
};

/* The document's one state. */
TwPaintState *tw_paint_state (TwDocument *document);

void tw_paint_state_set (TwPaintState *self, TwPaintSetting setting, int value);

/* Makes this the brush, unflipped. Choosing several shapes turns Random on, and going back to one turns it off. */
void tw_paint_state_choose (TwPaintState *self, TwBrush brush, const TwId *shapes, guint count);
gboolean tw_paint_state_has_shape (TwPaintState *self, TwId shape);

/* Makes these cells of the current area the brush, until a shape is chosen. */
void tw_paint_state_capture (TwPaintState *self, TwRect cells);

/* The brush as it paints now. */
TwPattern *tw_paint_state_pattern (TwPaintState *self);

/* The chosen terrain if it is of this area's tileset, else that tileset's first, or NULL. `area` may be NULL. */
const TwTerrain *tw_paint_state_get_terrain (TwPaintState *self, const TwArea *area);
void tw_paint_state_set_terrain (TwPaintState *self, TwId terrain);

/* Cells and a record are never selected together, so Delete has one meaning. This also ends pasting. */
void tw_paint_state_select (TwPaintState *self, TwRect cells);

/* What the selection holds now, or NULL. */
TwClip *tw_paint_state_clip (TwPaintState *self);

/* Takes the clip. */
void tw_paint_state_set_clipboard (TwPaintState *self, TwClip *clip);
void tw_paint_state_begin_paste (TwPaintState *self);
void tw_paint_state_flip_clipboard (TwPaintState *self, TwFlip flip);

/* The cells that may be painted: the selection, if this area has one. */
TwRect tw_paint_state_limit (TwPaintState *self, const TwArea *area);

const TwArea *tw_stroke_get_area (const TwStroke *stroke);

/* Says why nothing happens, if the stroke begins outside the selection. */
gboolean tw_stroke_explain_limit (const TwStroke *stroke, GError **error);
