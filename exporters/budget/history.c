/* A file is a run of entries, each an Entry and two strings: its owner, then each space and its parts, then an end. A
 * large world has some ten thousand, which is too many for a GVariant. */
#include "exporters/budget/history.h"

#include "exporters/cache/cache.h"

#define FOLDER "budgets-2"
#define SLOTS 4093
#define LARGEST_PART (1 << 20)

enum {
  OWNER = TW_N_PART_TYPES, /* its size is the target */
  SPACE,
  END,
};

typedef struct {
  guint16 type, fixed;
  guint32 size;
} Entry;

char *
tw_budget_folder (void)
{
  return tw_cache_folder (FOLDER);
}

static char *
find_slot (const char *owner, const char *subject)
{
  g_autofree char *folder = tw_budget_folder ();

  return folder != NULL ? g_strdup_printf ("%s" G_DIR_SEPARATOR_S "%u-%s", folder, g_str_hash (owner) % SLOTS, subject)
                        : NULL;
}

static void
append (GByteArray *file, Entry entry, const char *key, const char *name)
{
  g_byte_array_append (file, (const guint8 *) &entry, sizeof entry);
  g_byte_array_append (file, (const guint8 *) key, (guint) strlen (key) + 1);
  g_byte_array_append (file, (const guint8 *) name, (guint) strlen (name) + 1);
}

void
tw_past_build_write (const char *project_path, const char *subject, TwTarget target, const GPtrArray *spaces)
{
  g_autofree char *owner = g_canonicalize_filename (project_path, NULL);
  g_autofree char *path = find_slot (owner, subject);
  GByteArray *file = g_byte_array_new ();
  g_autoptr (GBytes) bytes = NULL;

  append (file, (Entry){ .type = OWNER, .size = target }, owner, "");
  for (guint i = 0; i < spaces->len; i++) {
    const TwBudgetSpace *space = spaces->pdata[i];

    append (file, (Entry){ .type = SPACE }, space->key, "");
    for (guint j = 0; j < space->parts->len; j++) {
      const TwBudgetPart *part = tw_budget_part (space, j);

      if (part->size > 0)
        append (file, (Entry){ part->type, (guint16) part->fixed, (guint32) part->size }, part->key, part->name);
    }
  }
  append (file, (Entry){ .type = END }, "", "");
  bytes = g_byte_array_free_to_bytes (file);
  if (path != NULL)
    tw_cache_write (path, bytes);
}

/* There is a zero at `end`. */
static gboolean
read_entry (char **next, const char *end, Entry *entry, TwBudgetPart *part)
{
  if (end - *next < (gssize) sizeof *entry)
    return FALSE;
  memcpy (entry, *next, sizeof *entry);
  *part = (TwBudgetPart){ *next + sizeof *entry, .type = entry->type, .fixed = entry->fixed != 0,
                          .size = (int) entry->size };
  part->name = part->key + strlen (part->key) + 1;
  if (part->name > end)
    return FALSE;
  *next = part->name + strlen (part->name) + 1;
  return entry->size <= LARGEST_PART && g_utf8_validate (part->name, -1, NULL);
}

static gboolean
parse (TwPastBuild *past, gsize size, const char *owner)
{
  char *next = past->bytes;
  GArray *parts = NULL;
  TwBudgetPart part;
  Entry entry;

  if (!read_entry (&next, past->bytes + size, &entry, &part) || entry.type != OWNER || !g_str_equal (part.key, owner))
    return FALSE;
  past->target = entry.size;
  while (read_entry (&next, past->bytes + size, &entry, &part)) {
    if (entry.type == SPACE) {
      parts = g_array_new (FALSE, FALSE, sizeof part);
      g_hash_table_insert (past->spaces, part.key, parts);
    } else if (entry.type < TW_N_PART_TYPES && parts != NULL) {
      g_array_append_val (parts, part);
    } else {
      return entry.type == END;
    }
  }
  return FALSE;
}

TwPastBuild *
tw_past_build_read (const char *project_path, const char *subject)
{
  g_autofree char *owner = g_canonicalize_filename (project_path, NULL);
  g_autofree char *path = find_slot (owner, subject);
  g_autoptr (TwPastBuild) past = g_new0 (TwPastBuild, 1);
  gsize size;

  past->spaces = g_hash_table_new_full (g_str_hash, g_str_equal, NULL, (GDestroyNotify) g_array_unref);
  if (path == NULL || !g_file_get_contents (path, &past->bytes, &size, NULL) || !parse (past, size, owner))
    return NULL;
  return g_steal_pointer (&past);
}

void
tw_past_build_free (TwPastBuild *past)
{
  g_hash_table_unref (past->spaces);
  g_free (past->bytes);
  g_free (past);
}
