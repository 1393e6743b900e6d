/* The full game's songs: GoatTracker files with a lead, a bass and chords, which wander along a minor scale. */
#include "model/sound/song.h"
#include "tests/bench/generator.h"

#define N_INSTRUMENTS 6 /* two for each voice */
#define N_PATTERNS 12   /* four for each voice */
#define PATTERN_ROWS 56
#define ORDERS 12
#define WAVE_ROWS 5 /* for each instrument */
#define PULSE_ROWS 4
#define SPEED_ROWS 3
#define NAME_BYTES 16

#define APPEND(file, ...)                                                                                              \
  g_byte_array_append (file, (const guint8[]){ __VA_ARGS__ }, sizeof ((const guint8[]){ __VA_ARGS__ }))

static guint8
roll (TwGenerator *generator, int least, int most)
{
  return (guint8) tw_roll (generator, least, most);
}

static void
append_text (GByteArray *file, const char *text, guint size)
{
  char padded[TW_SONG_TEXT_BYTES] = "";

  g_strlcpy (padded, text, size);
  g_byte_array_append (file, (const guint8 *) padded, size);
}

static void
append_orders (TwGenerator *generator, GByteArray *file)
{
  const int choices = N_PATTERNS / TW_SONG_VOICES;
  guint8 keys[ORDERS];

  for (int i = 0; i < ORDERS; i++)
    keys[i] = TW_ORDER_NO_TRANSPOSE + roll (generator, 0, 5);
  for (int voice = 0; voice < TW_SONG_VOICES; voice++) {
    APPEND (file, 2 * ORDERS + 1);
    for (int i = 0; i < ORDERS; i++)
      APPEND (file, keys[i], (i < choices ? i : roll (generator, 0, choices - 1)) * TW_SONG_VOICES + voice);
    APPEND (file, TW_ORDER_END, 0);
  }
}

static void
append_instruments (TwGenerator *generator, GByteArray *file)
{
  APPEND (file, N_INSTRUMENTS);
  for (int i = 0; i < N_INSTRUMENTS; i++) {
    const TwScoreInstrument instrument = {
      .rows = { 1 + i * WAVE_ROWS, 1 + i * PULSE_ROWS, i == 1, i % TW_SONG_VOICES == 0 },
      .gate_timer = 2,
      .first_wave = 9,
    };
    const guint at = file->len;

    g_byte_array_append (file, (const guint8 *) &instrument, sizeof instrument);
    file->data[at + offsetof (TwScoreInstrument, attack_decay)] = roll (generator, 0x02, 0x2c);
    file->data[at + offsetof (TwScoreInstrument, sustain_release)] = roll (generator, 0x48, 0xcb);
    file->data[at + offsetof (TwScoreInstrument, vibrato_delay)] = roll (generator, 4, 16);
    append_text (file, "", NAME_BYTES);
  }
}

/* `rows` has each row's left and right in turn. */
static void
append_table (GByteArray *file, GByteArray *rows)
{
  APPEND (file, rows->len / 2);
  for (guint side = 0; side < 2; side++) {
    for (guint i = side; i < rows->len; i += 2)
      APPEND (file, rows->data[i]);
  }
  g_byte_array_set_size (rows, 0);
}

static void
append_tables (TwGenerator *generator, GByteArray *file)
{
  static const guint8 waves[] = { 0x41, 0x21, 0x41, 0x11 };
  g_autoptr (GByteArray) rows = g_byte_array_new ();

  for (int i = 0; i < N_INSTRUMENTS; i++) {
    const guint8 wave = waves[roll (generator, 0, G_N_ELEMENTS (waves) - 1)];
    const gboolean chord = i % TW_SONG_VOICES == 2;

    APPEND (rows, 0x81, roll (generator, 0xb0, 0xdf), wave, 0);
    APPEND (rows, wave, chord ? roll (generator, 3, 5) : 0, wave, chord ? 7 : 0);
    APPEND (rows, TW_TABLE_JUMP, chord ? 2 + i * WAVE_ROWS : 0);
  }
  append_table (file, rows);
  for (int i = 0; i < N_INSTRUMENTS; i++) {
    const guint8 time = roll (generator, 16, 60), speed = roll (generator, 8, 40);

    APPEND (rows, roll (generator, 0x82, 0x86), 0, time, speed, time, -speed, TW_TABLE_JUMP, 2 + i * PULSE_ROWS);
  }
  append_table (file, rows);
  APPEND (rows, 0x90, 0xc2, 0, roll (generator, 0x50, 0x90));
  APPEND (rows, roll (generator, 8, 24), 0xfd, TW_TABLE_JUMP, 0);
  append_table (file, rows);
  for (int i = 0; i < SPEED_ROWS; i++)
    APPEND (rows, 2 + i, roll (generator, 0x10, 0x60));
  append_table (file, rows);
}

static void
append_pattern (TwGenerator *generator, GByteArray *file, int voice)
{
  static const int scale[] = { 0, 2, 3, 5, 7, 8, 10 }, octaves[TW_SONG_VOICES] = { 4, 1, 3 };
  const int degrees = G_N_ELEMENTS (scale);
  int degree = degrees;

  APPEND (file, PATTERN_ROWS + 1);
  for (int i = 0; i < PATTERN_ROWS; i++) {
    TwScoreRow row = { .note = TW_ROW_REST };

    if (i == 0 || tw_roll (generator, 1, 8) <= (i % 2 == 0 ? 6 : 1)) {
      degree += tw_roll (generator, -2, 2);
      degree = CLAMP (degree, 0, 2 * degrees - 1);
      row.note = (guint8) (TW_ROW_FIRST_NOTE + 12 * (octaves[voice] + degree / degrees) + scale[degree % degrees]);
      row.instrument = (guint8) (1 + voice + (i > 0 && tw_one_in (generator, 10) ? TW_SONG_VOICES : 0));
    } else if (tw_one_in (generator, 12)) {
      row.note = TW_ROW_KEY_OFF;
    } else if (voice == 0 && tw_one_in (generator, 10)) {
      row.command = roll (generator, 0, 1) ? TW_MUSIC_VIBRATO : TW_MUSIC_SLIDE_UP;
      row.argument = roll (generator, 1, SPEED_ROWS);
    }
    g_byte_array_append (file, (const guint8 *) &row, sizeof row);
  }
  APPEND (file, 0xff, 0, 0, 0);
}

TwId
tw_generate_song (TwGenerator *generator, const char *name)
{
  TwSong *song = tw_generate_record (generator, TW_KIND_SONG, TW_ID_NONE, name);
  g_autoptr (GByteArray) file = g_byte_array_new ();

  APPEND (file, 'G', 'T', 'S', '5');
  append_text (file, name, TW_SONG_TEXT_BYTES);
  append_text (file, "", TW_SONG_TEXT_BYTES);
  append_text (file, "", TW_SONG_TEXT_BYTES);
  APPEND (file, 1);
  append_orders (generator, file);
  append_instruments (generator, file);
  append_tables (generator, file);
  APPEND (file, N_PATTERNS);
  for (int i = 0; i < N_PATTERNS; i++)
    append_pattern (generator, file, i % TW_SONG_VOICES);
  g_free (song->data);
  song->data = g_base64_encode (file->data, file->len);
  return tw_generate_put (generator, song);
}
