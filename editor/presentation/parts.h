/* What the files of the presentation's editors share. */
#pragma once

#include "editor/drawing/pixel-editor.h"

GtkWidget *tw_panel_editor_new (TwDocument *document);
GtkWidget *tw_font_editor_new (TwDocument *document);
GtkWidget *tw_effect_editor_new (TwDocument *document);
void tw_effect_editor_choose (GtkWidget *editor, TwId effect);

/* Keeps `data` with `owner`, and calls `update (data)` when that comes on screen, and at each change while it is. */
void tw_presentation_follow (TwDocument *document, GtkWidget *owner, gpointer data, void (*update) (gpointer data));

/* The panel as the game shows it, where parts can be chosen, moved and widened. `choose` gets a part's index. */
GtkWidget *tw_panel_view_new (TwDocument *document, gboolean in_fight, void (*choose) (gpointer data, guint index),
                              gpointer data);
void tw_panel_view_update (GtkWidget *view, guint chosen);

/* Draws a picture on a C64 colour, with lines between its chars, and stronger ones around blocks of this many. */
void tw_char_sheet_draw (cairo_t *cr, const TwViewport *viewport, const TwPicture *picture, int background,
                         TwPoint block);

/* The tools, the canvas, a line of `controls` above it, and `footer` below. `owner` must come to hold it. */
GtkWidget *tw_char_sheet_new (TwPixelEditor *pixels, GtkWidget *owner, GtkWidget *controls, GtkWidget *footer);

/* A dim line of text that wraps. */
GtkWidget *tw_remark_new (const char *text);
