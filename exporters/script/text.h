/* What scripts say, wrapped and packed for the engine. story.def describes the format.
 *
 *     g_autoptr (GBytes) pairs = tw_speech_learn (said, TRUE);  once a game; the game's file holds it
 *     g_autoptr (GBytes) line = tw_speech_pack (pairs, node);   once a line or choice
 */
#pragma once

#include "model/script/tree.h"

/* The codes of all that a valid script says. */
GByteArray *tw_speech_gather (const TwScript *script);

/* The table of pairs for what all scripts have `said`, one after another. */
GBytes *tw_speech_learn (const GByteArray *said, gboolean use_cache);

/* `node` is a TEXT or a CHOOSE. The caller puts its numbers on the stack, in the order of the text. */
GBytes *tw_speech_pack (GBytes *pairs, const TwNode *node);

/* The same for a line that names its portrait, so that its speaker need not be live. The caller fills in the Far that
 * it starts with. */
GBytes *tw_speech_pack_portrayed (GBytes *pairs, const TwNode *text);

/* For other layouts: a TEXT's rows as dialogue.h wraps them, how many numbers it shows, and a row's codes with the mark
 * that ends it. */
GStrv tw_speech_wrap (const TwNode *text);
guint tw_speech_count_numbers (const TwNode *text);
void tw_speech_put_row (GByteArray *codes, const char *row, guint end);
