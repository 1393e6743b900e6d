/* Plays the engine's animations of the chosen one's sprite, with its size and its boxes. */
#include <glib/gi18n.h>

#include "editor/actors/cast.h"
#include "editor/app/command.h"
#include "editor/app/tooltip.h"
#include "editor/app/widgets.h"
#include "editor/canvas/draw.h"
#include "editor/canvas/viewport.h"
#include "editor/sprites/frame-editor.h"
#include "exporters/compile/sprite-roles.h"
#include "model/geometry.h"
#include "model/sprites/compose.h"
#include "model/sprites/studio/timeline.h"
#include "model/world/actors/traits.h"

#define HEIGHT 216
#define MARGIN 6 /* pixels of the sprite */
#define LARGEST_ZOOM 6
#define COLUMNS 4
#define REST 25 /* video frames before an animation that plays once is shown again */

static const GdkRGBA size_colour = { 0.3F, 0.95F, 0.45F, 1 };

typedef struct {
  TwCastView *view;
  GtkWidget *picture, *edit, *boxes;
  GtkGrid *buttons;
  GArray *roles; /* TwSpriteRole */
  guint role;
  gint64 started;
  TwId frame;
  guint timer;
} Preview;

static const TwSprite *
sprite_of (const Preview *self)
{
  return tw_cast_view_sprite (self->view, self->view->chosen);
}

static const TwSpriteRole *
role_at (const Preview *self, guint index)
{
  return &g_array_index (self->roles, TwSpriteRole, index);
}

static TwList
frames_of (const Preview *self)
{
  const TwSprite *sprite = sprite_of (self);

  return tw_snapshot_children (tw_cast_view_peek (self->view), TW_KIND_FRAME,
                               sprite != NULL ? sprite->base.id : TW_ID_NONE);
}

/* NULL if there is none to show. */
static const TwFrame *
frame_at (const Preview *self, const TwAnimation *animation, gint64 time)
{
  if (animation == NULL)
    return frames_of (self).items[0];
  if (animation->repeat == TW_REPEAT_ONCE)
    time %= tw_animation_length (animation) + REST;
  return tw_snapshot_get (
      tw_cast_view_peek (self->view), TW_KIND_FRAME,
      g_array_index (animation->steps, TwAnimationStep, tw_animation_step_at (animation, time)).frame);
}

static TwRect
from_hotspot (const TwFrame *frame, TwBox box)
{
  return (TwRect){ box.x - frame->hotspot.x, box.y - frame->hotspot.y, box.width, box.height };
}

static TwRect
canvas_of (const TwFrame *frame)
{
  return from_hotspot (frame, (TwBox){ .width = frame->picture.width, .height = frame->picture.height });
}

/* From the hotspot. A side that is 0 is that of the sprite as it stands. */
static TwRect
size_of (const Preview *self)
{
  const TwActorType *type = tw_cast_view_get_actor_type (self->view);
  const TwFrame *frame = frame_at (self, role_at (self, 0)->played, 0);
  TwRect size = { 0 };

  if (frame != NULL) {
    g_auto (TwComposedFrame) composed = tw_frame_compose (tw_cast_view_peek (self->view), frame);

    size = tw_composed_frame_body (&composed, frame->hotspot);
  }
  return type != NULL ? tw_actor_type_body (type, size) : size;
}

/* All the frames fit, so that the ground stands still. */
static TwViewport
frame_view (const Preview *self, TwRect size, int width, int height)
{
  TwViewport viewport = { .zoom = 1, .width = width, .height = height, .scale = 1 };
  TwRect all = tw_rect_union (size, (TwRect){ 0, 0, 1, 1 });

  TW_EACH (TwFrame, frame, frames_of (self))
    all = tw_rect_union (all, canvas_of (frame));
  viewport.zoom = MIN (tw_viewport_fitting_zoom (&viewport, tw_rect_grow (all, MARGIN)), LARGEST_ZOOM);
  tw_viewport_centre (&viewport, all);
  return viewport;
}

static void
draw_frame (const Preview *self, cairo_t *cr, const TwViewport *viewport, const TwFrame *frame, gboolean boxes)
{
  g_auto (TwComposedFrame) composed = tw_frame_compose (tw_cast_view_peek (self->view), frame);

  tw_draw_picture (cr, &composed.picture, tw_viewport_place (viewport, canvas_of (frame)), 1);
  for (guint i = 0; boxes && i < composed.boxes->len; i++) {
    const TwBox box = g_array_index (composed.boxes, TwBox, i);

    tw_draw_frame (cr, tw_viewport_place (viewport, from_hotspot (frame, box)), 1, &tw_box_colours[box.kind]);
  }
}

static void
draw (GtkDrawingArea *picture, cairo_t *cr, int width, int height, gpointer data)
{
  static const GdkRGBA sky = { 0.27F, 0.28F, 0.36F, 1 }, earth = { 0.17F, 0.17F, 0.22F, 1 };
  const Preview *self = data;
  const TwFrame *frame = tw_snapshot_get (tw_cast_view_peek (self->view), TW_KIND_FRAME, self->frame);
  const gboolean boxes = gtk_check_button_get_active (GTK_CHECK_BUTTON (self->boxes));
  const TwRect size = size_of (self);
  const TwViewport viewport = frame_view (self, size, width, height);

  tw_draw_fill (cr, (TwRect){ 0, 0, width, height }, &sky);
  if (frame != NULL) {
    tw_draw_fill (cr, (TwRect){ 0, tw_viewport_place (&viewport, (TwRect){ 0 }).y, width, height }, &earth);
    draw_frame (self, cr, &viewport, frame, boxes);
  } else {
    g_autoptr (PangoLayout) layout = tw_tag_layout_new (GTK_WIDGET (picture));
    const char *text = self->view->chosen == TW_ID_GAME ? _ ("The default player") : _ ("No sprite to show");

    tw_draw_tag (cr, layout, (TwTag){ text, { width / 2, height / 2 }, 0.5, 0.5, width, &tw_tag_plate });
  }
  if (boxes && self->view->chosen != TW_ID_GAME && size.width > 0 && size.height > 0)
    tw_draw_frame (cr, tw_rect_grow (tw_viewport_place (&viewport, size), 1), 1, &size_colour);
}

static gboolean
on_timer (gpointer data)
{
  Preview *self = data;
  const gint64 time = (g_get_monotonic_time () - self->started) * TW_PAL_FRAME_RATE / G_TIME_SPAN_SECOND;
  const TwFrame *frame = frame_at (self, role_at (self, self->role)->played, time);
  const TwId id = frame != NULL ? frame->base.id : TW_ID_NONE;

  if (id != self->frame)
    gtk_widget_queue_draw (self->picture);
  self->frame = id;
  return G_SOURCE_CONTINUE;
}

static void
stop (Preview *self)
{
  g_clear_handle_id (&self->timer, g_source_remove);
}

static void
show_role (Preview *self, guint index)
{
  const TwSpriteRole *role = role_at (self, index);
  GtkWidget *button = gtk_grid_get_child_at (self->buttons, (int) index % COLUMNS, (int) index / COLUMNS);
  GtkWidget *source = gtk_widget_get_last_child (gtk_button_get_child (GTK_BUTTON (button)));
  const char *other = role->played != NULL ? role->played->base.name : NULL;
  g_autofree char *note = role->own       ? g_strdup (C_ ("animation", "drawn"))
                          : other != NULL ? g_strdup_printf (C_ ("animation", "as %s"), other)
                                          : g_strdup (C_ ("animation", "none"));
  /* Translators: an animation's name, and then "drawn", "as stand" or "none". */
  g_autofree char *title = g_strdup_printf (_ ("Play %s: %s"), role->name, note);

  gtk_label_set_text (GTK_LABEL (source), note);
  gtk_widget_set_css_classes (source, (const char *[]){ "caption", role->own ? "success" : "dim-label", NULL });
  tw_widget_describe (button, title, NULL);
  gtk_toggle_button_set_active (GTK_TOGGLE_BUTTON (button), index == self->role);
}

static void
update (Preview *self)
{
  g_array_unref (self->roles);
  self->roles = tw_sprite_list_roles (tw_cast_view_peek (self->view), sprite_of (self));
  for (guint i = 0; i < self->roles->len; i++)
    show_role (self, i);
  gtk_widget_set_sensitive (self->edit, sprite_of (self) != NULL);
  gtk_widget_set_sensitive (GTK_WIDGET (self->buttons), sprite_of (self) != NULL);
  stop (self);
  if (role_at (self, self->role)->played != NULL && role_at (self, self->role)->played->steps->len > 1)
    self->timer = g_timeout_add (1000 / TW_PAL_FRAME_RATE, on_timer, self);
  on_timer (self);
  gtk_widget_queue_draw (self->picture);
}

static void
on_role_clicked (Preview *self, GtkWidget *button)
{
  int column, row;

  gtk_grid_query_child (self->buttons, button, &column, &row, NULL, NULL);
  self->role = (guint) (row * COLUMNS + column);
  self->started = g_get_monotonic_time ();
  update (self);
}

static void
edit_sprite (Preview *self)
{
  const TwAnimation *animation = role_at (self, self->role)->played;
  const TwRecord *record = animation != NULL ? &animation->base : &sprite_of (self)->base;

  tw_document_reveal (self->view->document, (TwReveal){ record->kind, .id = record->id });
}

static GtkGrid *
buttons_new (Preview *self)
{
  GtkGrid *grid = g_object_new (GTK_TYPE_GRID, "column-homogeneous", TRUE, "css-classes",
                                (const char *[]){ "cast-roles", NULL }, NULL);

  for (guint i = 0; i < self->roles->len; i++) {
    GtkWidget *note = g_object_new (GTK_TYPE_LABEL, "ellipsize", PANGO_ELLIPSIZE_END, "max-width-chars", 1, NULL);
    GtkWidget *button = g_object_new (GTK_TYPE_TOGGLE_BUTTON, "has-frame", FALSE, "child",
                                      tw_column_new (NULL, gtk_label_new (role_at (self, i)->name), note, NULL), NULL);

    g_signal_connect_swapped (button, "clicked", G_CALLBACK (on_role_clicked), self);
    gtk_grid_attach (grid, button, (int) i % COLUMNS, (int) i / COLUMNS, 1, 1);
  }
  return grid;
}

static void
add_key (GString *markup, const GdkRGBA *colour, const char *title)
{
  g_autofree char *escaped = g_markup_escape_text (title, -1);

  g_string_append_printf (markup, "<span color='#%02x%02x%02x'>■</span> %s  ", (int) (colour->red * G_MAXUINT8),
                          (int) (colour->green * G_MAXUINT8), (int) (colour->blue * G_MAXUINT8), escaped);
}

/* Its label is the key to the colours. */
static GtkWidget *
boxes_switch_new (void)
{
  g_autoptr (GString) markup = g_string_new (NULL);
  GtkWidget *check = g_object_new (GTK_TYPE_CHECK_BUTTON, "active", TRUE, NULL);

  add_key (markup, &size_colour, _ ("Size"));
  add_key (markup, &tw_box_colours[TW_BOX_BODY], _ ("Body"));
  add_key (markup, &tw_box_colours[TW_BOX_WEAK_POINT], _ ("Weak point"));
  add_key (markup, &tw_box_colours[TW_BOX_ATTACK], _ ("Attack"));
  gtk_check_button_set_child (GTK_CHECK_BUTTON (check),
                              g_object_new (GTK_TYPE_LABEL, "label", markup->str, "use-markup", TRUE, "css-classes",
                                            (const char *[]){ "caption", NULL }, NULL));
  tw_widget_describe (check, _ ("Show the Size and the Boxes"), NULL);
  return check;
}

static void
free_preview (gpointer data)
{
  stop (data);
  g_array_unref (((Preview *) data)->roles);
  g_free (data);
}

GtkWidget *
tw_cast_preview_new (TwCastView *view)
{
  Preview *self = g_memdup2 (&(Preview){ view, .roles = tw_sprite_list_roles (NULL, NULL) }, sizeof *self);
  GtkWidget *column;

  self->picture =
      g_object_new (GTK_TYPE_DRAWING_AREA, "content-height", HEIGHT, "accessible-role", GTK_ACCESSIBLE_ROLE_IMG, NULL);
  self->edit = g_object_new (GTK_TYPE_BUTTON, "label", _ ("Edit Sprite"), "has-frame", FALSE, NULL);
  self->boxes = boxes_switch_new ();
  self->buttons = buttons_new (self);
  tw_widget_describe (self->picture, _ ("Preview"), NULL);
  tw_widget_set_tooltip (self->edit, _ ("Open this animation in the sprite studio"));
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (self->picture), draw, self, NULL);
  g_signal_connect_swapped (self->picture, "unmap", G_CALLBACK (stop), self);
  g_signal_connect_swapped (self->edit, "clicked", G_CALLBACK (edit_sprite), self);
  g_signal_connect_swapped (self->boxes, "toggled", G_CALLBACK (gtk_widget_queue_draw), self->picture);
  column = tw_column_new (NULL, self->picture, tw_row_new ("status-line", self->boxes, NULL), tw_separator_new (),
                          tw_row_new ("panel-heading", tw_heading_new (_ ("Animations")), self->edit, NULL),
                          self->buttons, NULL);
  tw_cast_view_follow (view, column, self, G_CALLBACK (update), free_preview);
  return column;
}
