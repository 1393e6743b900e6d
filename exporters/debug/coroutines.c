#include "exporters/debug/coroutines.h"

#include "exporters/link/address.h"

#define ZERO_PAGE 0x100

/* Cells of a coroutine's header, as in script.inc. The first two are low bytes. */
enum {
  SIZE,
  FILE_NUMBER,
  OFFSET,
};

static gboolean
read_at (const TwGameMemory *memory, const char *label, guint index, guint8 *bytes, gsize size, GError **error)
{
  return memory->read (memory->data, (guint16) (tw_engine_address (label) + index), bytes, size, error);
}

static void
locate (TwScriptPlace *place, const TwCompiledGame *game, guint8 file, guint offset)
{
  place->points = tw_script_points_in_file (game, file, offset);
  place->offset = place->points != NULL ? offset - place->points->unit->offset : 0;
}

gboolean
tw_script_place_read (TwScriptPlace *place, const TwCompiledGame *game, const TwGameMemory *memory, GError **error)
{
  const guint16 next = tw_engine_address ("next_byte");
  guint8 zero[ZERO_PAGE], file, low, high;

  if (!memory->read (memory->data, 0, zero, sizeof zero, error) ||
      !read_at (memory, "script_file", 0, &file, 1, error) || !read_at (memory, "resource_low", file, &low, 1, error) ||
      !read_at (memory, "resource_high", file, &high, 1, error))
    return FALSE;
  *place = (TwScriptPlace){ .coroutine = zero[tw_engine_address ("script_running")],
                            .top = zero[tw_engine_address ("script_top")] };
  if (high != 0)
    locate (place, game, file, (guint16) ((zero[next] | zero[next + 1] << 8) - (low | high << 8)));
  return TRUE;
}

gboolean
tw_coroutines_read (TwCoroutines *self, const TwGameMemory *memory, GError **error)
{
  return read_at (memory, "script_stack_low", 0, self->low, sizeof self->low, error) &&
         read_at (memory, "script_stack_high", 0, self->high, sizeof self->high, error) &&
         read_at (memory, "script_cells_used", 0, &self->used, 1, error);
}

static gboolean
is_coroutine (const TwCoroutines *self, guint cell)
{
  return cell + C64_SCRIPT_HEADER <= MIN (self->used, (guint) C64_SCRIPT_CELLS) && self->low[cell + SIZE] > 0;
}

guint
tw_coroutines_count_before (const TwCoroutines *self, guint cell)
{
  guint count = 0;

  for (guint first = 0; first < cell && is_coroutine (self, first); first += self->low[first + SIZE])
    count++;
  return count;
}

gboolean
tw_coroutines_find (const TwCoroutines *self, guint older, const TwCompiledGame *game, TwScriptPlace *place)
{
  guint first = 0;

  for (; older > 0 && is_coroutine (self, first); older--)
    first += self->low[first + SIZE];
  *place = (TwScriptPlace){ .coroutine = (guint8) first };
  if (is_coroutine (self, first))
    locate (place, game, self->low[first + FILE_NUMBER], tw_coroutines_get_cell (self, (int) first + OFFSET));
  return place->points != NULL;
}
