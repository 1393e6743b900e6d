#include "model/graphics/budget/nearest.h"

#define LOW_BITS_OF_PAIRS G_GUINT64_CONSTANT (0x5555555555555555)
#define NEVER G_MAXUINT64

/* A merge only adds uses and takes keepers away. So a cost that is out of date is too low, never too high, and need
 * not be found again until it is the lowest. */
typedef struct {
  guint64 cost;
  guint keeper;
  gboolean stale, dropped;
} Best;

typedef struct {
  TwCandidate *candidates;
  Best *best;
  guint count;
  int chars;
} Search;

TwCharLook
tw_char_look (const TwChar *character, gboolean hires_area)
{
  TwCharLook look = { .ink = character->colour };

  memcpy (&look.low, character->rows, sizeof character->rows);
  look.high = look.low;
  if (!hires_area && character->colour >= TW_MULTICOLOUR) {
    look.low = (look.low & LOW_BITS_OF_PAIRS) * 3;
    look.high = (look.high >> 1 & LOW_BITS_OF_PAIRS) * 3;
    look.ink -= TW_MULTICOLOUR;
  }
  if ((look.low & look.high) == 0)
    look.ink = 0;
  return look;
}

int
tw_char_looks_differ (const TwCharLook *a, const TwCharLook *b)
{
  return __builtin_popcountll ((a->low ^ b->low) | (a->high ^ b->high) | (a->ink != b->ink ? a->low & a->high : 0));
}

/* Stops counting once it is past `bound`. */
static guint64
cost_of (const TwCandidate *dropped, const TwCandidate *kept, int chars, guint64 bound)
{
  guint64 cost = 0;

  for (int way = 0; way < 2; way++) {
    for (int i = 0; dropped->uses[way] > 0 && i < chars && cost <= bound; i++)
      cost += dropped->uses[way] * tw_char_looks_differ (&dropped->looks[way][i], &kept->looks[way][i]);
  }
  return cost;
}

static guint64
all_uses (const TwCandidate *candidate)
{
  return candidate->uses[0] + candidate->uses[1];
}

/* Of equally near keepers, the most used. */
static Best
find_keeper (const Search *search, guint index)
{
  const TwCandidate *candidate = &search->candidates[index];
  Best best = { .cost = NEVER };

  for (guint i = 0; i < search->count && !candidate->pinned; i++) {
    const TwCandidate *other = &search->candidates[i];
    guint64 cost;

    if (i == index || search->best[i].dropped || other->group != candidate->group || candidate->needs & ~other->suits)
      continue;
    cost = cost_of (candidate, other, search->chars, best.cost);
    if (cost < best.cost || (cost == best.cost && all_uses (other) > all_uses (&search->candidates[best.keeper])))
      best = (Best){ .cost = cost, .keeper = i };
  }
  return best;
}

/* Of equally cheap ones, the last: older art stays. */
static guint
find_cheapest (const Search *search)
{
  guint cheapest = 0;

  for (guint i = 1; i < search->count; i++) {
    if (search->best[i].cost <= search->best[cheapest].cost)
      cheapest = i;
  }
  return cheapest;
}

static void
merge (Search *search, TwPairing pairing)
{
  const TwCandidate *dropped = &search->candidates[pairing.dropped];
  TwCandidate *kept = &search->candidates[pairing.kept];

  kept->uses[0] += dropped->uses[0];
  kept->uses[1] += dropped->uses[1];
  kept->needs |= dropped->needs;
  search->best[pairing.kept].stale = TRUE;
  search->best[pairing.dropped] = (Best){ .cost = NEVER, .dropped = TRUE };
}

GArray *
tw_pair_nearest (TwCandidate *candidates, guint count, TwPairingRules rules)
{
  g_autofree Best *bests = g_new0 (Best, count);
  Search search = { candidates, bests, count, rules.chars };
  GArray *pairings = g_array_new (FALSE, FALSE, sizeof (TwPairing));

  for (guint i = 0; i < count; i++)
    bests[i] = find_keeper (&search, i);
  while (count > 0) {
    guint index = find_cheapest (&search);
    Best *best = &bests[index];
    TwPairing pairing = { index, best->keeper, best->cost };

    if (best->cost == NEVER)
      break;
    if (best->stale || bests[best->keeper].dropped) {
      *best = find_keeper (&search, index);
    } else if (pairings->len >= rules.wanted && best->cost > rules.near * all_uses (&candidates[index])) {
      best->cost = NEVER;
    } else {
      g_array_append_val (pairings, pairing);
      merge (&search, pairing);
    }
  }
  return pairings;
}
