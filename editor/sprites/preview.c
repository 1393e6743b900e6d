/* Plays the chosen animation over a piece of an area, which can be dragged about. */
#include "editor/sprites/timeline.h"

#include <glib/gi18n.h>
#include <math.h>

#include "editor/app/command.h"
#include "editor/app/widgets.h"
#include "editor/form/chooser.h"
#include "editor/sprites/backdrop.h"
#include "model/geometry.h"
#include "model/sprites/compose.h"
#include "model/sprites/studio/timeline.h"

#define HEIGHT 176
#define LARGEST_ZOOM 2
#define REST 50 /* video frames before an animation that plays once is shown again */

typedef struct {
  TwStudio *studio;
  GtkWidget *picture, *play;
  TwChooser *areas;
  TwId animation;
  gint64 started;
  int step; /* that is showing; -1 for the chosen frame */
  guint timer;
  int zoom;
  TwPoint grabbed; /* the studio's place when a drag began */
} Preview;

static const TwArea *
area_of (const Preview *self)
{
  return tw_snapshot_get (tw_studio_peek (self->studio), TW_KIND_AREA, self->studio->backdrop);
}

static const TwFrame *
frame_of_step (const Preview *self, int step)
{
  const TwAnimation *animation = tw_studio_get (self->studio, TW_KIND_ANIMATION);

  if (animation == NULL || step < 0 || step >= (int) animation->steps->len)
    return tw_studio_get (self->studio, TW_KIND_FRAME);
  return tw_snapshot_get (tw_studio_peek (self->studio), TW_KIND_FRAME,
                          g_array_index (animation->steps, TwAnimationStep, step).frame);
}

/* From the hotspot. */
static TwRect
bounds_of (const Preview *self, const TwFrame *frame)
{
  const int width = frame->picture.width, x = -frame->hotspot.x;

  return (TwRect){ tw_studio_is_on (self->studio, "face-left") ? tw_mirror_span (0, x, width) : x, -frame->hotspot.y,
                   width, frame->picture.height };
}

/* All the sprite's frames fit, so that the backdrop stands still. */
static TwViewport
frame_view (Preview *self, int width, int height)
{
  TwViewport viewport = { .zoom = 1, .width = width, .height = height, .scale = 1 };
  TwRect all = { 0, 0, 1, 1 };

  TW_EACH (TwFrame, frame, tw_studio_list (self->studio, TW_KIND_FRAME))
    all = tw_rect_union (all, bounds_of (self, frame));
  self->zoom = (int) fmax (fmin (tw_viewport_fitting_zoom (&viewport, all), LARGEST_ZOOM), 1);
  viewport.zoom = self->zoom;
  tw_viewport_centre (&viewport, all);
  return viewport;
}

static void
draw (GtkDrawingArea *picture, cairo_t *cr, int width, int height, gpointer data)
{
  Preview *self = data;
  TwSnapshot *snapshot = tw_studio_peek (self->studio);
  const TwFrame *frame = frame_of_step (self, self->step);
  const TwViewport viewport = frame_view (self, width, height);

  if (area_of (self) != NULL)
    tw_backdrop_draw (cr, &viewport, tw_viewport_visible (&viewport), snapshot, area_of (self), self->studio->place,
                      (TwPoint){ 0, 0 });
  else
    tw_draw_chequer (cr, (TwRect){ 0, 0, width, height });
  if (frame != NULL) {
    g_auto (TwComposedFrame) composed = tw_frame_compose (snapshot, frame);

    tw_draw_facing (cr, &composed.picture, tw_viewport_place (&viewport, bounds_of (self, frame)),
                    tw_studio_is_on (self->studio, "face-left"), 1);
  }
}

static void
show_step (Preview *self, int step)
{
  if (step == self->step)
    return;
  self->step = step;
  gtk_widget_queue_draw (self->picture);
  g_signal_emit_by_name (self->studio, "played", (guint) step);
}

static gboolean
on_timer (gpointer data)
{
  Preview *self = data;
  const TwAnimation *animation = tw_studio_get (self->studio, TW_KIND_ANIMATION);
  gint64 time = (g_get_monotonic_time () - self->started) * TW_PAL_FRAME_RATE / G_TIME_SPAN_SECOND;

  if (animation->repeat == TW_REPEAT_ONCE)
    time %= tw_animation_length (animation) + REST;
  show_step (self, tw_animation_step_at (animation, time));
  return G_SOURCE_CONTINUE;
}

static void
update (GtkWidget *picture)
{
  Preview *self = g_object_get_data (G_OBJECT (picture), "preview");
  const TwAnimation *animation = tw_studio_get (self->studio, TW_KIND_ANIMATION);
  const gboolean on = tw_studio_is_on (self->studio, "play");
  const gboolean plays = on && animation != NULL && animation->steps->len > 1 && gtk_widget_get_mapped (picture);

  if (!plays || self->animation != self->studio->animation) {
    g_clear_handle_id (&self->timer, g_source_remove);
    show_step (self, -1);
  }
  if (plays && self->timer == 0) {
    self->animation = self->studio->animation;
    self->started = g_get_monotonic_time ();
    self->timer = g_timeout_add (1000 / TW_PAL_FRAME_RATE, on_timer, self);
  }
  gtk_button_set_icon_name (GTK_BUTTON (self->play),
                            on ? "media-playback-pause-symbolic" : "media-playback-start-symbolic");
  tw_chooser_show (self->areas, area_of (self) != NULL ? area_of (self)->base.name : _ ("No areas yet"),
                   self->studio->backdrop);
  gtk_widget_queue_draw (picture);
}

static void
stop (Preview *self)
{
  g_clear_handle_id (&self->timer, g_source_remove);
}

static void
fill_areas (Preview *self)
{
  TW_EACH (TwRecord, area, tw_snapshot_list (tw_studio_peek (self->studio), TW_KIND_AREA))
    tw_chooser_add (self->areas, area->name, area->id);
}

static void
on_area_chosen (Preview *self, TwId id)
{
  TwSnapshot *snapshot = tw_studio_peek (self->studio);
  const TwArea *area = tw_snapshot_get (snapshot, TW_KIND_AREA, id);

  if (area != NULL)
    tw_studio_set_backdrop (self->studio, id, tw_backdrop_find_place (snapshot, area));
}

static void
on_drag_begin (Preview *self)
{
  self->grabbed = self->studio->place;
}

static void
on_drag (Preview *self, double dx, double dy)
{
  const TwArea *area = area_of (self);
  const TwPoint to = { self->grabbed.x - (int) (dx / self->zoom), self->grabbed.y - (int) (dy / self->zoom) };

  if (area != NULL)
    tw_studio_set_backdrop (self->studio, area->base.id,
                            (TwPoint){ CLAMP (to.x, 0, area->grid.width * TW_TILE_SIZE),
                                       CLAMP (to.y, 0, area->grid.height * TW_TILE_SIZE) });
}

GtkWidget *
tw_sprite_preview_new (TwStudio *studio)
{
  Preview *self = g_memdup2 (&(Preview){ studio, .step = -1, .zoom = 1 }, sizeof *self);
  GtkGesture *drag = gtk_gesture_drag_new ();
  GtkWidget *turn =
      tw_flat_toggle_new ("tw-facing-left-symbolic", "studio.face-left", _ ("Face Left in the Preview"), NULL);

  self->picture =
      g_object_new (GTK_TYPE_DRAWING_AREA, "content-height", HEIGHT, "accessible-role", GTK_ACCESSIBLE_ROLE_IMG, NULL);
  self->play = tw_flat_button_new ("media-playback-pause-symbolic", "studio.play");
  self->areas = TW_CHOOSER (tw_chooser_new (_ ("Backdrop")));
  g_object_set (self->areas, "hexpand", TRUE, "margin-start", 6, NULL);
  /* The keys are untranslated. */
  tw_command_present (self->play, "studio.play", _ ("Play or Pause"), "Return|<Control>space");
  tw_widget_describe (self->picture, _ ("Preview. Drag to move about the area."), NULL);
  gtk_widget_set_cursor_from_name (self->picture, "grab");
  gtk_widget_add_controller (self->picture, GTK_EVENT_CONTROLLER (drag));
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (self->picture), draw, self, NULL);
  g_object_set_data_full (G_OBJECT (self->picture), "preview", self, g_free);
  g_signal_connect_swapped (drag, "drag-begin", G_CALLBACK (on_drag_begin), self);
  g_signal_connect_swapped (drag, "drag-update", G_CALLBACK (on_drag), self);
  g_signal_connect_swapped (self->areas, "fill", G_CALLBACK (fill_areas), self);
  g_signal_connect_swapped (self->areas, "chosen", G_CALLBACK (on_area_chosen), self);
  g_signal_connect (self->picture, "map", G_CALLBACK (update), NULL);
  g_signal_connect_swapped (self->picture, "unmap", G_CALLBACK (stop), self);
  tw_studio_follow (studio, self->picture, G_CALLBACK (update));
  return tw_column_new (NULL, self->picture, tw_row_new ("status-line", self->play, turn, self->areas, NULL), NULL);
}
