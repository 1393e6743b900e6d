#include "model/script/forms/forms.h"

#include <glib/gi18n.h>

#include "model/script/forms/phrase.h"

/* clang-format off */
#define BLANK(type, name, fallback) { TW_BLANK_##type, { name, TW_ARGUMENT_NUMBER, fallback, G_MININT16, G_MAXINT16 } }
#define FORM(title, category, pattern, help, ...) { title, TW_CATEGORY_##category, pattern, help, { __VA_ARGS__ }, NULL }
#define CONDITION BLANK (CONDITION, "condition", NULL)
#define NONE { 0 }

/* A title that is a word of the language stays untranslated, as those of the commands do. */
static const TwScriptForm statements[] = {
  FORM ("Choose", DIALOGUE, "choose", N_ ("Lets the player pick an option, and runs the commands under it."),
        BLANK (OPTION, "option 1", NULL), BLANK (OPTION, "option 2", ""), BLANK (OPTION, "option 3", ""),
        BLANK (OPTION, "option 4", "")),
  FORM ("Option", DIALOGUE, "option %", N_ ("One of the answers of a choice."), BLANK (OPTION, "text", NULL)),
  FORM ("If", FLOW, "if %", N_ ("Runs the commands under it only if the condition holds."), CONDITION),
  FORM ("Else If", FLOW, "else if %", N_ ("Another case of an If, for when the ones above do not hold."), CONDITION),
  FORM ("Else", FLOW, "else", N_ ("What an If does when none of its conditions holds."), NONE),
  FORM ("While", FLOW, "while %", N_ ("Repeats the commands under it for as long as the condition holds."), CONDITION),
  FORM ("Repeat", FLOW, "repeat %", N_ ("Runs the commands under it a number of times."),
        { TW_BLANK_ARGUMENT, { "times", TW_ARGUMENT_NUMBER, "2", 0, G_MAXINT16 } }),
  FORM ("Break", FLOW, "break", N_ ("Leaves a While or a Repeat."), NONE),
  FORM ("Stop", FLOW, "stop", N_ ("Ends the script."), NONE),
  FORM ("Wait Until", FLOW, "wait until %", N_ ("Waits until the condition holds."), CONDITION),
  FORM (NC_ ("script form", "Variable"), VARIABLES, "var % = %",
        N_ ("Makes a number that lasts while the script runs."),
        BLANK (NAME, "name", NULL), BLANK (TYPED, "value", "0")),
  FORM ("Global", VARIABLES, "global %",
        N_ ("Makes a number that lasts for the whole game. Scripts share it by its name."),
        BLANK (TYPED, "name", NULL)),
  FORM (NC_ ("script form", "Assign"), VARIABLES, "% = %", N_ ("Gives a variable another value."),
        BLANK (VARIABLE, "variable", NULL), BLANK (TYPED, "value", "0")),
  FORM (NC_ ("script form", "Add"), VARIABLES, "% += %", N_ ("Adds to a variable."), BLANK (VARIABLE, "variable", NULL),
        BLANK (TYPED, "amount", "1")),
  FORM (NC_ ("script form", "Subtract"), VARIABLES, "% -= %", N_ ("Subtracts from a variable."),
        BLANK (VARIABLE, "variable", NULL), BLANK (TYPED, "amount", "1")),
  FORM ("Function", VARIABLES, "function %(%)", N_ ("Gives a name to commands that the script uses more than once."),
        BLANK (NAME, "name", NULL), BLANK (TYPED, "parameters", "")),
  FORM (NC_ ("script form", "Call"), VARIABLES, "%(%)", N_ ("Runs one of the script's functions."),
        BLANK (FUNCTION, "function", NULL), BLANK (TYPED, "arguments", "")),
  FORM ("Return", VARIABLES, "return %", N_ ("Leaves a function, and may give a value."), BLANK (TYPED, "value", "")),
};
/* clang-format on */

char *
tw_script_title (const char *name)
{
  char *title = g_strdelimit (g_strdup (name), "_", ' ');

  for (char *at = title; *at != '\0'; at++) {
    if (at == title || at[-1] == ' ')
      *at = g_ascii_toupper (*at);
  }
  return title;
}

static GArray *
list_forms (void)
{
  GArray *forms = g_array_new (FALSE, FALSE, sizeof (TwScriptForm));

  for (const TwScriptCommand *command = tw_script_commands; command < tw_script_commands + TW_N_SCRIPT_COMMANDS;
       command++) {
    g_autofree char *title = tw_script_title (command->name);
    TwScriptForm form = { g_intern_string (title), command->category, .help = command->help, .command = command };

    for (guint i = 0; command->parameters[i].name != NULL; i++)
      form.blanks[i].parameter = command->parameters[i];
    if (command->role & TW_ROLE_ACTS)
      g_array_append_val (forms, form);
  }
  for (guint i = 0; i < G_N_ELEMENTS (statements); i++) {
    TwScriptForm form = statements[i];

    form.title = g_dpgettext2 (NULL, "script form", form.title); /* a context is untranslated */
    g_array_append_val (forms, form);
  }
  return forms;
}

const GArray *
tw_script_forms (void)
{
  static GArray *forms;

  if (g_once_init_enter (&forms))
    g_once_init_leave (&forms, list_forms ());
  return forms;
}

/* Where the blank that starts `rest` ends, or NULL if it cannot start there. `next` is what the pattern has after it.
 */
static const TwToken *
skip_blank (TwPhrase rest, const TwBlank *blank, const TwToken *next)
{
  if (blank->type < TW_BLANK_NAME)
    return next->type == TW_TOKEN_LINE_END ? rest.end : tw_phrase_find (rest, next->text);
  if (rest.first->type != TW_TOKEN_WORD || (blank->type == TW_BLANK_FUNCTION && rest.first->command != NULL))
    return NULL;
  return rest.first + 1;
}

static GStrv
match_pattern (const TwScriptForm *form, TwPhrase rest)
{
  g_auto (TwLexed) pattern = tw_lexed_new (form->pattern);
  g_auto (GStrv) values = g_new0 (char *, TW_MAX_BLANKS + 1);
  guint count = 0;

  for (const TwToken *wanted = pattern.phrase.first; wanted < pattern.phrase.end; wanted++) {
    const TwToken *end = NULL;

    if (tw_token_is (wanted, "%"))
      end = skip_blank (rest, &form->blanks[count], wanted + 1);
    else if (tw_token_is (rest.first, wanted->text))
      end = rest.first + 1;
    if (end == NULL)
      return NULL;
    if (tw_token_is (wanted, "%"))
      values[count++] = tw_phrase_dup_text ((TwPhrase){ rest.first, end });
    rest.first = end;
  }
  return rest.first == rest.end ? g_steal_pointer (&values) : NULL;
}

const TwScriptForm *
tw_script_form_read (const char *line, GStrv *values)
{
  g_auto (TwLexed) lexed = tw_lexed_new (line);
  const TwPhrase phrase = lexed.phrase;
  const GArray *forms = tw_script_forms ();

  /* The statements first, as "wait until" starts like a command. */
  for (guint i = 0; i < forms->len; i++) {
    guint index = (i + forms->len - G_N_ELEMENTS (statements)) % forms->len;
    const TwScriptForm *form = &g_array_index (forms, TwScriptForm, index);

    if (form->command == NULL)
      *values = match_pattern (form, phrase);
    else if (form->command == phrase.first->command)
      *values = tw_phrase_read_arguments ((TwPhrase){ phrase.first + 1, phrase.end }, form->command);
    if (*values != NULL)
      return form;
  }
  return NULL;
}

GStrv
tw_script_form_start (const TwScriptForm *form)
{
  GStrv values = g_new0 (char *, TW_MAX_BLANKS + 1);

  for (guint i = 0; form->blanks[i].parameter.name != NULL; i++)
    values[i] = g_strdup (form->blanks[i].parameter.fallback != NULL ? form->blanks[i].parameter.fallback : "");
  return values;
}

const TwBlank *
tw_script_form_find_gap (const TwScriptForm *form, const char *const *values)
{
  for (guint i = 0; values[i] != NULL; i++) {
    if (values[i][0] == '\0' && g_strcmp0 (form->blanks[i].parameter.fallback, "") != 0)
      return &form->blanks[i];
  }
  return NULL;
}

char *
tw_script_form_write (const TwScriptForm *form, const char *const *values)
{
  GString *line;

  if (form->command != NULL)
    return tw_phrase_write_command (form->command, values);
  line = g_string_new (NULL);
  for (const char *at = form->pattern; *at != '\0'; at++) {
    if (*at == '%')
      g_string_append (line, *values++);
    else
      g_string_append_c (line, *at);
  }
  return g_strchomp (g_string_free (line, FALSE));
}

char *
tw_script_form_write_new (const TwScriptForm *form, const char *const *values)
{
  g_autofree char *first = tw_script_form_write (form, values);
  g_auto (TwLexed) lexed = tw_lexed_new (first);
  GString *lines = g_string_new (first);

  for (; tw_token_is (lexed.phrase.first, "choose") && *values != NULL; values++) {
    if (**values != '\0')
      g_string_append_printf (lines, "\noption %s", *values);
  }
  return g_string_free (g_string_append (lines, tw_token_opens_block (lexed.phrase.first) ? "\nend" : ""), FALSE);
}
