/* A VICE with a monitor, which plays a build from the moment that it is switched on and keeps nothing. */
#pragma once

#include "editor/lab/replay.h"

typedef struct TwEmulator TwEmulator;

/* The machine stands at its first instruction. It borrows `build` and `options`. */
TwEmulator *tw_emulator_start (TwBuild *build, const TwReplayOptions *options, GCancellable *cancellable,
                               GError **error);
void tw_emulator_free (TwEmulator *self);

TwMonitor *tw_emulator_get_monitor (const TwEmulator *self);

/* As tw_monitor_check, but if VICE has gone the error says why. */
gboolean tw_emulator_check (TwEmulator *self, GError **error);
