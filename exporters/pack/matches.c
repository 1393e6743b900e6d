/* Of the positions within a class's reach, the one with the longest match is next to the current one in sorted order.
 * So each class slides a window over the text, holds the ranks that are in it as a set, and looks at two of them. */
#include "exporters/pack/matches.h"

#include "exporters/pack/suffixes.h"

#include <string.h>

#define WORD_BITS 64U
#define NONE G_MAXUINT

/* The positions to match, from `start` up to `end`, with all that their matches can touch on either side. */
typedef struct {
  const guint8 *text;
  guint size;
  guint start;
  guint end;
} Block;

/* A bit for each rank, and a summary with a bit for each word of those that is not 0. */
typedef struct {
  guint64 *bits;
  guint64 *summary;
  guint summary_words;
} RankSet;

static inline void
toggle (RankSet *set, guint rank)
{
  guint word = rank / WORD_BITS;
  guint64 before = set->bits[word];
  guint64 after = before ^ (guint64) 1 << rank % WORD_BITS;

  set->bits[word] = after;
  set->summary[word / WORD_BITS] ^= (guint64) (before == 0 || after == 0) << word % WORD_BITS;
}

/* The bits of a word that are above or below the one for `index`. */
static inline guint64
beyond (const guint64 *words, guint index, gboolean above)
{
  guint64 bit = (guint64) 1 << index % WORD_BITS;

  return words[index / WORD_BITS] & (above ? -bit << 1 : bit - 1);
}

static inline guint
first_bit (guint word, guint64 bits, gboolean above)
{
  return word * WORD_BITS + (above ? (guint) __builtin_ctzll (bits) : WORD_BITS - 1 - __builtin_clzll (bits));
}

/* The nearest member above or below `rank`, or NONE. */
static inline guint
neighbour (const RankSet *set, guint rank, gboolean above)
{
  guint word = rank / WORD_BITS;
  guint64 bits = beyond (set->bits, rank, above);

  if (bits == 0) {
    guint summary_word = word / WORD_BITS;

    for (bits = beyond (set->summary, word, above); bits == 0; bits = set->summary[summary_word]) {
      summary_word = above ? summary_word + 1 : summary_word - 1;
      if (summary_word >= set->summary_words)
        return NONE;
    }
    word = first_bit (summary_word, bits, above);
    bits = set->bits[word];
  }
  return first_bit (word, bits, above);
}

static inline guint
common_length (const guint8 *a, const guint8 *b, guint length, guint limit)
{
  while (length + sizeof (guint64) <= limit && memcmp (a + length, b + length, sizeof (guint64)) == 0)
    length += sizeof (guint64);
  while (length < limit && a[length] == b[length])
    length++;
  return length;
}

/* Takes the match at `offset` if it is longer than `best`, which is shorter than `limit`. */
static inline void
try_offset (TwLzMatch *best, const guint8 *here, guint offset, guint limit)
{
  const guint8 *there = here - offset;

  if (there[best->length] == here[best->length]) {
    guint length = common_length (there, here, 0, limit);

    if (length > best->length)
      *best = (TwLzMatch){ length, offset };
  }
}

/* What remains of the previous position's match. One that was cut off at the greatest length may go on. */
static inline TwLzMatch
carry_over (TwLzMatch match, const guint8 *here, guint limit)
{
  if (match.length == TW_LZ_MAX_LENGTH)
    match.length = common_length (here - match.offset, here, match.length - 1, limit);
  else if (match.length > 0)
    match.length--;
  return match;
}

static void
find_longest (Block block, TwLzSuffixes suffixes, guint offset_class, guint reach, TwLzMatches *matches)
{
  guint words = block.size / WORD_BITS + 1;
  guint summary_words = words / WORD_BITS + 1;
  g_autofree guint64 *bits = g_new0 (guint64, words + summary_words);
  RankSet window = { bits, bits + words, summary_words };
  TwLzMatch best = { 0 };

  for (guint at = block.start - MIN (block.start, reach); at < block.start; at++)
    toggle (&window, suffixes.rank[at]);

  for (guint at = block.start; at < block.end; at++, matches++) {
    const guint8 *here = block.text + at;
    guint limit = MIN (block.size - at, TW_LZ_MAX_LENGTH);
    guint rank;

    best = carry_over (best, here, limit);
    if (offset_class > 0 && matches->longest[offset_class - 1].length >= best.length)
      best = matches->longest[offset_class - 1];
    if (best.length < limit && (rank = neighbour (&window, suffixes.rank[at], TRUE)) != NONE)
      try_offset (&best, here, at - suffixes.order[rank], limit);
    if (best.length < limit && (rank = neighbour (&window, suffixes.rank[at], FALSE)) != NONE)
      try_offset (&best, here, at - suffixes.order[rank], limit);
    matches->longest[offset_class] = best;

    toggle (&window, suffixes.rank[at]);
    if (at >= reach)
      toggle (&window, suffixes.rank[at - reach]);
  }
}

static void
find_pairs (Block block, guint reach, TwLzMatches *matches)
{
  g_autofree guint32 *seen = g_new0 (guint32, G_MAXUINT16 + 1); /* for each pair, where its second byte last was */

  for (guint at = block.start - MIN (block.start, reach); at < block.end && at + 1 < block.size; at++) {
    guint32 *last = &seen[block.text[at] << 8 | block.text[at + 1]];

    if (at >= block.start && *last != 0 && at + 1 - *last <= reach)
      matches[at - block.start].pair_offset = at + 1 - *last;
    *last = at + 1;
  }
}

TwLzMatches *
tw_lz_find_matches (const guint8 *data, guint size, guint start, guint end, const TwLzWidths *widths)
{
  guint short_reach = tw_lz_reach (widths->short_match, TW_LZ_CLASSES);
  guint long_reach = tw_lz_reach (widths->long_match, TW_LZ_CLASSES);
  guint first = start - MIN (start, MAX (short_reach, long_reach));
  Block block = { data + first, MIN (size, end + TW_LZ_MAX_LENGTH) - first, start - first, end - first };
  g_auto (TwLzSuffixes) suffixes = tw_lz_suffixes_sort (block.text, block.size, TW_LZ_MAX_LENGTH);
  TwLzMatches *matches = g_new0 (TwLzMatches, end - start);

  find_pairs (block, short_reach, matches);
  for (guint offset_class = 0; offset_class < TW_LZ_CLASSES; offset_class++)
    find_longest (block, suffixes, offset_class, tw_lz_reach (widths->long_match, offset_class + 1), matches);
  return matches;
}
