
#include <glib/gi18n.h>

#include "editor/app/command.h"
#include "editor/canvas/draw.h"
#include "editor/tiles/animation/parts.h"
#include "model/graphics/render.h"

#define PICTURE_HEIGHT 96
#define LARGEST_ZOOM 6

#define TW_TYPE_ANIMATION_PREVIEW (tw_animation_preview_get_type ())
G_DECLARE_FINAL_TYPE (TwAnimationPreview, tw_animation_preview, TW, ANIMATION_PREVIEW, GtkBox)

struct _TwAnimationPreview {
  GtkBox parent;
  TwTileContext *context;
  GtkWidget *picture, *controls;
  GtkLabel *summary;
  GtkButton *button;
  gboolean paused; /* then it shows the shape that is being drawn */
  guint timer;
};

G_DEFINE_FINAL_TYPE (TwAnimationPreview, tw_animation_preview, GTK_TYPE_BOX)

static void
on_timer (gpointer data)
{
  TwAnimationPreview *self = data;

  self->timer = 0;
  gtk_widget_queue_draw (self->picture);
}

/* Paints each animated tile over the still picture, as the world shows it now, and waits for the next step. */
static void
play (TwAnimationPreview *self, const TwShape *shape, TwPicture *picture)
{
  TwSnapshot *snapshot = tw_tile_context_peek (self->context);
  g_autoptr (GHashTable) tiles = tw_tileset_animated_tiles (snapshot, shape->base.owner);
  gint64 now = g_get_monotonic_time (), wait = G_MAXINT64;

  for (int i = 0; i < shape->grid.width * shape->grid.height; i++) {
    const TwAnimatedTile *animated = g_hash_table_lookup (tiles, &shape->grid.cells[i]);
    int offset = (i / shape->grid.width * picture->width + i % shape->grid.width) * TW_TILE_SIZE;
    TwTile tile = { 0 };

    if (animated == NULL)
      continue;
    wait = MIN (wait, tw_char_animation_wait (animated->animation, now));
    tw_char_animation_show (snapshot, animated->animation,
                            tw_char_animation_step_at (snapshot, animated->animation, now), animated->cell, tile.chars);
    tw_render_tile (&tile, tw_tile_context_get_colours (self->context), picture->pixels + offset, picture->width);
  }
  if (wait != G_MAXINT64 && self->timer == 0)
    self->timer = g_timeout_add_once ((guint) (wait / G_TIME_SPAN_MILLISECOND) + 1, on_timer, self);
}

static void
draw (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  TwAnimationPreview *self = data;
  TwSnapshot *snapshot = tw_tile_context_peek (self->context);
  const TwCharAnimation *animation = self->paused ? NULL : tw_shown_animation (self->context, NULL);
  const TwArea *colours = tw_tile_context_get_colours (self->context);
  const TwShape *shape = animation != NULL ? tw_snapshot_get (snapshot, TW_KIND_SHAPE, animation->shape)
                                           : tw_tile_context_get_shape (self->context);
  g_auto (TwPicture) picture = { 0 };

  tw_draw_picture (cr, &(TwPicture){ 1, 1, &(guint8){ colours->colours[0] } }, (TwRect){ 0, 0, width, height }, 1);
  if (shape == NULL)
    return;
  tw_render_shape (snapshot, shape, colours, &picture);
  if (animation != NULL)
    play (self, shape, &picture);

  tw_draw_picture (cr, &picture,
                   tw_fit_picture (picture.width, picture.height, (TwRect){ 0, 0, width, height }, LARGEST_ZOOM), 1);
}

static void
stop_timer (TwAnimationPreview *self)
{
  g_clear_handle_id (&self->timer, g_source_remove);
}

static void
update (TwAnimationPreview *self)
{
  const TwCharAnimation *animation = tw_shown_animation (self->context, NULL);

  stop_timer (self);
  gtk_widget_queue_draw (self->picture);
  gtk_widget_set_visible (self->controls, animation != NULL);
  if (animation == NULL)
    return;

  int length = tw_char_animation_length (tw_tile_context_peek (self->context), animation);
  double seconds = (double) (length * tw_char_animation_step_time (animation)) / G_TIME_SPAN_SECOND;
  g_autofree char *summary =
      g_strdup_printf (ngettext ("%d step in %.2f s", "%d steps in %.2f s", length), length, seconds);

  gtk_label_set_text (self->summary, length > 1 ? summary : _ ("Add a second step to make it move."));
  gtk_button_set_icon_name (self->button,
                            self->paused ? "media-playback-start-symbolic" : "media-playback-pause-symbolic");
}

static void
toggle (gpointer data)
{
  TwAnimationPreview *self = data;

  self->paused = !self->paused;
  update (self);
}

GtkWidget *
tw_animation_preview_new (TwTileContext *context)
{
  static const TwCommand commands[] = { { "play", N_ ("Play or Pause the Preview"), "<Control>space", toggle }, { 0 } };
  TwAnimationPreview *self =
      g_object_new (TW_TYPE_ANIMATION_PREVIEW, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 2, NULL);

  self->context = context;
  self->picture = g_object_new (GTK_TYPE_DRAWING_AREA, "content-height", PICTURE_HEIGHT, "accessible-role",
                                GTK_ACCESSIBLE_ROLE_IMG, NULL);
  tw_widget_describe (self->picture, _ ("Animation Preview"), NULL);
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (self->picture), draw, self, NULL);
  self->controls = g_object_new (GTK_TYPE_BOX, "spacing", 6, "css-classes", (const char *[]){ "form", NULL }, NULL);
  self->button =
      g_object_new (GTK_TYPE_BUTTON, "has-frame", FALSE, "width-request", 26, "action-name", "preview.play", NULL);
  self->summary = g_object_new (GTK_TYPE_LABEL, "css-classes", (const char *[]){ "dim-label", NULL }, NULL);
  gtk_box_append (GTK_BOX (self->controls), GTK_WIDGET (self->button));
  gtk_box_append (GTK_BOX (self->controls), GTK_WIDGET (self->summary));
  gtk_box_append (GTK_BOX (self), self->picture);
  gtk_box_append (GTK_BOX (self), self->controls);
  tw_commands_install (GTK_WIDGET (self), "preview", commands, self);
  tw_follow_context (GTK_WIDGET (self), context, G_CALLBACK (update));
  g_signal_connect (self, "unmap", G_CALLBACK (stop_timer), NULL);
  return GTK_WIDGET (self);
}

static void
tw_animation_preview_class_init (TwAnimationPreviewClass *class)
{
}

static void
tw_animation_preview_init (TwAnimationPreview *self)
{
}
