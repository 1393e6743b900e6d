/* Music in VICE, on machines with different clocks and SIDs. */
#include "model/script/source.h"
#include "tests/features/music/songs.h"
#include "tests/support/support.h"
#include "tests/support/worlds.h"
#include "tests/vice/game.h"

#define SID 0xd400
#define CUTOFF 0x16
#define SONG_CUTOFF 0x40
#define CUTOFF_ON_8580 24
#define PAL_FRAMES_A_SECOND (985248.0 / (312 * 63))

typedef struct {
  TwViceModel model;
  double clock; /* Hz */
  gboolean filter_8580;
  int cutoff;
} Machine;

/* A script starts the song, so that it loads in the middle of play. */
static TwVice *
start (const Machine *machine)
{
  static const char *const floor[] = { "###################", NULL };
  g_autoptr (TwTestWorld) world = tw_test_world_new (0);
  g_autofree TwTestScore *score = tw_test_plain_score ();
  const TwId hall = tw_test_add_drawn_area (world, "Hall", (TwPoint){ 0, 0 }, floor);
  TwSource *script = tw_record_new (TW_KIND_SCRIPT, TW_ID_NONE, "Overture");
  TwGame *game = tw_record_copy (tw_snapshot_game (tw_test_snapshot (world)));
  g_autofree char *dump = tw_test_path ("sid.txt");
  g_autofree char *quoted = g_shell_quote (dump);
  /* With the dummy device, VICE does not run the SID. */
  g_autofree char *options = g_strdup_printf ("-sound -sounddev dump -soundarg %s -sidenginemodel resid%d", quoted,
                                              machine->model == TW_VICE_C64C ? 8580 : 6581);
  g_autoptr (TwBuild) build = NULL;

  g_free (script->text);
  script->text = g_strdup ("wait 6\nmusic \"Air\"");
  tw_test_put (world->project, tw_test_song_from_score ("Air", score));
  game->on_start = tw_test_put (world->project, script);
  game->filter_8580 = machine->filter_8580;
  tw_test_put (world->project, game);
  build = tw_build (tw_test_snapshot (world),
                    &(TwBuildOptions){ .target = TW_TARGET_EASYFLASH, .start_area = hall, .start = { 5, 9 } });
  g_assert_nonnull (build->image);
  return tw_vice_start (build->image, TW_TARGET_EASYFLASH, machine->model, machine->filter_8580 ? options : NULL);
}

static void
test_machine (gconstpointer data)
{
  const Machine *machine = data;
  const int calls = g_test_slow () ? 1000 : 120;
  g_autoptr (TwVice) vice = start (machine);
  guint8 sid[CUTOFF + 1];
  guint16 play;
  guint64 cycles;
  double tempo, pitch;

  tw_game_await_play (vice);
  play = tw_vice_peek_word (vice, C64_HEAP_START + offsetof (C64Game, song)) + offsetof (C64Song, play);
  tw_vice_run_to (vice, play);
  cycles = tw_vice_cycles (vice);
  for (int i = 0; i < calls; i++)
    tw_vice_run_to (vice, play);
  tempo = calls * machine->clock / (double) (tw_vice_cycles (vice) - cycles);
  tw_vice_read (vice, TW_VICE_IO, SID, sid, sizeof sid);
  pitch = (sid[0] | sid[1] << 8) * machine->clock / (1 << 24);
  g_test_message ("%.2f frames a second, and A-4 is %.1f Hz", tempo, pitch);
  g_assert_cmpfloat_with_epsilon (tempo / PAL_FRAMES_A_SECOND, 1, 0.01);
  g_assert_cmpfloat_with_epsilon (pitch, 440, 0.5);
  g_assert_cmpint (sid[CUTOFF], ==, machine->cutoff);
  g_assert_true (tw_game_step (vice).visible);
}

int
main (int argc, char **argv)
{
  static const Machine machines[] = {
    { TW_VICE_PAL, 985248, TRUE, SONG_CUTOFF },     { TW_VICE_C64C, 985248, TRUE, CUTOFF_ON_8580 },
    { TW_VICE_NTSC, 1022727, FALSE, SONG_CUTOFF },  { TW_VICE_OLD_NTSC, 1022727, FALSE, SONG_CUTOFF },
    { TW_VICE_DREAN, 1023440, FALSE, SONG_CUTOFF },
  };

  tw_test_init (&argc, &argv);
  tw_vice_choose (TW_VICE_QUICK);
  for (gsize i = 0; i < G_N_ELEMENTS (machines); i++) {
    g_autofree char *path = g_strconcat ("/music/", tw_vice_model_info (machines[i].model)->name, NULL);

    g_test_add_data_func (path, &machines[i], test_machine);
  }
  return g_test_run ();
}
