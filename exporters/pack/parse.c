/* A shortest path, from the end of the data backwards. Lengths between one power of two and the next take the same
 * number of bits, so each such range needs one look-up of its cheapest end, not one for each length. */
#include "exporters/pack/parse.h"

#include "exporters/pack/doynamite.h"

#define BLOCK_SIZE 65536U /* positions whose matches are held at once */
#define LEVELS 8U         /* ranges of 1, 2, 4 ... 128 lengths */
#define RING_SIZE 512U

/* From the top: the bits of the rest of the stream, its tokens, and the length of the first of them. */
typedef guint64 Cost;

#define TOKEN ((Cost) 1 << 9)
#define BIT ((Cost) 1 << 34)
#define IMPOSSIBLE ((Cost) 1 << 63)
#define MATCH_BYTE ((Cost) 1)
#define LITERAL_BYTE (8 * BIT + 1)
#define MATCH_HEAD (TOKEN + (1 + TW_LZ_CLASS_BITS) * BIT)

G_STATIC_ASSERT (TOKEN > TW_LZ_MAX_LENGTH && BIT > TOKEN * TW_DOYNAMITE_MAX_SIZE);
G_STATIC_ASSERT (IMPOSSIBLE / LITERAL_BYTE / 2 > (Cost) TW_DOYNAMITE_MAX_SIZE);
G_STATIC_ASSERT (1 << LEVELS == TW_LZ_MAX_LENGTH && RING_SIZE > TW_LZ_MAX_LENGTH);

/* The costs of the positions just ahead. Entry [at][level] is the cheapest way to go on from one of the 2^level
 * positions that start at `at`, with the bytes on the way there. */
typedef struct {
  Cost cheapest[RING_SIZE][LEVELS];
} Ahead;

typedef struct {
  const TwLzWidths *widths;
  Ahead type_due;  /* after a match or a full run */
  Ahead match_due; /* after any other run */
} Parser;

static inline guint
length_of (Cost cost)
{
  return cost % TOKEN;
}

static inline Cost
cheaper (Cost a, Cost b)
{
  return MIN (a, b);
}

/* The cheapest token from `at` that is from `length` to `length` + 2^level - 1 bytes long, without its head. */
static inline Cost
look_ahead (const Ahead *ahead, guint at, guint length, guint level, Cost byte)
{
  return ahead->cheapest[(at + length) % RING_SIZE][level] + length * byte;
}

static inline void
record (Ahead *ahead, guint at, Cost cost, Cost byte)
{
  Cost *cheapest = ahead->cheapest[at % RING_SIZE];

  cheapest[0] = cost -= length_of (cost);
  for (guint level = 0; level + 1 < LEVELS; level++)
    cheapest[level + 1] = cost = cheaper (cost, look_ahead (ahead, at, 1U << level, level, byte));
}

/* With its type bit. */
static Cost
cheapest_run (const Parser *parser, guint at)
{
  Cost cost = look_ahead (&parser->type_due, at, TW_LZ_MAX_LENGTH, 0, LITERAL_BYTE) + 2 * LEVELS * BIT;

  for (guint level = 0; level < LEVELS; level++)
    cost = cheaper (cost, look_ahead (&parser->match_due, at, 1U << level, level, LITERAL_BYTE) + 2 * level * BIT);
  return cost + TOKEN + 2 * BIT;
}

/* The cheapest long match from `shortest` to `longest` bytes, without its head and offset. */
static Cost
cheapest_length (const Parser *parser, guint at, guint shortest, guint longest)
{
  Cost cost = IMPOSSIBLE;

  while (shortest <= longest) {
    guint digits = tw_lz_log2 (shortest - 1);
    guint last = MIN (longest, 2U << digits);
    guint level = tw_lz_log2 (last + 1 - shortest);
    Cost low = look_ahead (&parser->type_due, at, shortest, level, MATCH_BYTE);
    Cost high = look_ahead (&parser->type_due, at, last + 1 - (1U << level), level, MATCH_BYTE);

    cost = cheaper (cost, cheaper (low, high) + 2 * digits * BIT);
    shortest = last + 1;
  }
  return cost;
}

/* Without a type bit. */
static Cost
cheapest_match (const Parser *parser, guint at, const TwLzMatches *matches, TwLzMatch *choice)
{
  const TwLzWidths *widths = parser->widths;
  Cost best = IMPOSSIBLE;
  guint offset = matches->pair_offset;
  guint covered = TW_LZ_SHORT_LENGTH;

  if (offset != 0)
    best = look_ahead (&parser->type_due, at, TW_LZ_SHORT_LENGTH, 0, MATCH_BYTE) +
           widths->short_match[tw_lz_class (widths->short_match, offset)] * BIT;

  for (guint offset_class = 0; offset_class < TW_LZ_CLASSES; offset_class++) {
    TwLzMatch match = matches->longest[offset_class];

    if (match.length > covered) {
      Cost cost = cheapest_length (parser, at, covered + 1, match.length) + widths->long_match[offset_class] * BIT;

      offset = cost < best ? match.offset : offset;
      best = cheaper (best, cost);
      covered = match.length;
    }
  }
  *choice = (TwLzMatch){ length_of (best), offset };
  return best + MATCH_HEAD;
}

static void
choose (Parser *parser, guint at, const TwLzMatches *matches, TwLzChoice *choice)
{
  Cost run = cheapest_run (parser, at);
  Cost match = cheapest_match (parser, at, matches, &choice->match);

  choice->run = run < match + BIT ? length_of (run) : 0;
  record (&parser->type_due, at, cheaper (run, match + BIT), MATCH_BYTE);
  record (&parser->match_due, at, match, LITERAL_BYTE);
}

static Parser *
parser_new (guint size, const TwLzWidths *widths)
{
  Parser *parser = g_new (Parser, 1);

  parser->widths = widths;
  for (guint at = 0; at < RING_SIZE; at++)
    for (guint level = 0; level < LEVELS; level++)
      parser->type_due.cheapest[at][level] = parser->match_due.cheapest[at][level] = IMPOSSIBLE;

  /* Every stream ends with the same marker, so only its type bit counts. */
  record (&parser->type_due, size, BIT, MATCH_BYTE);
  record (&parser->match_due, size, 0, LITERAL_BYTE);
  return parser;
}

TwLzChoice *
tw_lz_parse (const guint8 *data, guint first, guint size, const TwLzWidths *widths)
{
  g_autofree Parser *parser = parser_new (size, widths);
  TwLzChoice *choices = g_new (TwLzChoice, size + 1);

  choices[size] = (TwLzChoice){ .match = { TW_LZ_END_LENGTH, 1 } };
  for (guint at = size; at > first;) {
    guint start = at - MIN (at - first, BLOCK_SIZE);
    g_autofree TwLzMatches *matches = tw_lz_find_matches (data, size, start, at, widths);

    while (at > start) {
      at--;
      choose (parser, at, &matches[at - start], &choices[at]);
    }
  }
  return choices;
}
