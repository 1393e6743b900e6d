#include "editor/plugins/progress.h"

#include <glib/gi18n.h>

#include "editor/app/dialogs.h"
#include "editor/app/window.h"
#include "plugins/host/run.h"

#define TICK_MILLISECONDS 100
#define QUIET_TICKS 3

typedef struct {
  GtkWindow *window;
  TwDocument *document;
  TwSnapshot *snapshot;
  TwPluginRun run; /* which owns what it points to */
  guint timer, ticks;
  GtkWindow *dialog; /* NULL while it is not shown */

  GMutex lock;     /* for the rest */
  double fraction; /* negative until the plug-in gives one */
  char *text;
} Progress;

static void
progress_free (Progress *self)
{
  g_object_unref (self->window);
  g_object_unref (self->document);
  tw_snapshot_unref (self->snapshot);
  tw_plugin_unref ((gpointer) self->run.action->plugin);
  g_hash_table_unref (self->run.settings);
  g_free ((char *) self->run.project_path);
  g_object_unref (self->run.cancellable);
  g_mutex_clear (&self->lock);
  g_free (self->text);
  g_free (self);
}

static void
on_progress (double fraction, const char *text, gpointer data)
{
  Progress *self = data;

  g_mutex_lock (&self->lock);
  self->fraction = fraction;
  g_free (self->text);
  self->text = g_strdup (text);
  g_mutex_unlock (&self->lock);
}

/* The dialog goes at once, even if the plug-in is in a library call that takes long to return. */
static void
on_cancel (Progress *self)
{
  g_signal_handlers_disconnect_by_data (self->dialog, self);
  g_clear_weak_pointer (&self->dialog);
  g_clear_handle_id (&self->timer, g_source_remove);
  g_cancellable_cancel (self->run.cancellable);
  tw_document_tell (self->document, "Cancelled “%s”. Nothing has changed.", self->run.action->title);
}

static void
show_dialog (Progress *self)
{
  AdwMessageDialog *dialog = ADW_MESSAGE_DIALOG (adw_message_dialog_new (self->window, self->run.action->title, NULL));

  adw_message_dialog_set_extra_child (dialog, g_object_new (GTK_TYPE_PROGRESS_BAR, "show-text", TRUE, "text",
                                                            _ ("Running"), "ellipsize", PANGO_ELLIPSIZE_END, NULL));
  adw_message_dialog_add_response (dialog, "close", _ ("_Cancel"));
  g_signal_connect_swapped (dialog, "response", G_CALLBACK (on_cancel), self);
  self->dialog = GTK_WINDOW (dialog);
  g_object_add_weak_pointer (G_OBJECT (dialog), (gpointer *) &self->dialog);
  gtk_window_present (self->dialog);
}

static void
close_dialog (Progress *self)
{
  GtkWindow *dialog = self->dialog;

  g_clear_handle_id (&self->timer, g_source_remove);
  if (dialog == NULL)
    return;
  g_clear_weak_pointer (&self->dialog);
  g_signal_handlers_disconnect_by_data (dialog, self);
  gtk_window_destroy (dialog);
}

static gboolean
is_abandoned (const Progress *self)
{
  return tw_window_get_document (TW_WINDOW (self->window)) != self->document;
}

static gboolean
on_tick (gpointer data)
{
  Progress *self = data;
  GtkProgressBar *bar;

  if (is_abandoned (self)) {
    g_cancellable_cancel (self->run.cancellable);
    return G_SOURCE_CONTINUE;
  }
  if (++self->ticks == QUIET_TICKS)
    show_dialog (self);
  if (self->dialog == NULL)
    return G_SOURCE_CONTINUE;
  bar = GTK_PROGRESS_BAR (adw_message_dialog_get_extra_child (ADW_MESSAGE_DIALOG (self->dialog)));
  g_mutex_lock (&self->lock);
  if (self->fraction < 0) {
    gtk_progress_bar_pulse (bar);
  } else {
    gtk_progress_bar_set_fraction (bar, self->fraction);
    gtk_progress_bar_set_text (bar, self->text[0] != '\0' ? self->text : NULL);
  }
  g_mutex_unlock (&self->lock);
  return G_SOURCE_CONTINUE;
}

static void
run (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  const Progress *self = data;
  GError *error = NULL;
  TwPluginResult *result = tw_plugin_run (&self->run, self->snapshot, &error);

  if (result != NULL)
    g_task_return_pointer (task, result, (GDestroyNotify) tw_plugin_result_free);
  else
    g_task_return_error (task, error);
}

static void
show_result (const Progress *self, const TwPluginResult *result)
{
  const TwRecord *made = result->made;
  const guint files = result->outputs->len;

  if (made != NULL) {
    const gboolean placed = tw_snapshot_get (tw_document_peek (self->document), TW_KIND_AREA, made->owner) != NULL;
    const TwId area = made->kind == TW_KIND_AREA ? made->id : placed ? made->owner : TW_ID_NONE;

    tw_document_reveal (self->document, (TwReveal){ .kind = made->kind, .id = made->id, .area = area });
  }
  if (files > 0)
    tw_document_tell (self->document, ngettext ("“%s” wrote %u file", "“%s” wrote %u files", files), result->label,
                      files);
  else
    tw_document_tell (self->document, result->changes->len > 0 ? _ ("“%s” is done") : _ ("“%s” changed nothing"),
                      result->label);
  tw_dialog_tell_notes (self->window, result->label, result->notes);
}

static void
on_finished (GObject *source, GAsyncResult *task, gpointer data)
{
  Progress *self = data;
  g_autoptr (GError) error = NULL;
  g_autoptr (TwPluginResult) result = g_task_propagate_pointer (G_TASK (task), &error);
  g_autofree char *heading = g_strdup_printf (_ ("“%s” Failed"), self->run.action->title);

  close_dialog (self);
  if (!g_cancellable_is_cancelled (self->run.cancellable) && !is_abandoned (self)) {
    tw_document_cancel_gesture (self->document);
    if (result != NULL && tw_plugin_result_apply (result, tw_document_get_project (self->document), &error))
      show_result (self, result);
    else if (g_error_matches (error, TW_ERROR, TW_ERROR_STORE))
      tw_document_report (self->document, error);
    else
      tw_dialog_tell (self->window, heading, error->message);
  }
  progress_free (self);
}

void
tw_plugin_run_with_progress (GtkWindow *window, TwDocument *document, const TwPluginAction *action,
                             GHashTable *settings)
{
  TwProject *project = tw_document_get_project (document);
  Progress *self = g_new0 (Progress, 1);
  g_autoptr (GTask) task = NULL;

  tw_plugin_ref (action->plugin);
  self->window = g_object_ref (window);
  self->document = g_object_ref (document);
  self->snapshot = tw_project_snapshot (project);
  self->run = (TwPluginRun){ .action = action,
                             .settings = g_hash_table_ref (settings),
                             .project_path = g_strdup (tw_project_get_path (project)),
                             .cancellable = g_cancellable_new (),
                             .progress = on_progress,
                             .data = self };
  self->fraction = -1;
  g_mutex_init (&self->lock);
  self->timer = g_timeout_add (TICK_MILLISECONDS, on_tick, self);
  task = g_task_new (NULL, self->run.cancellable, on_finished, self);
  g_task_set_task_data (task, self, NULL);
  g_task_run_in_thread (task, run);
}
