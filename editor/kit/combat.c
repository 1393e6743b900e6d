/* Combat's rows: the game's, and those of actor types, which show while it is on. */
#include <glib/gi18n.h>

#include "editor/kit/rows.h"
#include "editor/kit/sections.h"
#include "editor/sound/page.h"
#include "editor/world/things/looks.h"
#include "model/kit/weapons.h"
#include "model/world/actors/traits.h"

/* Defines a row's `shown`, which is true while combat is on and `condition` holds of `game` and `type`. */
#define WHEN(name, condition)                                                                                          \
  static gboolean name (TwSnapshot *snapshot, gconstpointer record)                                                    \
  {                                                                                                                    \
    const TwCombat *game = &tw_snapshot_game (snapshot)->combat;                                                       \
    G_GNUC_UNUSED const TwActorType *type = record;                                                                    \
                                                                                                                       \
    return game->on && (condition);                                                                                    \
  }

WHEN (is_on, TRUE)
WHEN (has_armour, game->armour != TW_ID_NONE)
WHEN (drops_by_need, game->drop_rule == TW_DROPS_BY_NEED)
WHEN (is_item, type->item)
WHEN (is_weapon, tw_actor_type_is_weapon (type))
WHEN (is_melee, tw_weapon_is_melee (snapshot, type))
WHEN (uses_ammo, tw_weapon_ammo (snapshot, type) != NULL)
WHEN (has_magazine, uses_ammo (snapshot, type) && type->combat.magazine > 0)
WHEN (gives_rounds, type->item &&tw_item_supply (snapshot, type)->base.id != type->base.id)
WHEN (gives_itself, type->item && !gives_rounds (snapshot, type))
WHEN (is_projectile, tw_actor_type_is_projectile (type))
WHEN (is_thrown, tw_actor_type_is_projectile (type) && type->combat.thrown)
WHEN (fights, tw_actor_type_fights (type))

static char *
read_magazine (int rounds)
{
  return g_strdup (rounds > 0 ? ngettext ("round", "rounds", rounds) : C_ ("magazine", "none"));
}

static char *
read_most (int most)
{
  return g_strdup (most > 0 ? _ ("at a time") : _ ("no limit of its own"));
}

static char *
read_bounce (int quarters)
{
  return quarters > 0 ? g_strdup_printf (_ ("keeps %d%% of its speed"), 100 * quarters / TW_BOUNCE_WHOLE)
                      : g_strdup (_ ("bursts on impact"));
}

const TwFormRow tw_combat_rows[] = {
  { "combat", N_ ("Melee, ammunition, grenades and armour"),
    .hint = N_ ("Weapons, items and enemies get more fields") },
  { "aiming", N_ ("Aiming"), N_ ("What the directions do while fire is held"), .shown = is_on,
    .titles = (const char *const[]){ N_ ("Eight ways, on the run"), N_ ("Eight ways, standing"), N_ ("Only ahead") } },
  { "down_fire", N_ ("Down + fire"), N_ ("What they do together on the ground"), .shown = is_on,
    .titles = (const char *const[]){ N_ ("Changes weapon"), N_ ("Attacks from a crouch") } },
  { "armour", N_ ("Armour"), N_ ("The item whose count is the player’s armour"), .none = N_ ("None"), .shown = is_on,
    .offers = tw_offers_item, .draw = tw_thumbnail_actor_type },
  { "armour_share", N_ ("Armour takes"), N_ ("Rounded up. Each point that it takes uses one up."), N_ ("% of a wound"),
    .shown = has_armour },
  { "drop_rule", N_ ("Drops"), N_ ("How one of an enemy’s drops is chosen"), .shown = is_on,
    .titles = (const char *const[]){ N_ ("What the player lacks"), N_ ("By chance alone") } },
  { "low_share", N_ ("Lacking at"), N_ ("Of full health, or of the most that the player can carry"), N_ ("% or less"),
    .shown = drops_by_need },
  TW_SOUND_ROW ("reload_sound", N_ ("Reloaded"), N_ ("Plays once a new magazine is in"), .shown = is_on),
  TW_SOUND_ROW ("empty_sound", N_ ("Out of ammo"), N_ ("Plays when the player fires with no rounds left"),
                .shown = is_on),
  { 0 },
};

const TwFormRow tw_combat_type_rows[] = {
  { "melee", N_ ("A melee weapon"), N_ ("It strikes with its own damage, and needs no projectile"), .shown = is_item },
  { "damage", N_ ("Blow"), N_ ("The damage that it does"), N_ ("a hit"), .shown = is_melee },
  { "non_lethal", N_ ("Its blows are non-lethal"), N_ ("Which of the target’s resistances counts"), .shown = is_melee },
  { "reach", N_ ("Reach"), N_ ("From the muzzle point of whoever holds it, or else their middle"), N_ ("pixels"),
    .shown = is_melee },
  { "ammo", N_ ("Ammunition"), N_ ("The item that each attack uses one of. A grenade is its own."),
    .none = N_ ("Never runs out"), .shown = is_weapon, .offers = tw_offers_item, .draw = tw_thumbnail_actor_type },
  { "magazine", N_ ("Magazine"), N_ ("How many shots it fires between pauses"), .shown = uses_ammo,
    .reading = read_magazine },
  { "magazine_time", N_ ("Changed in"), N_ ("The pause after a magazine’s last round"), .shown = has_magazine,
    .reading = tw_read_frames },
  { "automatic", N_ ("Automatic"), N_ ("It goes on while fire is held"), .shown = is_weapon },
  { "pose", N_ ("Pose"),
    N_ ("The player’s animation for it. Add -up, -high, -low, -down, -crouch and -run for the others."),
    .none = "attack", .shown = is_weapon },
  { "pack", N_ ("Comes with"), N_ ("What picking it up adds to its ammunition"), N_ ("rounds"), .shown = gives_rounds },
  { "pack", N_ ("Pack of"), N_ ("How many a pickup gives, unless a placed one has an amount"), .shown = gives_itself },
  { "most", N_ ("Carried"),
    N_ ("The most that the player can have. Ammunition and armour stop at 255, and weapons at 1."),
    .shown = gives_itself, .reading = read_most },

  { "thrown", N_ ("Thrown, like a grenade"), N_ ("It flies in an arc, and does its damage as it bursts"),
    .shown = is_projectile },
  { "fuse", N_ ("Fuse"), N_ ("From the throw to the burst"), .shown = is_thrown, .reading = tw_read_frames },
  { "bounce", N_ ("Bounce"), N_ ("Off floors, walls, slopes and stairs"), .shown = is_thrown, .reading = read_bounce },
  { "blast", N_ ("Blast"), N_ ("It hits all who are this near. Its sprite plays “die”."), N_ ("pixels each way"),
    .shown = is_thrown },
  TW_SOUND_ROW ("defeat_sound", N_ ("Bursting"), N_ ("Plays as it bursts"), .shown = is_thrown),

  { "set_weapons", N_ ("Weapon sets"), N_ ("In an area with one of these sets, they replace its own weapons"),
    .none = N_ ("It has the same weapons in every area."), .shown = fights, .item_title = N_ ("Set weapon"),
    .items =
        (const TwFormRow[]){
            { "type", N_ ("Weapon"), .offers = tw_offers_weapon, .draw = tw_thumbnail_actor_type },
            { "set", N_ ("Set"), .hint = N_ ("An area’s inspector has its weapon set") },
            { "weight", N_ ("Weight"), .hint = N_ ("One with twice the weight is chosen twice as often") },
            { 0 } } },
  { 0 },
};
