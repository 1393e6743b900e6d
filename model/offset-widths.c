#include "model/offset-widths.h"

#include "model/error.h"

static gboolean
parse_set (const char *text, guint8 *set)
{
  g_auto (GStrv) numbers = g_strsplit (text, "/", TW_LZ_CLASSES + 1);
  guint64 width = 0;

  if (g_strv_length (numbers) != TW_LZ_CLASSES)
    return FALSE;
  for (guint i = 0; i < TW_LZ_CLASSES; i++) {
    if (width == TW_LZ_MAX_WIDTH ||
        !g_ascii_string_to_unsigned (g_strstrip (numbers[i]), 10, width + 1, TW_LZ_MAX_WIDTH, &width, NULL))
      return FALSE;
    set[i] = (guint8) width;
  }
  return TRUE;
}

gboolean
tw_lz_widths_parse (const char *text, TwLzWidths *widths, GError **error)
{
  g_auto (GStrv) sets = g_strsplit (text, ":", 3);
  TwLzWidths read = TW_LZ_DEFAULT_WIDTHS;

  if (*text != '\0' &&
      (g_strv_length (sets) != 2 || !parse_set (sets[0], read.short_match) || !parse_set (sets[1], read.long_match)))
    return tw_fail (error, TW_ERROR_INVALID,
                    "“offset_widths” is “%s”, but must be empty, or two sets of four rising numbers from 1 to %d, "
                    "such as “3/6/8/10:4/7/10/13”.",
                    text, TW_LZ_MAX_WIDTH);
  *widths = read;
  return TRUE;
}

char *
tw_lz_widths_to_text (const TwLzWidths *widths)
{
  const guint8 *s = widths->short_match, *l = widths->long_match;

  return g_strdup_printf ("%u/%u/%u/%u:%u/%u/%u/%u", s[0], s[1], s[2], s[3], l[0], l[1], l[2], l[3]);
}
