/* The story says which deeds a place needs, and the pilot does them in the real game. */
#include "exporters/reach/way.h"

#include <glib/gi18n.h>

#include "exporters/activity.h"
#include "exporters/reach/fight.h"
#include "exporters/reach/pilot.h"
#include "exporters/reach/steering.h"
#include "exporters/reach/story/story.h"
#include "exporters/refusal.h"
#include "model/error.h"
#include "model/playtest/joystick.h"

#define GATE_TURNS 100 /* for frames to play and a script to do its work */
#define FIGHT_TILES 4  /* from an enemy */
#define MAX_EXTRA_EVENTS 64

typedef struct {
  TwStory *story;
  const TwArea *area;
  TwPoint tile;
  gboolean stand; /* the player can stay there */
  TwMachine *machine;
  TwPilot *pilot;
  TwPoint end; /* the tile that holds the feet at the end, as a playtest sees it */
} Way;

static guint
find_goal (Way *way)
{
  const TwCompiledArea *area = g_hash_table_lookup (way->story->game->by_id, &way->area->base.id);
  const TwRoom *room = g_hash_table_lookup (way->story->rooms_by_area, area);

  for (guint i = 0; i < room->nodes->len; i++) {
    const guint node = g_array_index (room->nodes, guint, i);
    const TwSpot *spot = tw_story_node (way->story, node)->spot;

    way->stand = spot != NULL && spot->kind == TW_SPOT_GROUND && tw_point_equal (spot->tile, way->tile);
    if (way->stand)
      return node;
  }
  return room->touches[way->tile.y * area->map.width + way->tile.x];
}

/* Adds the deeds that open the way to a node. */
static void
gather_way (const TwStory *story, guint node, guint8 *seen, GHashTable *deeds)
{
  for (; node != TW_NO_NODE && !seen[node]; node = tw_story_node (story, node)->parent) {
    const TwVisit *visit = tw_story_node (story, node);
    const GPtrArray *gates = visit->layer->room->gates;

    seen[node] = TRUE;
    tw_deed_gather (visit->deed, deeds);
    for (guint i = 0; i < gates->len; i++) {
      const TwGate *gate = gates->pdata[i];

      if (g_hash_table_contains (visit->layer->on, gate->record))
        tw_deed_gather (gate->opener, deeds);
    }
  }
}

/* The TwEvents that the goal needs, in order. A deed needs only earlier ones. */
static GPtrArray *
plan (const TwStory *story, guint goal)
{
  g_autoptr (GHashTable) deeds = g_hash_table_new (NULL, NULL);
  g_autofree guint8 *seen = g_new0 (guint8, story->nodes->len);
  GPtrArray *events = g_ptr_array_new ();

  gather_way (story, goal, seen, deeds);
  for (guint i = story->deeds->len; i-- > 0;) {
    const TwDeed *deed = story->deeds->pdata[i];

    if (g_hash_table_contains (deeds, deed)) {
      gather_way (story, deed->event->node, seen, deeds);
      g_ptr_array_insert (events, 0, deed->event);
    }
  }
  return events;
}

/* The machine has a compiled game of its own. */
static gboolean
go (const Way *way, const TwArea *area, TwRect tiles, gboolean stand)
{
  return tw_pilot_go (way->pilot, g_hash_table_lookup (way->machine->game->by_id, &area->base.id), tiles, stand, NULL);
}

static gboolean
hold (const Way *way, guint joystick, guint turns)
{
  return tw_pilot_hold (way->pilot, joystick, turns, NULL);
}

static gboolean
use (const Way *way)
{
  const TwVehicleRules rules = tw_vehicle_rules (way->story->snapshot);

  return hold (way, tw_use_button (&rules), 1);
}

static gboolean
attack (const Way *way, const TwArea *area, const TwActor *actor, int tiles)
{
  const TwRect near = { actor->at.x - tiles, actor->at.y - 2, 2 * tiles + 1, 3 };

  return tw_actor_is_gone (way->machine, actor) || (go (way, area, near, FALSE) && tw_pilot_fight (way->pilot, actor));
}

/* Blows and takedowns need the player close. */
static gboolean
fight (const Way *way, const TwArea *area, const TwActor *actor)
{
  const TwGame *game = tw_snapshot_game (way->machine->snapshot);

  return attack (way, area, actor, FIGHT_TILES) ||
         ((game->combat.on || game->stealth.on) && attack (way, area, actor, 1));
}

static gboolean
work (const Way *way, const TwArea *area, const TwObject *object)
{
  const gboolean left = object->bounds.x <= 0;

  if (object->kind == TW_OBJECT_SIDE_DOOR)
    return go (way, area, (TwRect){ left ? 0 : area->grid.width - 1, object->bounds.y, 1, object->bounds.height },
               TRUE) &&
           hold (way, left ? C64_JOY_LEFT : C64_JOY_RIGHT, TW_TILE_SIZE);
  if (object->activation == TW_ACTIVATION_TOUCH)
    return go (way, area, object->bounds, FALSE);
  return (go (way, area, object->bounds, TRUE) || go (way, area, object->bounds, FALSE)) && use (way);
}

static gboolean
take (const Way *way, const TwArea *area, const TwEvent *event)
{
  const TwActor *actor = (const TwActor *) event->record;
  const TwRect own = { actor->at.x, actor->at.y - 1, 1, 1 };

  return tw_actor_is_gone (way->machine, actor) || go (way, area, own, TRUE) || go (way, area, own, FALSE) ||
         go (way, area, event->tiles, FALSE);
}

static gboolean
perform (const Way *way, const TwEvent *event)
{
  const TwArea *area = event->room->area->source;

  switch (event->kind) {
  case TW_EVENT_START:
  case TW_EVENT_TICK:
    return TRUE;
  case TW_EVENT_OBJECT:
  case TW_EVENT_DOOR:
    return work (way, area, (const TwObject *) event->record);
  case TW_EVENT_PICKUP:
    return take (way, area, event);
  case TW_EVENT_TALK:
    return go (way, area, event->tiles, TRUE) && use (way);
  case TW_EVENT_DEFEAT:
    return fight (way, area, (const TwActor *) event->record);
  case TW_EVENT_LIFE:
    return go (way, area,
               tw_rect_grow ((TwRect){ tw_story_place (event->record).x, tw_story_place (event->record).y, 1, 1 },
                             FIGHT_TILES),
               FALSE);
  default:
    return go (way, area, event->tiles, FALSE);
  }
}

/* What resets leaves no time to wait for more than its frames. */
static guint
count_turns_after (const TwStory *story, const TwEvent *event)
{
  const TwObject *object = event->kind == TW_EVENT_OBJECT ? (const TwObject *) event->record : NULL;
  const TwObject *target = object != NULL ? tw_snapshot_get (story->snapshot, TW_KIND_OBJECT, object->target) : NULL;

  if (target != NULL && (object->resets || target->resets))
    return 2 + target->frames->len * (guint) target->frame_duration;
  return event->kind == TW_EVENT_PICKUP && !tw_player_is_side_on (story->snapshot) ? 0 : GATE_TURNS;
}

static gboolean
arrive (Way *way)
{
  const TwRect tile = { way->tile.x, way->tile.y, 1, 1 };

  if (!(way->stand && go (way, way->area, tile, TRUE)) && !go (way, way->area, tile, FALSE))
    return FALSE;
  way->end = (TwPoint){ (gint16) tw_machine_word (way->machine, "player_x") >> 8,
                        (gint16) tw_machine_word (way->machine, "player_y") >> 8 };
  return TRUE;
}

/* Plays a new game. It does the events in turn; with `eager` it tries the goal after each, and passes over those that
 * fail. Returns the joystick, or NULL with the first that failed, if any did, in `stuck`. */
static char *
play (Way *way, const GPtrArray *events, gboolean eager, const TwEvent **stuck, GError **error)
{
  g_autoptr (TwMachine) machine = tw_machine_start (way->story->snapshot, &(TwBuildOptions){ 0 }, error);
  g_autoptr (TwPilot) pilot = machine != NULL ? tw_pilot_new (machine, way->story->moves) : NULL;

  if (machine == NULL)
    return NULL;
  way->machine = machine;
  way->pilot = pilot;
  tw_activity_step (N_ ("playing"));
  tw_activity_expect (events->len);
  for (guint i = 0; i < events->len; i++) {
    const TwEvent *event = events->pdata[i];

    if (g_cancellable_set_error_if_cancelled (way->story->cancellable, error))
      return NULL;
    if (perform (way, event) && hold (way, 0, count_turns_after (way->story, event))) {
      if (eager && arrive (way))
        return tw_joystick_write (tw_pilot_joystick (pilot));
    } else if (!eager) {
      *stuck = event;
      return NULL;
    }
    tw_activity_advance (1);
  }
  return !eager && arrive (way) ? tw_joystick_write (tw_pilot_joystick (pilot)) : NULL;
}

/* For when the plan has missed something, as it does where a variable counts what is done. */
static GPtrArray *
list_everything (const TwStory *story, const GPtrArray *planned)
{
  GPtrArray *events = g_ptr_array_new ();

  for (guint i = 0; i < story->fired->len && events->len < MAX_EXTRA_EVENTS; i++) {
    TwEvent *event = story->fired->pdata[i];

    if (event->kind >= TW_EVENT_OBJECT && event->kind <= TW_EVENT_TALK)
      g_ptr_array_add (events, event);
  }
  g_ptr_array_extend (events, (GPtrArray *) planned, NULL, NULL);
  return events;
}

/* `stuck` may be NULL. */
static void
fail_stuck (const Way *way, const TwEvent *stuck, GError **error)
{
  g_autofree char *name = stuck != NULL ? tw_story_name (way->story->snapshot, stuck->record) : NULL;

  if (stuck == NULL)
    tw_fail (error, TW_ERROR_NOT_FOUND,
             "No way to %d,%d in \"%s\" was found in the running game: an enemy, a script or a timer is in the way.",
             way->tile.x, way->tile.y, way->area->base.name);
  else
    tw_fail (error, TW_ERROR_NOT_FOUND,
             stuck->kind == TW_EVENT_DEFEAT
                 ? N_ ("No way to %d,%d in \"%s\" was found in the running game: the search could not defeat %s.")
                 : N_ ("No way to %d,%d in \"%s\" was found in the running game: the search could not get to %s."),
             way->tile.x, way->tile.y, way->area->base.name, name);
}

static char *
find_joystick (Way *way, guint goal, GError **error)
{
  g_autoptr (GPtrArray) planned = plan (way->story, goal);
  g_autoptr (GPtrArray) everything = list_everything (way->story, planned);
  g_autoptr (GError) failure = NULL;
  const TwEvent *stuck = NULL;
  char *joystick = play (way, planned, FALSE, &stuck, &failure);

  if (joystick == NULL && failure == NULL && planned->len > 0 && (stuck == NULL || stuck->kind != TW_EVENT_DEFEAT))
    joystick = play (way, everything, TRUE, NULL, &failure);
  if (failure != NULL)
    g_propagate_error (error, g_steal_pointer (&failure));
  else if (joystick == NULL)
    fail_stuck (way, stuck, error);
  return joystick;
}

static TwRecording *
make_recording (const Way *way, const char *name, char *joystick)
{
  g_autofree char *usual = g_strdup_printf (_ ("To %s %d,%d"), way->area->base.name, way->tile.x, way->tile.y);
  g_autofree char *unique =
      tw_snapshot_unique_name (way->story->snapshot, TW_KIND_RECORDING, name != NULL ? name : usual);
  TwRecording *recording = tw_record_new (TW_KIND_RECORDING, TW_ID_NONE, unique);

  g_free (recording->joystick);
  recording->joystick = joystick;
  g_array_append_val (recording->expectations, ((TwExpectation){ TW_EXPECT_TILE, way->area->base.id, .at = way->end }));
  return recording;
}

static TwCompiledGame *
compile (TwSnapshot *snapshot, GError **error)
{
  g_autoptr (GPtrArray) problems = tw_problems_new ();
  TwCompiledGame *game = tw_compile (snapshot, TW_ID_NONE, (TwPoint){ 0, 0 }, problems);

  if (game == NULL)
    tw_fail (error, TW_ERROR_INVALID, "The game cannot be built. %s", tw_first_error (problems)->message);
  return game;
}

TwRecording *
tw_way_record (TwSnapshot *snapshot, TwMoves *moves, const TwArea *area, TwPoint tile, const char *name,
               GCancellable *cancellable, GError **error)
{
  g_autoptr (TwCompiledGame) game = NULL;
  g_autoptr (TwStory) story = NULL;
  Way way = { .area = area, .tile = tile };
  char *joystick;
  guint goal;

  if (!tw_rect_contains ((TwRect){ 0, 0, area->grid.width, area->grid.height }, tile)) {
    tw_fail (error, TW_ERROR_INVALID, "Area \"%s\" has no tile %d,%d. Its tiles run from 0,0 to %d,%d.",
             area->base.name, tile.x, tile.y, area->grid.width - 1, area->grid.height - 1);
    return NULL;
  }
  game = compile (snapshot, error);
  if (game == NULL)
    return NULL;
  way.story = story = tw_story_new (game, moves, cancellable);
  if (g_cancellable_set_error_if_cancelled (cancellable, error))
    return NULL;
  goal = find_goal (&way);
  if (goal == TW_NO_NODE && tile.y > 0) { /* a floor stands for the place on it */
    way.tile.y--;
    goal = find_goal (&way);
    goal = way.stand ? goal : TW_NO_NODE;
  }
  if (goal == TW_NO_NODE) {
    tw_fail (error, TW_ERROR_NOT_FOUND, "The player's feet cannot get to %d,%d in \"%s\".", tile.x, tile.y,
             area->base.name);
    return NULL;
  }
  joystick = find_joystick (&way, goal, error);
  return joystick != NULL ? make_recording (&way, name, joystick) : NULL;
}
