#include "tests/support/script-interpreter.h"

#define MAX_TURNS 1000000 /* of all loops; a script that takes more is taken to hang */

typedef enum {
  GOING,
  BREAKING,
  RETURNING,
  STOPPED
} Flow;

typedef struct {
  TwTestStory *story;
  const TwScript *script;
  int *slots;
  Flow flow;
  int result;
  guint turns;
} Run;

static int evaluate (Run *run, const TwNode *node);
static void execute (Run *run, const TwNode *node);

TwTestStory *
tw_test_story_new (void)
{
  TwTestStory *story = g_new0 (TwTestStory, 1);

  story->globals = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  story->state = g_hash_table_new_full (g_int64_hash, g_int64_equal, g_free, NULL);
  story->log = g_string_new (NULL);
  return story;
}

void
tw_test_story_free (TwTestStory *story)
{
  g_hash_table_unref (story->globals);
  g_hash_table_unref (story->state);
  g_string_free (story->log, TRUE);
  g_free (story);
}

int
tw_test_story_global (const TwTestStory *story, const char *name)
{
  return GPOINTER_TO_INT (g_hash_table_lookup (story->globals, name));
}

int
tw_test_story_state (const TwTestStory *story, gconstpointer record)
{
  return GPOINTER_TO_INT (g_hash_table_lookup (story->state, &((const TwRecord *) record)->id));
}

static void
set_state (TwTestStory *story, const TwRecord *record, int value)
{
  g_hash_table_insert (story->state, g_memdup2 (&record->id, sizeof record->id), GINT_TO_POINTER (value));
}

static int
wrap (int value)
{
  return (int) (((guint) value + 0x8000) & 0xffff) - 0x8000;
}

static int
operate (TwOperator joiner, int left, int right)
{
  switch (joiner) {
  case TW_OPERATOR_ADD:
    return wrap (left + right);
  case TW_OPERATOR_SUBTRACT:
    return wrap (left - right);
  case TW_OPERATOR_MULTIPLY:
    return wrap (left * right);
  case TW_OPERATOR_DIVIDE:
    return right == 0 ? 0 : wrap (left / right);
  case TW_OPERATOR_REMAINDER:
    return right == 0 ? left : left % right;
  case TW_OPERATOR_EQUAL:
    return left == right;
  case TW_OPERATOR_UNEQUAL:
    return left != right;
  case TW_OPERATOR_LESS:
    return left < right;
  case TW_OPERATOR_LESS_OR_EQUAL:
    return left <= right;
  case TW_OPERATOR_GREATER:
    return left > right;
  default:
    return left >= right;
  }
}

static void
log_text (Run *run, const TwNode *text)
{
  g_string_append_c (run->story->log, '"');
  for (guint i = 0; i < text->n_children; i++) {
    if (text->children[i]->type == TW_NODE_WORDS)
      g_string_append (run->story->log, text->children[i]->text);
    else
      g_string_append_printf (run->story->log, "%d", evaluate (run, text->children[i]));
  }
  g_string_append_c (run->story->log, '"');
}

static void
log_command (Run *run, const TwNode *node, const int *arguments)
{
  GString *log = run->story->log;

  g_string_append (log, node->command->name);
  for (guint i = 0; i < node->n_children; i++) {
    g_string_append (log, i > 0 ? ", " : " ");
    if (node->children[i]->type == TW_NODE_TEXT)
      log_text (run, node->children[i]);
    else if (node->children[i]->type == TW_NODE_RECORD)
      g_string_append (log, node->children[i]->record->name);
    else if (node->children[i]->type == TW_NODE_COMMAND && node->children[i]->n_children == 0)
      g_string_append (log, node->children[i]->command->name);
    else
      g_string_append_printf (log, "%d", arguments[i]);
  }
  g_string_append_c (log, '\n');
}

static int
obey (Run *run, const TwNode *node, const int *arguments)
{
  const TwScriptCommandId id = node->command->id;
  const TwRecord *record = node->n_children > 0 ? node->children[0]->record : NULL;
  const int state = record != NULL ? tw_test_story_state (run->story, record) : 0;

  if (id == TW_SCRIPT_FLAG || id == TW_SCRIPT_IS_OPEN || id == TW_SCRIPT_HAS)
    return state != 0;
  if (id == TW_SCRIPT_COUNT)
    return state;
  if (id == TW_SCRIPT_WAIT)
    run->story->ticks += (guint) (MAX (arguments[0], 0) + 1) / 2;
  else if (record != NULL &&
           (id == TW_SCRIPT_SET || id == TW_SCRIPT_OPEN || id == TW_SCRIPT_CLEAR || id == TW_SCRIPT_CLOSE))
    set_state (run->story, record, id == TW_SCRIPT_SET || id == TW_SCRIPT_OPEN);
  else if (record != NULL && id == TW_SCRIPT_GIVE)
    set_state (run->story, record, MIN (state + MAX (arguments[1], 0), G_MAXINT16));
  else if (record != NULL && id == TW_SCRIPT_TAKE)
    set_state (run->story, record, MAX (state - MAX (arguments[1], 0), 0));
  else if (node->n_children > 0 || node->command->role != TW_ROLE_GIVES)
    log_command (run, node, arguments);
  return 0;
}

static int
invoke (Run *run, const TwNode *node)
{
  int arguments[TW_SCRIPT_MAX_SLOTS] = { 0 };
  int *outer = run->slots;

  for (guint i = 0; i < node->n_children; i++)
    arguments[i] = evaluate (run, node->children[i]);
  if (run->flow == STOPPED)
    return 0;
  if (node->type == TW_NODE_COMMAND)
    return obey (run, node, arguments);

  run->slots = arguments;
  execute (run, ((const TwScriptFunction *) run->script->functions->pdata[node->number])->body);
  run->slots = outer;
  if (run->flow != RETURNING)
    return 0;
  run->flow = GOING;
  return run->result;
}

static int
evaluate_logic (Run *run, const TwNode *node)
{
  const gboolean decisive = node->type == TW_NODE_OR;

  for (guint i = 0; i < node->n_children; i++) {
    if ((evaluate (run, node->children[i]) != 0) == decisive)
      return decisive;
  }
  return !decisive;
}

static int
evaluate_chain (Run *run, const TwNode *node)
{
  int value = evaluate (run, node->children[0]);

  for (guint i = 1; i < node->n_children; i++)
    value = operate (node->children[i]->joiner, value, evaluate (run, node->children[i]));
  return value;
}

static int
evaluate (Run *run, const TwNode *node)
{
  switch (node->type) {
  case TW_NODE_NUMBER:
    return node->number;
  case TW_NODE_LOCAL:
    return run->slots[node->number];
  case TW_NODE_GLOBAL:
    return tw_test_story_global (run->story, node->text);
  case TW_NODE_NEGATE:
    return wrap (-evaluate (run, node->children[0]));
  case TW_NODE_NOT:
    return evaluate (run, node->children[0]) == 0;
  case TW_NODE_AND:
  case TW_NODE_OR:
    return evaluate_logic (run, node);
  case TW_NODE_CHAIN:
    return evaluate_chain (run, node);
  case TW_NODE_COMMAND:
  case TW_NODE_CALL:
    return invoke (run, node);
  default:
    return 0;
  }
}

static void
assign (Run *run, const TwNode *variable, int value)
{
  if (run->flow == STOPPED)
    return;
  if (variable->type == TW_NODE_LOCAL)
    run->slots[variable->number] = value;
  else
    g_hash_table_insert (run->story->globals, g_strdup (variable->text), GINT_TO_POINTER (value));
}

static void
branch (Run *run, const TwNode *node)
{
  guint i = 0;

  while (i + 1 < node->n_children && evaluate (run, node->children[i]) == 0)
    i += 2;
  if (i < node->n_children)
    execute (run, node->children[MIN (i + 1, node->n_children - 1)]);
}

static gboolean
turns_again (Run *run, const TwNode *node)
{
  g_assert_cmpuint (++run->turns, <, MAX_TURNS);
  if (run->flow != GOING)
    return FALSE;
  if (node->type == TW_NODE_REPEAT)
    return run->slots[node->number]-- > 0;
  return (evaluate (run, node->children[0]) != 0) == (node->type == TW_NODE_WHILE) && run->flow == GOING;
}

/* The counter is in its slot, so a slot that the checker gave out twice shows. */
static void
loop (Run *run, const TwNode *node)
{
  if (node->type == TW_NODE_REPEAT)
    run->slots[node->number] = evaluate (run, node->children[0]);
  while (turns_again (run, node)) {
    if (node->type == TW_NODE_WAIT_UNTIL)
      run->story->ticks++;
    else
      execute (run, node->children[1]);
  }
  if (run->flow == BREAKING)
    run->flow = GOING;
}

static void
execute (Run *run, const TwNode *node)
{
  if (run->flow != GOING)
    return;
  switch (node->type) {
  case TW_NODE_BLOCK:
    for (guint i = 0; i < node->n_children; i++)
      execute (run, node->children[i]);
    break;
  case TW_NODE_ASSIGN:
    assign (run, node->children[0], evaluate (run, node->children[1]));
    break;
  case TW_NODE_IF:
    branch (run, node);
    break;
  case TW_NODE_WHILE:
  case TW_NODE_REPEAT:
  case TW_NODE_WAIT_UNTIL:
    loop (run, node);
    break;
  case TW_NODE_BREAK:
  case TW_NODE_STOP:
    run->flow = node->type == TW_NODE_BREAK ? BREAKING : STOPPED;
    break;
  case TW_NODE_RETURN:
    run->result = evaluate (run, node->children[0]);
    run->flow = run->flow == STOPPED ? STOPPED : RETURNING;
    break;
  case TW_NODE_CHOOSE:
    execute (run, node->children[MIN (2 * run->story->choice + 1, node->n_children - 1)]);
    break;
  default:
    evaluate (run, node);
  }
}

void
tw_test_story_run (TwTestStory *story, const TwScript *script)
{
  int slots[TW_SCRIPT_MAX_SLOTS] = { 0 };
  Run run = { .story = story, .script = script, .slots = slots };

  g_assert_true (script->valid);
  execute (&run, script->main->body);
}
