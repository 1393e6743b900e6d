/* What the files of fighting.c's program share. */
#pragma once

#include "model/world/actors/hits.h"
#include "model/world/actors/presets.h"
#include "tests/features/combat/range.h"

#define SHOT C64_FIRST_SHOT
#define ADD(path, test) g_test_add ("/combat/" path, Scene, NULL, set_up, test, tear_down_scene)

void tw_test_add_combat_weapons (void);
void tw_test_add_combat_grenades (void);
void tw_test_add_combat_supplies (void);

static inline void
set_up (Scene *s, gconstpointer data)
{
  set_up_scene (s, data);
  SET_GAME (s, combat.on, TRUE);
}

static inline TwId
add_gun (Scene *s, const char *name, int damage)
{
  return give_name (s, TW_KIND_ACTOR_TYPE, keep (s, tw_test_new_weapon (s->world, damage, FALSE)), name);
}

static inline TwId
carry (Scene *s, TwId weapon)
{
  SET_GAME (s, weapon, weapon);
  return weapon;
}

/* Returns the ammunition. */
static inline TwId
load (Scene *s, TwId gun, int magazine, int rounds)
{
  const TwId ammo = add_item (s, "Rounds");

  SET_TYPE (s, gun, combat.ammo, ammo);
  SET_TYPE (s, gun, combat.magazine, magazine);
  SET_TYPE (s, gun, combat.pack, rounds);
  return ammo;
}

static inline TwId
add_knife (Scene *s, int damage, int reach)
{
  const TwId knife = add_item (s, "Knife");

  SET_TYPE (s, knife, combat.melee, TRUE);
  SET_TYPE (s, knife, combat.reach, reach);
  SET_TYPE (s, knife, damage, damage);
  SET_TYPE (s, knife, reload, 20);
  return knife;
}

/* Returns the weapon, which is its own ammunition. */
static inline TwId
add_grenades (Scene *s, int bounce, int fuse)
{
  const TwId weapon = add_gun (s, "Grenade", 5), thrown = type_of (s, weapon)->projectile;

  SET_TYPE (s, thrown, combat.thrown, TRUE);
  SET_TYPE (s, thrown, combat.bounce, bounce);
  SET_TYPE (s, thrown, combat.fuse, fuse);
  SET_TYPE (s, thrown, speed, 40);
  SET_TYPE (s, weapon, combat.ammo, weapon);
  SET_TYPE (s, weapon, combat.pack, 2);
  return weapon;
}

static inline void
set_pose (Scene *s, TwId weapon, const char *pose)
{
  TwActorType *changed = edit (s, TW_KIND_ACTOR_TYPE, weapon);

  g_free (changed->combat.pose);
  changed->combat.pose = g_strdup (pose);
  keep (s, changed);
}

static inline void
drop_at (Scene *s, TwId item, int x)
{
  tw_test_place (s->world, s->area, item, (TwPoint){ x, FLOOR });
}

static inline TwPoint
speed_of (const TwMachine *machine, int actor)
{
  return (TwPoint){ (gint8) of (machine, "actor_speed_x", actor), (gint8) of (machine, "actor_speed_y", actor) };
}

/* The first row from the weapon's name on, with `*` for a heart. */
static inline void
assert_panel (TwMachine *machine, const char *wanted)
{
  const guint8 *row = &machine->cpu->memory[C64_PANEL_START + 22 * 40 + 1 + C64_PANEL_WIDTH - C64_WEAPON_NAME_WIDTH];
  char text[C64_WEAPON_NAME_WIDTH + 1] = "";

  play (machine, 0, 8);
  for (int i = 0; i < C64_WEAPON_NAME_WIDTH; i++)
    text[i] = (char) (row[i] == C64_SIGN_HEART ? '*' : row[i] + C64_FONT_FIRST);
  g_assert_cmpstr (g_strchomp (text), ==, wanted);
}
