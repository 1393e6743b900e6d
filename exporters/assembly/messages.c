#include "exporters/assembly/messages.h"

#include <glib/gi18n.h>
#include <string.h>

#include "exporters/assembly/translate.h"

#define MAX_PROBLEMS 50
#define MAX_MESSAGE_BYTES (64 * 1024)

/* cc65's releases write a place as "module.s(3)", "module.s:3" or "in module 'module.s', line 3". The patterns
 * are cc65's words, and all untranslated. */
#define PLACE "(?: in module .)?" TW_MODULE_FILE "(?:\\(|:|.?, line )(\\d+)\\)?:? ?"
#define HEADING "^(?:\\S+: )?(Error|Fatal error|Warning): (?:\\S+\\.cfg\\S+ )?"
#define UNHEADED "^Unresolved external|^\\S+: Out of memory"
#define QUOTED "[`'‘]([^'’]+)['’]"

/* The first whose pattern is found counts. Each is filled in as by g_match_info_expand_references. */
static const struct {
  const char *pattern, *subject, *message; /* no message: the line only follows from another */
  const char *code;
} wordings[] = {
  { "^User (?:error|warning): (.*)", "", "\\1", NULL },
  /* Translators: here and below, \1, \2 and \3 stand for a name or a number. */
  { "^Symbol " QUOTED " is undefined", "\\1", N_ ("“\\1” is not defined. Letter case counts."), NULL },
  { "^Unresolved external " QUOTED, "\\1", N_ ("“\\1” is not defined. A module cannot import anything."), NULL },
  { "^Symbol " QUOTED " is already defined", "\\1", N_ ("“\\1” is already defined, by the engine or further up."),
    NULL },
  { "^.:. expected", "", N_ ("This is not an instruction or a macro. A label ends with a colon."), NULL },
  { "^Unexpected trailing garbage", "", N_ ("There is more on this line than the assembler expects."), NULL },
  { "^Illegal addressing mode", "", N_ ("This instruction has no such addressing mode."), NULL },
  { "^Invalid input character", "",
    N_ ("This line has a character that the assembler does not know, such as a curly quote or a no-break space."),
    NULL },
  { "^Range error \\((-?\\d+) not in \\[-128\\.\\.127", "",
    N_ ("This is out of reach: it comes to \\1, but must be from -128 to 127."), NULL },
  { "^Range error \\((-?\\d+) not in \\[(-?\\d+)\\.\\.(\\d+)", "",
    N_ ("This comes to \\1, but must be from \\2 to \\3."), NULL },
  { "^Range error", "", N_ ("This value does not fit. For a byte of an address, write <(…) or >(…)."), NULL },
  { "^(?:Expression too complex|Invalid expression)", "", TW_NOT_RELOCATABLE, "not-relocatable" },
  { "^Cannot evaluate assertion", "",
    N_ ("Whether this works depends on where the module is in memory, which changes. Jump through “scratch” rather "
        "than "
        "through a word of the module's, and assert nothing about its addresses."),
    NULL },
  { "^Missing memory area assignment for segment " QUOTED, "\\1",
    N_ ("A module cannot have the segment \\1, only CODE, RODATA, DATA and BSS. In the zero page it has “scratch”."),
    NULL },
  { "^Segment .* overflows .* by (\\d+)", "", N_ ("The module is too large, by at least \\1 bytes."),
    "module-too-large" },
  { "Out of memory - ", "repeat",
    N_ ("The module takes too much memory to assemble. Look for a .repeat that is far too long."), "module-too-large" },
  { "^Local scope was not closed", "proc", N_ ("A .proc or .scope has no .endproc or .endscope."), NULL },
  { "^.\\.END(MACRO|REPEAT). expected", "\\1", N_ ("This has no .end\\L\\1."), NULL },
  { "^Cannot generate most|unresolved external\\(s\\)|^Too many errors", "", NULL, NULL },
  { "^(.*?)\\.?$", "", "\\1.", NULL },
};

void
tw_module_report (TwModuleReport *report, TwSeverity severity, const char *code, int line, int column,
                  const char *message)
{
  /* An error is never left out in favour of warnings. */
  if (report->count >= MAX_PROBLEMS && (report->failed || severity != TW_SEVERITY_ERROR))
    return;
  tw_problem_locate_in_text (tw_problems_add (report->problems, severity, code, report->source, "%s", message), line,
                             column);
  report->count++;
  report->failed |= severity == TW_SEVERITY_ERROR;
}

static int
find_word (const char *line, const char *word)
{
  g_autofree char *escaped = g_regex_escape_string (word, -1);
  g_autofree char *pattern = g_strdup_printf ("(?<!\\w)%s(?!\\w)", escaped);
  g_autoptr (GRegex) regex = g_regex_new (pattern, G_REGEX_CASELESS, 0, NULL);
  g_autoptr (GMatchInfo) match = NULL;
  int start = -1;

  if (*word != '\0' && regex != NULL && g_regex_match (regex, line, 0, &match))
    g_match_info_fetch_pos (match, 0, &start, NULL);
  return start;
}

void
tw_module_report_near (TwModuleReport *report, TwSeverity severity, const char *code, int line, const char *subject,
                       const char *message)
{
  const char *start = report->text, *end;
  int found = line == 0 ? find_word (start, subject) : -1, number = 1;
  g_autofree char *text = NULL;

  for (; (end = strchr (start, '\n')) != NULL && (line == 0 ? end < report->text + found : number < line); number++)
    start = end + 1;
  text = g_strndup (start, strcspn (start, "\n"));
  found = find_word (text, subject);
  tw_module_report (report, severity, code, number,
                    1 + (int) g_utf8_strlen (text, found >= 0 ? found : (gssize) strspn (text, " \t")), message);
}

static GMatchInfo *
search (const char *pattern, const char *text)
{
  g_autoptr (GRegex) regex = g_regex_new (pattern, 0, 0, NULL);
  g_autoptr (GMatchInfo) match = NULL;

  return g_regex_match (regex, text, 0, &match) ? g_steal_pointer (&match) : NULL;
}

/* Takes the first match out of the text, and returns its first group. */
static char *
cut (const char *pattern, char *text)
{
  g_autoptr (GMatchInfo) match = search (pattern, text);
  char *group = match != NULL ? g_match_info_fetch (match, 1) : NULL;
  int start, end;

  if (match != NULL && g_match_info_fetch_pos (match, 0, &start, &end))
    memmove (text + start, text + end, strlen (text + end) + 1);
  return group;
}

static void
reword (TwModuleReport *report, TwSeverity severity, int line, const char *text)
{
  for (gsize i = 0; i < G_N_ELEMENTS (wordings); i++) {
    g_autoptr (GMatchInfo) match = search (wordings[i].pattern, text);
    const char *code = wordings[i].code;

    if (match != NULL && wordings[i].message != NULL) {
      g_autofree char *subject = g_match_info_expand_references (match, wordings[i].subject, NULL);
      g_autofree char *message = g_match_info_expand_references (match, _ (wordings[i].message), NULL);

      tw_module_report_near (report, code != NULL ? TW_SEVERITY_ERROR : severity, code != NULL ? code : "assembly",
                             line, line == 0 && g_str_has_prefix (text, "User") ? "fatal" : subject, message);
    }
    if (match != NULL)
      return;
  }
}

void
tw_module_report_messages (TwModuleReport *report, const char *messages)
{
  g_autofree char *first = g_utf8_make_valid (messages, (gssize) MIN (strlen (messages), MAX_MESSAGE_BYTES));
  g_auto (GStrv) lines = g_strsplit_set (first, "\r\n", -1);
  int last_error = -1;

  for (char **text = lines; *text != NULL; text++) {
    g_autofree char *place = cut (PLACE, *text), *heading = cut (HEADING, *text);
    const int line = place != NULL ? (int) g_ascii_strtoll (place, NULL, 10) : 0;
    const TwSeverity severity = g_strcmp0 (heading, "Warning") == 0 ? TW_SEVERITY_WARNING : TW_SEVERITY_ERROR;

    /* After its first error in a line, ca65 is only confused. */
    if ((heading == NULL && !g_regex_match_simple (UNHEADED, *text, 0, 0)) || line == last_error)
      continue;
    if (severity == TW_SEVERITY_ERROR && line != 0)
      last_error = line;
    reword (report, severity, line, *text);
  }
}
