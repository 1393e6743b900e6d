#include "model/text/dialogue.h"

#include "model/text/font.h"

#include <string.h>

#define HALF_WIDTH (C64_SECOND_COLUMN - 2)

/* The text in the font's characters, line breaks and TW_DIALOGUE_NUMBER */
static char *
spell (const char *text)
{
  g_autofree char *valid = g_utf8_make_valid (text, -1);
  const char *last_close = strrchr (valid, '}');
  GString *out = g_string_new (NULL);

  for (const char *at = valid; *at != '\0'; at = g_utf8_next_char (at)) {
    if ((*at == '{' || *at == '}') && at[1] == *at) {
      g_string_append_c (out, *at++);
    } else if (*at == '{' && last_close != NULL && at < last_close) {
      g_string_append_c (out, TW_DIALOGUE_NUMBER);
      at = strchr (at, '}');
    } else if (*at == '\n') {
      g_string_append_c (out, '\n');
    } else {
      tw_font_spell (out, g_utf8_get_char (at));
    }
  }
  return g_string_free (out, FALSE);
}

static guint
columns (char spelt)
{
  return spelt == TW_DIALOGUE_NUMBER ? TW_DIALOGUE_NUMBER_WIDTH : 1;
}

/* A row ends at a line break; else at the last space, or after the last hyphen in a word, that fits; else when full. */
static const char *
find_row_end (const char *start)
{
  const char *gap = NULL, *at = start;

  for (guint width = 0; *at != '\0' && *at != '\n'; at++) {
    if (at > start && (*at == ' ' || (at - start > 1 && at[-1] == '-' && at[-2] != ' ' && g_ascii_isalpha (*at))))
      gap = at;
    width += columns (*at);
    if (width > C64_PANEL_WIDTH)
      return gap != NULL ? gap : at;
  }
  return at;
}

GStrv
tw_dialogue_wrap (const char *text)
{
  g_autofree char *spelt = g_strchomp (spell (text));
  GPtrArray *rows = g_ptr_array_new ();
  const char *at = spelt;

  do {
    const char *end = find_row_end (at);

    g_ptr_array_add (rows, g_strchomp (g_strndup (at, (gsize) (end - at))));
    at = end + strspn (end, " ");
    if (*at == '\n')
      at++;
  } while (*at != '\0');
  g_ptr_array_add (rows, NULL);
  return (GStrv) g_ptr_array_free (rows, FALSE);
}

guint
tw_dialogue_count_pages (const char *text)
{
  g_auto (GStrv) rows = tw_dialogue_wrap (text);

  return (g_strv_length (rows) + C64_PANEL_ROWS - 1) / C64_PANEL_ROWS;
}

char *
tw_dialogue_option (const char *text)
{
  return g_strchomp (g_strdelimit (spell (text), "\n", ' '));
}

guint
tw_dialogue_option_width (const char *text)
{
  g_autofree char *row = tw_dialogue_option (text);
  guint width = 0;

  for (const char *at = row; *at != '\0'; at++)
    width += columns (*at);
  return width;
}

guint
tw_dialogue_options_shown (const char *const *options)
{
  for (; *options != NULL; options++) {
    if (tw_dialogue_option_width (*options) > HALF_WIDTH)
      return C64_PANEL_ROWS;
  }
  return 2 * C64_PANEL_ROWS;
}
