/* First fit, and then simulated annealing in whole numbers, with one side less for as long as that succeeds. */
#include "exporters/sides/split.h"

enum {
  TURN = 1 << 10,        /* what a link between two sides costs */
  HOTTEST = 3 * TURN,    /* a step may cost this, times a small random number */
  BLOCKS_FOR_ENTRY = 16, /* so that a full directory counts as an excess too */
  ROUNDS = 4,
  STEPS_FOR_LEVEL = 600, /* in a round */
  FEW_LEVELS = 32,       /* fewer get as many steps */
  STEPS_FOR_WEIGHT = 32,
  MAX_WEIGHT = 1 << 20,
};

typedef struct {
  guint8 users[C64_MAX_FILES];
  guint files, blocks;
} Side;

typedef struct {
  const TwSplitTask *task;
  TwSplit split;                 /* a level that is not yet placed has side 0 */
  Side sides[C64_MAX_SIDES + 1]; /* from 1 */
  gint64 turns;
} State;

static const TwLevelUse *
level_at (const State *state, guint level)
{
  return &state->task->uses->levels[level];
}

static void
add_files (State *state, guint number, const GByteArray *files)
{
  Side *side = &state->sides[number];

  for (guint i = 0; i < files->len; i++) {
    if (side->users[files->data[i]]++ == 0) {
      side->files++;
      side->blocks += state->task->blocks[files->data[i]];
    }
  }
}

static void
remove_files (State *state, guint number, const GByteArray *files)
{
  Side *side = &state->sides[number];

  for (guint i = 0; i < files->len; i++) {
    if (--side->users[files->data[i]] == 0) {
      side->files--;
      side->blocks -= state->task->blocks[files->data[i]];
    }
  }
}

static guint
count_turns (const State *state, guint level)
{
  const TwLevelUse *use = level_at (state, level);
  const guint8 *sides = state->split.sides;
  guint turns = sides[level] > 1 ? use->returns : 0;

  for (guint i = 0; i < use->links->len; i++) {
    const TwLevelLink *link = &g_array_index (use->links, TwLevelLink, i);

    if (sides[link->level] != 0 && sides[link->level] != sides[level])
      turns += link->count;
  }
  return turns;
}

/* Either side may be 0. */
static void
move (State *state, guint level, guint to)
{
  const guint from = state->split.sides[level];

  if (from != 0) {
    state->turns -= count_turns (state, level);
    remove_files (state, from, level_at (state, level)->files);
  }
  state->split.sides[level] = (guint8) to;
  if (to != 0) {
    state->turns += count_turns (state, level);
    add_files (state, to, level_at (state, level)->files);
  }
}

static guint
side_excess (const State *state, guint number)
{
  const Side *side = &state->sides[number];
  const TwSideRoom *room = number == 1 ? &state->task->first : &state->task->later;

  return side->blocks - MIN (side->blocks, room->blocks[side->files]) +
         BLOCKS_FOR_ENTRY * (side->files - MIN (side->files, room->max_files));
}

static gint64
excess (const State *state)
{
  gint64 sum = 0;

  for (guint number = 1; number <= state->split.count; number++)
    sum += side_excess (state, number);
  return sum;
}

/* On the first side that has room, or else where it is least over. It adds sides up to `most`. */
static void
fit (State *state, guint level, guint most)
{
  guint best = 1, least = G_MAXUINT;

  for (guint number = 1; number <= MIN (state->split.count + 1, most) && least > 0; number++) {
    move (state, level, number);
    if (side_excess (state, number) < least) {
      least = side_excess (state, number);
      best = number;
    }
  }
  move (state, level, best);
  state->split.count = MAX (state->split.count, best);
}

static void
place_pinned (State *state)
{
  const TwUses *uses = state->task->uses;

  add_files (state, 1, uses->opening);
  state->split.count = 1;
  for (guint level = 0; level < uses->count; level++) {
    const TwLevelUse *use = &uses->levels[level];

    for (guint number = 1; number <= C64_MAX_SIDES && use->pin == TW_PIN_ALL; number++)
      add_files (state, number, use->files);
    if (use->pin > 0) {
      move (state, level, (guint) use->pin);
      state->split.count = MAX (state->split.count, (guint) use->pin);
    }
  }
}

static guint
pick (GRand *rand, guint count)
{
  return g_rand_int (rand) % count;
}

/* Mostly a neighbour's. */
static guint
pick_side (const State *state, guint level, GRand *rand)
{
  const GArray *links = level_at (state, level)->links;
  guint side = 0;

  if (links->len > 0 && pick (rand, 4) > 0)
    side = state->split.sides[g_array_index (links, TwLevelLink, pick (rand, links->len)).level];
  return side != 0 ? side : 1 + pick (rand, state->split.count);
}

/* Moves a level, or swaps two, unless that costs more than `allowance`. Each block of excess costs `weight`. */
static void
step (State *state, const GByteArray *loose, gint64 weight, gint64 allowance, GRand *rand)
{
  const guint level = loose->data[pick (rand, loose->len)], other = loose->data[pick (rand, loose->len)];
  const gboolean swaps = pick (rand, 2) == 0;
  const guint from = state->split.sides[level], to = swaps ? state->split.sides[other] : pick_side (state, level, rand);
  gint64 before;

  if (from == to)
    return;
  before = state->turns * TURN + weight * (side_excess (state, from) + side_excess (state, to));
  move (state, level, to);
  if (swaps)
    move (state, other, from);
  if (state->turns * TURN + weight * (side_excess (state, from) + side_excess (state, to)) <= before + allowance)
    return;
  move (state, level, from);
  if (swaps)
    move (state, other, to);
}

/* It rises while a side is too full and falls while none is, which keeps the search near the edge of what fits. A
 * search that is stuck beyond that edge starts afresh. */
static gint64
next_weight (gint64 weight, gboolean fits)
{
  if (weight > MAX_WEIGHT)
    return 1;
  return fits ? weight - weight / 8 : weight + weight / 8 + 1;
}

/* Leaves the best state that fits, and returns whether it met one. */
static gboolean
anneal (State *state, const GByteArray *loose)
{
  const guint steps = STEPS_FOR_LEVEL * MAX (loose->len, FEW_LEVELS);
  g_autoptr (GRand) rand = g_rand_new_with_seed (state->split.count);
  State now = *state;
  gboolean found = excess (state) == 0;
  gint64 weight = TURN;

  for (guint i = 0; i < ROUNDS * steps && loose->len > 0; i++) {
    const gint64 heat = (gint64) HOTTEST * (steps - i % steps) / steps;
    gboolean fits;

    step (&now, loose, weight, heat * g_bit_nth_lsf (g_rand_int (rand) | 1U << 31, -1) / 2, rand);
    fits = excess (&now) == 0;
    if (fits && (!found || now.turns < state->turns)) {
      *state = now;
      found = TRUE;
    }
    if (i % STEPS_FOR_WEIGHT == 0)
      weight = next_weight (weight, fits);
  }
  return found;
}

static gboolean
drop_last_side (State *state, const GByteArray *loose)
{
  State fewer = *state;

  fewer.split.count--;
  for (guint i = 0; i < loose->len; i++) {
    if (fewer.split.sides[loose->data[i]] > fewer.split.count)
      fit (&fewer, loose->data[i], fewer.split.count);
  }
  if (!anneal (&fewer, loose))
    return FALSE;
  *state = fewer;
  return TRUE;
}

/* Numbers the sides in the order in which play comes to them, but for the first and those that have a pin. */
static void
renumber (TwSplit *split, const TwUses *uses)
{
  guint8 numbers[C64_MAX_SIDES + 1] = { [1] = 1 };
  guint taken = 1U << 1, next = 1;

  for (guint level = 0; level < uses->count; level++) {
    if (uses->levels[level].pin > 0) {
      numbers[split->sides[level]] = split->sides[level];
      taken |= 1U << split->sides[level];
    }
  }
  for (guint level = 0; level < uses->count; level++) {
    const guint side = split->sides[level];

    while (side != 0 && numbers[side] == 0) {
      if ((taken >> ++next & 1) == 0)
        numbers[side] = (guint8) next;
    }
    split->sides[level] = numbers[side];
  }
}

TwSplit
tw_split (const TwSplitTask *task)
{
  g_autoptr (GByteArray) loose = g_byte_array_new ();
  State state = { .task = task };
  guint fewest;

  place_pinned (&state);
  fewest = state.split.count;
  for (guint level = 0; level < task->uses->count; level++) {
    if (task->uses->levels[level].pin == TW_PIN_NONE) {
      g_byte_array_append (loose, &(guint8){ (guint8) level }, 1);
      fit (&state, level, C64_MAX_SIDES);
    }
  }
  for (gboolean fits = anneal (&state, loose); fits && state.split.count > fewest;)
    fits = drop_last_side (&state, loose);
  renumber (&state.split, task->uses);
  return state.split;
}
