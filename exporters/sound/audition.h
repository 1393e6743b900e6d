/* A game of one empty room that only plays a song or a sound, so that the window can let them be heard exactly as the
 * real game plays them. */
#pragma once

#include "model/snapshot.h"

typedef struct {
  TwId song; /* either may be none. Over a song, the sound comes again and again. */
  int tune;  /* from 1 */
  TwId sound;
} TwAudition;

/* An EasyFlash cartridge. Fails with the message of the build's first error. Any thread may call it. */
GBytes *tw_audition_build (TwSnapshot *snapshot, TwAudition audition, GError **error);

/* The cycles from reset after which there is no more to hear, or 0 if it goes on for ever. */
guint tw_audition_cycles (TwSnapshot *snapshot, TwAudition audition);
