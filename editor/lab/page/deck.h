/* Records, shows and checks recordings for the window: off the main thread, one at a time, on EasyFlash. It keeps each
 * recording's latest result. The application does not end before its VICE has.
 *
 * Signals:
 *   changed ()          what it does, how far it is, or a result
 *   recorded (TwId)     it has put a recording into the project
 */
#pragma once

#include "editor/app/document.h"
#include "editor/lab/replay.h"

#define TW_TYPE_DECK (tw_deck_get_type ())
G_DECLARE_FINAL_TYPE (TwDeck, tw_deck, TW, DECK, GObject)

typedef enum {
  TW_DECK_IDLE,
  TW_DECK_RECORDING,
  TW_DECK_SHOWING,
  TW_DECK_CHECKING,
} TwDeckTask;

TwDeck *tw_deck_new (TwDocument *document);

/* Waits its turn. Recording replaces the joystick of `recording`, or makes a new one if that is none. */
void tw_deck_queue (TwDeck *self, TwDeckTask task, TwId recording, gboolean ntsc);

/* Forgets what waits, and ends what it is doing. What has been recorded is kept. */
void tw_deck_stop (TwDeck *self);

typedef struct {
  TwDeckTask task;
  TwId recording;
  guint turn;
} TwDeckStatus;

TwDeckStatus tw_deck_get_status (TwDeck *self);

typedef struct {
  TwOutcome *outcome; /* NULL if it could not be played */
  GError *error;
} TwPlayed;

/* NULL unless the recording has been played so since it and the game last changed. */
const TwPlayed *tw_deck_get_result (TwDeck *self, TwId recording, gboolean ntsc);
