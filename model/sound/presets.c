#include <glib/gi18n.h>

#include "model/sound/effect.h"

#define MAX_SWEEPS 7

#define TRIANGLE TW_WAVE_TRIANGLE
#define SAW TW_WAVE_SAWTOOTH
#define PULSE TW_WAVE_PULSE
#define NOISE TW_WAVE_NOISE
#define RELEASED 0x10

typedef struct {
  guint control; /* a TwWaveform, and RELEASED */
  int frames;
  int from, to; /* notes */
} Sweep;

static const struct {
  const char *title;
  int priority, decay, sustain, release, pulse_width;
  Sweep sweeps[MAX_SWEEPS];
} presets[] = {
  { N_ ("Jump"), 3, 0, 9, 5, 2048, { { PULSE, 6, 46, 58 }, { PULSE | RELEASED, 5, 60, 66 } } },
  { N_ ("Shot"), 5, 0, 11, 5, 1024, { { NOISE, 1, 88, 88 }, { PULSE, 4, 79, 64 }, { PULSE | RELEASED, 5, 60, 48 } } },
  { N_ ("Hit"), 7, 0, 14, 5, 2048, { { NOISE, 2, 80, 70 }, { PULSE, 2, 40, 33 }, { NOISE | RELEASED, 4, 62, 50 } } },
  { N_ ("Explosion"),
    10,
    0,
    15,
    9,
    2048,
    { { NOISE, 2, 76, 66 }, { PULSE, 2, 31, 24 }, { NOISE, 6, 60, 48 }, { NOISE | RELEASED, 24, 48, 22 } } },
  { N_ ("Pickup"),
    9,
    0,
    11,
    8,
    2048,
    { { PULSE, 3, 60, 60 }, { PULSE, 3, 64, 64 }, { PULSE, 3, 67, 67 }, { PULSE | RELEASED, 9, 72, 72 } } },
  { N_ ("Door"),
    8,
    0,
    11,
    7,
    2048,
    { { SAW, 5, 22, 27 }, { SAW, 7, 24, 34 }, { NOISE, 2, 56, 50 }, { TRIANGLE | RELEASED, 7, 33, 20 } } },
  { N_ ("Switch"), 8, 0, 12, 3, 512, { { NOISE, 1, 90, 90 }, { PULSE | RELEASED, 2, 55, 55 }, { PULSE, 2, 67, 67 } } },
  { N_ ("Wound"),
    12,
    0,
    14,
    6,
    2048,
    { { NOISE, 1, 72, 72 }, { SAW, 4, 55, 46 }, { SAW, 4, 52, 41 }, { SAW | RELEASED, 5, 46, 34 } } },
  { N_ ("Defeat"),
    15,
    0,
    13,
    9,
    1536,
    { { PULSE, 8, 60, 57 },
      { PULSE, 8, 56, 53 },
      { PULSE, 8, 52, 49 },
      { PULSE, 8, 48, 44 },
      { PULSE | RELEASED, 20, 44, 24 } } },
  { N_ ("Fanfare"),
    14,
    6,
    11,
    9,
    1280,
    { { PULSE, 5, 55, 55 },
      { PULSE, 5, 60, 60 },
      { PULSE, 5, 64, 64 },
      { PULSE, 9, 67, 67 },
      { PULSE, 5, 64, 64 },
      { PULSE, 10, 72, 72 },
      { PULSE | RELEASED, 16, 72, 72 } } },
  { N_ ("Plain tone"), 8, 0, 12, 6, 2048, { { TRIANGLE, 10, 57, 57 }, { TRIANGLE | RELEASED, 5, 57, 57 } } },
};

const char *
tw_sound_preset_title (int preset)
{
  return preset < (int) G_N_ELEMENTS (presets) ? _ (presets[preset].title) : NULL;
}

TwSound *
tw_sound_new_from_preset (int preset)
{
  TwSound *sound = tw_record_new (TW_KIND_SOUND, TW_ID_NONE, _ (presets[preset].title));
  g_autoptr (GArray) frames = g_array_new (FALSE, FALSE, sizeof (TwSoundStep));

  sound->priority = presets[preset].priority;
  sound->decay = presets[preset].decay;
  sound->sustain = presets[preset].sustain;
  sound->release = presets[preset].release;
  sound->pulse_width = presets[preset].pulse_width;
  for (const Sweep *sweep = presets[preset].sweeps; sweep < presets[preset].sweeps + MAX_SWEEPS; sweep++) {
    for (int i = 0; i < sweep->frames; i++) {
      const int note = sweep->from + (sweep->to - sweep->from) * i / MAX (sweep->frames - 1, 1);

      g_array_append_vals (frames, &(TwSoundStep){ note, sweep->control & ~RELEASED, sweep->control >= RELEASED, 1 },
                           1);
    }
  }
  tw_sound_set_frames (sound, frames);
  return sound;
}
