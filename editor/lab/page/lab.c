#include "editor/lab/page/lab.h"

#include <glib/gi18n.h>

#include "editor/app/preferences.h"

G_DEFINE_FINAL_TYPE (TwLab, tw_lab, ADW_TYPE_BIN)

const TwRecording *
tw_lab_get_recording (TwLab *self)
{
  return tw_snapshot_get (tw_document_peek (self->document), TW_KIND_RECORDING, self->chosen);
}

void
tw_lab_choose (TwLab *self, TwId recording)
{
  const TwRecord *first = tw_snapshot_list (tw_document_peek (self->document), TW_KIND_RECORDING).items[0];

  self->chosen = recording;
  if (tw_lab_get_recording (self) == NULL)
    self->chosen = first != NULL ? first->id : TW_ID_NONE;
  if (gtk_widget_get_mapped (GTK_WIDGET (self)))
    g_signal_emit_by_name (self, "changed");
}

static void
refresh (TwLab *self)
{
  tw_lab_choose (self, self->chosen);
}

void
tw_lab_follow (TwLab *self, GtkWidget *owner, gpointer data, GCallback update)
{
  g_object_set_data_full (G_OBJECT (owner), "part", data, g_free);
  g_signal_connect_swapped (self, "changed", update, data);
}

char *
tw_lab_read_frames (const TwLab *self, guint frames)
{
  const guint seconds = frames / (self->ntsc ? 60 : 50);

  return g_strdup_printf ("%u:%02u", seconds / 60, seconds % 60);
}

char *
tw_lab_describe_task (const TwLab *self)
{
  const TwDeckStatus status = tw_deck_get_status (self->deck);
  const TwRecord *recording = tw_snapshot_get (tw_document_peek (self->document), TW_KIND_RECORDING, status.recording);
  g_autofree char *time = tw_lab_read_frames (self, status.turn);

  if (status.task == TW_DECK_IDLE)
    return NULL;
  /* Translators: the last %s of each is a time, such as "1:05". */
  if (status.task == TW_DECK_RECORDING)
    return g_strdup_printf (_ ("Recording, %s. Play in VICE, then press Stop or close VICE."), time);
  return g_strdup_printf (status.task == TW_DECK_SHOWING ? _ ("Showing “%s”, %s") : _ ("Checking “%s”, %s"),
                          recording != NULL ? recording->name : "", time);
}

TwLab *
tw_lab_new (TwDocument *document)
{
  TwLab *self = g_object_new (TW_TYPE_LAB, NULL);

  self->document = document;
  self->deck = tw_deck_new (document);
  self->ntsc = tw_settings ()->video == TW_VIDEO_NTSC;
  g_signal_connect_after (self, "map", G_CALLBACK (refresh), NULL);
  g_signal_connect_object (self, "unrealize", G_CALLBACK (tw_deck_stop), self->deck, G_CONNECT_SWAPPED);
  g_signal_connect_object (tw_document_get_project (document), "changed", G_CALLBACK (refresh), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->deck, "changed", G_CALLBACK (refresh), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->deck, "recorded", G_CALLBACK (tw_lab_choose), self, G_CONNECT_SWAPPED);
  return self;
}

static void
dispose (GObject *object)
{
  TwLab *self = TW_LAB (object);

  G_OBJECT_CLASS (tw_lab_parent_class)->dispose (object);
  g_clear_object (&self->deck);
}

static void
tw_lab_init (TwLab *self)
{
}

static void
tw_lab_class_init (TwLabClass *class)
{
  G_OBJECT_CLASS (class)->dispose = dispose;
  g_signal_new ("changed", TW_TYPE_LAB, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}
