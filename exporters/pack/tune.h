/* Finds the offset widths that suit a game's maps. */
#pragma once

#include <gio/gio.h>

#include "exporters/pack/level.h"

/* `levels` holds a GPtrArray of TwEngineMaps for each level. The result does not depend on the options' own widths, and
 * means nothing once it is cancelled. */
TwLzWidths tw_tune_widths (const GPtrArray *levels, const TwPackOptions *options, GCancellable *cancellable);

/* The sum of tw_level_plan_size. */
guint tw_measure_levels (const GPtrArray *levels, const TwPackOptions *options);
