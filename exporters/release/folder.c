#include "exporters/release/folder.h"

#include <errno.h>
#include <glib/gstdio.h>

#include "model/error.h"
#include "model/text/order.h"

/* What file managers leave behind. */
static const char *const litter[] = { ".DS_Store", ".directory", "Thumbs.db", "desktop.ini", NULL };

static gboolean
is_real (const char *path, GFileTest kind)
{
  return !g_file_test (path, G_FILE_TEST_IS_SYMLINK) && g_file_test (path, kind);
}

static gboolean
fail_to_write (const char *path, GError **error)
{
  const char *reason = g_strerror (errno);
  g_autofree char *name = g_filename_display_name (path);

  return tw_fail (error, TW_ERROR_INVALID, "\"%s\" cannot be written: %s.", name, reason);
}

static gboolean
list_into (GPtrArray *names, const char *root, const char *prefix, GError **error)
{
  g_autofree char *folder = g_build_filename (root, prefix, NULL);
  g_autoptr (GDir) entries = g_dir_open (folder, 0, error);

  for (const char *name; entries != NULL && (name = g_dir_read_name (entries)) != NULL;)
    g_ptr_array_add (names, g_strconcat (prefix, name, NULL));
  return entries != NULL;
}

static const char *const subfolders[] = { TW_RELEASE_FILES, TW_RELEASE_LABELS };

/* The sorted entries of the folder, with those of a release's subfolders in place of the subfolders. */
static GPtrArray *
list (const char *root, GError **error)
{
  g_autoptr (GPtrArray) names = g_ptr_array_new_with_free_func (g_free);

  if (!list_into (names, root, "", error))
    return NULL;
  for (gsize i = 0; i < G_N_ELEMENTS (subfolders); i++) {
    g_autofree char *path = g_build_filename (root, subfolders[i], NULL);
    g_autofree char *prefix = g_strconcat (subfolders[i], "/", NULL);
    guint index;

    if (!is_real (path, G_FILE_TEST_IS_DIR) ||
        !g_ptr_array_find_with_equal_func (names, subfolders[i], g_str_equal, &index))
      continue;
    g_ptr_array_remove_index (names, index);
    if (!list_into (names, root, prefix, error))
      return NULL;
  }
  g_ptr_array_sort (names, tw_compare_strings);
  return g_steal_pointer (&names);
}

static void
remove_release (const char *root)
{
  g_autoptr (GPtrArray) names = list (root, NULL);

  if (names == NULL)
    return;
  for (gsize i = 0; i < G_N_ELEMENTS (subfolders); i++)
    g_ptr_array_add (names, g_strdup (subfolders[i]));
  for (guint i = 0; i < names->len; i++) {
    g_autofree char *path = g_build_filename (root, names->pdata[i], NULL);

    g_remove (path);
  }
  g_rmdir (root);
}

/* The lines of a release's checksums. Anyone's folder may have such a list, but only ours names a label file. */
static GStrv
read_sums (const char *root)
{
  g_autofree char *path = g_build_filename (root, TW_RELEASE_SUMS, NULL);
  g_autofree char *text = NULL;

  if (!is_real (path, G_FILE_TEST_IS_REGULAR) || !g_file_get_contents (path, &text, NULL, NULL) ||
      !g_regex_match_simple ("  " TW_RELEASE_LABELS "/\\w+\\" TW_RELEASE_LABEL_SUFFIX, text, G_REGEX_RAW, 0))
    return NULL;
  return g_strsplit_set (text, "\r\n", -1);
}

static gboolean
is_ours (const char *root, const char *name, GStrv sums)
{
  g_autofree char *path = g_build_filename (root, name, NULL);
  g_autofree char *base = g_path_get_basename (name);

  if (!is_real (path, G_FILE_TEST_IS_REGULAR))
    return FALSE;
  for (GStrv line = sums; line != NULL && *line != NULL; line++) {
    const char *gap = strstr (*line, "  ");

    if (g_str_equal (name, TW_RELEASE_SUMS) || (gap != NULL && g_str_equal (gap + 2, name)))
      return TRUE;
  }
  return g_strv_contains (litter, base);
}

static gboolean
check_place (const char *place, GError **error)
{
  g_autofree char *shown = g_filename_display_name (place);
  g_autoptr (GPtrArray) names = NULL;
  g_auto (GStrv) sums = NULL;

  if (!g_file_test (place, G_FILE_TEST_EXISTS | G_FILE_TEST_IS_SYMLINK))
    return TRUE;
  if (!is_real (place, G_FILE_TEST_IS_DIR))
    return tw_fail (error, TW_ERROR_INVALID, "\"%s\" cannot be written: it is a file or a link, not a folder.", shown);
  names = list (place, error);
  sums = read_sums (place);
  for (guint i = 0; names != NULL && i < names->len; i++) {
    g_autofree char *name = g_filename_display_name (names->pdata[i]);

    if (!is_ours (place, names->pdata[i], sums))
      return tw_fail (error, TW_ERROR_INVALID,
                      "\"%s\" is not replaced: it holds \"%s\", which no export wrote. Give the release a new folder.",
                      shown, name);
  }
  return names != NULL;
}

TwReleaseDraft *
tw_release_draft_new (const char *place, GError **error)
{
  g_autofree char *whole = g_canonicalize_filename (place, NULL);
  g_autofree char *path = g_strconcat (whole, ".XXXXXX", NULL);
  g_autoptr (TwReleaseDraft) draft = NULL;
  g_autofree char *labels = NULL;

  if (!check_place (whole, error))
    return NULL;
  if (g_mkdtemp_full (path, 0777) == NULL) {
    fail_to_write (place, error);
    return NULL;
  }
  labels = g_build_filename (path, TW_RELEASE_LABELS, NULL);
  draft = g_new (TwReleaseDraft, 1);
  *draft = (TwReleaseDraft){ g_steal_pointer (&whole), g_steal_pointer (&path) };
  return g_mkdir (labels, 0777) == 0 || fail_to_write (place, error) ? g_steal_pointer (&draft) : NULL;
}

/* They are those of the files as they were written, in the form of sha256sum. */
static gboolean
write_sums (const char *root, GError **error)
{
  g_autofree char *sums_path = g_build_filename (root, TW_RELEASE_SUMS, NULL);
  g_autoptr (GPtrArray) names = list (root, error);
  g_autoptr (GString) sums = g_string_new (NULL);

  for (guint i = 0; names != NULL && i < names->len; i++) {
    g_autofree char *path = g_build_filename (root, names->pdata[i], NULL);
    g_autofree char *contents = NULL;
    g_autofree char *sum = NULL;
    gsize size;

    if (!g_file_get_contents (path, &contents, &size, error))
      return FALSE;
    sum = g_compute_checksum_for_data (G_CHECKSUM_SHA256, (const guchar *) contents, size);
    g_string_append_printf (sums, "%s  %s\n", sum, (char *) names->pdata[i]);
  }
  return names != NULL && g_file_set_contents (sums_path, sums->str, -1, error);
}

gboolean
tw_release_draft_finish (const TwReleaseDraft *draft, GError **error)
{
  g_autofree char *old = g_strconcat (draft->path, ".old", NULL);

  if (!write_sums (draft->path, error))
    return FALSE;
  if (g_rename (draft->place, old) != 0 && errno != ENOENT)
    return fail_to_write (draft->place, error);
  if (g_rename (draft->path, draft->place) != 0) {
    fail_to_write (draft->place, error);
    g_rename (old, draft->place);
    return FALSE;
  }
  remove_release (old);
  return TRUE;
}

void
tw_release_draft_free (TwReleaseDraft *draft)
{
  remove_release (draft->path);
  g_free (draft->place);
  g_free (draft->path);
  g_free (draft);
}
