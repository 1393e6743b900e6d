/* The palette in which the window shows the C64's colours. It is the user's choice, so exports and builds ignore it.
 * tw_colour_to_pixel uses it. When it changes, every widget is drawn again; whoever keeps pixels must drop them:
 *
 *     g_signal_connect_object (tw_display (), "palette-changed", G_CALLBACK (forget), self, G_CONNECT_SWAPPED);
 */
#pragma once

#include <gtk/gtk.h>

#include "model/graphics/palette.h"

#define TW_TYPE_DISPLAY (tw_display_get_type ())
G_DECLARE_FINAL_TYPE (TwDisplay, tw_display, TW, DISPLAY, GObject)

/* The program's one display. */
TwDisplay *tw_display (void);

const TwPalette *tw_display_palette (void);
void tw_display_set_palette (const TwPalette *palette);

/* A C64 colour in that palette. */
GdkRGBA tw_display_colour (int colour);
