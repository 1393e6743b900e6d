/* The parts of tw_compile, one file each. */
#pragma once

#include "exporters/compile/compile.h"

/* references.c: what is missing or leads nowhere. */
void tw_check_references (TwSnapshot *snapshot, GPtrArray *problems);

/* limits.c: what is larger than the engine can hold. */
gboolean tw_check_area_size (const TwArea *area, GPtrArray *problems);
void tw_check_level_counts (TwSnapshot *snapshot, const TwCompiledLevel *level, GPtrArray *problems);
gboolean tw_check_tileset_size (TwSnapshot *snapshot, const TwTileset *tileset, const TwDerivedTiles *derived,
                                GPtrArray *problems);

/* cost.c: warns if some view of the area takes too long to redraw. */
void tw_check_redraw_cost (const TwCompiledArea *area, const TwDerivedTiles *derived, GPtrArray *problems);

/* tileset.c: fills the tileset's data and its areas' maps. */
void tw_compile_tileset (TwSnapshot *snapshot, TwCompiledTileset *tileset, GPtrArray *problems);

/* links.c: fills every area's links, and warns of the areas that no chain of them reaches from `start`. */
void tw_compile_links (TwCompiledGame *game, const TwCompiledArea *start, GPtrArray *problems);

/* place.c */
gboolean tw_is_solid (TwSnapshot *snapshot, const TwArea *area, int x, int y);
C64Place tw_place_at (const TwCompiledArea *area, int x_position, int y_position);

/* Sets the game's start, and returns its area, or NULL after an error. */
const TwCompiledArea *tw_compile_start (TwCompiledGame *game, TwId area, TwPoint at, GPtrArray *problems);

/* player.c */
void tw_compile_player (TwSnapshot *snapshot, TwCompiledPlayer *player, GPtrArray *problems);

#define TW_TILE_UNITS (TW_TILE_SIZE * C64_PIXEL) /* of a position */
