#include "model/world/actors/traits.h"

#include <glib/gi18n.h>

const char *const tw_behaviour_titles[] = {
  N_ ("Turret"),     N_ ("Walker"), N_ ("Patroller"), N_ ("Chaser"), N_ ("Flyer"),
  N_ ("Projectile"), N_ ("Pickup"), N_ ("Talker"),    N_ ("Script"), N_ ("Assembly"),
};
G_STATIC_ASSERT (G_N_ELEMENTS (tw_behaviour_titles) == TW_N_BEHAVIOURS);

static const char *const purposes[TW_N_BEHAVIOURS] = {
  [TW_BEHAVIOUR_TURRET] = N_ ("It stays where it is, faces the player, and attacks when it sees them."),
  [TW_BEHAVIOUR_WALKER] = N_ ("It walks along its platform, and turns where that ends."),
  [TW_BEHAVIOUR_PATROLLER] = N_ ("It walks to and fro about its post."),
  [TW_BEHAVIOUR_CHASER] = N_ ("Once it sees the player, it follows them over platforms, stairs and ladders."),
  [TW_BEHAVIOUR_FLYER] = N_ ("It flies at the player when it sees them."),
  [TW_BEHAVIOUR_PROJECTILE] = N_ ("A weapon fires it. It flies until it hits something or is spent."),
  [TW_BEHAVIOUR_PICKUP] = N_ ("It is used up when the player touches it."),
  [TW_BEHAVIOUR_TALKER] = N_ ("Its script runs when the player pushes Up beside it."),
  [TW_BEHAVIOUR_SCRIPT] = N_ ("It does only what its script says."),
  [TW_BEHAVIOUR_ASSEMBLY] = N_ ("The routines of its assembly module move and draw it."),
};

gboolean
tw_actor_type_is_weapon (const TwActorType *type)
{
  return type->item && (type->projectile != TW_ID_NONE || type->combat.melee);
}

gboolean
tw_actor_type_is_projectile (const TwActorType *type)
{
  return tw_actor_type_behaviour (type) == TW_BEHAVIOUR_PROJECTILE;
}

gboolean
tw_actor_type_is_pickup (const TwActorType *type)
{
  return tw_actor_type_behaviour (type) == TW_BEHAVIOUR_PICKUP;
}

gboolean
tw_actor_type_fights (const TwActorType *type)
{
  return !tw_actor_type_is_pickup (type) && !tw_actor_type_is_projectile (type) &&
         type->behaviour != TW_BEHAVIOUR_TALKER;
}

gboolean
tw_actor_type_ever_acts_as (const TwActorType *type, TwBehaviour behaviour)
{
  for (guint i = 0; !type->item && i < type->phases->len; i++) {
    if (g_array_index (type->phases, TwPhase, i).behaviour == behaviour)
      return TRUE;
  }
  return tw_actor_type_behaviour (type) == behaviour;
}

TwRect
tw_actor_type_body (const TwActorType *type, TwRect sprite)
{
  const int width = type->width > 0 ? type->width : sprite.width;
  const int height = type->height > 0 ? type->height : sprite.height;

  return (TwRect){ -width / 2, sprite.y + (sprite.height - height) / (tw_actor_type_is_projectile (type) ? 2 : 1),
                   width, height };
}

const char *
tw_actor_type_role (const TwActorType *type)
{
  if (type->item && type->progress.skill != TW_SKILL_NONE)
    return _ ("Skill");
  if (type->item)
    return tw_actor_type_is_weapon (type) ? _ ("Weapon") : _ ("Item");
  return type->boss ? _ ("Boss") : _ (tw_behaviour_titles[type->behaviour]);
}

const char *
tw_actor_type_purpose (const TwActorType *type)
{
  if (type->item && type->progress.skill != TW_SKILL_NONE)
    return _ ("The player trains it with skill points, in the pause menu. Scripts can count its ranks.");
  if (tw_actor_type_is_weapon (type))
    return _ ("The player fires the last weapon that they picked up. Enemies can carry it too.");
  return type->item ? _ ("The player keeps it when they touch it. Scripts can ask for it, give it and take it.")
                    : _ (purposes[type->behaviour]);
}
