/* Behaviours, weapons, wounds, drops and bosses, on the 6502 core. */
#include "model/world/actors/hits.h"
#include "tests/c64runtime/cast.h"

typedef struct {
  TwTestWorld *world;
  TwId area;
  TwMachine *machine;
} Fixture;

static void
set_up (Fixture *f, gconstpointer data)
{
  f->world = tw_test_world_new (0);
  f->area = tw_test_add_drawn_area (f->world, "Hall", ORIGIN, ROWS (LONG_FLOOR));
  tw_test_arm_player (f->world, 8, TW_ID_NONE);
}

static void
tear_down (Fixture *f, gconstpointer data)
{
  g_clear_pointer (&f->machine, tw_machine_free);
  tw_test_world_free (f->world);
}

static TwId
put (Fixture *f, gpointer record)
{
  return tw_test_put (f->world->project, record);
}

static TwId
place (Fixture *f, TwActorType *type, int x, int y)
{
  return tw_test_place (f->world, f->area, put (f, type), (TwPoint){ x, y });
}

/* The player faces right. */
static TwMachine *
start (Fixture *f, int x)
{
  g_clear_pointer (&f->machine, tw_machine_free);
  f->machine = tw_machine_new (tw_test_snapshot (f->world), f->area, (TwPoint){ x, 9 });
  play (f->machine, 0, 24);
  return f->machine;
}

static void
arm (Fixture *f, int damage, gboolean non_lethal)
{
  tw_test_arm_player (f->world, 8, put (f, tw_test_new_weapon (f->world, damage, non_lethal)));
}

static TwActorType *
new_foe (Fixture *f, TwBehaviour behaviour, int health)
{
  TwActorType *type = tw_test_new_type (f->world, "Foe", behaviour);

  type->health = health;
  return type;
}

/* The tiles that the first actor covers in so many frames. */
static TwRect
roam (TwMachine *machine, int frames)
{
  TwRect all = { 0 };

  for (int i = 0; i < frames; i += 2) {
    const TwPoint at = tile_of (machine, 1);

    all = tw_rect_union (all, (TwRect){ at.x, at.y, 1, 1 });
    play (machine, 0, 2);
  }
  return all;
}

static void
test_walker (Fixture *f, gconstpointer data)
{
  TwActorType *type = new_foe (f, TW_BEHAVIOUR_WALKER, 1);
  TwMachine *machine;
  TwRect covered;
  int x;

  f->area = tw_test_add_drawn_area (f->world, "Hill", (TwPoint){ 0, 50 },
                                    ROWS ("      /L   #", "   #########", "", "", "", "###################"));
  type->speed = 24;
  place (f, type, 4, 1);
  machine = start (f, 9);
  play (machine, 0, 16);
  g_assert_cmpint (pixel_of (machine, 1).y, ==, 6 * TW_TILE_SIZE); /* it has fallen */
  x = pixel_of (machine, 1).x;
  play (machine, 0, 20);
  g_assert_cmpint (pixel_of (machine, 1).x - x, ==, 30);
  covered = roam (machine, 400);
  g_assert_cmpmem (&covered, sizeof covered, (&(TwRect){ 3, 5, 8, 2 }), sizeof covered);
}

static void
test_patroller (Fixture *f, gconstpointer data)
{
  TwActorType *type = new_foe (f, TW_BEHAVIOUR_PATROLLER, 1);
  TwRect covered;

  type->range = 3;
  place (f, type, 12, 10);
  covered = roam (start (f, 9), 800);
  g_assert_cmpmem (&covered, sizeof covered, (&(TwRect){ 9, 10, 7, 1 }), sizeof covered);
}

static void
test_flyer (Fixture *f, gconstpointer data)
{
  TwActorType *type = new_foe (f, TW_BEHAVIOUR_FLYER, 1);
  TwMachine *machine;

  f->area = tw_test_add_drawn_area (f->world, "Loft", (TwPoint){ 0, 50 },
                                    ROWS ("   X", "   X", "   X", "   X", "   X", "   X", "   X", LONG_FLOOR));
  type->range = 6;
  type->damage = 1;
  place (f, type, 16, 5);
  machine = start (f, 8);
  g_assert_cmpint (roam (machine, 100).width, ==, 1);
  play (machine, RIGHT, 20);
  play (machine, 0, 120);
  g_assert_cmpint (of (machine, "actor_health", 0), <, 8);
  put_player (machine, (TwPoint){ 6, 10 });
  play (machine, 0, 70);
  put_player (machine, (TwPoint){ 1, 10 });
  g_assert_cmpint (roam (machine, 400).x, ==, 4);
}

static void
test_touch_and_defeat (Fixture *f, gconstpointer data)
{
  TwActorType *type = new_foe (f, TW_BEHAVIOUR_TURRET, 5);
  TwMachine *machine;

  type->damage = 3;
  type->width = 8;
  place (f, type, 12, 10);
  arm (f, 1, FALSE);
  machine = start (f, 9);
  shoot (machine);
  g_assert_cmpint (of (machine, "actor_health", 1), ==, 4);
  while (of (machine, "actor_health", 0) == 8)
    play (machine, player_x (machine) < 200 ? RIGHT : 0, 2);
  g_assert_cmpint (pixel_of (machine, 1).x - player_x (machine), <, 4 + 12);
  g_assert_cmpint (pixel_of (machine, 1).x - player_x (machine), >=, 4 + 12 - 8);
  play (machine, 0, 48);
  g_assert_cmpint (of (machine, "actor_health", 0), ==, 5); /* safe for a second */
  play (machine, 0, 60);
  g_assert_cmpint (of (machine, "actor_health", 0), ==, 0);
  g_assert_cmpint (of (machine, "actor_animation", 0), ==, C64_ANIMATION_DIE);
  play (machine, 0, 90);
  g_assert_cmpint (of (machine, "actor_health", 0), ==, 8);
  g_assert_cmpint (player_x (machine) / TW_TILE_SIZE, ==, 9);
  g_assert_cmpint (of (machine, "actor_health", 1), ==, 5);
}

static void
test_enemy_weapons (Fixture *f, gconstpointer data)
{
  static const struct {
    TwBehaviour behaviour;
    gboolean aimed;
    TwPoint at;
    gboolean hits;
  } cases[] = {
    { TW_BEHAVIOUR_TURRET, FALSE, { 15, 10 }, TRUE },    { TW_BEHAVIOUR_TURRET, FALSE, { 17, 10 }, FALSE },
    { TW_BEHAVIOUR_TURRET, FALSE, { 14, 5 }, FALSE },    { TW_BEHAVIOUR_TURRET, TRUE, { 14, 6 }, TRUE },
    { TW_BEHAVIOUR_TURRET, TRUE, { 7, 5 }, TRUE },       { TW_BEHAVIOUR_TURRET, TRUE, { 4, 10 }, TRUE },
    { TW_BEHAVIOUR_PATROLLER, FALSE, { 14, 10 }, TRUE }, { TW_BEHAVIOUR_WALKER, FALSE, { 12, 10 }, FALSE },
    { TW_BEHAVIOUR_WALKER, FALSE, { 2, 10 }, TRUE },     { TW_BEHAVIOUR_SCRIPT, FALSE, { 7, 10 }, FALSE },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    TwActorType *type = new_foe (f, cases[i].behaviour, 1), *gun = tw_test_new_weapon (f->world, 2, FALSE);
    TwId actor;

    gun->aimed = cases[i].aimed;
    gun->reload = 200;
    type->range = 6;
    tw_test_add_choice (type->weapons, put (f, gun), 1);
    actor = place (f, type, cases[i].at.x, cases[i].at.y);
    play (start (f, 9), 0, 100);
    g_assert_cmpint (of (f->machine, "actor_health", 0), ==, cases[i].hits ? 6 : 8);
    tw_test_delete (f->world->project, TW_KIND_ACTOR, actor);
  }
}

static TwId
add_boxed_sprite (Fixture *f, TwBox box)
{
  const TwId sprite = tw_test_add_sprite (f->world, "Boxed");
  TwFrame *frame = tw_test_scribble_frame (f->world, sprite, &(TwPart){ .colour = 5 }, 1, (TwPoint){ 12, 21 });

  g_array_append_val (frame->boxes, box);
  put (f, frame);
  return sprite;
}

/* The engine takes what the editor says that it will. */
static void
test_damage (Fixture *f, gconstpointer data)
{
  GRand *rand = f->world->rand;

  for (int round = 0; round < 40; round++) {
    const int damage = g_rand_int_range (rand, 1, round % 4 == 0 ? 256 : 12);
    const gboolean non_lethal = g_rand_boolean (rand), weak = g_rand_boolean (rand);
    TwActorType *type = new_foe (f, TW_BEHAVIOUR_TURRET, 255);
    TwId actor;
    int left;

    type->sprite = add_boxed_sprite (f, (TwBox){ weak ? TW_BOX_WEAK_POINT : TW_BOX_BODY, 0, 0, 24, 21 });
    type->lethal_resistance = round % 7 == 0 ? 100 : g_rand_int_range (rand, 0, 100);
    type->non_lethal_resistance = round % 5 == 0 ? 0 : g_rand_int_range (rand, 0, 100);
    type->weak_point_factor = g_rand_int_range (rand, 1, 9);
    type->armoured = round % 3 == 0;
    left = MAX (255 - tw_hit_damage (type, damage, non_lethal, weak), 0);
    actor = place (f, type, 13, 10);
    arm (f, damage, non_lethal);
    play (start (f, 9), FIRE, 2);
    while (count_of (f->machine, "Shot") > 0)
      play (f->machine, 0, 2);
    g_assert_cmpint (of (f->machine, "actor_health", 1), ==, left);
    if (left == 0)
      g_assert_cmpint (of (f->machine, "actor_animation", 1), ==, non_lethal ? C64_ANIMATION_FAINT : C64_ANIMATION_DIE);
    tw_test_delete (f->world->project, TW_KIND_ACTOR, actor);
  }
}

/* The foe stands in the player, short of the muzzle. */
static void
test_point_blank (Fixture *f, gconstpointer data)
{
  const TwId gunner = tw_test_add_sprite (f->world, "Gunner");
  TwFrame *frame = tw_test_scribble_frame (f->world, gunner, &(TwPart){ .colour = 5 }, 1, (TwPoint){ 2, 21 });
  TwActorType *type = new_foe (f, TW_BEHAVIOUR_TURRET, 9);
  TwGame *game;

  g_array_append_val (frame->connect_points, ((TwConnectPoint){ .name = g_strdup ("muzzle"), .x = 22, .y = 10 }));
  put (f, frame);
  arm (f, 2, FALSE);
  game = tw_test_edit (f->world->project, TW_KIND_GAME, TW_ID_GAME);
  game->player = gunner;
  put (f, game);
  type->sprite = add_boxed_sprite (f, (TwBox){ TW_BOX_BODY, 8, 0, 8, 21 });
  type->damage = 0;
  place (f, type, 9, 10);
  play (start (f, 9), FIRE, 2);
  play (f->machine, 0, 20);
  g_assert_cmpint (of (f->machine, "actor_health", 1), ==, 7);
}

static void
test_attack_boxes (Fixture *f, gconstpointer data)
{
  TwActorType *type = new_foe (f, TW_BEHAVIOUR_TURRET, 1);

  type->sprite = add_boxed_sprite (f, (TwBox){ TW_BOX_ATTACK, 40, 0, 24, 21 });
  type->damage = 1;
  place (f, type, 12, 10);
  g_assert_cmpint (of (start (f, 12), "actor_health", 0), ==, 8);
  g_assert_cmpint (of (start (f, 9), "actor_health", 0), ==, 7);
}

static void
test_pickups (Fixture *f, gconstpointer data)
{
  TwActorType *coin = tw_test_new_type (f->world, "Coin", TW_BEHAVIOUR_TURRET);
  TwActorType *heart = tw_test_new_type (f->world, "Heart", TW_BEHAVIOUR_PICKUP);
  const TwId coins = coin->base.id;
  TwActor *purse;
  TwMachine *machine;

  coin->item = TRUE;
  heart->heals = 3;
  place (f, coin, 12, 10);
  purse =
      tw_test_edit (f->world->project, TW_KIND_ACTOR, tw_test_place (f->world, f->area, coins, (TwPoint){ 14, 10 }));
  purse->amount = 300;
  put (f, purse);
  place (f, heart, 16, 10);
  place (f, tw_test_new_weapon (f->world, 1, FALSE), 18, 10);
  machine = start (f, 9);
  play (machine, FIRE, 2);
  g_assert_cmpint (count_of (machine, "Shot"), ==, 0);
  tw_machine_call (machine, "wound_actor", 5, 0, 0);
  play (machine, RIGHT, 90);
  g_assert_cmpint (item_count (machine, coins), ==, 301);
  g_assert_cmpint (of (machine, "actor_health", 0), ==, 6);
  play (machine, FIRE, 2);
  g_assert_cmpint (count_of (machine, "Shot"), ==, 1);
  play (machine, RIGHT, 300);
  play (machine, LEFT, 400);
  g_assert_cmpint (item_count (machine, coins), ==, 301);
}

static void
test_drop_outlasts_the_camera (Fixture *f, gconstpointer data)
{
  TwActorType *key = tw_test_new_type (f->world, "Key", TW_BEHAVIOUR_PICKUP),
              *type = new_foe (f, TW_BEHAVIOUR_TURRET, 1);
  TwMachine *machine;

  key->item = TRUE;
  tw_test_add_choice (type->drops, put (f, key), 1);
  place (f, type, 55, 4);
  machine = start (f, 50);
  tw_machine_call (machine, "wound_actor", 1, 1, 0);
  play (machine, 0, 60);
  g_assert_cmpint (count_of (machine, "Foe"), ==, 0);
  g_assert_cmpint (pixel_of (machine, slot_of (machine, "Key")).y, ==, 10 * TW_TILE_SIZE);
  play (machine, LEFT, 300);
  g_assert_cmpint (count_of (machine, "Key"), ==, 0);
  play (machine, RIGHT, 550);
  play (machine, LEFT, 550);
  g_assert_cmpint (item_count (machine, key->base.id), ==, 1);
}

static void
test_drop_chances (Fixture *f, gconstpointer data)
{
  TwActorType *type = new_foe (f, TW_BEHAVIOUR_TURRET, 1);
  int common = 0, rare = 0;
  TwMachine *machine;

  tw_test_add_choice (type->drops, put (f, tw_test_new_type (f->world, "Common", TW_BEHAVIOUR_PICKUP)), 3);
  tw_test_add_choice (type->drops, put (f, tw_test_new_type (f->world, "Rare", TW_BEHAVIOUR_PICKUP)), 1);
  type->drop_chance = 40;
  place (f, type, 70, 10);
  machine = start (f, 9);
  for (int i = 0; i < 2000; i++) {
    tw_machine_call (machine, "create_actor", sizeof (C64Far), 0, 0);
    tw_machine_call (machine, "place_actor", 15, 1, 10);
    tw_machine_call (machine, "wound_actor", 1, 1, 0);
    while (is_a (machine, 1, "Foe"))
      tw_machine_call (machine, "tick_actors", 0, 0, 0);
    common += is_a (machine, 1, "Common");
    rare += is_a (machine, 1, "Rare");
    tw_machine_call (machine, "free_slot", 0, 1, 0);
  }
  g_assert_cmpint (ABS (common - 600), <, 60);
  g_assert_cmpint (ABS (rare - 200), <, 40);
}

static void
test_boss (Fixture *f, gconstpointer data)
{
  TwActorType *type = new_foe (f, TW_BEHAVIOUR_TURRET, 6);
  TwActorType *gun = tw_test_new_weapon (f->world, 3, FALSE);
  const TwPhase phases[] = {
    { .health = 2, .speed = 16, .weapon = gun->base.id },
    { .health = 4, .behaviour = TW_BEHAVIOUR_WALKER, .speed = 8 },
  };
  TwMachine *machine;

  gun->reload = 400;
  put (f, gun);
  type->boss = TRUE;
  type->range = 9;
  g_array_append_vals (type->phases, phases, 2);
  place (f, type, 17, 10);
  arm (f, 1, FALSE);
  machine = start (f, 9);
  g_assert_cmpint (tw_machine_byte (machine, "boss_actor"), ==, 1);
  shoot (machine);
  g_assert_cmpint (roam (machine, 60).width, ==, 1);
  shoot (machine);
  g_assert_cmpint (roam (machine, 60).width, >, 1);
  shoot (machine);
  g_assert_cmpint (of (machine, "actor_health", 0), ==, 8);
  shoot (machine);
  g_assert_cmpint (of (machine, "actor_health", 1), ==, 2);
  g_assert_cmpint (roam (machine, 50).width, ==, 1);
  g_assert_cmpint (of (machine, "actor_health", 0), ==, 5);

  /* It comes back in the phase that it was in. */
  tw_machine_call (machine, "leave_actors", 0, 0, 0);
  g_assert_cmpint (tw_machine_byte (machine, "boss_actor"), ==, 0);
  play (machine, 0, 70);
  g_assert_cmpint (of (machine, "actor_health", slot_of (machine, "Foe")), ==, 2);
  g_assert_cmpint (of (machine, "actor_health", 0), ==, 2);
  tw_machine_call (machine, "wound_actor", 2, slot_of (machine, "Foe"), 0);
  play (machine, 0, 20);
  g_assert_cmpint (tw_machine_byte (machine, "boss_actor") + count_of (machine, "Foe"), ==, 0);
}

#define ADD(path, test) g_test_add ("/fighting/" path, Fixture, NULL, set_up, test, tear_down)

int
main (int argc, char **argv)
{
  tw_test_init (&argc, &argv);
  ADD ("walker", test_walker);
  ADD ("patroller", test_patroller);
  ADD ("flyer", test_flyer);
  ADD ("touch-and-defeat", test_touch_and_defeat);
  ADD ("enemy-weapons", test_enemy_weapons);
  ADD ("damage", test_damage);
  ADD ("point-blank", test_point_blank);
  ADD ("attack-boxes", test_attack_boxes);
  ADD ("pickups", test_pickups);
  ADD ("drop-outlasts-the-camera", test_drop_outlasts_the_camera);
  ADD ("drop-chances", test_drop_chances);
  ADD ("boss", test_boss);
  return g_test_run ();
}
