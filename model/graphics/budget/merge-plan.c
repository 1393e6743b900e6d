/* Finds what a tileset's areas show, and proposes merges among that. */
#include "model/graphics/budget/ids.h"
#include "model/graphics/budget/merge.h"
#include "model/graphics/budget/nearest.h"
#include "model/graphics/budget/survey.h"
#include "model/graphics/char-animation.h"
#include "model/graphics/drawing/chars.h"

#define BOTH_WAYS 3
#define SPARE_MERGES 64 /* beyond twice the excess, so that there are others for those that the artist refuses */

/* A char's two ways are multicolour and hires; a tile's, a mixed area and a hires one. */
static const TwPairingRules rules_of[] = {
  [TW_ART_CHARS] = { .chars = 1, .near = 6 },
  [TW_ART_TILES] = { .chars = 4, .near = 16 },
};

/* The distinct chars, or tiles, in order of appearance. */
typedef struct {
  GArray *candidates;  /* TwCandidate */
  GArray *drafts;      /* TwMerge: for each, the merge that would drop it, without the keeper */
  GHashTable *indices; /* GBytes of what makes one distinct -> its index */
  GHashTable *members; /* from the id of each tile, or the rows of each char, to that index */
} Pool;

static Pool
pool_new (void)
{
  return (Pool){ g_array_new (FALSE, FALSE, sizeof (TwCandidate)), g_array_new (FALSE, FALSE, sizeof (TwMerge)),
                 g_hash_table_new_full (g_bytes_hash, g_bytes_equal, (GDestroyNotify) g_bytes_unref, NULL),
                 tw_ids_new () };
}

static void
pool_clear (Pool *pool)
{
  g_array_unref (pool->candidates);
  g_array_unref (pool->drafts);
  g_hash_table_unref (pool->indices);
  g_hash_table_unref (pool->members);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Pool, pool_clear)

/* Finds or adds the candidate with the looks and group of `fresh`, and notes a sighting of it. */
static TwCandidate *
pool_add (Pool *pool, const TwCandidate *fresh, guint64 member, const TwSighting *sighting, int corner)
{
  g_autoptr (GBytes) key = g_bytes_new (fresh, offsetof (TwCandidate, group) + sizeof fresh->group);
  gpointer index;
  TwMerge *draft;

  if (!g_hash_table_lookup_extended (pool->indices, key, NULL, &index)) {
    index = GUINT_TO_POINTER (pool->candidates->len);
    g_hash_table_insert (pool->indices, g_steal_pointer (&key), index);
    g_array_append_vals (pool->candidates, fresh, 1);
    g_array_append_vals (pool->drafts, &(TwMerge){ 0 }, 1);
  }
  tw_ids_map (pool->members, member, GPOINTER_TO_UINT (index));
  draft = &g_array_index (pool->drafts, TwMerge, GPOINTER_TO_UINT (index));
  if (draft->area == TW_ID_NONE)
    *draft = (TwMerge){ .dropped = { sighting->tile, corner }, .area = sighting->area, .at = sighting->at };
  draft->uses += sighting->cells[0] + sighting->cells[1];
  return &g_array_index (pool->candidates, TwCandidate, GPOINTER_TO_UINT (index));
}

static gboolean
is_hires (const TwChar *character, gboolean hires_area)
{
  return hires_area || character->colour < TW_MULTICOLOUR;
}

static void
add_char (Pool *pool, const TwSighting *sighting, int corner)
{
  TwChar character = sighting->tile->chars[corner];
  TwCandidate fresh = { 0 };
  TwCandidate *candidate;

  character.colour = TW_MULTICOLOUR;
  fresh.looks[FALSE][0] = tw_char_look (&character, FALSE);
  character.colour = 0;
  fresh.looks[TRUE][0] = tw_char_look (&character, TRUE);
  if (tw_char_looks_differ (&fresh.looks[FALSE][0], &fresh.looks[TRUE][0]) == 0)
    fresh.suits = BOTH_WAYS;

  candidate = pool_add (pool, &fresh, tw_char_pixels (&character), sighting, corner);
  candidate->pinned |= sighting->locked || tw_char_pixels (&character) == 0;
  for (int hires_area = 0; hires_area < 2; hires_area++) {
    int way = is_hires (&sighting->tile->chars[corner], hires_area);
    guint bit = sighting->cells[hires_area] > 0 ? 1U << way : 0;

    candidate->uses[way] += sighting->cells[hires_area];
    candidate->needs |= bit;
    candidate->suits |= bit;
  }
}

/* A bit for each corner whose pixels move. Such a char is one of its own to the build. */
static guint
moving_corners (TwSnapshot *snapshot, const TwTile *tile, const TwAnimatedTile *animated)
{
  int length = animated != NULL ? tw_char_animation_length (snapshot, animated->animation) : 0;
  guint corners = 0;

  for (int step = 1; step < length; step++) {
    TwChar chars[4];

    tw_char_animation_show (snapshot, animated->animation, step, animated->cell, chars);
    for (int corner = 0; corner < 4; corner++)
      corners |= (guint) (tw_char_pixels (&chars[corner]) != tw_char_pixels (&tile->chars[corner])) << corner;
  }
  return corners;
}

/* A tile that is not placed yet takes part in its chars' merges, so they must suit it too. */
static void
add_unplaced_needs (Pool *pool, const TwSurvey *survey, const TwTile *tile)
{
  for (int corner = 0; corner < 4; corner++) {
    guint64 rows = tw_char_pixels (&tile->chars[corner]);

    for (int hires_area = 0; hires_area < 2 && tw_ids_contain (pool->members, rows); hires_area++) {
      if (survey->modes[hires_area])
        g_array_index (pool->candidates, TwCandidate, tw_ids_lookup (pool->members, rows)).needs |=
            1U << is_hires (&tile->chars[corner], hires_area);
    }
  }
}

static void
gather_chars (Pool *pool, const TwMergePlan *plan, const TwSurvey *survey)
{
  static const TwTile empty;
  g_autoptr (GHashTable) animated = tw_tileset_animated_tiles (plan->snapshot, plan->tileset);

  for (guint i = 0; i < survey->tiles->len; i++) {
    const TwSighting *sighting = &g_array_index (survey->tiles, TwSighting, i);
    guint moving =
        moving_corners (plan->snapshot, sighting->tile, g_hash_table_lookup (animated, &sighting->tile->base.id));

    for (int corner = 0; corner < 4 && sighting->shown; corner++) {
      if ((moving >> corner & 1) == 0)
        add_char (pool, sighting, corner);
    }
  }
  if (survey->empty)
    add_char (pool, &(TwSighting){ .tile = &empty }, 0);
  for (guint i = 0; i < survey->tiles->len; i++) {
    const TwSighting *sighting = &g_array_index (survey->tiles, TwSighting, i);

    if (!sighting->shown && !sighting->locked)
      add_unplaced_needs (pool, survey, sighting->tile);
  }
}

static void
gather_tiles (Pool *pool, const TwSurvey *survey)
{
  for (guint i = 0; i < survey->tiles->len; i++) {
    const TwSighting *sighting = &g_array_index (survey->tiles, TwSighting, i);
    const TwTile *tile = sighting->tile;
    TwCandidate fresh = { .group = tile->collision * TW_N_SLOPES + tile->slope };
    TwCandidate *candidate;

    if (!sighting->shown || sighting->locked)
      continue;
    for (int hires_area = 0; hires_area < 2; hires_area++) {
      for (int corner = 0; corner < 4 && survey->modes[hires_area]; corner++)
        fresh.looks[hires_area][corner] = tw_char_look (&tile->chars[corner], hires_area);
    }
    candidate = pool_add (pool, &fresh, tile->base.id, sighting, 0);
    candidate->uses[0] += sighting->cells[0];
    candidate->uses[1] += sighting->cells[1];
  }
}

/* Appends the kind's merges, and returns the index of the one that drops each member of the pool. */
static GHashTable *
add_merges (TwMergePlan *plan, TwArtKind kind, Pool *pool)
{
  const guint count = pool->candidates->len;
  g_autofree TwMerge **dropping = g_new0 (TwMerge *, count);
  g_autoptr (GArray) pairings = NULL;
  TwPairingRules rules = rules_of[kind];
  GHashTable *by_member = tw_ids_new ();
  GHashTableIter each;
  gpointer member;

  if (plan->before.of[kind] > plan->budget->limit.of[kind])
    rules.wanted = 2 * (plan->before.of[kind] - plan->budget->limit.of[kind]) + SPARE_MERGES;
  pairings = tw_pair_nearest ((TwCandidate *) pool->candidates->data, count, rules);
  for (guint i = pairings->len; i-- > 0;) {
    const TwPairing *pairing = &g_array_index (pairings, TwPairing, i);
    TwMerge *merge = dropping[pairing->dropped] = &plan->merges[plan->length + i];

    *merge = g_array_index (pool->drafts, TwMerge, pairing->dropped);
    merge->kind = kind;
    merge->kept = g_array_index (pool->drafts, TwMerge, pairing->kept).dropped;
    merge->next = dropping[pairing->kept];
    merge->cost = pairing->cost;
  }
  plan->length += pairings->len;
  plan->first[kind + 1] = plan->length;

  g_hash_table_iter_init (&each, pool->members);
  while (g_hash_table_iter_next (&each, &member, NULL)) {
    const TwMerge *merge = dropping[tw_ids_lookup (pool->members, *(TwId *) member)];

    if (merge != NULL)
      tw_ids_map (by_member, *(TwId *) member, (TwId) (merge - plan->merges));
  }
  return by_member;
}

TwMergePlan *
tw_merge_plan_new (TwSnapshot *snapshot, TwId tileset, const TwArtBudget *budget)
{
  TwMergePlan *plan = g_atomic_rc_box_new0 (TwMergePlan);
  g_auto (TwSurvey) survey = tw_survey (snapshot, tileset);
  g_auto (Pool) chars = pool_new ();
  g_auto (Pool) tiles = pool_new ();

  *plan = (TwMergePlan){ .snapshot = tw_snapshot_ref (snapshot),
                         .tileset = tileset,
                         .budget = budget,
                         .before = budget->count (snapshot, tileset),
                         .locked = tw_ids_new () };
  for (guint i = 0; i < survey.tiles->len; i++) {
    const TwSighting *sighting = &g_array_index (survey.tiles, TwSighting, i);

    if (sighting->locked)
      tw_ids_add (plan->locked, sighting->tile->base.id);
  }
  gather_chars (&chars, plan, &survey);
  gather_tiles (&tiles, &survey);
  plan->merges = g_new (TwMerge, chars.candidates->len + tiles.candidates->len);
  plan->by_rows = add_merges (plan, TW_ART_CHARS, &chars);
  plan->by_tile = add_merges (plan, TW_ART_TILES, &tiles);
  return plan;
}

TwMergePlan *
tw_merge_plan_ref (TwMergePlan *plan)
{
  return g_atomic_rc_box_acquire (plan);
}

static void
plan_clear (gpointer data)
{
  TwMergePlan *plan = data;

  tw_snapshot_unref (plan->snapshot);
  g_free (plan->merges);
  g_hash_table_unref (plan->by_rows);
  g_hash_table_unref (plan->by_tile);
  g_hash_table_unref (plan->locked);
}

void
tw_merge_plan_unref (TwMergePlan *plan)
{
  g_atomic_rc_box_release_full (plan, plan_clear);
}
