/* Files that are dropped on the window: a project opens, and all else gets its preview, one file after another. */
#include <glib/gi18n.h>

#include "editor/app/file-actions.h"
#include "editor/exchange/exchange.h"
#include "importers/file.h"

#define WAITING "dropped-files"
#define PAUSE_MILLISECONDS 200

static gboolean
has_dialog (GtkWindow *window)
{
  GListModel *windows = gtk_window_get_toplevels ();

  for (guint i = 0; i < g_list_model_get_n_items (windows); i++) {
    g_autoptr (GtkWindow) other = g_list_model_get_item (windows, i);

    if (gtk_window_get_transient_for (other) == window && gtk_widget_get_visible (GTK_WIDGET (other)))
      return TRUE;
  }
  return FALSE;
}

static gboolean
take_next (gpointer window)
{
  GQueue *waiting = g_object_get_data (window, WAITING);
  g_autoptr (GFile) file = NULL;

  if (!gtk_widget_get_realized (window))
    return G_SOURCE_REMOVE;
  if (has_dialog (window))
    return G_SOURCE_CONTINUE;
  file = g_queue_pop_head (waiting);
  if (g_file_peek_path (file) == NULL)
    tw_window_tell (window, _ ("Only files on this computer can be dropped"));
  else if (tw_file_has_extension (file, "twp"))
    tw_file_open (window, g_file_peek_path (file));
  else
    tw_import_begin (window, file);
  return !g_queue_is_empty (waiting);
}

static gboolean
on_drop (TwWindow *window, const GValue *value)
{
  GQueue *waiting = g_object_get_data (G_OBJECT (window), WAITING);
  const GSList *files = g_value_get_boxed (value);

  if (files != NULL && g_queue_is_empty (waiting))
    g_timeout_add_full (G_PRIORITY_DEFAULT, PAUSE_MILLISECONDS, take_next, g_object_ref (window), g_object_unref);
  for (const GSList *file = files; file != NULL; file = file->next)
    g_queue_push_tail (waiting, g_object_ref (file->data));
  return files != NULL;
}

static void
free_files (gpointer files)
{
  g_queue_free_full (files, g_object_unref);
}

void
tw_drop_install (TwWindow *window)
{
  GtkDropTarget *target = gtk_drop_target_new (GDK_TYPE_FILE_LIST, GDK_ACTION_COPY);

  g_object_set_data_full (G_OBJECT (window), WAITING, g_queue_new (), free_files);
  gtk_event_controller_set_propagation_phase (GTK_EVENT_CONTROLLER (target), GTK_PHASE_CAPTURE); /* before any entry */
  g_signal_connect_swapped (target, "drop", G_CALLBACK (on_drop), window);
  gtk_widget_add_controller (GTK_WIDGET (window), GTK_EVENT_CONTROLLER (target));
}
