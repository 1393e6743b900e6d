/* Plays an object's frames on the canvas, as the game would. */
#include <glib/gi18n.h>

#include "editor/app/command.h"
#include "editor/world/things/things.h"

#define VIDEO_FRAME 20000 /* microseconds, on PAL */
#define REST 25           /* video frames at each end */

static guint
frame_at (const TwObject *object, gint64 video_frames)
{
  gint64 count = MAX (object->frames->len, 1);
  gint64 way = REST + (count - 1) * object->frame_duration;
  gint64 step = video_frames % way < REST ? 0 : (video_frames % way - REST) / object->frame_duration + 1;

  if (object->kind == TW_OBJECT_SCENERY && object->activation == TW_ACTIVATION_NONE)
    return (guint) (video_frames / object->frame_duration % count);
  return (guint) (video_frames / way % 2 == 0 ? step : count - 1 - step);
}

static gboolean
on_tick (GtkWidget *button, GdkFrameClock *clock, gpointer start)
{
  TwThings *things = g_object_get_data (G_OBJECT (button), "things");
  const TwObject *object = tw_snapshot_get (tw_document_peek (things->document), TW_KIND_OBJECT, things->previewed);
  guint frame =
      frame_at (object, MAX (gdk_frame_clock_get_frame_time (clock) - *(const gint64 *) start, 0) / VIDEO_FRAME);

  if (frame != things->preview_frame)
    gtk_widget_queue_draw (things->canvas);
  things->preview_frame = frame;
  return G_SOURCE_CONTINUE;
}

static void
on_toggled (GtkWidget *button, TwThings *things)
{
  gboolean playing = gtk_toggle_button_get_active (GTK_TOGGLE_BUTTON (button));
  gint64 now = g_get_monotonic_time ();

  things->previewed = playing ? tw_things_selected (things->document)->id : TW_ID_NONE;
  things->preview_frame = 0;
  if (playing)
    things->preview_tick = gtk_widget_add_tick_callback (button, on_tick, g_memdup2 (&now, sizeof now), g_free);
  else
    gtk_widget_remove_tick_callback (button, things->preview_tick);
  gtk_widget_queue_draw (things->canvas);
}

static void
stop (GtkToggleButton *button)
{
  gtk_toggle_button_set_active (button, FALSE);
}

GtkWidget *
tw_preview_button_new (TwDocument *document)
{
  GtkWidget *content = g_object_new (ADW_TYPE_BUTTON_CONTENT, "icon-name", "media-playback-start-symbolic", "label",
                                     _ ("Preview"), "halign", GTK_ALIGN_CENTER, NULL);
  GtkWidget *button = g_object_new (GTK_TYPE_TOGGLE_BUTTON, "child", content, NULL);

  tw_widget_describe (button, _ ("Play the Frames on the Map"), NULL);
  g_object_set_data (G_OBJECT (button), "things", tw_things_get (document));
  g_signal_connect (button, "toggled", G_CALLBACK (on_toggled), tw_things_get (document));
  g_signal_connect (button, "unmap", G_CALLBACK (stop), NULL);
  g_signal_connect_object (document, "selection-changed", G_CALLBACK (stop), button, G_CONNECT_SWAPPED);
  return button;
}
