/* What the stand-ins for the loader share, where a game runs on our own core. */
#pragma once

#include "exporters/compile/compile.h"
#include "model/cpu/cpu.h"

/* As in loader.inc and save.inc */
enum {
  TW_LOAD_TO = 0x02,
  TW_LOADER_LOAD = C64_LOADER_START + 6,
  TW_LOADER_FIND = C64_LOADER_START + 12,
  TW_LOADER_IS_GENTLE = C64_LOADER_START + 15,
  TW_SAVE_READ = C64_SAVE_DRIVER,
  TW_SAVE_WRITE = C64_SAVE_DRIVER + 3,
};

/* Puts the bytes where the engine has asked for them. FALSE if they are NULL, or do not fit. */
gboolean tw_stand_in_put (TwCpu *cpu, GBytes *bytes);

/* The same with an area's map, in place of all that the engine does from "unpack_map_stream" on. `area` may be NULL. */
gboolean tw_stand_in_put_map (TwCpu *cpu, const TwCompiledArea *area);

/* The area that the engine is in or entering, or NULL. */
const TwCompiledArea *tw_destination_area (const TwCompiledGame *game, const C64Place *destination);
