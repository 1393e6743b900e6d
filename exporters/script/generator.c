/* A whole script: the cells that its coroutine takes, its statements, the functions that they call, and then its data.
 */
#include "exporters/script/generator.h"

#include <glib/gi18n.h>

#include "exporters/compile/units.h"

void
tw_generator_report (TwGenerator *self, TwSeverity severity, const char *code, TwSpan span, char *message)
{
  TwProblem *problem = tw_problems_add (self->problems, severity, code, self->entry->source, "%s", message);

  tw_problem_locate_in_text (problem, span.line, span.column);
  g_free (message);
}

/* Adds what its calls need. No function leads back to itself. */
static int
settle_need (TwRoutine *routine)
{
  for (guint i = 0; i < routine->calls->len; i++) {
    const TwCall *call = &g_array_index (routine->calls, TwCall, i);
    const int need = call->depth + settle_need (call->callee);

    if (need > routine->need) {
      routine->need = need;
      routine->deepest = call->span;
    }
  }
  g_array_set_size (routine->calls, 0);
  return routine->need;
}

static void
write_unit (TwGenerator *self, int need)
{
  const guint8 cells = (guint8) (C64_SCRIPT_HEADER + need);
  TwUnit *unit = self->entry->unit;
  g_autoptr (GByteArray) bytes = NULL;

  for (guint i = 0; i < self->data->len; i++) {
    const TwScriptData *data = &g_array_index (self->data, TwScriptData, i);

    tw_bytecode_put_label (self->code, data->label);
    tw_bytecode_add_data (self->code, data->bytes);
  }
  bytes = tw_bytecode_finish (self->code);
  tw_module_add (unit->module, &cells, sizeof cells);
  tw_module_add (unit->module, bytes->data, bytes->len);
  tw_place_points (self, sizeof cells);
  for (guint i = 0; i < self->data->len; i++) {
    const TwScriptData *data = &g_array_index (self->data, TwScriptData, i);

    tw_unit_refer (unit, (guint) sizeof cells + tw_bytecode_get_offset (self->code, data->label), data->far);
  }
}

static void
clear_data (gpointer data)
{
  g_bytes_unref (((TwScriptData *) data)->bytes);
}

void
tw_generate (TwCompiledGame *game, TwScriptEntry *entry, GPtrArray *problems)
{
  const GPtrArray *functions = entry->script->functions;
  g_autoptr (TwBytecode) code = tw_bytecode_new ();
  g_autoptr (GPtrArray) wanted = g_ptr_array_new ();
  g_autoptr (GArray) data = g_array_new (FALSE, FALSE, sizeof (TwScriptData));
  g_autofree TwRoutine *routines = g_new0 (TwRoutine, functions->len + 1);
  TwRoutine *top = &routines[functions->len];
  TwGenerator self = { .game = game, .entry = entry, .problems = problems, .code = code };

  self.functions = routines;
  self.wanted = wanted;
  self.data = data;
  g_array_set_clear_func (data, clear_data);
  for (guint i = 0; i <= functions->len; i++)
    routines[i] = (TwRoutine){ .source = i < functions->len ? functions->pdata[i] : entry->script->main,
                               .label = tw_bytecode_new_label (code),
                               .calls = g_array_new (FALSE, FALSE, sizeof (TwCall)) };
  g_ptr_array_add (wanted, top);
  for (guint i = 0; i < wanted->len; i++) /* which adds to them */
    tw_emit_routine (&self, wanted->pdata[i]);

  if (settle_need (top) > C64_SCRIPT_STACK)
    tw_generator_report (&self, TW_SEVERITY_ERROR, "script-too-deep", top->deepest,
                         g_strdup_printf (_ ("This needs %d values at once, %d more than the limit of %d. Variables, "
                                             "calls within calls, and numbers in a text all count; globals do not."),
                                          top->need, top->need - C64_SCRIPT_STACK, C64_SCRIPT_STACK));
  else if (entry->unit != NULL)
    write_unit (&self, top->need);
  for (guint i = 0; i <= functions->len; i++)
    g_array_unref (routines[i].calls);
}
