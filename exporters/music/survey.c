/* Goes through a song's tunes, to find what they use. */
#include "exporters/music/parts.h"

#include <glib/gi18n.h>

#define PASSES 3 /* of an order list. By the third, nothing from before its loop is left. */
#define KEEP_PITCH 0x80

typedef struct {
  int transpose, instrument, command, argument, note, wave;
} Voice;

void
tw_song_fail (TwSongPlan *plan, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  if (plan->fault == NULL)
    plan->fault = g_strdup_vprintf (_ (format), arguments);
  va_end (arguments);
}

TwScoreInstrument
tw_song_instrument (const TwSongPlan *plan, int number)
{
  if (number <= plan->score->instrument_count)
    return plan->score->instruments[number];
  return (TwScoreInstrument){ .gate_timer = 2, .first_wave = 0x09 };
}

int
tw_song_follow (const TwSongPlan *plan, TwScoreTableKind kind, int row)
{
  const TwScoreTable *table = &plan->score->tables[kind];

  for (int jumps = 0; row <= table->length && jumps < TW_TABLE_ROWS; jumps++) {
    if (table->left[row] != TW_TABLE_JUMP)
      return row;
    row = table->right[row];
  }
  return 0;
}

static void
use_table (TwSongPlan *plan, TwScoreTableKind kind, int start)
{
  gboolean *used = plan->tables[kind].used;

  for (int row = tw_song_follow (plan, kind, start); row != 0 && !used[row]; row = tw_song_follow (plan, kind, row + 1))
    used[row] = TRUE;
}

static void
use_command (TwSongPlan *plan, guint *commands, int command, int argument)
{
  G_STATIC_ASSERT (TW_MUSIC_FILTER_TABLE - TW_MUSIC_WAVE_TABLE == TW_TABLE_FILTER - TW_TABLE_WAVE);

  if (command != TW_MUSIC_NOTHING)
    *commands |= 1u << command;
  if (command >= TW_MUSIC_WAVE_TABLE && command <= TW_MUSIC_FILTER_TABLE)
    use_table (plan, (TwScoreTableKind) (command - TW_MUSIC_WAVE_TABLE), argument);
}

static void
play_row (TwSongPlan *plan, Voice *voice, const TwScoreRow *row, guint8 *changes)
{
  const int argument = row->command != TW_MUSIC_NOTHING ? row->argument : 0;

  if (row->instrument != 0 && row->instrument != voice->instrument) {
    *changes |= TW_CHANGES_INSTRUMENT;
    voice->instrument = row->instrument;
    plan->used_instruments[row->instrument] = TRUE;
  }
  if (row->command != voice->command || argument != voice->argument) {
    *changes |= TW_CHANGES_COMMAND;
    voice->command = row->command;
    voice->argument = argument;
    use_command (plan, &plan->row_commands, row->command, argument);
  }
  plan->keys |= row->note > TW_ROW_REST;
  if (row->note < TW_ROW_REST) {
    voice->note = (row->note - TW_ROW_FIRST_NOTE + voice->transpose + TW_PITCHES) % TW_PITCHES;
    if (row->command != TW_MUSIC_SLIDE_TO_NOTE)
      voice->wave = tw_song_instrument (plan, voice->instrument).rows[TW_TABLE_WAVE];
  }
  if (row->command == TW_MUSIC_WAVE_TABLE)
    voice->wave = argument;
  plan->pitches[voice->note] |= row->command == TW_MUSIC_SLIDE_TO_NOTE;
  plan->sounded[voice->wave][voice->note] = TRUE;
}

static void
play_pattern (TwSongPlan *plan, Voice *voice, int number)
{
  const TwScorePattern *pattern = &plan->score->patterns[number];

  plan->used_patterns[number] = TRUE;
  for (int i = 0; i < pattern->length; i++)
    play_row (plan, voice, &pattern->rows[i], &plan->changes[number][i]);
}

static void
play_orders (TwSongPlan *plan, const TwScoreOrders *orders)
{
  Voice voice = { .instrument = 1 };
  gboolean repeated = FALSE;

  for (int pass = 0; pass < PASSES; pass++) {
    for (int i = pass == 0 ? 0 : orders->restart; i < orders->length; i++) {
      const int entry = orders->entries[i];

      if (entry >= TW_ORDER_TRANSPOSE) {
        voice.transpose = entry - TW_ORDER_NO_TRANSPOSE;
        plan->transposes |= voice.transpose != 0;
      } else if (entry >= TW_ORDER_REPEAT) {
        repeated = entry > TW_ORDER_REPEAT;
        plan->repeats |= repeated;
      } else {
        play_pattern (plan, &voice, entry);
        if (repeated)
          play_pattern (plan, &voice, entry);
        repeated = FALSE;
      }
    }
  }
}

static gboolean
does_anything (const TwScore *score, const TwScoreOrders *orders)
{
  for (int i = 0; i < orders->length; i++) {
    const TwScorePattern *pattern = orders->entries[i] < TW_ORDER_REPEAT ? &score->patterns[orders->entries[i]] : NULL;

    for (int j = 0; pattern != NULL && j < pattern->length; j++) {
      if (pattern->rows[j].note != TW_ROW_REST || pattern->rows[j].command != TW_MUSIC_NOTHING)
        return TRUE;
    }
  }
  return FALSE;
}

static void
use_wave_commands (TwSongPlan *plan)
{
  const TwScoreTable *table = &plan->score->tables[TW_TABLE_WAVE];

  for (int row = 1; row <= table->length; row++) {
    const int command = table->left[row] - TW_WAVE_ROW_COMMAND;

    if (!plan->tables[TW_TABLE_WAVE].used[row] || command < 0)
      continue;
    if (command == TW_MUSIC_NOTHING || command == TW_MUSIC_WAVE_TABLE || command == TW_MUSIC_FUNK_TEMPO)
      tw_song_fail (plan, "row $%02X of its wave table has command %X, which only a pattern may have", row, command);
    else
      use_command (plan, &plan->wave_commands, command, table->right[row]);
  }
}

static void
use_pitches (TwSongPlan *plan, int start, int note)
{
  const TwScoreTable *table = &plan->score->tables[TW_TABLE_WAVE];
  int row = tw_song_follow (plan, TW_TABLE_WAVE, start);

  for (int i = 0; row != 0 && i < table->length; i++, row = tw_song_follow (plan, TW_TABLE_WAVE, row + 1)) {
    const int right = table->right[row];

    if (table->left[row] == TW_WAVE_ROW_COMMAND + TW_MUSIC_SLIDE_TO_NOTE)
      plan->pitches[note] = TRUE;
    else if (table->left[row] < TW_WAVE_ROW_COMMAND && right != KEEP_PITCH)
      plan->pitches[(right > KEEP_PITCH ? right : right + note) % TW_PITCHES] = TRUE;
  }
}

void
tw_survey_song (TwSongPlan *plan)
{
  const TwScore *score = plan->score;

  plan->voice_count = 1;
  for (int i = 0; i < score->tune_count * TW_SONG_VOICES; i++) {
    if (does_anything (score, &score->orders[i / TW_SONG_VOICES][i % TW_SONG_VOICES]))
      plan->voice_count = MAX (plan->voice_count, i % TW_SONG_VOICES + 1);
  }
  plan->used_instruments[1] = TRUE;
  for (int i = 0; i < score->tune_count * plan->voice_count; i++)
    play_orders (plan, &score->orders[i / plan->voice_count][i % plan->voice_count]);
  for (int i = 1; i <= TW_SONG_MAX_INSTRUMENTS; i++) {
    for (int kind = 0; plan->used_instruments[i] && kind < TW_TABLE_SPEED; kind++)
      use_table (plan, (TwScoreTableKind) kind, tw_song_instrument (plan, i).rows[kind]);
  }
  use_wave_commands (plan);
  for (int i = 0; i < TW_TABLE_ROWS * TW_PITCHES; i++) {
    if (plan->sounded[i / TW_PITCHES][i % TW_PITCHES])
      use_pitches (plan, i / TW_PITCHES, i % TW_PITCHES);
  }
}
