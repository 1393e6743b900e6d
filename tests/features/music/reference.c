#include "tests/features/music/reference.h"

#include <math.h>

enum {
  FREQUENCY = 0,
  PULSE = 2,
  CONTROL = 4,
  ATTACK_DECAY,
  SUSTAIN_RELEASE,
  VOICE_REGISTERS,
  CUTOFF = 0x16,
  FILTER,
  MODE_VOLUME
};

typedef struct {
  int row, time;
} Cursor;

typedef struct {
  guint8 *sid;
  const TwScoreOrders *orders;
  int order, repeats, transpose, row;
  const TwScorePattern *pattern; /* NULL once it is read */
  int tick, tempo, gate_timer, instrument, command, argument, next_note, note, pitch;
  gboolean has_next;
  int effect, speed, vibrato_delay, phase, frequency, waveform, gate, width;
  Cursor wave, pulse;
} Voice;

typedef struct {
  const TwScore *score;
  guint8 sid[TW_SID_REGISTERS];
  Voice voices[TW_SONG_VOICES];
  Cursor filter;
  int cutoff, control, band, volume, funk[2];
  int voice_count;
  gboolean coarse, row_effects;
} Player;

static int
frequency_of (int note)
{
  return (int) MIN (lround (440 * pow (2, (MIN (note, 95) - 57) / 12.0) * 16777216 / 985000), 0xffff);
}

static Cursor
go_to (const Player *self, TwScoreTableKind kind, int row)
{
  const TwScoreTable *table = &self->score->tables[kind];

  for (int i = 0; i < 256 && row <= table->length && table->left[row] == TW_TABLE_JUMP; i++)
    row = table->right[row];
  return (Cursor){ row <= table->length && table->left[row] != TW_TABLE_JUMP ? row : 0, 0 };
}

static void
set_frequency (Voice *voice, int frequency)
{
  voice->frequency = frequency & 0xffff;
  voice->sid[FREQUENCY] = (guint8) voice->frequency;
  voice->sid[FREQUENCY + 1] = (guint8) (voice->frequency >> 8);
}

static void
set_pitch (Voice *voice, int note)
{
  voice->pitch = note & 127;
  voice->phase = 0;
  set_frequency (voice, frequency_of (voice->pitch));
}

static void
run_effect (const Player *self, Voice *voice, int effect, int row)
{
  const int left = self->score->tables[TW_TABLE_SPEED].left[row],
            right = self->score->tables[TW_TABLE_SPEED].right[row];
  const int past = voice->frequency - frequency_of (voice->note & 127);
  int step = effect == TW_MUSIC_VIBRATO ? right : left << 8 | right;
  gboolean down = effect == TW_MUSIC_SLIDE_DOWN || (effect == TW_MUSIC_SLIDE_TO_NOTE && past >= 0);

  if (left >= 0x80)
    step = (frequency_of (voice->pitch + 1) - frequency_of (voice->pitch)) >> MIN (right, 16);
  if (effect == TW_MUSIC_VIBRATO) {
    voice->phase = (voice->phase > (left & 0x7f) ? -voice->phase - 1 : voice->phase) + 2;
    down = voice->phase % 2 != 0;
  }
  if (effect == TW_MUSIC_SLIDE_TO_NOTE && (row == 0 || (past >= -step && past < step)))
    set_pitch (voice, voice->note);
  else
    set_frequency (voice, voice->frequency + (down ? -step : step));
}

static int
vibrato_of (const Player *self, const Voice *voice)
{
  const TwScoreInstrument *instrument = &self->score->instruments[voice->instrument];

  return instrument->vibrato_delay != 0 ? instrument->rows[TW_TABLE_SPEED] : 0;
}

static void
continue_effect (const Player *self, Voice *voice)
{
  const int row = self->row_effects ? voice->speed : vibrato_of (self, voice);

  if (voice->effect != TW_MUSIC_NOTHING)
    run_effect (self, voice, voice->effect, row);
  else if (row != 0 && voice->vibrato_delay > 1)
    voice->vibrato_delay--;
  else if (row != 0)
    run_effect (self, voice, TW_MUSIC_VIBRATO, row);
}

static void
set_tempo (Player *self, const Voice *only, int tempo)
{
  for (Voice *voice = self->voices; voice < self->voices + TW_SONG_VOICES; voice++)
    voice->tempo = only == NULL || voice == only ? tempo : voice->tempo;
}

static void
run_command (Player *self, Voice *voice, int command, int argument)
{
  switch (command) {
  case TW_MUSIC_ATTACK_DECAY:
  case TW_MUSIC_SUSTAIN_RELEASE:
    voice->sid[command == TW_MUSIC_ATTACK_DECAY ? ATTACK_DECAY : SUSTAIN_RELEASE] = (guint8) argument;
    break;
  case TW_MUSIC_WAVEFORM:
    voice->waveform = argument;
    break;
  case TW_MUSIC_WAVE_TABLE:
    voice->wave = go_to (self, TW_TABLE_WAVE, argument);
    break;
  case TW_MUSIC_PULSE_TABLE:
    voice->pulse = go_to (self, TW_TABLE_PULSE, argument);
    break;
  case TW_MUSIC_FILTER_TABLE:
    self->filter = go_to (self, TW_TABLE_FILTER, argument);
    break;
  case TW_MUSIC_FILTER_CONTROL:
    self->control = argument;
    self->filter.row *= argument != 0;
    break;
  case TW_MUSIC_CUTOFF:
    self->cutoff = argument;
    break;
  case TW_MUSIC_VOLUME:
    self->volume = argument < 16 ? argument : self->volume;
    break;
  case TW_MUSIC_FUNK_TEMPO:
    self->funk[0] = self->score->tables[TW_TABLE_SPEED].left[argument];
    self->funk[1] = self->score->tables[TW_TABLE_SPEED].right[argument];
    set_tempo (self, NULL, 0);
    break;
  case TW_MUSIC_TEMPO:
    set_tempo (self, argument >= 0x80 ? voice : NULL, argument & 0x7f);
    break;
  default:
    voice->effect = command;
    voice->speed = command != TW_MUSIC_NOTHING ? argument : vibrato_of (self, voice);
    voice->phase *= command != TW_MUSIC_SLIDE_UP && command != TW_MUSIC_SLIDE_DOWN;
  }
}

/* Returns whether it has left the pitch to the effects. */
static gboolean
step_wave (Player *self, Voice *voice)
{
  const TwScoreTable *table = &self->score->tables[TW_TABLE_WAVE];
  const int left = table->left[voice->wave.row], right = table->right[voice->wave.row];

  if (voice->wave.row == 0 || (left < 0x10 && voice->wave.time++ < left))
    return TRUE;
  voice->wave = go_to (self, TW_TABLE_WAVE, voice->wave.row + 1);
  if (left >= TW_WAVE_ROW_COMMAND) {
    if (left % 16 <= TW_MUSIC_VIBRATO)
      run_effect (self, voice, left % 16, right);
    else
      run_command (self, voice, left % 16, right);
    return FALSE;
  }
  if (left >= 0x10)
    voice->waveform = left < 0xe0 ? left : left % 16;
  if (right != 0x80)
    set_pitch (voice, right > 0x80 ? right : voice->note + right);
  return right == 0x80;
}

static void
step_pulse (const Player *self, Voice *voice)
{
  const TwScoreTable *table = &self->score->tables[TW_TABLE_PULSE];
  const int left = table->left[voice->pulse.row], right = table->right[voice->pulse.row];
  const int sixteenths = ((gint8) right / 16 + 255) % 255;

  if (voice->pulse.row == 0)
    return;
  if (left >= 0x80) {
    voice->width = self->coarse ? right | left % 16 : left << 8 | right;
  } else if (self->coarse) {
    voice->width += sixteenths % 16 * 16 + sixteenths / 16;
    voice->width -= voice->width > 255 ? 255 : 0;
  } else {
    voice->width = (voice->width + (gint8) right) & 0xffff;
  }
  voice->sid[PULSE] = (guint8) voice->width;
  voice->sid[PULSE + 1] = (guint8) (self->coarse ? voice->width : voice->width >> 8);
  if (left >= 0x80 || ++voice->pulse.time % 256 == left)
    voice->pulse = go_to (self, TW_TABLE_PULSE, voice->pulse.row + 1);
}

static void
step_filter (Player *self)
{
  const TwScoreTable *table = &self->score->tables[TW_TABLE_FILTER];
  const int left = table->left[self->filter.row], right = table->right[self->filter.row];

  if (self->filter.row == 0)
    return;
  if (left >= 0x80) {
    self->band = left & 0x70;
    self->control = right;
    if (self->filter.row < table->length && table->left[self->filter.row + 1] == 0)
      self->cutoff = table->right[++self->filter.row];
  } else {
    self->cutoff = (left == 0 ? right : self->cutoff + right) & 0xff;
  }
  if (left >= 0x80 || ++self->filter.time >= left)
    self->filter = go_to (self, TW_TABLE_FILTER, self->filter.row + 1);
}

static void
next_pattern (const Player *self, Voice *voice)
{
  while (voice->pattern == NULL) {
    const int entry = voice->orders->entries[voice->order];

    if (entry >= TW_ORDER_TRANSPOSE)
      voice->transpose = entry - TW_ORDER_NO_TRANSPOSE;
    else if (entry >= TW_ORDER_REPEAT)
      voice->repeats = entry - TW_ORDER_REPEAT;
    else
      voice->pattern = &self->score->patterns[entry];
    if (voice->pattern != NULL && voice->repeats > 0)
      voice->repeats--;
    else if (++voice->order == voice->orders->length)
      voice->order = voice->orders->restart;
  }
  voice->row = 0;
}

static void
read_row (const Player *self, Voice *voice)
{
  const TwScoreRow *row = &voice->pattern->rows[voice->row++];
  int flags;

  if (voice->row == voice->pattern->length)
    voice->pattern = NULL;
  voice->instrument = row->instrument != 0 ? row->instrument : voice->instrument;
  voice->command = row->command;
  voice->argument = row->argument;
  flags = self->score->instruments[voice->instrument].gate_timer;
  if (row->note > TW_ROW_REST)
    voice->gate = row->note == TW_ROW_KEY_ON ? 0xff : 0xfe;
  if (row->note >= TW_ROW_REST)
    return;
  voice->has_next = TRUE;
  voice->next_note = row->note - TW_ROW_FIRST_NOTE + voice->transpose;
  if (row->command == TW_MUSIC_SLIDE_TO_NOTE || (flags & 0x40))
    return;
  voice->gate = 0xfe;
  if (flags < 0x80) {
    voice->sid[ATTACK_DECAY] = 0x0f;
    voice->sid[SUSTAIN_RELEASE] = 0;
  }
}

static void
strike (Player *self, Voice *voice, const TwScoreInstrument *instrument)
{
  if (instrument->first_wave >= 0xfe) {
    voice->gate = instrument->first_wave;
  } else if (instrument->first_wave != 0) {
    voice->waveform = instrument->first_wave;
    voice->gate = 0xff;
  }
  voice->wave = go_to (self, TW_TABLE_WAVE, instrument->rows[TW_TABLE_WAVE]);
  if (go_to (self, TW_TABLE_PULSE, instrument->rows[TW_TABLE_PULSE]).row != 0)
    voice->pulse = go_to (self, TW_TABLE_PULSE, instrument->rows[TW_TABLE_PULSE]);
  if (go_to (self, TW_TABLE_FILTER, instrument->rows[TW_TABLE_FILTER]).row != 0)
    self->filter = go_to (self, TW_TABLE_FILTER, instrument->rows[TW_TABLE_FILTER]);
  voice->sid[ATTACK_DECAY] = instrument->attack_decay;
  voice->sid[SUSTAIN_RELEASE] = instrument->sustain_release;
}

/* Returns whether it has struck a note. */
static gboolean
start_row (Player *self, Voice *voice)
{
  const TwScoreInstrument *instrument = &self->score->instruments[voice->instrument];
  const gboolean strikes = voice->has_next && voice->command != TW_MUSIC_SLIDE_TO_NOTE;

  voice->gate_timer = instrument->gate_timer & 0x3f;
  if (voice->has_next) {
    voice->has_next = FALSE;
    voice->note = voice->next_note;
    voice->vibrato_delay = vibrato_of (self, voice) != 0 ? instrument->vibrato_delay : 0;
    run_command (self, voice, TW_MUSIC_NOTHING, 0);
  }
  if (strikes)
    strike (self, voice, instrument);
  run_command (self, voice, voice->command, voice->argument);
  return strikes;
}

static void
play_voice (Player *self, Voice *voice)
{
  const gboolean advances = --voice->tick == 0 && voice->pattern == NULL;

  if (voice->tick < 0) {
    voice->tick = (voice->tempo < 2 ? self->funk[voice->tempo] : voice->tempo) - 1;
    voice->tempo ^= voice->tempo < 2;
  }
  if (advances)
    next_pattern (self, voice);
  if (voice->tick == 0 && start_row (self, voice))
    return;
  if (step_wave (self, voice) && voice->tick != 0)
    continue_effect (self, voice);
  if (voice->tick == voice->gate_timer)
    read_row (self, voice);
  else if (!advances)
    step_pulse (self, voice);
}

static void
look_through (Player *self, const TwScoreOrders *orders, int voice)
{
  for (int i = 0; i < orders->length; i++) {
    for (int j = 0; orders->entries[i] < TW_ORDER_REPEAT && j < self->score->patterns[orders->entries[i]].length; j++) {
      const TwScoreRow *row = &self->score->patterns[orders->entries[i]].rows[j];

      self->row_effects |= row->command != TW_MUSIC_NOTHING && row->command <= TW_MUSIC_VIBRATO;
      if (row->note != TW_ROW_REST || row->command != TW_MUSIC_NOTHING)
        self->voice_count = MAX (self->voice_count, voice + 1);
    }
  }
}

GBytes *
tw_test_play_score (const TwScore *score, int tune, int frames)
{
  const TwScoreTable *pulses = &score->tables[TW_TABLE_PULSE];
  GByteArray *log = g_byte_array_new ();
  Player self = { score, .volume = 15, .funk = { 6, 6 }, .coarse = TRUE };

  for (int i = 1; i <= pulses->length; i++)
    self.coarse &= pulses->left[i] == TW_TABLE_JUMP || pulses->right[i] % 16 == 0;
  for (int i = 0; i < score->tune_count * TW_SONG_VOICES; i++)
    look_through (&self, &score->orders[i / TW_SONG_VOICES][i % TW_SONG_VOICES], i % TW_SONG_VOICES);
  for (gsize i = 0; i < TW_SONG_VOICES; i++)
    self.voices[i] = (Voice){
      &self.sid[i * VOICE_REGISTERS], &score->orders[tune][i], .tick = 1, .tempo = 6, .instrument = 1, .gate = 0xfe
    };
  for (int frame = 0; frame < frames; frame++) {
    g_byte_array_append (log, self.sid, sizeof self.sid);
    step_filter (&self);
    self.sid[CUTOFF] = (guint8) self.cutoff;
    self.sid[FILTER] = (guint8) self.control;
    self.sid[MODE_VOLUME] = (guint8) (self.band | self.volume);
    for (Voice *voice = self.voices; voice < self.voices + self.voice_count; voice++) {
      play_voice (&self, voice);
      voice->sid[CONTROL] = (guint8) (voice->waveform & voice->gate);
    }
  }
  return g_byte_array_free_to_bytes (log);
}
