/* Thrown weapons: their flight, bounces and blasts. */
#include <math.h>

#include "tests/features/combat/armoury.h"

static gboolean
is_live (const TwMachine *machine, int actor)
{
  return of (machine, "actor_sprite_high", actor) != 0;
}

static void
test_grenade (Scene *s, gconstpointer data)
{
  const TwId grenades = carry (s, add_grenades (s, 2, 100));
  TwMachine *machine;
  int top = G_MAXINT;

  add_actor (s, new_foe (s, "Near", 9), 9);
  add_actor (s, new_foe (s, "Beyond", 9), 12);
  add_actor (s, new_foe (s, "Far", 9), 15);
  machine = settle (s);
  tap (machine, FIRE, 0);
  for (int frame = 2; frame < 96; frame++) {
    play (machine, 0, 1);
    top = MIN (top, pixel_of (machine, SHOT).y);
  }
  g_assert_cmpint (FLOOR * TW_TILE_SIZE - top, >=, 20);
  g_assert_cmpint (pixel_of (machine, SHOT).y, ==, FLOOR * TW_TILE_SIZE - 4);
  g_assert_cmpint (speed_of (machine, SHOT).x, ==, 0);
  g_assert_cmpint (health (machine, 1), ==, 9);
  play (machine, 0, 20);
  g_assert_false (is_live (machine, SHOT));
  g_assert_cmpint (health (machine, slot_of (machine, "Near")), ==, 4);
  g_assert_cmpint (health (machine, slot_of (machine, "Beyond")), ==, 4);
  g_assert_cmpint (health (machine, slot_of (machine, "Far")), ==, 9);
  g_assert_cmpint (item_count (machine, grenades), ==, 1);

  SET_TYPE (s, type_of (s, grenades)->projectile, combat.bounce, 0);
  machine = settle (s);
  tap (machine, FIRE, 30);
  g_assert_cmpint (health (machine, slot_of (machine, "Near")), ==, 4);
}

static void
test_enemy_grenade (Scene *s, gconstpointer data)
{
  TwActorType *foe = tw_test_new_type (s->world, "Foe", TW_BEHAVIOUR_TURRET);
  const TwId grenades = add_grenades (s, 1, 60);
  TwMachine *machine;

  SET_TYPE (s, grenades, reload, 400);
  tw_test_add_choice (foe->weapons, grenades, 1);
  foe->health = 9;
  add_actor (s, foe, 9);
  machine = settle (s);
  play (machine, 0, 40);
  g_assert_cmpint (health (machine, 0), ==, 8);
  play (machine, 0, 40);
  g_assert_cmpint (health (machine, 0), ==, 3);
  g_assert_cmpint (health (machine, 1), ==, 9);
}

/* Throws one, and then puts it at a pixel with a speed, which counts eighths of a pixel a frame. */
static void
launch (TwMachine *machine, TwPoint at, TwPoint speed)
{
  tap (machine, FIRE, 0);
  tw_machine_at (machine, "actor_x_low")[SHOT] = (guint8) (at.x * C64_PIXEL);
  tw_machine_at (machine, "actor_x_high")[SHOT] = (guint8) (at.x / TW_TILE_SIZE);
  tw_machine_at (machine, "actor_y_low")[SHOT] = (guint8) (at.y * C64_PIXEL);
  tw_machine_at (machine, "actor_y_high")[SHOT] = (guint8) (at.y / TW_TILE_SIZE);
  tw_machine_at (machine, "actor_speed_x")[SHOT] = (guint8) speed.x;
  tw_machine_at (machine, "actor_speed_y")[SHOT] = (guint8) speed.y;
}

/* Against a true mirror. Each is in mid-fall at 4 pixels a frame, or in level flight at 3. */
static void
test_bounces (Scene *s, gconstpointer data)
{
  static const struct {
    int column, row;
    TwPoint speed;
    double gradient; /* pixels down for each across; INFINITY for a wall */
  } cases[] = {
    { 8, 8, { 0, 32 }, 0 },     { 10, 7, { 0, 32 }, -1 },  { 11, 7, { 0, 32 }, 1 },        { 13, 7, { 0, 32 }, -0.5 },
    { 14, 7, { 0, 32 }, -0.5 }, { 15, 7, { 0, 32 }, 0.5 }, { 16, 7, { 0, 32 }, 0.5 },      { 18, 7, { 0, 32 }, -1 },
    { 19, 7, { 0, 32 }, 1 },    { 21, 7, { 0, 32 }, 0 },   { 23, 9, { 24, 0 }, INFINITY },
  };
  g_autofree TwCpu *before = NULL;
  TwMachine *machine;

  redraw_hall (s, ROWS ("                        X", "          /L abcd sz =  X", LONG_FLOOR));
  carry (s, add_grenades (s, 3, 400));
  machine = settle (s);
  before = g_memdup2 (machine->cpu, sizeof *before);
  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    const double g = cases[i].gradient, kept = 0.75;
    const double cosine = isinf (g) ? -1 : (1 - g * g) / (1 + g * g), sine = isinf (g) ? 0 : 2 * g / (1 + g * g);
    TwPoint in = cases[i].speed, out = in;

    *machine->cpu = *before;
    launch (machine, (TwPoint){ cases[i].column * TW_TILE_SIZE + 8, cases[i].row * TW_TILE_SIZE + 2 }, in);
    for (int tick = 0; out.x == in.x && out.y >= in.y; tick++) {
      g_assert_cmpint (tick, <, 20);
      in = out;
      play (machine, 0, 2);
      out = speed_of (machine, SHOT);
    }
    /* Gravity adds up to 4 in that tick. */
    g_assert_cmpfloat_with_epsilon (out.x, kept * (cosine * in.x + sine * in.y), 2.5);
    g_assert_cmpfloat_with_epsilon (out.y, kept * (sine * in.x - cosine * in.y), 5);
  }
}

/* However it comes at stairs, a hill or a corner, it stays on the near side. */
static void
test_never_through (Scene *s, gconstpointer data)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (9);
  g_autofree TwCpu *before = NULL;
  TwMachine *machine;

  redraw_hall (s, ROWS ("       XXXXXXXXXXXX", "       X          X", "       X          X", "       Xz        /X",
                        "       X z      /#X", "       X  z    /##X", "       X   ===####X", "", LONG_FLOOR));
  carry (s, add_grenades (s, 3, 500));
  machine = settle (s);
  before = g_memdup2 (machine->cpu, sizeof *before);
  for (int i = 0; i < (g_test_slow () ? 3000 : 40); i++) {
    *machine->cpu = *before;
    launch (machine, (TwPoint){ g_rand_int_range (rand, 8 * 16, 18 * 16), g_rand_int_range (rand, 56, 72) },
            (TwPoint){ g_rand_int_range (rand, -24, 25), g_rand_int_range (rand, -48, 33) });
    for (int tick = 0; tick < 50; tick++) {
      TwPoint at;

      tw_machine_call (machine, "tick_actors", 0, 0, 0);
      at = pixel_of (machine, SHOT);
      g_assert_true (tw_rect_contains ((TwRect){ 8 * 16, 3 * 16, 10 * 16, 6 * 16 }, at));
      g_assert_cmpint (at.y, <=, MIN (5 * 16 + at.x - 8 * 16, 5 * 16 + 18 * 16 - at.x));
      g_assert_cmpint (at.y, <=, 8 * 16);
    }
  }
}

void
tw_test_add_combat_grenades (void)
{
  ADD ("grenade", test_grenade);
  ADD ("enemy-grenade", test_enemy_grenade);
  ADD ("bounces", test_bounces);
  ADD ("never-through", test_never_through);
}
