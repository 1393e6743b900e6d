/* An area's size, as the user gives and reads it. */
#pragma once

#include <gtk/gtk.h>

#include "model/record.h"

/* A width and a height in screens or tiles, with a warning if the engine cannot hold that. */
#define TW_TYPE_SIZE_FIELD (tw_size_field_get_type ())
G_DECLARE_FINAL_TYPE (TwSizeField, tw_size_field, TW, SIZE_FIELD, GtkBox)

/* Sizes count tiles. */
GtkWidget *tw_size_field_new (TwPoint size);
TwPoint tw_size_field_get_size (TwSizeField *self);

/* "38 × 22 tiles, 2 × 2 screens" */
char *tw_size_describe (int width, int height);

/* What a build would say to this size, in a few words; NULL if nothing. */
char *tw_size_warning (int width, int height);
