/* Packs text by giving the commonest pairs of codes a code of their own. story.def describes the format. */
#pragma once

#include <glib.h>

/* The table of pairs, two bytes each, that suits these codes. Every pair saves more than it costs. */
GBytes *tw_pairs_learn (const GByteArray *codes);

/* Replaces pairs in `codes`, which need not be those that the table was learnt from. */
void tw_pairs_apply (GBytes *pairs, GByteArray *codes);
