#include "editor/release/packing.h"

#include <glib/gi18n.h>

#include "exporters/retune.h"

#define RETRY_MS 100

const TwFormRow tw_packing_rows[] = {
  { .field = "offset_widths", .title = N_ ("Offset widths"), .none = N_ ("Default") },
  { 0 },
};

typedef struct {
  TwDocument *document;
  GtkWidget *button, *spinner, *label;
  GCancellable *cancellable; /* cancelled when the card goes */
  TwRetuning result;
  guint retry;
} Card;

static void
card_free (gpointer data)
{
  Card *card = data;

  g_clear_handle_id (&card->retry, g_source_remove);
  g_cancellable_cancel (card->cancellable);
  g_object_unref (card->cancellable);
  g_free (card);
}

static void
show_state (Card *card, gboolean busy, const char *text)
{
  gtk_widget_set_sensitive (card->button, !busy);
  gtk_widget_set_visible (card->spinner, busy);
  gtk_spinner_set_spinning (GTK_SPINNER (card->spinner), busy);
  gtk_label_set_text (GTK_LABEL (card->label), text);
}

/* It waits for a drag to end, so as to be an undo step of its own. */
static gboolean
apply (gpointer data)
{
  Card *card = data;
  TwProject *project = tw_document_get_project (card->document);
  g_autofree char *outcome = tw_retuning_describe (&card->result);
  g_autoptr (GError) error = NULL;

  if (tw_project_is_editing (project))
    return G_SOURCE_CONTINUE;
  if (!tw_retuning_apply (&card->result, project, &error))
    tw_document_report (card->document, error);
  show_state (card, FALSE, error != NULL ? error->message : outcome);
  card->retry = 0;
  return G_SOURCE_REMOVE;
}

static void
on_retuned (GObject *source, GAsyncResult *task, gpointer data)
{
  Card *card = data;
  g_autoptr (GError) error = NULL;
  g_autofree TwRetuning *result = g_task_propagate_pointer (G_TASK (task), &error);

  if (result != NULL) {
    card->result = *result;
    card->retry = g_timeout_add (RETRY_MS, apply, card);
  } else if (!g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED)) {
    show_state (card, FALSE, error->message);
  }
}

static void
retune (GTask *task, gpointer source, gpointer snapshot, GCancellable *cancellable)
{
  GError *error = NULL;
  TwRetuning result;

  if (tw_retune (snapshot, &result, cancellable, &error))
    g_task_return_pointer (task, g_memdup2 (&result, sizeof result), g_free);
  else
    g_task_return_error (task, error);
}

static void
on_clicked (Card *card)
{
  g_autoptr (GTask) task = g_task_new (NULL, card->cancellable, on_retuned, card);

  show_state (card, TRUE, _ ("Trying other widths…"));
  g_task_set_task_data (task, tw_project_snapshot (tw_document_get_project (card->document)),
                        (GDestroyNotify) tw_snapshot_unref);
  g_task_run_in_thread (task, retune);
}

/* An undo, say, makes what it has saved untrue. */
static void
show_hint (GtkWidget *box)
{
  Card *card = g_object_get_data (G_OBJECT (box), "card");

  if (gtk_widget_get_sensitive (card->button))
    show_state (card, FALSE, _ ("Retuning finds the widths that make this game’s maps smallest."));
}

GtkWidget *
tw_packing_card_new (TwDocument *document)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 6), *row = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 12);
  Card *card = g_new0 (Card, 1);

  card->document = document;
  card->cancellable = g_cancellable_new ();
  card->button = gtk_button_new_with_label (_ ("Retune"));
  card->spinner = gtk_spinner_new ();
  card->label = g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR, NULL);
  gtk_widget_add_css_class (card->label, "dim-label");
  gtk_box_append (GTK_BOX (row), card->button);
  gtk_box_append (GTK_BOX (row), card->spinner);
  gtk_box_append (GTK_BOX (box), row);
  gtk_box_append (GTK_BOX (box), card->label);
  g_object_set_data_full (G_OBJECT (box), "card", card, card_free);
  g_signal_connect_swapped (card->button, "clicked", G_CALLBACK (on_clicked), card);
  g_signal_connect_object (tw_document_get_project (document), "changed", G_CALLBACK (show_hint), box,
                           G_CONNECT_SWAPPED);
  show_hint (box);
  return box;
}
