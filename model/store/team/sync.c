#include "model/store/team/sync.h"

#include <glib/gi18n.h>
#include <string.h>

#include "model/store/changes.h"
#include "model/store/safety/journal.h"
#include "model/store/schema.h"
#include "model/store/store.h"
#include "model/store/team/conflicts.h"
#include "model/store/text-files.h"
#include "model/store/text.h"

#define PROJECT_ENDING ".twp"
#define STAMPED                                                                                                        \
  G_FILE_ATTRIBUTE_STANDARD_NAME "," G_FILE_ATTRIBUTE_STANDARD_SIZE "," G_FILE_ATTRIBUTE_ETAG_VALUE                    \
                                 "," G_FILE_ATTRIBUTE_ID_FILE

char *
tw_sync_folder (const char *project_path)
{
  g_autofree char *lower = g_ascii_strdown (project_path, -1);
  g_autofree char *name = g_path_get_basename (project_path);

  if (g_str_has_suffix (lower, PROJECT_ENDING) && name[0] != '.')
    return g_strndup (project_path, strlen (project_path) - strlen (PROJECT_ENDING));
  return g_strconcat (project_path, "-text", NULL);
}

char *
tw_sync_project (const char *folder)
{
  g_autofree char *path = g_canonicalize_filename (folder, NULL);

  return g_strconcat (path, PROJECT_ENDING, NULL);
}

static char *
base_path (const char *project_path)
{
  return g_strconcat (project_path, ".base", NULL);
}

static GFile *
folder_file (const char *project_path)
{
  g_autofree char *folder = tw_sync_folder (project_path);

  return g_file_new_for_path (folder);
}

gboolean
tw_sync_is_on (const char *project_path)
{
  g_autofree char *path = base_path (project_path);

  return g_file_test (path, G_FILE_TEST_IS_REGULAR);
}

gboolean
tw_sync_turn_off (const char *project_path, GError **error)
{
  g_autofree char *path = base_path (project_path);
  g_autoptr (GFile) file = g_file_new_for_path (path);

  return !tw_sync_is_on (project_path) || g_file_delete (file, NULL, error);
}

static void
stamp_file (GChecksum *sum, GFileInfo *info)
{
  g_autofree char *line =
      g_strdup_printf ("%s/%" G_GOFFSET_FORMAT "/%s/%s\n", g_file_info_get_name (info), g_file_info_get_size (info),
                       g_file_info_get_etag (info), g_file_info_get_attribute_string (info, G_FILE_ATTRIBUTE_ID_FILE));

  g_checksum_update (sum, (const guchar *) line, -1);
}

char *
tw_sync_stamp (const char *project_path)
{
  g_autoptr (GFile) folder = folder_file (project_path);
  g_autoptr (GFile) game = g_file_get_child (folder, TW_TEXT_GAME_FILE);
  g_autoptr (GFileInfo) game_info = g_file_query_info (game, STAMPED, G_FILE_QUERY_INFO_NONE, NULL, NULL);
  g_autoptr (GChecksum) sum = g_checksum_new (G_CHECKSUM_SHA1);

  if (game_info != NULL)
    stamp_file (sum, game_info);
  for (TwKind kind = TW_KIND_GAME + 1; kind < TW_N_KINDS; kind++) {
    g_autoptr (GFile) inner = g_file_get_child (folder, tw_kind_info (kind)->plural);
    g_autoptr (GFileEnumerator) files = g_file_enumerate_children (inner, STAMPED, G_FILE_QUERY_INFO_NONE, NULL, NULL);

    for (GFileInfo *info; files != NULL && g_file_enumerator_iterate (files, &info, NULL, NULL, NULL) && info != NULL;)
      stamp_file (sum, info);
  }
  return g_strdup (g_checksum_get_string (sum));
}

static void
add_failure (TwSync *sync, const GError *error)
{
  tw_problems_add (sync->problems, TW_SEVERITY_ERROR, "not-in-step", NULL,
                   "The project and its text folder are not in step. %s", error->message);
}

static TwSnapshot *
read_folder (GFile *folder, GError **error)
{
  g_autoptr (TwProject) project = tw_project_new ();

  return tw_text_import (project, folder, error) ? tw_project_snapshot (project) : NULL;
}

/* A project that came with a link for its folder would read and write another project unasked. */
static gboolean
prepare_folder (GFile *folder, GError **error)
{
  return tw_text_check_no_link (folder, error) ? tw_journal_finish (folder, error) : tw_text_blame (folder, error);
}

TwSync *
tw_sync_read (const char *project_path)
{
  TwSync *sync = g_new0 (TwSync, 1);
  g_autofree char *base = base_path (project_path);
  g_autoptr (TwStore) store = tw_store_new (base, tw_migrations);
  g_autoptr (GFile) folder = folder_file (project_path);
  g_autoptr (GFile) game = g_file_get_child (folder, TW_TEXT_GAME_FILE);
  g_autoptr (GError) error = NULL;

  sync->path = g_strdup (project_path);
  sync->problems = tw_problems_new ();
  prepare_folder (folder, &error);
  sync->stamp = tw_sync_stamp (project_path);
  if (error == NULL && tw_sync_is_on (project_path))
    sync->base = tw_store_load (store, &error);
  if (error == NULL && (sync->base != NULL || g_file_query_exists (game, NULL)))
    sync->folder = read_folder (folder, &error);
  if (error != NULL)
    tw_find_conflicts (folder, sync->problems);
  if (error != NULL && sync->problems->len == 0)
    add_failure (sync, error);
  return sync;
}

/* With no earlier state in common, one side has to give way whole. */
static TwSnapshot *
choose_first_state (TwSync *sync, TwSnapshot *present, TwKeep keep)
{
  if (sync->folder == NULL || keep == TW_KEEP_PROJECT || tw_snapshot_equal (present, sync->folder))
    return tw_snapshot_ref (present);
  if (keep == TW_KEEP_FOLDER)
    return tw_snapshot_ref (sync->folder);
  tw_problems_add (sync->problems, TW_SEVERITY_ERROR, "clash", NULL,
                   "The text folder already holds a project, which differs from this one. Choose which to keep.");
  return NULL;
}

gboolean
tw_sync_merge (TwSync *sync, TwProject *project, TwKeep keep)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (TwSnapshot) present = NULL, merged = NULL;

  if (sync->problems->len > 0)
    return FALSE;
  /* After the base was read, or another program's round would look like an edit that takes it back. */
  if (!tw_project_refresh (project, &error)) {
    add_failure (sync, error);
    return FALSE;
  }
  present = tw_project_snapshot (project);
  merged = sync->base != NULL ? tw_merge (sync->base, present, sync->folder, keep, sync->problems)
                              : choose_first_state (sync, present, keep);
  sync->choosable = merged == NULL;
  sync->pulled = merged != NULL && !tw_snapshot_equal (merged, present);
  if (sync->pulled && !tw_project_become (project, merged, _ ("Read the Text Folder"), &error)) {
    sync->pulled = FALSE;
    add_failure (sync, error);
  }
  sync->merged = tw_project_snapshot (project);
  return sync->problems->len == 0;
}

/* The base comes last. If that is cut short, the next round finds the same changes on both sides. */
void
tw_sync_write (TwSync *sync)
{
  g_autofree char *base = base_path (sync->path), *folder = tw_sync_folder (sync->path);
  g_autofree char *stamp = tw_sync_stamp (sync->path);
  g_autoptr (TwStore) store = tw_store_new (base, tw_migrations);
  g_autoptr (GError) error = NULL;
  TwSnapshot *agreed = sync->merged;

  if (!g_str_equal (stamp, sync->stamp)) {
    agreed = sync->folder; /* the project has all of that; its own changes wait for the next round */
  } else if (sync->folder == NULL || !tw_snapshot_equal (sync->merged, sync->folder)) {
    tw_text_export (sync->merged, folder, &error);
    g_free (sync->stamp);
    sync->stamp = tw_sync_stamp (sync->path);
  }
  if (error == NULL && agreed != NULL && (sync->base == NULL || !tw_snapshot_equal (agreed, sync->base)))
    tw_store_create (store, agreed, &error);
  if (error != NULL)
    add_failure (sync, error);
}

TwSync *
tw_sync (TwProject *project, TwKeep keep)
{
  TwSync *sync = tw_sync_read (tw_project_get_path (project));

  if (tw_sync_merge (sync, project, keep))
    tw_sync_write (sync);
  return sync;
}

TwProject *
tw_sync_open (const char *project_path, GError **error)
{
  g_autoptr (GFile) folder = folder_file (project_path);
  g_autoptr (TwProject) project = NULL;

  if (g_file_test (project_path, G_FILE_TEST_EXISTS | G_FILE_TEST_IS_SYMLINK))
    return tw_project_open (project_path, error);
  project = tw_project_new ();
  if (!prepare_folder (folder, error) || !tw_text_import (project, folder, error) ||
      !tw_project_save_as (project, project_path, error))
    return NULL;
  tw_project_clear_history (project);
  return g_steal_pointer (&project);
}

void
tw_sync_free (TwSync *sync)
{
  g_free (sync->path);
  g_free (sync->stamp);
  g_clear_pointer (&sync->base, tw_snapshot_unref);
  g_clear_pointer (&sync->folder, tw_snapshot_unref);
  g_clear_pointer (&sync->merged, tw_snapshot_unref);
  g_ptr_array_unref (sync->problems);
  g_free (sync);
}
