/* The engine on our own 6502 core, with no video chip and with the loader and the save driver done in C. */
#pragma once

#include "exporters/compile/compile.h"
#include "model/cpu/cpu.h"
#include "tests/support/engine.h"

typedef struct {
  guint8 records[2 * C64_MAX_SAVE_SLOTS][C64_MAX_RECORD_BYTES];
  guint writes;
  guint lost; /* how many bytes at its end a write silently leaves as they were */
  gboolean protected;
} TwSaveMedium;

typedef struct {
  TwCpu *cpu;
  TwSnapshot *snapshot;
  TwCompiledGame *game;
  GPtrArray *files;
  guint loads;                                    /* of files, so far */
  guint8 loaded_in[C64_MAX_FILES][C64_MAX_FILES]; /* for each level's file: whether each file was loaded there */
  TwSaveMedium medium;
} TwMachine;

/* Builds the game, and runs it from memory full of noise up to its first frame. */
TwMachine *tw_machine_new (TwSnapshot *snapshot, TwId area, TwPoint start);
void tw_machine_free (TwMachine *machine);

/* Switches it off and on again, which only its medium outlasts. A game with no title menu continues from that. */
void tw_machine_restart (TwMachine *machine, guint joystick);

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
