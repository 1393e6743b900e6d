#include "editor/run/kept-saves.h"

#include <errno.h>
#include <glib/gstdio.h>

#include "c64runtime/include/layout.h"
#include "exporters/media/save-parts.h"
#include "model/error.h"

char *
tw_kept_saves_folder (const char *project_path)
{
  g_autofree char *whole = g_canonicalize_filename (project_path, NULL);
  g_autofree char *hash = g_compute_checksum_for_string (G_CHECKSUM_SHA256, whole, -1);

  return g_build_filename (g_get_user_state_dir (), "tilewright", "saves", hash, NULL);
}

static char *
kept_path (const char *folder, TwTarget target, guint part)
{
  g_autofree char *name = g_strdup_printf ("%s-%u", tw_target_info (target)->name, part);

  return g_build_filename (folder, name, NULL);
}

gboolean
tw_kept_saves_exist (const char *folder)
{
  return g_file_test (folder, G_FILE_TEST_IS_DIR);
}

gboolean
tw_kept_saves_erase (const char *folder, GError **error)
{
  g_autoptr (GDir) entries = g_dir_open (folder, 0, NULL);

  for (const char *name; entries != NULL && (name = g_dir_read_name (entries)) != NULL;) {
    g_autofree char *path = g_build_filename (folder, name, NULL);

    g_remove (path);
  }
  g_clear_pointer (&entries, g_dir_close);
  return g_rmdir (folder) == 0 || errno == ENOENT || errno == ENOTDIR ||
         tw_fail (error, TW_ERROR_INVALID, "The saved games in \"%s\" cannot be erased: %s.", folder,
                  g_strerror (errno));
}

/* NULL if it cannot be read. */
static GBytes *
read_file (const char *path)
{
  char *contents = NULL;
  gsize size = 0;

  return g_file_get_contents (path, &contents, &size, NULL) ? g_bytes_new_take (contents, size) : NULL;
}

static gboolean
write_file (const char *path, GBytes *contents, GError **error)
{
  return g_file_set_contents (path, g_bytes_get_data (contents, NULL), (gssize) g_bytes_get_size (contents), error);
}

/* The file that holds a part. */
static char *
medium_path (const char *medium, TwTarget target, guint part)
{
  g_autofree char *name = g_strdup_printf ("s%u", part);

  return g_build_filename (medium, target == TW_TARGET_FILES ? name : NULL, NULL);
}

gboolean
tw_kept_saves_restore (const char *folder, TwTarget target, const char *medium, GError **error)
{
  g_autoptr (GBytes) erased = tw_erased_eeprom ();

  if (target == TW_TARGET_GMOD2 && !write_file (medium, erased, error))
    return FALSE;
  for (guint part = 0; part < tw_save_parts (target); part++) {
    g_autofree char *from = kept_path (folder, target, part), *to = medium_path (medium, target, part);
    g_autoptr (GBytes) kept = read_file (from), fresh = kept != NULL ? read_file (to) : NULL;
    g_autoptr (GBytes) changed = fresh != NULL ? tw_save_part_put (target, fresh, part, kept) : NULL;

    if (changed != NULL && !write_file (to, changed, error))
      return FALSE;
  }
  return TRUE;
}

gboolean
tw_kept_saves_store (const char *folder, TwTarget target, const char *medium, GError **error)
{
  for (guint part = 0; part < tw_save_parts (target); part++) {
    g_autofree char *from = medium_path (medium, target, part), *to = kept_path (folder, target, part);
    g_autoptr (GBytes) used = read_file (from);
    g_autoptr (GBytes) saved = used != NULL ? tw_save_part_get (target, used, part) : NULL;

    if (saved == NULL)
      continue;
    if (g_mkdir_with_parents (folder, 0700) != 0)
      return tw_fail (error, TW_ERROR_INVALID, "The saved games cannot be kept in \"%s\": %s.", folder,
                      g_strerror (errno));
    if (!write_file (to, saved, error))
      return FALSE;
  }
  return TRUE;
}
