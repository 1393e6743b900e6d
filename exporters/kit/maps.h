/* Packs a game's maps, and links the module that unpacks them if that pays. docs/packing.md has the rules. */
#pragma once

#include "exporters/compile/compile.h"
#include "exporters/pack/level.h"

/* No less than c64runtime/kit/packed-maps.s takes. The maps must shrink by more. */
#define TW_MAP_MODULE_BYTES 300

/* Each may leave an area more of the heap than the one before. */
typedef enum {
  TW_MAPS_TIGHTEST,
  TW_MAPS_NO_MORE_ROOM, /* than the largest map takes */
  TW_MAPS_PLAIN,        /* with no module */
} TwMapPacking;

/* With less free heap than this, the other ways are tried. It covers the code that asks for a disk side. */
#define TW_MAPS_HEAP_MARGIN 1024

/* Call it before the kit is finished. Unless `running` is NULL, the module and the map's room stay as that has them. */
void tw_maps_limit (TwCompiledGame *game, TwMapPacking packing, const TwCompiledGame *running);

/* Moves `packing` on to the next way that would change the game. FALSE if there is none. */
gboolean tw_maps_find_fallback (const TwCompiledGame *game, TwMapPacking *packing);

/* What its levels are packed with, and a new array with an array of TwEngineMaps for each. */
TwPackOptions tw_pack_options (const TwCompiledGame *game);
GPtrArray *tw_list_level_maps (const TwCompiledGame *game);

/* The bytes of all its maps and dictionaries: as they are, and as they would be without the module. */
guint tw_maps_size (const TwCompiledGame *game);
guint tw_maps_plain_size (const TwCompiledGame *game);

/* The first of those, and the module's. */
guint tw_maps_cost (const TwCompiledGame *game);

/* For a level's file, which must end with the second. */
void tw_append_packed_map (const TwCompiledGame *game, const TwCompiledArea *area, GByteArray *file);
void tw_append_map_dictionary (const TwCompiledGame *game, const TwCompiledLevel *level, GByteArray *file);
