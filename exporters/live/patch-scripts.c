/* Keeps the running scripts going. One whose code has changed starts again from its top. script.inc has the cells. */
#include <glib/gi18n.h>

#include "exporters/live/patch-private.h"

/* A header's cells: the low byte and the high byte of each. */
enum {
  SIZE_AND_HOOK,
  FILE_AND_DEPTH,
  OFFSET,
  SUBJECT,
  SLEEP_AND_PROGRESS,
};

typedef struct {
  guint8 *low, *high;
} Cells;

static Cells
cells_from (const TwPatchSide *side, guint first)
{
  return (Cells){ tw_patch_at (side, "script_stack_low") + first, tw_patch_at (side, "script_stack_high") + first };
}

static guint
get_cell (Cells cells, guint index)
{
  return cells.low[index] | cells.high[index] << 8;
}

static void
set_cell (Cells cells, guint index, guint value)
{
  cells.low[index] = (guint8) value;
  cells.high[index] = (guint8) (value >> 8);
}

/* Texts and places to return to are on the stack as offsets in the resource, and look like any other number. */
static gboolean
may_hold_offsets (Cells cells, const TwUnit *unit)
{
  for (guint i = C64_SCRIPT_HEADER; i <= cells.high[FILE_AND_DEPTH]; i++)
    if (get_cell (cells, i) - unit->offset < unit->module->bytes->len)
      return TRUE;
  return FALSE;
}

static int
find_script (const TwPatch *patch, Cells cells)
{
  const guint file = cells.low[FILE_AND_DEPTH];
  const guint start = tw_patch_at (&patch->old, "resource_low")[file] | tw_patch_at (&patch->old, "resource_high")[file]
                                                                            << 8;

  return tw_patch_find_unit (patch, start + get_cell (cells, OFFSET));
}

/* Copies a coroutine to cell `used`. Returns its new size, or 0 if it does not fit. */
static guint
move_coroutine (const TwPatch *patch, Cells from, int script, guint used)
{
  const TwUnit *old = patch->old.game->units->pdata[script], *new = patch->new.game->units->pdata[script];
  const Cells to = cells_from (&patch->new, used);
  const guint size = new->module->bytes->data[0];
  const gboolean goes_on =
      tw_units_are_alike (old, new, NULL, 0) && (old->offset == new->offset || !may_hold_offsets (from, old));

  if (used + size > C64_SCRIPT_CELLS)
    return 0;
  for (guint i = 0; i < (goes_on ? size : C64_SCRIPT_HEADER); i++)
    set_cell (to, i, get_cell (from, i));
  if (goes_on) {
    set_cell (to, OFFSET, get_cell (from, OFFSET) - old->offset + new->offset);
  } else {
    to.low[SIZE_AND_HOOK] = (guint8) size;
    to.high[FILE_AND_DEPTH] = C64_SCRIPT_HEADER - 1;
    set_cell (to, OFFSET, new->offset + 1);
    set_cell (to, SLEEP_AND_PROGRESS, 0);
  }
  return size;
}

gboolean
tw_patch_scripts (TwPatch *patch)
{
  guint used = 0;

  if ((patch->new.game->features &C64_FEATURE_SCRIPTS) == 0)
    return TRUE;
  for (guint first = 0; first < *tw_patch_at (&patch->old, "script_cells_used");) {
    const Cells cells = cells_from (&patch->old, first);
    const int script = find_script (patch, cells);
    const guint size = script >= 0 && cells.low[SIZE_AND_HOOK] > 0 ? move_coroutine (patch, cells, script, used) : 0;

    if (size == 0)
      return tw_patch_refuse (patch, _ ("the running scripts need more room"));
    first += cells.low[SIZE_AND_HOOK];
    used += size;
  }
  *tw_patch_at (&patch->new, "script_cells_used") = (guint8) used;
  return TRUE;
}
