/* What fills the C64's memory in each area, and each disk side or cartridge. A build measures what it has laid out. */
#pragma once

#include "exporters/media/media.h"
#include "model/record.h"

typedef enum {
  TW_PART_ENGINE,
  TW_PART_RESERVED,
  TW_PART_FREE,
  TW_PART_STATE,
  TW_PART_SAVES,
  TW_PART_FRONT,
  TW_PART_MUSIC,
  TW_PART_SOUND,
  TW_PART_LEVEL,
  TW_PART_MAP,
  TW_PART_TILESET,
  TW_PART_SPRITE,
  TW_PART_ACTOR_TYPE,
  TW_PART_SCRIPT,
  TW_PART_MODULE,
  TW_N_PART_TYPES,
} TwPartType;

/* As in JSON: "actor-type". */
const char *tw_part_type_name (TwPartType type);

typedef enum {
  TW_SPACE_MEMORY,    /* in bytes */
  TW_SPACE_DISK,      /* in blocks */
  TW_SPACE_CARTRIDGE, /* in bytes */
} TwSpaceKind;

typedef struct {
  char *key; /* the same in the next build */
  char *name;
  GStrv holds; /* the names in a file of several things; else NULL */
  TwPartType type;
  TwKind kind;
  TwId id;        /* none if it is no record */
  TwId area;      /* for a level or a map: one that shows it */
  gboolean fixed; /* it lies outside the room that the space counts */
  gboolean moves; /* in memory, so that `start` is no address to rely on */
  int start, size, change;
} TwBudgetPart;

typedef struct {
  char *key;
  char *name;
  TwSpaceKind kind;
  int bank_size;     /* of a cartridge */
  int used, change;  /* the sums of the parts that are neither fixed nor free */
  int capacity;      /* the room for those */
  int size;          /* the sum of all parts */
  gboolean endless;  /* a folder has no capacity, and no free part */
  gboolean compared; /* there is a last build, so the changes are known */
  GArray *parts;     /* TwBudgetPart, as they lie; then, with no size, those that only the last build had */
} TwBudgetSpace;

typedef struct {
  TwTarget target;
  GPtrArray *areas; /* TwBudgetSpace, the tightest first */
  GPtrArray *media; /* a TwBudgetSpace for each side, or one; none if an area is too full */
} TwBudget;

void tw_budget_free (TwBudget *budget);

/* Sets the changes since what was last remembered for this project file: the memory of any build, and the media of one
 * for the same target. */
void tw_budget_compare (TwBudget *budget, const char *project_path);
void tw_budget_remember (const TwBudget *budget, const char *project_path);

/* Where budgets are remembered. NULL if it cannot be made. */
char *tw_budget_folder (void);

/* NULL if it has none of that key. */
TwBudgetPart *tw_budget_find_part (const TwBudgetSpace *space, const char *key);

/* Negative if it is too full. */
static inline int
tw_budget_space_left (const TwBudgetSpace *space)
{
  return space->capacity - space->used;
}

static inline const TwBudgetPart *
tw_budget_part (const TwBudgetSpace *space, guint index)
{
  return &g_array_index (space->parts, TwBudgetPart, index);
}

static inline gboolean
tw_budget_part_counts (const TwBudgetPart *part)
{
  return !part->fixed && part->type != TW_PART_FREE;
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TwBudget, tw_budget_free)
