#include "model/script/assist.h"

static gboolean
is_dialogue_on (const TwNode *node, int line)
{
  if (node->type == TW_NODE_COMMAND)
    return node->command->id == TW_SCRIPT_SAY && node->span.line == line;
  if (node->type != TW_NODE_CHOOSE || node->n_children == 0)
    return FALSE;
  for (guint i = 0; i < node->n_children; i += 2) {
    if (node->children[i]->span.line == line)
      return TRUE;
  }
  return node->span.line == line;
}

const TwNode *
tw_script_dialogue_at (const TwScript *script, int line)
{
  for (guint i = 0; i < script->nodes->len; i++) {
    if (is_dialogue_on (script->nodes->pdata[i], line))
      return script->nodes->pdata[i];
  }
  return NULL;
}

char *
tw_script_text_sample (const TwNode *text, const char *number)
{
  GString *sample = g_string_new (NULL);

  for (guint i = 0; i < text->n_children; i++) {
    const TwNode *child = text->children[i];

    if (child->type != TW_NODE_WORDS) {
      g_string_append (sample, number);
      continue;
    }
    for (const char *at = child->text; *at != '\0'; at++) {
      g_string_append_c (sample, *at);
      if (*at == '{' || *at == '}')
        g_string_append_c (sample, *at);
    }
  }
  return g_string_free (sample, FALSE);
}
