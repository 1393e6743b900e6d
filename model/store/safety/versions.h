/* Earlier versions of a project: checkpoints, which the user names, and automatic backups. Each is a whole project
 * file, so it can also be opened like any other. Any thread may call these, but for tw_version_restore.
 *
 * The checkpoints of NAME.twp are in the folder NAME.twp.checkpoints beside it. Its backups are in the user's data
 * folder, where they outlast whatever happens to the project's own.
 */
#pragma once

#include "model/project.h"

#define TW_MAX_CHECKPOINT_NAME 50 /* characters */

typedef enum {
  TW_VERSION_CHECKPOINT,
  TW_VERSION_BACKUP,
} TwVersionKind;

typedef struct {
  TwVersionKind kind;
  char *path;
  char *name; /* empty for a backup */
  GDateTime *time;
} TwVersion;

TwVersion *tw_version_copy (const TwVersion *version);
void tw_version_free (TwVersion *version);

/* It need not exist yet. */
char *tw_versions_folder (const char *project_path, TwVersionKind kind);

/* TwVersions, the latest first. The project itself need not be readable. */
GPtrArray *tw_versions_list (const char *project_path, TwVersionKind kind);

/* Two checkpoints may have the same name. */
gboolean tw_checkpoint_save (const char *project_path, TwSnapshot *snapshot, const char *name, GError **error);
gboolean tw_checkpoint_rename (const TwVersion *checkpoint, const char *name, GError **error);

/* Adds a backup, unless the latest holds the same. Then deletes all but the latest `keep`. */
gboolean tw_backup_save (const char *project_path, TwSnapshot *snapshot, guint keep, GError **error);

gboolean tw_version_delete (const TwVersion *version, GError **error);

TwSnapshot *tw_version_load (const TwVersion *version, GError **error);

/* Makes the project hold exactly what the version does. One undo step. */
gboolean tw_version_restore (const TwVersion *version, TwProject *project, GError **error);

/* The latest backup or checkpoint that can be read, or NULL. */
TwVersion *tw_version_find_latest (const char *project_path);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TwVersion, tw_version_free)
