#include "model/cpu/labels.h"

#include "model/error.h"

#include <string.h>

#define BYTE_ORDER_MARK "\xef\xbb\xbf"
#define NOT_ONE_ADDRESS (G_MAXUINT16 + 1)

struct TwLabels {
  GHashTable *addresses; /* name -> address, or NOT_ONE_ADDRESS */
};

static void
add_label (TwLabels *labels, const char *name, guint64 value)
{
  gpointer earlier = NULL;
  guint address = MIN (value, NOT_ONE_ADDRESS);

  if (g_hash_table_lookup_extended (labels->addresses, name, NULL, &earlier) && GPOINTER_TO_UINT (earlier) != address)
    address = NOT_ONE_ADDRESS;
  g_hash_table_insert (labels->addresses, g_strdup (name), GUINT_TO_POINTER (address));
}

static gboolean
parse_line (TwLabels *labels, char *line)
{
  char *number = g_ascii_strncasecmp (line, "al ", strlen ("al ")) == 0 ? line + strlen ("al ") : NULL;
  char *name = number != NULL ? strchr (number, ' ') : NULL;
  guint64 value = 0;

  if (name == NULL)
    return FALSE;
  *name++ = '\0';
  if (name[0] != '.' || name[1] == '\0' || strchr (name, ' ') != NULL ||
      !g_ascii_string_to_unsigned (number, 16, 0, G_MAXUINT64, &value, NULL))
    return FALSE;
  add_label (labels, name + 1, value);
  return TRUE;
}

TwLabels *
tw_labels_parse (const char *text, GError **error)
{
  g_autoptr (TwLabels) labels = g_new (TwLabels, 1);

  labels->addresses = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  if (g_str_has_prefix (text, BYTE_ORDER_MARK))
    text += strlen (BYTE_ORDER_MARK);

  for (guint number = 1; *text != '\0'; number++) {
    gsize length = strcspn (text, "\r\n");
    g_autofree char *line = g_strstrip (g_strndup (text, length));

    if (*line != '\0' && !parse_line (labels, line)) {
      tw_fail (error, TW_ERROR_DAMAGED, "Line %u of the label file is not of the form “al 000810 .name”.", number);
      return NULL;
    }
    text += length;
    text += *text == '\r';
    text += *text == '\n';
  }
  return g_steal_pointer (&labels);
}

void
tw_labels_free (TwLabels *labels)
{
  g_hash_table_unref (labels->addresses);
  g_free (labels);
}

gboolean
tw_labels_find (const TwLabels *labels, const char *name, guint16 *address, GError **error)
{
  gpointer value = NULL;

  if (!g_hash_table_lookup_extended (labels->addresses, name, NULL, &value))
    return tw_fail (error, TW_ERROR_NOT_FOUND, "The program has no label “%s”.", name);
  if (GPOINTER_TO_UINT (value) == NOT_ONE_ADDRESS)
    return tw_fail (error, TW_ERROR_INVALID, "The label “%s” names several places, or one beyond $ffff.", name);
  *address = GPOINTER_TO_UINT (value);
  return TRUE;
}

const char **
tw_labels_list (const TwLabels *labels)
{
  return (const char **) g_hash_table_get_keys_as_array (labels->addresses, NULL);
}
