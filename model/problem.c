#include "model/problem.h"

#include <glib/gi18n.h>

static void
problem_clear (gpointer data)
{
  TwProblem *problem = data;

  g_free (problem->message);
  g_free (problem->where);
}

TwProblem *
tw_problem_ref (const TwProblem *problem)
{
  return g_atomic_rc_box_acquire ((gpointer) problem);
}

void
tw_problem_unref (gpointer problem)
{
  g_atomic_rc_box_release_full (problem, problem_clear);
}

gboolean
tw_problem_equal (gconstpointer a, gconstpointer b)
{
  const TwProblem *first = a, *second = b;

  return first->severity == second->severity && first->id == second->id && first->area == second->area &&
         g_str_equal (first->message, second->message) && g_str_equal (first->where, second->where);
}

GPtrArray *
tw_problems_new (void)
{
  return g_ptr_array_new_with_free_func (tw_problem_unref);
}

static char *
describe (const TwRecord *record)
{
  if (record == NULL || record->kind == TW_KIND_GAME)
    return g_strdup (_ ("project"));
  if (record->name[0] == '\0')
    return g_strdup (tw_kind_name (record->kind));
  /* Translators: a kind of thing and its name. */
  return g_strdup_printf (_ ("%s \"%s\""), tw_kind_name (record->kind), record->name);
}

TwProblem *
tw_problems_add (GPtrArray *problems, TwSeverity severity, const char *code, gconstpointer record, const char *format,
                 ...)
{
  const TwRecord *base = record;
  TwProblem *problem = g_atomic_rc_box_new0 (TwProblem);
  va_list arguments;

  va_start (arguments, format);
  problem->message = g_strdup_vprintf (_ (format), arguments);
  va_end (arguments);
  problem->severity = severity;
  problem->code = code;
  problem->where = describe (base);
  problem->kind = base != NULL ? base->kind : TW_KIND_GAME;
  problem->id = base != NULL ? base->id : TW_ID_GAME;
  if (problem->kind == TW_KIND_AREA)
    problem->area = problem->id;
  g_ptr_array_add (problems, problem);
  return problem;
}

void
tw_problem_locate (TwProblem *problem, gconstpointer area, TwPoint at)
{
  const TwRecord *base = area;
  g_autofree char *thing = problem->where;

  if (problem->id == base->id)
    problem->where = g_strdup_printf (_ ("%s at %d,%d"), thing, at.x, at.y);
  else
    problem->where = g_strdup_printf (_ ("%s in area \"%s\" at %d,%d"), thing, base->name, at.x, at.y);
  problem->area = base->id;
  problem->located = TRUE;
  problem->at = at;
}

void
tw_problem_locate_in_text (TwProblem *problem, int line, int column)
{
  g_autofree char *thing = problem->where;

  if (column > 0)
    problem->where = g_strdup_printf (_ ("%s, line %d, column %d"), thing, line, column);
  else
    problem->where = g_strdup_printf (_ ("%s, line %d"), thing, line);
  problem->line = line;
  problem->column = column;
}

guint
tw_problems_count (const GPtrArray *problems, TwSeverity severity)
{
  guint count = 0;

  for (guint i = 0; i < problems->len; i++)
    count += ((const TwProblem *) problems->pdata[i])->severity == severity;
  return count;
}
