/* Keeps the last build's spaces in the user's cache folder. There is a fixed number of slots, and each says whose it
 * is. `subject` tells one project's files apart. */
#pragma once

#include "exporters/budget/budget.h"

typedef struct {
  TwTarget target;
  GHashTable *spaces; /* by key, a GArray of TwBudgetPart with only key, name, type, fixed and size */
  char *bytes;        /* those strings lie here */
} TwPastBuild;

void tw_past_build_write (const char *project_path, const char *subject, TwTarget target, const GPtrArray *spaces);

/* NULL if there is none, or it is damaged. */
TwPastBuild *tw_past_build_read (const char *project_path, const char *subject);
void tw_past_build_free (TwPastBuild *past);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TwPastBuild, tw_past_build_free)
