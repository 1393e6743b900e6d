/* Songs on our own 6502 core: against GoatTracker's logs and the reference player. */
#include "c64runtime/include/layout.h"
#include "exporters/music/song.h"
#include "model/cpu/cpu.h"
#include "tests/features/music/reference.h"
#include "tests/features/music/songs.h"
#include "tests/importers/importing.h"
#include "tests/support/worlds.h"

#define SID 0xd400
#define CONTROL 4
#define FILTER 0x17
#define SONG_ADDRESS 0x1000 /* as in the logs */
#define LOG_FRAMES 1500
#define FIRST_SOUND 8 /* the frame in which a first row's note has its pitch */
#define GAME(cpu) ((C64Game *) &(cpu)->memory[C64_HEAP_START])

/* GoatTracker's own figures, from the logs' README. */
typedef struct {
  const char *name;
  guint bytes;
  double mean;
  guint most;
} Example;

static const Example examples[] = {
  { "2xtest", 2089, 573.9, 818 },        { "cabrinigreen", 6859, 734.1, 973 }, { "consultant", 1786, 629.2, 870 },
  { "dojo", 2655, 563.8, 771 },          { "everlasting", 1659, 629.3, 803 },  { "funktest", 3001, 662.0, 886 },
  { "ghosttrackers", 5133, 771.8, 974 }, { "hyperspace", 4239, 688.9, 922 },   { "sanction", 2272, 710.6, 949 },
  { "sixpack", 2983, 781.3, 971 },       { "tempo2test", 1076, 473.3, 621 },   { "transylvanian", 2720, 644.1, 899 },
  { "unleash", 6200, 647.3, 918 },       { "wavecmdtest", 835, 205.0, 326 },
};

typedef struct {
  GByteArray *log;
  guint64 total, most; /* cycles */
} Performance;

static void
performance_clear (Performance *performance)
{
  g_byte_array_unref (performance->log);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Performance, performance_clear)

static TwCpu *
load_song (const TwCompiledSong *song)
{
  g_autoptr (GBytes) file = tw_module_place (song->module, SONG_ADDRESS);
  TwCpu *cpu = tw_cpu_new ();

  tw_cpu_load (cpu, SONG_ADDRESS, file);
  for (int i = 0; i < C64_VOICES; i++)
    GAME (cpu)->voice_offsets[i] = (guint8) (i * C64_VOICE_REGISTERS);
  GAME (cpu)->song_voices[0] = G_MAXUINT8;
  return cpu;
}

static guint64
call (TwCpu *cpu, gsize address)
{
  guint64 cycles;

  g_assert_cmpint (tw_cpu_call (cpu, (guint16) address, 5000, &cycles), ==, TW_CPU_OK);
  return cycles;
}

/* The logs' first call only ends GoatTracker's set-up. Ours is all in the start, which is not in the interrupt. */
static Performance
perform (TwCpu *cpu, int tune, int frames)
{
  Performance performance = { .log = g_byte_array_new () };

  memset (&cpu->memory[SID], 0, TW_SID_REGISTERS);
  cpu->a = (guint8) tune;
  call (cpu, SONG_ADDRESS + offsetof (C64Song, start));
  g_byte_array_append (performance.log, &cpu->memory[SID], TW_SID_REGISTERS);
  for (int i = 1; i < frames; i++) {
    const guint64 cycles = call (cpu, SONG_ADDRESS + offsetof (C64Song, play));

    performance.total += cycles;
    performance.most = MAX (performance.most, cycles);
    g_byte_array_append (performance.log, &cpu->memory[SID], TW_SID_REGISTERS);
  }
  return performance;
}

static void
assert_log (const char *name, const GByteArray *log, GBytes *wanted)
{
  const guint8 *bytes = g_bytes_get_data (wanted, NULL);

  g_assert_cmpuint (log->len, ==, g_bytes_get_size (wanted));
  for (guint i = 0; i < log->len; i++) {
    if (log->data[i] != bytes[i])
      g_error ("%s, frame %u: $%04x is $%02x, not $%02x", name, i / TW_SID_REGISTERS, SID + i % TW_SID_REGISTERS,
               log->data[i], bytes[i]);
  }
}

static GBytes *
read_log (const char *path)
{
  g_autoptr (GBytes) packed = tw_test_read (path);
  g_autoptr (GZlibDecompressor) gunzip = g_zlib_decompressor_new (G_ZLIB_COMPRESSOR_FORMAT_GZIP);
  const gsize size = (gsize) LOG_FRAMES * TW_SID_REGISTERS;
  guint8 *log = g_malloc (size);
  gsize read, written;

  g_converter_convert (G_CONVERTER (gunzip), g_bytes_get_data (packed, NULL), g_bytes_get_size (packed), log, size,
                       G_CONVERTER_INPUT_AT_END, &read, &written, NULL);
  g_assert_cmpuint (written, ==, size);
  return g_bytes_new_take (log, size);
}

/* The one difference in the logs: the bass drum of "everlasting" asks for a note above B-7. Takes the log. */
static GBytes *
limit_drum (GBytes *original)
{
  GByteArray *log = g_bytes_unref_to_array (original);
  int count = 0;

  for (guint i = 0; i < log->len; i += TW_SID_REGISTERS) {
    if (log->data[i] == 0x09 && log->data[i + 1] == 0x42) {
      log->data[i] = log->data[i + 1] = 0xff;
      count++;
    }
  }
  g_assert_cmpint (count, ==, 32);
  return g_byte_array_free_to_bytes (log);
}

static void
assert_like_reference (const TwSong *song, TwCpu *cpu, int frames)
{
  g_autoptr (TwScore) score = tw_song_read (song, NULL);

  for (int tune = 0; tune < score->tune_count; tune++) {
    g_autoptr (GBytes) wanted = tw_test_play_score (score, tune, frames);
    g_auto (Performance) performance = perform (cpu, tune, frames);

    assert_log (song->base.name, performance.log, wanted);
  }
}

static void
test_example (gconstpointer data)
{
  const Example *example = data;
  g_autofree char *log_name = g_strdup_printf ("samples/goattracker/%s.regs.gz", example->name);
  g_autofree char *log_path = tw_test_shared (log_name);
  g_autofree char *path = log_path != NULL ? tw_test_example_song (example->name) : NULL;
  g_autoptr (TwTestWorld) world = tw_test_world_new (1);
  g_autoptr (TwCompiledSong) song = NULL;
  g_autoptr (GBytes) log = NULL;
  g_autofree TwCpu *cpu = NULL;
  Performance performance;

  if (path == NULL)
    return;
  tw_test_import_cleanly (world->project, path);
  song = tw_song_compile (tw_test_nth (world->project, TW_KIND_SONG, 0), FALSE, NULL);
  cpu = load_song (song);
  log = g_str_equal (example->name, "everlasting") ? limit_drum (read_log (log_path)) : read_log (log_path);
  performance = perform (cpu, 0, LOG_FRAMES);
  g_test_message ("| %s | %u | %u | %u | %.0f | %.0f | %u | %u |", example->name, song->player_bytes,
                  song->module->bytes->len, example->bytes, (double) performance.total / (LOG_FRAMES - 1),
                  example->mean, (guint) performance.most, example->most);
  assert_log (example->name, performance.log, log);
  g_assert_cmpfloat ((double) performance.total / (LOG_FRAMES - 1), <=, example->mean);
  g_assert_cmpuint (performance.most, <=, example->most);
  performance_clear (&performance);
  assert_like_reference (tw_test_nth (world->project, TW_KIND_SONG, 0), cpu, g_test_slow () ? 30000 : 3000);
}

static TwCompiledSong *
compile (const TwTestScore *score, GError **error)
{
  g_autoptr (TwRecord) song = &tw_test_song_from_score ("Air", score)->base;

  return tw_song_compile ((const TwSong *) song, FALSE, error);
}

/* Each gets another cut of the player. */
static void
test_random_songs (void)
{
  for (guint32 seed = 0; seed < (g_test_slow () ? 10000 : 200); seed++) {
    g_autofree char *name = g_strdup_printf ("seed %u", seed);
    g_autofree TwTestScore *score = tw_test_random_score (seed);
    g_autoptr (TwRecord) song = &tw_test_song_from_score (name, score)->base;
    g_autoptr (GError) error = NULL;
    g_autoptr (TwCompiledSong) compiled = tw_song_compile ((const TwSong *) song, FALSE, &error);
    g_autofree TwCpu *cpu = NULL;

    g_assert_no_error (error);
    cpu = load_song (compiled);
    assert_like_reference ((const TwSong *) song, cpu, 500);
  }
}

static void
test_only_what_is_used (void)
{
  g_autofree TwTestScore *score = tw_test_plain_score ();
  g_autoptr (TwCompiledSong) plain = compile (score, NULL);
  g_autoptr (TwCompiledSong) unused = NULL;
  g_autoptr (TwCompiledSong) used = NULL;

  score->score.pattern_count = 3;
  score->rows[2][1] = (TwScoreRow){ TW_ROW_KEY_OFF, 2, TW_MUSIC_VIBRATO, 1 };
  unused = compile (score, NULL);
  score->orders[1][2][0] = 2;
  used = compile (score, NULL);
  g_assert_cmpstr (plain->features, ==, "pulse width, filter");
  g_assert_cmpuint (unused->module->bytes->len, ==, plain->module->bytes->len);
  g_assert_cmpstr (used->features, ==, "key off and on, pulse width, filter, vibrato");
  g_assert_cmpuint (used->player_bytes, >, plain->player_bytes + 100);
}

static void
assert_refused (const TwTestScore *score, const char *words)
{
  g_autoptr (GError) error = NULL;

  g_assert_null (compile (score, &error));
  tw_assert_contains (error->message, words);
}

static void
test_unplayable (void)
{
  g_autofree TwTestScore *score = tw_test_plain_score ();
  g_autoptr (TwCompiledSong) fits = NULL;

  score->score.patterns[0].length = 85; /* of three bytes each */
  for (int i = 0; i < 85; i++)
    score->rows[0][i] = (TwScoreRow){ TW_ROW_FIRST_NOTE, 0, TW_MUSIC_CUTOFF, (guint8) i };
  fits = compile (score, NULL);
  g_assert_nonnull (fits);
  score->rows[0][85] = score->rows[0][84];
  score->score.patterns[0].length++;
  assert_refused (score, "pattern $00 takes 256 bytes, 1 more than the limit of 255");

  score->score.patterns[0].length = 1;
  score->score.instruments[1].gate_timer = 6;
  assert_refused (score, "gate timer 6, which needs a slower tempo than 6");
  score->score.instruments[1].gate_timer = 3;
  score->rows[0][0] = (TwScoreRow){ TW_ROW_REST, 0, TW_MUSIC_TEMPO, 3 };
  assert_refused (score, "tempo 3 is too fast");
  score->rows[0][0].argument = 4;
  score->score.tables[TW_TABLE_WAVE].left[1] = TW_WAVE_ROW_COMMAND + TW_MUSIC_WAVE_TABLE;
  assert_refused (score, "row $01 of its wave table has command 8");
}

static void
test_tempo_in_last_instrument (void)
{
  g_autofree TwTestScore *score = tw_test_plain_score ();
  g_autoptr (TwCompiledSong) song = NULL;
  g_autofree TwCpu *cpu = NULL;
  g_auto (Performance) performance = { 0 };

  score->score.instrument_count = TW_SONG_MAX_INSTRUMENTS;
  score->score.instruments[TW_SONG_MAX_INSTRUMENTS].attack_decay = 10;
  song = compile (score, NULL);
  cpu = load_song (song);
  performance = perform (cpu, 0, 100);
  for (int i = 0; i < 100; i++)
    g_assert_cmpint (performance.log->data[i * TW_SID_REGISTERS + CONTROL] == 0x09, ==, i % 40 == 11);
}

/* Whatever a file's bytes are, it is refused, or each call of its player returns. */
static void
test_damaged_files (void)
{
  g_autofree TwTestScore *score = tw_test_random_score (4);
  g_autoptr (GBytes) file = tw_test_song_file (&score->score);
  g_autoptr (GBytes) cut = g_bytes_new_from_bytes (file, 0, g_bytes_get_size (file) - 1);
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  int played = 0;

  tw_test_save ("cut.sng", g_steal_pointer (&cut));
  tw_test_import_fails ("cut.sng", TW_ERROR_DAMAGED, "it is cut off");
  tw_test_save_text ("old.sng", "GTS2 and so on");
  tw_test_import_fails ("old.sng", TW_ERROR_VERSION, "version GTS2");
  for (int i = 0; i < 200; i++) {
    GByteArray *bytes = g_bytes_unref_to_array (g_bytes_ref (file));
    g_autoptr (GBytes) damaged = NULL;
    g_autoptr (TwRecord) song = NULL;
    g_autoptr (TwCompiledSong) compiled = NULL;
    g_autofree TwCpu *cpu = NULL;
    g_auto (Performance) performance = { NULL };

    for (int j = 0; j < 3; j++)
      bytes->data[g_rand_int_range (rand, 100, (int) bytes->len)] = (guint8) g_rand_int (rand);
    damaged = g_byte_array_free_to_bytes (bytes);
    song = &tw_test_song_new ("Noise", damaged)->base;
    compiled = tw_song_compile ((const TwSong *) song, FALSE, NULL);
    cpu = compiled != NULL ? load_song (compiled) : NULL;
    performance = cpu != NULL ? perform (cpu, 0, 300) : (Performance){ .log = g_byte_array_new () };
    played += cpu != NULL;
  }
  g_assert_cmpint (played, >, 20);
  g_assert_cmpint (played, <, 200);
}

static void
test_voice_comes_back (void)
{
  g_autofree TwTestScore *score = tw_test_plain_score ();
  g_autoptr (TwCompiledSong) song = compile (score, NULL);
  g_autofree TwCpu *cpu = load_song (song);
  g_auto (Performance) performance = perform (cpu, 0, FIRST_SOUND + 2);
  guint8 *first = &cpu->memory[SID], *second = first + C64_VOICE_REGISTERS;
  static const guint8 effect[C64_VOICE_REGISTERS] = { 1, 2, 3, 4, 5, 6, 7 };

  GAME (cpu)->voice_priorities[1] = 1;
  GAME (cpu)->voice_offsets[1] = C64_VOICE_TAKEN;
  GAME (cpu)->song_voices[0] = (guint8) ~2;
  memcpy (second, effect, sizeof effect);
  for (int frame = FIRST_SOUND + 2; frame < 55; frame++) { /* notes start in frames 31 and 55 */
    GAME (cpu)->voice_priorities[1] = frame < 40;
    call (cpu, SONG_ADDRESS + offsetof (C64Song, play));
    g_assert_cmpmem (second, sizeof effect, effect, sizeof effect);
    g_assert_cmphex (first[FILTER], ==, 0xf5);
  }
  for (int i = 0; i < 2; i++)
    call (cpu, SONG_ADDRESS + offsetof (C64Song, play));
  g_assert_cmpmem (second, C64_VOICE_REGISTERS, first, C64_VOICE_REGISTERS);
  g_assert_cmphex (first[FILTER], ==, 0xf7);
}

int
main (int argc, char **argv)
{
  tw_test_init (&argc, &argv);
  for (gsize i = 0; i < G_N_ELEMENTS (examples); i++) {
    g_autofree char *path = g_strconcat ("/music/example/", examples[i].name, NULL);

    g_test_add_data_func (path, &examples[i], test_example);
  }
  g_test_add_func ("/music/random-songs", test_random_songs);
  g_test_add_func ("/music/only-what-is-used", test_only_what_is_used);
  g_test_add_func ("/music/unplayable", test_unplayable);
  g_test_add_func ("/music/tempo-in-last-instrument", test_tempo_in_last_instrument);
  g_test_add_func ("/music/damaged-files", test_damaged_files);
  g_test_add_func ("/music/voice-comes-back", test_voice_comes_back);
  return g_test_run ();
}
