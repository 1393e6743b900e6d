/* Making and changing sound effects. Their frames are those of PAL, 50 to a second. */
#pragma once

#include "model/sound/sound.h"

#define TW_MAX_SOUND_FRAMES 250
#define TW_SOUND_NOTES 96
#define TW_OCTAVE 12

int tw_sound_length (const TwSound *sound);
gboolean tw_sound_uses_pulse (const TwSound *sound);

/* A TwSoundStep for each frame, up to TW_MAX_SOUND_FRAMES. */
GArray *tw_sound_get_frames (const TwSound *sound);

/* Replaces the steps of a new sound or a copy. Like frames become one step. */
void tw_sound_set_frames (TwSound *sound, const GArray *frames);

/* Cuts frames off, or repeats the last. */
void tw_sound_frames_resize (GArray *frames, int length);

/* Makes them faster or slower. */
void tw_sound_frames_stretch (GArray *frames, int length);

/* The gate stays as it is, since a sound that starts without it is not heard. */
void tw_sound_frames_reverse (GArray *frames);

/* FALSE, with nothing changed, if a note would leave the range. */
gboolean tw_sound_frames_transpose (GArray *frames, int semitones);

/* How long the SID takes at a rate: for an attack, and for a whole decay or release. */
int tw_attack_ms (int rate);
int tw_fall_ms (int rate);

/* The SID's envelope in each of `count` frames, from 0 to 1. The gate is off after the sound's last frame. */
void tw_sound_loudness (const TwSound *sound, double *levels, int count);

/* How many frames it may still be heard for after its last. */
int tw_sound_tail (const TwSound *sound);

/* "C#4" */
char *tw_note_name (int note);

/* The presets are numbered from 0. NULL past the last. */
const char *tw_sound_preset_title (int preset);
TwSound *tw_sound_new_from_preset (int preset);
