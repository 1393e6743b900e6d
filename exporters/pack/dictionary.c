/* A text is worth as much as the number of other texts that have each of its runs of three bytes. Whole texts beat
 * chosen snippets, because a text that is in the dictionary then costs next to nothing itself. */
#include "exporters/pack/dictionary.h"

#define GRAM 3
#define HASH_BITS 14

typedef struct {
  guint16 texts; /* that have it; 0 once it is in the dictionary */
  guint16 visit; /* the last that came across it */
} Gram;

typedef struct {
  Gram grams[1 << HASH_BITS];
  guint16 visit;
} Census;

typedef enum {
  COUNT,
  WEIGH,
  TAKE
} Purpose;

/* Goes over the different runs in a text's first `limit` bytes. Returns their worth for each byte, in 256ths. */
static guint
visit (Census *census, GBytes *text, gsize limit, Purpose purpose)
{
  const guint8 *bytes = g_bytes_get_data (text, NULL);
  const gsize size = MIN (g_bytes_get_size (text), limit);
  guint worth = 0;

  census->visit++;
  for (gsize at = 0; at + GRAM <= size; at++) {
    const guint32 run = bytes[at] | bytes[at + 1] << 8 | bytes[at + 2] << 16;
    Gram *gram = &census->grams[run * 2654435761U >> (32 - HASH_BITS)];

    if (gram->visit == census->visit)
      continue;
    gram->visit = census->visit;
    worth += MAX (gram->texts, 1) - 1;
    if (purpose != WEIGH)
      gram->texts = purpose == COUNT ? gram->texts + 1 : 0;
  }
  return (guint) ((gsize) worth * 256 / MAX (size, 1));
}

static guint
find_worthiest (Census *census, const GPtrArray *texts, const gboolean *taken, guint limit)
{
  guint best = 0, most = 0;

  for (guint i = 0; i < texts->len; i++) {
    const guint worth = taken[i] ? 0 : 1 + visit (census, texts->pdata[i], limit, WEIGH);

    if (worth > most) {
      best = i;
      most = worth;
    }
  }
  return best;
}

GBytes *
tw_dictionary_choose (const GPtrArray *texts, guint size, guint *host)
{
  g_autofree Census *census = g_new0 (Census, 1);
  g_autofree gboolean *taken = g_new0 (gboolean, texts->len);
  GByteArray *dictionary = g_byte_array_sized_new (size);

  for (guint i = 0; i < texts->len; i++)
    visit (census, texts->pdata[i], G_MAXSIZE, COUNT);
  while (dictionary->len < size) {
    const guint left = size - dictionary->len, next = find_worthiest (census, texts, taken, left);
    GBytes *text = texts->pdata[next];

    if (dictionary->len == 0)
      *host = next;
    taken[next] = TRUE;
    visit (census, text, left, TAKE);
    g_byte_array_append (dictionary, g_bytes_get_data (text, NULL), MIN (g_bytes_get_size (text), left));
  }
  return g_byte_array_free_to_bytes (dictionary);
}
