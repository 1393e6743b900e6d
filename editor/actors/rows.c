/* A field is shown where it matters to the behaviour, and wherever it has a value that the game would act on. */
#include "editor/actors/rows.h"

#include <glib/gi18n.h>

#include "editor/kit/rows.h"
#include "editor/kit/sections.h"
#include "editor/presentation/presentation.h"
#include "editor/sound/page.h"
#include "editor/world/things/looks.h"
#include "model/kit/weapons.h"
#include "model/world/actors/presets.h"
#include "model/world/actors/traits.h"

/* Defines a row's `shown`, which is true where `condition` holds of `type`. */
#define WHEN(name, condition)                                                                                          \
  static gboolean name (TwSnapshot *snapshot, gconstpointer record)                                                    \
  {                                                                                                                    \
    const TwActorType *type = record;                                                                                  \
                                                                                                                       \
    return condition;                                                                                                  \
  }
#define ACTS_AS(behaviour) tw_actor_type_ever_acts_as (type, TW_BEHAVIOUR_##behaviour)

WHEN (can_fire, type->item && !tw_weapon_is_melee (snapshot, type))
WHEN (is_actor, !type->item)
WHEN (is_pickup, tw_actor_type_is_pickup (type))
WHEN (is_weapon, tw_actor_type_is_weapon (type))
WHEN (flies_straight,
      tw_actor_type_is_projectile (type) && !(type->combat.thrown && tw_snapshot_game (snapshot)->combat.on))
WHEN (is_projectile, tw_actor_type_is_projectile (type))
WHEN (is_talker, tw_actor_type_behaviour (type) == TW_BEHAVIOUR_TALKER)
WHEN (is_figure, !tw_actor_type_is_pickup (type) && !tw_actor_type_is_projectile (type))
WHEN (lives, !tw_actor_type_is_pickup (type) && type->behaviour != TW_BEHAVIOUR_TALKER)
WHEN (moves, !tw_actor_type_is_pickup (type) && type->behaviour != TW_BEHAVIOUR_TURRET)
WHEN (sees, ACTS_AS (TURRET) || ACTS_AS (CHASER) || ACTS_AS (FLYER))
WHEN (patrols, ACTS_AS (PATROLLER))
WHEN (has_module, ACTS_AS (ASSEMBLY))
WHEN (can_be_hurt, is_figure (snapshot, type) && type->health > 0)
WHEN (has_health, tw_actor_type_fights (type) || can_be_hurt (snapshot, type))
WHEN (hurts, !tw_actor_type_is_pickup (type) && type->damage > 0)
WHEN (has_damage, lives (snapshot, type) || hurts (snapshot, type))
WHEN (has_weapons, tw_actor_type_fights (type) || (is_figure (snapshot, type) && type->weapons->len > 0))
WHEN (attacks, is_figure (snapshot, type) && (tw_actor_type_fights (type) || type->fire_sound != TW_ID_NONE))
WHEN (drops, can_be_hurt (snapshot, type) && type->drops->len > 0)
WHEN (has_phases, can_be_hurt (snapshot, type) && (type->boss || type->phases->len > 0))

static gboolean
offers_projectile (TwSnapshot *snapshot, gconstpointer record, gconstpointer candidate)
{
  return tw_actor_type_is_projectile (candidate);
}

static gboolean
offers_pickup (TwSnapshot *snapshot, gconstpointer record, gconstpointer candidate)
{
  return tw_actor_type_is_pickup (candidate);
}

static gboolean
has_no_weapon (TwSnapshot *snapshot, gconstpointer game)
{
  return ((const TwGame *) game)->weapon == TW_ID_NONE;
}

static char *
read_size (int pixels)
{
  return g_strdup (pixels > 0 ? ngettext ("pixel", "pixels", pixels) : _ ("as its sprite"));
}

static char *
read_reload (int frames)
{
  return g_strdup_printf (_ ("%.2g shots a second"), (double) TW_PAL_FRAME_RATE / frames);
}

static char *
read_health (int health)
{
  return g_strdup (health > 0 ? ngettext ("point", N_ ("points"), health) : _ ("cannot be hurt"));
}

static char *
read_damage (int damage)
{
  return g_strdup (damage > 0 ? _ ("a hit") : _ ("harmless"));
}

/* A phase that was just added goes on from the one before. */
static gboolean
put_phases (TwProject *project, gpointer changed, GError **error)
{
  TwActorType *type = changed;
  const TwActorType *before = tw_snapshot_get (tw_project_peek (project), TW_KIND_ACTOR_TYPE, type->base.id);
  const guint count = before->phases->len;

  if (type->phases->len > count)
    g_array_index (type->phases, TwPhase, count) = tw_phase_after (before, count);
  tw_project_put (project, type);
  return TRUE;
}

#define PORTRAIT_HINT N_ ("The sprite that is shown beside the lines that it says")
#define WEIGHT_ROW                                                                                                     \
  {                                                                                                                    \
    "weight", N_ ("Weight"), .hint = N_ ("One with twice the weight is chosen twice as often")                         \
  }

static const TwFormRow identity_rows[] = {
  { "name", N_ ("Name"), .none = N_ ("Unnamed") },
  { "sprite", N_ ("Sprite"), N_ ("Without one it is not seen"), .none = N_ ("None"), .draw = tw_thumbnail_sprite },
  { "portrait", N_ ("Portrait"), PORTRAIT_HINT, .none = N_ ("None"), .shown = is_figure, .draw = tw_thumbnail_sprite },
  { "width", N_ ("Width"), N_ ("How wide it is against walls"), .reading = read_size },
  { "height", N_ ("Height"), N_ ("How tall it is against walls"), .reading = read_size },
  { "item", N_ ("An item, which the player keeps"), .hint = N_ ("Scripts can ask for items, and weapons are items") },
  { 0 },
};

static const TwFormRow behaviour_rows[] = {
  { "behaviour", N_ ("Acts as"), .titles = tw_behaviour_titles, .shown = is_actor },
  { "module", N_ ("Module"), N_ ("The assembly module that moves and draws it"), .none = N_ ("No module"),
    .shown = has_module },
  { "speed", N_ ("Speed"), TW_SPEED_HINT, .shown = moves, .reading = tw_read_speed },
  { "range", N_ ("Sees"), N_ ("From how far it notices the player"), N_ ("tiles far"), .shown = sees },
  { "range", N_ ("Patrols"), N_ ("How far it walks from where it is placed"), N_ ("tiles each way"), .shown = patrols },
  { "range", N_ ("Flies"), N_ ("How far it flies if it hits nothing"), N_ ("tiles far"), .shown = flies_straight },
  { "heals", N_ ("Heals"), N_ ("The health that the player gains by taking it"), N_ ("points"), .shown = is_pickup },
  { 0 },
};

static const TwFormRow weapon_rows[] = {
  { "projectile", N_ ("Fires"), N_ ("An item that fires a projectile is a weapon"), .none = N_ ("Nothing"),
    .shown = can_fire, .offers = offers_projectile, .draw = tw_thumbnail_actor_type },
  { "reload", N_ ("Reload"), N_ ("Video frames between shots"), .shown = is_weapon, .reading = read_reload },
  { "range", N_ ("Used from"), N_ ("From how far an enemy fires it"), N_ ("tiles away"), .shown = is_weapon },
  { "aimed", N_ ("Enemies aim it at the player"), N_ ("Otherwise it fires straight ahead"), .shown = is_weapon },
  { 0 },
};

static const TwFormRow attack_rows[] = {
  { "damage", N_ ("Damage"), N_ ("Done by its sprite’s attack boxes, or by its touch if there are none"),
    .shown = has_damage, .reading = read_damage },
  { "non_lethal", N_ ("Its hits are non-lethal"), N_ ("Which of the target’s resistances counts"), .shown = hurts },
  { "weapons", N_ ("Weapons"), N_ ("Each actor of this type gets one of these, by weight"),
    .none = N_ ("It is unarmed."),
    .items =
        (const TwFormRow[]){
            { "type", N_ ("Weapon"), .offers = tw_offers_weapon, .draw = tw_thumbnail_actor_type }, WEIGHT_ROW, { 0 } },
    .shown = has_weapons },
  { 0 },
};

static const TwFormRow script_rows[] = {
  { "script", N_ ("Spoken to"), N_ ("Runs when the player pushes Up beside it"), .none = N_ ("No script"),
    .shown = is_talker },
  { "script", N_ ("When taken"), N_ ("Runs when the player picks it up"), .none = N_ ("No script"),
    .shown = is_pickup },
  { "script", N_ ("While live"), N_ ("Runs from its coming to life until it goes"), .none = N_ ("No script"),
    .shown = lives },
  { "on_defeat", N_ ("On defeat"), N_ ("Runs when it is defeated"), .none = N_ ("No script"), .shown = is_figure },
  { 0 },
};

static const TwFormRow health_rows[] = {
  { "health", N_ ("Health"), .shown = has_health, .reading = read_health },
  { "lethal_resistance", N_ ("Lethal"), N_ ("Taken off each lethal hit. Below 100, a hit still does at least 1."),
    N_ ("% resisted"), .shown = can_be_hurt },
  { "non_lethal_resistance", N_ ("Non-lethal"), N_ ("The same for non-lethal hits"), N_ ("% resisted"),
    .shown = can_be_hurt },
  { "weak_point_factor", N_ ("Weak hits do"),
    N_ ("For a hit on a weak-point box. Draw those with Edit Sprite, under Marks."), N_ ("× the damage"),
    .shown = can_be_hurt },
  { "armoured", N_ ("Armoured: only weak points take damage"), .shown = can_be_hurt },
  { "drops", N_ ("Drops"), N_ ("It leaves one of these when it is defeated, by weight"),
    .none = N_ ("It leaves nothing."),
    .items = (const TwFormRow[]){ { "type", N_ ("Pickup"), .offers = offers_pickup, .draw = tw_thumbnail_actor_type },
                                  WEIGHT_ROW,
                                  { 0 } },
    .shown = can_be_hurt },
  { "drop_chance", N_ ("Chance"), N_ ("How often it drops anything"), N_ ("% of defeats"), .shown = drops },
  { 0 },
};

static const TwFormRow sound_rows[] = {
  TW_SOUND_ROW ("sound", N_ ("Taken"), N_ ("Plays when the player picks it up"), .shown = is_pickup),
  TW_SOUND_ROW ("sound", N_ ("Greeting"), N_ ("Plays when the player speaks to it"), .shown = is_talker),
  TW_SOUND_ROW ("fire_sound", N_ ("Fired"), N_ ("Plays when anyone fires it"), .shown = is_weapon),
  TW_SOUND_ROW ("fire_sound", N_ ("Attacking"), N_ ("Plays as it begins an attack"), .shown = attacks),
  TW_SOUND_ROW ("hurt_sound", N_ ("Wounded"), N_ ("Plays when it loses health"), .shown = can_be_hurt),
  TW_SOUND_ROW ("defeat_sound", N_ ("Defeated"), N_ ("Plays for its last wound"), .shown = can_be_hurt),
  { 0 },
};

static const TwFormRow phase_rows[] = {
  { "health", N_ ("Starts at"), N_ ("The phase starts when its health is down to this"), .unit = N_ ("health") },
  { "behaviour", N_ ("Acts as"), .titles = tw_behaviour_titles },
  { "speed", N_ ("Speed"), TW_SPEED_HINT, .reading = tw_read_speed },
  { "weapon", N_ ("Weapon"), .none = N_ ("As before"), .offers = tw_offers_weapon, .draw = tw_thumbnail_actor_type },
  { "sprite", N_ ("Sprite"), .none = N_ ("As before"), .draw = tw_thumbnail_sprite },
  { "script", N_ ("Script"), N_ ("Runs when the phase starts"), .none = N_ ("No script") },
  { 0 },
};

static const TwFormRow boss_rows[] = {
  { "boss", N_ ("A boss, with a health bar and phases"), .shown = can_be_hurt },
  { "phases", N_ ("Phases"), .none = N_ ("It fights in the same way to the end."), .items = phase_rows,
    .shown = has_phases, .put = put_phases, .item_title = N_ ("Phase"), .items_before = 1 },
  { 0 },
};

static const TwFormRow player_rows[] = {
  { "player", N_ ("Sprite"), N_ ("The sprite that the player steers"), .none = N_ ("The default player"),
    .draw = tw_thumbnail_sprite },
  { "portrait", N_ ("Portrait"), PORTRAIT_HINT, .none = N_ ("None"), .draw = tw_thumbnail_sprite },
  { 0 },
};

static const TwFormRow player_fight_rows[] = {
  { "health", N_ ("Health"), N_ ("At the start, and at most"), .unit = N_ ("points") },
  { "weapon", N_ ("Weapon"), N_ ("The one that the player starts with"), .none = N_ ("None"),
    .offers = tw_offers_weapon, .draw = tw_thumbnail_actor_type },
  { "shot", N_ ("Shot"), N_ ("The sprite that the fire button shoots until the player has a weapon"),
    .none = N_ ("None: fire jumps"), .shown = has_no_weapon, .draw = tw_thumbnail_sprite },
  { 0 },
};

static const TwFormRow player_sound_rows[] = {
  TW_SOUND_ROW ("jump_sound", N_ ("Jumping"), N_ ("Plays at each jump or swimming stroke")),
  TW_SOUND_ROW ("shot_sound", N_ ("Shooting"), N_ ("Plays for the shot. A weapon has a sound of its own."),
                .shown = has_no_weapon),
  TW_SOUND_ROW ("hurt_sound", N_ ("Wounded"), N_ ("Plays when the player loses health or touches a hazard")),
  TW_SOUND_ROW ("defeat_sound", N_ ("Defeated"), N_ ("Plays for their last wound")),
  { 0 },
};

#define MAKE_EFFECTS N_ ("Effects are drawn under Presentation, in the list at the left.")

static const TwFormRow effect_rows[] = {
  TW_EFFECT_ROW ("hurt_effect", N_ ("On a wound"), MAKE_EFFECTS, .shown = can_be_hurt),
  TW_EFFECT_ROW ("defeat_effect", N_ ("On defeat"), MAKE_EFFECTS, .shown = can_be_hurt),
  TW_EFFECT_ROW ("defeat_effect", N_ ("At its end"),
                 N_ ("Plays where it ends or bursts. Effects are drawn under Presentation, in the list at the left."),
                 .shown = is_projectile),
  { 0 },
};

static const TwFormRow player_effect_rows[] = {
  TW_EFFECT_ROW ("hurt_effect", N_ ("On a wound"), MAKE_EFFECTS, .shown = NULL),
  TW_EFFECT_ROW ("defeat_effect", N_ ("On defeat"), MAKE_EFFECTS, .shown = NULL),
  { 0 },
};

const TwCastGroup tw_cast_groups[] = {
  { N_ ("Name and Looks"), TW_KIND_ACTOR_TYPE, 0, identity_rows },
  { N_ ("Behaviour"), TW_KIND_ACTOR_TYPE, 0, behaviour_rows },
  { N_ ("Attack"), TW_KIND_ACTOR_TYPE, 0, attack_rows },
  { N_ ("Shop"), TW_KIND_ACTOR_TYPE, 0, tw_shop_rows },
  { N_ ("Sounds"), TW_KIND_ACTOR_TYPE, 0, sound_rows },
  { N_ ("As a Weapon"), TW_KIND_ACTOR_TYPE, 1, weapon_rows },
  { N_ ("Defence"), TW_KIND_ACTOR_TYPE, 1, health_rows },
  { N_ ("Progress"), TW_KIND_ACTOR_TYPE, 1, tw_progress_type_rows },
  { N_ ("Combat"), TW_KIND_ACTOR_TYPE, 1, tw_combat_type_rows },
  { N_ ("Stealth"), TW_KIND_ACTOR_TYPE, 1, tw_stealth_type_rows },
  { N_ ("Scripts"), TW_KIND_ACTOR_TYPE, 1, script_rows },
  { N_ ("Boss"), TW_KIND_ACTOR_TYPE, 1, boss_rows },
  { N_ ("Effects"), TW_KIND_ACTOR_TYPE, 1, effect_rows },
  { N_ ("Looks"), TW_KIND_GAME, 0, player_rows },
  { N_ ("Sounds"), TW_KIND_GAME, 0, player_sound_rows },
  { N_ ("Fighting"), TW_KIND_GAME, 1, player_fight_rows },
  { N_ ("Effects"), TW_KIND_GAME, 1, player_effect_rows },
  { 0 },
};
