/* A drop-down that asks for its choices only when it opens, so it costs nothing to keep up to date. A long list can be
 * searched.
 *
 * Signals:
 *   fill ()                  call tw_chooser_add for each choice
 *   chosen (guint64 value)   only the user causes this
 */
#pragma once

#include <adwaita.h>

#define TW_TYPE_CHOOSER (tw_chooser_get_type ())
G_DECLARE_FINAL_TYPE (TwChooser, tw_chooser, TW, CHOOSER, AdwBin)

/* `title` is its accessible name. All text is plain text. */
GtkWidget *tw_chooser_new (const char *title);

/* One that is only an icon, such as for adding a choice to a list. */
GtkWidget *tw_chooser_new_with_icon (const char *title, const char *icon);

/* Gives each choice a picture. Call it before the chooser first opens. */
typedef void (*TwChooserDraw) (gpointer data, guint64 value, cairo_t *cr, int width, int height);
void tw_chooser_set_pictures (TwChooser *self, TwChooserDraw draw, gpointer data);

void tw_chooser_add (TwChooser *self, const char *text, guint64 value);

/* What the button says, and which choice is ticked. */
void tw_chooser_show (TwChooser *self, const char *text, guint64 value);
