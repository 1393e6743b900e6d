#include "model/world/areas/search.h"

#include <string.h>

#include "model/world/placed.h"
#include "model/world/things/placing.h"

char *
tw_world_label (TwSnapshot *snapshot, gconstpointer record)
{
  const char *name = ((const TwRecord *) record)->name;

  return *name != '\0' ? g_strdup (name) : tw_thing_title (snapshot, record);
}

/* Latin letters go through GLib's transliteration, which knows those that do not decompose, such as ł and æ. It
 * would spell ø as "oe". */
static void
append_plain (GString *plain, gunichar letter)
{
  char text[8] = { 0 };
  g_autofree char *ascii = NULL;

  g_unichar_to_utf8 (letter == L'ø' ? 'o' : letter, text);
  if (letter >= 0x80 && g_unichar_get_script (letter) == G_UNICODE_SCRIPT_LATIN)
    ascii = g_str_to_ascii (text, "C");
  g_string_append (plain, ascii != NULL && *ascii != '?' ? ascii : text);
}

static char *
fold (const char *text)
{
  if (g_str_is_ascii (text))
    return g_ascii_strdown (text, -1);

  g_autofree char *valid = g_utf8_make_valid (text, -1);
  g_autofree char *apart = g_utf8_normalize (valid, -1, G_NORMALIZE_NFKD);
  g_autofree char *lower = g_utf8_casefold (apart, -1);
  GString *plain = g_string_new (NULL);

  for (const char *at = lower; *at != '\0'; at = g_utf8_next_char (at))
    if (!g_unichar_ismark (g_utf8_get_char (at)))
      append_plain (plain, g_utf8_get_char (at));
  return g_string_free (plain, FALSE);
}

static gboolean
holds_all (const char *label, char **words)
{
  g_autofree char *folded = fold (label);

  for (; *words != NULL; words++)
    if (strstr (folded, *words) == NULL)
      return FALSE;
  return TRUE;
}

GPtrArray *
tw_world_search (TwSnapshot *snapshot, const char *query)
{
  g_autofree char *folded = g_strstrip (fold (query));
  g_auto (GStrv) words = g_strsplit (folded, " ", -1);
  GPtrArray *found = g_ptr_array_new ();

  for (TwKind kind = 0; kind < TW_N_KINDS && words[0] != NULL; kind++) {
    if (kind != TW_KIND_LEVEL && kind != TW_KIND_AREA && !tw_kind_is_placed (kind))
      continue;
    TW_EACH (TwRecord, record, tw_snapshot_list (snapshot, kind)) {
      g_autofree char *label = tw_world_label (snapshot, record);

      if (holds_all (label, words))
        g_ptr_array_add (found, (gpointer) record);
    }
  }
  return found;
}
