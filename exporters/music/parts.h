/* The parts of tw_song_compile, one file each. */
#pragma once

#include "exporters/music/tailor.h"
#include "model/sound/song.h"

#define TW_TABLE_ROWS 256
#define TW_PITCHES 128 /* notes wrap round at this */
#define TW_MAX_PATTERN_ROWS 128

enum {
  TW_CHANGES_INSTRUMENT = 1,
  TW_CHANGES_COMMAND = 2
};

/* A table as the player has it. Row 0 stands for none. */
typedef struct {
  guint count;
  gboolean used[TW_TABLE_ROWS];  /* by the score's rows */
  guint8 numbers[TW_TABLE_ROWS]; /* what those have become */
  guint8 lefts[TW_TABLE_ROWS], rights[TW_TABLE_ROWS], nexts[TW_TABLE_ROWS];
} TwSongTable;

typedef struct {
  guint count;
  guint8 low[TW_TABLE_ROWS], high[TW_TABLE_ROWS], shifts[TW_TABLE_ROWS], turns[TW_TABLE_ROWS];
} TwSongSteps;

typedef struct {
  const TwScore *score;
  char *fault; /* the first reason why it cannot be played */

  /* What playing all the tunes meets. */
  int voice_count;
  gboolean used_patterns[TW_SONG_MAX_PATTERNS], used_instruments[TW_SONG_MAX_INSTRUMENTS + 1];
  guint8 changes[TW_SONG_MAX_PATTERNS][TW_MAX_PATTERN_ROWS]; /* TW_CHANGES_ bits: what a row has to say */
  gboolean sounded[TW_TABLE_ROWS][TW_PITCHES];               /* each start in the wave table, with each note */
  gboolean pitches[TW_PITCHES];
  guint row_commands, wave_commands; /* a bit for each TwMusicCommand but the first */
  gboolean transposes, repeats, keys;

  /* What encoding that meets. */
  TwSongTable tables[TW_TABLE_SPEED];
  TwSongSteps steps;
  guint8 instrument_numbers[TW_SONG_MAX_INSTRUMENTS + 1];
  int least_gate_timer;
  gboolean wave_holds, wave_waits; /* rows that leave the waveform as it is, and those of them that delay */
  gboolean silent_waves;           /* waveforms below C64_WAVE_FORM */
  gboolean fine_pulse, pulse_sweeps, filter_sweeps, glides, note_steps, funk_tempo, voice_tempos;
  gboolean instrument_vibrato, instrument_filters, gate_timers, soft_restarts, first_gates;
} TwSongPlan;

/* survey.c. The second gives what GoatTracker has in an instrument that the file leaves out. */
void tw_survey_song (TwSongPlan *plan);
TwScoreInstrument tw_song_instrument (const TwSongPlan *plan, int number);
void tw_song_fail (TwSongPlan *plan, const char *format, ...) G_GNUC_PRINTF (2, 3);

/* The row of a table that is reached from `row` by any jumps, or 0 if it stops. */
int tw_song_follow (const TwSongPlan *plan, TwScoreTableKind kind, int row);

/* tables.c. After the first, the second gives what the player stores for a command. */
void tw_encode_song_tables (TwSongPlan *plan, TwTailor *tailor);
guint8 tw_song_argument (TwSongPlan *plan, TwMusicCommand command, int argument);
guint8 tw_song_table_row (const TwSongPlan *plan, TwScoreTableKind kind, int row);
void tw_put_song_steps (const TwSongPlan *plan, TwTailor *tailor); /* once all arguments are known */

/* instruments.c. The first comes before any argument is asked for. */
void tw_number_instruments (TwSongPlan *plan);
void tw_encode_instruments (TwSongPlan *plan, TwTailor *tailor);

/* patterns.c. The first gives the patterns and then the order lists as GByteArrays, and the second appends them. */
GPtrArray *tw_encode_patterns (TwSongPlan *plan, TwTailor *tailor);
void tw_append_patterns (const TwSongPlan *plan, const GPtrArray *lists, const TwTailor *tailor, TwModule *module);

/* features.c: chooses the player's parts, and returns them in words. */
char *tw_choose_player_features (const TwSongPlan *plan, gboolean filter_8580, TwTailor *tailor);
