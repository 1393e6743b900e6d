#include "importers/covert/names-file.h"

#include <glib/gi18n.h>
#include <string.h>

#include "importers/covert/map-file.h"
#include "importers/file.h"

#define MAX_NAMES_SIZE (1024 * 1024)
#define BYTE_ORDER_MARK "\xef\xbb\xbf"
#define DOS_END_OF_FILE "\x1a"

typedef struct {
  TwImportJob *job;
  const char *file_name;
  GStrv lines;
  int taken; /* how many lines have been read, and so the number of the last one */
} Lines;

/* The next line that holds a name, or NULL at the end of the list. A blank line between two names is ambiguous, for
 * the editors count it as a type. */
static const char *
next_name (Lines *lines, gboolean first)
{
  int blank = 0;

  while (lines->lines[lines->taken] != NULL) {
    char *line = lines->lines[lines->taken++];

    if (line[0] == ';' || line[0] == ' ')
      continue;
    if (g_ascii_strcasecmp (g_strstrip (line), "end") == 0)
      return NULL;
    if (line[0] == '\0') {
      blank = lines->taken;
      continue;
    }
    if (blank > 0 && !first)
      tw_import_note (lines->job,
                      "Line %d of \"%s\" is blank and was skipped. If it stands for a type, write a name on it.", blank,
                      lines->file_name);
    return line;
  }
  return NULL;
}

static gboolean
read_list (Lines *lines, char **names, int room, const char *what, GError **error)
{
  const char *name;

  for (int count = 0; (name = next_name (lines, count == 0)) != NULL; count++) {
    if (!g_utf8_validate (name, -1, NULL))
      return tw_fail (error, TW_ERROR_DAMAGED, "Line %d of \"%s\" is not UTF-8 text. Save the file as UTF-8.",
                      lines->taken, lines->file_name);
    if (count == room)
      return tw_fail (error, TW_ERROR_TOO_LARGE, "\"%s\" names more than %d %s. Is an \"end\" missing before line %d?",
                      lines->file_name, room, what, lines->taken);
    names[count] = g_strdup (name);
  }
  return TRUE;
}

static GStrv
split_lines (GBytes *bytes, const char *file_name, GError **error)
{
  g_autoptr (GString) text = g_string_new_len (g_bytes_get_data (bytes, NULL), (gssize) g_bytes_get_size (bytes));

  if (strlen (text->str) != text->len) {
    tw_fail (error, TW_ERROR_DAMAGED, "\"%s\" is not UTF-8 text. Save it as UTF-8.", file_name);
    return NULL;
  }
  if (g_str_has_prefix (text->str, BYTE_ORDER_MARK))
    g_string_erase (text, 0, strlen (BYTE_ORDER_MARK));
  return g_regex_split_simple ("\r\n|[\r\n" DOS_END_OF_FILE "]", text->str, G_REGEX_RAW, 0);
}

gboolean
tw_covert_read_names (TwImportJob *job, char *names[TW_COVERT_N_TYPES], GError **error)
{
  g_autoptr (GFile) file = tw_file_find_beside (job->file, "names.txt");
  g_autofree char *file_name = NULL;
  g_autoptr (GBytes) bytes = NULL;
  g_auto (GStrv) text = NULL;
  Lines lines;

  if (file == NULL)
    return TRUE;
  file_name = tw_file_name (file);
  bytes = tw_file_read (file, MAX_NAMES_SIZE, error);
  text = bytes != NULL ? split_lines (bytes, file_name, error) : NULL;
  if (text == NULL)
    return FALSE;
  lines = (Lines){ job, file_name, text, 0 };
  return read_list (&lines, names + 1, TW_COVERT_FIRST_ITEM - 1, _ ("actor types"), error) &&
         read_list (&lines, names + TW_COVERT_FIRST_ITEM, TW_COVERT_N_TYPES - TW_COVERT_FIRST_ITEM, _ ("items"), error);
}
