/* Where art is used: by areas, shapes, terrains, char animations and the frames of objects.
 *
 *     g_autoptr (GPtrArray) uses = tw_shape_find_uses (snapshot, shape);
 *     g_autofree char *sentence = tw_uses_describe (uses);
 *
 * Each search returns an array that owns its TwUses: the areas first, then the other kinds, each in its list's order.
 */
#pragma once

#include "model/snapshot.h"

typedef struct {
  const TwRecord *user; /* held by a reference */
  GArray *places;       /* TwRect: cells of an area or of a shape, in reading order; empty for the other kinds */
} TwUse;

/* Animations and objects count if they show a shape that holds the tile. */
GPtrArray *tw_tile_find_uses (TwSnapshot *snapshot, TwId tile);

/* The uses of all tiles of the tileset that hold a char with these pixels, in any colour. */
GPtrArray *tw_char_find_uses (TwSnapshot *snapshot, TwId tileset, const TwChar *character);

/* A map keeps tiles and not stamps. So a place is where the shape stands whole, or where part of it shows a tile that
 * no other shape holds. Terrains count if they have such a tile; animations and objects, if they name the shape. */
GPtrArray *tw_shape_find_uses (TwSnapshot *snapshot, TwId shape);

/* Plain text: "It is used in 12 places in the areas “Cave” and “Yard”, and by the terrain “Rock”." or
 * "Nothing uses it." Long lists are cut short. */
char *tw_uses_describe (const GPtrArray *uses);
