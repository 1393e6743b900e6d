/* Reads the script machine: its running scripts, and where they are. */
#pragma once

#include "exporters/script/points.h"
#include "exporters/watch/state.h"

/* The instruction that a coroutine runs next. */
typedef struct {
  guint8 coroutine, top;        /* its first cell, and that of its top value */
  const TwScriptPoints *points; /* NULL if it is in none of the game's scripts */
  guint offset;                 /* in the script's unit */
} TwScriptPlace;

/* That of the running one. The machine stands at the label `script_step`. */
gboolean tw_script_place_read (TwScriptPlace *place, const TwCompiledGame *game, const TwGameMemory *memory,
                               GError **error);

typedef struct {
  guint8 low[C64_SCRIPT_CELLS], high[C64_SCRIPT_CELLS], used;
} TwCoroutines;

gboolean tw_coroutines_read (TwCoroutines *self, const TwGameMemory *memory, GError **error);
guint tw_coroutines_count_before (const TwCoroutines *self, guint cell);

/* Where the one with that many before it waits, without its `top`. FALSE if there is none. */
gboolean tw_coroutines_find (const TwCoroutines *self, guint older, const TwCompiledGame *game, TwScriptPlace *place);

static inline guint16
tw_coroutines_get_cell (const TwCoroutines *self, int cell)
{
  return (guint16) (self->low[cell] | self->high[cell] << 8);
}
