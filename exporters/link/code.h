/* The parts of the engine that work at any address, and putting one in the game's file. */
#pragma once

#include "exporters/compile/module.h"

/* The code that was assembled as NAME.o65, such as a behaviour or the music's player. */
TwModule *tw_engine_module (const char *name);

/* Appends a module to the game's file, and returns its address. */
int tw_append_module (GByteArray *file, const TwModule *module);

/* Makes an entry a JMP. */
void tw_put_jump (guint8 entry[3], int address);
