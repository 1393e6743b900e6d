/* What each kind of event can do. An event is played again whenever more is known. */
#include "exporters/compile/steps.h"
#include "exporters/reach/story/story.h"
#include "model/kit/weapons.h"
#include "model/script/module-text.h"
#include "model/script/names.h"
#include "model/world/actors/traits.h"

void
tw_story_add_task (TwStory *story, gconstpointer task)
{
  if (task != NULL && !g_ptr_array_find (story->tasks, task, NULL))
    g_ptr_array_add (story->tasks, (gpointer) task);
}

static void
add_task (TwStory *story, TwKind kind, TwId id)
{
  tw_story_add_task (story, tw_snapshot_get (story->snapshot, kind, id));
}

static void
run (TwStory *story, TwId id, gboolean repeats)
{
  const TwSource *source = tw_snapshot_get (story->snapshot, TW_KIND_SCRIPT, id);

  if (source != NULL)
    tw_story_run (story, source, repeats);
}

static void
add_trip (TwStory *story, TwRoom *room, TwPoint at)
{
  TwEvent *event = story->event;
  const C64Place place =
      tw_place_at (room->area, at.x * TW_TILE_UNITS + TW_TILE_UNITS / 2, (at.y + 1) * TW_TILE_UNITS - C64_PIXEL);
  const TwBody body = tw_body_at (&place);
  TwTrip trip = { room, at, TW_NO_NODE };

  if (event->trips == NULL)
    event->trips = g_array_new (FALSE, FALSE, sizeof (TwTrip));
  for (guint i = 0; i < event->trips->len; i++) {
    const TwTrip *made = &g_array_index (event->trips, TwTrip, i);

    if (made->room == room && tw_point_equal (made->at, at))
      return;
  }
  trip.node = tw_story_arrive (story, room, &body, TW_NO_NODE, tw_story_deed (story));
  tw_story_node (story, trip.node)->by_door = TRUE;
  g_array_append_val (event->trips, trip);
}

void
tw_story_go (TwStory *story, const TwArea *area, TwRange x, TwRange y)
{
  TwRoom *room = g_hash_table_lookup (story->rooms_by_area, g_hash_table_lookup (story->game->by_id, &area->base.id));
  const int right = area->grid.width - 1, bottom = area->grid.height - 1;
  const gboolean known = x.low == x.high && y.low == y.high;

  if (room == NULL)
    return;
  room->guessed |= !known;
  for (int row = CLAMP (y.low, 0, bottom); row <= CLAMP (y.high, 0, bottom); row++) {
    for (int column = CLAMP (x.low, 0, right); column <= CLAMP (x.high, 0, right); column++) {
      if (known ||
          !(tw_is_solid (story->snapshot, area, column, row) || tw_is_solid (story->snapshot, area, column, row - 1)))
        add_trip (story, room, (TwPoint){ column, row });
    }
  }
}

static gboolean
can_show (TwStory *story, const TwActor *actor)
{
  if (!actor->hidden || tw_story_can_be (story, actor, TW_ASPECT_SHOWN))
    return TRUE;
  TW_EACH (TwObject, object, tw_snapshot_children (story->snapshot, TW_KIND_OBJECT, actor->base.owner)) {
    if (object->kind == TW_OBJECT_LOCKER &&
        tw_rect_overlaps (object->bounds, (TwRect){ actor->at.x, actor->at.y - 1, 1, 2 }))
      return tw_story_can_be (story, object, TW_ASPECT_VALUE);
  }
  return FALSE;
}

static void
run_module (TwStory *story, const TwSource *module)
{
  g_autoptr (GArray) pieces = tw_module_text_pieces (module->text);

  tw_story_assume (story, "opaque-assembly", module,
                   "The assembly of \"%s\" is not followed. It is taken to set each story flag and make each actor "
                   "that it names, and to do nothing else.",
                   module->base.name);
  for (guint i = 0; i < pieces->len; i++) {
    const TwModulePiece *piece = &g_array_index (pieces, TwModulePiece, i);
    g_autofree char *quoted = NULL;
    g_autofree char *name = NULL;
    gconstpointer named;

    if (piece->name_end < piece->name_start + 2 || (piece->kind != TW_KIND_FLAG && piece->kind != TW_KIND_ACTOR_TYPE))
      continue;
    quoted = g_strndup (module->text + piece->name_start + 1, piece->name_end - piece->name_start - 2);
    name = g_strcompress (quoted);
    named = tw_script_find_record (story->snapshot, piece->kind, name);
    if (named != NULL && piece->kind == TW_KIND_FLAG)
      tw_story_set_flag (story, named);
    else
      tw_story_add_task (story, named);
  }
}

static void
live (TwStory *story, const TwActorType *type, TwId script)
{
  const TwSource *module = tw_snapshot_get (story->snapshot, TW_KIND_MODULE, type->module);

  run (story, script, TRUE);
  if (module != NULL && tw_actor_type_ever_acts_as (type, TW_BEHAVIOUR_ASSEMBLY))
    run_module (story, module);
}

/* A gun brings its rounds. */
static void
take_item (TwStory *story, const TwActorType *item, int amount, gboolean repeats)
{
  const TwActorType *supply = tw_item_supply (story->snapshot, item);

  if (supply != item)
    tw_story_give (story, item, item, 1, repeats);
  tw_story_give (story, &item->combat, supply, tw_item_pack (story->snapshot, item, amount), repeats);
}

static void
pick_up (TwStory *story, const TwActorType *type, TwId script, int amount, gboolean repeats)
{
  if (type->item)
    take_item (story, type, amount, repeats);
  run (story, script, repeats);
}

/* With combat on, a weapon counts only along with some of its ammunition. */
static gboolean
has_loaded_weapon (TwStory *story)
{
  TW_EACH (TwActorType, weapon, tw_snapshot_list (story->snapshot, TW_KIND_ACTOR_TYPE)) {
    const TwActorType *ammo = tw_weapon_ammo (story->snapshot, weapon);

    if (!tw_actor_type_is_weapon (weapon) || !tw_story_can_be (story, weapon, TW_ASPECT_VALUE) ||
        (ammo != NULL && !tw_story_can_be (story, ammo, TW_ASPECT_VALUE)))
      continue;
    if (ammo != NULL)
      tw_story_assume (story, "enough-ammunition", NULL, "The player never runs out of ammunition.");
    return TRUE;
  }
  return FALSE;
}

static gboolean
can_defeat (TwStory *story, const TwActorType *type)
{
  const TwGame *game = tw_snapshot_game (story->snapshot);

  if (game->shot != TW_ID_NONE || tw_can_be_taken_down (&game->stealth, type))
    return TRUE;
  if (game->combat.on)
    return has_loaded_weapon (story);
  return game->weapon != TW_ID_NONE || tw_story_can_be (story, NULL, TW_ASPECT_ARMED);
}

static void
defeat (TwStory *story, const TwActorType *type, TwId script, gboolean repeats)
{
  gboolean matters = script != TW_ID_NONE || type->boss;

  for (guint i = 0; i < type->phases->len; i++)
    run (story, g_array_index (type->phases, TwPhase, i).script, TRUE);
  run (story, script, repeats);
  if (type->progress.experience > 0)
    tw_story_gain_experience (story);
  for (guint i = 0; type->drop_chance > 0 && i < type->drops->len; i++) {
    const TwActorType *drop =
        tw_snapshot_get (story->snapshot, TW_KIND_ACTOR_TYPE, g_array_index (type->drops, TwChoice, i).type);

    tw_story_add_task (story, drop);
    if (drop != NULL && (drop->item || drop->script != TW_ID_NONE)) {
      matters = TRUE;
      tw_story_assume (story, "drop-taken", drop, "Enemies drop as many of \"%s\" as are needed, within reach.",
                       drop->base.name);
    }
  }
  if (matters && story->event->kind == TW_EVENT_DEFEAT)
    tw_story_assume_fight (story, (const TwActor *) story->event->record);
  else if (matters)
    tw_story_assume (story, "fight-won", type, "The player defeats a \"%s\".", type->base.name);
}

void
tw_story_assume_fight (TwStory *story, const TwActor *actor)
{
  g_autofree char *name = tw_story_name (story->snapshot, actor);

  tw_story_locate (story->snapshot, tw_story_assume (story, "fight-won", actor, "The player defeats %s.", name), actor);
}

static void
assume_survival (TwStory *story, const TwActorType *type)
{
  if (type->damage > 0 || type->weapons->len > 0)
    tw_story_assume (story, "enemies-passed", NULL, "The player gets past every enemy.");
}

/* An actor that is not placed can be anywhere, any number of times. */
static void
make (TwStory *story, const TwActorType *type)
{
  if (!g_hash_table_contains (story->game->type_keys, type))
    return;
  if (tw_actor_type_is_pickup (type)) {
    pick_up (story, type, type->script, 0, TRUE);
    return;
  }
  assume_survival (story, type);
  live (story, type, type->script);
  if (type->health > 0 && can_defeat (story, type))
    defeat (story, type, type->on_defeat, TRUE);
}

static gboolean
play_actor (TwStory *story, const TwEvent *event, const TwActor *actor)
{
  const TwActorType *type = tw_snapshot_get (story->snapshot, TW_KIND_ACTOR_TYPE, actor->type);
  const TwId script = actor->script != TW_ID_NONE ? actor->script : type->script;

  if (!can_show (story, actor) ||
      (event->kind == TW_EVENT_DEFEAT && !can_defeat (story, type) && !tw_story_can_be (story, actor, TW_ASPECT_HURT)))
    return FALSE;
  if (event->kind == TW_EVENT_PICKUP) {
    pick_up (story, type, script, actor->amount, !event->once);
    tw_story_allow (story, actor, TW_ASPECT_DEFEATED);
  } else if (event->kind == TW_EVENT_DEFEAT) {
    defeat (story, type, actor->on_defeat != TW_ID_NONE ? actor->on_defeat : type->on_defeat, !event->once);
    tw_story_allow (story, actor, TW_ASPECT_DEFEATED);
  } else {
    assume_survival (story, type);
    live (story, type, script);
  }
  return TRUE;
}

static void
work (TwStory *story, const TwObject *object)
{
  const TwObject *target = tw_snapshot_get (story->snapshot, TW_KIND_OBJECT, object->target);

  tw_story_allow (story, object, TW_ASPECT_VALUE);
  if (target != NULL)
    tw_story_allow (story, target, TW_ASPECT_VALUE);
  if (target != NULL && (object->resets || target->resets)) {
    g_autofree char *name = tw_story_name (story->snapshot, target);

    tw_story_locate (story->snapshot,
                     tw_story_assume (story, "in-time", target, "The player gets past %s before it resets.", name),
                     target);
  }
}

static gboolean
spawn (TwStory *story, const TwRecord *record)
{
  const TwSpawnPoint *point = (const TwSpawnPoint *) record;
  gconstpointer flag;

  if (record->kind == TW_KIND_WAVE) {
    add_task (story, TW_KIND_ACTOR_TYPE, ((const TwWave *) record)->type);
    return TRUE;
  }
  flag = tw_snapshot_get (story->snapshot, TW_KIND_FLAG, point->flag);
  if (flag != NULL && !point->flag_turns_off && !tw_story_can_be (story, flag, TW_ASPECT_VALUE) &&
      !tw_story_can_be (story, point, TW_ASPECT_VALUE))
    return FALSE;
  for (guint i = 0; i < point->enemies->len; i++)
    add_task (story, TW_KIND_ACTOR_TYPE, g_array_index (point->enemies, TwChoice, i).type);
  return TRUE;
}

static void
start (TwStory *story, const TwGame *game)
{
  const TwActorType *weapon = tw_snapshot_get (story->snapshot, TW_KIND_ACTOR_TYPE, game->weapon);

  if (weapon != NULL)
    take_item (story, weapon, 0, FALSE);
  run (story, game->on_start, FALSE);
}

/* Returns whether it can happen yet. */
static gboolean
happen (TwStory *story, const TwEvent *event)
{
  gconstpointer record = event->record;

  switch (event->kind) {
  case TW_EVENT_START:
    start (story, record);
    return TRUE;
  case TW_EVENT_TICK:
    run (story, tw_snapshot_game (story->snapshot)->on_tick, TRUE);
    tw_story_use_controls (story);
    return TRUE;
  case TW_EVENT_ENTER:
    run (story, event->room->area->source->on_enter, TRUE);
    return TRUE;
  case TW_EVENT_OBJECT:
  case TW_EVENT_DOOR:
    if (event->kind == TW_EVENT_OBJECT)
      work (story, record);
    run (story, ((const TwObject *) record)->on_use, !event->once);
    return TRUE;
  case TW_EVENT_SPAWNER:
    return spawn (story, record);
  default:
    return play_actor (story, event, record);
  }
}

void
tw_story_set_flag (TwStory *story, const TwFlag *flag)
{
  tw_story_allow (story, flag, TW_ASPECT_VALUE);
  story->event->ends |= flag->base.id == tw_snapshot_game (story->snapshot)->ending;
}

void
tw_story_play (TwStory *story, TwEvent *event)
{
  story->event = event;
  if (happen (story, event) && !event->fired) {
    event->fired = TRUE;
    g_ptr_array_add (story->fired, event);
  }
  for (guint i = 0; i < story->tasks->len; i++) {
    const TwRecord *task = story->tasks->pdata[i];

    if (task->kind == TW_KIND_SCRIPT)
      tw_story_run (story, (const TwSource *) task, TRUE);
    else
      make (story, (const TwActorType *) task);
  }
  g_ptr_array_set_size (story->tasks, 0);
  g_ptr_array_set_size (story->read, 0);
  story->event = NULL;
  story->deed = NULL;
}
