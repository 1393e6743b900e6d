#include "editor/release/saves.h"

#include <glib/gi18n.h>

#include "exporters/compile/saves.h"

#define MAX_NAMED 5

const TwFormRow tw_release_save_rows[] = {
  { "save_slots", .title = N_ ("Save slots"), N_ ("With none, checkpoints last until the C64 is switched off") },
  { 0 },
};

static void
describe_areas (GString *text, const TwCompiledGame *game)
{
  g_autoptr (GString) names = g_string_new (NULL);
  guint count = 0;

  for (guint i = 0; i < game->areas->len; i++) {
    const TwArea *area = ((const TwCompiledArea *) game->areas->pdata[i])->source;

    if (area->checkpoint && count++ < MAX_NAMED)
      g_string_append_printf (names, "%s%s", count > 1 ? ", " : "", area->base.name);
  }
  if (count > MAX_NAMED)
    g_string_append_printf (
        text, ngettext ("Checkpoints: %s and %u more.", "Checkpoints: %s and %u more.", count - MAX_NAMED), names->str,
        count - MAX_NAMED);
  else if (count > 0)
    g_string_append_printf (text, _ ("Checkpoints: %s."), names->str);
  else
    g_string_append (text, _ ("No area is a checkpoint. That is set in an area’s properties."));
}

static void
describe (GTask *task, gpointer label, gpointer snapshot, GCancellable *cancellable)
{
  g_autoptr (GPtrArray) problems = tw_problems_new ();
  g_autoptr (TwCompiledGame) game = tw_compile (snapshot, TW_ID_NONE, (TwPoint){ 0 }, problems);
  GString *text = g_string_new (game == NULL ? _ ("A saved game is measured once the game has no errors.") : NULL);

  if (game != NULL) {
    const guint room = tw_eeprom_slots (game);

    g_string_printf (text,
                     ngettext ("A saved game takes %u of %d bytes. A GMod2 has room for %u slot.\n",
                               "A saved game takes %u of %d bytes. A GMod2 has room for %u slots.\n", room),
                     tw_saved_size (game), C64_MAX_CHECKPOINT_BYTES, room);
    describe_areas (text, game);
  }
  g_task_return_pointer (task, g_string_free (text, FALSE), g_free);
}

static void
on_described (GObject *label, GAsyncResult *result, gpointer data)
{
  g_autofree char *text = g_task_propagate_pointer (G_TASK (result), NULL);

  if (g_object_get_data (label, "latest") == result)
    gtk_label_set_text (GTK_LABEL (label), text);
}

static void
update (GtkWidget *label)
{
  TwDocument *document = g_object_get_data (G_OBJECT (label), "document");
  g_autoptr (GTask) task = NULL;

  if (!gtk_widget_get_mapped (label))
    return;
  task = g_task_new (label, NULL, on_described, NULL);
  g_object_set_data (G_OBJECT (label), "latest", task);
  g_task_set_task_data (task, tw_project_snapshot (tw_document_get_project (document)),
                        (GDestroyNotify) tw_snapshot_unref);
  g_task_run_in_thread (task, describe);
}

GtkWidget *
tw_release_saves_new (TwDocument *document)
{
  GtkWidget *label =
      g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR, NULL);

  gtk_widget_add_css_class (label, "dim-label");
  g_object_set_data (G_OBJECT (label), "document", document);
  g_signal_connect (label, "map", G_CALLBACK (update), NULL);
  g_signal_connect_object (document, "problems-changed", G_CALLBACK (update), label, G_CONNECT_SWAPPED);
  return label;
}
