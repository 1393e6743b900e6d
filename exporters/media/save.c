#include "exporters/media/save.h"

#include <errno.h>
#include <glib/gstdio.h>

#include "c64runtime/include/layout.h"
#include "exporters/media/folder.h"
#include "exporters/media/medium.h"
#include "model/error.h"

char *
tw_media_side_path (const char *path, guint side)
{
  g_autofree char *name = g_path_get_basename (path);
  const char *dot = strrchr (name, '.');
  const char *extension = dot != NULL && dot != name ? dot : "";

  if (side == 1)
    return g_strdup (path);
  return g_strdup_printf ("%.*s-%u%s", (int) (strlen (path) - strlen (extension)), path, side, extension);
}

gboolean
tw_medium_rename (const char *from, const char *to, GError **error)
{
  return g_rename (from, to) == 0 ||
         tw_fail (error, TW_ERROR_INVALID, "\"%s\" cannot be written: %s.", to, g_strerror (errno));
}

gboolean
tw_check_output (const char *path, GError **error)
{
  g_autofree char *folder = g_path_get_dirname (path);

  if (!g_file_test (folder, G_FILE_TEST_IS_DIR))
    return tw_fail (error, TW_ERROR_NOT_FOUND, "\"%s\" cannot be written: there is no folder \"%s\".", path, folder);
  if (g_file_test (path, G_FILE_TEST_EXISTS) && !g_file_test (path, G_FILE_TEST_IS_REGULAR))
    return tw_fail (error, TW_ERROR_INVALID, "\"%s\" cannot be written: it is a folder or a device.", path);
  return TRUE;
}

gboolean
tw_media_save_image (TwTarget target, GBytes *image, const char *path, GError **error)
{
  if (target == TW_TARGET_FILES)
    return tw_folder_save (image, path, error);
  return tw_check_output (path, error) &&
         g_file_set_contents (path, g_bytes_get_data (image, NULL), (gssize) g_bytes_get_size (image), error);
}

static void
remove_draft (gpointer path)
{
  g_remove (path);
  g_free (path);
}

static gboolean
save_sides (TwTarget target, const GPtrArray *sides, const char *path, GError **error)
{
  g_autoptr (GPtrArray) drafts = g_ptr_array_new_with_free_func (remove_draft);

  for (guint i = 0; i < sides->len; i++) {
    g_autofree char *side = tw_media_side_path (path, i + 1);

    g_ptr_array_add (drafts, g_strdup_printf ("%s.%08x", side, g_random_int ()));
    if (!tw_check_output (side, error) || !tw_media_save_image (target, sides->pdata[i], drafts->pdata[i], error))
      return FALSE;
  }
  for (guint i = 0; i < sides->len; i++) {
    g_autofree char *side = tw_media_side_path (path, i + 1);

    if (!tw_medium_rename (drafts->pdata[i], side, error))
      return FALSE;
  }
  return TRUE;
}

static gboolean
is_our_side (const char *path, guint side)
{
  g_autoptr (GMappedFile) file =
      g_file_test (path, G_FILE_TEST_IS_REGULAR) ? g_mapped_file_new (path, FALSE, NULL) : NULL;
  g_autoptr (GBytes) image = file != NULL ? g_mapped_file_get_bytes (file) : NULL;
  g_autoptr (GBytes) notice = tw_directory_side_notice (side);

  return image != NULL && tw_dos_starts_with (tw_medium_d64.format, image, notice);
}

static gboolean
remove_sides_after (guint last, const char *path, GError **error)
{
  for (guint side = last + 1; side <= C64_MAX_SIDES; side++) {
    g_autofree char *stale = tw_media_side_path (path, side);

    if (is_our_side (stale, side) && g_remove (stale) != 0)
      return tw_fail (error, TW_ERROR_INVALID, "\"%s\", a side of an earlier build, cannot be removed: %s.", stale,
                      g_strerror (errno));
  }
  return TRUE;
}

gboolean
tw_media_save (TwTarget target, const GPtrArray *sides, const char *path, GError **error)
{
  if (target != TW_TARGET_D64)
    return tw_media_save_image (target, sides->pdata[0], path, error);
  return save_sides (target, sides, path, error) && remove_sides_after (sides->len, path, error);
}
