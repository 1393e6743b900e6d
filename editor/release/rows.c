#include "editor/release/rows.h"

#define MEMORY_ROW 0x1000
#define DISK_ROW 50
#define MOST_UNFOLDED 24

int
tw_picture_row_size (const TwBudgetSpace *space)
{
  return space->kind == TW_SPACE_MEMORY ? MEMORY_ROW : space->kind == TW_SPACE_DISK ? DISK_ROW : space->bank_size;
}

const TwBudgetPart *
tw_part_at (const TwBudgetSpace *space, int offset)
{
  for (guint i = 0; i < space->parts->len; i++) {
    const TwBudgetPart *part = tw_budget_part (space, i);

    if (offset >= part->start && offset < part->start + part->size)
      return part;
  }
  return NULL;
}

GArray *
tw_picture_rows (const TwBudgetSpace *space)
{
  GArray *rows = g_array_new (FALSE, FALSE, sizeof (TwPictureRow));
  const int size = tw_picture_row_size (space);

  for (TwPictureRow row = { 0 }; row.start < space->size; row.start += row.size) {
    const TwBudgetPart *part = tw_part_at (space, row.start);
    const int filled = (part->start + part->size - row.start) / size;

    row.size = space->size > MOST_UNFOLDED * size ? MAX (filled, 1) * size : size;
    g_array_append_val (rows, row);
  }
  return rows;
}

int
tw_space_limit (const TwBudgetSpace *space)
{
  guint first = 0;

  while (tw_budget_part (space, first)->fixed)
    first++;
  return tw_budget_part (space, first)->start + space->capacity;
}
