/* A map from ids to pointers, for look-ups that happen for every cell of a map. It holds the ids themselves and is
 * searched inline, where a GHashTable would call two functions and follow a pointer to each key. Zeroed, it is empty.
 */
#pragma once

#include "model/id.h"

typedef struct {
  TwId id;
  gconstpointer value; /* NULL: the slot is free */
} TwIdSlot;

typedef struct {
  TwIdSlot *slots; /* in no order */
  gsize size;      /* a power of two, or 0 */
  gsize count;
} TwIdMap;

/* A NULL `value` removes the id. */
void tw_id_map_set (TwIdMap *map, TwId id, gconstpointer value);
TwIdMap tw_id_map_copy (const TwIdMap *map);
void tw_id_map_clear (TwIdMap *map);

static inline gsize
tw_id_map_home (const TwIdMap *map, TwId id)
{
  return (gsize) (id * G_GUINT64_CONSTANT (0x9e3779b97f4a7c15) >> 32) & (map->size - 1);
}

/* The slot that has the id, or the free one where it belongs. The map has slots. */
static inline TwIdSlot *
tw_id_map_slot (const TwIdMap *map, TwId id)
{
  gsize at = tw_id_map_home (map, id);

  while (map->slots[at].id != id && map->slots[at].value != NULL)
    at = (at + 1) & (map->size - 1);
  return &map->slots[at];
}

/* NULL if it lacks the id. */
static inline gconstpointer
tw_id_map_get (const TwIdMap *map, TwId id)
{
  return map->size > 0 ? tw_id_map_slot (map, id)->value : NULL;
}
