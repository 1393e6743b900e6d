/* Sets of ids, and maps from one id to another. */
#pragma once

#include "model/graphics/tile.h"

GHashTable *tw_ids_new (void);

/* Adds `id`, and makes it lead to `value`. TW_ID_NONE is never added. */
void tw_ids_map (GHashTable *ids, TwId id, TwId value);
void tw_ids_add (GHashTable *ids, TwId id);
void tw_ids_add_grid (GHashTable *ids, const TwGrid *grid);

gboolean tw_ids_contain (GHashTable *ids, TwId id);

/* TW_ID_NONE if `id` was not added. */
TwId tw_ids_lookup (GHashTable *ids, TwId id);
