/* Patterns, whose rows c64runtime/include/sound.def describes, and order lists. */
#include "c64runtime/include/layout.h"
#include "exporters/bytes.h"
#include "exporters/music/parts.h"

#define MOST_RESTS (C64_ROW_NOTE - C64_ROW_RESTS)

/* Returns how many rows it has put: several, if they are rests. */
static int
put_row (TwSongPlan *plan, int number, int index, GByteArray *bytes)
{
  const TwScorePattern *pattern = &plan->score->patterns[number];
  const TwScoreRow *row = &pattern->rows[index];
  const guint8 *changes = &plan->changes[number][index];
  int count = 1;

  if (*changes & TW_CHANGES_INSTRUMENT)
    tw_append_u8 (bytes, plan->instrument_numbers[row->instrument]);
  if (*changes & TW_CHANGES_COMMAND) {
    tw_append_u8 (bytes, (row->note == TW_ROW_REST ? C64_ROW_LONE_COMMAND : C64_ROW_COMMAND) + row->command);
    if (row->command != TW_MUSIC_NOTHING)
      tw_append_u8 (bytes, tw_song_argument (plan, row->command, row->argument));
  }
  if (row->note < TW_ROW_REST) {
    tw_append_u8 (bytes, C64_ROW_NOTE + row->note - TW_ROW_FIRST_NOTE);
  } else if (row->note > TW_ROW_REST) {
    tw_append_u8 (bytes, row->note == TW_ROW_KEY_OFF ? C64_ROW_KEY_OFF : C64_ROW_KEY_ON);
  } else if ((*changes & TW_CHANGES_COMMAND) == 0) {
    while (count < MOST_RESTS && index + count < pattern->length && row[count].note == TW_ROW_REST &&
           changes[count] == 0)
      count++;
    tw_append_u8 (bytes, C64_ROW_RESTS + count - 1);
  }
  return count;
}

static GByteArray *
encode_pattern (TwSongPlan *plan, int number)
{
  g_autoptr (GByteArray) bytes = g_byte_array_new ();
  GByteArray *backwards = g_byte_array_new ();

  for (int i = 0; i < plan->score->patterns[number].length;)
    i += put_row (plan, number, i, bytes);
  if (bytes->len > G_MAXUINT8)
    tw_song_fail (plan, "pattern $%02X takes %u bytes, %u more than the limit of %d. Split it in two", number,
                  bytes->len, bytes->len - G_MAXUINT8, G_MAXUINT8);
  for (guint i = bytes->len; i > 0; i--)
    tw_append_u8 (backwards, bytes->data[i - 1]);
  return backwards;
}

/* It leaves out the entries for which the player has no code, all of which do nothing. */
static GByteArray *
encode_orders (const TwSongPlan *plan, const TwScoreOrders *orders, const guint8 *pattern_numbers)
{
  GByteArray *bytes = g_byte_array_new ();
  guint restart = 0;

  for (int i = 0; i < orders->length; i++) {
    const int entry = orders->entries[i];

    if (i == orders->restart)
      restart = bytes->len;
    if (entry < TW_ORDER_REPEAT)
      tw_append_u8 (bytes, pattern_numbers[entry]);
    else if (entry < TW_ORDER_TRANSPOSE ? plan->repeats : plan->transposes)
      tw_append_u8 (bytes, entry);
  }
  tw_append_u8 (bytes, TW_ORDER_END);
  tw_append_u8 (bytes, (int) restart);
  return bytes;
}

GPtrArray *
tw_encode_patterns (TwSongPlan *plan, TwTailor *tailor)
{
  const TwScore *score = plan->score;
  const guint order_count = (guint) score->tune_count * TW_SONG_VOICES;
  GPtrArray *lists = g_ptr_array_new_with_free_func ((GDestroyNotify) g_byte_array_unref);
  guint8 numbers[TW_SONG_MAX_PATTERNS] = { 0 }, sizes[TW_SONG_MAX_PATTERNS] = { 0 };

  for (int i = 0; i < score->pattern_count; i++) {
    GByteArray *pattern = plan->used_patterns[i] ? encode_pattern (plan, i) : NULL;

    if (pattern == NULL)
      continue;
    numbers[i] = (guint8) lists->len;
    sizes[lists->len] = (guint8) pattern->len;
    g_ptr_array_add (lists, pattern);
  }
  tw_tailor_constants (tailor, "pattern_sizes", sizes, lists->len, 0);
  tw_tailor_table (tailor, "patterns_low", NULL, lists->len, 0, TRUE);
  tw_tailor_table (tailor, "patterns_high", NULL, lists->len, 0, TRUE);
  tw_tailor_table (tailor, "orders_low", NULL, order_count, 0, TRUE);
  tw_tailor_table (tailor, "orders_high", NULL, order_count, 0, TRUE);
  for (int i = 0; i < (int) order_count; i++) {
    const TwScoreOrders *orders = &score->orders[i / TW_SONG_VOICES][i % TW_SONG_VOICES];

    g_ptr_array_add (lists, i % TW_SONG_VOICES < plan->voice_count ? encode_orders (plan, orders, numbers)
                                                                   : g_byte_array_new ());
  }
  return lists;
}

void
tw_append_patterns (const TwSongPlan *plan, const GPtrArray *lists, const TwTailor *tailor, TwModule *module)
{
  const guint pattern_count = lists->len - (guint) plan->score->tune_count * TW_SONG_VOICES;

  for (guint i = 0; i < lists->len; i++) {
    const GByteArray *list = lists->pdata[i];
    const guint place = tw_module_add (module, list->data, list->len);

    if (i < pattern_count)
      tw_module_point_apart (module, tw_tailor_find (tailor, "patterns_low") + i,
                             tw_tailor_find (tailor, "patterns_high") + i, place - 1);
    else
      tw_module_point_apart (module, tw_tailor_find (tailor, "orders_low") + i - pattern_count,
                             tw_tailor_find (tailor, "orders_high") + i - pattern_count, place);
  }
}
