/* Ways to choose one of the C64's colours. Both have the signal `chosen (int colour)`, which only the user causes. */
#pragma once

#include <adwaita.h>

/* Swatches, each named after its colour: "Light blue". */
#define TW_TYPE_SWATCHES (tw_swatches_get_type ())
G_DECLARE_FINAL_TYPE (TwSwatches, tw_swatches, TW, SWATCHES, GtkGrid)

/* `columns` is 16 for one row, or 8 for two. */
GtkWidget *tw_swatches_new (int columns);

/* Tells these from other swatches on the same page: "Step: Light blue". */
void tw_swatches_set_purpose (TwSwatches *self, const char *purpose);

/* -1 marks none. */
void tw_swatches_set_colour (TwSwatches *self, int colour);

/* One bit for each colour that may be chosen. The others are greyed out. */
void tw_swatches_set_legal (TwSwatches *self, guint legal);

/* A button that shows a colour and pops up all of them, with their names. */
#define TW_TYPE_COLOUR_BUTTON (tw_colour_button_get_type ())
G_DECLARE_FINAL_TYPE (TwColourButton, tw_colour_button, TW, COLOUR_BUTTON, AdwBin)

/* `title` is its accessible name. If `named`, the button also says the colour's name. */
GtkWidget *tw_colour_button_new (const char *title, gboolean named);
void tw_colour_button_set_colour (TwColourButton *self, int colour);
