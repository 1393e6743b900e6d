#include "model/store/safety/journal.h"

#include <errno.h>
#include <glib/gstdio.h>

#include "model/error.h"
#include "model/store/text-files.h"

/* A path, the checksum of what was there, and the new text or nothing */
#define CHANGES G_VARIANT_TYPE ("a(aysms)")
#define CHANGE_PATH "\\A(game\\.json|[a-z_]+/[^./][^/]*\\.(json|tws|s))\\z"

/* Empty if there is no such file. */
static char *
checksum_of (GFile *folder, const char *path)
{
  g_autoptr (GFile) file = g_file_resolve_relative_path (folder, path);
  g_autoptr (GBytes) contents = tw_text_load (file, NULL);

  return contents != NULL ? g_compute_checksum_for_bytes (G_CHECKSUM_SHA256, contents) : g_strdup ("");
}

static gboolean
make_folder (GFile *folder, GError **error)
{
  if (g_mkdir_with_parents (g_file_peek_path (folder), 0777) == 0)
    return TRUE;
  tw_fail (error, TW_ERROR_STORE, "the folder could not be made: %s.", g_strerror (errno));
  return tw_text_blame (folder, error);
}

static gboolean
remove_file (GFile *file, GError **error)
{
  if (g_unlink (g_file_peek_path (file)) == 0 || errno == ENOENT)
    return TRUE;
  tw_fail (error, TW_ERROR_STORE, "it could not be removed: %s.", g_strerror (errno));
  return tw_text_blame (file, error);
}

static gboolean
make_change (GFile *folder, const char *path, const char *text, GError **error)
{
  g_autoptr (GFile) file = g_file_resolve_relative_path (folder, path);
  g_autoptr (GFile) parent = g_file_get_parent (file);

  if (!g_file_equal (parent, folder) && !tw_text_check_no_link (parent, error))
    return tw_text_blame (parent, error);
  if (text == NULL)
    return remove_file (file, error);
  return make_folder (parent, error) && g_file_set_contents (g_file_peek_path (file), text, -1, error);
}

static gboolean
make_changes (GFile *folder, GVariant *changes, GError **error)
{
  const char *path, *before, *text;
  GVariantIter each;

  for (g_variant_iter_init (&each, changes); g_variant_iter_next (&each, "(^&ay&sm&s)", &path, &before, &text);) {
    g_autofree char *now = checksum_of (folder, path);

    if ((*now == '\0' || g_str_equal (now, before)) && !make_change (folder, path, text, error))
      return FALSE;
  }
  return TRUE;
}

static void
add_change (GVariantBuilder *changes, GFile *folder, const char *path, const char *text)
{
  g_autofree char *before = checksum_of (folder, path);

  g_variant_builder_add (changes, "(^aysms)", path, before, text);
}

/* Removals come first: where letter case is ignored, a stale file may be the same file as a new one. */
static GVariant *
list_changes (GFile *folder, const GPtrArray *stale, GHashTable *texts)
{
  GVariantBuilder changes;
  GHashTableIter each;
  gpointer path, text;

  g_variant_builder_init (&changes, CHANGES);
  for (guint i = 0; i < stale->len; i++)
    add_change (&changes, folder, stale->pdata[i], NULL);
  for (g_hash_table_iter_init (&each, texts); g_hash_table_iter_next (&each, &path, &text);)
    add_change (&changes, folder, path, text);
  return g_variant_ref_sink (g_variant_builder_end (&changes));
}

gboolean
tw_journal_carry_out (GFile *folder, const GPtrArray *stale, GHashTable *texts, GError **error)
{
  g_autoptr (GFile) journal = g_file_get_child (folder, TW_JOURNAL_FILE);
  g_autoptr (GVariant) changes = list_changes (folder, stale, texts);

  if (g_variant_n_children (changes) <= 1)
    return make_changes (folder, changes, error);
  return make_folder (folder, error) &&
         g_file_set_contents (g_file_peek_path (journal), g_variant_get_data (changes),
                              (gssize) g_variant_get_size (changes), error) &&
         make_changes (folder, changes, error) && remove_file (journal, error);
}

/* The folder may be a stranger's. */
static gboolean
is_sound (GVariant *changes)
{
  g_autoptr (GRegex) allowed = g_regex_new (CHANGE_PATH, G_REGEX_RAW | G_REGEX_CASELESS, 0, NULL);
  const char *path;
  GVariantIter each;

  if (!g_variant_is_normal_form (changes))
    return FALSE;
  for (g_variant_iter_init (&each, changes); g_variant_iter_next (&each, "(^&aysms)", &path, NULL, NULL);) {
    if (!g_regex_match (allowed, path, 0, NULL))
      return FALSE;
  }
  return TRUE;
}

gboolean
tw_journal_finish (GFile *folder, GError **error)
{
  g_autoptr (GFile) journal = g_file_get_child (folder, TW_JOURNAL_FILE);
  g_autoptr (GBytes) contents = NULL;
  g_autoptr (GVariant) changes = NULL;

  if (!g_file_is_native (journal) ||
      g_file_query_file_type (journal, G_FILE_QUERY_INFO_NOFOLLOW_SYMLINKS, NULL) != G_FILE_TYPE_REGULAR)
    return TRUE;
  contents = g_file_load_bytes (journal, NULL, NULL, error);
  if (contents == NULL)
    return FALSE;
  changes = g_variant_ref_sink (g_variant_new_from_bytes (CHANGES, contents, FALSE));
  if (is_sound (changes))
    return make_changes (folder, changes, error) && remove_file (journal, error);
  tw_fail (error, TW_ERROR_DAMAGED, "it is not the journal of an export. Remove it.");
  return tw_text_blame (journal, error);
}
