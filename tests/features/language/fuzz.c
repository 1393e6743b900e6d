/* The libFuzzer target of scripts/fuzz. */
#include "tests/features/language/fuzz.h"

#include "model/script/assist.h"
#include "model/script/names.h"
#include "tests/features/language/cast.h"

#include <string.h>

#define MAX_DEPTH (8 * (TW_SCRIPT_MAX_NESTING + 2))

static TwSnapshot *original, *renamed;

/* In `renamed`, each kind's names all clash, and need escapes. */
static void
make_snapshots (void)
{
  g_autoptr (TwProject) project = tw_test_cast_new ();

  original = tw_project_snapshot (project);
  tw_project_begin (project, "Rename");
  for (TwKind kind = TW_KIND_GAME + 1; kind < TW_N_KINDS; kind++) {
    TW_EACH (TwRecord, record, tw_snapshot_list (original, kind)) {
      TwRecord *copy = tw_record_copy (record);

      tw_record_set_name (copy, "a \"b\" # \\");
      tw_project_restore (project, copy);
    }
  }
  g_assert_true (tw_project_commit (project, NULL));
  renamed = tw_project_snapshot (project);
}

static void
check_arguments (const TwNode *node)
{
  g_assert_cmpuint (node->n_children, ==, tw_script_command_count_parameters (node->command));
  for (guint i = 0; i < node->n_children; i++) {
    const TwArgumentType type = node->command->parameters[i].type;

    g_assert_true ((type == TW_ARGUMENT_TEXT) == (node->children[i]->type == TW_NODE_TEXT));
    g_assert_true (type <= TW_ARGUMENT_TEXT || tw_argument_accepts (type, node->children[i]->record));
  }
}

/* `twin` is the same node after the renaming. */
static void
check_node (const TwScript *script, const TwScriptFunction *function, const TwNode *node, const TwNode *twin,
            guint depth)
{
  g_assert_cmpuint (depth, <, MAX_DEPTH);
  g_assert_true (node->type == twin->type && node->number == twin->number && node->n_children == twin->n_children);
  g_assert_cmpstr (node->text, ==, twin->text);
  g_assert_true (node->number >= G_MININT16 && node->number <= G_MAXINT16);
  if (node->type == TW_NODE_RECORD)
    g_assert_true (node->record->id == twin->record->id);
  if (node->type == TW_NODE_LOCAL || node->type == TW_NODE_REPEAT)
    g_assert_cmpuint (node->number, <, function->n_slots);
  if (node->type == TW_NODE_COMMAND)
    check_arguments (node);
  if (node->type == TW_NODE_CALL) {
    const TwScriptFunction *called = script->functions->pdata[node->number];

    g_assert_true (called != function && node->n_children == called->n_parameters);
  }
  for (guint i = 0; i < node->n_children; i++)
    check_node (script, function, node->children[i], twin->children[i], depth + 1);
}

static void
check_tree (const TwScript *script, const char *carried)
{
  g_autoptr (TwScript) twin = tw_script_check (renamed, carried);

  g_assert_true (twin->valid);
  check_node (script, script->main, script->main->body, twin->main->body, 0);
  for (guint i = 0; i < script->functions->len; i++) {
    const TwScriptFunction *function = script->functions->pdata[i];

    g_assert_true (function->n_parameters <= function->n_slots && function->n_slots <= TW_SCRIPT_MAX_SLOTS);
    check_node (script, function, function->body, ((const TwScriptFunction *) twin->functions->pdata[i])->body, 0);
  }
}

static void
check_place (const TwScript *script, const char *text, TwSpan place)
{
  const TwNode *dialogue = tw_script_dialogue_at (script, place.line);
  TwSpan replaced;

  g_array_unref (tw_script_complete (original, text, place.line, place.column, &replaced));
  g_assert_true (replaced.column <= place.column && place.column <= replaced.column + replaced.length);
  if (dialogue != NULL) {
    const TwNode *said = dialogue->children[dialogue->type == TW_NODE_COMMAND];

    g_assert_cmpint (said->type, ==, TW_NODE_TEXT);
    g_free (tw_script_text_sample (said, "0"));
  }
}

static void
check_diagnostics (const TwScript *script, gsize size)
{
  g_assert_true (script->valid == (script->diagnostics->len == 0));
  g_assert_cmpuint (script->diagnostics->len, <=, TW_SCRIPT_MAX_DIAGNOSTICS + 1);
  for (guint i = 0; i < script->diagnostics->len; i++) {
    const TwDiagnostic *diagnostic = &g_array_index (script->diagnostics, TwDiagnostic, i);
    const TwSpan span = diagnostic->span;

    g_assert_true (g_utf8_validate (diagnostic->message, -1, NULL));
    g_assert_true (span.line >= 1 && span.column >= 1 && span.length >= 1);
    g_assert_cmpuint (span.line + span.column + span.length, <=, size + 3);
  }
}

int
LLVMFuzzerTestOneInput (const guint8 *data, gsize size)
{
  g_autofree char *text = g_strndup (size > 0 ? (const char *) data : "", size);
  const TwSource source = { .base.kind = TW_KIND_SCRIPT, .text = text };
  const guint hash = g_str_hash (text);
  g_autoptr (TwScript) script = NULL;
  g_autofree char *carried = NULL;

  if (original == NULL)
    make_snapshots ();
  script = tw_script_check (original, text);
  carried = tw_source_carry (&source, original, renamed, FALSE);
  check_diagnostics (script, size);
  check_place (script, text, (TwSpan){ 1 + (int) (hash % 3), 1 + (int) (hash / 3 % 24), 0 });
  if (!script->valid)
    check_place (script, text, g_array_index (script->diagnostics, TwDiagnostic, 0).span);
  else if (strlen (carried) <= TW_MAX_SOURCE_BYTES)
    check_tree (script, carried);
  return 0;
}
