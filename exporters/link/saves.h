/* The engine's checkpoints in the game's file, and the file that reads and writes slots. */
#pragma once

#include "exporters/build.h"
#include "exporters/compile/saves.h"

/* Appends room for a checkpoint's copy of the state, and fills in the record's fields for saves. */
void tw_link_checkpoints (const TwCompiledGame *game, const TwBuildOptions *options, guint save_file, GByteArray *file,
                          C64Game *record);

/* What is loaded to SAVE_CODE. Adds an error if the target cannot hold the game's slots. */
GBytes *tw_link_save_file (const TwCompiledGame *game, TwTarget target, GPtrArray *problems);
