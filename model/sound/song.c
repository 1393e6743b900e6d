#include "model/sound/song.h"

#include <glib/gi18n.h>
#include <string.h>

#include "model/error.h"

#define MAGIC "GTS5"
#define MAGIC_BYTES 4
#define INSTRUMENT_NAME_BYTES 16
#define MAX_ROWS 128
#define PATTERN_END 0xff

G_STATIC_ASSERT (sizeof (TwScoreRow) == 4 && sizeof (TwScoreInstrument) == 9);

typedef struct {
  const guint8 *next, *end;
  char *fault; /* the first */
} Input;

G_GNUC_PRINTF (2, 3)
static void
fail_song (Input *input, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  if (input->fault == NULL)
    input->fault = g_strdup_vprintf (_ (format), arguments);
  va_end (arguments);
}

/* After a fault it gives zeros. */
static const guint8 *
take (Input *input, int size)
{
  static const guint8 zeros[256 * sizeof (TwScoreRow)];

  if (input->end - input->next < size)
    fail_song (input, "it is cut off");
  if (input->fault != NULL)
    return zeros;
  input->next += size;
  return input->next - size;
}

static int
take_count (Input *input, int least, int most, const char *what)
{
  const int count = *take (input, 1);

  if (count < least || count > most)
    fail_song (input, "%s is %d, not from %d to %d", what, count, least, most);
  return CLAMP (count, least, most);
}

static char *
take_text (Input *input)
{
  g_autofree char *latin = g_strndup ((const char *) take (input, TW_SONG_TEXT_BYTES), TW_SONG_TEXT_BYTES);

  for (char *c = latin; *c != '\0'; c++) {
    if (g_unichar_iscntrl ((guchar) *c))
      *c = ' ';
  }
  return g_convert (g_strstrip (latin), -1, "UTF-8", "ISO-8859-1", NULL, NULL, NULL);
}

static void
take_orders (Input *input, TwScoreOrders *orders)
{
  orders->length = take_count (input, 2, 255, _ ("the length of an order list")) - 1;
  orders->entries = take (input, orders->length);
  if (*take (input, 1) != TW_ORDER_END)
    fail_song (input, "an order list has no end mark");
  orders->restart = *take (input, 1);
}

static void
take_table (Input *input, TwScoreTable *table)
{
  table->length = *take (input, 1);
  memcpy (table->left + 1, take (input, table->length), (gsize) table->length);
  memcpy (table->right + 1, take (input, table->length), (gsize) table->length);
}

static void
take_pattern (Input *input, TwScorePattern *pattern, int number)
{
  pattern->length = take_count (input, 2, MAX_ROWS + 1, _ ("the length of a pattern")) - 1;
  pattern->rows = (const TwScoreRow *) take (input, pattern->length * (int) sizeof (TwScoreRow));
  if (*take (input, sizeof (TwScoreRow)) != PATTERN_END)
    fail_song (input, "pattern $%02X has no end mark", number);
  for (int i = 0; i < pattern->length; i++) {
    const TwScoreRow *row = &pattern->rows[i];

    if (row->note < TW_ROW_FIRST_NOTE || row->note > TW_ROW_KEY_ON || row->instrument > TW_SONG_MAX_INSTRUMENTS ||
        row->command > TW_MUSIC_TEMPO)
      fail_song (input, "row %d of pattern $%02X has no meaning", i, number);
  }
}

static void
check_orders (Input *input, const TwScore *score, int tune, int voice)
{
  const TwScoreOrders *orders = &score->orders[tune][voice];

  for (int i = 0; i < orders->length; i++) {
    const int entry = orders->entries[i];

    if (entry == TW_ORDER_END || (entry < TW_ORDER_REPEAT && entry >= score->pattern_count))
      fail_song (input, "channel %d of tune %d plays pattern $%02X, which is not there", voice + 1, tune + 1, entry);
  }
  if (orders->restart >= orders->length)
    fail_song (input, "channel %d of tune %d restarts past its end", voice + 1, tune + 1);
  if (orders->entries[orders->length - 1] >= TW_ORDER_REPEAT)
    fail_song (input, "channel %d of tune %d does not end with a pattern", voice + 1, tune + 1);
}

static void
take_score (Input *input, TwScore *score)
{
  take (input, MAGIC_BYTES);
  score->title = take_text (input);
  score->author = take_text (input);
  take (input, TW_SONG_TEXT_BYTES);
  score->tune_count = take_count (input, 1, TW_SONG_MAX_TUNES, _ ("the number of tunes"));
  for (int i = 0; i < score->tune_count * TW_SONG_VOICES; i++)
    take_orders (input, &score->orders[i / TW_SONG_VOICES][i % TW_SONG_VOICES]);
  score->instrument_count = take_count (input, 0, TW_SONG_MAX_INSTRUMENTS, _ ("the number of instruments"));
  for (int i = 1; i <= score->instrument_count; i++)
    memcpy (&score->instruments[i], take (input, sizeof (TwScoreInstrument) + INSTRUMENT_NAME_BYTES),
            sizeof (TwScoreInstrument));
  for (int i = 0; i < TW_N_TABLES; i++)
    take_table (input, &score->tables[i]);
  score->pattern_count = take_count (input, 1, TW_SONG_MAX_PATTERNS, _ ("the number of patterns"));
  for (int i = 0; i < score->pattern_count; i++)
    take_pattern (input, &score->patterns[i], i);
  for (int i = 0; i < score->tune_count * TW_SONG_VOICES; i++)
    check_orders (input, score, i / TW_SONG_VOICES, i % TW_SONG_VOICES);
}

static gboolean
check_version (const char *data, gsize size, const char *name, GError **error)
{
  if (size < MAGIC_BYTES || memcmp (data, MAGIC, MAGIC_BYTES - 1) != 0 || !g_ascii_isgraph (data[MAGIC_BYTES - 1]))
    return tw_fail (error, TW_ERROR_DAMAGED, "\"%s\" is not a GoatTracker song.", name);
  if (memcmp (data, MAGIC, MAGIC_BYTES) != 0)
    return tw_fail (error, TW_ERROR_VERSION,
                    "\"%s\" is a GoatTracker song of version %.4s, and only " MAGIC " can be read. Load it in "
                    "GoatTracker 2.59 or later, and save it again.",
                    name, data);
  return TRUE;
}

TwScore *
tw_score_read (GBytes *file, const char *name, GError **error)
{
  gsize size;
  const guint8 *data = g_bytes_get_data (file, &size);
  g_autoptr (TwScore) score = g_new0 (TwScore, 1);
  Input input;

  score->file = g_bytes_ref (file);
  if (!check_version ((const char *) data, size, name, error))
    return NULL;
  input = (Input){ data, data + size, NULL };
  take_score (&input, score);
  if (input.fault == NULL)
    return g_steal_pointer (&score);
  tw_fail (error, TW_ERROR_DAMAGED, "\"%s\" is damaged: %s.", name, input.fault);
  g_free (input.fault);
  return NULL;
}

TwScore *
tw_song_read (const TwSong *song, GError **error)
{
  gsize size;
  guchar *data = g_base64_decode (song->data, &size);
  g_autoptr (GBytes) file = g_bytes_new_take (data, size);

  return tw_score_read (file, song->base.name, error);
}

void
tw_score_free (TwScore *score)
{
  g_bytes_unref (score->file);
  g_free (score->title);
  g_free (score->author);
  g_free (score);
}

int
tw_song_count_tunes (const TwSong *song)
{
  g_autoptr (TwScore) score = song != NULL ? tw_song_read (song, NULL) : NULL;

  return score != NULL ? score->tune_count : TW_SONG_MAX_TUNES;
}
