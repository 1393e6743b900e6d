#include "model/sound/effect.h"

#include <math.h>

#define FRAME_MS 20.0
#define FULL_SUSTAIN 15.0
#define FALL_FACTOR 3 /* decay and release take this many times as long as attack */
#define FALL_CURVE 4.5

/* From the SID's data sheet. */
static const int attack_ms[] = { 2, 8, 16, 24, 38, 56, 68, 80, 100, 250, 500, 800, 1000, 3000, 5000, 8000 };

int
tw_sound_length (const TwSound *sound)
{
  int length = 0;

  for (guint i = 0; i < sound->steps->len; i++)
    length += g_array_index (sound->steps, TwSoundStep, i).frames;
  return length;
}

gboolean
tw_sound_uses_pulse (const TwSound *sound)
{
  for (guint i = 0; i < sound->steps->len; i++) {
    if (g_array_index (sound->steps, TwSoundStep, i).waveform & TW_WAVE_PULSE)
      return TRUE;
  }
  return FALSE;
}

GArray *
tw_sound_get_frames (const TwSound *sound)
{
  GArray *frames = g_array_new (FALSE, FALSE, sizeof (TwSoundStep));

  for (guint i = 0; i < sound->steps->len; i++) {
    const TwSoundStep *step = &g_array_index (sound->steps, TwSoundStep, i);

    for (int frame = 0; frame < step->frames && frames->len < TW_MAX_SOUND_FRAMES; frame++)
      g_array_append_vals (frames, &(TwSoundStep){ step->note, step->waveform, step->released, 1 }, 1);
  }
  return frames;
}

void
tw_sound_set_frames (TwSound *sound, const GArray *frames)
{
  TwSoundStep *last = NULL;

  g_array_set_size (sound->steps, 0);
  for (guint i = 0; i < frames->len; i++) {
    const TwSoundStep *frame = &g_array_index (frames, TwSoundStep, i);

    if (last != NULL && last->note == frame->note && last->waveform == frame->waveform &&
        last->released == frame->released) {
      last->frames++;
    } else {
      g_array_append_vals (sound->steps, frame, 1);
      last = &g_array_index (sound->steps, TwSoundStep, sound->steps->len - 1);
    }
  }
}

void
tw_sound_frames_resize (GArray *frames, int length)
{
  const TwSoundStep last = frames->len > 0 ? g_array_index (frames, TwSoundStep, frames->len - 1)
                                           : (TwSoundStep){ TW_SOUND_NOTES / 2, TW_WAVE_PULSE, .frames = 1 };

  while ((int) frames->len < length)
    g_array_append_val (frames, last);
  g_array_set_size (frames, (guint) length);
}

void
tw_sound_frames_stretch (GArray *frames, int length)
{
  g_autoptr (GArray) old = g_array_copy (frames);

  tw_sound_frames_resize (frames, length);
  for (guint i = 0; old->len > 0 && i < frames->len; i++)
    g_array_index (frames, TwSoundStep, i) = g_array_index (old, TwSoundStep, i * old->len / frames->len);
}

void
tw_sound_frames_reverse (GArray *frames)
{
  g_autoptr (GArray) old = g_array_copy (frames);

  for (guint i = 0; i < frames->len; i++) {
    TwSoundStep *frame = &g_array_index (frames, TwSoundStep, i);
    const TwSoundStep *opposite = &g_array_index (old, TwSoundStep, old->len - 1 - i);

    frame->note = opposite->note;
    frame->waveform = opposite->waveform;
  }
}

gboolean
tw_sound_frames_transpose (GArray *frames, int semitones)
{
  for (guint i = 0; i < frames->len; i++) {
    const int note = g_array_index (frames, TwSoundStep, i).note + semitones;

    if (note < 0 || note >= TW_SOUND_NOTES)
      return FALSE;
  }
  for (guint i = 0; i < frames->len; i++)
    g_array_index (frames, TwSoundStep, i).note += semitones;
  return TRUE;
}

int
tw_attack_ms (int rate)
{
  return attack_ms[rate];
}

int
tw_fall_ms (int rate)
{
  return FALL_FACTOR * attack_ms[rate];
}

static double
fall (double level, int rate)
{
  return level * exp (-FALL_CURVE * FRAME_MS / (tw_fall_ms (rate)));
}

void
tw_sound_loudness (const TwSound *sound, double *levels, int count)
{
  g_autoptr (GArray) frames = tw_sound_get_frames (sound);
  gboolean rising = TRUE;
  double level = 0;

  for (int i = 0; i < count; i++) {
    if (i >= (int) frames->len || g_array_index (frames, TwSoundStep, i).released) {
      level = fall (level, sound->release);
      rising = TRUE;
    } else if (rising) {
      level = fmin (level + FRAME_MS / attack_ms[sound->attack], 1);
      rising = level < 1;
    } else {
      level = fmax (fall (level, sound->decay), sound->sustain / FULL_SUSTAIN);
    }
    levels[i] = level;
  }
}

int
tw_sound_tail (const TwSound *sound)
{
  return (int) ceil (tw_fall_ms (sound->release) / FRAME_MS);
}

char *
tw_note_name (int note)
{
  static const char *const names[TW_OCTAVE] = { "C", "C#", "D", "D#", "E", "F", "F#", "G", "G#", "A", "A#", "B" };

  return g_strdup_printf ("%s%d", names[note % TW_OCTAVE], note / TW_OCTAVE);
}
