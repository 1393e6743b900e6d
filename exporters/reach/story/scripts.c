/* Runs a script on ranges, taking every branch that some value allows. A value with an empty range is one that is
 * never worked out, so what follows it does not run. */
#include <glib/gi18n.h>

#include "exporters/reach/story/story.h"

// NOLINTBEGIN(misc-no-recursion): the parser limits the depth of a tree

typedef struct {
  TwStory *story;
  const TwSource *source;
  const TwScript *script;
  const TwScriptFunction *function;
  GPtrArray *called; /* TwScriptFunction */
  gboolean repeats;
  gboolean broke; /* out of the innermost loop */
} Run;

static TwRange evaluate (Run *run, const TwNode *node);
static gboolean execute (Run *run, const TwNode *node);

static const TwRange zero = { 0, 0 }, either = { 0, 1 };

const TwScript *
tw_story_script (TwStory *story, const TwSource *source)
{
  TwScript *script = g_hash_table_lookup (story->scripts, source);

  if (script == NULL) {
    script = tw_script_check (story->snapshot, source->text);
    g_hash_table_insert (story->scripts, (gpointer) source, script);
  }
  return script;
}

static void
assume (const Run *run, const TwNode *node, const char *code, const char *text)
{
  /* Translators: a script's name, and what is assumed of it, such as "a variable can have any value...". */
  TwProblem *assumption =
      tw_story_assume (run->story, code, run->source, "In \"%s\", %s", run->source->base.name, text);

  if (assumption != NULL)
    tw_problem_locate_in_text (assumption, node->span.line, node->span.column);
}

/* The placed actor that an argument surely means, or NULL. */
static const TwActor *
actor_of (const Run *run, const TwNode *node)
{
  const TwRecord *own = run->story->event->record;

  if (node->type == TW_NODE_COMMAND && node->command->id == TW_SCRIPT_SELF && own->kind == TW_KIND_ACTOR)
    return (const TwActor *) own;
  return node->type == TW_NODE_RECORD ? (const TwActor *) node->record : NULL;
}

static void
allow_actor (const Run *run, const TwNode *node, TwAspect aspect)
{
  if (actor_of (run, node) != NULL)
    tw_story_allow (run->story, actor_of (run, node), aspect);
}

/* Anything can happen to an actor that is put into a variable. */
static TwRange
lose_track (const Run *run, const TwNode *node)
{
  for (TwAspect aspect = TW_ASPECT_SHOWN; aspect <= TW_ASPECT_DEFEATED; aspect++)
    allow_actor (run, node, aspect);
  return TW_ANY_NUMBER;
}

static TwRange
ask_defeated (const Run *run, const TwNode *node)
{
  const TwActor *actor = actor_of (run, node);
  const TwFact *fact = actor != NULL ? tw_story_fact (run->story, actor, TW_ASPECT_DEFEATED) : NULL;

  if (fact == NULL)
    return either;
  if (fact->deeds != NULL && ((const TwDeed *) fact->deeds->pdata[0])->event->kind == TW_EVENT_DEFEAT)
    tw_story_assume_fight (run->story, actor);
  return tw_story_read (run->story, actor, TW_ASPECT_DEFEATED);
}

static TwRange
ask (const Run *run, const TwNode *node, const TwRange *arguments)
{
  const TwNode *first = node->n_children > 0 ? node->children[0] : node;

  switch (node->command->id) {
  case TW_SCRIPT_HAS:
  case TW_SCRIPT_WIELDING:
    return tw_range_truth (tw_story_can_be (run->story, first->record, TW_ASPECT_VALUE), TRUE);
  case TW_SCRIPT_COUNT:
  case TW_SCRIPT_FLAG:
  case TW_SCRIPT_IS_OPEN:
    return tw_story_read (run->story, first->record, TW_ASPECT_VALUE);
  case TW_SCRIPT_DEFEATED:
    return ask_defeated (run, first);
  case TW_SCRIPT_PLAYER_LEVEL:
    assume (run, node, "any-level", _ ("the player has whatever level lets them go on."));
    return (TwRange){ 1, C64_MAX_PLAYER_LEVEL };
  case TW_SCRIPT_DIFFICULTY:
    assume (run, node, "any-difficulty", _ ("the difficulty is whichever lets the player go on."));
    return (TwRange){ 1, MAX ((int) tw_snapshot_game (run->story->snapshot)->progress.difficulties->len, 1) };
  case TW_SCRIPT_SELF:
  case TW_SCRIPT_PLAYER:
    return lose_track (run, node);
  default:
    assume (run, node, "any-value", _ ("places, health, the joystick and chance are whatever lets the player go on."));
    if (node->command->id == TW_SCRIPT_RANDOM)
      return (TwRange){ 0, MAX (arguments[0].high - 1, 0) };
    return (TwRange){ 0,
                      node->command->id == TW_SCRIPT_NEAR || node->command->id == TW_SCRIPT_PRESSED ? 1 : G_MAXINT16 };
  }
}

static TwRange
act (const Run *run, const TwNode *node, const TwRange *arguments)
{
  TwStory *story = run->story;
  const TwNode *first = node->n_children > 0 ? node->children[0] : node;

  switch (node->command->id) {
  case TW_SCRIPT_RUN:
  case TW_SCRIPT_SPAWN:
    tw_story_add_task (story, first->record);
    return TW_ANY_NUMBER;
  case TW_SCRIPT_SET:
    tw_story_set_flag (story, (const TwFlag *) first->record);
    break;
  case TW_SCRIPT_OPEN:
  case TW_SCRIPT_ENABLE:
    tw_story_allow (story, first->record, TW_ASPECT_VALUE);
    break;
  case TW_SCRIPT_GIVE:
    tw_story_give (story, node, (const TwActorType *) first->record, arguments[1].high, run->repeats);
    break;
  case TW_SCRIPT_TAKE:
  case TW_SCRIPT_CLEAR:
  case TW_SCRIPT_CLOSE:
  case TW_SCRIPT_HIDE:
    assume (run, node, "never-too-late", _ ("what is taken, cleared, closed or hidden is not needed afterwards."));
    break;
  case TW_SCRIPT_REVEAL:
    allow_actor (run, first, TW_ASPECT_SHOWN);
    break;
  case TW_SCRIPT_WALK:
    allow_actor (run, first, TW_ASPECT_MOVED);
    break;
  case TW_SCRIPT_HURT:
    allow_actor (run, first, TW_ASPECT_HURT);
    break;
  case TW_SCRIPT_REMOVE:
    allow_actor (run, first, TW_ASPECT_DEFEATED);
    break;
  case TW_SCRIPT_SHOP:
    tw_story_shop (story, (const TwActorType *) first->record);
    break;
  case TW_SCRIPT_REWARD:
    tw_story_gain_experience (story);
    break;
  case TW_SCRIPT_ENDING:
    if (tw_story_ending (story) != NULL)
      tw_story_set_flag (story, tw_story_ending (story));
    return TW_NO_NUMBER;
  case TW_SCRIPT_GO:
    if (arguments[1].low != arguments[1].high || arguments[2].low != arguments[2].high)
      assume (run, node, "any-place", _ ("\"go\" can take the player to any tile that its numbers allow."));
    tw_story_go (story, (const TwArea *) first->record, arguments[1], arguments[2]);
    break;
  default:
    break;
  }
  return either;
}

static TwRange
command (Run *run, const TwNode *node)
{
  TwRange arguments[TW_SCRIPT_MAX_PARAMETERS] = { 0 };

  for (guint i = 0; i < node->n_children; i++) {
    const TwNode *child = node->children[i];

    if (child->type == TW_NODE_RECORD || child->type == TW_NODE_TEXT ||
        (node->command->parameters[i].type == TW_ARGUMENT_ACTOR && actor_of (run, child) != NULL))
      continue;
    arguments[i] = evaluate (run, child);
    if (arguments[i].low > arguments[i].high)
      return TW_NO_NUMBER;
  }
  return node->command->role == TW_ROLE_GIVES ? ask (run, node, arguments) : act (run, node, arguments);
}

/* A function's body runs once for all of its calls, after its caller's. */
static TwRange
call (Run *run, const TwNode *node)
{
  TwScriptFunction *function = run->script->functions->pdata[node->number];

  for (guint i = 0; i < node->n_children; i++) {
    const TwRange argument = evaluate (run, node->children[i]);

    if (argument.low > argument.high)
      return TW_NO_NUMBER;
    tw_story_learn (run->story, function, TW_ASPECT_SLOT + i, argument);
  }
  if (!g_ptr_array_find (run->called, function, NULL))
    g_ptr_array_add (run->called, function);
  return tw_story_read (run->story, function, TW_ASPECT_RESULT);
}

/* `and` stops at a failure, and `or` at a success. */
static TwRange
join (Run *run, const TwNode *node)
{
  const gboolean all = node->type == TW_NODE_AND;
  gboolean stops = FALSE, goes_on = TRUE;

  for (guint i = 0; goes_on && i < node->n_children; i++) {
    const TwRange value = evaluate (run, node->children[i]);

    stops |= all ? tw_range_can_fail (value) : tw_range_can_hold (value);
    goes_on = all ? tw_range_can_hold (value) : tw_range_can_fail (value);
  }
  return all ? tw_range_truth (goes_on, stops) : tw_range_truth (stops, goes_on);
}

static gconstpointer
subject_of (const Run *run, const TwNode *variable)
{
  if (variable->type == TW_NODE_LOCAL)
    return run->function;
  return g_string_chunk_insert_const (run->story->names, variable->text);
}

static guint
aspect_of (const TwNode *variable)
{
  return variable->type == TW_NODE_LOCAL ? TW_ASPECT_SLOT + (guint) variable->number : TW_ASPECT_VALUE;
}

static TwRange
evaluate (Run *run, const TwNode *node)
{
  TwRange value;

  switch (node->type) {
  case TW_NODE_NUMBER:
    return (TwRange){ (gint16) node->number, (gint16) node->number };
  case TW_NODE_GLOBAL:
  case TW_NODE_LOCAL:
    value = tw_story_read (run->story, subject_of (run, node), aspect_of (node));
    if (value.low < value.high)
      assume (run, node, "any-variable", _ ("a variable can have any value from its least to its greatest."));
    return value;
  case TW_NODE_NEGATE:
    return tw_range_apply (TW_OPERATOR_SUBTRACT, zero, evaluate (run, node->children[0]));
  case TW_NODE_NOT:
    return tw_range_apply (TW_OPERATOR_EQUAL, zero, evaluate (run, node->children[0]));
  case TW_NODE_AND:
  case TW_NODE_OR:
    return join (run, node);
  case TW_NODE_CHAIN:
    value = evaluate (run, node->children[0]);
    for (guint i = 1; i < node->n_children; i++)
      value = tw_range_apply (node->children[i]->joiner, value, evaluate (run, node->children[i]));
    return value;
  case TW_NODE_COMMAND:
    return command (run, node);
  case TW_NODE_CALL:
    return call (run, node);
  default:
    return lose_track (run, node);
  }
}

static gboolean
branch (Run *run, const TwNode *node)
{
  gboolean goes_on = FALSE;

  for (guint i = 0; i + 1 < node->n_children; i += 2) {
    const TwRange condition = node->type == TW_NODE_CHOOSE ? either : evaluate (run, node->children[i]);

    if (tw_range_can_hold (condition))
      goes_on |= execute (run, node->children[i + 1]);
    if (!tw_range_can_fail (condition))
      return goes_on;
  }
  if (node->n_children % 2 == 1)
    return execute (run, node->children[node->n_children - 1]) || goes_on;
  return goes_on || node->type == TW_NODE_IF;
}

static gboolean
loop (Run *run, const TwNode *node)
{
  const TwRange head = evaluate (run, node->children[0]);
  const gboolean counted = node->type == TW_NODE_REPEAT;
  Run inner = *run;
  gboolean ends = FALSE;

  inner.repeats = TRUE;
  inner.broke = FALSE;
  if (counted ? head.high > 0 : tw_range_can_hold (head))
    ends = execute (&inner, node->children[1]);
  return inner.broke || (counted ? ends || head.low <= 0 : tw_range_can_fail (head));
}

/* Returns whether the next statement can be reached. */
static gboolean
execute (Run *run, const TwNode *node)
{
  TwRange value;

  switch (node->type) {
  case TW_NODE_BLOCK:
    for (guint i = 0; i < node->n_children; i++) {
      if (!execute (run, node->children[i]))
        return FALSE;
    }
    return TRUE;
  case TW_NODE_ASSIGN:
    value = evaluate (run, node->children[1]);
    tw_story_learn (run->story, subject_of (run, node->children[0]), aspect_of (node->children[0]), value);
    return value.low <= value.high;
  case TW_NODE_IF:
  case TW_NODE_CHOOSE:
    return branch (run, node);
  case TW_NODE_WHILE:
  case TW_NODE_REPEAT:
    return loop (run, node);
  case TW_NODE_WAIT_UNTIL:
    return tw_range_can_hold (evaluate (run, node->children[0]));
  case TW_NODE_RETURN:
    tw_story_learn (run->story, run->function, TW_ASPECT_RESULT, evaluate (run, node->children[0]));
    return FALSE;
  case TW_NODE_BREAK:
    run->broke = TRUE;
    return FALSE;
  case TW_NODE_STOP:
    return FALSE;
  default:
    value = evaluate (run, node);
    return value.low <= value.high;
  }
}

// NOLINTEND(misc-no-recursion)

void
tw_story_run (TwStory *story, const TwSource *source, gboolean repeats)
{
  g_autoptr (GPtrArray) called = g_ptr_array_new ();
  Run run = { story, source, tw_story_script (story, source), .called = called, .repeats = repeats };

  if (!run.script->valid)
    return;
  g_ptr_array_add (called, run.script->main);
  for (guint i = 0; i < called->len; i++) {
    run.function = called->pdata[i];
    if (execute (&run, run.function->body) && i > 0)
      tw_story_learn (story, run.function, TW_ASPECT_RESULT, zero);
    run.repeats = TRUE;
  }
}
