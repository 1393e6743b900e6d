/* The wave, pulse, filter and speed tables, as c64runtime/sound/player reads them. */
#include <string.h>

#include "c64runtime/include/layout.h"
#include "exporters/music/parts.h"

#define INAUDIBLE_WAVES 0xe0
#define SETS 0x80 /* in the left side of the pulse and filter tables */
#define CUTOFF_FOLLOWS 0x40
#define FILTER_BANDS 0x70
#define OF_A_SEMITONE 0x80 /* in the left side of the speed table */
#define FIXED_STEP 0xff
#define ONE_VOICE 0x80 /* in a tempo */
#define FUNK_TEMPOS 2
#define FASTEST_TEMPO 3

typedef struct {
  guint8 left, right;
} Row;

static Row
encode_wave (TwSongPlan *plan, Row row, int number G_GNUC_UNUSED)
{
  if (row.left >= TW_WAVE_ROW_COMMAND)
    row.right = tw_song_argument (plan, (TwMusicCommand) (row.left - TW_WAVE_ROW_COMMAND), row.right);
  else if (row.left >= C64_WAVE_FORM)
    row.left = (guint8) (row.left % INAUDIBLE_WAVES + (plan->wave_holds && plan->silent_waves ? C64_WAVE_FORM : 0));
  return row;
}

/* A coarse width has its halves swapped, and is added to with the carry going round: so modulo 255. */
static Row
encode_pulse (TwSongPlan *plan, Row row, int number G_GNUC_UNUSED)
{
  const int speed = ((gint8) row.right / 16 + 255) % 255;

  plan->pulse_sweeps |= row.left < SETS;
  if (plan->fine_pulse)
    return row;
  if (row.left >= SETS)
    return (Row){ SETS, row.right | (row.left & 0x0f) };
  return (Row){ row.left, (guint8) (speed << 4 | speed >> 4) };
}

static Row
encode_filter (TwSongPlan *plan, Row row, int number)
{
  const TwScoreTable *table = &plan->score->tables[TW_TABLE_FILTER];
  const gboolean cutoff_follows = number < table->length && table->left[number + 1] == 0;

  if (row.left >= SETS)
    row.left = (guint8) (SETS | (cutoff_follows ? CUTOFF_FOLLOWS : 0) | (row.left & FILTER_BANDS) >> 2);
  else
    plan->filter_sweeps |= row.left != 0;
  return row;
}

/* Numbers the rows so that those with the same contents and the same number next share one. Returns the count. */
static guint
tell_apart (TwSongPlan *plan, TwScoreTableKind kind, const Row rows[TW_TABLE_ROWS])
{
  TwSongTable *table = &plan->tables[kind];
  guint8 numbers[TW_TABLE_ROWS] = { 0 };
  guint count = 0;

  for (int i = 1; i < TW_TABLE_ROWS; i++) {
    const guint8 next = tw_song_table_row (plan, kind, i + 1);
    guint same = 1;

    if (!table->used[i])
      continue;
    while (same <= count &&
           (table->lefts[same] != rows[i].left || table->rights[same] != rows[i].right || table->nexts[same] != next))
      same++;
    count = MAX (count, same);
    table->lefts[same] = rows[i].left;
    table->rights[same] = rows[i].right;
    table->nexts[same] = next;
    numbers[i] = (guint8) same;
  }
  memcpy (table->numbers, numbers, sizeof numbers);
  return count;
}

static void
encode_table (TwSongPlan *plan, TwScoreTableKind kind, TwTailor *tailor)
{
  static Row (*const encoders[]) (TwSongPlan *, Row, int) = { encode_wave, encode_pulse, encode_filter };
  static const char *const names[][3] = { { "wave_lefts", "wave_rights", "wave_nexts" },
                                          { "pulse_lefts", "pulse_rights", "pulse_nexts" },
                                          { "filter_lefts", "filter_rights", "filter_nexts" } };
  const TwScoreTable *source = &plan->score->tables[kind];
  TwSongTable *table = &plan->tables[kind];
  Row rows[TW_TABLE_ROWS] = { 0 };
  guint before;

  for (int i = 1; i < TW_TABLE_ROWS; i++) {
    if (table->used[i])
      rows[i] = encoders[kind](plan, (Row){ source->left[i], source->right[i] }, i);
    table->numbers[i] = (guint8) table->used[i];
  }
  do { /* Rows start out alike. A round that parts none numbers them as the one before did. */
    before = table->count;
    table->count = tell_apart (plan, kind, rows);
  } while (table->count != before);
  tw_tailor_constants (tailor, names[kind][0], table->lefts + 1, table->count, 1);
  tw_tailor_constants (tailor, names[kind][1], table->rights + 1, table->count, 1);
  tw_tailor_constants (tailor, names[kind][2], table->nexts + 1, table->count, 1);
}

void
tw_encode_song_tables (TwSongPlan *plan, TwTailor *tailor)
{
  for (int i = 1; i < TW_TABLE_ROWS; i++) {
    const int wave = plan->score->tables[TW_TABLE_WAVE].left[i];

    plan->fine_pulse |= plan->tables[TW_TABLE_PULSE].used[i] && plan->score->tables[TW_TABLE_PULSE].right[i] % 16 != 0;
    if (!plan->tables[TW_TABLE_WAVE].used[i])
      continue;
    plan->wave_holds |= wave < C64_WAVE_FORM;
    plan->wave_waits |= wave < C64_WAVE_FORM && wave != 0;
    plan->silent_waves |= wave >= INAUDIBLE_WAVES && wave < TW_WAVE_ROW_COMMAND;
  }
  encode_table (plan, TW_TABLE_PULSE, tailor);
  encode_table (plan, TW_TABLE_FILTER, tailor);
  encode_table (plan, TW_TABLE_WAVE, tailor); /* whose commands name rows of those */
}

guint8
tw_song_table_row (const TwSongPlan *plan, TwScoreTableKind kind, int row)
{
  return plan->tables[kind].numbers[tw_song_follow (plan, kind, row)];
}

static guint8
add_step (TwSongPlan *plan, int high, int low, int shifts, int turn)
{
  TwSongSteps *steps = &plan->steps;
  guint row = 1;

  while (row <= steps->count && (steps->high[row] != high || steps->low[row] != low || steps->shifts[row] != shifts ||
                                 steps->turns[row] != turn))
    row++;
  if (row == TW_TABLE_ROWS) {
    tw_song_fail (plan, "it has more than %d different slides, vibratos and funk tempos", TW_TABLE_ROWS - 1);
    return 0;
  }
  steps->count = MAX (steps->count, row);
  steps->high[row] = (guint8) high;
  steps->low[row] = (guint8) low;
  steps->shifts[row] = (guint8) shifts;
  steps->turns[row] = (guint8) turn;
  return (guint8) row;
}

static guint8
add_speed (TwSongPlan *plan, int row, gboolean vibrato)
{
  const int left = plan->score->tables[TW_TABLE_SPEED].left[row];
  const int right = plan->score->tables[TW_TABLE_SPEED].right[row];
  const int turn = vibrato ? left % OF_A_SEMITONE + 1 : 0;

  if (left < OF_A_SEMITONE)
    return add_step (plan, vibrato ? 0 : left, right, FIXED_STEP, turn);
  plan->note_steps = TRUE;
  return add_step (plan, 0, 0, MIN (right, 16), turn);
}

/* Less 1, as the player counts it. */
static int
check_tempo (TwSongPlan *plan, int tempo)
{
  if (tempo <= plan->least_gate_timer)
    tw_song_fail (plan, "tempo %d is too fast for its gate timers, of which the least is %d", tempo,
                  plan->least_gate_timer);
  if (tempo > ONE_VOICE)
    tw_song_fail (plan, "tempo %d is more than %d", tempo, ONE_VOICE);
  return (guint8) (tempo - 1);
}

guint8
tw_song_argument (TwSongPlan *plan, TwMusicCommand command, int argument)
{
  const TwScoreTable *speeds = &plan->score->tables[TW_TABLE_SPEED];

  switch ((int) command) {
  case TW_MUSIC_SLIDE_TO_NOTE:
    plan->glides |= argument != 0;
    return argument != 0 ? add_speed (plan, argument, FALSE) : add_step (plan, C64_STEP_TIE, 0, FIXED_STEP, 0);
  case TW_MUSIC_SLIDE_UP:
  case TW_MUSIC_SLIDE_DOWN:
  case TW_MUSIC_VIBRATO:
    return add_speed (plan, argument, command == TW_MUSIC_VIBRATO);
  case TW_MUSIC_WAVE_TABLE:
  case TW_MUSIC_PULSE_TABLE:
  case TW_MUSIC_FILTER_TABLE:
    return tw_song_table_row (plan, (TwScoreTableKind) (command - TW_MUSIC_WAVE_TABLE), argument);
  case TW_MUSIC_FUNK_TEMPO: {
    const int first = check_tempo (plan, speeds->left[argument]);

    plan->funk_tempo = TRUE;
    return add_step (plan, first, check_tempo (plan, speeds->right[argument]), FIXED_STEP, 0);
  }
  case TW_MUSIC_TEMPO:
    plan->voice_tempos |= argument >= ONE_VOICE;
    plan->funk_tempo |= argument % ONE_VOICE < FUNK_TEMPOS;
    if (argument % ONE_VOICE < FUNK_TEMPOS)
      return (guint8) argument;
    return (guint8) ((argument & ONE_VOICE) | check_tempo (plan, MAX (argument % ONE_VOICE, FASTEST_TEMPO)));
  default:
    return (guint8) argument;
  }
}

void
tw_put_song_steps (const TwSongPlan *plan, TwTailor *tailor)
{
  const TwSongSteps *steps = &plan->steps;

  if (plan->note_steps) { /* the player writes them */
    tw_tailor_table (tailor, "steps_low", steps->low + 1, steps->count, 1, FALSE);
    tw_tailor_table (tailor, "steps_high", steps->high + 1, steps->count, 1, FALSE);
  } else {
    tw_tailor_constants (tailor, "steps_low", steps->low + 1, steps->count, 1);
    tw_tailor_constants (tailor, "steps_high", steps->high + 1, steps->count, 1);
  }
  tw_tailor_constants (tailor, "step_shifts", steps->shifts + 1, steps->count, 1);
  tw_tailor_constants (tailor, "vibrato_turns", steps->turns + 1, steps->count, 1);
}
