#include "exporters/debug/stop.h"

#include "model/error.h"

static gboolean
read_word (const TwGameMemory *memory, guint address, guint16 *word, GError **error)
{
  guint8 bytes[2] = { 0 };
  const gboolean read = memory->read (memory->data, (guint16) MIN (address, G_MAXUINT16 - 1), bytes, 2, error);

  *word = (guint16) (bytes[0] | bytes[1] << 8);
  return read;
}

static void
clear_value (gpointer value)
{
  g_free (((TwScriptValue *) value)->name);
}

static GArray *
values_new (void)
{
  GArray *values = g_array_new (FALSE, FALSE, sizeof (TwScriptValue));

  g_array_set_clear_func (values, clear_value);
  return values;
}

static void
clear_frame (gpointer frame)
{
  g_free (((TwScriptFrame *) frame)->function);
  g_array_unref (((TwScriptFrame *) frame)->locals);
}

/* `base` is the cell of the function's first slot. */
static void
add_frame (TwScriptStop *stop, const TwScriptPoints *points, const TwScriptPoint *point, const TwCoroutines *cells,
           int base)
{
  const TwScriptFrame frame = { point->function != points->script->main ? g_strdup (point->function->name) : NULL,
                                point->line, values_new () };

  for (guint scope = point->scope; scope != 0;) {
    const TwScriptLocal *local = &g_array_index (points->locals, TwScriptLocal, scope - 1);
    const TwScriptValue value = { g_strdup (local->name), (gint16) tw_coroutines_get_cell (cells, base + local->slot) };

    g_array_prepend_val (frame.locals, value);
    scope = local->outer;
  }
  g_array_append_val (stop->frames, frame);
}

/* Below a function's slots is the offset to return to, which says how deep its caller's part of the stack is. */
static gboolean
read_frames (TwScriptStop *stop, const TwScriptPlace *place, const TwScriptPoint *point, const TwCoroutines *cells,
             GError **error)
{
  const TwScriptPoints *points = place->points;
  const int bottom = place->coroutine + C64_SCRIPT_HEADER;

  for (int top = place->top; point != NULL && top < C64_SCRIPT_CELLS && top + 1 - point->depth >= bottom;) {
    top -= point->depth;
    add_frame (stop, points, point, cells, top + 1);
    if (point->function == points->script->main)
      return TRUE;
    point = tw_script_point_at (points, TW_POINT_RETURN, tw_coroutines_get_cell (cells, top) - points->unit->offset);
  }
  return tw_fail (error, TW_ERROR_DAMAGED, "Something has overwritten the stack of the script “%s”.",
                  points->source->base.name);
}

/* 0 if no compiled statement names it. */
static guint
number_of_global (const GArray *entries, const char *name)
{
  for (guint i = 0; i < entries->len; i++) {
    const TwStateEntry *entry = &g_array_index (entries, TwStateEntry, i);

    if (g_strcmp0 (entry->global, name) == 0)
      return (guint) entry->number;
  }
  return 0;
}

static gboolean
read_globals (TwScriptStop *stop, const GPtrArray *names, const TwCompiledGame *game, const TwGameMemory *memory,
              GError **error)
{
  g_autoptr (GArray) entries = tw_state_list_entries (game->state);
  guint16 variables;

  if (!read_word (memory, C64_HEAP_START + offsetof (C64Game, variables), &variables, error))
    return FALSE;
  for (guint i = 0; i < names->len; i++) {
    const guint number = number_of_global (entries, names->pdata[i]);
    guint16 word = 0;

    if (number != 0 && !read_word (memory, variables + 2 * number, &word, error))
      return FALSE;
    g_array_append_vals (stop->globals, &(TwScriptValue){ g_strdup (names->pdata[i]), (gint16) word }, 1);
  }
  return TRUE;
}

TwScriptStop *
tw_script_stop_read (const TwScriptPlace *place, const TwScriptPoint *statement, const TwCoroutines *coroutines,
                     const TwCompiledGame *game, const TwGameMemory *memory, GError **error)
{
  g_autoptr (TwScriptStop) stop = g_atomic_rc_box_new0 (TwScriptStop);

  stop->source = tw_record_ref (place->points->source);
  stop->frames = g_array_new (FALSE, FALSE, sizeof (TwScriptFrame));
  stop->globals = values_new ();
  g_array_set_clear_func (stop->frames, clear_frame);
  if (!read_frames (stop, place, statement, coroutines, error) ||
      !read_globals (stop, place->points->script->globals, game, memory, error))
    return NULL;
  return g_steal_pointer (&stop);
}

static void
clear_stop (gpointer data)
{
  TwScriptStop *stop = data;

  tw_record_unref (stop->source);
  g_array_unref (stop->frames);
  g_array_unref (stop->globals);
}

TwScriptStop *
tw_script_stop_ref (const TwScriptStop *stop)
{
  return g_atomic_rc_box_acquire ((TwScriptStop *) stop);
}

void
tw_script_stop_unref (TwScriptStop *stop)
{
  g_atomic_rc_box_release_full (stop, clear_stop);
}
