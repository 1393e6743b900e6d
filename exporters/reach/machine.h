/* A whole game on our own 6502 core, with no video chip, and with the loader and the save driver done in C.
 *
 *   g_autoptr (TwMachine) machine = tw_machine_start (snapshot, &(TwBuildOptions){ 0 }, &error);
 *
 *   while (machine != NULL && tw_machine_turn (machine, C64_JOY_RIGHT, &error))
 *     x = tw_machine_word (machine, "player_x");
 *
 * No interrupt runs. `*cpu` is all of the game's state but its saves, so a copy of that can be put back later. */
#pragma once

#include "exporters/build.h"
#include "exporters/compile/compile.h"
#include "exporters/link/address.h"
#include "model/cpu/cpu.h"

typedef struct {
  guint8 records[2 * C64_MAX_SAVE_SLOTS][C64_MAX_RECORD_BYTES];
  guint writes;
  guint lost; /* how many bytes at its end a write silently leaves as they were */
  gboolean protected;
} TwSaveMedium;

typedef struct TwMachine TwMachine;

struct TwMachine {
  TwCpu *cpu;
  TwSnapshot *snapshot;
  TwCompiledGame *game;
  GPtrArray *files;
  guint loads;                                    /* of files, so far */
  guint8 loaded_in[C64_MAX_FILES][C64_MAX_FILES]; /* for each level's file: whether each file was loaded there */
  TwSaveMedium medium;

  void (*observe) (TwMachine *machine, gpointer data); /* before each instruction, unless it is NULL */
  gpointer observer_data;
};

/* Builds the game with no front end, and runs it from memory full of noise up to its first turn. The error is the
 * build's first, if it has any. */
TwMachine *tw_machine_start (TwSnapshot *snapshot, const TwBuildOptions *options, GError **error);
void tw_machine_free (TwMachine *machine);

/* These fail with TW_ERROR_PROGRAM if the game crashes or hangs, as one with an assembly module can. */

/* Switches it off and on again, which only its medium outlasts. A game with no title menu continues from that. */
gboolean tw_machine_reset (TwMachine *machine, guint joystick, GError **error);

/* Runs the game's own loop once, with these C64_JOY_ bits held. */
gboolean tw_machine_turn (TwMachine *machine, guint joystick, GError **error);

/* Calls an engine routine with the registers as they are. */
gboolean tw_machine_run (TwMachine *machine, const char *label, GError **error);

guint8 *tw_machine_at (const TwMachine *machine, const char *label);
guint8 tw_machine_byte (const TwMachine *machine, const char *label);
guint16 tw_machine_word (const TwMachine *machine, const char *label);

/* The area that the player is in. */
const TwCompiledArea *tw_machine_area (const TwMachine *machine);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TwMachine, tw_machine_free)
