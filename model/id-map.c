/* Open addressing with linear probing. At most half of the slots are in use. */
#include "model/id-map.h"

#define LEAST_SIZE 16

static void
grow (TwIdMap *map)
{
  const TwIdMap old = *map;

  map->size = MAX (2 * old.size, LEAST_SIZE);
  map->slots = g_new0 (TwIdSlot, map->size);
  for (gsize i = 0; i < old.size; i++) {
    if (old.slots[i].value != NULL)
      *tw_id_map_slot (map, old.slots[i].id) = old.slots[i];
  }
  g_free (old.slots);
}

/* The ids after it, up to a free slot, may have passed over it, so each finds its place anew. */
static void
free_slot (TwIdMap *map, gsize at)
{
  map->slots[at].value = NULL;
  map->count--;
  while (map->slots[at = (at + 1) & (map->size - 1)].value != NULL) {
    const TwIdSlot moved = map->slots[at];

    map->slots[at].value = NULL;
    *tw_id_map_slot (map, moved.id) = moved;
  }
}

void
tw_id_map_set (TwIdMap *map, TwId id, gconstpointer value)
{
  const gboolean known = tw_id_map_get (map, id) != NULL;

  if (value == NULL) {
    if (known)
      free_slot (map, (gsize) (tw_id_map_slot (map, id) - map->slots));
    return;
  }
  if (!known && 2 * ++map->count > map->size)
    grow (map);
  *tw_id_map_slot (map, id) = (TwIdSlot){ id, value };
}

TwIdMap
tw_id_map_copy (const TwIdMap *map)
{
  return (TwIdMap){ g_memdup2 (map->slots, map->size * sizeof *map->slots), map->size, map->count };
}

void
tw_id_map_clear (TwIdMap *map)
{
  g_free (map->slots);
  *map = (TwIdMap){ 0 };
}
