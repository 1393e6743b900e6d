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

/* cost.c: sets the area's redraw_cycles, and warns if they are too many. */
void tw_check_redraw_cost (TwCompiledArea *area, const TwDerivedTiles *derived, GPtrArray *problems);

/* cost.c: sets the area's sprite_limits, and warns if one of its sprites is larger. */
void tw_limit_sprites (const TwCompiledGame *game, TwCompiledArea *area, GPtrArray *problems);

/* tileset.c: fills the tileset's data and its areas' maps. */
void tw_compile_tileset (TwSnapshot *snapshot, TwCompiledTileset *tileset, GPtrArray *problems);
void tw_compiled_tileset_clear (TwCompiledTileset *tileset);

/* animations.c: the programs that play the tileset's char animations. `images` has each code's. */
void tw_compile_animations (TwSnapshot *snapshot, TwCompiledTileset *tileset, const TwCharImage *const *images,
                            GPtrArray *problems);

/* objects.c: fills every area's objects, and the game's table of them. */
void tw_compile_objects (TwCompiledGame *game, GPtrArray *problems);

/* actors.c: fills every area's actors. */
void tw_compile_actors (TwCompiledGame *game, GPtrArray *problems);

/* TwId * -> the record's place among those of its kind, from 1. */
GHashTable *tw_number_records (TwSnapshot *snapshot, TwKind kind);

/* navigation.c: fills every area's navigation. */
void tw_compile_navigation (TwCompiledGame *game, GPtrArray *problems);

/* links.c: fills every area's links, and warns of the areas that no chain of them reaches from `start`. */
void tw_compile_links (TwCompiledGame *game, const TwCompiledArea *start, GPtrArray *problems);

/* place.c */
gboolean tw_is_solid (TwSnapshot *snapshot, const TwArea *area, int x, int y);
void tw_put_bounds (guint8 bounds[4], TwRect tiles);
C64Place tw_place_at (const TwCompiledArea *area, int x_position, int y_position);

/* Sets the game's start, and returns its area, or NULL after an error. */
const TwCompiledArea *tw_compile_start (TwCompiledGame *game, TwId area, TwPoint at, GPtrArray *problems);

/* cast.c: fills the game's types and units, and every area's units. */
void tw_compile_cast (TwCompiledGame *game, GPtrArray *problems);
void tw_unit_free (TwUnit *unit);

/* The sprite with this id, if it has a frame to show; otherwise NULL. */
const TwSprite *tw_shown_sprite (TwSnapshot *snapshot, TwId id);

/* resources.c: puts each unit in a resource. */
void tw_compile_resources (TwCompiledGame *game, GPtrArray *problems);
void tw_compiled_resource_free (TwCompiledResource *resource);

#define TW_TILE_UNITS (TW_TILE_SIZE * C64_PIXEL) /* of a position */
