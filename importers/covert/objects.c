/* Doors, switches and other objects, with their frames and links. */
#include "importers/covert/world.h"

static const TwCovertObject *
source_object (const TwCovertWorld *world, guint index)
{
  return &g_array_index (world->map->objects, TwCovertObject, index);
}

/* Placements have byte coordinates. */
static gpointer
place_key (int zone, int x, int y)
{
  return GINT_TO_POINTER (zone << 16 | y << 8 | x);
}

void
tw_covert_find_object_frames (TwCovertWorld *world)
{
  g_autoptr (GHashTable) first_placements = g_hash_table_new (NULL, NULL);

  for (int index = 0; index < (int) world->map->zones->len; index++) {
    const TwCovertZone *zone = tw_covert_zone (world, index);

    for (int i = zone->n_placements - 1; i >= 0; i--)
      g_hash_table_insert (first_placements, place_key (index, zone->placements[i].x, zone->placements[i].y),
                           (gpointer) &zone->placements[i]);
  }
  world->first_frames = g_new (int, world->map->objects->len);
  for (guint i = 0; i < world->map->objects->len; i++) {
    TwCovertPlace place = source_object (world, i)->place;
    const TwCovertPlacement *first = NULL;

    if (place.zone != TW_COVERT_NO_ZONE && MAX (place.at.x, place.at.y) <= G_MAXUINT8)
      first = g_hash_table_lookup (first_placements, place_key (place.zone, place.at.x, place.at.y));
    world->first_frames[i] = first != NULL ? first->shape : -1;
  }
}

/* An object with one frame is not animated, and needs none. */
static void
set_frames (TwCovertWorld *world, TwObject *object, const TwCovertObject *source, int first)
{
  const TwCovertTileset *tileset = &world->tilesets[tw_covert_zone (world, source->place.zone)->charset];

  for (int i = 0; source->frames > 1 && i < source->frames; i++) {
    const TwShape *shape = first >= 0 && first + i < TW_COVERT_MAX_SHAPES ? tileset->shapes[first + i] : NULL;

    if (shape == NULL) {
      tw_covert_note (world, tw_kind_name (TW_KIND_OBJECT), source->place,
                      "should have %d frames, but there are shapes for %d of them", source->frames, i);
      return;
    }
    g_array_append_vals (object->frames, &(TwObjectFrame){ shape->base.id }, 1);
  }
}

/* A door's data: a level in the high byte, and an object's rank within that level in the low one. */
static gpointer
address_key (int level, int rank)
{
  return GINT_TO_POINTER (level << 8 | rank);
}

static void
set_target (TwCovertWorld *world, TwObject *object, const TwCovertObject *source, GHashTable *addresses, int level)
{
  int rank = source->data & 0xff;
  const TwObject *target = g_hash_table_lookup (addresses, address_key (level, rank));

  if (target != NULL)
    object->target = target->base.id;
  else
    tw_covert_note (world, tw_kind_name (TW_KIND_OBJECT), source->place,
                    "is linked to object %d of level %d, which does not exist", rank, level);
}

static void
set_data (TwCovertWorld *world, TwObject *object, const TwCovertObject *source, GHashTable *addresses)
{
  int high = source->data >> 8;
  int unknown = 0;

  switch (source->type.data) {
  case TW_COVERT_DATA_DOOR:
    set_target (world, object, source, addresses, high);
    break;
  case TW_COVERT_DATA_SWITCH:
    set_target (world, object, source, addresses, tw_covert_zone (world, source->place.zone)->level);
    unknown = high << 8;
    break;
  case TW_COVERT_DATA_SCRIPT:
    g_free (object->script);
    object->script = g_strdup_printf ("script %d entry %d", high, source->data & 0xff); /* stored, so untranslated */
    break;
  case TW_COVERT_DATA_UNKNOWN:
    unknown = source->data;
    break;
  }
  if (unknown != 0)
    tw_covert_note (world, tw_kind_name (TW_KIND_OBJECT), source->place,
                    "has data of no known meaning ($%04X), which was not kept", (guint) unknown);
}

static TwObject *
new_object (TwCovertWorld *world, const TwCovertObject *source, int first_frame)
{
  TwObject *object = tw_record_new (TW_KIND_OBJECT, world->areas[source->place.zone]->base.id, "");

  object->kind = source->type.kind;
  object->bounds = (TwRect){ source->place.at.x, source->place.at.y, source->width, source->height };
  object->activation = source->activation;
  object->resets = source->resets;
  object->own_prompt = source->type.own_prompt;
  set_frames (world, object, source, first_frame);
  if (source->type.spare)
    tw_covert_note (world, tw_kind_name (TW_KIND_OBJECT), source->place,
                    "has one of the editor's spare types, and became scenery");
  tw_covert_note_unknown_flags (world, tw_kind_name (TW_KIND_OBJECT), source->place, source->unknown_flags);
  return object;
}

void
tw_covert_add_objects (TwCovertWorld *world)
{
  guint count = world->map->objects->len;
  g_autofree TwObject **objects = g_new0 (TwObject *, count);
  g_autoptr (GHashTable) addresses = g_hash_table_new (NULL, NULL);
  int next_rank[G_MAXUINT8 + 1] = { 0 };

  for (guint i = 0; i < count; i++) {
    const TwCovertObject *source = source_object (world, i);

    if (tw_covert_check_place (world, tw_kind_name (TW_KIND_OBJECT), source->place))
      objects[i] = new_object (world, source, world->first_frames[i]);
    if (source->place.zone != TW_COVERT_NO_ZONE) {
      int level = tw_covert_zone (world, source->place.zone)->level;

      if (next_rank[level] <= G_MAXUINT8)
        g_hash_table_insert (addresses, address_key (level, next_rank[level]++), objects[i]);
    }
  }
  for (guint i = 0; i < count; i++) {
    if (objects[i] != NULL) {
      set_data (world, objects[i], source_object (world, i), addresses);
      tw_project_put (world->job->project, objects[i]);
    }
  }
}
