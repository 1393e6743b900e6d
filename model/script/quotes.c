/* What stands in quotes: the names of records, and what is said. */
#include "model/script/names.h"
#include "model/script/parser.h"
#include "model/script/spelling.h"
#include "model/text/font.h"

#include <glib/gi18n.h>
#include <string.h>

#define NO_BREAK_SPACE "\u00a0"

typedef struct {
  TwParser *parser;
  TwNode *node;
  const char *at;
  TwSpan span;         /* of the character at `at` */
  TwSpan words_span;   /* where `words` began */
  GString *words;      /* that are not in a node yet */
  GHashTable *lacking; /* the characters that have been reported */
} Text;

static const TwToken *
take_quote (TwParser *parser)
{
  const TwToken *token = tw_parser_take (parser);

  if (token->unclosed) {
    tw_parser_report (parser, token->span, "script-syntax",
                      "The closing quote is missing. It must be on the same line.");
    parser->failed_line = token->span.line;
  }
  return token;
}

static char *
advise (TwSnapshot *snapshot, TwArgumentType type, const char *name)
{
  TwSpelling spelling = { .typed = name };

  if (strstr (name, NO_BREAK_SPACE) != NULL)
    return g_strdup (_ (" This name has a no-break space. Type it again with plain spaces."));
  if (type == TW_ARGUMENT_ACTOR && tw_snapshot_find (snapshot, TW_KIND_ACTOR_TYPE, name) != NULL)
    return g_strdup (_ (" That is an actor type: give an actor in the world this name."));
  TW_EACH (TwRecord, record, tw_snapshot_list (snapshot, tw_argument_info (type)->kind)) {
    if (tw_argument_accepts (type, record))
      tw_spelling_consider (&spelling, record->name);
  }
  return tw_spelling_advice (&spelling);
}

static void
report_missing (TwParser *parser, TwSpan span, TwArgumentType type, const char *name)
{
  TwSnapshot *snapshot = parser->script->snapshot;
  const TwArgumentInfo *info = tw_argument_info (type);
  const char *noun = type == TW_ARGUMENT_ITEM ? _ ("item") : tw_kind_name (info->kind);
  const TwRecord *namesake = *name != '\0' ? tw_snapshot_find (snapshot, info->kind, name) : NULL;
  g_autofree char *advice =
      namesake != NULL ? tw_script_quote_record (snapshot, namesake) : advise (snapshot, type, name);

  if (namesake != NULL)
    tw_parser_report (parser, span, "script-name",
                      "More than one %s is called “%s”. Rename one, or write %s for the first.",
                      tw_kind_name (info->kind), name, advice);
  else
    tw_parser_report (parser, span, "script-name", "There is no %s called “%s”.%s", noun, name, advice);
}

TwNode *
tw_parse_record (TwParser *parser, TwArgumentType type)
{
  const TwToken *token = take_quote (parser);
  g_autofree char *name = tw_script_unescape (token->text);
  const TwRecord *record = tw_script_find_record (parser->script->snapshot, tw_argument_info (type)->kind, name);
  TwNode *node = tw_parser_node (parser, record != NULL ? TW_NODE_RECORD : TW_NODE_NUMBER, token->span);

  node->record = record;
  if (record == NULL && !token->unclosed)
    report_missing (parser, token->span, type, name);
  else if (record != NULL && !tw_argument_accepts (type, record))
    tw_parser_report (parser, token->span, "script-name", "The actor type “%s” is not an item.", record->name);
  return node;
}

static void
move_to (Text *text, const char *end)
{
  text->span.column += (int) g_utf8_pointer_to_offset (text->at, end);
  text->at = end;
}

static void
flush_words (Text *text)
{
  TwNode *words;

  if (text->words->len == 0)
    return;
  text->words_span.length = text->span.column - text->words_span.column;
  words = tw_parser_node (text->parser, TW_NODE_WORDS, text->words_span);
  words->text = g_string_chunk_insert (text->parser->script->strings, text->words->str);
  tw_node_add (text->node, words);
  g_string_truncate (text->words, 0);
}

static void
read_character (Text *text)
{
  const gsize before = text->words->len;
  const char *end = tw_script_unescape_one (text->words, text->at);
  const char *lacking = tw_font_find_lacking (text->words->str + before);

  if (before == 0)
    text->words_span = text->span;
  if (lacking != NULL && g_hash_table_add (text->lacking, GUINT_TO_POINTER (g_utf8_get_char (lacking)))) {
    g_autofree char *message = tw_font_describe_lacking (lacking);

    tw_parser_report (text->parser, text->span, "missing-character", "%s", message);
  }
  move_to (text, end + ((*text->at == '{' || *text->at == '}') && *end == *text->at));
}

/* Returns whether there were any: characters that the font has, and that stand for themselves. */
static gboolean
read_plain_characters (Text *text)
{
  int count = 0;

  while (g_ascii_isprint (text->at[count]) && text->at[count] != '\\' && text->at[count] != '{' &&
         text->at[count] != '}')
    count++;
  if (text->words->len == 0)
    text->words_span = text->span;
  g_string_append_len (text->words, text->at, count);
  text->span.column += count;
  text->at += count;
  return count > 0;
}

static void
read_variable (Text *text)
{
  const char *start = text->at + 1 + strspn (text->at + 1, " "), *end = tw_script_skip_word (start);
  const char *close = end + strspn (end, " ");
  g_autofree char *name = tw_script_lower (start, end);
  TwSpan span = text->span;
  TwNode *variable;

  if (start == end || *close != '}') {
    tw_parser_report (text->parser, span, "script-syntax",
                      "Only a variable's name can stand between “{” and “}”. Write “{{” for a brace.");
    read_character (text);
    return;
  }
  flush_words (text);
  move_to (text, close + 1);
  span.length = text->span.column - span.column;
  variable = tw_parser_find_variable (text->parser, name, span);
  if (variable == NULL)
    tw_parser_report_unknown (text->parser, name, span, 0);
  tw_node_add (text->node, variable != NULL ? variable : tw_parser_node (text->parser, TW_NODE_LOCAL, span));
}

TwNode *
tw_parse_text (TwParser *parser)
{
  const TwToken *token = take_quote (parser);
  g_autoptr (GString) words = g_string_new (NULL);
  g_autoptr (GHashTable) lacking = g_hash_table_new (NULL, NULL);
  Text text = {
    .parser = parser,
    .node = tw_parser_node (parser, TW_NODE_TEXT, token->span),
    .at = token->text,
    .span = { token->span.line, token->span.column + 1, 1 },
    .words = words,
    .lacking = lacking,
  };

  while (*text.at != '\0' && !parser->stopped) {
    if (text.at[0] == '{' && text.at[1] != '{')
      read_variable (&text);
    else if (!read_plain_characters (&text))
      read_character (&text);
  }
  flush_words (&text);
  return text.node;
}
