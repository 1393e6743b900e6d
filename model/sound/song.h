/* A GoatTracker 2 song, read from its file. The fields mean what GoatTracker's manual says. */
#pragma once

#include "model/sound/sound.h"

#define TW_SONG_VOICES 3
#define TW_SONG_MAX_TUNES 32
#define TW_SONG_MAX_INSTRUMENTS 63
#define TW_SONG_MAX_PATTERNS 208
#define TW_SONG_TEXT_BYTES 32

typedef enum {
  TW_TABLE_WAVE,
  TW_TABLE_PULSE,
  TW_TABLE_FILTER,
  TW_TABLE_SPEED,
  TW_N_TABLES
} TwScoreTableKind;

enum {
  TW_ORDER_REPEAT = 0xd0,
  TW_ORDER_TRANSPOSE = 0xe0,
  TW_ORDER_NO_TRANSPOSE = 0xf0,
  TW_ORDER_END = 0xff
};
enum {
  TW_ROW_FIRST_NOTE = 0x60,
  TW_ROW_REST = 0xbd,
  TW_ROW_KEY_OFF,
  TW_ROW_KEY_ON
};
enum {
  TW_WAVE_ROW_COMMAND = 0xf0,
  TW_TABLE_JUMP = 0xff
};

typedef enum {
  TW_MUSIC_NOTHING,
  TW_MUSIC_SLIDE_UP,
  TW_MUSIC_SLIDE_DOWN,
  TW_MUSIC_SLIDE_TO_NOTE,
  TW_MUSIC_VIBRATO,
  TW_MUSIC_ATTACK_DECAY,
  TW_MUSIC_SUSTAIN_RELEASE,
  TW_MUSIC_WAVEFORM,
  TW_MUSIC_WAVE_TABLE,
  TW_MUSIC_PULSE_TABLE,
  TW_MUSIC_FILTER_TABLE,
  TW_MUSIC_FILTER_CONTROL,
  TW_MUSIC_CUTOFF,
  TW_MUSIC_VOLUME,
  TW_MUSIC_FUNK_TEMPO,
  TW_MUSIC_TEMPO,
} TwMusicCommand;

typedef struct {
  guint8 note, instrument, command, argument;
} TwScoreRow;

typedef struct {
  guint8 attack_decay, sustain_release;
  guint8 rows[TW_N_TABLES]; /* where it starts each table */
  guint8 vibrato_delay, gate_timer, first_wave;
} TwScoreInstrument;

typedef struct {
  int length; /* without the end mark */
  int restart;
  const guint8 *entries;
} TwScoreOrders;

typedef struct {
  int length;
  guint8 left[256], right[256]; /* from 1; zeros past the length */
} TwScoreTable;

typedef struct {
  int length;
  const TwScoreRow *rows;
} TwScorePattern;

typedef struct {
  GBytes *file;
  char *title, *author; /* UTF-8; may be empty */
  int tune_count, instrument_count, pattern_count;
  TwScoreOrders orders[TW_SONG_MAX_TUNES][TW_SONG_VOICES];
  TwScoreInstrument instruments[TW_SONG_MAX_INSTRUMENTS + 1]; /* from 1; zeros past the count */
  TwScoreTable tables[TW_N_TABLES];
  TwScorePattern patterns[TW_SONG_MAX_PATTERNS];
} TwScore;

/* Refuses a damaged file and any version but GTS5, in a message that starts with `name`. */
TwScore *tw_score_read (GBytes *file, const char *name, GError **error);
TwScore *tw_song_read (const TwSong *song, GError **error);
void tw_score_free (TwScore *score);

/* TW_SONG_MAX_TUNES if the song is NULL or cannot be read. */
int tw_song_count_tunes (const TwSong *song);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TwScore, tw_score_free)
