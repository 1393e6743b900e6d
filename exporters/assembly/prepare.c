/* No macro can build a control command: ca65 knows one only as it is spelled in the file. So a text in which one is
 * spelled nowhere, not even in what looks like a string, cannot use it. That is why ca65 never gets the comments. */
#include "exporters/assembly/prepare.h"

#include <glib/gi18n.h>
#include <string.h>

#include "model/script/module-text.h"

#define BYTE_ORDER_MARK "\xef\xbb\xbf"

#define OWN_INCLUDE "^[ \t]*+\\.include[ \t]*+\"module\\.inc\"[ \t]*+$"
#define OWN_PACKAGE "^[ \t]*+\\.macpack[ \t]++(?:longbranch|generic)[ \t]*+$"
/* Not \b: to that, the first byte of “é” is a letter, but ca65 ends a word there. */
#define REFUSED OWN_PACKAGE "|\\.(?:(include|incbin|macpack)|(align)|(time))(?![a-z0-9_])"

/* One for each group of REFUSED */
static const char *const reasons[] = {
  N_ ("A module cannot read files. Put what it needs in its text; the engine's names are defined already."),
  N_ ("A module cannot be aligned, because it can be anywhere in memory."),
  N_ ("A module cannot use the time, because a project must always build to the same game."),
};

/* A line and a column, for places that come in order. */
typedef struct {
  const char *at;
  int line, column;
} Cursor;

static void
refuse (TwModuleReport *report, Cursor *cursor, const char *place, const char *code, const char *message)
{
  for (; cursor->at < place; cursor->at = g_utf8_next_char (cursor->at)) {
    cursor->line += *cursor->at == '\n';
    cursor->column = *cursor->at == '\n' ? 1 : cursor->column + 1;
  }
  tw_module_report (report, TW_SEVERITY_ERROR, code, cursor->line, cursor->column, message);
}

static char *
replace_all (const char *text, const char *pattern, const char *replacement)
{
  g_autoptr (GRegex) regex = g_regex_new (pattern, G_REGEX_RAW | G_REGEX_MULTILINE | G_REGEX_CASELESS, 0, NULL);

  return g_regex_replace_literal (regex, text, -1, 0, replacement, 0, NULL);
}

static char *
replace_pieces (TwModuleReport *report, const char *text, const TwAssemblyOptions *options)
{
  g_autoptr (GArray) pieces = tw_module_text_pieces (text);
  GString *out = g_string_new (NULL);
  Cursor cursor = { text, 1, 1 };
  gsize done = 0;

  for (guint i = 0; i < pieces->len; i++) {
    const TwModulePiece *piece = &g_array_index (pieces, TwModulePiece, i);
    g_autofree char *quoted = g_strndup (text + piece->name_start, piece->name_end - piece->name_start);
    g_autofree char *fault = NULL;
    int number = 0;

    g_string_append_len (out, text + done, (gssize) (piece->start - done));
    done = piece->end;
    if (*quoted == '\0')
      continue;
    fault = options->number (piece->kind, quoted, &number, options->data);
    if (fault != NULL)
      refuse (report, &cursor, text + piece->name_start, "unknown-name", fault);
    g_string_append_printf (out, "%-*d", (int) g_utf8_strlen (text + piece->start, (gssize) (done - piece->start)),
                            number);
  }
  return g_string_free (g_string_append (out, text + done), FALSE);
}

static void
refuse_commands (TwModuleReport *report, const char *text)
{
  g_autoptr (GRegex) regex = g_regex_new (REFUSED, G_REGEX_RAW | G_REGEX_MULTILINE | G_REGEX_CASELESS, 0, NULL);
  g_autoptr (GMatchInfo) match = NULL;
  g_autoptr (GError) error = NULL;
  Cursor cursor = { text, 1, 1 };

  for (g_regex_match_full (regex, text, -1, 0, 0, &match, &error); g_match_info_matches (match);
       g_match_info_next (match, &error)) {
    const int group = g_match_info_get_match_count (match) - 1;
    int start = 0;

    g_match_info_fetch_pos (match, 0, &start, NULL);
    if (group > 0)
      refuse (report, &cursor, text + start, "refused-command", _ (reasons[group - 1]));
  }
  if (error != NULL)
    refuse (report, &cursor, cursor.at, "assembly", error->message);
}

char *
tw_module_prepare (TwModuleReport *report, const TwAssemblyOptions *options)
{
  g_autofree char *lines = replace_all (report->source->text, "\\A" BYTE_ORDER_MARK "|\r(?=\n)", "");
  g_autofree char *numbered = replace_pieces (report, g_strdelimit (lines, "\r", '\n'), options);
  char *text = replace_all (numbered, OWN_INCLUDE, "");

  refuse_commands (report, text);
  return text;
}
