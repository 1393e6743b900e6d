#include "tests/support/cast.h"

static const TwPart part = { .colour = 5, .multicolour = TRUE };

static TwId
add_figure (TwTestWorld *world, const char *name)
{
  return tw_test_add_scribbled_sprite (world, name, &part, 1, (TwPoint){ 12, 21 }, 2);
}

TwActorType *
tw_test_new_type (TwTestWorld *world, const char *name, TwBehaviour behaviour)
{
  TwActorType *type = tw_record_new (TW_KIND_ACTOR_TYPE, TW_ID_NONE, name);

  type->sprite = add_figure (world, name);
  type->behaviour = behaviour;
  return type;
}

TwActorType *
tw_test_new_weapon (TwTestWorld *world, int damage, gboolean non_lethal)
{
  TwActorType *shot = tw_record_new (TW_KIND_ACTOR_TYPE, TW_ID_NONE, "Shot");
  TwActorType *gun = tw_test_new_type (world, "Gun", TW_BEHAVIOUR_PICKUP);

  shot->sprite = tw_test_add_scribbled_sprite (world, "Shot", &part, 1, (TwPoint){ 12, 10 }, 1);
  shot->behaviour = TW_BEHAVIOUR_PROJECTILE;
  shot->width = shot->height = 4;
  shot->speed = 96;
  shot->range = 10;
  shot->damage = damage;
  shot->non_lethal = non_lethal;
  gun->item = TRUE;
  gun->projectile = tw_test_put (world->project, shot);
  gun->range = 8;
  gun->reload = 10;
  return gun;
}

void
tw_test_add_choice (GArray *choices, TwId type, int weight)
{
  g_array_append_val (choices, ((TwChoice){ type, weight }));
}

void
tw_test_arm_player (TwTestWorld *world, int health, TwId weapon)
{
  TwGame *game = tw_test_edit (world->project, TW_KIND_GAME, TW_ID_GAME);

  game->player = add_figure (world, "Hero");
  game->health = health;
  game->weapon = weapon;
  tw_test_put (world->project, game);
}
