/* The settings beside the budget, on a card each. They have 320 pixels of width. */
#pragma once

#include "editor/form/form.h"

typedef struct {
  const char *title;
  const TwFormRow *rows;                       /* of the game's record; may be NULL */
  GtkWidget *(*create) (TwDocument *document); /* what goes below those; may be NULL */
  gboolean has_picture;                        /* revealing a bitmap leads here */
} TwReleaseSection;

/* Ends with an empty one. */
extern const TwReleaseSection tw_release_sections[];
