/* Sorts the suffixes of a text, so that the best match for any of them is a neighbour. Private to this folder. */
#pragma once

#include <glib.h>

typedef struct {
  guint32 *order; /* positions in the text, sorted */
  guint32 *rank;  /* for each position, its index in `order` */
} TwLzSuffixes;

/* Sorts by the first `depth` bytes, a power of two, in size * log (depth) steps. `size` is not 0. */
TwLzSuffixes tw_lz_suffixes_sort (const guint8 *text, guint size, guint depth);
void tw_lz_suffixes_clear (TwLzSuffixes *suffixes);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (TwLzSuffixes, tw_lz_suffixes_clear)
