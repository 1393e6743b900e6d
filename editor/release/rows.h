/* Folds a space into the rows of its picture: 4 KB of memory, a bank, or some blocks each. */
#pragma once

#include "exporters/budget/budget.h"

/* In the space's unit. Where a picture would be too tall, one row stands for several that the same part fills. */
typedef struct {
  int start, size;
} TwPictureRow;

int tw_picture_row_size (const TwBudgetSpace *space);
GArray *tw_picture_rows (const TwBudgetSpace *space);

/* The part that lies at this offset, or NULL. */
const TwBudgetPart *tw_part_at (const TwBudgetSpace *space, int offset);

/* Where the room ends that the space counts. What counts and lies beyond is too much. */
int tw_space_limit (const TwBudgetSpace *space);
