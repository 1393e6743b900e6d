/* An open project file. The window, the command line and importers all edit through these calls, on one thread.
 *
 *     tw_project_begin (project, "Paint");
 *     tw_project_put (project, changed_area);
 *     return tw_project_commit (project, error);
 *
 * Edits nest. The outermost commit writes one transaction and makes one undo step, so a drag wraps its many stamps in
 * one begin and commit. If that write fails, or another program has changed the file since it was read, the commit
 * fails and the project returns to what is on disk.
 *
 * Signals:
 *   changed (const TwChanges *)   after each commit, abort, undo, redo or reload that changed a record, at any depth
 *   reloading ()                  what another program has written is about to replace the present state
 *   history-changed ()            what can be undone or redone has changed
 */
#pragma once

#include <gio/gio.h>

#include "model/error.h"
#include "model/snapshot.h"

#define TW_TYPE_PROJECT (tw_project_get_type ())
G_DECLARE_FINAL_TYPE (TwProject, tw_project, TW, PROJECT, GObject)

typedef struct {
  TwKind kind;
  TwId id;
  gconstpointer before; /* NULL: added */
  gconstpointer after;  /* NULL: deleted */
} TwChange;

typedef struct {
  const TwChange *items;
  guint length;
} TwChanges;

/* An undo step. Its strings are borrowed until the history changes. */
typedef struct {
  const char *label;
  const char *subject; /* the name of the first named record that it changed, or empty */
  gint64 time;         /* as from g_get_real_time */
} TwStepInfo;

/* An empty project in memory. tw_project_save_as gives it a file once it is whole. */
TwProject *tw_project_new (void);

/* A project in memory that starts as `snapshot`, for trying an edit out. Constant time; any thread may make its own. */
TwProject *tw_project_new_scratch (TwSnapshot *snapshot);

/* Opens an existing file, and migrates it if it is older. A file that cannot be opened is left untouched. */
TwProject *tw_project_open (const char *path, GError **error);

/* Writes a complete project file, atomically, over whatever is at `path`. Later edits go to that file. */
gboolean tw_project_save_as (TwProject *project, const char *path, GError **error);

/* The same, but later edits still go to the present file. */
gboolean tw_project_save_copy (TwProject *project, const char *path, GError **error);

/* NULL for a project in memory. */
const char *tw_project_get_path (TwProject *project);

/* Reloads if another program has edited or replaced the file, which also ends the undo history. It is cheap if
 * nothing has changed, and does nothing while an edit is open. */
gboolean tw_project_refresh (TwProject *project, GError **error);

/* A reference to the present state, the open edit included. Constant time. */
TwSnapshot *tw_project_snapshot (TwProject *project);

/* The present state, borrowed. It and its lists last until the next change; a record, until that record changes. */
TwSnapshot *tw_project_peek (TwProject *project);

void tw_project_begin (TwProject *project, const char *label);

/* Adds the record, or replaces the one with its id. Takes the caller's reference. Returns the id. */
TwId tw_project_put (TwProject *project, gpointer record);

/* The same, for a record that was stored before: its name may be one that is taken, as after a merge. */
TwId tw_project_restore (TwProject *project, gpointer record);

/* Deletes the record and all that it owns. */
void tw_project_delete (TwProject *project, TwKind kind, TwId id);

/* Ends the innermost edit. A record with a value out of range fails it. A failed edit changes nothing, and an edit
 * that changed nothing makes no undo step. */
gboolean tw_project_commit (TwProject *project, GError **error);

/* Ends the innermost edit and takes its changes back. */
void tw_project_abort (TwProject *project);

gboolean tw_project_is_editing (TwProject *project);

/* The label of the step that undo or redo would take, or NULL if there is none or an edit is open. */
const char *tw_project_undo_label (TwProject *project);
const char *tw_project_redo_label (TwProject *project);

gboolean tw_project_undo (TwProject *project, GError **error);
gboolean tw_project_redo (TwProject *project, GError **error);

/* Makes the last two undo steps one, as for the keys of a typed word. If they cancel out, both go, and the result is
 * FALSE. There must be two. */
gboolean tw_project_join_steps (TwProject *project);

/* A TwStepInfo for each step, the oldest first. The first `position` of them can be undone, and the rest redone. */
GArray *tw_project_list_history (TwProject *project, guint *position);

/* Undoes or redoes up to that position, in one transaction and with one "changed". */
gboolean tw_project_seek (TwProject *project, guint position, GError **error);

/* Forgets all that could be undone or redone. */
void tw_project_clear_history (TwProject *project);
