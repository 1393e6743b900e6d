/* Points the live actors at their units' new places, and gives them their types' new numbers. */
#include <glib/gi18n.h>

#include "exporters/compile/steps.h"
#include "exporters/compile/units.h"
#include "exporters/live/patch-private.h"

#define WORD 2
#define MAX_STEPS 1024
#define STOP_LOW 3 /* among a walker's own bytes, as in ground.s */

/* The addresses that each slot has, in the order of actor_pointers_low. */
typedef enum {
  SPRITE,
  STEP,
  CODE,
  TYPE,
  N_POINTERS,
} Pointer;

static guint
get_pointer (const TwPatchSide *side, Pointer pointer, int slot)
{
  const int index = (int) pointer * C64_ACTOR_SLOTS + slot;

  return tw_patch_at (side, "actor_pointers_low")[index] | tw_patch_at (side, "actor_pointers_high")[index] << 8;
}

static void
set_pointer (const TwPatchSide *side, Pointer pointer, int slot, guint address)
{
  const int index = (int) pointer * C64_ACTOR_SLOTS + slot;

  tw_patch_at (side, "actor_pointers_low")[index] = (guint8) address;
  tw_patch_at (side, "actor_pointers_high")[index] = (guint8) (address >> 8);
}

/* The fields that the engine reads when it needs them, and those that refresh_numbers sees to. */
static gboolean
only_numbers_differ (const TwCompiledType *old, const TwCompiledType *new)
{
  static const guint ranges[][2] = {
    { offsetof (C64Type, reach), offsetof (C64Type, traits) },
    { offsetof (C64Type, range), offsetof (C64Type, weapons) },
    { offsetof (C64Type, phase_health), offsetof (C64Type, variable) },
    { offsetof (C64Type, sound), sizeof (C64Type) },
  };
  gboolean free_bytes[sizeof (C64Type)] = { FALSE };

  if (new->sprite == NULL)
    free_bytes[offsetof (C64Weapon, reload)] = free_bytes[offsetof (C64Weapon, sound)] = TRUE;
  for (gsize i = 0; new->sprite != NULL &&i < G_N_ELEMENTS (ranges); i++)
    for (guint at = ranges[i][0]; at < ranges[i][1]; at++)
      free_bytes[at] = TRUE;
  return tw_units_are_alike (old->unit, new->unit, free_bytes, G_N_ELEMENTS (free_bytes));
}

static gboolean
have_same_animations (const TwPatch *patch, TwId sprite)
{
  const TwList old = tw_snapshot_children (patch->old.game->snapshot, TW_KIND_ANIMATION, sprite);
  const TwList new = tw_snapshot_children (patch->new.game->snapshot, TW_KIND_ANIMATION, sprite);

  for (guint i = 0;; i++) {
    const TwAnimation *a = old.items[i], *b = new.items[i];

    if (a == NULL || b == NULL)
      return a == b;
    if (!g_str_equal (a->base.name, b->base.name) || (a->steps->len == 0) != (b->steps->len == 0))
      return FALSE;
  }
}

static gboolean
check_units (TwPatch *patch)
{
  const TwCompiledGame *game = patch->new.game;

  for (guint i = 0; i < game->types->len; i++) {
    const TwCompiledType *type = game->types->pdata[i];

    if (tw_patch_unit_address (&patch->new, type->unit) != 0 &&
        !only_numbers_differ (patch->old.game->types->pdata[i], type))
      return tw_patch_refuse (patch, _ ("an actor type has changed in more than its numbers"));
  }
  for (guint i = 0; i < game->units->len; i++) {
    const TwUnit *unit = game->units->pdata[i];

    if (unit->sprite != NULL && tw_patch_unit_address (&patch->new, unit) != 0 &&
        !have_same_animations (patch, unit->sprite->base.id))
      return tw_patch_refuse (patch, _ ("a sprite has other animations"));
  }
  return TRUE;
}

static guint
first_step (const TwPatchSide *side, int slot)
{
  const guint entry = get_pointer (side, SPRITE, slot) + WORD * tw_patch_at (side, "actor_animation")[slot];

  return (guint) tw_get_word (&side->ram[entry]);
}

static guint
next_step (const TwPatchSide *side, guint step)
{
  return (guint) tw_get_word (&side->ram[MIN (step + offsetof (C64Step, next), G_MAXUINT16 - 1)]);
}

/* The step that is as far into the animation. */
static guint
find_step (const TwPatch *patch, int slot)
{
  const guint shown = get_pointer (&patch->old, STEP, slot);
  guint old = first_step (&patch->old, slot), new = first_step (&patch->new, slot);

  for (int i = 0; i < MAX_STEPS && old != shown; i++) {
    old = next_step (&patch->old, old);
    new = next_step (&patch->new, new);
  }
  return new;
}

static void
move_pointers (TwPatch *patch, int slot)
{
  for (Pointer pointer = 0; pointer < N_POINTERS; pointer++) {
    const guint address = get_pointer (&patch->old, pointer, slot);
    const int unit = tw_patch_find_unit (patch, address);

    if (unit >= 0)
      set_pointer (&patch->new, pointer, slot,
                   address - tw_patch_unit_address (&patch->old, patch->old.game->units->pdata[unit]) +
                       tw_patch_unit_address (&patch->new, patch->new.game->units->pdata[unit]));
  }
  if (tw_patch_find_unit (patch, get_pointer (&patch->old, SPRITE, slot)) >= 0)
    set_pointer (&patch->new, STEP, slot, find_step (patch, slot));
}

static gboolean
walks (const TwPatch *patch, int slot)
{
  const int unit = tw_patch_find_unit (patch, get_pointer (&patch->old, CODE, slot));

  return unit >= 0 &&
         patch->old.game->units->pdata[unit] == tw_unit_find (patch->old.game, g_intern_static_string (TW_GROUND_CODE));
}

static void
move_stop (TwPatch *patch, int slot)
{
  guint8 *low = &tw_patch_at (&patch->new, "actor_own")[STOP_LOW * C64_ACTING_SLOTS + slot];
  guint8 *high = low + C64_ACTING_SLOTS;
  const int address = (*low | *high << 8) + patch->ways_shift;

  if (*high != 0) {
    *low = (guint8) address;
    *high = (guint8) (address >> 8);
  }
}

/* A number that a script or a weapon has replaced stays. An actor that is whole stays whole. */
static void
refresh_numbers (TwPatch *patch, int slot)
{
  static const struct {
    const char *label;
    gsize field;
  } copies[] = {
    { "actor_half_width", offsetof (C64Type, half_width) }, { "actor_above", offsetof (C64Type, above) },
    { "actor_below", offsetof (C64Type, below) },           { "actor_pace", offsetof (C64Type, speed) },
    { "actor_damage", offsetof (C64Type, damage) },         { "actor_health", offsetof (C64Type, health) },
  };
  const C64Type *old = (const C64Type *) &patch->old.ram[get_pointer (&patch->old, TYPE, slot)];
  const C64Type *new = (const C64Type *) &patch->new.ram[get_pointer (&patch->new, TYPE, slot)];
  guint8 *health = &tw_patch_at (&patch->new, "actor_health")[slot];
  guint8 *sight = &tw_patch_at (&patch->new, "actor_sight")[slot];

  tw_patch_at (&patch->new, "actor_reach")[slot] = new->reach[0];
  if ((patch->new.game->features &C64_FEATURE_ACTORS) == 0)
    return;
  for (gsize i = 0; i < G_N_ELEMENTS (copies); i++)
    tw_patch_merge (&tw_patch_at (&patch->new, copies[i].label)[slot], (const guint8 *) old + copies[i].field,
                    (const guint8 *) new + copies[i].field, 1);
  if ((*sight & ~C64_WEAPON_AIMED) == old->sight[0])
    *sight = (*sight & C64_WEAPON_AIMED) | new->sight[0];
  if (old->health[0] != new->health[0]) {
    *health = MIN (*health, new->health[0]);
    *tw_patch_at (&patch->new, "status_changed") = 1;
  }
  if (walks (patch, slot) && (patch->ways_changed || old->speed[0] != new->speed[0]))
    tw_patch_at (&patch->new, "actor_mode")[slot] = 0; /* it finds its platform and its stride again */
  else if (walks (patch, slot))
    move_stop (patch, slot);
}

gboolean
tw_patch_actors (TwPatch *patch)
{
  if (!check_units (patch))
    return FALSE;
  for (int slot = 0; slot < C64_ACTOR_SLOTS; slot++) {
    move_pointers (patch, slot);
    if (slot < C64_ACTING_SLOTS && tw_patch_at (&patch->old, "actor_sprite_high")[slot] != 0)
      refresh_numbers (patch, slot);
  }
  if ((patch->ways_changed || patch->ways_shift != 0) && patch->new.game->features & C64_FEATURE_ACTORS)
    tw_patch_at (&patch->new, "actor_mode")[TW_PATCH_PLAYER] = 0; /* the spawner's, which starts again */
  return TRUE;
}
