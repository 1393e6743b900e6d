#include "model/script/parser.h"

#include <string.h>

static void
node_free (gpointer node)
{
  g_free (((TwNode *) node)->children);
  g_free (node);
}

static void
diagnostic_clear (gpointer diagnostic)
{
  g_free (((TwDiagnostic *) diagnostic)->message);
}

static int
compare_diagnostics (gconstpointer a, gconstpointer b)
{
  const TwSpan first = ((const TwDiagnostic *) a)->span, second = ((const TwDiagnostic *) b)->span;

  return first.line != second.line ? first.line - second.line : first.column - second.column;
}

static TwScript *
script_new (TwSnapshot *snapshot)
{
  TwScript *script = g_new0 (TwScript, 1);

  script->diagnostics = g_array_new (FALSE, FALSE, sizeof (TwDiagnostic));
  g_array_set_clear_func (script->diagnostics, diagnostic_clear);
  script->main = g_new0 (TwScriptFunction, 1);
  *script->main = (TwScriptFunction){ .name = "", .span = { 1, 1, 0 } };
  script->functions = g_ptr_array_new_with_free_func (g_free);
  script->globals = g_ptr_array_new ();
  script->snapshot = tw_snapshot_ref (snapshot);
  script->nodes = g_ptr_array_new_with_free_func (node_free);
  script->strings = g_string_chunk_new (4096);
  return script;
}

TwScript *
tw_script_check (TwSnapshot *snapshot, const char *text)
{
  TwScript *script = script_new (snapshot);
  const gboolean too_long = strlen (text) > TW_MAX_SOURCE_BYTES;
  const char *fault = NULL;
  const gboolean readable = too_long || g_utf8_validate (text, -1, &fault);
  g_autofree char *start = g_strndup (text, too_long ? 0 : (gsize) (fault - text));
  g_autoptr (GArray) tokens = tw_script_tokenize (start, script->strings);
  g_autoptr (GPtrArray) slots = g_ptr_array_new ();
  g_autoptr (GPtrArray) calls = g_ptr_array_new_with_free_func ((GDestroyNotify) g_ptr_array_unref);
  g_autoptr (GHashTable) locals = g_hash_table_new (g_str_hash, g_str_equal);
  g_autoptr (GHashTable) globals = g_hash_table_new (g_str_hash, g_str_equal);
  g_autoptr (GHashTable) functions = g_hash_table_new (g_str_hash, g_str_equal);
  const TwSpan end = g_array_index (tokens, TwToken, tokens->len - 1).span;
  TwParser parser = {
    .script = script,
    .token = &g_array_index (tokens, TwToken, 0),
    .function = script->main,
    .slots = slots,
    .locals = locals,
    .globals = globals,
    .functions = functions,
    .calls = calls,
  };

  if (too_long)
    tw_parser_stop (&parser, end, "A script can have at most %d KB.", TW_MAX_SOURCE_BYTES / 1024);
  else if (!readable)
    tw_parser_stop (&parser, end, "This is not UTF-8 text.");
  tw_parse_script (&parser);
  g_array_sort (script->diagnostics, compare_diagnostics);
  script->valid = parser.errors == 0;
  return script;
}

void
tw_script_free (TwScript *script)
{
  g_array_unref (script->diagnostics);
  g_free (script->main);
  g_ptr_array_unref (script->functions);
  g_ptr_array_unref (script->globals);
  tw_snapshot_unref (script->snapshot);
  g_ptr_array_unref (script->nodes);
  g_string_chunk_free (script->strings);
  g_free (script);
}

void
tw_script_report (const TwScript *script, const TwSource *source, GPtrArray *problems)
{
  for (guint i = 0; i < script->diagnostics->len; i++) {
    const TwDiagnostic *diagnostic = &g_array_index (script->diagnostics, TwDiagnostic, i);

    tw_problem_locate_in_text (
        tw_problems_add (problems, diagnostic->severity, diagnostic->code, source, "%s", diagnostic->message),
        diagnostic->span.line, diagnostic->span.column);
  }
}
