#include "model/script/forms/outline.h"

#include <string.h>

#include "model/script/forms/phrase.h"

#define INDENT "  "

typedef struct Line Line;

struct Line {
  const char *start;
  TwPhrase phrase;
  const Line *opener; /* of the block that it lies in or ends; NULL at the top */
};

typedef struct {
  TwLexed lexed;
  GArray *store;
  Line *lines; /* in that */
  int count;
} Outline;

static void
outline_clear (Outline *outline)
{
  tw_lexed_clear (&outline->lexed);
  g_array_unref (outline->store);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Outline, outline_clear)

static gboolean
starts_with (const Line *line, const char *word)
{
  return tw_token_is (line->phrase.first, word);
}

static Outline
outline_new (const char *text)
{
  Outline outline = { .lexed = tw_lexed_new (text) };
  const TwToken *token = outline.lexed.phrase.first;
  const Line *opener = NULL;

  outline.count = token[outline.lexed.tokens->len - 1].span.line;
  outline.store = g_array_set_size (g_array_new (FALSE, FALSE, sizeof (Line)), (guint) outline.count);
  outline.lines = &g_array_index (outline.store, Line, 0);
  for (Line *line = outline.lines; line < outline.lines + outline.count; line++) {
    *line = (Line){ text, tw_phrase_to_line_end (token), opener };
    if (tw_token_opens_block (token))
      opener = line;
    else if (opener != NULL && starts_with (line, "end"))
      opener = opener->opener;
    text = line->phrase.end->end + (g_str_has_prefix (line->phrase.end->end, "\r\n") ? 2 : 1);
    token = line->phrase.end + 1;
  }
  return outline;
}

static const Line *
line_at (const Outline *outline, int number)
{
  return &outline->lines[CLAMP (number, 1, outline->count) - 1];
}

static gboolean
is_blank (const Line *line)
{
  return line->phrase.first->start == line->phrase.end->end;
}

static char *
indent_like (const Line *line, gboolean deeper)
{
  return g_strdup_printf ("%.*s%s", (int) strspn (line->start, " \t"), line->start, deeper ? INDENT : "");
}

char *
tw_script_indentation (const char *text, int number)
{
  g_auto (Outline) outline = outline_new (text);
  const Line *line = line_at (&outline, number);

  if (line->opener != NULL && (starts_with (line, "end") || starts_with (line, "else") || starts_with (line, "option")))
    return indent_like (line->opener, starts_with (line, "option"));
  while (line > outline.lines && is_blank (line - 1))
    line--;
  if (line-- == outline.lines)
    return g_strdup ("");
  return indent_like (line, tw_token_opens_block (line->phrase.first) || starts_with (line, "else") ||
                                starts_with (line, "option"));
}

static char *
splice (const char *text, const char *from, const char *to, const char *insertion)
{
  return g_strdup_printf ("%.*s%s%s", (int) (from - text), text, insertion, to);
}

static void
reindent (TwScriptEdit *edit, int number)
{
  g_autofree char *old = edit->text;
  g_autofree char *indentation = tw_script_indentation (old, number);
  g_auto (Outline) outline = outline_new (old);
  const Line *line = line_at (&outline, number);

  edit->text = splice (old, line->start, line->phrase.first->start, indentation);
}

/* The last line of the branches of the nearest such block, not counting a plain `else`. Without one, `line` itself. */
static const Line *
find_last_branch (const Outline *outline, const Line *line, const char *block)
{
  const Line *opener = line, *last = line_at (outline, outline->count);

  while (opener != NULL && !starts_with (opener, block))
    opener = opener->opener;
  for (const Line *next = opener; next != NULL && next < last;) {
    next++;
    if (next->opener == opener &&
        (starts_with (next, "end") || (starts_with (next, "else") && !tw_token_is (next->phrase.first + 1, "if"))))
      return next - 1;
  }
  return line;
}

static const Line *
find_place (const Outline *outline, const Line *line, const TwToken *word)
{
  const Line *last = line_at (outline, outline->count);

  if (tw_token_is (word, "function"))
    return last;
  if (tw_token_is (word, "else") || tw_token_is (word, "option"))
    return find_last_branch (outline, line, tw_token_is (word, "else") ? "if" : "choose");
  return starts_with (line, "choose") && line < last && starts_with (line + 1, "option") ? line + 1 : line;
}

TwScriptEdit
tw_script_insert (const char *text, int number, const char *statement)
{
  g_auto (Outline) outline = outline_new (text);
  g_auto (Outline) added = outline_new (statement);
  const Line *line = find_place (&outline, line_at (&outline, number), added.lines->phrase.first);
  const gboolean below = !is_blank (line);
  const char *end = line->phrase.end->end;
  g_autofree char *insertion = g_strconcat (below ? "\n" : "", statement, *end == '\0' ? "\n" : "", NULL);
  TwScriptEdit edit = { splice (text, end, end, insertion), .first = line->phrase.end->span.line + below };

  edit.last = edit.first + added.count - 1;
  edit.cursor = edit.first + starts_with (added.lines, "choose");
  for (int written = edit.first; written <= edit.last; written++)
    reindent (&edit, written);
  return edit;
}

TwScriptEdit
tw_script_replace (const char *text, int number, const char *statement)
{
  g_auto (Outline) outline = outline_new (text);
  const TwPhrase old = line_at (&outline, number)->phrase;
  const char *end = old.first < old.end ? old.end[-1].end : old.first->start;

  return (TwScriptEdit){ splice (text, old.first->start, end, statement), number, number, number };
}

void
tw_script_edit_clear (TwScriptEdit *edit)
{
  g_clear_pointer (&edit->text, g_free);
}
