/* The engine's player, on the 6502 core, can go wherever the derived platforms and junctions say. */
#include "importers/template.h"
#include "model/world/navigation/ground.h"
#include "model/world/things/delete.h"
#include "tests/c64runtime/player.h"
#include "tests/features/navigation/maps.h"

#define PATIENCE 600 /* frames */

typedef struct {
  TwMachine *machine;
  guint8 *memory; /* as at the start */
  const TwNavigation *navigation;
} Walker;

static void
stand (const Walker *walker, TwPoint tile)
{
  guint8 *memory = walker->machine->cpu->memory;
  TwPoint feet = tw_navigation_feet (walker->navigation, tile);

  memcpy (memory, walker->memory, TW_CPU_MEMORY_SIZE);
  tw_put_word (&memory[tw_engine_address ("player_x")], feet.x * C64_PIXEL);
  tw_put_word (&memory[tw_engine_address ("player_y")], feet.y * C64_PIXEL);
  memory[tw_engine_address ("speed_y")] = 0;
  memory[tw_engine_address ("player_state")] = C64_STATE_GROUND;
  memory[tw_engine_address ("joystick")] = UP; /* held already, so it opens no door */
  memory[tw_engine_address ("ground_collision")] = feet.y % TW_TILE_SIZE != 0 ? C64_COLLISION_SLOPE : 0;
}

static gboolean
is_in (const TwMachine *machine, TwPoint tile)
{
  return state (machine) != C64_STATE_AIR &&
         tw_point_equal ((TwPoint){ player_x (machine) / TW_TILE_SIZE, player_y (machine) / TW_TILE_SIZE }, tile);
}

/* Steers the feet to a pixel column, and lets go in time to stop there. */
static guint
towards (const TwMachine *machine, int x)
{
  int ahead = player_x (machine) + (gint8) tw_machine_byte (machine, "speed_x") / C64_PIXEL;

  return ahead < x - 1 ? RIGHT : ahead > x + 1 ? LEFT : 0;
}

/* The player's jump has one height, so this cuts it short above the ledge. */
static guint
climb_ledge (const Walker *walker, const TwFoundJunction *junction, int frame)
{
  TwMachine *machine = walker->machine;
  int side = junction->leftward ? TW_LEFT : TW_RIGHT;
  int below = player_y (machine) - tw_ground_level (walker->navigation->ground, junction->to, -side);
  int edge = tw_navigation_feet (walker->navigation, junction->at).x + side * TW_TILE_SIZE / 2;
  guint8 *speed = &machine->cpu->memory[tw_engine_address ("speed_y")];

  if (below < -4 && (gint8) *speed < 0)
    *speed = 0;
  return frame < 2 ? 0 : towards (machine, edge + side * (below < 2 ? 4 : -4));
}

static guint
joystick_for (const Walker *walker, const TwFoundJunction *junction, int frame)
{
  const TwMachine *machine = walker->machine;
  TwPoint goal = tw_navigation_feet (walker->navigation, junction->to);
  int near_edge = goal.x + (junction->leftward ? 5 : -5);
  gboolean grounded = state (machine) == C64_STATE_GROUND;

  switch (junction->kind) {
  case TW_JUNCTION_LADDER_UP:
    return player_y (machine) < goal.y ? DOWN : UP | (grounded && frame % 4 == 1 ? FIRE : 0);
  case TW_JUNCTION_LADDER_DOWN:
    return DOWN;
  case TW_JUNCTION_LEDGE:
    return (frame == 1 ? FIRE : 0) | climb_ledge (walker, junction, frame);
  case TW_JUNCTION_DROP:
    return towards (machine, grounded ? goal.x : near_edge);
  default:
    return towards (machine, goal.x);
  }
}

/* Where stairs meet a floor, up or down chooses. */
static gboolean
can_take (const Walker *walker, const TwFoundJunction *junction)
{
  static const guint leanings[] = { 0, UP, DOWN };

  for (gsize i = 0; i < G_N_ELEMENTS (leanings); i++) {
    stand (walker, junction->at);
    for (int frame = 0; frame < PATIENCE; frame++) {
      gboolean near_edge = (player_x (walker->machine) + 3) % TW_TILE_SIZE < 6;

      hold (walker->machine, joystick_for (walker, junction, frame) | (near_edge ? leanings[i] : 0), 1);
      if (is_in (walker->machine, junction->to))
        return TRUE;
    }
  }
  return FALSE;
}

static void
assert_way (const Walker *walker, const TwFoundJunction *way, const char *what)
{
  if (!can_take (walker, way))
    g_test_fail_printf ("In \"%s\", the player cannot follow \"%s\" from %d, %d to %d, %d.",
                        area_name (walker->machine), what, way->at.x, way->at.y, way->to.x, way->to.y);
}

/* Returns how many junctions it took. */
static guint
walk_area (TwProject *project, const TwArea *area)
{
  const TwNavigation *navigation = tw_project_navigation (project, area->base.id);
  const TwPlatform *platforms = (const TwPlatform *) navigation->platforms->data;
  g_autoptr (TwMachine) machine = tw_machine_new (tw_project_peek (project), area->base.id,
                                                  tw_platform_tile (navigation, platforms, platforms->left));
  g_autofree guint8 *memory = g_memdup2 (machine->cpu->memory, TW_CPU_MEMORY_SIZE);
  Walker walker = { machine, memory, navigation };
  guint taken = 0;

  for (guint i = 0; i < navigation->junctions->len; i++) {
    const TwFoundJunction *junction = tw_test_junction (navigation, i);

    /* Up is the player's way both onto stairs and onto a ladder, and the ladder wins. */
    gboolean shadowed =
        junction->kind == TW_JUNCTION_STAIRS_UP &&
        tw_ground_has (navigation->ground, (TwPoint){ junction->at.x, junction->at.y - 1 }, TW_COLLISION_LADDER);

    if (junction->leads && !tw_junction_kind_stops (junction->kind) && !shadowed) {
      assert_way (&walker, junction, tw_junction_titles[junction->kind]);
      taken++;
    }
  }
  for (guint i = 0; i < navigation->platforms->len; i++) {
    for (int x = platforms[i].left; x < platforms[i].right; x++) {
      TwPoint left = tw_platform_tile (navigation, &platforms[i], x);
      TwPoint right = tw_platform_tile (navigation, &platforms[i], x + 1);

      assert_way (&walker, &(TwFoundJunction){ .at = left, .to = right }, "a platform");
      assert_way (&walker, &(TwFoundJunction){ .at = right, .to = left }, "a platform");
    }
  }
  return taken;
}

static guint
walk_world (TwProject *project)
{
  guint taken = 0;

  TW_EACH (TwArea, area, tw_snapshot_list (tw_project_peek (project), TW_KIND_AREA))
    taken += walk_area (project, area);
  g_test_message ("%u junctions", taken);
  return taken;
}

static void
test_starter (void)
{
  g_autoptr (TwProject) project = tw_template_load ("starter", NULL);
  g_autoptr (TwSnapshot) before = tw_project_snapshot (project);
  TwGame *game = tw_test_edit (project, TW_KIND_GAME, TW_ID_GAME);

  game->shot = TW_ID_NONE; /* so that fire jumps */
  tw_test_put (project, game);

  /* Nothing may hurt or stop the player on the way. */
  for (const TwKind *kind = (const TwKind[]){ TW_KIND_ACTOR, TW_KIND_SPAWN_POINT, TW_KIND_WAVE, TW_KIND_SCRIPT, 0 };
       *kind != 0; kind++) {
    TW_EACH (TwRecord, record, tw_snapshot_list (before, *kind))
      g_assert_true (tw_thing_delete (project, *kind, record->id, NULL));
  }
  g_assert_cmpuint (walk_world (project), >, 30);
}

static void
test_sample (void)
{
  g_autoptr (TwProject) project = tw_test_sample_world ();

  if (project != NULL)
    g_assert_cmpuint (walk_world (project), ==, 4);
}

static void
test_mazes (void)
{
  for (guint32 seed = 0; seed < 30; seed++) {
    g_autoptr (TwTestWorld) world = tw_test_world_new (seed);

    tw_test_add_maze (world, 40, 24);
    g_assert_cmpuint (walk_world (world->project), >, 10);
  }
}

int
main (int argc, char **argv)
{
  tw_test_init (&argc, &argv);
  g_test_add_func ("/walking/starter", test_starter);
  g_test_add_func ("/walking/sample", test_sample);
  g_test_add_func ("/walking/mazes", test_mazes);
  return g_test_run ();
}
