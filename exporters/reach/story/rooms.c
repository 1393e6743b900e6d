/* What an area holds that matters to the story: its gates, and its events with the tiles that set them off. */
#include "exporters/reach/course.h"
#include "exporters/reach/story/story.h"
#include "model/world/actors/traits.h"
#include "model/world/navigation/wave.h"

static TwEvent *
add_event (TwRoom *room, TwEventKind kind, gconstpointer record, TwRect tiles, gboolean once)
{
  TwEvent *event = g_new (TwEvent, 1);

  *event = (TwEvent){ kind, record, room, tiles, TW_NO_NODE, .once = once };
  g_ptr_array_add (room->events, event);
  return event;
}

static TwRect
everywhere (const TwRoom *room)
{
  return (TwRect){ 0, 0, room->area->map.width, room->area->map.height };
}

static void
add_object (TwRoom *room, const TwCompiledGame *game, const TwObject *object, const C64Object *built)
{
  TwGate gate = { &object->base, object->bounds,
                  .is_door = object->kind == TW_OBJECT_DOOR || object->kind == TW_OBJECT_SIDE_DOOR };
  const gboolean by_touch = object->kind == TW_OBJECT_DOOR && object->activation == TW_ACTIVATION_TOUCH;
  TwGate *kept;

  if (gate.is_door) {
    gate.dead_end = (built->flags[0] & C64_OBJECT_DEAD_END) != 0;
    gate.locks = gate.dead_end || (built->flags[0] & C64_OBJECT_LOCKED) != 0;
    gate.layered = gate.locks && by_touch;
    if (object->on_use != TW_ID_NONE)
      gate.event = add_event (room, TW_EVENT_DOOR, object, by_touch ? object->bounds : (TwRect){ 0 }, object->once);
  } else if (object->activation != TW_ACTIVATION_NONE) {
    add_event (room, TW_EVENT_OBJECT, object, object->bounds, object->once);
  }
  if (tw_object_changes_moves (room->area, object)) {
    gate.layered = TRUE;
    gate.cells = (TwRect){ built->left[0], built->top[0], built->width[0], built->height[0] };
  }
  gate.layered |= tw_lift_is_switched (game, room->area, object);
  if (!gate.layered && !gate.locks && gate.event == NULL)
    return;
  gate.waiting = g_array_new (FALSE, FALSE, sizeof (TwWait));
  kept = g_memdup2 (&gate, sizeof gate);
  g_ptr_array_add (room->gates, kept);
  for (guint i = 0; gate.is_door && i < room->area->links->len; i++) {
    if (tw_link_door (game, room->area, i) == object)
      room->doors[i] = kept;
  }
}

static void
add_grapple (TwRoom *room, const TwActorType *item)
{
  const TwGate gate = { &item->base, everywhere (room), .layered = TRUE,
                        .waiting = g_array_new (FALSE, FALSE, sizeof (TwWait)) };

  g_ptr_array_add (room->gates, g_memdup2 (&gate, sizeof gate));
}

/* The tiles that the player's feet can be in while they touch something that stands on a tile. */
static TwRect
touching (const TwCompiledGame *game, const TwCompiledType *type, TwPoint at)
{
  const TwRect own = tw_actor_type_body (type->source, type->sprite->figure.body);
  const TwRect player = tw_actor_type_body (game->player->source, game->player->sprite->figure.body);
  const int across = (own.width + 1) / 2 + (player.width + 1) / 2 - 1;

  return tw_rect_coarsen ((TwRect){ at.x * TW_TILE_SIZE + TW_TILE_SIZE / 2 - across, at.y * TW_TILE_SIZE + own.y,
                                    2 * across + 1, MAX (own.height - player.y - 1, 1) },
                          TW_TILE_SIZE);
}

/* A talker falls to any ground, and hears from a tile away. */
static TwRect
earshot (TwSnapshot *snapshot, const TwArea *area, TwPoint at)
{
  for (; at.y < area->grid.height && !tw_is_seen_from_above (snapshot); at.y++) {
    const TwTile *tile = tw_snapshot_get (snapshot, TW_KIND_TILE, tw_grid_get (&area->grid, at.x, at.y));

    if (tile != NULL && tile->collision & (TW_COLLISION_GROUND | TW_COLLISION_WALL))
      break;
  }
  return (TwRect){ at.x - 1, at.y - 1 - tw_player_is_side_on (snapshot), 3, 3 };
}

static void
add_actor (TwRoom *room, const TwCompiledGame *game, const TwActor *actor)
{
  const TwArea *area = room->area->source;
  const TwActorType *source = tw_snapshot_get (game->snapshot, TW_KIND_ACTOR_TYPE, actor->type);
  const TwCompiledType *type = g_hash_table_lookup (game->type_keys, actor);

  if (type == NULL && source != NULL)
    type = g_hash_table_lookup (game->type_keys, source);
  if (type == NULL || !tw_rect_contains ((TwRect){ 0, 0, area->grid.width, area->grid.height + 1 }, actor->at))
    return; /* the game leaves it out */
  if (tw_actor_type_is_pickup (type->source)) {
    add_event (room, TW_EVENT_PICKUP, actor, touching (game, type, actor->at), !actor->respawns);
    return;
  }
  if (type->source->behaviour == TW_BEHAVIOUR_TALKER)
    add_event (room, TW_EVENT_TALK, actor, earshot (game->snapshot, area, actor->at), FALSE);
  else
    add_event (room, TW_EVENT_LIFE, actor, everywhere (room), FALSE);
  if (type->source->health > 0)
    add_event (room, TW_EVENT_DEFEAT, actor, everywhere (room), !actor->respawns);
}

static void
free_event (gpointer data)
{
  TwEvent *event = data;

  g_clear_pointer (&event->gifts, g_hash_table_unref);
  g_clear_pointer (&event->trips, g_array_unref);
  g_free (event);
}

static void
free_gate (gpointer gate)
{
  g_array_unref (((TwGate *) gate)->waiting);
  g_free (gate);
}

static void
free_layer (gpointer data)
{
  TwLayer *layer = data;

  g_hash_table_unref (layer->on);
  g_array_unref (layer->nodes);
  g_free (layer);
}

TwRoom *
tw_room_new (const TwCompiledGame *game, const TwCompiledArea *area)
{
  const TwId id = area->source->base.id;
  TwRoom *room = g_new (TwRoom, 1);

  *room = (TwRoom){
    .area = area,
    .gates = g_ptr_array_new_with_free_func (free_gate),
    .doors = g_new0 (TwGate *, area->links->len),
    .events = g_ptr_array_new_with_free_func (free_event),
    .layers = g_ptr_array_new_with_free_func (free_layer),
    .nodes = g_array_new (FALSE, FALSE, sizeof (guint)),
    .arrivals = g_array_new (FALSE, FALSE, sizeof (TwArrival)),
    .touches = g_new (guint, (gsize) area->map.width * area->map.height),
    .links_taken = g_new0 (guint8, area->links->len),
    .hazard = TW_NO_NODE,
  };
  for (int i = 0; i < area->map.width * area->map.height; i++)
    room->touches[i] = TW_NO_NODE;
  if (area->source->on_enter != TW_ID_NONE)
    add_event (room, TW_EVENT_ENTER, area->source, everywhere (room), FALSE);
  TW_EACH (TwObject, object, tw_snapshot_children (game->snapshot, TW_KIND_OBJECT, id)) {
    const C64Object *built = tw_object_record (game, area, object);

    if (built != NULL)
      add_object (room, game, object, built);
  }
  if (tw_grapple_item (game->snapshot) != NULL && tw_area_has_anchor (area))
    add_grapple (room, tw_grapple_item (game->snapshot));
  TW_EACH (TwActor, actor, tw_snapshot_children (game->snapshot, TW_KIND_ACTOR, id))
    add_actor (room, game, actor);
  TW_EACH (TwSpawnPoint, point, tw_snapshot_children (game->snapshot, TW_KIND_SPAWN_POINT, id))
    add_event (room, TW_EVENT_SPAWNER, point, everywhere (room), FALSE);
  TW_EACH (TwWave, wave, tw_snapshot_children (game->snapshot, TW_KIND_WAVE, id)) {
    if (tw_wave_is_audible (game->snapshot, wave))
      add_event (room, TW_EVENT_SPAWNER, wave, everywhere (room), FALSE);
  }
  return room;
}

void
tw_room_free (TwRoom *room)
{
  g_ptr_array_unref (room->gates);
  g_free (room->doors);
  g_ptr_array_unref (room->events);
  g_ptr_array_unref (room->layers);
  g_array_unref (room->nodes);
  g_array_unref (room->arrivals);
  g_free (room->touches);
  g_free (room->links_taken);
  g_free (room);
}
