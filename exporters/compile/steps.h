/* The parts of tw_compile, one file each. */
#pragma once

#include "exporters/compile/compile.h"

/* references.c: what is missing or leads nowhere. */
void tw_check_references (TwSnapshot *snapshot, GPtrArray *problems);

/* dangling.c: warns of each record with a reference that leads nowhere, unless one of the problems says so already. */
void tw_check_dangling (TwSnapshot *snapshot, GPtrArray *problems);

/* limits.c: what is larger than the engine can hold. */
gboolean tw_check_area_size (const TwArea *area, GPtrArray *problems);
void tw_check_level_counts (TwSnapshot *snapshot, const TwCompiledLevel *level, GPtrArray *problems);
gboolean tw_check_tileset_size (TwSnapshot *snapshot, const TwTileset *tileset, const TwDerivedTiles *derived,
                                GPtrArray *problems);

/* cost.c: sets the area's redraw_cycles, and warns if they are too many. */
void tw_check_redraw_cost (TwCompiledArea *area, const TwDerivedTiles *derived, GPtrArray *problems);

/* cost.c: sets the area's sprite_limits, and warns if one of its sprites is larger. */
void tw_limit_sprites (const TwCompiledGame *game, TwCompiledArea *area, GPtrArray *problems);

/* tileset.c: the first fills its areas' maps, and reads nothing of the game but the snapshot. The second fills the
 * tileset's data. `effect_uses` is the game's, or NULL. */
void tw_begin_tileset (TwSnapshot *snapshot, TwCompiledTileset *tileset, GPtrArray *problems);
void tw_finish_tileset (TwSnapshot *snapshot, const GArray *effect_uses, TwCompiledTileset *tileset,
                        GPtrArray *problems);
void tw_compiled_tileset_clear (TwCompiledTileset *tileset);

/* animations.c: the programs that play the tileset's char animations. `images` has each code's. */
void tw_compile_animations (TwSnapshot *snapshot, TwCompiledTileset *tileset, const TwCharImage *const *images,
                            GPtrArray *problems);

/* objects.c: fills every area's objects, and the game's table of them. */
void tw_compile_objects (TwCompiledGame *game, GPtrArray *problems);

/* actors.c: fills every area's actors, spawn points and waves. */
void tw_compile_actors (TwCompiledGame *game, GPtrArray *problems);

/* Gives the record its place and its state, and returns its offset among the area's. */
guint tw_add_actor_record (TwCompiledGame *game, TwCompiledArea *area, gconstpointer source, TwPoint at,
                           C64Actor record);

/* navigation.c: the first begins an area's navigation. The second ends them all, once areas have their units. */
void tw_compile_spawning (TwCompiledGame *game, TwCompiledArea *area, GPtrArray *problems);
void tw_compile_navigation (TwCompiledGame *game, GPtrArray *problems);

/* links.c: fills every area's links, and warns of the areas that no chain of them reaches from `start`. */
void tw_compile_links (TwCompiledGame *game, const TwCompiledArea *start, GPtrArray *problems);

/* place.c */
gboolean tw_is_solid (TwSnapshot *snapshot, const TwArea *area, int x, int y);
void tw_put_bounds (guint8 bounds[4], TwRect tiles);
C64Place tw_place_at (const TwCompiledArea *area, int x_position, int y_position);

/* Sets the game's start, and returns its area, or NULL after an error. */
const TwCompiledArea *tw_compile_start (TwCompiledGame *game, TwId area, TwPoint at, GPtrArray *problems);

/* cast.c: the first casts the player. The second compiles all that has been cast since, and gives areas their units. */
void tw_begin_cast (TwCompiledGame *game, GPtrArray *problems);
void tw_finish_cast (TwCompiledGame *game, GPtrArray *problems);
void tw_compiled_type_free (TwCompiledType *type);

/* cast-sprites.c: gives each sprite's unit its module and its figure. */
void tw_compile_sprites (TwCompiledGame *game, GPtrArray *problems);

/* types.c: writes a type's record, which casts what it leads to; and once its sprite is compiled, completes it. */
#define TW_GROUND_CODE "ground"
void tw_write_type (TwCompiledGame *game, TwCompiledType *type, GPtrArray *problems);
void tw_fit_type_to_sprite (TwCompiledType *type);
gboolean tw_behaviour_walks (TwBehaviour behaviour);

/* resources.c: puts each unit in a resource. */
void tw_compile_resources (TwCompiledGame *game);
void tw_compiled_resource_free (TwCompiledResource *resource);

#define TW_TILE_UNITS (TW_TILE_SIZE * C64_PIXEL) /* of a position */
