/* What a script says, wrapped and packed for the engine. story.def describes the format. */
#pragma once

#include "model/script/tree.h"

/* Appends a TEXT's codes, as they are before any pair stands in for two. */
void tw_speech_put_line (GByteArray *codes, const TwNode *text);

/* `node` is a TEXT or a CHOOSE. */
GBytes *tw_speech_pack (GBytes *pairs, const TwNode *node);

/* For other layouts: a TEXT's rows as dialogue.h wraps them, how many numbers it shows, and a row's codes with the mark
 * that ends it. */
GStrv tw_speech_wrap (const TwNode *text);
guint tw_speech_count_numbers (const TwNode *text);
void tw_speech_put_row (GByteArray *codes, const char *row, guint end);
