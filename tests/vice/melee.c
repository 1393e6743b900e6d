/* Three chasers and three patrollers fight the player in VICE while the view scrolls. The tiles are coloured per char
 * on PAL, and per tile on NTSC. */
#include "tests/support/cast.h"
#include "tests/support/support.h"
#include "tests/vice/stage.h"

#define ENEMIES 6
#define FIRST_FRAMES 150 /* in which the images are first unpacked, several in some ticks */
#define FRAMES 600
#define WIDTH 90
#define HEIGHT 40
#define FLOOR_GAP 4
#define LADDER_GAP 7
#define START ((TwPoint){ 40, 19 })
#define FULL_HEALTH 255

typedef struct {
  const char *name;
  TwViceModel model;
  gboolean top_speed; /* of the camera, on both axes; otherwise it follows the player */
  gboolean guns;
  int most_missed;
} Setting;

typedef struct {
  int tick, shots, crowded;
} Scene;

/* Floors and ladders that look like the rest. */
static TwId
add_arena (TwTestWorld *world, TwTestArt art)
{
  TwArea *area = tw_test_edit (world->project, TW_KIND_AREA, tw_test_add_painted_area (world, WIDTH, HEIGHT, art));
  TwId built[TW_COLLISION_GROUND + TW_COLLISION_LADDER + 1][8] = { 0 };

  for (int i = 0; i < WIDTH * HEIGHT; i++) {
    const TwTile *look = tw_snapshot_get (tw_test_snapshot (world), TW_KIND_TILE, area->grid.cells[i]);
    const int collision = (i / WIDTH % FLOOR_GAP == 0 ? TW_COLLISION_GROUND : 0) |
                          (i % WIDTH % LADDER_GAP == 0 ? TW_COLLISION_LADDER : 0);
    TwId *tile = &built[collision][g_rand_int_range (world->rand, 0, G_N_ELEMENTS (built[0]))];

    if (collision != 0 && *tile == TW_ID_NONE)
      *tile = tw_test_add_tile (world, look->chars, collision, TW_SLOPE_FLAT);
    if (collision != 0)
      area->grid.cells[i] = *tile;
  }
  return tw_test_put (world->project, area);
}

static void
add_fighters (TwTestWorld *world, TwId area, gboolean guns)
{
  static const TwPart parts[] = { { 0, 0, 5, TRUE, FALSE, FALSE }, { 0, 21, 7, TRUE, FALSE, FALSE } };
  TwActorType *gun = tw_test_new_weapon (world, 1, FALSE);
  TwGame *game;

  gun->aimed = TRUE;
  gun->reload = 150;
  tw_test_put (world->project, gun);
  for (int i = 0; i < ENEMIES; i++) {
    TwActorType *type = tw_test_new_type (world, "Guard", i % 2 == 0 ? TW_BEHAVIOUR_CHASER : TW_BEHAVIOUR_PATROLLER);

    type->health = FULL_HEALTH;
    type->damage = 1;
    type->range = i % 2 == 0 ? 40 : 2;
    type->speed = 16 + 3 * i;
    if (guns)
      tw_test_add_choice (type->weapons, gun->base.id, 1);
    tw_test_place (world, area, tw_test_put (world->project, type),
                   (TwPoint){ START.x + i / 2, START.y + 1 - i % 2 * FLOOR_GAP });
  }
  tw_test_arm_player (world, FULL_HEALTH, tw_test_put (world->project, tw_test_new_weapon (world, 1, FALSE)));
  game = tw_test_edit (world->project, TW_KIND_GAME, TW_ID_GAME);
  game->player = tw_test_add_scribbled_sprite (world, "Hero", parts, G_N_ELEMENTS (parts), (TwPoint){ 12, 41 }, 1);
  tw_test_put (world->project, game);
}

static void
watch (TwStage *stage, gpointer data)
{
  Scene *scene = data;
  const TwPoint camera = { tw_stage_word (stage, "camera_x"), tw_stage_word (stage, "camera_y") };
  int in_view = 0;

  for (int i = 1; i <= ENEMIES; i++) {
    const TwPoint at = tw_stage_position (stage, i);

    in_view += at.x >= camera.x && at.x < camera.x + C64_VIEW_WIDTH && at.y > camera.y &&
               at.y < camera.y + C64_VIEW_HEIGHT + TW_PART_HEIGHT;
  }
  for (int i = ENEMIES + 1; i < C64_ACTING_SLOTS; i++)
    scene->shots += tw_stage_get (stage, "actor_sprite_high", i) != 0;
  scene->crowded += in_view == ENEMIES;
  scene->tick++;
}

/* The camera is moved by its limits, so that the player stays where the enemies can find them. */
static void
lead_camera (TwStage *stage, gpointer data)
{
  Scene *scene = data;
  const int x = ABS (scene->tick % 24 - 12), y = ABS ((scene->tick + 2) % 10 - 5);

  tw_stage_set_word (stage, "camera_limit_x", START.x * TW_TILE_SIZE - 256 + 8 * x);
  tw_stage_set_word (stage, "camera_limit_y", START.y * TW_TILE_SIZE - 150 + 8 * y);
  watch (stage, scene);
}

/* Runs to and fro, and jumps. */
static guint
choose_joystick (const Setting *setting, int frame)
{
  const int leg = setting->top_speed ? 24 : 70;

  return ((frame + leg / 2) / leg % 2 == 0 ? TW_JOYSTICK_RIGHT : TW_JOYSTICK_LEFT) |
         (frame % 90 == 50 ? TW_JOYSTICK_UP : 0) | (setting->guns && frame % 30 < 2 ? TW_JOYSTICK_FIRE : 0);
}

static void
test_melee (gconstpointer data)
{
  const Setting *setting = data;
  g_autoptr (TwTestWorld) world = tw_test_world_new (0);
  const TwId area = add_arena (world, setting->model == TW_VICE_PAL ? TW_ART_CHAR_COLOURS : TW_ART_TILE_COLOURS);
  g_autoptr (TwStage) stage = NULL;
  Scene scene = { 0 };
  int missed = 0, redraws = 0, wounds = 0;

  add_fighters (world, area, setting->guns);
  stage = tw_stage_new (tw_test_snapshot (world), area, START, setting->model);
  for (int i = 0; i < FIRST_FRAMES + FRAMES; i++) {
    const TwGameFrame before = stage->frame, *frame = &stage->frame;

    tw_vice_set_joystick (stage->vice, choose_joystick (setting, i));
    tw_stage_step (stage, setting->top_speed ? lead_camera : watch, &scene);
    if (i % 25 == 0)
      tw_game_assert_view (stage->vice, frame, &stage->area);
    missed += i >= FIRST_FRAMES && frame->missed != before.missed;
    redraws += frame->camera.x / 8 != before.camera.x / 8 || frame->camera.y / 8 != before.camera.y / 8;
  }
  for (int i = 1; i <= ENEMIES; i++)
    wounds += FULL_HEALTH - tw_stage_get (stage, "actor_health", i);
  g_test_message ("%d frames shown twice; %d redraws in %d ticks, %.1f shots in the air, %d with all in view", missed,
                  redraws, scene.tick, (double) scene.shots / scene.tick, scene.crowded);
  g_assert_cmpint (missed, <=, setting->most_missed);
  g_assert_cmpint (redraws, >, scene.tick * (setting->top_speed ? 90 : 35) / 100);
  g_assert_cmpint (scene.crowded, >, scene.tick * 3 / 4);
  g_assert_cmpint (tw_stage_get (stage, "actor_health", 0), <, FULL_HEALTH - 5);
  g_assert_true (!setting->guns || (wounds > 0 && scene.shots > scene.tick));
}

int
main (int argc, char **argv)
{
  static const Setting settings[] = {
    { "/melee/pal/top-speed", TW_VICE_PAL, .top_speed = TRUE, .guns = TRUE },
    { "/melee/ntsc/running", TW_VICE_NTSC, .guns = TRUE },
    { "/melee/ntsc/top-speed-by-touch", TW_VICE_NTSC, .top_speed = TRUE },
    { "/melee/ntsc/top-speed", TW_VICE_NTSC, .top_speed = TRUE, .guns = TRUE, .most_missed = FRAMES / 8 },
  };

  tw_test_init (&argc, &argv);
  for (gsize i = 0; i < G_N_ELEMENTS (settings); i++)
    g_test_add_data_func (settings[i].name, &settings[i], test_melee);
  return g_test_run ();
}
