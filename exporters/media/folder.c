#include "exporters/media/folder.h"

#include <glib/gi18n.h>

#include <errno.h>
#include <glib/gstdio.h>

#include "exporters/media/medium.h"
#include "model/error.h"

#define ARCHIVE_TYPE G_VARIANT_TYPE ("a(say)")
#define OUR_NAMES "^(" TW_FOLDER_BOOT "|[0-9a-fs][0-9a-f])$"

const TwMedium tw_medium_files = {
  .info = { "files", N_ ("Folder of files"), "files", .is_disk = TRUE },
  .boot = "/tilewright/boot/disk.bin",
  .unit = TW_BLOCK_SIZE,
};

/* Both devices show a small letter as the capital that the C64 asks for. */
GBytes *
tw_folder_archive (const TwDirectory *directory)
{
  g_autoptr (GVariant) archive = NULL;
  GVariantBuilder builder;

  g_variant_builder_init (&builder, ARCHIVE_TYPE);
  for (guint i = 0; i < directory->entries->len; i++) {
    const TwDirectoryEntry *entry = &g_array_index (directory->entries, TwDirectoryEntry, i);
    g_autofree char *name = g_ascii_strdown (i == 0 ? TW_FOLDER_BOOT : entry->name, -1);

    if (entry->contents != NULL)
      g_variant_builder_add (&builder, "(s@ay)", name,
                             g_variant_new_from_bytes (G_VARIANT_TYPE_BYTESTRING, entry->contents, TRUE));
  }
  archive = g_variant_ref_sink (g_variant_builder_end (&builder));
  return g_variant_get_data_as_bytes (archive);
}

static gboolean
unpack (GBytes *image, const char *folder, GError **error)
{
  g_autoptr (GVariant) archive = g_variant_ref_sink (g_variant_new_from_bytes (ARCHIVE_TYPE, image, TRUE));

  for (gsize i = 0; i < g_variant_n_children (archive); i++) {
    g_autoptr (GVariant) contents = NULL;
    g_autofree char *path = NULL;
    const char *name = NULL;

    g_variant_get_child (archive, i, "(&s@ay)", &name, &contents);
    path = g_build_filename (folder, name, NULL);
    if (!g_file_set_contents_full (path, g_variant_get_data (contents), (gssize) g_variant_get_size (contents),
                                   G_FILE_SET_CONTENTS_NONE, 0666, error))
      return FALSE;
  }
  return TRUE;
}

static gboolean
check_replaceable (const char *folder, GError **error)
{
  g_autofree char *boot = g_build_filename (folder, TW_FOLDER_BOOT, NULL);
  g_autoptr (GDir) entries = NULL;

  if (g_file_test (folder, G_FILE_TEST_IS_SYMLINK) || !g_file_test (folder, G_FILE_TEST_IS_DIR))
    return tw_fail (error, TW_ERROR_INVALID, "\"%s\" cannot be written: it is a file or a link, not a folder.", folder);
  entries = g_dir_open (folder, 0, error);
  for (const char *name; entries != NULL && (name = g_dir_read_name (entries)) != NULL;) {
    g_autofree char *path = g_build_filename (folder, name, NULL);

    if (!g_regex_match_simple (OUR_NAMES, name, G_REGEX_RAW, 0) || !g_file_test (path, G_FILE_TEST_IS_REGULAR) ||
        !g_file_test (boot, G_FILE_TEST_EXISTS))
      return tw_fail (error, TW_ERROR_INVALID, "\"%s\" is not replaced: it holds \"%s\", which no build wrote.", folder,
                      name);
  }
  return entries != NULL;
}

static void
remove_folder (const char *folder)
{
  g_autoptr (GDir) entries = g_dir_open (folder, 0, NULL);

  for (const char *name; entries != NULL && (name = g_dir_read_name (entries)) != NULL;) {
    g_autofree char *path = g_build_filename (folder, name, NULL);

    g_remove (path);
  }
  g_rmdir (folder);
}

static gboolean
replace (const char *folder, const char *fresh, GError **error)
{
  g_autofree char *old = g_strconcat (fresh, ".old", NULL);
  const gboolean exists = g_file_test (folder, G_FILE_TEST_EXISTS);

  if (exists && !tw_medium_rename (folder, old, error))
    return FALSE;
  if (!tw_medium_rename (fresh, folder, error)) {
    g_rename (old, folder);
    return FALSE;
  }
  remove_folder (old);
  return TRUE;
}

gboolean
tw_folder_save (GBytes *image, const char *path, GError **error)
{
  g_autofree char *folder = g_canonicalize_filename (path, NULL);
  g_autofree char *fresh = g_strconcat (folder, ".XXXXXX", NULL);

  if (g_file_test (folder, G_FILE_TEST_EXISTS) && !check_replaceable (folder, error))
    return FALSE;
  if (g_mkdtemp_full (fresh, 0777) == NULL)
    return tw_fail (error, TW_ERROR_INVALID, "\"%s\" cannot be written: %s.", path, g_strerror (errno));
  if (unpack (image, fresh, error) && replace (folder, fresh, error))
    return TRUE;
  remove_folder (fresh);
  return FALSE;
}
