#include "model/script/forms/phrase.h"

TwLexed
tw_lexed_new (const char *text)
{
  GStringChunk *strings = g_string_chunk_new (256);
  GArray *tokens = tw_script_tokenize (text, strings);

  return (TwLexed){ strings, tokens, tw_phrase_to_line_end (&g_array_index (tokens, TwToken, 0)) };
}

void
tw_lexed_clear (TwLexed *lexed)
{
  g_array_unref (lexed->tokens);
  g_string_chunk_free (lexed->strings);
}

TwPhrase
tw_phrase_to_line_end (const TwToken *first)
{
  TwPhrase phrase = { first, first };

  while (phrase.end->type != TW_TOKEN_LINE_END)
    phrase.end++;
  return phrase;
}

char *
tw_phrase_dup_text (TwPhrase phrase)
{
  if (phrase.first >= phrase.end)
    return g_strdup ("");
  return g_strndup (phrase.first->start, (gsize) (phrase.end[-1].end - phrase.first->start));
}

const TwToken *
tw_phrase_find (TwPhrase phrase, const char *text)
{
  int depth = 0;

  for (const TwToken *token = phrase.first; token < phrase.end; token++) {
    if (depth == 0 && tw_token_is (token, text))
      return token;
    depth += tw_token_is (token, "(") - tw_token_is (token, ")");
  }
  return phrase.end;
}

gboolean
tw_phrase_is_bracketed (TwPhrase phrase)
{
  return phrase.first < phrase.end && tw_token_is (phrase.first, "(") &&
         tw_phrase_find ((TwPhrase){ phrase.first + 1, phrase.end }, ")") == phrase.end - 1;
}

/* As the speaker of `say` may be. */
static gboolean
first_is_optional (const TwScriptCommand *command)
{
  return command->parameters[0].fallback != NULL && command->parameters[1].name != NULL &&
         command->parameters[1].fallback == NULL;
}

GStrv
tw_phrase_read_arguments (TwPhrase phrase, const TwScriptCommand *command)
{
  g_auto (GStrv) arguments = g_new0 (char *, TW_SCRIPT_MAX_PARAMETERS + 1);

  if (tw_phrase_is_bracketed (phrase))
    phrase = (TwPhrase){ phrase.first + 1, phrase.end - 1 };
  for (guint i = 0; command->parameters[i].name != NULL; i++) {
    const TwToken *comma = tw_phrase_find (phrase, ",");
    const char *fallback = command->parameters[i].fallback;

    if (phrase.first >= phrase.end || (i == 0 && comma == phrase.end && first_is_optional (command))) {
      arguments[i] = g_strdup (fallback != NULL ? fallback : "");
    } else {
      arguments[i] = tw_phrase_dup_text ((TwPhrase){ phrase.first, comma });
      phrase.first = comma + 1;
    }
  }
  return phrase.first >= phrase.end ? g_steal_pointer (&arguments) : NULL;
}

static gboolean
is_one_token (const char *text)
{
  g_auto (TwLexed) lexed = tw_lexed_new (text);

  return lexed.phrase.end - lexed.phrase.first <= 1;
}

char *
tw_phrase_write_command (const TwScriptCommand *command, const char *const *arguments)
{
  guint first = first_is_optional (command) && g_str_equal (arguments[0], command->parameters[0].fallback);
  guint end = tw_script_command_count_parameters (command);
  GString *text = g_string_new (command->name);
  gboolean brackets;

  while (end > first && g_strcmp0 (arguments[end - 1], command->parameters[end - 1].fallback) == 0)
    end--;
  brackets = command->role == TW_ROLE_GIVES && end > 0 && (end > 1 || !is_one_token (arguments[0]));
  for (guint i = first; i < end; i++)
    g_string_append (g_string_append (text, i > first ? ", " : brackets ? "(" : " "), arguments[i]);
  return g_string_free (g_string_append (text, brackets ? ")" : ""), FALSE);
}
