#include "importers/palette/vpl.h"

#include <glib/gi18n.h>
#include <string.h>

#include "importers/file.h"
#include "model/error.h"

#define MAX_SIZE (64 * 1024)
#define UTF8_MARK "\xef\xbb\xbf"

#define NUMBER "(?:0[xX])?([0-9a-fA-F]{1,2})"
#define COLOUR "^" NUMBER "\\s+" NUMBER "\\s+" NUMBER "(?:\\s+" NUMBER ")?$"

static gboolean
parse_colour (const GRegex *pattern, const char *line, guint32 *rgb)
{
  g_autoptr (GMatchInfo) match = NULL;

  if (!g_regex_match (pattern, line, 0, &match))
    return FALSE;
  *rgb = 0;
  for (int part = 1; part <= 3; part++) {
    g_autofree char *digits = g_match_info_fetch (match, part);

    *rgb = *rgb << 8 | (guint32) g_ascii_strtoull (digits, NULL, 16);
  }
  return TRUE;
}

static gboolean
parse (const char *text, const char *name, TwPalette *palette, GError **error)
{
  g_autoptr (GRegex) pattern = g_regex_new (COLOUR, 0, 0, NULL);
  g_auto (GStrv) lines = g_regex_split_simple ("\r*\n|\r", text, 0, 0);
  TwPalette found = { 0 };
  int count = 0;

  for (int i = 0; lines[i] != NULL; i++) {
    char *line = lines[i];
    guint32 rgb;

    line[strcspn (line, "#")] = '\0';
    if (g_strstrip (line)[0] == '\0')
      continue;
    if (!parse_colour (pattern, line, &rgb))
      return tw_fail (error, TW_ERROR_DAMAGED,
                      "Line %d of “%s” is not a colour. A VICE palette has red, green and blue on each line, in "
                      "hexadecimal from 00 to FF, such as “68 37 2B”.",
                      i + 1, name);
    if (count < TW_N_COLOURS)
      found.rgb[count] = rgb;
    count++;
  }
  if (count != TW_N_COLOURS)
    return tw_fail (error, TW_ERROR_DAMAGED,
                    ngettext ("“%s” has %d colour, and a palette for the C64 has %d.",
                              "“%s” has %d colours, and a palette for the C64 has %d.", count),
                    name, count, TW_N_COLOURS);
  *palette = found;
  return TRUE;
}

gboolean
tw_vpl_read (GFile *file, TwPalette *palette, GError **error)
{
  g_autoptr (GBytes) contents = tw_file_read (file, MAX_SIZE, error);
  g_autofree char *name = tw_file_name (file);
  g_autofree char *text = NULL;
  const char *bytes;
  gsize size = 0;

  if (contents == NULL)
    return FALSE;
  bytes = g_bytes_get_data (contents, &size);
  if (size > 0 && memchr (bytes, '\0', size) != NULL)
    return tw_fail (error, TW_ERROR_DAMAGED,
                    "“%s” is not plain text, as a VICE palette is. If it was saved as UTF-16, save it as UTF-8.", name);
  text = g_utf8_make_valid (size > 0 ? bytes : "", (gssize) size);
  return parse (text + (g_str_has_prefix (text, UTF8_MARK) ? strlen (UTF8_MARK) : 0), name, palette, error);
}
