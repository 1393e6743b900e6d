/* The Actors page's editors of the status panel, the font and effects. */
#pragma once

#include <glib/gi18n.h>

#include "editor/form/form.h"

GtkWidget *tw_presentation_new (TwDocument *document);

/* Whether it is the place for this, and going there. */
gboolean tw_presentation_shows (const TwReveal *reveal);
void tw_presentation_reveal (GtkWidget *presentation, const TwReveal *reveal);

void tw_thumbnail_effect (TwSnapshot *snapshot, gconstpointer record, gconstpointer effect, cairo_t *cr, TwRect to);

#define TW_EFFECT_ROW(field, title, hint, ...)                                                                         \
  {                                                                                                                    \
    field, title, hint, .none = N_ ("No effect"), .draw = tw_thumbnail_effect, __VA_ARGS__                             \
  }
