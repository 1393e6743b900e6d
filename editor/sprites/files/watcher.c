#include "editor/sprites/files/watcher.h"

#include <glib/gi18n.h>

#include "importers/sprites/link.h"

#define SETTLING_MS 200 /* after the last write */

/* A link is remembered after it has gone, so that redoing an import does not reload and so end the redo steps. */
typedef struct {
  TwSheetWatcher *watcher;
  TwId sprite;
  GFile *sheet;
  GHashTable *monitors; /* by GFile */
  gboolean stale;
} Link;

/* A reload that is tried out on another thread. */
typedef struct {
  GWeakRef watcher;
  Link *link; /* lasts as long as the watcher */
  TwId sprite;
  GFile *folder;
  TwSnapshot *before, *after;
  GError *error;
} Trial;

struct _TwSheetWatcher {
  GObject parent;
  TwDocument *document;
  GPtrArray *links;
  guint timer;
  gboolean busy;
};

G_DEFINE_FINAL_TYPE (TwSheetWatcher, tw_sheet_watcher, G_TYPE_OBJECT)

static void reload_next (gpointer data);

GFile *
tw_document_dup_folder (TwDocument *document)
{
  g_autoptr (GFile) file = g_file_new_for_path (tw_project_get_path (tw_document_get_project (document)));

  return g_file_get_parent (file);
}

static void
schedule (TwSheetWatcher *self)
{
  g_clear_handle_id (&self->timer, g_source_remove);
  self->timer = g_timeout_add_once (SETTLING_MS, reload_next, self);
}

static void
on_file_changed (Link *link, GFile *file, GFile *other, GFileMonitorEvent event)
{
  if (event == G_FILE_MONITOR_EVENT_ATTRIBUTE_CHANGED)
    return;
  link->stale = TRUE;
  schedule (link->watcher);
}

static void
drop_monitor (gpointer monitor)
{
  g_file_monitor_cancel (monitor);
  g_object_unref (monitor);
}

static void
link_free (gpointer data)
{
  Link *link = data;

  g_hash_table_unref (link->monitors);
  g_object_unref (link->sheet);
  g_free (link);
}

static Link *
find_link (TwSheetWatcher *self, const TwSprite *sprite, GFile *folder)
{
  g_autoptr (GFile) sheet = g_file_resolve_relative_path (folder, sprite->sheet);
  Link *link;

  for (guint i = 0; i < self->links->len; i++) {
    link = self->links->pdata[i];
    if (link->sprite == sprite->base.id && g_file_equal (link->sheet, sheet))
      return link;
  }
  link = g_new (Link, 1);
  *link = (Link){ self, sprite->base.id, g_steal_pointer (&sheet),
                  g_hash_table_new_full (g_file_hash, (GEqualFunc) g_file_equal, g_object_unref, drop_monitor), TRUE };
  g_ptr_array_add (self->links, link);
  return link;
}

/* A monitor follows a name rather than a file, so it also sees a save by renaming and a file that comes back. */
static void
monitor_files (Link *link, const TwSprite *sprite, GFile *folder)
{
  g_autoptr (GPtrArray) files = tw_sheet_list_files (sprite, folder);

  for (guint i = 0; i < files->len; i++) {
    GFile *file = files->pdata[i];
    GFileMonitor *monitor = g_hash_table_contains (link->monitors, file)
                                ? NULL
                                : g_file_monitor_file (file, G_FILE_MONITOR_NONE, NULL, NULL);

    if (monitor != NULL) {
      g_file_monitor_set_rate_limit (monitor, SETTLING_MS / 2);
      g_signal_connect_swapped (monitor, "changed", G_CALLBACK (on_file_changed), link);
      g_hash_table_insert (link->monitors, g_object_ref (file), monitor);
    }
  }
}

static void
trial_free (gpointer data)
{
  Trial *trial = data;

  g_weak_ref_clear (&trial->watcher);
  g_object_unref (trial->folder);
  tw_snapshot_unref (trial->before);
  g_clear_pointer (&trial->after, tw_snapshot_unref);
  g_clear_error (&trial->error);
  g_free (trial);
}

static void
try_reload (GTask *task, gpointer unused, gpointer data, GCancellable *cancellable)
{
  Trial *trial = data;
  g_autoptr (TwProject) scratch = tw_project_new_scratch (trial->before);

  if (tw_sheet_reload (scratch, trial->sprite, trial->folder, &trial->error))
    trial->after = tw_project_snapshot (scratch);
  g_task_return_boolean (task, TRUE);
}

/* A reload only adds and replaces records. */
static void
keep_trial (TwDocument *document, const Trial *trial, const TwSprite *sprite)
{
  static const TwKind kinds[] = { TW_KIND_SPRITE, TW_KIND_FRAME, TW_KIND_ANIMATION };
  TwProject *project = tw_document_get_project (document);

  tw_project_begin (project, _ (TW_RELOAD_SHEET));
  for (gsize i = 0; i < G_N_ELEMENTS (kinds); i++) {
    TW_EACH (TwRecord, record, tw_snapshot_list (trial->after, kinds[i])) {
      if (record != tw_snapshot_get (trial->before, kinds[i], record->id))
        tw_project_put (project, tw_record_copy (record));
    }
  }
  if (tw_document_commit (document))
    tw_document_tell (document, "Reloaded “%s” from %s", sprite->base.name, sprite->sheet);
}

static void
on_tried (GObject *unused, GAsyncResult *result, gpointer data)
{
  Trial *trial = data;
  g_autoptr (TwSheetWatcher) self = g_weak_ref_get (&trial->watcher);
  const TwSprite *sprite = tw_snapshot_get (trial->before, TW_KIND_SPRITE, trial->sprite);

  if (self == NULL)
    return;
  self->busy = FALSE;
  schedule (self);
  trial->link->stale |= tw_project_is_editing (tw_document_get_project (self->document)) ||
                        !tw_snapshot_equal (trial->before, tw_document_peek (self->document));
  if (trial->link->stale)
    return;
  if (trial->error != NULL)
    tw_document_tell (self->document, "“%s” stays as it is. %s", sprite->base.name, trial->error->message);
  else if (!tw_snapshot_equal (trial->before, trial->after))
    keep_trial (self->document, trial, sprite);
}

static void
start_trial (TwSheetWatcher *self, Link *link, GFile *folder)
{
  Trial *trial = g_new0 (Trial, 1);
  g_autoptr (GTask) task = g_task_new (NULL, NULL, on_tried, trial);

  g_weak_ref_init (&trial->watcher, self);
  trial->link = link;
  trial->sprite = link->sprite;
  trial->folder = g_object_ref (folder);
  trial->before = tw_project_snapshot (tw_document_get_project (self->document));
  link->stale = FALSE;
  self->busy = TRUE;
  g_task_set_task_data (task, trial, trial_free);
  g_task_run_in_thread (task, try_reload);
}

static void
reload_next (gpointer data)
{
  TwSheetWatcher *self = data;
  g_autoptr (GFile) folder = tw_document_dup_folder (self->document);

  self->timer = 0;
  if (tw_project_is_editing (tw_document_get_project (self->document))) {
    schedule (self);
    return;
  }
  TW_EACH (TwSprite, sprite, tw_snapshot_list (tw_document_peek (self->document), TW_KIND_SPRITE)) {
    Link *link = sprite->sheet[0] != '\0' ? find_link (self, sprite, folder) : NULL;

    if (link != NULL && link->stale && !self->busy) {
      monitor_files (link, sprite, folder);
      start_trial (self, link, folder);
    }
  }
}

static void
on_edited (TwSheetWatcher *self, const TwChanges *changes)
{
  if (tw_changes_have_kind (changes, TW_KIND_SPRITE))
    schedule (self);
}

TwSheetWatcher *
tw_sheet_watcher_new (TwDocument *document)
{
  TwSheetWatcher *self = g_object_new (TW_TYPE_SHEET_WATCHER, NULL);

  self->document = document;
  g_signal_connect_object (tw_document_get_project (document), "changed", G_CALLBACK (on_edited), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (document, "path-changed", G_CALLBACK (schedule), self, G_CONNECT_SWAPPED);
  schedule (self);
  return self;
}

static void
finalize (GObject *object)
{
  TwSheetWatcher *self = TW_SHEET_WATCHER (object);

  g_clear_handle_id (&self->timer, g_source_remove);
  g_ptr_array_unref (self->links);
  G_OBJECT_CLASS (tw_sheet_watcher_parent_class)->finalize (object);
}

static void
tw_sheet_watcher_class_init (TwSheetWatcherClass *class)
{
  G_OBJECT_CLASS (class)->finalize = finalize;
}

static void
tw_sheet_watcher_init (TwSheetWatcher *self)
{
  self->links = g_ptr_array_new_with_free_func (link_free);
}
