/* A few instructions, put into a running game through the monitor, that read the joystick once a turn: from the port
 * onto a tape, or from a tape. So VICE need only stop when the tape has run out, and no build holds any of it.
 *
 * They take TW_TAPE_START to TW_TAPE_END at the bottom of the stack, and a replay 26 cycles in each turn. */
#pragma once

#include "editor/run/monitor.h"

#define TW_TAPE_START 0x0100
#define TW_TAPE_SPARE 0x017e /* two bytes that the tape leaves alone */
#define TW_TAPE_END 0x0180
#define TW_TAPE_TURNS 100

typedef enum {
  TW_TAPE_RECORD,
  TW_TAPE_REPLAY,
} TwTapeMode;

/* Whether memory holds the engine, with no tape in it yet. */
gboolean tw_tape_fits (TwMonitor *monitor);

/* For a machine at `begin_game`. Returns a checkpoint that stops it at `play` whenever the tape has run out. */
guint32 tw_tape_install (TwMonitor *monitor, TwTapeMode mode, gboolean has_scripts);

/* Winds in a tape of up to TW_TAPE_TURNS turns. `held` has the joystick for each, or is NULL for a blank one. */
void tw_tape_load (TwMonitor *monitor, const guint8 *held, guint turns);

/* How many of its turns have yet to read the joystick. */
guint tw_tape_left (TwMonitor *monitor);

/* Appends what has been recorded on a tape of that many turns. */
void tw_tape_unload (TwMonitor *monitor, guint turns, GByteArray *held);
