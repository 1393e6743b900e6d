/* Whole games in VICE, played by joystick, with every frame compared with the renderer's picture. */
#include "importers/template.h"
#include "model/graphics/render.h"
#include "tests/support/support.h"
#include "tests/support/worlds.h"
#include "tests/vice/game.h"

#define ROWS(...) ((const char *const[]){ __VA_ARGS__, NULL })
#define MAX_LEG_FRAMES 600

typedef struct {
  TwTarget target;
  TwViceModel model;
  TwViceEmulator emulator;
} Setting;

typedef struct {
  TwVice *vice;
  TwSnapshot *snapshot;
  TwPicture area;
  TwGameFrame frame;
  guint scrolled; /* a TwJoystick for each way that the view has moved */
  int frames;
} Walk;

static TwVice *
start (TwSnapshot *snapshot, const TwBuildOptions *options, const Setting *setting)
{
  tw_vice_choose (setting->emulator);
  return tw_game_start (snapshot, options, setting->model);
}

static void
walk_clear (Walk *walk)
{
  tw_vice_quit (walk->vice);
  tw_picture_clear (&walk->area);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Walk, walk_clear)

/* Waits until the view shows again, and expects it to be of the project's area with this index. */
static void
arrive (Walk *walk, guint index)
{
  tw_render_area (walk->snapshot, tw_snapshot_list (walk->snapshot, TW_KIND_AREA).items[index], &walk->area);
  walk->frame = tw_game_await_play (walk->vice);
  tw_game_assert_view (walk->vice, &walk->frame, &walk->area);
}

static void
step (Walk *walk, guint joystick)
{
  TwPoint before = walk->frame.camera;
  TwPoint after;

  g_assert_cmpint (walk->frames++, <, MAX_LEG_FRAMES);
  tw_vice_set_joystick (walk->vice, joystick);
  walk->frame = tw_game_step (walk->vice);
  g_assert_cmpuint (walk->frame.missed, ==, 0);
  if (!walk->frame.visible)
    return;
  tw_game_assert_view (walk->vice, &walk->frame, &walk->area);
  after = walk->frame.camera;
  walk->scrolled |= (after.x < before.x ? TW_JOYSTICK_LEFT : 0) | (after.x > before.x ? TW_JOYSTICK_RIGHT : 0) |
                    (after.y < before.y ? TW_JOYSTICK_UP : 0) | (after.y > before.y ? TW_JOYSTICK_DOWN : 0);
}

#define HOLD_UNTIL(walk, joystick, condition)                                                                          \
  for ((walk).frames = 0; !(condition);)                                                                               \
  step (&(walk), joystick)

static gboolean
stands_on_row (const Walk *walk, int row)
{
  return walk->frame.state == C64_STATE_GROUND && walk->frame.player.y == row * TW_TILE_SIZE;
}

static void
test_sample_world (gconstpointer data)
{
  const Setting *setting = data;
  g_autoptr (TwProject) project = tw_test_sample_world ();
  const TwArea *first;
  TwBuildOptions options = { .target = setting->target, .start = { 47, 18 } };

  if (project == NULL)
    return;
  first = tw_snapshot_list (tw_project_peek (project), TW_KIND_AREA).items[0];
  options.start_area = first->base.id;

  g_auto (Walk) walk = { start (tw_project_peek (project), &options, setting), tw_project_peek (project), .frames = 0 };

  arrive (&walk, 0);
  g_assert_true (stands_on_row (&walk, 19));

  /* Down the slope and up again, never leaving the ground. */
  HOLD_UNTIL (walk, TW_JOYSTICK_LEFT, stands_on_row (&walk, 21) || walk.frame.state != C64_STATE_GROUND);
  g_assert_true (stands_on_row (&walk, 21));
  HOLD_UNTIL (walk, TW_JOYSTICK_RIGHT,
              walk.frame.player.x >= 49 * TW_TILE_SIZE || walk.frame.state != C64_STATE_GROUND);
  g_assert_true (stands_on_row (&walk, 19));

  /* Up the ladder, and off the ledge with a jump, which scrolls diagonally. */
  HOLD_UNTIL (walk, TW_JOYSTICK_UP, walk.frame.state == C64_STATE_LADDER);
  HOLD_UNTIL (walk, TW_JOYSTICK_UP, stands_on_row (&walk, 11));
  HOLD_UNTIL (walk, TW_JOYSTICK_LEFT, walk.frame.player.x < 43 * TW_TILE_SIZE);
  HOLD_UNTIL (walk, TW_JOYSTICK_LEFT | TW_JOYSTICK_FIRE, stands_on_row (&walk, 21));

  /* Through the side door, down the next area's slope, and back. */
  HOLD_UNTIL (walk, TW_JOYSTICK_RIGHT, !walk.frame.visible);
  arrive (&walk, 1);
  HOLD_UNTIL (walk, TW_JOYSTICK_RIGHT, stands_on_row (&walk, 10));
  HOLD_UNTIL (walk, TW_JOYSTICK_LEFT, !walk.frame.visible);
  arrive (&walk, 0);
  g_assert_cmpint (walk.frame.player.x / TW_TILE_SIZE, >=, 55);
  g_assert_cmphex (walk.scrolled, ==, TW_JOYSTICK_LEFT | TW_JOYSTICK_RIGHT | TW_JOYSTICK_UP | TW_JOYSTICK_DOWN);
}

/* Doors between three levels with their own tilesets, one of them hires and shorter than the view. */
static void
test_levels (gconstpointer data)
{
  const Setting *setting = data;
  g_autoptr (TwTestWorld) world = tw_test_world_new (1);
  TwId areas[3];
  TwArea *short_area;

  for (int i = 0; i < 3; i++) {
    world->level = tw_test_put (world->project, tw_record_new (TW_KIND_LEVEL, TW_ID_NONE, "Level"));
    world->tileset = tw_test_put (world->project, tw_record_new (TW_KIND_TILESET, TW_ID_NONE, "Tiles"));
    areas[i] = tw_test_add_painted_area (world, 22, i == 1 ? 10 : 12 + i, TW_ART_ANY);
  }
  short_area = tw_test_edit (world->project, TW_KIND_AREA, areas[1]);
  short_area->hires = TRUE;
  short_area->colours[0] = 6;
  tw_test_put (world->project, short_area);
  for (int i = 0; i < 3; i++)
    tw_test_link (world, tw_test_add_object (world, areas[i], TW_OBJECT_DOOR, (TwRect){ 15, 8, 7, 6 }),
                  tw_test_add_object (world, areas[(i + 1) % 3], TW_OBJECT_DOOR, (TwRect){ 9, 8, 1, 2 }));

  g_auto (Walk) walk = { start (tw_test_snapshot (world),
                                &(TwBuildOptions){ setting->target, areas[0], .start = { 9, 9 } }, setting),
                         tw_test_snapshot (world), .frames = 0 };

  for (guint i = 0; i < 3; i++) {
    arrive (&walk, i);
    HOLD_UNTIL (walk, TW_JOYSTICK_RIGHT, walk.frame.player.x > 15 * TW_TILE_SIZE);
    HOLD_UNTIL (walk, TW_JOYSTICK_UP, !walk.frame.visible);
  }
  arrive (&walk, 0);
}

static TwProject *
starter_game (void)
{
  g_autoptr (GError) error = NULL;
  TwProject *project = tw_template_load ("starter", &error);

  g_assert_no_error (error);
  return project;
}

static void
test_power_on (gconstpointer data)
{
  const Setting *setting = data;
  g_autoptr (TwProject) project = starter_game ();
  g_autoptr (TwVicePicture) first = NULL;

  for (TwViceFill fill = 0; fill < TW_VICE_N_FILLS; fill++) {
    g_autoptr (TwVice) vice =
        start (tw_project_peek (project), &(TwBuildOptions){ .target = setting->target, .skip_front = TRUE }, setting);
    g_autoptr (TwVicePicture) picture = NULL;

    tw_vice_fill (vice, fill);
    tw_game_await_play (vice);
    picture = tw_vice_picture (vice);
    for (int line = 40; line < 250 && first != NULL; line++) {
      for (int x = 16; x < 350; x++)
        g_assert_cmpint (tw_vice_pixel (picture, x, line), ==, tw_vice_pixel (first, x, line));
    }
    if (first == NULL)
      first = g_steal_pointer (&picture);
  }
}

static void
test_reset_to_play (void)
{
  g_autoptr (TwProject) starter = starter_game ();
  g_autoptr (TwProject) sample = tw_test_sample_world ();
  TwProject *projects[] = { starter, sample };

  for (guint i = 0; i < G_N_ELEMENTS (projects) && projects[i] != NULL; i++) {
    g_autoptr (TwVice) vice =
        start (tw_project_peek (projects[i]), &(TwBuildOptions){ .target = TW_TARGET_EASYFLASH, .skip_front = TRUE },
               &(Setting){ .model = TW_VICE_PAL, .emulator = TW_VICE_EXACT });
    guint64 cycles;

    tw_game_await_play (vice);
    cycles = tw_vice_cycles (vice);
    g_test_message ("%s: %" G_GUINT64_FORMAT " cycles", i == 0 ? "starter" : "sample", cycles);
    g_assert_cmpuint (cycles, <=, projects[i] == sample ? 1000000 : 1200000); /* the starter has scripts and music */
  }
}

static void
add_test (const char *name, TwTarget target, TwViceModel model, TwViceEmulator emulator, GTestDataFunc test)
{
  g_autofree char *path =
      g_strdup_printf ("/walk/%s/%s/%s", name, tw_target_info (target)->name, tw_vice_model_info (model)->name);

  g_test_add_data_func_full (path, g_memdup2 (&(Setting){ target, model, emulator }, sizeof (Setting)), test, g_free);
}

int
main (int argc, char **argv)
{
  tw_test_init (&argc, &argv);
  for (TwTarget target = 0; target <= TW_TARGET_D64; target++) {
    if (g_test_slow () || target == TW_TARGET_GMOD2)
      add_test ("sample-world", target, TW_VICE_PAL, TW_VICE_QUICK, test_sample_world);
    if (g_test_slow () || target == TW_TARGET_EASYFLASH)
      add_test ("sample-world", target, TW_VICE_NTSC, TW_VICE_EXACT, test_sample_world);
    add_test ("levels", target, target == TW_TARGET_GMOD2 ? TW_VICE_NTSC : TW_VICE_PAL, TW_VICE_QUICK, test_levels);
    if (g_test_slow () || target != TW_TARGET_D64)
      add_test ("power-on", target, TW_VICE_PAL, TW_VICE_QUICK, test_power_on);
  }
  g_test_add_func ("/walk/reset-to-play", test_reset_to_play);
  return g_test_run ();
}
