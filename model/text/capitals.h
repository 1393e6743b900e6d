/* Capital letters, in any language. */
#pragma once

#include <glib.h>

/* A copy of UTF-8 `text` that starts with one. */
static inline char *
tw_capitalise (const char *text)
{
  char first[8] = { 0 };

  g_unichar_to_utf8 (g_unichar_totitle (g_utf8_get_char (text)), first);
  return g_strconcat (first, *text != '\0' ? g_utf8_next_char (text) : "", NULL);
}
