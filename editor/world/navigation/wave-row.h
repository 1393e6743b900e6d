/* One wave on the timeline: its name, mute and solo, and a bar to drag. The bar is solid while actors appear, with a
 * notch for each, and pale until the last has left. */
#pragma once

#include <gtk/gtk.h>

#include "editor/world/navigation/state.h"

#define TW_TYPE_WAVE_ROW (tw_wave_row_get_type ())
G_DECLARE_FINAL_TYPE (TwWaveRow, tw_wave_row, TW, WAVE_ROW, GtkBox)

GtkWidget *tw_wave_row_new (TwDocument *document);

/* `index` is the wave's place in its area's list. */
void tw_wave_row_show (TwWaveRow *self, const TwWave *wave, guint index);
