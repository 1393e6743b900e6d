/* Each line is a kind, a tab, and KEY=VALUE pairs with commas between. The ids of a kind count from 0, in order. */
#include "exporters/assembly/debug-info.h"

#include <string.h>

#define NONE (-1)

static GPtrArray *
entries_of (const char *info, const char *kind)
{
  g_autofree char *start = g_strdup_printf ("%s\t", kind);
  GPtrArray *entries = g_ptr_array_new_with_free_func (g_free);

  for (const char *line = info; *line != '\0'; line += strspn (line, "\r\n")) {
    const gsize length = strcspn (line, "\r\n");

    if (strncmp (line, start, strlen (start)) == 0)
      g_ptr_array_add (entries, g_strdup_printf (",%.*s", (int) (length - strlen (start)), line + strlen (start)));
    line += length;
  }
  return entries;
}

static const char *
text_of (const char *entry, const char *key)
{
  g_autofree char *start = g_strdup_printf (",%s=", key);
  const char *found = strstr (entry, start);

  return found != NULL ? found + strlen (start) : NULL;
}

static gint64
number_of (const char *entry, const char *key)
{
  const char *text = text_of (entry, key);

  return text != NULL ? g_ascii_strtoll (text, NULL, 0) : NONE;
}

static gboolean
is_named (const char *entry, const char *name)
{
  g_autofree char *pair = g_strdup_printf (",name=\"%s\"", name);

  return strstr (entry, pair) != NULL;
}

static gboolean
covers (const GPtrArray *segments, const char *span, guint offset)
{
  const guint64 segment = (guint64) number_of (span, "seg");
  const gint64 first = segment < segments->len ? number_of (segments->pdata[segment], "ooffs") : NONE;
  const gint64 within = offset - first - number_of (span, "start");

  return first != NONE && within >= 0 && within < number_of (span, "size");
}

static gboolean
any_covers (const GPtrArray *segments, const GPtrArray *spans, const char *ids, guint offset)
{
  for (char *end = NULL; ids != NULL; ids = *end == '+' ? end + 1 : NULL) {
    const guint64 id = g_ascii_strtoull (ids, &end, 10);

    if (id < spans->len && covers (segments, spans->pdata[id], offset))
      return TRUE;
  }
  return FALSE;
}

int
tw_debug_info_line_at (const char *info, const char *name, guint offset)
{
  g_autoptr (GPtrArray) files = entries_of (info, "file"), lines = entries_of (info, "line");
  g_autoptr (GPtrArray) segments = entries_of (info, "seg"), spans = entries_of (info, "span");

  for (guint i = 0; i < lines->len; i++) {
    const char *line = lines->pdata[i];
    const guint64 file = (guint64) number_of (line, "file");

    /* Those with a type are within a macro's definition. */
    if (file < files->len && is_named (files->pdata[file], name) && text_of (line, "type") == NULL &&
        any_covers (segments, spans, text_of (line, "span"), offset))
      return (int) number_of (line, "line");
  }
  return 0;
}

gboolean
tw_debug_info_symbol (const char *info, const char *name, gint64 *value)
{
  g_autoptr (GPtrArray) symbols = entries_of (info, "sym");

  for (guint i = 0; i < symbols->len; i++) {
    if (is_named (symbols->pdata[i], name) && number_of (symbols->pdata[i], "scope") == 0) {
      *value = number_of (symbols->pdata[i], "val");
      return TRUE;
    }
  }
  return FALSE;
}
