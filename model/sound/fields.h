/* The fields of sound.h, as part of kinds.c. */
#pragma once

#include "model/field-macros.h"
#include "model/sound/sound.h"

static const char *const waveforms[] = { "triangle", "sawtooth", "pulse", "noise", NULL };

static const TwField song_fields[] = {
  BASE,
  { FIELD ("data", TW_FIELD_TEXT, TwSong, data), .max = TW_MAX_SONG_BYTES },
  END,
};

static const TwField sound_step_fields[] = {
  INT ("note", TwSoundStep, note, 0, 95, 48),
  FLAGS ("waveform", TwSoundStep, waveform, waveforms),
  BOOL ("released", TwSoundStep, released),
  INT ("frames", TwSoundStep, frames, 1, G_MAXUINT8, 1),
  END,
};

static const TwField sound_fields[] = {
  BASE,
  INT ("voice", TwSound, voice, 1, 3, 3),
  INT ("priority", TwSound, priority, 1, 15, 8),
  INT ("attack", TwSound, attack, 0, 15, 0),
  INT ("decay", TwSound, decay, 0, 15, 0),
  INT ("sustain", TwSound, sustain, 0, 15, 15),
  INT ("release", TwSound, release, 0, 15, 6),
  INT ("pulse_width", TwSound, pulse_width, 0, 4095, 2048),
  LIST ("steps", TwSound, steps, TwSoundStep, sound_step_fields),
  END,
};
