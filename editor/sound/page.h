/* The Sound page: songs and sound effects. */
#pragma once

#include <glib/gi18n.h>
#include <gtk/gtk.h>

#include "editor/app/document.h"

GtkWidget *tw_sound_page_new (TwDocument *document);
gboolean tw_sound_page_shows (const TwReveal *reveal);

/* A TwFormRow's `draw`, for a sound. */
void tw_thumbnail_sound (TwSnapshot *snapshot, gconstpointer record, gconstpointer sound, cairo_t *cr, TwRect to);

/* A TwFormRow that chooses a sound. */
#define TW_SOUND_ROW(field, title, hint, ...)                                                                          \
  {                                                                                                                    \
    field, title, hint, .none = N_ ("No sound"), .draw = tw_thumbnail_sound, __VA_ARGS__                               \
  }
