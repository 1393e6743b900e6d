/* A version's file name is all that is known of it: the time in UTC, then a space and its name with %-escapes. */
#include "model/store/safety/versions.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <string.h>

#include "model/store/changes.h"
#include "model/store/schema.h"
#include "model/store/store.h"

#define STAMP_FORMAT "%Y%m%dT%H%M%S.%fZ"
#define STAMP_LENGTH 23
#define SUFFIX ".twp"
#define FOLDER_NAME_LENGTH 40 /* characters of the project's name in that of its backups' folder */

TwVersion *
tw_version_copy (const TwVersion *version)
{
  TwVersion copy = { version->kind, g_strdup (version->path), g_strdup (version->name),
                     g_date_time_ref (version->time) };

  return g_memdup2 (&copy, sizeof copy);
}

void
tw_version_free (TwVersion *version)
{
  g_free (version->path);
  g_free (version->name);
  g_date_time_unref (version->time);
  g_free (version);
}

char *
tw_versions_folder (const char *project_path, TwVersionKind kind)
{
  g_autofree char *path = g_canonicalize_filename (project_path, NULL);

  if (kind == TW_VERSION_CHECKPOINT)
    return g_strconcat (path, ".checkpoints", NULL);

  g_autofree char *name = g_filename_display_basename (path);
  g_autofree char *brief = g_utf8_substring (name, 0, MIN (g_utf8_strlen (name, -1), FOLDER_NAME_LENGTH));
  g_autofree char *hash = g_compute_checksum_for_string (G_CHECKSUM_SHA256, path, -1);
  g_autofree char *folder = g_strdup_printf ("%s-%.12s", brief, hash);

  return g_build_filename (g_get_user_data_dir (), "tilewright", "backups", folder, NULL);
}

static char *
make_path (const char *folder, GDateTime *time, const char *name)
{
  g_autofree char *stamp = g_date_time_format (time, STAMP_FORMAT);
  g_autofree char *escaped = g_uri_escape_string (name, " ", TRUE);
  g_autofree char *file = g_strconcat (stamp, name[0] != '\0' ? " " : "", escaped, SUFFIX, NULL);

  return g_build_filename (folder, file, NULL);
}

/* NULL for a file that is none of ours. */
static TwVersion *
parse_file_name (const char *folder, const char *file, TwVersionKind kind)
{
  if (strlen (file) < STAMP_LENGTH + strlen (SUFFIX) || !g_str_has_suffix (file, SUFFIX))
    return NULL;

  g_autofree char *stamp = g_strndup (file, STAMP_LENGTH);
  g_autoptr (GDateTime) time = g_date_time_new_from_iso8601 (stamp, NULL);
  g_autofree char *name = g_uri_unescape_segment (file + STAMP_LENGTH, file + strlen (file) - strlen (SUFFIX), NULL);
  g_autofree char *text = name != NULL ? g_utf8_make_valid (g_strstrip (name), -1) : NULL;
  g_autofree char *path = g_build_filename (folder, file, NULL);

  return time != NULL && text != NULL ? tw_version_copy (&(TwVersion){ kind, path, text, time }) : NULL;
}

static int
latest_first (gconstpointer a, gconstpointer b)
{
  return g_date_time_compare ((*(TwVersion *const *) b)->time, (*(TwVersion *const *) a)->time);
}

GPtrArray *
tw_versions_list (const char *project_path, TwVersionKind kind)
{
  g_autofree char *folder = tw_versions_folder (project_path, kind);
  g_autoptr (GDir) entries = g_dir_open (folder, 0, NULL);
  GPtrArray *versions = g_ptr_array_new_with_free_func ((GDestroyNotify) tw_version_free);

  for (const char *file; entries != NULL && (file = g_dir_read_name (entries)) != NULL;) {
    TwVersion *version = parse_file_name (folder, file, kind);

    if (version != NULL)
      g_ptr_array_add (versions, version);
  }
  g_ptr_array_sort (versions, latest_first);
  return versions;
}

/* `action` completes "NAME could not be ". */
static gboolean
fail_on_file (const char *path, const char *action, GError **error)
{
  const char *cause = g_strerror (errno);
  g_autofree char *name = g_filename_display_name (path);

  /* Translators: the second place is "made", "renamed" or "deleted". */
  return tw_fail (error, TW_ERROR_STORE, "“%s” could not be %s: %s.", name, _ (action), cause);
}

/* Later than all the others even if the clock has been set back, so that it is never the one to be pruned. */
static GDateTime *
next_time (const GPtrArray *versions)
{
  g_autoptr (GDateTime) now = g_date_time_new_now_utc ();
  const TwVersion *latest = versions->len > 0 ? versions->pdata[0] : NULL;

  if (latest != NULL && g_date_time_compare (now, latest->time) <= 0)
    return g_date_time_add (latest->time, G_TIME_SPAN_MILLISECOND);
  return g_steal_pointer (&now);
}

static gboolean
add_version (const char *project_path, TwVersionKind kind, TwSnapshot *snapshot, const char *name, GError **error)
{
  g_autofree char *folder = tw_versions_folder (project_path, kind);
  g_autoptr (GPtrArray) others = tw_versions_list (project_path, kind);
  g_autoptr (GDateTime) time = next_time (others);
  g_autofree char *path = make_path (folder, time, name);
  g_autoptr (TwStore) store = tw_store_new (path, tw_migrations);

  if (g_mkdir_with_parents (folder, kind == TW_VERSION_BACKUP ? 0700 : 0777) != 0)
    return fail_on_file (folder, N_ ("made"), error);
  return tw_store_create (store, snapshot, error);
}

/* The name without the space around it. */
static char *
accept_name (const char *name, GError **error)
{
  g_autofree char *bare = g_strstrip (g_utf8_make_valid (name, -1));

  if (bare[0] == '\0')
    tw_fail (error, TW_ERROR_INVALID, "A checkpoint needs a name.");
  else if (g_utf8_strlen (bare, -1) > TW_MAX_CHECKPOINT_NAME)
    tw_fail (error, TW_ERROR_TOO_LARGE, "A checkpoint's name can have up to %d characters.", TW_MAX_CHECKPOINT_NAME);
  else
    return g_steal_pointer (&bare);
  return NULL;
}

gboolean
tw_checkpoint_save (const char *project_path, TwSnapshot *snapshot, const char *name, GError **error)
{
  g_autofree char *accepted = accept_name (name, error);

  return accepted != NULL && add_version (project_path, TW_VERSION_CHECKPOINT, snapshot, accepted, error);
}

gboolean
tw_checkpoint_rename (const TwVersion *checkpoint, const char *name, GError **error)
{
  g_autofree char *accepted = accept_name (name, error);
  g_autofree char *folder = g_path_get_dirname (checkpoint->path);
  g_autofree char *path = accepted != NULL ? make_path (folder, checkpoint->time, accepted) : NULL;

  return path != NULL &&
         (g_rename (checkpoint->path, path) == 0 || fail_on_file (checkpoint->path, N_ ("renamed"), error));
}

gboolean
tw_backup_save (const char *project_path, TwSnapshot *snapshot, guint keep, GError **error)
{
  g_autoptr (GPtrArray) older = tw_versions_list (project_path, TW_VERSION_BACKUP);
  g_autoptr (TwSnapshot) latest = older->len > 0 ? tw_version_load (older->pdata[0], NULL) : NULL;
  gboolean needed = latest == NULL || !tw_snapshot_equal (latest, snapshot);

  g_return_val_if_fail (keep > 0, FALSE);

  if (needed && !add_version (project_path, TW_VERSION_BACKUP, snapshot, "", error))
    return FALSE;
  for (guint i = needed ? keep - 1 : keep; i < older->len; i++)
    if (!tw_version_delete (older->pdata[i], error))
      return FALSE;
  return TRUE;
}

gboolean
tw_version_delete (const TwVersion *version, GError **error)
{
  g_autofree char *folder = g_path_get_dirname (version->path);

  if (g_remove (version->path) != 0 && errno != ENOENT)
    return fail_on_file (version->path, N_ ("deleted"), error);
  g_rmdir (folder); /* only if that was the last */
  return TRUE;
}

TwSnapshot *
tw_version_load (const TwVersion *version, GError **error)
{
  g_autoptr (TwStore) store = tw_store_new (version->path, tw_migrations);

  return tw_store_load (store, error);
}

gboolean
tw_version_restore (const TwVersion *version, TwProject *project, GError **error)
{
  g_autoptr (TwSnapshot) wanted = tw_version_load (version, error);
  g_autofree char *label = version->kind == TW_VERSION_BACKUP ? g_strdup (_ ("Restore Backup"))
                                                              : g_strdup_printf (_ ("Restore “%s”"), version->name);

  return wanted != NULL && tw_project_become (project, wanted, label, error);
}

TwVersion *
tw_version_find_latest (const char *project_path)
{
  g_autoptr (GPtrArray) versions = tw_versions_list (project_path, TW_VERSION_BACKUP);

  g_ptr_array_extend_and_steal (versions, tw_versions_list (project_path, TW_VERSION_CHECKPOINT));
  g_ptr_array_sort (versions, latest_first);
  for (guint i = 0; i < versions->len; i++) {
    g_autoptr (TwSnapshot) snapshot = tw_version_load (versions->pdata[i], NULL);

    if (snapshot != NULL)
      return g_ptr_array_steal_index (versions, i);
  }
  return NULL;
}
