#include "editor/app/explorer.h"

#include <glib/gi18n.h>

#include "exporters/kit/linked.h"

struct _TwExplorer {
  GObject parent;
  TwDocument *document;
  TwMoves *moves; /* the running search's alone */
  TwCheckedGame *next;
  GCancellable *running; /* NULL unless a thread is searching */
  TwReach *reach;
  GHashTable *kit_sizes;
  gboolean broken; /* the game does not compile */
};

G_DEFINE_FINAL_TYPE (TwExplorer, tw_explorer, G_TYPE_OBJECT)

static void start (TwExplorer *self);

TwCheckedGame *
tw_checked_game_new (TwSnapshot *snapshot)
{
  TwCheckedGame *checked = g_new (TwCheckedGame, 1);

  checked->snapshot = tw_snapshot_ref (snapshot);
  checked->problems = tw_problems_new ();
  checked->game = tw_check_game (snapshot, checked->problems);
  return checked;
}

void
tw_checked_game_free (TwCheckedGame *checked)
{
  g_clear_pointer (&checked->game, tw_compiled_game_free);
  g_ptr_array_unref (checked->problems);
  tw_snapshot_unref (checked->snapshot);
  g_free (checked);
}

static void
publish (TwExplorer *self, TwReach *reach)
{
  g_autoptr (GPtrArray) problems = reach != NULL ? g_ptr_array_ref (reach->problems) : tw_problems_new ();

  g_clear_pointer (&self->reach, tw_reach_unref);
  self->reach = reach;
  tw_document_report_reach (self->document, problems);
  g_signal_emit_by_name (self, "changed");
}

static void
search (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  const TwCheckedGame *checked = data;

  g_task_return_pointer (
      task, tw_reach_new (checked->game, TW_EXPLORER (source)->moves, checked->problems, cancellable), NULL);
}

static void
on_searched (GObject *source, GAsyncResult *result, gpointer data)
{
  TwExplorer *self = TW_EXPLORER (source);
  g_autoptr (TwReach) reach = g_task_propagate_pointer (G_TASK (result), NULL);

  if (reach != NULL && !g_cancellable_is_cancelled (self->running))
    publish (self, g_steal_pointer (&reach));
  g_clear_object (&self->running);
  start (self);
}

static void
start (TwExplorer *self)
{
  g_autoptr (GTask) task = NULL;

  if (self->running != NULL || self->next == NULL)
    return;
  self->running = g_cancellable_new ();
  task = g_task_new (self, self->running, on_searched, NULL);
  g_task_set_check_cancellable (task, FALSE);
  g_task_set_task_data (task, g_steal_pointer (&self->next), (GDestroyNotify) tw_checked_game_free);
  g_task_set_priority (task, G_PRIORITY_DEFAULT_IDLE);
  g_task_run_in_thread (task, search);
}

void
tw_explorer_take (TwExplorer *self, TwCheckedGame *checked)
{
  g_clear_pointer (&self->next, tw_checked_game_free);
  self->next = checked;
  self->broken = checked->game == NULL;
  g_clear_pointer (&self->kit_sizes, g_hash_table_unref);
  self->kit_sizes = self->broken ? NULL : tw_kit_list_sizes (checked->game);
  g_signal_emit_by_name (self, "compiled");
  if (self->broken) {
    tw_explorer_stop (self);
    publish (self, NULL);
  }
  start (self);
}

GHashTable *
tw_explorer_get_kit_sizes (TwExplorer *self)
{
  return self->kit_sizes;
}

void
tw_explorer_stop (TwExplorer *self)
{
  g_clear_pointer (&self->next, tw_checked_game_free);
  g_cancellable_cancel (self->running);
}

TwExplorer *
tw_explorer_get (TwDocument *document)
{
  TwExplorer *self = g_object_get_data (G_OBJECT (document), "tw-explorer");

  if (self == NULL) {
    self = g_object_new (TW_TYPE_EXPLORER, NULL);
    self->document = document;
    g_object_set_data_full (G_OBJECT (document), "tw-explorer", self, g_object_unref);
  }
  return self;
}

const TwReach *
tw_explorer_get_reach (TwExplorer *self)
{
  return self->reach;
}

char *
tw_explorer_describe (TwExplorer *self)
{
  if (self->reach != NULL)
    return tw_reach_describe (self->reach);
  return g_strdup (self->broken ? _ ("The game has errors, so it cannot be searched.") : _ ("Searching the game…"));
}

static void
finalize (GObject *object)
{
  TwExplorer *self = TW_EXPLORER (object);

  g_clear_pointer (&self->next, tw_checked_game_free);
  g_clear_pointer (&self->reach, tw_reach_unref);
  g_clear_pointer (&self->kit_sizes, g_hash_table_unref);
  tw_moves_free (self->moves);
  G_OBJECT_CLASS (tw_explorer_parent_class)->finalize (object);
}

static void
tw_explorer_class_init (TwExplorerClass *class)
{
  G_OBJECT_CLASS (class)->finalize = finalize;
  g_signal_new ("compiled", TW_TYPE_EXPLORER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  g_signal_new ("changed", TW_TYPE_EXPLORER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
tw_explorer_init (TwExplorer *self)
{
  self->moves = tw_moves_new ();
}
