/* The picture in VICE under load: scrolling at full rate, 24 sprites, and the split above the panel. */
#include "exporters/kit/linked.h"
#include "tests/features/music/songs.h"
#include "tests/support/sprites.h"
#include "tests/support/support.h"
#include "tests/vice/stage.h"

#define FULL_RATE 4 /* pixels a frame */
#define LEG_TICKS 12
#define PLAYER_PARTS 2
#define QUICK_FRAMES 200 /* one tour, unless the tests are to be long */
#define OPCODE_INC 0xee
#define OPCODE_JMP 0x4c
#define PAL_CLOCK 985248.0
#define NTSC_CLOCK 1022727.0
#define PAL_FRAMES_A_SECOND (PAL_CLOCK / (312 * 63))
#define START ((TwPoint){ 30, 30 })

/* But for the first, the game has both of the kit's modules for faster machines. */
typedef enum {
  PLAIN,
  NEITHER,
  REU,
  C128,
} Machine;

typedef struct {
  const char *name;
  TwViceModel model;
  TwTestArt art;
  int actors, parts; /* of each, besides the player */
  int frames;
} Setting;

typedef struct {
  const Setting *setting;
  TwTestWorld *world;
  TwStage *stage;
  int tick;
  Machine machine;
} Scene;

static void
scene_clear (Scene *scene)
{
  tw_stage_free (scene->stage);
  tw_test_world_free (scene->world);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Scene, scene_clear)

/* Actors of one part are of all kinds, and animated. Larger ones are three multicolour parts wide. */
static TwId
add_type (Scene *scene, int kind)
{
  const int count = scene->setting->parts;
  TwPart parts[C64_MAX_SPRITES] = { { .colour = 2 + kind, .multicolour = kind != 0, .expanded = kind == 1 } };

  for (int i = 0; count > 1 && i < count; i++)
    parts[i] = (TwPart){ i % 3 * TW_PART_WIDTH, i / 3 * TW_PART_HEIGHT, 2 + i % 7, TRUE, FALSE, FALSE };
  return tw_test_add_type (scene->world, tw_test_add_scribbled_sprite (scene->world, "Bat", parts, count,
                                                                       (TwPoint){ 12, 0 }, count > 1 ? 1 : 2));
}

/* The song that takes the most cycles of GoatTracker's examples, where those are installed. */
static void
add_music (TwTestWorld *world, TwId id)
{
  static const char path[] = TW_TEST_EXAMPLE_SONGS "/ghosttrackers.sng";
  g_autofree TwTestScore *score = tw_test_random_score (0);
  g_autoptr (GBytes) file =
      g_file_test (path, G_FILE_TEST_EXISTS) ? tw_test_read (path) : tw_test_song_file (&score->score);
  TwArea *area = tw_test_edit (world->project, TW_KIND_AREA, id);

  area->music = tw_test_put (world->project, tw_test_song_new ("Din", file));
  tw_test_put (world->project, area);
}

/* An EasyFlash has its RAM where an REU has its registers. */
static TwStage *
start_faster (const Scene *scene, TwId area)
{
  const TwBuildOptions options = { .target = TW_TARGET_GMOD2, .start_area = area, .start = START };
  TwGame *game = tw_test_edit (scene->world->project, TW_KIND_GAME, TW_ID_GAME);
  g_autoptr (TwBuild) build = NULL;

  game->reu = game->c128 = TRUE;
  tw_test_put (scene->world->project, game);
  build = tw_build (tw_test_snapshot (scene->world), &options);
  return tw_stage_new_in (scene->machine == C128
                              ? tw_vice_start_c128 (build->image, options.target, scene->setting->model)
                              : tw_vice_start (build->image, options.target, scene->setting->model,
                                               scene->machine == REU ? "-reu -reusize 128" : NULL),
                          tw_test_snapshot (scene->world), area, START);
}

static void
scene_init (Scene *scene, const Setting *setting)
{
  static const TwPart player[PLAYER_PARTS] = { { 0, 0, 5, TRUE, FALSE, FALSE }, { 0, 21, 7, TRUE, FALSE, FALSE } };
  TwTestWorld *world = scene->world = tw_test_world_new (setting->art);
  TwId area = tw_test_add_painted_area (world, 63, 60, setting->art);
  TwId types[4];

  scene->setting = setting;
  tw_test_set_player (world, tw_test_add_scribbled_sprite (world, "Hero", player, PLAYER_PARTS, (TwPoint){ 12, 41 }, 1),
                      TW_ID_NONE);
  for (int i = 0; i < 4; i++)
    types[i] = add_type (scene, i);
  for (int i = 0; i < setting->actors; i++)
    tw_test_place (world, area, types[i % 4], (TwPoint){ START.x - 8 + i % 4 * 5, START.y - 7 + i / 4 * 2 });
  add_music (world, area);
  scene->stage = scene->machine != PLAIN ? start_faster (scene, area)
                                         : tw_stage_new (tw_test_snapshot (world), area, START, setting->model);
}

/* The crowd flies by its speeds from now on, wherever it was placed. */
static void
free_crowd (Scene *scene)
{
  const int move = tw_engine_address ("move_actor");

  tw_stage_set (scene->stage, "placed_visits", 0, 0);
  for (int i = 1; i <= scene->setting->actors; i++) {
    tw_stage_set (scene->stage, "actor_code_low", i, move);
    tw_stage_set (scene->stage, "actor_code_high", i, move >> 8);
  }
}

static TwPoint
find_camera (const TwStage *stage)
{
  return (TwPoint){ tw_stage_word (stage, "camera_x"), tw_stage_word (stage, "camera_y") };
}

static int
bounce (int time, int range)
{
  return ABS (time % (2 * range) - range);
}

/* Leads the camera round at its top speed. The crowd sweeps across the view, and bobs through its neighbours' lines. */
static void
direct_tour (TwStage *stage, gpointer data)
{
  static const TwPoint ways[] = {
    { 1, 1 }, { -1, 1 }, { -1, -1 }, { 1, -1 }, { 1, 0 }, { 0, 1 }, { -1, 0 }, { 0, -1 }
  };
  Scene *scene = data;
  TwPoint way = ways[scene->tick++ / LEG_TICKS % G_N_ELEMENTS (ways)];
  TwPoint camera = find_camera (stage);

  free_crowd (scene);
  tw_stage_hang_player (stage, (TwPoint){ camera.x + 152 + way.x * 70, camera.y + 112 + way.y * 52 });
  for (int i = 0; i < scene->setting->actors; i++) {
    int actor = 1 + i * 7 % scene->setting->actors;
    int y = i * (scene->setting->parts > 1 ? 190 : 170) / scene->setting->actors - 14;

    tw_stage_move (stage, actor,
                   (TwPoint){ camera.x + bounce (scene->tick * (2 + i % 3) + i * 83, C64_VIEW_WIDTH - 40),
                              camera.y + y + bounce (scene->tick + i * 3, 10) });
    tw_stage_set (stage, "actor_speed_x", actor, (way.x * FULL_RATE + 1) * C64_PIXEL);
    tw_stage_set (stage, "actor_speed_y", actor, (way.y * FULL_RATE + i % 3 - 1) * C64_PIXEL);
  }
}

static void
start_tour (Scene *scene, const Setting *setting)
{
  scene_init (scene, setting);
  for (int i = 0; i < 24; i++)
    tw_stage_step (scene->stage, direct_tour, scene);
}

static void
step_with_all_parts (Scene *scene)
{
  tw_stage_step (scene->stage, direct_tour, scene);
  g_assert_cmpint (scene->stage->frame.sprite_count, ==, PLAYER_PARTS + scene->setting->actors * scene->setting->parts);
  tw_stage_assert_picture (scene->stage);
}

static void
test_full_rate (gconstpointer setting)
{
  g_auto (Scene) scene = { 0 };
  const int frames = ((const Setting *) setting)->frames;
  int at_top_speed = 0;

  start_tour (&scene, setting);
  for (int i = 0; i < frames; i++) {
    const TwGameFrame before = scene.stage->frame;
    const TwGameFrame *frame = &scene.stage->frame;

    step_with_all_parts (&scene);
    g_assert_cmpuint (frame->missed, ==, before.missed);
    at_top_speed += MAX (ABS (frame->camera.x - before.camera.x), ABS (frame->camera.y - before.camera.y)) == FULL_RATE;
  }
  g_assert_cmpint (at_top_speed, >, frames * 9 / 10);
}

/* Makes the song count its calls in a byte past the map, whose address it gives. */
static guint16
count_song_calls (TwVice *vice)
{
  const guint16 counter = C64_SPRITE_CACHE - 8, stub = counter + 1;
  const guint16 play = tw_vice_peek_word (vice, C64_HEAP_START + offsetof (C64Game, song)) + offsetof (C64Song, play);
  guint8 code[] = { 0, OPCODE_INC, counter & 0xff, counter >> 8, 0, 0, 0 };

  tw_vice_read (vice, TW_VICE_RAM, play, &code[4], 3);
  g_assert_cmphex (code[4], ==, OPCODE_JMP);
  tw_vice_write (vice, TW_VICE_RAM, counter, code, sizeof code);
  tw_vice_write (vice, TW_VICE_RAM, play + 1, (guint8[]){ stub & 0xff, stub >> 8 }, 2);
  return counter;
}

/* The game slows down, but every frame is right, and the music keeps PAL's tempo. */
static void
test_overload (gconstpointer setting)
{
  g_auto (Scene) scene = { 0 };
  const double clock = ((const Setting *) setting)->model == TW_VICE_PAL ? PAL_CLOCK : NTSC_CLOCK;
  guint16 counter;
  guint64 start;
  int calls = 0;

  start_tour (&scene, setting);
  counter = count_song_calls (scene.stage->vice);
  start = tw_vice_cycles (scene.stage->vice);
  for (int i = 0; i < scene.setting->frames; i++) {
    step_with_all_parts (&scene);
    calls += (guint8) (tw_vice_peek (scene.stage->vice, counter) - calls);
  }
  g_assert_cmpfloat_with_epsilon (
      calls * clock / (double) (tw_vice_cycles (scene.stage->vice) - start) / PAL_FRAMES_A_SECOND, 1, 0.01);
}

static gboolean
is_set (const Scene *scene, const char *label)
{
  return tw_vice_peek (scene->stage->vice, tw_kit_find (scene->stage->game, label)) != 0;
}

/* Nothing moves, which leaves time to spare. */
static void
direct_rest (TwStage *stage, gpointer data)
{
  free_crowd (data);
  tw_stage_hang_player (stage, (TwPoint){ START.x * TW_TILE_SIZE, START.y * TW_TILE_SIZE });
  for (int i = 1; i <= ((Scene *) data)->setting->actors; i++) {
    tw_stage_set (stage, "actor_speed_x", i, 0);
    tw_stage_set (stage, "actor_speed_y", i, 0);
  }
}

/* Returns how many frames were shown twice. Each frame must be right. */
static int
count_missed (const Setting *setting, Machine machine)
{
  g_auto (Scene) scene = { .machine = machine };
  int missed = 0;

  scene_init (&scene, setting);
  g_assert_cmpint (is_set (&scene, "reu_found"), ==, machine == REU);
  g_assert_cmpint (is_set (&scene, "c128_found"), ==, machine == C128);
  for (int i = 0; machine == REU && !is_set (&scene, "reu_filled"); i++) {
    g_assert_cmpint (i, <, 1000);
    tw_stage_step (scene.stage, direct_rest, &scene);
  }
  for (int i = 0; i < 24; i++)
    tw_stage_step (scene.stage, direct_tour, &scene);
  for (int i = 0; i < setting->frames; i++) {
    const guint8 before = (guint8) scene.stage->frame.missed;

    step_with_all_parts (&scene);
    missed += (guint8) (scene.stage->frame.missed - before);
  }
  return missed;
}

static void
test_faster (gconstpointer setting)
{
  const int neither = count_missed (setting, NEITHER), reu = count_missed (setting, REU),
            c128 = count_missed (setting, C128);

  g_test_message ("Shown twice: %d, with an REU %d, on a C128 %d", neither, reu, c128);
  g_assert_cmpint (reu, <, neither / 2);
  g_assert_cmpint (c128, <, neither / 2);
}

/* More parts than the redraw leaves time for: some go while the camera moves, and nothing tears. */
static void
test_limit (gconstpointer setting)
{
  g_auto (Scene) scene = { 0 };
  int limit;

  start_tour (&scene, setting);
  limit = ((TwCompiledArea *) scene.stage->game->areas->pdata[0])->sprite_limits[scene.setting->model == TW_VICE_NTSC];
  g_assert_cmpint (limit, <, C64_MAX_SPRITES);
  for (int i = 0; i < scene.setting->frames; i++) {
    TwPoint before = scene.stage->frame.camera;
    const TwGameFrame *frame = &scene.stage->frame;

    tw_stage_step (scene.stage, direct_tour, &scene);
    tw_game_assert_view (scene.stage->vice, frame, &scene.stage->area);
    if (frame->camera.x / 8 != before.x / 8)
      g_assert_cmpint (frame->sprite_count, <=, limit);
  }
}

/* The camera moves through every fine scroll position. Up to eight actors lie across the split, and the others are
 * further up, which varies the hardware sprites that they get. */
static void
direct_split (TwStage *stage, gpointer data)
{
  Scene *scene = data;
  GRand *rand = scene->world->rand;
  TwPoint camera = find_camera (stage);
  int low = g_rand_int_range (rand, 0, 9), high = g_rand_int_range (rand, 0, 5);

  free_crowd (scene);
  tw_stage_set_word (stage, "camera_limit_y", 680 - bounce (scene->tick++, 300));
  tw_stage_hang_player (stage, (TwPoint){ camera.x + 152, camera.y + 300 });
  for (int i = 0; i < scene->setting->actors; i++) {
    int y = i < low ? C64_VIEW_HEIGHT - g_rand_int_range (rand, -2, 28) : i < low + high ? 40 : 250;

    tw_stage_move (stage, 1 + i, (TwPoint){ camera.x + g_rand_int_range (rand, -40, 340), camera.y + y });
  }
}

static void
test_split (gconstpointer setting)
{
  g_auto (Scene) scene = { 0 };
  guint seen = 0;

  scene_init (&scene, setting);
  for (int i = 0; i < scene.setting->frames; i++) {
    tw_stage_step (scene.stage, direct_split, &scene);
    if (i > 8)
      tw_stage_assert_picture (scene.stage);
    seen |= 1U << scene.stage->frame.camera.y % 8;
  }
  g_assert_cmphex (seen, ==, 0xff);
}

/* Throws the crowd into a few dozen lines, so that handovers are as tight as the plan allows, and some are dropped. */
static void
direct_throng (TwStage *stage, gpointer data)
{
  Scene *scene = data;
  GRand *rand = scene->world->rand;
  TwPoint camera = find_camera (stage);
  const int top = g_rand_int_range (rand, -20, 120), grain = g_rand_int_range (rand, 1, 30);

  direct_tour (stage, scene);
  for (int i = 1; i <= scene->setting->actors; i++) {
    int y = top + g_rand_int_range (rand, 0, 70) / grain * grain + g_rand_int_range (rand, 0, 2);

    tw_stage_move (stage, i, (TwPoint){ camera.x - 30 + i * 17 + g_rand_int_range (rand, 0, 14), camera.y + y });
    tw_stage_set (stage, "actor_flags", i, C64_TYPE_MINOR);
  }
}

static void
test_throng (gconstpointer setting)
{
  g_auto (Scene) scene = { 0 };
  int over_full = 0;

  start_tour (&scene, setting);
  for (int i = 0; i < scene.setting->frames; i++) {
    tw_stage_step (scene.stage, direct_throng, &scene);
    tw_stage_assert_picture (scene.stage);
    over_full += scene.stage->frame.sprite_count < scene.setting->actors;
  }
  g_assert_cmpint (over_full, >, scene.setting->frames / 4);
}

static void
add_test (const char *group, Setting setting, GTestDataFunc test)
{
  g_autofree char *path =
      g_strdup_printf ("/video/%s/%s-%s", group, setting.name, tw_vice_model_info (setting.model)->name);

  if (!g_test_slow ())
    setting.frames = MIN (setting.frames, QUICK_FRAMES);
  g_test_add_data_func_full (path, g_memdup2 (&setting, sizeof setting), test, g_free);
}

int
main (int argc, char **argv)
{
  static const Setting full_rate[] = {
    { "player-third-table", TW_VICE_PAL, TW_ART_THIRD_TABLE, 0, 1, 200 },
    { "player-third-table", TW_VICE_NTSC, TW_ART_THIRD_TABLE, 0, 1, 200 },
    { "player-all-table", TW_VICE_PAL, TW_ART_ALL_TABLE, 0, 1, 200 },
    { "24-parts-one-colour", TW_VICE_PAL, TW_ART_ONE_COLOUR, 2, 11, 3000 },
    { "16-parts-char-colours", TW_VICE_PAL, TW_ART_CHAR_COLOURS, 2, 7, 3000 },
    { "16-parts-one-colour", TW_VICE_NTSC, TW_ART_ONE_COLOUR, 2, 7, 3000 },
    { "10-parts-char-colours", TW_VICE_NTSC, TW_ART_CHAR_COLOURS, 2, 4, 3000 },
  };

  tw_test_init (&argc, &argv);
  for (gsize i = 0; i < G_N_ELEMENTS (full_rate); i++)
    add_test ("full-rate", full_rate[i], test_full_rate);
  for (TwViceModel model = 0; model < TW_VICE_N_MODELS; model++)
    add_test ("split", (Setting){ "eight", model, TW_ART_TILE_COLOURS, 12, 1, 600 }, test_split);
  for (TwViceModel model = TW_VICE_PAL; model <= TW_VICE_NTSC; model++) {
    add_test ("overload", (Setting){ "all-actors", model, TW_ART_ONE_COLOUR, C64_MAX_ACTORS - 1, 1, 300 },
              test_overload);
    add_test ("throng", (Setting){ "all-actors", model, TW_ART_ONE_COLOUR, C64_MAX_ACTORS - 1, 1, 600 }, test_throng);
    add_test ("limit", (Setting){ "char-colours", model, TW_ART_CHAR_COLOURS, C64_MAX_ACTORS - 1, 1, 300 }, test_limit);
    add_test ("limit", (Setting){ "bosses", model, TW_ART_CHAR_COLOURS, 2, 11, 300 }, test_limit);
  }
  add_test ("faster", (Setting){ "all-actors", TW_VICE_NTSC, TW_ART_ONE_COLOUR, 15, 1, g_test_slow () ? 600 : 60 },
            test_faster);
  if (g_test_slow ())
    add_test ("faster", (Setting){ "char-colours", TW_VICE_PAL, TW_ART_CHAR_COLOURS, 13, 1, 600 }, test_faster);
  return g_test_run ();
}
