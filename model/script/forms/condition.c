#include "model/script/forms/condition.h"

#include "model/script/forms/phrase.h"

static const char *const symbols[TW_N_TESTS] = { [TW_TEST_EQUAL] = "==", "!=", "<", "<=", ">", ">=" };

gboolean
tw_term_is_yes_or_no (const TwTerm *term)
{
  return term->value != NULL && g_str_has_prefix (term->value->help, "Whether"); /* the table's help is untranslated */
}

TwTerm *
tw_term_new (const TwScriptCommand *value)
{
  g_auto (TwLexed) nothing = tw_lexed_new ("");
  TwTerm *term = g_new (TwTerm, 1);

  term->value = value;
  term->arguments = value != NULL ? tw_phrase_read_arguments (nothing.phrase, value)
                                  : g_strdupv ((GStrv) (const char *[]){ "", NULL });
  term->test = tw_term_is_yes_or_no (term) ? TW_TEST_YES : TW_TEST_MORE;
  term->number = g_strdup ("0");
  return term;
}

void
tw_term_free (gpointer data)
{
  TwTerm *term = data;

  g_strfreev (term->arguments);
  g_free (term->number);
  g_free (term);
}

static gboolean
has (TwPhrase phrase, const char *word)
{
  return tw_phrase_find (phrase, word) < phrase.end;
}

static TwTerm *
read_subject (TwPhrase phrase, TwTest test)
{
  const TwScriptCommand *value = phrase.first < phrase.end ? phrase.first->command : NULL;
  TwPhrase rest = { phrase.first + 1, phrase.end };
  gboolean is_value = value != NULL && value->role == TW_ROLE_GIVES && value->parameters[0].name != NULL &&
                      (rest.end - rest.first == 1 || tw_phrase_is_bracketed (rest));
  GStrv arguments = is_value ? tw_phrase_read_arguments (rest, value) : NULL;
  TwTerm *term = tw_term_new (arguments != NULL ? value : NULL);

  if (arguments == NULL) {
    arguments = g_new0 (char *, 2);
    arguments[0] = tw_phrase_dup_text (phrase);
  }
  g_strfreev (term->arguments);
  term->arguments = arguments;
  term->test = test;
  return term;
}

static TwTerm *
read_term (TwPhrase phrase)
{
  if (tw_token_is (phrase.first, "not"))
    return read_subject ((TwPhrase){ phrase.first + 1, phrase.end }, TW_TEST_NO);
  for (TwTest test = TW_TEST_EQUAL; test < TW_N_TESTS; test++) {
    const TwToken *symbol = tw_phrase_find (phrase, symbols[test]);

    if (symbol < phrase.end) {
      TwTerm *term = read_subject ((TwPhrase){ phrase.first, symbol }, test);

      g_free (term->number);
      term->number = tw_phrase_dup_text ((TwPhrase){ symbol + 1, phrase.end });
      return term;
    }
  }
  return read_subject (phrase, TW_TEST_YES);
}

TwCondition
tw_condition_read (const char *text)
{
  g_auto (TwLexed) lexed = tw_lexed_new (text);
  TwPhrase rest = lexed.phrase;
  TwCondition condition = { has (rest, "or"), g_ptr_array_new_with_free_func (tw_term_free) };

  if (rest.first == rest.end) {
    g_ptr_array_add (condition.terms, tw_term_new (&tw_script_commands[TW_SCRIPT_HAS]));
  } else if (condition.any && has (rest, "and")) {
    g_ptr_array_add (condition.terms, read_subject (rest, TW_TEST_YES));
  } else {
    for (const TwToken *joiner; rest.first <= rest.end; rest.first = joiner + 1) {
      joiner = tw_phrase_find (rest, condition.any ? "or" : "and");
      g_ptr_array_add (condition.terms, read_term ((TwPhrase){ rest.first, joiner }));
    }
  }
  return condition;
}

static char *
write_subject (const TwTerm *term, gboolean alone)
{
  if (term->value != NULL)
    return tw_phrase_write_command (term->value, (const char *const *) term->arguments);

  g_auto (TwLexed) lexed = tw_lexed_new (term->arguments[0]);
  gboolean loose = has (lexed.phrase, "and") || has (lexed.phrase, "or");

  return loose && !(alone && term->test == TW_TEST_YES) ? g_strconcat ("(", term->arguments[0], ")", NULL)
                                                        : g_strdup (term->arguments[0]);
}

char *
tw_condition_write (const TwCondition *condition)
{
  g_autoptr (GString) text = g_string_new (NULL);

  for (guint i = 0; i < condition->terms->len; i++) {
    const TwTerm *term = condition->terms->pdata[i];
    g_autofree char *subject = write_subject (term, condition->terms->len == 1);
    gboolean compares = term->test >= TW_TEST_EQUAL;

    if (g_strv_contains ((const char *const *) term->arguments, "") || (compares && term->number[0] == '\0'))
      return g_strdup ("");
    g_string_append (text, i == 0 ? "" : condition->any ? " or " : " and ");
    g_string_append (g_string_append (text, term->test == TW_TEST_NO ? "not " : ""), subject);
    if (compares)
      g_string_append_printf (text, " %s %s", symbols[term->test], term->number);
  }
  return g_strdup (text->str);
}
