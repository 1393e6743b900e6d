/* Combat's modules and settings, and what it makes of pickups, grenades and blows. */
#include "exporters/compile/units.h"
#include "exporters/kit/arms.h"
#include "exporters/kit/drawn-sprite.h"
#include "exporters/kit/kit.h"
#include "exporters/sound/effects.h"
#include "model/kit/panel.h"
#include "model/kit/weapons.h"
#include "model/world/actors/traits.h"

#define WHOLE 100 /* percent */

/* A blow is a projectile of this size, which moves no more than its width in a tick. */
#define BLOW_WIDTH 12
#define BLOW_HEIGHT 16

G_STATIC_ASSERT (offsetof (C64Type, shares) + sizeof (C64Supply) <= offsetof (C64Type, attack_time));

static const TwActorType *
find_armour (TwSnapshot *snapshot)
{
  const TwActorType *item = tw_snapshot_get (snapshot, TW_KIND_ACTOR_TYPE, tw_snapshot_game (snapshot)->combat.armour);

  return item != NULL && item->item ? item : NULL;
}

/* In the standard panel, it may take what its ammunition does not need. */
guint
tw_weapon_name_width (TwSnapshot *snapshot, const TwActorType *weapon)
{
  const TwPanelPart *part = tw_panel_find (tw_snapshot_game (snapshot)->presentation.panel, TW_PANEL_WEAPON);
  const int ammo_width = C64_AMMO_WIDTH + (weapon->combat.magazine > 0 ? C64_MAGAZINE_WIDTH : 0);

  if (part != NULL)
    return (guint) part->width;
  return (guint) (C64_WEAPON_NAME_WIDTH - (tw_panel_can_show (snapshot, TW_PANEL_ARMOUR) ? C64_ARMOUR_WIDTH : 0) -
                  (tw_weapon_ammo (snapshot, weapon) != NULL ? ammo_width : 0));
}

/* Its leading edge ends at the weapon's reach from the muzzle. */
static int
blow_travel (const TwActorType *weapon)
{
  return weapon->combat.reach - BLOW_WIDTH / 2;
}

static int
blow_ticks (const TwActorType *weapon)
{
  return (blow_travel (weapon) + BLOW_WIDTH - 1) / BLOW_WIDTH;
}

TwActorType *
tw_blow_new (const TwActorType *weapon)
{
  /* untranslated: the budget knows it by this name */
  TwActorType *blow = tw_record_new (TW_KIND_ACTOR_TYPE, TW_ID_NONE, "a blow");

  blow->behaviour = TW_BEHAVIOUR_PROJECTILE;
  blow->damage = weapon->damage;
  blow->non_lethal = weapon->non_lethal;
  blow->speed = blow_travel (weapon) * C64_PIXEL / (2 * blow_ticks (weapon));
  blow->combat.melee = TRUE;
  blow->combat.reach = weapon->combat.reach;
  return blow;
}

TwUnit *
tw_cast_blow_sprite (TwCompiledGame *game)
{
  static const TwDrawnFrame frame = {
    "stand",
    .box = { TW_BOX_ATTACK, -BLOW_WIDTH / 2, -BLOW_HEIGHT / 2, BLOW_WIDTH, BLOW_HEIGHT },
  };
  TwUnit *unit = tw_cast_drawn_sprite (game, "blows", &frame, 1);

  unit->figure.body = (TwRect){ frame.box.x, frame.box.y, frame.box.width, frame.box.height };
  return unit;
}

/* The count below which the player lacks something. */
static int
find_low (const TwCombat *combat, int most)
{
  return most * combat->low_share / WHOLE + 1;
}

static void
stock (TwCompiledGame *game, const TwActorType *source, C64Type *record)
{
  /* `source` may be a placed actor's own copy. */
  const TwActorType *item = tw_snapshot_get (game->snapshot, TW_KIND_ACTOR_TYPE, source->base.id);
  const TwActorType *supply = tw_item_supply (game->snapshot, item);
  const int most = tw_item_limit (game->snapshot, supply);

  *TW_SUPPLY_OF (record) = (C64Supply){
    .pack = { (guint8) item->combat.pack },
    .most = { (guint8) most },
    .low = { (guint8) find_low (&tw_snapshot_game (game->snapshot)->combat, most) },
  };
  if (item->item)
    tw_put_word (TW_SUPPLY_COUNT_OF (record), tw_state_variable (game->state, supply));
  tw_kit_use (game, "supplies");
}

static TwUnit *
arm_grenade (TwCompiledGame *game, const TwActorType *source, C64Type *record, GPtrArray *problems)
{
  if (source->speed > C64_MAX_THROWN_SPEED)
    tw_problems_add (problems, TW_SEVERITY_WARNING, "too-fast", source,
                     "\"%s\" is thrown at %d pixels a frame in the game, which is the most that anything can be.",
                     source->base.name, C64_MAX_THROWN_SPEED / C64_PIXEL);
  record->speed[0] = (guint8) MIN (source->speed, C64_MAX_THROWN_SPEED);
  record->range[0] = tw_frames_to_ticks (source->combat.fuse);
  *TW_GRENADE_OF (record) =
      (C64Grenade){ .bounce = { (guint8) source->combat.bounce }, .blast = { (guint8) source->combat.blast } };
  return tw_kit_unit (game, "grenade");
}

TwUnit *
tw_equip_type (TwCompiledGame *game, const TwCompiledType *type, C64Type *record, GPtrArray *problems)
{
  const TwActorType *source = type->source;
  const TwCombat *combat = &tw_snapshot_game (game->snapshot)->combat;

  if (!combat->on)
    return NULL;
  if (tw_actor_type_is_pickup (source))
    stock (game, source, record);
  else if (tw_actor_type_is_projectile (source) && type->unit->source == NULL && source->combat.melee)
    record->range[0] = (guint8) (blow_ticks (source) + 1);
  else if (tw_actor_type_is_projectile (source) && source->combat.thrown)
    return arm_grenade (game, source, record, problems);
  else if (source->drops->len > 0 && combat->drop_rule == TW_DROPS_BY_NEED)
    tw_kit_set (game, "drops_by_need", TRUE);
  return NULL;
}

static void
preset_count (TwCompiledGame *game, const TwActorType *item, int count)
{
  tw_state_preset (game->state, tw_state_variable (game->state, item), (guint8[]){ (guint8) count, 0 }, 2);
}

/* The player starts with their weapon as if they had picked it up. */
static void
give_first_weapon (TwCompiledGame *game, const TwActorType *weapon)
{
  const TwActorType *supply = tw_item_supply (game->snapshot, weapon);

  preset_count (game, weapon, 1);
  preset_count (game, supply, MIN (weapon->combat.pack, tw_item_limit (game->snapshot, supply)));
}

static void
wear_armour (TwCompiledGame *game, const TwGame *settings, GPtrArray *problems)
{
  const TwActorType *armour = find_armour (game->snapshot);

  if (armour != NULL) {
    tw_kit_use (game, "armour");
    tw_kit_set (game, "armour_count", tw_state_variable (game->state, armour));
    tw_kit_set (game, "armour_share", settings->combat.armour_share);
  } else if (settings->combat.armour != TW_ID_NONE) {
    tw_problems_add (problems, TW_SEVERITY_WARNING, "missing-armour", settings,
                     "The player's armour is gone or is no item, so they have none.");
  }
}

void
tw_begin_combat (TwCompiledGame *game, GPtrArray *problems)
{
  const TwGame *settings = tw_snapshot_game (game->snapshot);
  const TwCombat *combat = &settings->combat;
  const TwActorType *weapon = tw_snapshot_get (game->snapshot, TW_KIND_ACTOR_TYPE, settings->weapon);

  if (!combat->on)
    return;
  game->features |= C64_FEATURE_ACTORS | C64_FEATURE_ARMED | C64_FEATURE_HARM;
  tw_kit_use (game, "combat");
  tw_kit_set (game, "aim_eight_ways", combat->aiming != TW_AIMING_AHEAD && settings->vehicle.kind == TW_PLAYER_SIDE_ON);
  tw_kit_set (game, "aim_stands", combat->aiming == TW_AIMING_STANDING);
  tw_kit_set (game, "down_changes_weapon", combat->down_fire == TW_DOWN_FIRE_CHANGES_WEAPON);
  tw_kit_set (game, "reload_sound", tw_cast_sound (game, combat->reload_sound));
  tw_kit_set (game, "empty_sound", tw_cast_sound (game, combat->empty_sound));
  tw_kit_set (game, "low_health", find_low (combat, settings->health));
  wear_armour (game, settings, problems);
  if (weapon != NULL && tw_actor_type_is_weapon (weapon))
    give_first_weapon (game, weapon);
}

/* panel.c places the ammunition and the armour. */
void
tw_finish_combat (TwCompiledGame *game, GPtrArray *problems)
{
}
