/* The engine on our own 6502 core, with no video chip and with the loader done in C. */
#pragma once

#include "exporters/compile/compile.h"
#include "model/cpu/cpu.h"
#include "tests/support/engine.h"

typedef struct {
  TwCpu *cpu;
  TwSnapshot *snapshot;
  TwCompiledGame *game;
  GPtrArray *files;
  guint loads; /* of files, so far */
} TwMachine;

/* Builds the game, and runs it from memory full of noise up to its first frame. */
TwMachine *tw_machine_new (TwSnapshot *snapshot, TwId area, TwPoint start);
void tw_machine_free (TwMachine *machine);

/* Calls an engine routine, and returns its cycles with the JSR's. */
guint tw_machine_call (TwMachine *machine, const char *label, guint8 a, guint8 x, guint8 y);

/* Runs the game's own loop once, with these C64_JOY_ bits held. */
void tw_machine_frame (TwMachine *machine, guint joystick);

guint8 *tw_machine_at (const TwMachine *machine, const char *label);
guint8 tw_machine_byte (const TwMachine *machine, const char *label);
guint16 tw_machine_word (const TwMachine *machine, const char *label);

/* The tile that the engine's map has in a cell: its four chars' rows, from the engine's own tileset. */
void tw_machine_cell (const TwMachine *machine, int x, int y, guint64 chars[4]);

/* The area that the player is in. */
const TwCompiledArea *tw_machine_area (const TwMachine *machine);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TwMachine, tw_machine_free)
