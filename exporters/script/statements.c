/* Bytecode for statements. Between two of them, a routine has only its slots on the stack. */
#include "exporters/script/generator.h"

static void emit_statement (TwGenerator *self, const TwNode *node);

static void
emit_assignment (TwGenerator *self, const TwNode *target, const TwNode *value)
{
  tw_emit_value (self, value);
  if (target->type == TW_NODE_LOCAL && target->text != NULL)
    tw_mark_local (self, target);
  if (target->type == TW_NODE_LOCAL)
    tw_emit_store (self, target->number);
  else
    tw_emit_variable (self, TW_OP_PUT, tw_global_number (self, target));
}

static void
emit_if (TwGenerator *self, const TwNode *node)
{
  TwLabel end = tw_bytecode_new_label (self->code);

  for (guint i = 0; i + 1 < node->n_children; i += 2) {
    TwLabel next = tw_bytecode_new_label (self->code);

    self->statement = node->children[i]->span;
    if (i > 0)
      tw_mark_point (self, TW_POINT_STATEMENT);
    tw_emit_branch (self, node->children[i], FALSE, next);
    emit_statement (self, node->children[i + 1]);
    if (i + 2 < node->n_children)
      tw_emit_jump (self, TW_OP_JUMP, end);
    tw_bytecode_put_label (self->code, next);
  }
  if (node->n_children % 2 == 1)
    emit_statement (self, node->children[node->n_children - 1]);
  tw_bytecode_put_label (self->code, end);
}

static void
count_down (TwGenerator *self, int slot)
{
  tw_emit_load (self, slot);
  tw_emit_number (self, 0);
  tw_emit (self, TW_OP_GREATER, TRUE);
  tw_emit_jump (self, TW_OP_UNLESS, self->loop_end);
  tw_emit_load (self, slot);
  tw_emit_number (self, 1);
  tw_emit (self, TW_OP_SUBTRACT, TRUE);
  tw_emit_store (self, slot);
}

static void
emit_loop (TwGenerator *self, const TwNode *node)
{
  TwLabel outer_end = self->loop_end;
  TwLabel start;

  self->loop_end = tw_bytecode_new_label (self->code);
  if (node->type == TW_NODE_REPEAT) {
    tw_emit_value (self, node->children[0]);
    tw_emit_store (self, node->number);
    start = tw_bytecode_label_here (self->code);
    count_down (self, node->number);
  } else {
    start = tw_bytecode_label_here (self->code);
    tw_emit_branch (self, node->children[0], FALSE, self->loop_end);
  }
  emit_statement (self, node->children[1]);
  tw_emit_jump (self, TW_OP_BACK, start);
  tw_bytecode_put_label (self->code, self->loop_end);
  self->loop_end = outer_end;
}

static void
emit_wait_until (TwGenerator *self, const TwNode *condition)
{
  TwLabel start = tw_bytecode_label_here (self->code);
  guint point = tw_mark_point (self, TW_POINT_STATEMENT);

  tw_emit_value (self, condition);
  tw_emit_jump (self, TW_OP_UNTIL, start);
  tw_mark_passed (self, point);
}

/* The option's number stays on the stack until its block is found. */
static void
emit_choose (TwGenerator *self, const TwNode *node)
{
  TwLabel end = tw_bytecode_new_label (self->code);
  guint count = node->n_children / 2;
  int slot = self->depth;

  tw_emit_choice (self, node);
  for (guint i = 0; i < count; i++) {
    TwLabel next = tw_bytecode_new_label (self->code);
    gboolean last = i + 1 == count;

    self->depth = slot + 1;
    if (!last) {
      tw_emit_load (self, slot);
      tw_emit_number (self, (int) i);
      tw_emit (self, TW_OP_EQUAL, TRUE);
      tw_emit_jump (self, TW_OP_UNLESS, next);
    }
    tw_emit (self, TW_OP_DROP, FALSE);
    emit_statement (self, node->children[2 * i + 1]);
    if (!last)
      tw_emit_jump (self, TW_OP_JUMP, end);
    tw_bytecode_put_label (self->code, next);
  }
  tw_bytecode_put_label (self->code, end);
}

static void
emit_return (TwGenerator *self)
{
  tw_bytecode_add_operand (self->code, TW_OP_RETURN, --self->depth);
}

static void
emit_block (TwGenerator *self, const TwNode *node)
{
  guint scope = self->scope;

  for (guint i = 0; i < node->n_children; i++)
    emit_statement (self, node->children[i]);
  self->scope = scope;
}

static void
emit_statement (TwGenerator *self, const TwNode *node)
{
  int depth = self->depth;

  self->statement = node->span;
  if (node->type != TW_NODE_BLOCK && node->type != TW_NODE_WAIT_UNTIL)
    tw_mark_point (self, TW_POINT_STATEMENT);
  switch ((int) node->type) {
  case TW_NODE_BLOCK:
    emit_block (self, node);
    break;
  case TW_NODE_ASSIGN:
    emit_assignment (self, node->children[0], node->children[1]);
    break;
  case TW_NODE_IF:
    emit_if (self, node);
    break;
  case TW_NODE_WHILE:
  case TW_NODE_REPEAT:
    emit_loop (self, node);
    break;
  case TW_NODE_BREAK:
    tw_emit_jump (self, TW_OP_JUMP, self->loop_end);
    break;
  case TW_NODE_STOP:
    tw_emit (self, TW_OP_END, FALSE);
    break;
  case TW_NODE_RETURN:
    tw_emit_value (self, node->children[0]);
    emit_return (self);
    break;
  case TW_NODE_WAIT_UNTIL:
    emit_wait_until (self, node->children[0]);
    break;
  case TW_NODE_CHOOSE:
    emit_choose (self, node);
    break;
  default:
    tw_emit_value (self, node);
  }
  while (self->depth > depth) /* a value that is not used, or the numbers in a line */
    tw_emit (self, TW_OP_DROP, FALSE);
}

static gboolean
ends_in_return (const TwNode *body)
{
  return body->n_children > 0 && body->children[body->n_children - 1]->type == TW_NODE_RETURN;
}

void
tw_emit_routine (TwGenerator *self, TwRoutine *routine)
{
  const TwScriptFunction *source = routine->source;

  self->routine = routine;
  self->statement = source->span;
  self->depth = (int) source->n_parameters;
  self->scope = 0;
  for (guint i = 0; i < source->n_parameters; i++)
    tw_mark_local (self, source->parameters->children[i]);
  tw_bytecode_put_label (self->code, routine->label);
  while (self->depth < (int) source->n_slots)
    tw_emit_number (self, 0);
  emit_statement (self, source->body);
  if (source == self->entry->script->main) {
    tw_emit (self, TW_OP_END, FALSE);
  } else if (!ends_in_return (source->body)) {
    tw_emit_number (self, 0);
    emit_return (self);
  }
}
