/* The engine on our own 6502 core, for tests: any error ends the test. */
#pragma once

#include "exporters/reach/machine.h"
#include "tests/support/engine.h"

TwMachine *tw_machine_new (TwSnapshot *snapshot, TwId area, TwPoint start);
void tw_machine_restart (TwMachine *machine, guint joystick);
void tw_machine_frame (TwMachine *machine, guint joystick);

/* Calls an engine routine, and returns its cycles with the JSR's. */
guint tw_machine_call (TwMachine *machine, const char *label, guint8 a, guint8 x, guint8 y);

/* The hardware sprites of the frame that is being made. */
int tw_machine_count_parts (const TwMachine *machine);

/* The tile that the engine's map has in a cell: its four chars' rows, from the engine's own tileset. */
void tw_machine_cell (const TwMachine *machine, int x, int y, guint64 chars[4]);
