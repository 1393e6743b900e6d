#include "exporters/plain-words.h"

GString *
tw_plain_words (const char *name, char separator, gsize most)
{
  g_autofree char *ascii = g_str_to_ascii (name, "C");
  GString *words = g_string_new (NULL);

  for (const char *at = ascii; *at != '\0' && words->len < most; at++) {
    if (!g_ascii_isalnum (*at))
      continue;
    if (words->len > 0 && !g_ascii_isalnum (at[-1]))
      g_string_append_c (words, separator);
    g_string_append_c (words, g_ascii_tolower (*at));
  }
  return words;
}
