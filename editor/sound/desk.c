#include "editor/sound/desk.h"

#include <glib/gi18n.h>

#include "model/graphics/tile.h"
#include "model/sprites/studio/library.h"

G_DEFINE_FINAL_TYPE (TwDesk, tw_desk, ADW_TYPE_BIN)

gconstpointer
tw_desk_get (TwDesk *self, TwKind kind)
{
  return tw_snapshot_get (tw_document_peek (self->document), kind, self->chosen);
}

gconstpointer
tw_desk_get_chosen (TwDesk *self)
{
  gconstpointer sound = tw_desk_get (self, TW_KIND_SOUND);

  return sound != NULL ? sound : tw_desk_get (self, TW_KIND_SONG);
}

static TwId
first_record (TwSnapshot *snapshot)
{
  const TwList sounds = tw_snapshot_list (snapshot, TW_KIND_SOUND);
  const TwRecord *first = (sounds.length > 0 ? sounds : tw_snapshot_list (snapshot, TW_KIND_SONG)).items[0];

  return first != NULL ? first->id : TW_ID_NONE;
}

void
tw_desk_choose (TwDesk *self, TwId id)
{
  if (id != self->chosen)
    self->tune = 1;
  self->chosen = id;
  if (tw_desk_get_chosen (self) == NULL)
    self->chosen = first_record (tw_document_peek (self->document));
  if (gtk_widget_get_mapped (GTK_WIDGET (self)))
    g_signal_emit_by_name (self, "changed");
}

static void
refresh (TwDesk *self)
{
  tw_desk_choose (self, self->chosen);
}

void
tw_desk_add (TwDesk *self, const char *label, gpointer sound)
{
  const TwRecord *base = sound;
  const TwId id = base->id;
  g_autofree char *name = tw_sprites_free_name (tw_document_peek (self->document), base->kind, TW_ID_NONE, base->name);

  tw_document_cancel_gesture (self->document);
  tw_record_set_name (sound, name);
  if (tw_document_put (self->document, label, sound))
    tw_desk_choose (self, id);
}

char *
tw_desk_read_frames (int frames)
{
  return g_strdup_printf (_ ("%.2f s"), (double) frames / TW_PAL_FRAME_RATE);
}

void
tw_desk_put_frames (TwDesk *self, const char *label, const GArray *frames)
{
  TwSound *changed = tw_record_copy (tw_desk_get (self, TW_KIND_SOUND));

  tw_sound_set_frames (changed, frames);
  tw_document_put (self->document, label, changed);
}

void
tw_desk_follow (TwDesk *self, GtkWidget *owner, gpointer data, GCallback update)
{
  g_object_set_data_full (G_OBJECT (owner), "part", data, g_free);
  g_signal_connect_swapped (self, "changed", update, data);
}

TwDesk *
tw_desk_new (TwDocument *document)
{
  TwDesk *self = g_object_new (TW_TYPE_DESK, NULL);

  self->document = document;
  g_signal_connect_after (self, "map", G_CALLBACK (refresh), NULL);
  g_signal_connect_object (tw_document_get_project (document), "changed", G_CALLBACK (refresh), self,
                           G_CONNECT_SWAPPED);
  return self;
}

static void
tw_desk_init (TwDesk *self)
{
  self->tune = 1;
}

static void
tw_desk_class_init (TwDeskClass *class)
{
  g_signal_new ("changed", TW_TYPE_DESK, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}
