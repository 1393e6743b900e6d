/* The fields that forms show for objects, actors, actor types and story flags. */
#include "editor/world/things/rows.h"

#include <glib/gi18n.h>

#include "editor/sound/page.h"
#include "editor/world/things/looks.h"
#include "model/world/actors/traits.h"
#include "model/world/placed.h"
#include "model/world/things/objects.h"
#include "model/world/things/placing.h"

static const TwArea *
area_of (TwSnapshot *snapshot, gconstpointer thing)
{
  return tw_snapshot_get (snapshot, TW_KIND_AREA, ((const TwRecord *) thing)->owner);
}

static gboolean
put_inside (TwProject *project, gpointer changed, GError **error)
{
  TwRect bounds = tw_placed_bounds (changed);

  tw_thing_settle (changed, area_of (tw_project_peek (project), changed), (TwPoint){ bounds.x, bounds.y });
  tw_project_put (project, changed);
  return TRUE;
}

/* An object of another kind takes the activation that suits that kind. A door's target means something else than
 * another object's, so it does not carry over. */
static gboolean
put_kind (TwProject *project, gpointer changed, GError **error)
{
  TwObject *object = changed;
  const TwObject *before = tw_snapshot_get (tw_project_peek (project), TW_KIND_OBJECT, object->base.id);

  if (before->kind != object->kind)
    object->activation = tw_object_kind_info (object->kind)->activation;
  if (tw_object_is_door (before) != tw_object_is_door (object))
    object->target = TW_ID_NONE;
  return put_inside (project, changed, error);
}

static gboolean
put_target (TwProject *project, gpointer changed, GError **error)
{
  g_autoptr (TwRecord) record = changed;

  return tw_object_link (project, record->id, ((const TwObject *) changed)->target, TW_LINK_BACK_IF_FREE, error);
}

static gboolean
is_door (TwSnapshot *snapshot, gconstpointer object)
{
  return tw_object_is_door (object);
}

static gboolean
works_another (TwSnapshot *snapshot, gconstpointer object)
{
  return !tw_object_is_door (object) && tw_object_can_link (object);
}

static gboolean
is_lift (TwSnapshot *snapshot, gconstpointer object)
{
  return ((const TwObject *) object)->kind == TW_OBJECT_LIFT;
}

static gboolean
has_activation (TwSnapshot *snapshot, gconstpointer record)
{
  const TwObject *object = record;

  return object->activation != TW_ACTIVATION_NONE ||
         (object->kind != TW_OBJECT_SIDE_DOOR && object->kind != TW_OBJECT_COVER && object->kind != TW_OBJECT_LIFT);
}

static gboolean
can_reset (TwSnapshot *snapshot, gconstpointer record)
{
  const TwObject *object = record;

  return object->resets ||
         (has_activation (snapshot, record) && (object->frames->len > 0 || works_another (snapshot, record)));
}

static gboolean
has_script (TwSnapshot *snapshot, gconstpointer object)
{
  return ((const TwObject *) object)->script[0] != '\0';
}

static gboolean
runs_script (TwSnapshot *snapshot, gconstpointer object)
{
  return ((const TwObject *) object)->on_use != TW_ID_NONE;
}

static gboolean
is_animated (TwSnapshot *snapshot, gconstpointer object)
{
  return ((const TwObject *) object)->frames->len > 1;
}

static gboolean
can_sound (TwSnapshot *snapshot, gconstpointer record)
{
  const TwObject *object = record;

  return tw_object_is_door (object) || object->activation != TW_ACTIVATION_NONE;
}

static gboolean
goes_to_and_fro (TwSnapshot *snapshot, gconstpointer object)
{
  return is_lift (snapshot, object) && !((const TwObject *) object)->lift.driven;
}

/* The player drives a lift only up and down. */
static gboolean
goes_sideways (TwSnapshot *snapshot, gconstpointer object)
{
  return goes_to_and_fro (snapshot, object) ||
         (is_lift (snapshot, object) && ((const TwObject *) object)->lift.travel.x != 0);
}

static gboolean
can_run_script (TwSnapshot *snapshot, gconstpointer object)
{
  return !is_lift (snapshot, object) || has_activation (snapshot, object) || runs_script (snapshot, object);
}

/* A lift is shown by a sprite. */
static gboolean
has_frames (TwSnapshot *snapshot, gconstpointer object)
{
  return !is_lift (snapshot, object) || ((const TwObject *) object)->frames->len > 0;
}

/* Giving a lift a way turns the kit's lifts on, in the same step. */
static gboolean
put_travel (TwProject *project, gpointer changed, GError **error)
{
  const TwGame *game = tw_snapshot_game (tw_project_peek (project));

  if (!game->movement.lifts) {
    TwGame *copy = tw_record_copy (game);

    copy->movement.lifts = TRUE;
    tw_project_put (project, copy);
  }
  tw_project_put (project, changed);
  return TRUE;
}

static gboolean
is_another (TwSnapshot *snapshot, gconstpointer object, gconstpointer candidate)
{
  return candidate != object;
}

static gboolean
is_another_door (TwSnapshot *snapshot, gconstpointer object, gconstpointer candidate)
{
  return candidate != object && tw_object_is_door (candidate);
}

static gboolean
is_in_tileset (TwSnapshot *snapshot, gconstpointer object, gconstpointer shape)
{
  return ((const TwRecord *) shape)->owner == area_of (snapshot, object)->tileset;
}

const TwFormRow tw_object_rows[] = {
  { "name", N_ ("Name"), .none = N_ ("Unnamed") },
  { "kind", N_ ("Kind"), .put = put_kind,
    .titles = (const char *const[]){ N_ ("Side door"), N_ ("Door"), N_ ("Locker"), N_ ("Cover spot"), N_ ("Switch"),
                                     N_ ("Lift"), N_ ("Trigger"), N_ ("Barrier"), N_ ("Scenery") } },
  { "x", N_ ("Position"), N_ ("Its top left tile in the area"), .second = "y", .put = put_inside },
  { "width", N_ ("Size"), N_ ("In tiles: where the player must be to use it"), .second = "height", .put = put_inside },
  { "travel_x", N_ ("Goes right"), N_ ("To its other end. Below 0, it goes left."), N_ ("tiles"),
    .shown = goes_sideways, .put = put_travel },
  { "travel_y", N_ ("Goes down"),
    N_ ("To its other end. Below 0, it goes up. With 0 both ways, it follows the lift shaft that it stands in."),
    N_ ("tiles"), .shown = is_lift, .put = put_travel },
  { "driven", N_ ("The player drives it"), .hint = N_ ("With up and down. It comes to their floor by itself."),
    .shown = is_lift, .put = put_travel },
  { "lift_speed", N_ ("Speed"), N_ ("In sixteenths of a pixel a video frame"), .shown = is_lift,
    .reading = tw_read_speed },
  { "lift_pause", N_ ("Waits"), N_ ("At each end"), N_ ("video frames"), .shown = goes_to_and_fro },
  { "sprite", N_ ("Sprite"), N_ ("Its hotspot is the middle of the top edge"), .none = N_ ("A plain girder"),
    .shown = is_lift, .draw = tw_thumbnail_sprite },
  { "activation", N_ ("Turned on"),
    N_ ("By touch, or by pushing Up; a toggle turns off again with Up. A door that only others turn on is locked while "
        "the switch that works it is off."),
    .titles =
        (const char *const[]){ N_ ("Only by others"), N_ ("By touch"), N_ ("By pushing up"), N_ ("Up, on and off") },
    .shown = has_activation },
  { "resets", N_ ("Turns itself off again"), N_ ("After 100 video frames, which is two seconds on PAL"),
    .shown = can_reset },
  { "on_use", N_ ("On use"), N_ ("The script that runs when the player works it"), .none = N_ ("No script"),
    .shown = can_run_script },
  { "once", N_ ("Only the first time"), N_ ("The script runs once in the whole game"), .shown = runs_script },
  TW_SOUND_ROW ("sound", N_ ("Sound"), N_ ("Plays when the player works it, or goes through it"), .shown = can_sound),
  { "script", N_ ("Imported call"), N_ ("What the imported object called. Clear it to end the warning."),
    .shown = has_script },
  { "own_prompt", N_ ("The script shows the prompt"), .shown = has_script },
  { "target", N_ ("Leads to"), N_ ("Where the player comes out. You can also drag the round handle on the map."),
    .none = N_ ("Nowhere"), .shown = is_door, .offers = is_another_door, .describe = tw_thing_describe,
    .put = put_target },
  { "target", N_ ("Works"), N_ ("What turns on and off with it. You can also drag the round handle on the map."),
    .none = N_ ("Nothing"), .shown = works_another, .offers = is_another, .describe = tw_thing_describe,
    .put = put_target },
  { 0 },
};

const TwFormRow tw_object_frame_rows[] = {
  { "frames", N_ ("Frames"),
    N_ ("The first frame replaces the map from the object’s top left; its holes keep the map. The object plays to its "
        "last frame when it turns on, and back when it turns off."),
    .none = N_ ("It has no picture of its own, so the game shows only what is painted there."), .shown = has_frames,
    .items =
        (const TwFormRow[]){ { "shape", N_ ("Shape"), .offers = is_in_tileset, .draw = tw_thumbnail_shape }, { 0 } } },
  { "frame_duration", N_ ("Each lasts"), N_ ("There are 50 video frames a second on PAL"), N_ ("video frames"),
    .shown = is_animated },
  { 0 },
};

static const TwActorType *
type_of (TwSnapshot *snapshot, const TwActor *actor)
{
  return tw_snapshot_get (snapshot, TW_KIND_ACTOR_TYPE, actor->type);
}

static gboolean
is_weapon (TwSnapshot *snapshot, gconstpointer actor, gconstpointer type)
{
  return tw_actor_type_is_weapon (type);
}

static gboolean
is_item (TwSnapshot *snapshot, gconstpointer actor)
{
  return type_of (snapshot, actor) != NULL && type_of (snapshot, actor)->item;
}

static gboolean
is_no_pickup (TwSnapshot *snapshot, gconstpointer actor)
{
  return type_of (snapshot, actor) == NULL || !tw_actor_type_is_pickup (type_of (snapshot, actor));
}

static gboolean
can_be_armed (TwSnapshot *snapshot, gconstpointer actor)
{
  return ((const TwActor *) actor)->weapon != TW_ID_NONE ||
         (type_of (snapshot, actor) != NULL && tw_actor_type_fights (type_of (snapshot, actor)));
}

const TwFormRow tw_actor_rows[] = {
  { "name", N_ ("Name"), .none = N_ ("Unnamed") },
  { "type", N_ ("Type"), .draw = tw_thumbnail_actor_type },
  { "x", N_ ("Position"), N_ ("The tile that it stands on"), .second = "y", .put = put_inside },
  { "weapon", N_ ("Weapon"), N_ ("In place of its type’s weapons"), .none = N_ ("As its type"), .shown = can_be_armed,
    .offers = is_weapon, .draw = tw_thumbnail_actor_type },
  { "amount", N_ ("Amount"), N_ ("How many the player gets"), .shown = is_item },
  { "faces_left", N_ ("Faces left"), .shown = is_no_pickup },
  { "hidden", N_ ("Hidden"), .hint = N_ ("Until a locker over it opens, or a script reveals it") },
  { "global", N_ ("Kept outside its level"), .hint = N_ ("It is remembered while the player is in other levels") },
  { "respawns", N_ ("Respawns"), .hint = N_ ("It comes back after it is gone") },
  { "script", N_ ("Script"),
    N_ ("A talker’s runs when it is spoken to, an item’s when it is taken, and any other’s while it is live"),
    .none = N_ ("As its type") },
  { "on_defeat", N_ ("On defeat"), N_ ("The script that runs when it is defeated"), .none = N_ ("As its type"),
    .shown = is_no_pickup },
  { 0 },
};

const TwFormRow tw_actor_type_rows[] = {
  { "name", N_ ("Name"), .none = N_ ("Unnamed") },
  { "sprite", N_ ("Sprite"), N_ ("Its first frame is shown on the map"), .none = N_ ("None"),
    .draw = tw_thumbnail_sprite },
  { 0 },
};

const TwFormRow tw_story_flag_rows[] = {
  { "name", N_ ("Name"), N_ ("Story flags turn spawn points on and off"), .none = N_ ("Unnamed") },
  { 0 },
};
