/* Songs and sound effects. */
#pragma once

#include "model/record.h"

#define TW_MAX_SONG_BYTES (256 * 1024)

typedef struct {
  TwRecord base;
  char *data; /* a GoatTracker 2 file, in base 64 */
} TwSong;

typedef enum {
  TW_WAVE_TRIANGLE = 1 << 0,
  TW_WAVE_SAWTOOTH = 1 << 1,
  TW_WAVE_PULSE = 1 << 2,
  TW_WAVE_NOISE = 1 << 3,
} TwWaveform;

typedef struct {
  int note; /* semitones from C-0 */
  TwWaveform waveform;
  gboolean released; /* the gate is off */
  int frames;
} TwSoundStep;

typedef struct {
  TwRecord base;
  int voice;    /* of the SID, from 1 */
  int priority; /* it interrupts any sound on that voice that has no more */
  int attack, decay, sustain, release;
  int pulse_width; /* 0 to 4095 */
  GArray *steps;   /* TwSoundStep */
} TwSound;
