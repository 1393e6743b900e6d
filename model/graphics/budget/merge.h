/* Merging a tileset's near-duplicate chars and tiles, to bring it within its budget.
 *
 *     g_autoptr (TwMergePlan) plan = tw_merge_plan_new (snapshot, tileset, &budget);
 *     g_autofree TwMergeChoice *choices = g_new0 (TwMergeChoice, plan->length);
 *
 *     if (tw_merge_plan_fit (plan, choices))
 *       tw_merge_plan_apply (plan, choices, project, error);
 *
 * A char's merge gives it the pixels of another and leaves its colour; a tile's puts another of the same collision in
 * its place. Any selection of a plan's merges is valid. Animated tiles, and the frames of animations and of objects,
 * never change. A plan never changes either, so any thread may make or read one.
 */
#pragma once

#include "model/project.h"

typedef enum {
  TW_ART_CHARS,
  TW_ART_TILES,
  TW_N_ART_KINDS,
} TwArtKind;

typedef struct {
  guint of[TW_N_ART_KINDS];
} TwArtCount;

/* How a build counts a tileset, and how much it allows. */
typedef struct {
  TwArtCount (*count) (TwSnapshot *snapshot, TwId tileset);
  TwArtCount limit;
} TwArtBudget;

/* A tile, or one of its chars. */
typedef struct {
  const TwTile *tile;
  int corner;
} TwSample;

typedef struct TwMerge TwMerge;

struct TwMerge {
  TwArtKind kind;
  TwSample dropped, kept;
  const TwMerge *next; /* the later merge that drops the kept one, if any */
  guint uses;          /* how often the areas show the dropped one */
  guint64 cost;        /* the pixels of the world that change, if all earlier merges are made too */
  TwId area;           /* one of the places that change */
  TwPoint at;
};

typedef struct {
  TwSnapshot *snapshot;
  TwId tileset;
  const TwArtBudget *budget;
  TwArtCount before;
  TwMerge *merges; /* those of chars, then those of tiles; each kind's cheapest first */
  guint length;
  guint first[TW_N_ART_KINDS + 1]; /* where each kind's merges start, and the last kind's end */

  /* private */
  GHashTable *by_rows, *by_tile, *locked;
} TwMergePlan;

/* There is one of these for each merge of a plan. */
typedef enum {
  TW_MERGE_OPEN,
  TW_MERGE_CHOSEN,
  TW_MERGE_REFUSED,
} TwMergeChoice;

/* Proposes what is nearly alike, and if the tileset is over its budget, ample merges to fit. `budget` must last. */
TwMergePlan *tw_merge_plan_new (TwSnapshot *snapshot, TwId tileset, const TwArtBudget *budget);
TwMergePlan *tw_merge_plan_ref (TwMergePlan *plan);
void tw_merge_plan_unref (TwMergePlan *plan);

/* What takes the dropped one's place if this merge is made along with the chosen ones. */
TwSample tw_merge_plan_outcome (const TwMergePlan *plan, const TwMergeChoice *choices, const TwMerge *merge);

/* The chars that a cell with this tile shows after the chosen merges. */
void tw_merge_plan_show (const TwMergePlan *plan, const TwMergeChoice *choices, const TwTile *tile, TwChar chars[4]);

/* Makes the chosen merges, as one undo step. Fails if the project is no longer as the plan found it. */
gboolean tw_merge_plan_apply (const TwMergePlan *plan, const TwMergeChoice *choices, TwProject *project,
                              GError **error);

/* What the build would count after the chosen merges. */
TwArtCount tw_merge_plan_count (const TwMergePlan *plan, const TwMergeChoice *choices);

/* Chooses the cheapest open merges until the tileset fits. If all of them are not enough, chooses none and fails. */
gboolean tw_merge_plan_fit (const TwMergePlan *plan, TwMergeChoice *choices);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TwMergePlan, tw_merge_plan_unref)
