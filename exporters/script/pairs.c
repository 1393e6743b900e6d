#include "exporters/script/pairs.h"

#include <string.h>

#include "c64runtime/include/layout.h"

#define CODES 256
#define PAIR_SIZE 2

typedef struct {
  guint counts[CODES][CODES];
  guint depths[CODES];
  gboolean ends_page[CODES];
} Learner;

/* From `at` on, and before `end`. NULL if there is none. */
static guint8 *
find_pair (guint8 *at, const guint8 *end, const guint8 pair[PAIR_SIZE])
{
  for (; end - at >= PAIR_SIZE && (at = memchr (at, pair[0], (gsize) (end - at - 1))) != NULL; at++) {
    if (at[1] == pair[1])
      return at;
  }
  return NULL;
}

/* Returns whether there was any. */
static gboolean
replace (GByteArray *codes, const guint8 pair[PAIR_SIZE], guint8 code)
{
  const guint8 *end = codes->data + codes->len;
  guint8 *found = find_pair (codes->data, end, pair), *out = found;

  if (found == NULL)
    return FALSE;
  while (found != NULL) {
    guint8 *rest = found + PAIR_SIZE;
    gsize length;

    found = find_pair (rest, end, pair);
    length = (gsize) ((found != NULL ? found : end) - rest);
    *out++ = code;
    memmove (out, rest, length);
    out += length;
  }
  g_byte_array_set_size (codes, (guint) (out - codes->data));
  return TRUE;
}

/* Returns how often the commonest pair that the engine can unpack occurs. */
static guint
find_commonest (Learner *self, const GByteArray *codes, guint8 pair[PAIR_SIZE])
{
  guint most = 0;

  memset (self->counts, 0, sizeof self->counts);
  for (guint i = 0; i + 1 < codes->len; i++) {
    guint8 first = codes->data[i], second = codes->data[i + 1];

    if (self->ends_page[first] || MAX (self->depths[first], self->depths[second]) == C64_MAX_PAIR_DEPTH)
      continue;
    if (++self->counts[first][second] > most) {
      most = self->counts[first][second];
      memcpy (pair, &codes->data[i], PAIR_SIZE);
    }
    if (first == second && i + 2 < codes->len && codes->data[i + 2] == first)
      i++; /* three in a row are one pair */
  }
  return most;
}

GBytes *
tw_pairs_learn (const GByteArray *codes)
{
  g_autofree Learner *self = g_new0 (Learner, 1);
  g_autoptr (GByteArray) rest = g_byte_array_append (g_byte_array_new (), codes->data, codes->len);
  GByteArray *pairs = g_byte_array_new ();
  guint8 pair[PAIR_SIZE];

  self->ends_page[C64_TEXT_PAGE] = self->ends_page[C64_TEXT_END] = TRUE;
  for (guint code = C64_FIRST_PAIR; code < C64_FIRST_PAIR + C64_MAX_PAIRS; code++) {
    if (find_commonest (self, rest, pair) <= PAIR_SIZE)
      break;
    self->depths[code] = MAX (self->depths[pair[0]], self->depths[pair[1]]) + 1;
    self->ends_page[code] = self->ends_page[pair[1]];
    replace (rest, pair, (guint8) code);
    g_byte_array_append (pairs, pair, PAIR_SIZE);
  }
  return g_byte_array_free_to_bytes (pairs);
}

void
tw_pairs_apply (GBytes *pairs, GByteArray *codes)
{
  gsize size;
  const guint8 *table = g_bytes_get_data (pairs, &size);
  guint8 occurs[CODES] = { FALSE };

  for (guint i = 0; i < codes->len; i++)
    occurs[codes->data[i]] = TRUE;
  for (gsize i = 0; i < size; i += PAIR_SIZE) {
    const guint8 code = (guint8) (C64_FIRST_PAIR + i / PAIR_SIZE);

    if (occurs[table[i]] && occurs[table[i + 1]] && replace (codes, table + i, code))
      occurs[code] = TRUE;
  }
}
