/* All that a game's scripts say, packed with one table of pairs. */
#pragma once

#include "model/script/tree.h"

typedef struct TwSpeech TwSpeech;

/* `scripts` holds valid TwScripts, which outlive it. With no `pairs` it learns its own. */
TwSpeech *tw_speech_new (const GPtrArray *scripts, GBytes *pairs, gboolean use_cache);
void tw_speech_free (TwSpeech *speech);

/* Borrowed. The game's file holds the table. */
GBytes *tw_speech_get_pairs (const TwSpeech *speech);

/* `node` is a TEXT or a CHOOSE of those scripts. The caller puts its numbers on the stack, in the order of the text. */
GBytes *tw_speech_packed (const TwSpeech *speech, const TwNode *node);

/* The same for a line that names its portrait, so that its speaker need not be live. The caller fills in the Far that
 * it starts with. */
GBytes *tw_speech_packed_with_portrait (const TwSpeech *speech, const TwNode *text);
