/* Counts the branches that are taken across a page. Resources move, so the counts are kept by name. */
#pragma once

#include "exporters/profile/profile.h"
#include "model/cpu/cpu.h"

typedef struct TwBranches TwBranches;

/* It borrows both. */
TwBranches *tw_branches_new (const TwBuild *build, const TwCpu *cpu);
void tw_branches_free (TwBranches *self);

void tw_branches_count (TwBranches *self, guint16 address, guint tick);

/* Call when resources may move or go. */
void tw_branches_forget_addresses (TwBranches *self);

/* As TwProfile has them. */
GArray *tw_branches_list_hot (const TwBranches *self);
