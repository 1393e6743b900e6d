/* Which types, weapons and behaviours the game has. */
#include "exporters/compile/cast.h"

#include <gio/gio.h>

#include "exporters/assembly/units.h"
#include "exporters/compile/steps.h"
#include "exporters/kit/arms.h"
#include "exporters/link/code.h"
#include "exporters/script/scripts.h"
#include "model/kit/weapons.h"
#include "model/world/actors/hits.h"

#define SHOT_SPEED (6 * C64_PIXEL)
#define SHOT_RANGE 14 /* tiles */

TwUnit *
tw_cast_behaviour (TwCompiledGame *game, const char *name)
{
  TwUnit *unit = tw_unit_find (game, g_intern_static_string (name));

  if (unit == NULL) {
    unit = tw_unit_add (game, g_intern_static_string (name), name);
    unit->module = tw_engine_module (name);
  }
  return unit;
}

void
tw_compiled_type_free (TwCompiledType *type)
{
  tw_record_unref (type->source);
  g_free (type);
}

/* Takes the reference to `source`. */
static TwCompiledType *
add_type (TwCompiledGame *game, gconstpointer key, const TwActorType *source, TwUnit *sprite)
{
  TwCompiledType *type = g_new0 (TwCompiledType, 1);

  type->source = source;
  type->sprite = sprite;
  type->number = (int) (game->types->len * sizeof (C64Far));
  type->unit = tw_unit_add (game, NULL, source->base.name);
  type->unit->source = tw_snapshot_get (game->snapshot, TW_KIND_ACTOR_TYPE, source->base.id);
  type->unit->module = tw_module_new ();
  g_ptr_array_add (game->types, type);
  if (key != NULL)
    g_hash_table_insert (game->type_keys, (gpointer) key, type);
  return type;
}

/* Takes the reference to `source`. */
static TwCompiledType *
add_actor_type (TwCompiledGame *game, gconstpointer key, const TwActorType *source)
{
  const TwSprite *sprite = tw_shown_sprite (game->snapshot, source->sprite);

  if (sprite != NULL)
    return add_type (game, key, source, tw_cast_sprite (game, sprite));
  if (!g_ptr_array_find (game->unseen, source, NULL))
    g_ptr_array_add (game->unseen, (gpointer) tw_record_ref (source));
  tw_record_unref (source);
  return NULL;
}

static TwCompiledType *
find_type (TwCompiledGame *game, const TwActorType *source)
{
  TwCompiledType *type = g_hash_table_lookup (game->type_keys, source);

  return type != NULL || source == NULL ? type : add_actor_type (game, source, tw_record_ref (source));
}

static TwCompiledType *
turn_on_player (TwCompiledGame *game, TwCompiledType *type)
{
  if (type != NULL)
    game->features |= C64_FEATURE_ACTORS | (type->source->damage > 0 ? C64_FEATURE_HARM : 0);
  return type;
}

/* In a weapon set that it has weapons for, it is a type of its own. */
TwCompiledType *
tw_cast_type (TwCompiledGame *game, const TwActorType *type)
{
  TwCompiledType *plain = turn_on_player (game, find_type (game, type));
  const TwSetWeapon *key = plain != NULL ? tw_find_set_weapon (game->snapshot, type, game->weapon_set) : NULL;
  TwActorType *armed;

  if (key == NULL)
    return plain;
  if (g_hash_table_contains (game->type_keys, key))
    return g_hash_table_lookup (game->type_keys, key);
  armed = tw_record_copy (type);
  tw_take_set_weapons (armed, game->weapon_set);
  return add_actor_type (game, key, armed);
}

TwCompiledType *
tw_cast_actor (TwCompiledGame *game, const TwActor *actor)
{
  const TwActorType *type = tw_snapshot_get (game->snapshot, TW_KIND_ACTOR_TYPE, actor->type);
  TwActorType *own;

  if (type == NULL || (actor->script == TW_ID_NONE && actor->on_defeat == TW_ID_NONE))
    return tw_cast_type (game, type);
  if (g_hash_table_contains (game->type_keys, actor))
    return g_hash_table_lookup (game->type_keys, actor);
  own = tw_record_copy (type);
  if (tw_find_set_weapon (game->snapshot, type, game->weapon_set) != NULL)
    tw_take_set_weapons (own, game->weapon_set);
  own->script = actor->script != TW_ID_NONE ? actor->script : type->script;
  own->on_defeat = actor->on_defeat != TW_ID_NONE ? actor->on_defeat : type->on_defeat;
  return turn_on_player (game, add_actor_type (game, actor, own));
}

TwCompiledType *
tw_cast_phase (TwCompiledGame *game, const TwCompiledType *before, const TwPhase *phase)
{
  TwActorType *changed = tw_record_copy (before->source);
  TwCompiledType *type;

  changed->behaviour = phase->behaviour;
  changed->speed = phase->speed;
  if (tw_shown_sprite (game->snapshot, phase->sprite) != NULL)
    changed->sprite = phase->sprite;
  if (phase->script != TW_ID_NONE)
    changed->script = phase->script;
  if (phase->weapon != TW_ID_NONE) {
    g_array_set_size (changed->weapons, 0);
    g_array_append_val (changed->weapons, ((TwChoice){ phase->weapon, 1 }));
  }
  type = add_actor_type (game, NULL, changed);
  type->phase = phase;
  return type;
}

static TwCompiledType *
add_weapon (TwCompiledGame *game, gconstpointer key, const TwActorType *item, TwCompiledType *projectile)
{
  TwCompiledType *weapon = add_type (game, key, item, NULL);

  weapon->projectile = projectile;
  game->features |= C64_FEATURE_ACTORS;
  return weapon;
}

/* An item is two things in the game, so its weapon has another key. */
static TwCompiledType *
find_weapon (TwCompiledGame *game, const TwActorType *item)
{
  TwCompiledType *projectile;

  if (item == NULL || !item->item)
    return NULL;
  if (g_hash_table_contains (game->type_keys, &item->projectile))
    return g_hash_table_lookup (game->type_keys, &item->projectile);
  if (tw_weapon_is_melee (game->snapshot, item))
    projectile = add_type (game, NULL, tw_blow_new (item), tw_cast_blow_sprite (game));
  else
    projectile = find_type (game, tw_snapshot_get (game->snapshot, TW_KIND_ACTOR_TYPE, item->projectile));
  return projectile != NULL ? add_weapon (game, &item->projectile, tw_record_ref (item), projectile) : NULL;
}

TwCompiledType *
tw_cast_enemy_weapon (TwCompiledGame *game, const TwActorType *item)
{
  TwCompiledType *weapon = find_weapon (game, item);

  if (weapon != NULL)
    turn_on_player (game, weapon->projectile);
  return weapon;
}

static TwCompiledType *
arm_player (TwCompiledGame *game, TwCompiledType *weapon)
{
  if (weapon != NULL) {
    game->features |= C64_FEATURE_ARMED;
    tw_game_need (game, weapon->unit);
  }
  return weapon;
}

TwCompiledType *
tw_cast_player_weapon (TwCompiledGame *game, const TwActorType *item)
{
  return arm_player (game, find_weapon (game, item));
}

int
tw_unit_cast (TwUnit *unit, const TwCompiledType *type)
{
  tw_unit_need (unit, type != NULL ? type->unit : NULL);
  return type != NULL ? type->number : 0;
}

int
tw_area_cast (TwCompiledArea *area, const TwCompiledType *type)
{
  tw_area_need (area, type != NULL ? type->unit : NULL);
  return type != NULL ? type->number : 0;
}

static void
cast_player (TwCompiledGame *game, GPtrArray *problems)
{
  const TwGame *settings = tw_snapshot_game (game->snapshot);
  const TwSprite *sprite = tw_snapshot_get (game->snapshot, TW_KIND_SPRITE, settings->player);
  const gboolean shown = tw_shown_sprite (game->snapshot, settings->player) != NULL;
  /* untranslated: the budget knows it by this name */
  TwActorType *source = tw_record_new (TW_KIND_ACTOR_TYPE, TW_ID_NONE, "the player");

  source->health = settings->health;
  source->portrait = settings->portrait;
  source->hurt_sound = settings->hurt_sound;
  source->defeat_sound = settings->defeat_sound;
  source->effects = settings->presentation.effects;
  /* untranslated: the budget knows it by this name */
  game->player =
      add_type (game, NULL, source, shown ? tw_cast_sprite (game, sprite) : tw_unit_add (game, NULL, "default player"));
  tw_game_need (game, game->player->unit);
  if (!shown && sprite != NULL)
    tw_problems_add (problems, TW_SEVERITY_ERROR, "missing-frame", sprite, "The player, \"%s\", has no frames.",
                     sprite->base.name);
  else if (!shown && settings->player != TW_ID_NONE)
    tw_problems_add (problems, TW_SEVERITY_WARNING, "missing-player", NULL,
                     "The project no longer has the player's sprite, so the game uses the default player.");
}

/* A weapon with no name, which fires as fast as the button is pressed. */
static TwCompiledType *
cast_shot (TwCompiledGame *game, GPtrArray *problems)
{
  const TwId id = tw_snapshot_game (game->snapshot)->shot;
  TwActorType *shot, *gun;

  if (tw_shown_sprite (game->snapshot, id) == NULL) {
    if (id != TW_ID_NONE)
      tw_problems_add (problems, TW_SEVERITY_WARNING, "missing-shot",
                       tw_snapshot_get (game->snapshot, TW_KIND_SPRITE, id),
                       "The shot's sprite is gone or has no frames, so the player cannot shoot.");
    return NULL;
  }
  /* untranslated: the budget knows it by this name */
  shot = tw_record_new (TW_KIND_ACTOR_TYPE, TW_ID_NONE, "the shot");
  shot->sprite = id;
  shot->behaviour = TW_BEHAVIOUR_PROJECTILE;
  shot->speed = SHOT_SPEED;
  shot->range = SHOT_RANGE;
  shot->damage = TW_SHOT_DAMAGE;
  gun = tw_record_new (TW_KIND_ACTOR_TYPE, TW_ID_NONE, "");
  gun->reload = 0;
  gun->fire_sound = tw_snapshot_game (game->snapshot)->shot_sound;
  return arm_player (game, add_weapon (game, NULL, gun, add_actor_type (game, NULL, shot)));
}

void
tw_begin_cast (TwCompiledGame *game, GPtrArray *problems)
{
  const TwGame *settings = tw_snapshot_game (game->snapshot);
  const TwCompiledType *weapon;

  memcpy (game->sprite_colours, settings->sprite_colours, sizeof game->sprite_colours);
  cast_player (game, problems);
  weapon = tw_cast_player_weapon (game, tw_snapshot_get (game->snapshot, TW_KIND_ACTOR_TYPE, settings->weapon));
  if (weapon == NULL && settings->weapon != TW_ID_NONE)
    tw_problems_add (problems, TW_SEVERITY_WARNING, "missing-weapon", NULL,
                     "The player's weapon is gone, or has no projectile with a sprite, so they start without it.");
  if (weapon == NULL)
    weapon = cast_shot (game, problems);
  game->weapon = weapon != NULL ? weapon->number : 0;
}

/* tw_check_references has warned of those that are placed. */
static void
report_unseen (const TwCompiledGame *game, GPtrArray *problems)
{
  g_autoptr (GHashTable) warned = g_hash_table_new (g_int64_hash, g_int64_equal);

  for (guint i = 0; i < problems->len; i++) {
    TwProblem *problem = problems->pdata[i];

    if (g_str_equal (problem->code, "actor-without-sprite"))
      g_hash_table_add (warned, &problem->id);
  }
  for (guint i = 0; i < game->unseen->len; i++) {
    TwRecord *type = game->unseen->pdata[i];

    if (g_hash_table_add (warned, &type->id))
      tw_problems_add (problems, TW_SEVERITY_WARNING, "actor-without-sprite", type,
                       "\"%s\" has no sprite yet, so the game leaves it out.", type->name);
  }
}

void
tw_finish_cast (TwCompiledGame *game, GPtrArray *problems)
{
  guint written = 0;

  do { /* Types and scripts each add to both. */
    while (written < game->types->len)
      tw_write_type (game, game->types->pdata[written++], problems);
  } while (tw_write_scripts (game, problems));
  tw_write_arms (game, problems);
  tw_compile_sprites (game, problems);
  for (guint i = 0; i < game->types->len; i++)
    tw_fit_type_to_sprite (game->types->pdata[i]);
  report_unseen (game, problems);
  tw_check_other_modules (game, problems);
  tw_check_other_scripts (game, problems);
  tw_spread_needs (game);
}
