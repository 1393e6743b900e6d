#include "model/script/parser.h"

#include <glib/gi18n.h>
#include <string.h>

/* What people bring from other languages. */
static const struct {
  const char *symbol, *advice;
} foreign[] = {
  { "&&", N_ ("Write “and” in place of “&&”.") },
  { "||", N_ ("Write “or” in place of “||”.") },
  { "!", N_ ("Write “not” in place of “!”.") },
  { "//", N_ ("A comment starts with “#”.") },
  { ";", N_ ("Put each statement on a line of its own, with no “;”.") },
  { "{", N_ ("A block needs no braces. It runs to its “end”.") },
  { "}", N_ ("A block is closed with “end”.") },
  { "'", N_ ("Names and texts go in double quotes.") },
  { "‘", N_ ("Names and texts go in double quotes.") },
  { ".", N_ ("Numbers are whole, and a line needs no full stop.") },
};

static void
add_error (TwParser *parser, TwSpan span, const char *code, char *message)
{
  const TwDiagnostic diagnostic = {
    TW_SEVERITY_ERROR, code, message, { span.line, span.column, MAX (span.length, 1) }
  };

  g_array_append_val (parser->script->diagnostics, diagnostic);
  parser->errors++;
}

static void
stop (TwParser *parser, TwSpan span, char *message)
{
  add_error (parser, span, "script-limit", message);
  parser->stopped = TRUE;
  while (parser->token->type != TW_TOKEN_END)
    parser->token++;
}

G_GNUC_PRINTF (4, 0)
static void
report (TwParser *parser, TwSpan span, const char *code, const char *format, va_list arguments)
{
  if (parser->stopped)
    return;
  if (parser->errors < TW_SCRIPT_MAX_DIAGNOSTICS)
    add_error (parser, span, code, g_strdup_vprintf (_ (format), arguments));
  else
    stop (parser, span, g_strdup_printf (_ ("After %d errors, the rest is not checked."), TW_SCRIPT_MAX_DIAGNOSTICS));
}

void
tw_parser_report (TwParser *parser, TwSpan span, const char *code, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  report (parser, span, code, format, arguments);
  va_end (arguments);
}

void
tw_parser_fail (TwParser *parser, const char *format, ...)
{
  const TwSpan span = parser->token->span;
  va_list arguments;

  va_start (arguments, format);
  if (parser->failed_line != span.line)
    report (parser, span, "script-syntax", format, arguments);
  va_end (arguments);
  parser->failed_line = span.line;
  tw_parser_skip_line (parser);
}

void
tw_parser_fail_expecting (TwParser *parser, const char *expected)
{
  const TwToken *token = parser->token;

  for (guint i = 0; i < G_N_ELEMENTS (foreign); i++) {
    if (tw_token_is (token, foreign[i].symbol))
      tw_parser_fail (parser, "%s", _ (foreign[i].advice));
  }
  if (tw_parser_at_line_end (parser))
    tw_parser_fail (parser, "Expected %s before the end of the line.", expected);
  else if (token->type == TW_TOKEN_QUOTE)
    tw_parser_fail (parser, "Expected %s, not something in quotes.", expected);
  else if (!g_unichar_isgraph (g_utf8_get_char (token->text)))
    tw_parser_fail (parser, "Expected %s, not the invisible character U+%04X.", expected,
                    g_utf8_get_char (token->text));
  else
    tw_parser_fail (parser, "Expected %s, not “%s”.", expected, token->text);
}

void
tw_parser_stop (TwParser *parser, TwSpan span, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  if (!parser->stopped)
    stop (parser, span, g_strdup_vprintf (_ (format), arguments));
  va_end (arguments);
}

gboolean
tw_parser_at_line_end (const TwParser *parser)
{
  return parser->token->type >= TW_TOKEN_LINE_END;
}

void
tw_parser_skip_line (TwParser *parser)
{
  while (!tw_parser_at_line_end (parser))
    parser->token++;
}

const TwToken *
tw_parser_take (TwParser *parser)
{
  return tw_parser_at_line_end (parser) ? parser->token : parser->token++;
}

gboolean
tw_parser_accept (TwParser *parser, const char *text)
{
  if (!tw_token_is (parser->token, text))
    return FALSE;
  parser->token++;
  return TRUE;
}

void
tw_parser_expect (TwParser *parser, const char *text)
{
  if (!tw_parser_accept (parser, text)) {
    g_autofree char *quoted = g_strdup_printf (_ ("“%s”"), text);

    tw_parser_fail_expecting (parser, quoted);
  }
}

void
tw_parser_enter (TwParser *parser)
{
  if (++parser->nesting > TW_SCRIPT_MAX_NESTING)
    tw_parser_stop (parser, parser->token->span, "Blocks and brackets can be nested at most %d deep.",
                    TW_SCRIPT_MAX_NESTING);
}

void
tw_parser_leave (TwParser *parser)
{
  parser->nesting--;
}

TwNode *
tw_parser_node (TwParser *parser, TwNodeType type, TwSpan span)
{
  TwNode *node = g_new0 (TwNode, 1);

  node->type = type;
  node->span = span;
  g_ptr_array_add (parser->script->nodes, node);
  return node;
}

TwNode *
tw_parser_number (TwParser *parser, int number, TwSpan span)
{
  TwNode *node = tw_parser_node (parser, TW_NODE_NUMBER, span);

  node->number = number;
  return node;
}

TwNode *
tw_node_add (TwNode *parent, TwNode *child)
{
  const guint count = parent->n_children++;

  if ((count & (count - 1)) == 0)
    parent->children = g_renew (TwNode *, parent->children, MAX (2 * count, 1));
  parent->children[count] = child;
  return parent;
}
