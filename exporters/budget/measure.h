/* Making a budget. */
#pragma once

#include <glib/gi18n.h>

#include "exporters/build.h"
#include "exporters/compile/compile.h"

/* The build has its files and, unless an area is too full, their places. */
TwBudget *tw_budget_new (const TwCompiledGame *game, const TwBuild *build, TwTarget target);

void tw_budget_measure_memory (TwBudget *budget, const TwCompiledGame *game, const TwBuild *build);
void tw_budget_measure_media (TwBudget *budget, const TwCompiledGame *game, const TwBuild *build);

GPtrArray *tw_budget_spaces_new (void);
TwBudgetSpace *tw_budget_add_space (GPtrArray *spaces, TwSpaceKind kind, const char *key, const char *name);

typedef struct {
  TwPartType type;
  const char *name;       /* marked with N_, and static; NULL: the record's */
  const TwRecord *record; /* may be NULL */
  const char *key;        /* NULL: the record's id, or else the name in English */
  TwId area;
  gboolean fixed, moves;
} TwPartOf;

#define TW_FREE_PART N_ ("Free")

/* As the user reads it. */
const char *tw_part_name (TwPartOf what);

/* It joins an earlier part of the same key. Nothing is added for no size. */
void tw_budget_add_part (TwBudgetSpace *space, TwPartOf what, gsize size);
void tw_budget_add_fixed (TwBudgetSpace *space, TwPartType type, const char *name, gsize size);

/* Adds all the parts of `from`, whose keys must be new to `space`. */
void tw_budget_copy_parts (TwBudgetSpace *space, const TwBudgetSpace *from);

/* Adds the free part, which tw_budget_close sizes once the space has its capacity and all its parts. */
void tw_budget_add_free (TwBudgetSpace *space);
void tw_budget_close (TwBudgetSpace *space);

TwPartOf tw_part_of_unit (const TwUnit *unit);
TwPartOf tw_part_of_level (const TwCompiledLevel *level, const TwCompiledArea *area);
