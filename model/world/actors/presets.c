#include "model/world/actors/presets.h"

#include <glib/gi18n.h>

#include "model/editing.h"
#include "model/field.h"
#include "model/graphics/drawing/edits.h"
#include "model/script/names.h"
#include "model/sprites/studio/library.h"
#include "model/world/actors/traits.h"

#define PLAYER_RELOAD 16
#define ENEMY_RELOAD 100
#define ENEMY_SHOT_SPEED 32
#define EXPERIENCE_FOR_HEALTH 5
#define PLAYER_SHOT_DAMAGE 2
#define BLOW_RELOAD 20
#define THROW_RELOAD 40
#define THROW_SPEED 40
#define GRENADE_DAMAGE 6
#define GUN_NOISE 10 /* tiles */
#define GRENADE_NOISE 16
#define FIRST_PRICE 5

static const struct {
  const char *title;
  TwBehaviour behaviour;
  int speed, range, health, damage, heals;
  gboolean item;
} presets[TW_N_PRESETS] = {
  [TW_PRESET_WALKER] = { N_ ("Walker"), TW_BEHAVIOUR_WALKER, 8, 4, .health = 2, .damage = 1 },
  [TW_PRESET_PATROLLER] = { N_ ("Patroller"), TW_BEHAVIOUR_PATROLLER, 12, 4, .health = 3, .damage = 1 },
  [TW_PRESET_CHASER] = { N_ ("Chaser"), TW_BEHAVIOUR_CHASER, 16, 8, .health = 3, .damage = 1 },
  [TW_PRESET_FLYER] = { N_ ("Flyer"), TW_BEHAVIOUR_FLYER, 10, 6, .health = 1, .damage = 1 },
  [TW_PRESET_TURRET] = { N_ ("Turret"), TW_BEHAVIOUR_TURRET, 16, 8, .health = 4, .damage = 1 },
  [TW_PRESET_GUARD] = { N_ ("Guard"), TW_BEHAVIOUR_PATROLLER, 12, 4, .health = 4, .damage = 1 },
  [TW_PRESET_BOSS] = { N_ ("Boss"), TW_BEHAVIOUR_PATROLLER, 8, 4, .health = 24, .damage = 2 },
  [TW_PRESET_TALKER] = { N_ ("Talker"), TW_BEHAVIOUR_TALKER, 12, .range = 4 },
  [TW_PRESET_SHOPKEEPER] = { N_ ("Shopkeeper"), TW_BEHAVIOUR_TALKER, 12, .range = 4 },
  [TW_PRESET_SCRIPT] = { N_ ("Scripted actor"), TW_BEHAVIOUR_SCRIPT, 16, .range = 4 },
  [TW_PRESET_ASSEMBLY] = { N_ ("Assembly actor"), TW_BEHAVIOUR_ASSEMBLY, 16, .range = 4 },
  [TW_PRESET_PROJECTILE] = { N_ ("Projectile"), TW_BEHAVIOUR_PROJECTILE, 80, 10, .damage = 1 },
  [TW_PRESET_ITEM] = { N_ ("Item"), TW_BEHAVIOUR_PICKUP, 16, 4, .item = TRUE },
  [TW_PRESET_KEY] = { N_ ("Key"), TW_BEHAVIOUR_PICKUP, 16, 4, .item = TRUE },
  [TW_PRESET_WEAPON] = { N_ ("Weapon"), TW_BEHAVIOUR_PICKUP, 16, 8, .item = TRUE },
  [TW_PRESET_HEALTH] = { N_ ("Health pickup"), TW_BEHAVIOUR_PICKUP, 16, 4, .heals = 2 },
  [TW_PRESET_MELEE] = { N_ ("Melee weapon"), TW_BEHAVIOUR_PICKUP, 16, 1, .damage = 2, .item = TRUE },
  [TW_PRESET_GUN] = { N_ ("Gun"), TW_BEHAVIOUR_PICKUP, 16, 8, .item = TRUE },
  [TW_PRESET_GRENADE] = { N_ ("Grenade"), TW_BEHAVIOUR_PICKUP, 16, 6, .item = TRUE },
  [TW_PRESET_ARMOUR] = { N_ ("Armour"), TW_BEHAVIOUR_PICKUP, 16, 4, .item = TRUE },
  [TW_PRESET_MEDICINE] = { N_ ("Medicine to carry"), TW_BEHAVIOUR_PICKUP, 16, 4, .heals = 4, .item = TRUE },
  [TW_PRESET_SKILL] = { N_ ("Skill"), TW_BEHAVIOUR_PICKUP, 16, 4, .item = TRUE },
};

const char *
tw_actor_preset_title (TwActorPreset preset)
{
  return _ (presets[preset].title);
}

static TwActorType *
type_new (TwProject *project, TwActorPreset preset, const char *wanted)
{
  TwSnapshot *snapshot = tw_project_peek (project);
  g_autofree char *name = tw_snapshot_unique_name (snapshot, TW_KIND_ACTOR_TYPE, wanted);
  TwActorType *type = tw_record_new (TW_KIND_ACTOR_TYPE, TW_ID_NONE, name);

  type->item = presets[preset].item;
  type->behaviour = presets[preset].behaviour;
  type->speed = presets[preset].speed;
  type->range = presets[preset].range;
  type->health = presets[preset].health;
  type->damage = presets[preset].damage;
  type->heals = presets[preset].heals;
  type->progress.usable = preset == TW_PRESET_MEDICINE;
  type->progress.skill = preset == TW_PRESET_SKILL ? TW_SKILL_SCRIPTS : TW_SKILL_NONE;
  type->progress.experience = EXPERIENCE_FOR_HEALTH * type->health;
  if (preset == TW_PRESET_PROJECTILE)
    type->sprite = tw_snapshot_game (snapshot)->shot;
  return type;
}

static void
load_weapon (TwProject *project, TwActorType *weapon, gboolean for_enemies)
{
  g_autofree char *name = g_strdup_printf (_ ("%s shot"), weapon->base.name);
  TwActorType *shot = type_new (project, TW_PRESET_PROJECTILE, name);

  if (for_enemies)
    shot->speed = ENEMY_SHOT_SPEED;
  else
    shot->damage = PLAYER_SHOT_DAMAGE;
  weapon->aimed = for_enemies;
  weapon->reload = for_enemies ? ENEMY_RELOAD : PLAYER_RELOAD;
  weapon->projectile = tw_project_put (project, shot);
}

static TwId
find_enemy_weapon (TwProject *project)
{
  TwActorType *weapon;

  TW_EACH (TwActorType, type, tw_snapshot_list (tw_project_peek (project), TW_KIND_ACTOR_TYPE)) {
    if (tw_actor_type_is_weapon (type) && type->aimed)
      return type->base.id;
  }
  weapon = type_new (project, TW_PRESET_WEAPON, _ ("Enemy gun"));
  load_weapon (project, weapon, TRUE);
  return tw_project_put (project, weapon);
}

static void
pack (TwActorType *item, int count, int most)
{
  item->combat.pack = count;
  item->combat.most = most;
}

static void
load_gun (TwProject *project, TwActorType *gun)
{
  g_autofree char *name = g_strdup_printf (_ ("%s rounds"), gun->base.name);
  TwActorType *rounds = type_new (project, TW_PRESET_ITEM, name);

  load_weapon (project, gun, FALSE);
  pack (rounds, 8, 64);
  pack (gun, 16, 0);
  gun->combat.ammo = tw_project_put (project, rounds);
  gun->combat.magazine = 8;
  gun->stealth.noise = GUN_NOISE;
}

static void
prime_grenade (TwProject *project, TwActorType *grenade)
{
  g_autofree char *name = g_strdup_printf (_ ("%s thrown"), grenade->base.name);
  TwActorType *thrown = type_new (project, TW_PRESET_PROJECTILE, name);

  thrown->speed = THROW_SPEED;
  thrown->damage = GRENADE_DAMAGE;
  thrown->combat.thrown = TRUE;
  thrown->stealth.noise = GRENADE_NOISE;
  pack (grenade, 2, 6);
  grenade->reload = THROW_RELOAD;
  grenade->combat.ammo = grenade->base.id;
  grenade->projectile = tw_project_put (project, thrown);
}

/* The presets that need a part of the kit. */
static void
use_kit (TwProject *project, TwActorPreset preset, TwActorType *type)
{
  TwGame *game = tw_record_copy (tw_snapshot_game (tw_project_peek (project)));

  game->combat.on |= preset != TW_PRESET_GUARD;
  game->stealth.on |= preset == TW_PRESET_GUARD;
  type->stealth.guard = preset == TW_PRESET_GUARD;
  if (preset == TW_PRESET_MELEE) {
    type->combat.melee = TRUE;
    type->reload = BLOW_RELOAD;
  } else if (preset == TW_PRESET_GUN) {
    load_gun (project, type);
  } else if (preset == TW_PRESET_GRENADE) {
    prime_grenade (project, type);
  } else if (preset == TW_PRESET_ARMOUR) {
    pack (type, 8, 16);
    game->combat.armour = game->combat.armour != TW_ID_NONE ? game->combat.armour : type->base.id;
  }
  tw_project_put (project, game);
}

static TwId
find_money (TwProject *project)
{
  TwGame *game = tw_record_copy (tw_snapshot_game (tw_project_peek (project)));
  TwId money = game->progress.money;

  if (tw_snapshot_get (tw_project_peek (project), TW_KIND_ACTOR_TYPE, money) == NULL)
    money = game->progress.money = tw_project_put (project, type_new (project, TW_PRESET_ITEM, _ ("Coins")));
  tw_project_put (project, game);
  return money;
}

static TwId
find_ware (TwProject *project, TwId money)
{
  TW_EACH (TwActorType, type, tw_snapshot_list (tw_project_peek (project), TW_KIND_ACTOR_TYPE)) {
    if (type->item && type->base.id != money && !type->aimed)
      return type->base.id;
  }
  return tw_project_put (project, type_new (project, TW_PRESET_ITEM, _ ("Item")));
}

/* The script names the keeper, who must be in the project by then. */
static void
open_shop (TwProject *project, TwId id)
{
  const TwWare ware = { find_ware (project, find_money (project)), .amount = 1, .price = FIRST_PRICE };
  TwActorType *keeper = tw_record_copy (tw_snapshot_get (tw_project_peek (project), TW_KIND_ACTOR_TYPE, id));
  g_autofree char *quoted = tw_script_quote_record (tw_project_peek (project), keeper);
  g_autofree char *name = tw_snapshot_unique_name (tw_project_peek (project), TW_KIND_SCRIPT, _ ("Shop"));
  TwSource *script = tw_record_new (TW_KIND_SCRIPT, TW_ID_NONE, name);

  g_free (script->text);
  script->text = g_strdup_printf ("shop %s\n", quoted);
  keeper->script = tw_project_put (project, script);
  g_array_append_val (keeper->progress.wares, ware);
  tw_project_put (project, keeper);
}

TwPhase
tw_phase_after (const TwActorType *type, guint phases)
{
  const int fastest = tw_fields_find (tw_kind_info (TW_KIND_ACTOR_TYPE)->fields, "speed")->max;
  const TwPhase last = phases > 0 ? g_array_index (type->phases, TwPhase, phases - 1)
                                  : (TwPhase){ type->health, type->behaviour, .speed = type->speed };

  return (TwPhase){ MAX (last.health / 2, 1), last.behaviour, .speed = MIN (last.speed * 3 / 2, fastest) };
}

TwId
tw_actor_type_add (TwProject *project, TwActorPreset preset, const char *name, GError **error)
{
  TwActorType *type = type_new (project, preset, name != NULL ? name : _ (presets[preset].title));
  TwId id;

  tw_project_begin (project, type->item ? _ ("New Item") : _ ("New Actor Type"));
  if (preset == TW_PRESET_WEAPON)
    load_weapon (project, type, FALSE);
  if (preset == TW_PRESET_GUARD || preset >= TW_PRESET_MELEE)
    use_kit (project, preset, type);
  if (preset >= TW_PRESET_TURRET && preset <= TW_PRESET_BOSS)
    g_array_append_vals (type->weapons, &(TwChoice){ find_enemy_weapon (project), 1 }, 1);
  if (preset == TW_PRESET_BOSS) {
    const TwPhase phase = tw_phase_after (type, 0);

    type->boss = TRUE;
    g_array_append_val (type->phases, phase);
  }
  id = tw_project_put (project, type);
  if (preset == TW_PRESET_SHOPKEEPER)
    open_shop (project, id);
  return tw_project_commit (project, error) ? id : TW_ID_NONE;
}

TwId
tw_actor_type_duplicate (TwProject *project, TwId id, GError **error)
{
  const TwRecord *original = tw_editing_require (project, TW_KIND_ACTOR_TYPE, id, error);

  if (original == NULL)
    return TW_ID_NONE;

  g_autofree char *name = tw_sprites_free_name (tw_project_peek (project), original->kind, TW_ID_NONE, original->name);
  const guint position = tw_sprites_position (tw_project_peek (project), original);
  TwRecord *copy = tw_record_clone (original, TW_ID_NONE);

  tw_record_set_name (copy, name);
  tw_project_begin (project, _ ("Duplicate Actor Type"));
  id = tw_project_put (project, copy);
  tw_drawing_move (project, TW_KIND_ACTOR_TYPE, id, position + 1);
  return tw_project_commit (project, error) ? id : TW_ID_NONE;
}
