/* The instruments that a song uses, as a column for each parameter. */
#include "c64runtime/include/layout.h"
#include "exporters/music/parts.h"

#define NO_HARD_RESTART 0x80 /* in a gate timer */
#define LEGATO 0x40
#define USUAL_TEMPO 6

enum {
  ATTACKS,
  SUSTAINS,
  FIRST_WAVES,
  WAVES,
  PULSES,
  FILTERS,
  VIBRATOS,
  VIBRATO_WAITS,
  GATE_TIMERS,
  RESTARTS,
  N_COLUMNS
};

static const char *const names[N_COLUMNS] = {
  "instrument_attacks",     "instrument_sustains", "instrument_first_waves", "instrument_waves",
  "instrument_pulses",      "instrument_filters",  "instrument_vibratos",    "instrument_vibrato_waits",
  "instrument_gate_timers", "instrument_restarts",
};

static int
gate_timer (const TwSongPlan *plan, int number)
{
  return MAX (tw_song_instrument (plan, number).gate_timer % LEGATO, 1);
}

void
tw_number_instruments (TwSongPlan *plan)
{
  guint8 count = 0;

  plan->least_gate_timer = LEGATO;
  for (int i = 1; i <= TW_SONG_MAX_INSTRUMENTS; i++) {
    if (!plan->used_instruments[i])
      continue;
    plan->instrument_numbers[i] = count++;
    plan->least_gate_timer = MIN (plan->least_gate_timer, gate_timer (plan, i));
  }
}

static void
encode_instrument (TwSongPlan *plan, int number, guint8 columns[N_COLUMNS][TW_SONG_MAX_INSTRUMENTS])
{
  const TwScoreInstrument source = tw_song_instrument (plan, number);
  const int i = plan->instrument_numbers[number];

  columns[ATTACKS][i] = source.attack_decay;
  columns[SUSTAINS][i] = source.sustain_release;
  columns[FIRST_WAVES][i] = source.first_wave;
  for (int kind = 0; kind < TW_TABLE_SPEED; kind++)
    columns[WAVES + kind][i] = tw_song_table_row (plan, (TwScoreTableKind) kind, source.rows[kind]);
  if (source.rows[TW_TABLE_SPEED] != 0 && source.vibrato_delay != 0) {
    columns[VIBRATOS][i] = tw_song_argument (plan, TW_MUSIC_VIBRATO, source.rows[TW_TABLE_SPEED]);
    columns[VIBRATO_WAITS][i] = source.vibrato_delay - 1;
    plan->instrument_vibrato = TRUE;
  }
  columns[GATE_TIMERS][i] = (guint8) gate_timer (plan, number);
  columns[RESTARTS][i] = source.gate_timer & LEGATO ? G_MAXUINT8 : source.gate_timer >= NO_HARD_RESTART;
  plan->instrument_filters |= columns[FILTERS][i] != 0;
  plan->gate_timers |= columns[GATE_TIMERS][i] != plan->least_gate_timer;
  plan->soft_restarts |= columns[RESTARTS][i] != 0;
  plan->first_gates |= source.first_wave == 0 || source.first_wave >= C64_ROW_KEY_OFF;
}

/* The last instrument holds it, if it is not played. */
static int
first_tempo (const TwSongPlan *plan)
{
  const int tempo = tw_song_instrument (plan, TW_SONG_MAX_INSTRUMENTS).attack_decay;

  return !plan->used_instruments[TW_SONG_MAX_INSTRUMENTS] && tempo >= 3 && tempo <= G_MAXINT8 ? tempo : USUAL_TEMPO;
}

void
tw_encode_instruments (TwSongPlan *plan, TwTailor *tailor)
{
  guint8 columns[N_COLUMNS][TW_SONG_MAX_INSTRUMENTS] = { 0 };
  guint count = 0;

  for (int i = 1; i <= TW_SONG_MAX_INSTRUMENTS; i++) {
    if (plan->used_instruments[i]) {
      encode_instrument (plan, i, columns);
      count++;
    }
  }
  for (int i = 0; i < N_COLUMNS; i++)
    tw_tailor_constants (tailor, names[i], columns[i], count, 0);
  tw_tailor_constants (tailor, "common_gate_timer", columns[GATE_TIMERS], 1, 0);
  tw_tailor_constants (tailor, "first_tempo", &(guint8){ (guint8) (first_tempo (plan) - 1) }, 1, 0);
  if (gate_timer (plan, 1) >= first_tempo (plan))
    tw_song_fail (plan,
                  "its first instrument has gate timer %d, which needs a slower tempo than %d. Songs play at single "
                  "speed",
                  gate_timer (plan, 1), first_tempo (plan));
}
