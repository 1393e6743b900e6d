/* Prefix doubling: suffixes sorted by their first n bytes give the order by 2n bytes in two passes. */
#include "exporters/pack/suffixes.h"

/* Suffixes that are equal so far form a group, numbered by where it starts in `order`, counting from 1. Group 0 is
 * that of the positions past the end of the text. */
typedef struct {
  guint32 *order;
  guint32 *group;
} Round;

static Round
round_new (guint size, guint depth)
{
  return (Round){ g_new0 (guint32, size), g_new0 (guint32, size + depth) };
}

static void
sort_by_first_byte (const guint8 *text, guint size, Round round)
{
  guint32 start[G_MAXUINT8 + 2] = { 0 };

  for (guint at = 0; at < size; at++)
    start[text[at] + 1]++;
  for (guint byte = 1; byte <= G_MAXUINT8; byte++)
    start[byte] += start[byte - 1];
  for (guint at = 0; at < size; at++)
    round.group[at] = start[text[at]] + 1;
  for (guint at = 0; at < size; at++)
    round.order[start[text[at]]++] = at;
}

/* Refills each group in the order of what comes `sorted` bytes later. */
static void
sort_within_groups (Round from, Round to, guint size, guint sorted)
{
  guint32 *next_free = to.group;

  for (guint i = 0; i < size; i++)
    next_free[i] = i;
  for (guint at = size - MIN (size, sorted); at < size; at++)
    to.order[next_free[from.group[at] - 1]++] = at;
  for (guint i = 0; i < size; i++) {
    if (from.order[i] >= sorted) {
      guint at = from.order[i] - sorted;

      to.order[next_free[from.group[at] - 1]++] = at;
    }
  }
}

/* Returns the number of groups. */
static guint
split_groups (Round from, Round to, guint size, guint sorted)
{
  guint64 last_key = 0;
  guint group = 0;
  guint groups = 0;

  for (guint i = 0; i < size; i++) {
    guint at = to.order[i];
    guint64 key = (guint64) from.group[at] << 32 | from.group[at + sorted];

    group = key != last_key ? i + 1 : group;
    groups += key != last_key;
    to.group[at] = group;
    last_key = key;
  }
  return groups;
}

TwLzSuffixes
tw_lz_suffixes_sort (const guint8 *text, guint size, guint depth)
{
  Round round = round_new (size, depth);
  Round spare = round_new (size, depth);
  guint groups = 0;

  sort_by_first_byte (text, size, round);
  for (guint sorted = 1; sorted < depth && groups < size; sorted *= 2) {
    Round from = round;

    round = spare;
    spare = from;
    sort_within_groups (from, round, size, sorted);
    groups = split_groups (from, round, size, sorted);
  }
  g_free (spare.order);
  g_free (spare.group);

  for (guint i = 0; i < size; i++)
    round.group[round.order[i]] = i;
  return (TwLzSuffixes){ .order = round.order, .rank = round.group };
}

void
tw_lz_suffixes_clear (TwLzSuffixes *suffixes)
{
  g_clear_pointer (&suffixes->order, g_free);
  g_clear_pointer (&suffixes->rank, g_free);
}
