#include "exporters/kit/vehicles.h"

#include <glib/gi18n.h>

#include "exporters/compile/sprite.h"
#include "exporters/compile/steps.h"
#include "exporters/kit/arms.h"
#include "exporters/sound/effects.h"
#include "model/world/actors/traits.h"

#define PICTURES (C64_DIRECTIONS / 2 + 1) /* from up to down; the others are mirrored */
#define QUARTER 64                        /* of 256 */

G_STATIC_ASSERT (C64_GAIT_MOVING == PICTURES && C64_GAIT_ATTACKING == 2 * PICTURES);

TwVehicleRules
tw_vehicle_rules (TwSnapshot *snapshot)
{
  const TwVehicle *settings = &tw_snapshot_game (snapshot)->vehicle;

  if (settings->kind == TW_PLAYER_TOP_DOWN)
    return (TwVehicleRules){ .kind = settings->kind, .walk_speed = settings->walk_speed, .strafe = settings->strafe };
  if (settings->kind == TW_PLAYER_SIDE_ON)
    return (TwVehicleRules){ 0 };
  return (TwVehicleRules){ .kind = settings->kind,
                           .turn_speed = settings->turn_speed,
                           .thrust = settings->thrust,
                           .gravity = settings->gravity,
                           .drag = settings->drag,
                           .top_speed = settings->top_speed,
                           .rebound = settings->rebound };
}

void
tw_vehicle_rules_use (TwCompiledGame *game, const TwVehicleRules *rules)
{
  static const guint8 standing[3 * PICTURES];

  if (rules->kind == TW_PLAYER_SIDE_ON)
    return;
  tw_kit_use (game, rules->kind == TW_PLAYER_SHIP ? "ship" : "top-down");
  tw_kit_use (game, "free-move");
  tw_kit_use (game, "heading");
  tw_kit_table (game, "heading_animations", standing, sizeof standing);
  tw_kit_set (game, "walk_speed", rules->walk_speed);
  tw_kit_set (game, "strafe", rules->strafe);
  tw_kit_set (game, "turn_speed", rules->turn_speed);
  tw_kit_set (game, "thrust", rules->thrust);
  tw_kit_set (game, "ship_gravity", rules->gravity);
  tw_kit_set (game, "drag", rules->drag);
  tw_kit_set (game, "top_speed", rules->top_speed);
  tw_kit_set (game, "rebound", rules->rebound * QUARTER);
}

gboolean
tw_player_is_side_on (TwSnapshot *snapshot)
{
  return tw_snapshot_game (snapshot)->vehicle.kind == TW_PLAYER_SIDE_ON;
}

gboolean
tw_is_seen_from_above (TwSnapshot *snapshot)
{
  return !tw_player_is_side_on (snapshot) && tw_vehicle_rules (snapshot).gravity == 0;
}

/* One that the sprite has drawn, or C64_NO_POSE. "walk" does for "run", and "idle" for "stand". */
static int
find_drawn (TwSnapshot *snapshot, TwId sprite, const char *word, const char *ending)
{
  const char *other = g_str_equal (word, "run") ? "walk" : g_str_equal (word, "stand") ? "idle" : word;
  g_autofree char *name = g_strconcat (word, ending, NULL), *other_name = g_strconcat (other, ending, NULL);
  const int number = tw_find_pose (snapshot, sprite, name);

  return number != C64_NO_POSE ? number : tw_find_pose (snapshot, sprite, other_name);
}

static guint8
drawn_or (TwSnapshot *snapshot, TwId sprite, const char *word, const char *ending, int otherwise)
{
  const int number = find_drawn (snapshot, sprite, word, ending);

  return (guint8) (number != C64_NO_POSE ? number : otherwise);
}

TwUnit *
tw_cast_from_above (TwCompiledGame *game, const TwActorType *source, C64Type *record)
{
  if (!tw_is_seen_from_above (game->snapshot))
    return NULL;
  if (tw_actor_type_is_pickup (source))
    return tw_kit_unit (game, "lying");
  if (!tw_behaviour_walks (tw_actor_type_behaviour (source)))
    return NULL;
  /* Only an item has a use for its variable. */
  record->variable[0] = drawn_or (game->snapshot, source->sprite, "run", "-up", C64_ANIMATION_RUN);
  record->variable[1] = drawn_or (game->snapshot, source->sprite, "run", "-down", C64_ANIMATION_RUN);
  return tw_kit_unit (game, "roamer");
}

static void
refuse_side_on_mechanics (const TwGame *settings, GPtrArray *problems)
{
  const TwMovement *movement = &settings->movement;
  const struct {
    gboolean on;
    const char *title;
  } mechanics[] = {
    { movement->tuned, N_ ("Tuned moves") },
    { movement->crouch, N_ ("Crouching") },
    { movement->roll, N_ ("Rolling") },
    { movement->ledges, N_ ("Ledge climbing") },
    { movement->fall_damage, N_ ("Fall damage") },
    { movement->grapple, N_ ("The grapple") },
    { movement->lifts, N_ ("Lifts") },
    { settings->stealth.on, N_ ("Stealth") },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (mechanics); i++) {
    if (mechanics[i].on)
      tw_problems_add (problems, TW_SEVERITY_ERROR, "side-on-only", settings,
                       "%s can be used only with a side-on player. Turn that off under Kit on the Actors page.",
                       _ (mechanics[i].title));
  }
}

void
tw_begin_vehicles (TwCompiledGame *game, GPtrArray *problems)
{
  const TwGame *settings = tw_snapshot_game (game->snapshot);
  const TwVehicle *vehicle = &settings->vehicle;
  const TwVehicleRules rules = tw_vehicle_rules (game->snapshot);

  if (rules.kind != TW_PLAYER_SIDE_ON)
    refuse_side_on_mechanics (settings, problems);
  tw_vehicle_rules_use (game, &rules);
  if (rules.kind != TW_PLAYER_SHIP)
    return;
  if (rules.gravity >= rules.thrust)
    tw_problems_add (problems, TW_SEVERITY_WARNING, "weak-thrust", settings,
                     "The ship cannot climb: its thrust is %d, and gravity is %d.", rules.thrust, rules.gravity);
  if (vehicle->crash_wound > 0)
    game->features |= C64_FEATURE_ACTORS | C64_FEATURE_HARM;
  tw_kit_set (game, "safe_speed", vehicle->safe_speed);
  tw_kit_set (game, "crash_wound", vehicle->crash_wound);
  tw_kit_set (game, "thrust_sound", tw_cast_sound (game, vehicle->thrust_sound));
}

/* A diagonal that is not drawn shows the side. Returns whether any attack is drawn. */
static gboolean
list_walker_animations (TwSnapshot *snapshot, TwId sprite, guint8 *table)
{
  static const char *const endings[] = { "-up", "-high", "", "-low", "-down" };
  const int run = drawn_or (snapshot, sprite, "run", "", C64_ANIMATION_RUN);
  const int attack = find_drawn (snapshot, sprite, "attack", "");
  gboolean attacks = FALSE;

  for (int i = 0; i < PICTURES; i++) {
    const char *ending = endings[i / 2];
    const gboolean diagonal = i / 2 % 2 == 1;
    const guint8 still = drawn_or (snapshot, sprite, "stand", ending, C64_ANIMATION_STAND);

    table[C64_GAIT_STILL + i] = still;
    table[C64_GAIT_MOVING + i] = drawn_or (snapshot, sprite, "run", ending, run);
    table[C64_GAIT_ATTACKING + i] =
        drawn_or (snapshot, sprite, "attack", ending, diagonal && attack != C64_NO_POSE ? attack : still);
    attacks |= table[C64_GAIT_ATTACKING + i] != still;
  }
  return attacks;
}

static int
find_numbered (TwSnapshot *snapshot, TwId sprite, const char *word, int direction)
{
  g_autofree char *ending = g_strdup_printf ("-%d", direction);

  return find_drawn (snapshot, sprite, word, ending);
}

/* A direction that is not drawn shows the nearest that is. Returns whether any is. */
static gboolean
list_ship_animations (TwSnapshot *snapshot, TwId sprite, guint8 *table)
{
  int drawn[PICTURES];

  for (int i = 0; i < PICTURES; i++)
    drawn[i] = find_numbered (snapshot, sprite, "turn", i);
  for (int i = 0; i < PICTURES; i++) {
    int nearest = -1, thrust;

    for (int j = 0; j < PICTURES; j++) {
      if (drawn[j] != C64_NO_POSE && (nearest < 0 || ABS (j - i) < ABS (nearest - i)))
        nearest = j;
    }
    if (nearest < 0)
      return FALSE;
    thrust = find_numbered (snapshot, sprite, "thrust", nearest);
    table[C64_GAIT_STILL + i] = (guint8) drawn[nearest];
    table[C64_GAIT_MOVING + i] = (guint8) (thrust != C64_NO_POSE ? thrust : drawn[nearest]);
  }
  return TRUE;
}

void
tw_finish_vehicles (TwCompiledGame *game, GPtrArray *problems)
{
  const TwGame *settings = tw_snapshot_game (game->snapshot);
  guint8 table[3 * PICTURES] = { 0 };
  gboolean attacks = FALSE;

  if (settings->vehicle.kind == TW_PLAYER_SIDE_ON)
    return;
  if (settings->vehicle.kind == TW_PLAYER_TOP_DOWN)
    attacks = list_walker_animations (game->snapshot, settings->player, table);
  else if (!list_ship_animations (game->snapshot, settings->player, table))
    tw_problems_add (problems, TW_SEVERITY_WARNING, "ship-without-turns", settings,
                     "The player's sprite has none of the animations \"turn-0\" to \"turn-8\", so the ship does not "
                     "show which way it points.");
  tw_kit_set (game, "attack_poses", attacks);
  tw_kit_table (game, "heading_animations", table, attacks ? sizeof table : C64_GAIT_ATTACKING);
}
