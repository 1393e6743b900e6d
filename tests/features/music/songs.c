#include "tests/features/music/songs.h"

#include <string.h>

#define A_4 (TW_ROW_FIRST_NOTE + 57)
#define RANDOM_ROWS 12 /* of each table */
#define RANDOM_INSTRUMENTS 5

char *
tw_test_example_song (const char *name)
{
  g_autofree char *path = g_strdup_printf (TW_TEST_EXAMPLE_SONGS "/%s.sng", name);

  if (g_file_test (path, G_FILE_TEST_EXISTS))
    return g_steal_pointer (&path);
  if (g_getenv ("CI") != NULL)
    g_test_fail_printf ("%s is missing", path);
  else
    g_test_skip_printf ("%s is missing", path);
  return NULL;
}

static void
add_row (TwScoreTable *table, int left, int right)
{
  table->left[++table->length] = (guint8) left;
  table->right[table->length] = (guint8) right;
}

TwTestScore *
tw_test_plain_score (void)
{
  TwTestScore *self = g_new0 (TwTestScore, 1);
  TwScore *score = &self->score;

  score->tune_count = score->pattern_count = 2;
  score->instrument_count = 1;
  score->instruments[1] = (TwScoreInstrument){ 0x22, 0xa9, { 1, 1, 1, 0 }, 0, 2, 0x09 };
  add_row (&score->tables[TW_TABLE_WAVE], 0x41, 0);
  add_row (&score->tables[TW_TABLE_PULSE], 0x88, 0x01);
  add_row (&score->tables[TW_TABLE_FILTER], 0x90, 0xf7);
  add_row (&score->tables[TW_TABLE_FILTER], 0, 0x40);
  for (int kind = 0; kind < TW_TABLE_SPEED; kind++)
    add_row (&score->tables[kind], TW_TABLE_JUMP, 0);
  for (int i = 0; i < TW_TEST_PATTERNS; i++) {
    score->patterns[i] = (TwScorePattern){ 4, self->rows[i] };
    for (int j = 0; j < TW_TEST_ROWS; j++)
      self->rows[i][j].note = (guint8) (j == 0 ? A_4 + i % 2 * 12 : TW_ROW_REST);
  }
  for (int i = 0; i < 2 * TW_SONG_VOICES; i++) {
    self->orders[i % 2][i / 2][0] = i % 2;
    score->orders[i % 2][i / 2] = (TwScoreOrders){ 1, 0, self->orders[i % 2][i / 2] };
  }
  return self;
}

typedef struct {
  GRand *rand;
  guint commands; /* a bit for each that the song may use */
  guint32 traits;
} Dice;

enum {
  WAVE_WAITS,
  WAVE_COMMANDS,
  FINE_PULSE,
  SWEEPS,
  PULSES,
  FILTERS,
  VIBRATOS,
  NOTE_STEPS,
  GATE_TIMERS,
  RESTARTS,
  FIRST_GATES,
  KEYS,
  TRANSPOSES,
  REPEATS,
  GLIDES,
  VOICE_TEMPOS
};

static int
roll (Dice *dice, int least, int most)
{
  return g_rand_int_range (dice->rand, least, most + 1);
}

/* One time in three, if the song has the trait. */
static gboolean
shows (Dice *dice, int trait)
{
  return (dice->traits >> trait & 1) && roll (dice, 0, 2) == 0;
}

static int
roll_argument (Dice *dice, int command)
{
  switch (command) {
  case TW_MUSIC_NOTHING:
    return 0;
  case TW_MUSIC_SLIDE_TO_NOTE:
    return shows (dice, GLIDES) ? roll (dice, 2, RANDOM_ROWS) : 0;
  case TW_MUSIC_FUNK_TEMPO:
    return 1;
  case TW_MUSIC_TEMPO:
    return (roll (dice, 0, 7) == 0 ? roll (dice, 0, 1) : roll (dice, 4, 9)) | (shows (dice, VOICE_TEMPOS) ? 0x80 : 0);
  case TW_MUSIC_VOLUME:
  case TW_MUSIC_FILTER_CONTROL:
    return roll (dice, 0, 20);
  default:
    if (command <= TW_MUSIC_VIBRATO || (command >= TW_MUSIC_WAVE_TABLE && command <= TW_MUSIC_FILTER_TABLE))
      return roll (dice, 0, RANDOM_ROWS);
    return roll (dice, 0, 255);
  }
}

static int
roll_command (Dice *dice)
{
  const int command = roll (dice, 0, TW_MUSIC_TEMPO);

  return dice->commands >> command & 1 ? command : TW_MUSIC_NOTHING;
}

static void
roll_wave_row (Dice *dice, TwScoreTable *table)
{
  const int command = roll (dice, 1, TW_MUSIC_VOLUME);
  const int right = roll (dice, 0, 2) == 0 ? 0x80 : roll (dice, 0, 3) == 0 ? roll (dice, 0, 255) : roll (dice, 0, 12);

  if (shows (dice, WAVE_COMMANDS) && command != TW_MUSIC_WAVE_TABLE)
    add_row (table, TW_WAVE_ROW_COMMAND + command, roll_argument (dice, command));
  else
    add_row (table, shows (dice, WAVE_WAITS) ? roll (dice, 1, 4) : roll (dice, 0, 3) * roll (dice, 0x10, 0x4f), right);
}

static void
roll_tables (Dice *dice, TwScoreTable *tables)
{
  const gboolean fine = dice->traits >> FINE_PULSE & 1;

  tables[TW_TABLE_PULSE].length = 0;
  add_row (&tables[TW_TABLE_SPEED], 7, 4);
  for (int i = 0; i < RANDOM_ROWS; i++) {
    const gboolean of_note = shows (dice, NOTE_STEPS);

    roll_wave_row (dice, &tables[TW_TABLE_WAVE]);
    add_row (&tables[TW_TABLE_PULSE], shows (dice, SWEEPS) ? roll (dice, 1, 9) : roll (dice, 0x80, 0x8f),
             roll (dice, 0, 15) * 16 + (fine ? roll (dice, 1, 15) : 0));
    add_row (&tables[TW_TABLE_FILTER],
             shows (dice, SWEEPS) ? roll (dice, 1, 9) : roll (dice, 0, 1) * roll (dice, 8, 15) * 16,
             roll (dice, 0, 255));
    add_row (&tables[TW_TABLE_SPEED], roll (dice, 0, 4) | (of_note ? 0x80 : 0), roll (dice, 0, of_note ? 5 : 255));
    for (int kind = 0; i % 4 == 3 && kind < TW_TABLE_SPEED; kind++)
      add_row (&tables[kind], TW_TABLE_JUMP, roll (dice, 0, RANDOM_ROWS));
  }
}

static TwScoreInstrument
roll_instrument (Dice *dice)
{
  static const guint8 first_gates[] = { 0, 0xfe, 0xff };

  return (TwScoreInstrument){
    (guint8) roll (dice, 0, 255),
    (guint8) roll (dice, 0, 255),
    { (guint8) roll (dice, 1, RANDOM_ROWS), shows (dice, PULSES) ? (guint8) roll (dice, 1, RANDOM_ROWS) : 0,
      shows (dice, FILTERS) ? (guint8) roll (dice, 1, RANDOM_ROWS) : 0,
      shows (dice, VIBRATOS) ? (guint8) roll (dice, 1, RANDOM_ROWS) : 0 },
    (guint8) roll (dice, 0, 4),
    (guint8) ((shows (dice, GATE_TIMERS) ? roll (dice, 1, 3) : 2) |
              (shows (dice, RESTARTS) ? roll (dice, 1, 3) << 6 : 0)),
    shows (dice, FIRST_GATES) ? first_gates[roll (dice, 0, 2)] : 0x09,
  };
}

static void
roll_pattern (Dice *dice, TwScorePattern *pattern, TwScoreRow *rows)
{
  pattern->length = roll (dice, 1, 12);
  for (int i = 0; i < pattern->length; i++) {
    const int command = roll_command (dice);

    rows[i] = (TwScoreRow){ TW_ROW_REST, (guint8) (roll (dice, 0, 1) * roll (dice, 1, RANDOM_INSTRUMENTS)),
                            (guint8) command, (guint8) roll_argument (dice, command) };
    if (roll (dice, 0, 1) == 0)
      rows[i].note = (guint8) (shows (dice, KEYS) ? roll (dice, TW_ROW_KEY_OFF, TW_ROW_KEY_ON)
                                                  : roll (dice, TW_ROW_FIRST_NOTE, TW_ROW_REST - 1));
    else if (i > 0 && roll (dice, 0, 1) == 0)
      rows[i] = (TwScoreRow){ TW_ROW_REST, 0, rows[i - 1].command, rows[i - 1].argument };
  }
}

static void
roll_orders (Dice *dice, TwScoreOrders *orders, guint8 *entries)
{
  orders->length = roll (dice, 2, TW_TEST_ORDERS);
  orders->restart = roll (dice, 0, orders->length - 1);
  for (int i = 1; i < orders->length; i++) {
    entries[i] = (guint8) roll (dice, 2, TW_TEST_PATTERNS - 1);
    if (i < orders->length - 1 && shows (dice, TRANSPOSES))
      entries[i] = (guint8) roll (dice, TW_ORDER_TRANSPOSE, TW_ORDER_END - 1);
    else if (i < orders->length - 1 && shows (dice, REPEATS))
      entries[i] = (guint8) (TW_ORDER_REPEAT + roll (dice, 0, 3));
  }
}

TwTestScore *
tw_test_random_score (guint32 seed)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (seed);
  TwTestScore *self = tw_test_plain_score ();
  TwScore *score = &self->score;
  Dice dice = { rand, g_rand_int (rand), 0 };

  dice.traits = g_rand_int (rand);
  for (guint i = seed % 4; i > 0; i--)
    dice.commands &= g_rand_int (rand);
  memset (score->instruments[1].rows + 1, 0, TW_N_TABLES - 1);
  roll_tables (&dice, score->tables);
  while (score->instrument_count < RANDOM_INSTRUMENTS)
    score->instruments[++score->instrument_count] = roll_instrument (&dice);
  for (; score->pattern_count < TW_TEST_PATTERNS; score->pattern_count++)
    roll_pattern (&dice, &score->patterns[score->pattern_count], self->rows[score->pattern_count]);
  for (int i = 0; i < 2 * TW_SONG_VOICES; i++)
    roll_orders (&dice, &score->orders[i % 2][i / 2], self->orders[i % 2][i / 2]);
  return self;
}

static void
put (GByteArray *file, gconstpointer data, gsize size)
{
  g_byte_array_append (file, data, (guint) size);
}

static void
put_byte (GByteArray *file, int value)
{
  put (file, &(guint8){ (guint8) value }, 1);
}

GBytes *
tw_test_song_file (const TwScore *score)
{
  static const char header[4 + 3 * TW_SONG_TEXT_BYTES] = "GTS5", name[16] = "";
  GByteArray *file = g_byte_array_new ();

  put (file, header, sizeof header);
  put_byte (file, score->tune_count);
  for (int i = 0; i < score->tune_count * TW_SONG_VOICES; i++) {
    const TwScoreOrders *orders = &score->orders[i / TW_SONG_VOICES][i % TW_SONG_VOICES];

    put_byte (file, orders->length + 1);
    put (file, orders->entries, (gsize) orders->length);
    put (file, (guint8[]){ TW_ORDER_END, (guint8) orders->restart }, 2);
  }
  put_byte (file, score->instrument_count);
  for (int i = 1; i <= score->instrument_count; i++) {
    put (file, &score->instruments[i], sizeof (TwScoreInstrument));
    put (file, name, sizeof name);
  }
  for (const TwScoreTable *table = score->tables; table < score->tables + TW_N_TABLES; table++) {
    put_byte (file, table->length);
    put (file, table->left + 1, (gsize) table->length);
    put (file, table->right + 1, (gsize) table->length);
  }
  put_byte (file, score->pattern_count);
  for (int i = 0; i < score->pattern_count; i++) {
    put_byte (file, score->patterns[i].length + 1);
    put (file, score->patterns[i].rows, (gsize) score->patterns[i].length * sizeof (TwScoreRow));
    put (file, &(TwScoreRow){ .note = 0xff }, sizeof (TwScoreRow));
  }
  return g_byte_array_free_to_bytes (file);
}

TwSong *
tw_test_song_new (const char *name, GBytes *file)
{
  TwSong *song = tw_record_new (TW_KIND_SONG, TW_ID_NONE, name);

  g_free (song->data);
  song->data = g_base64_encode (g_bytes_get_data (file, NULL), g_bytes_get_size (file));
  return song;
}

TwSong *
tw_test_song_from_score (const char *name, const TwTestScore *score)
{
  g_autoptr (GBytes) file = tw_test_song_file (&score->score);

  return tw_test_song_new (name, file);
}
