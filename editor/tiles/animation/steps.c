#include <glib/gi18n.h>

#include "editor/app/command.h"
#include "editor/canvas/draw.h"
#include "editor/form/chooser.h"
#include "editor/form/colour-button.h"
#include "editor/form/titles.h"
#include "editor/tiles/animation/parts.h"
#include "editor/tiles/shape-list.h"
#include "model/graphics/palette.h"

#define COLUMNS 6
#define THUMBNAIL_SIDE 32

#define TW_TYPE_ANIMATION_STEPS (tw_animation_steps_get_type ())
G_DECLARE_FINAL_TYPE (TwAnimationSteps, tw_animation_steps, TW, ANIMATION_STEPS, AdwBin)

struct _TwAnimationSteps {
  AdwBin parent;
  TwTileContext *context;
  GActionMap *actions;
  GtkWidget *box;
  GtkGrid *grid;
  int buttons; /* in the grid */
  GtkWidget *add, *copy, *swatches;
  int chosen; /* a step */
  TwId shape; /* that was shown when it was chosen */
};

G_DEFINE_FINAL_TYPE (TwAnimationSteps, tw_animation_steps, ADW_TYPE_BIN)

static const TwCharAnimation *
shown (TwAnimationSteps *self)
{
  return tw_shown_animation (self->context, NULL);
}

static int
count_colours (TwAnimationSteps *self)
{
  return tw_tileset_count_char_colours (tw_tile_context_peek (self->context), shown (self)->base.owner);
}

static int
colour_at (TwAnimationSteps *self, int step)
{
  return g_array_index (shown (self)->colours, TwColourStep, step).colour % count_colours (self);
}

static const TwShape *
frame_at (TwAnimationSteps *self, int step)
{
  return tw_snapshot_get (tw_tile_context_peek (self->context), TW_KIND_SHAPE,
                          tw_char_animation_frame (shown (self), step));
}

static int
step_of (TwAnimationSteps *self, GtkWidget *button)
{
  int column, row;

  gtk_grid_query_child (self->grid, button, &column, &row, NULL, NULL);
  return row * COLUMNS + column;
}

static void
draw_step (GtkDrawingArea *picture, cairo_t *cr, int width, int height, gpointer data)
{
  static const GdkRGBA red = { 0.88F, 0.11F, 0.14F, 1 };
  TwAnimationSteps *self = data;
  int step = step_of (self, gtk_widget_get_parent (GTK_WIDGET (picture)));
  TwRect all = { 0, 0, width, height };

  if (shown (self)->motion == TW_MOTION_COLOURS)
    tw_draw_picture (cr, &(TwPicture){ 1, 1, &(guint8){ colour_at (self, step) } }, all, 1);
  else if (frame_at (self, step) != NULL)
    tw_draw_shape_thumbnail (cr, self->context, frame_at (self, step), all);
  else
    tw_draw_frame (cr, all, 2, &red);
}

static char *
describe_step (TwAnimationSteps *self, int step)
{
  if (shown (self)->motion == TW_MOTION_COLOURS)
    return g_strdup_printf (_ ("Colour %d: %s"), step + 1, tw_colour_name (colour_at (self, step)));
  if (frame_at (self, step) == NULL)
    return g_strdup_printf (_ ("Frame %d: a deleted shape"), step + 1);
  return g_strdup_printf (_ ("Frame %d: %s"), step + 1, frame_at (self, step)->base.name);
}

static void update (TwAnimationSteps *self);

/* A frame opens for drawing. */
static void
choose (TwAnimationSteps *self, int step)
{
  if (shown (self) != NULL && shown (self)->motion == TW_MOTION_FRAMES)
    tw_tile_context_set_shape (self->context, tw_char_animation_frame (shown (self), step));
  self->chosen = step;
  update (self);
}

static void
on_step_clicked (TwAnimationSteps *self, GtkWidget *button)
{
  choose (self, step_of (self, button));
}

static void
show_steps (TwAnimationSteps *self, int count)
{
  for (; self->buttons > count; self->buttons--)
    gtk_grid_remove (self->grid, gtk_widget_get_last_child (GTK_WIDGET (self->grid)));
  for (; self->buttons < count; self->buttons++) {
    GtkDrawingArea *picture =
        g_object_new (GTK_TYPE_DRAWING_AREA, "content-width", THUMBNAIL_SIDE, "content-height", THUMBNAIL_SIDE, NULL);
    GtkWidget *button = g_object_new (GTK_TYPE_TOGGLE_BUTTON, "child", picture, NULL);

    gtk_drawing_area_set_draw_func (picture, draw_step, self, NULL);
    g_signal_connect_object (button, "clicked", G_CALLBACK (on_step_clicked), self, G_CONNECT_SWAPPED);
    gtk_grid_attach (self->grid, button, self->buttons % COLUMNS, self->buttons / COLUMNS, 1, 1);
  }
  for (int step = 0; step < count; step++) {
    GtkWidget *button = gtk_grid_get_child_at (self->grid, step % COLUMNS, step / COLUMNS);
    g_autofree char *description = describe_step (self, step);

    tw_widget_describe (button, description, NULL);
    gtk_toggle_button_set_active (GTK_TOGGLE_BUTTON (button), step == self->chosen);
    gtk_widget_queue_draw (gtk_button_get_child (GTK_BUTTON (button)));
  }
}

static void
update (TwAnimationSteps *self)
{
  int step = 0;
  const TwCharAnimation *animation = tw_shown_animation (self->context, &step);
  gboolean frames = animation != NULL && animation->motion == TW_MOTION_FRAMES;
  gboolean colours = animation != NULL && animation->motion == TW_MOTION_COLOURS;

  gtk_widget_set_visible (self->box, frames || colours);
  if (!frames && !colours)
    return;

  const TwShape *shape = tw_tile_context_get_shape (self->context);
  int count = tw_char_animation_count_listed (animation);
  int first = frames ? 1 : 0; /* that can move */

  self->chosen = MIN (MAX (self->chosen, 0), count - 1);
  if (shape->base.id != self->shape ||
      (frames && frame_at (self, self->chosen) != NULL && frame_at (self, self->chosen) != shape))
    self->chosen = MIN (step, count - 1);
  self->shape = shape->base.id;
  show_steps (self, count);
  gtk_button_set_label (GTK_BUTTON (self->add), frames ? _ ("Add Frame") : _ ("Add Colour"));
  gtk_widget_set_visible (self->copy, frames);
  gtk_widget_set_visible (self->swatches, colours);
  if (colours) {
    tw_swatches_set_legal (TW_SWATCHES (self->swatches), count > 0 ? (1U << count_colours (self)) - 1 : 0);
    tw_swatches_set_colour (TW_SWATCHES (self->swatches), count > 0 ? colour_at (self, self->chosen) : -1);
  }
  tw_command_set_enabled (self->actions, "earlier", self->chosen > first);
  tw_command_set_enabled (self->actions, "later", self->chosen >= first && self->chosen < count - 1);
  tw_command_set_enabled (self->actions, "remove", self->chosen >= first);
}

static void
finish (TwAnimationSteps *self, const GError *error, int step)
{
  tw_report_edit (self->context, error);
  if (error == NULL)
    choose (self, step);
}

static void
add_frame (TwAnimationSteps *self, guint64 source)
{
  TwProject *project = tw_project_to_edit (self->context);
  g_autoptr (GError) error = NULL;
  int step = self->chosen;

  tw_char_animation_add_frame (project, shown (self)->base.id, step, source, &error);
  finish (self, error, step + 1);
}

static void
add (gpointer data)
{
  TwAnimationSteps *self = data;
  TwProject *project = tw_project_to_edit (self->context);
  g_autoptr (GError) error = NULL;
  int step = self->chosen;

  if (shown (self)->motion == TW_MOTION_FRAMES) {
    add_frame (self, self->shape);
    return;
  }
  tw_char_animation_add_colour (project, shown (self)->base.id, step, step >= 0 ? colour_at (self, step) : 1, &error);
  finish (self, error, step + 1);
}

static void
move_by (TwAnimationSteps *self, int distance)
{
  TwProject *project = tw_project_to_edit (self->context);
  g_autoptr (GError) error = NULL;
  int step = self->chosen;

  tw_char_animation_move_step (project, shown (self)->base.id, step, step + distance, &error);
  finish (self, error, step + distance);
}

static void
move_earlier (gpointer self)
{
  move_by (self, -1);
}

static void
move_later (gpointer self)
{
  move_by (self, 1);
}

static void
remove_step (gpointer data)
{
  TwAnimationSteps *self = data;
  TwProject *project = tw_project_to_edit (self->context);
  TwId animation = shown (self)->base.id;
  g_autoptr (GError) error = NULL;
  int step = self->chosen;

  choose (self, MAX (step - 1, 0));
  tw_char_animation_remove_step (project, animation, step, &error);
  tw_report_edit (self->context, error);
}

static void
on_colour_chosen (TwAnimationSteps *self, int colour)
{
  TwProject *project = tw_project_to_edit (self->context);
  g_autoptr (GError) error = NULL;

  tw_char_animation_set_colour (project, shown (self)->base.id, self->chosen, colour, &error);
  tw_report_edit (self->context, error);
}

static void
offer_shapes (TwAnimationSteps *self, TwChooser *chooser)
{
  const TwGrid *size = &tw_tile_context_get_shape (self->context)->grid;

  TW_EACH (TwShape, shape, tw_tile_context_get_shapes (self->context)) {
    if (shape->grid.width == size->width && shape->grid.height == size->height)
      tw_chooser_add (chooser, tw_record_label (shape), shape->base.id);
  }
}

static GtkWidget *
buttons_new (TwAnimationSteps *self)
{
  static const char *const icons[][2] = {
    { "steps.earlier", "pan-start-symbolic" },
    { "steps.later", "pan-end-symbolic" },
    { "steps.remove", "list-remove-symbolic" },
  };
  GtkWidget *row = g_object_new (GTK_TYPE_BOX, "spacing", 3, "css-classes", (const char *[]){ "form", NULL }, NULL);

  self->add = g_object_new (GTK_TYPE_BUTTON, "action-name", "steps.add", "hexpand", TRUE, NULL);
  self->copy = tw_chooser_new (_ ("Add a Frame That Copies Another Shape"));
  tw_chooser_show (TW_CHOOSER (self->copy), _ ("From"), TW_ID_NONE);
  g_signal_connect_object (self->copy, "fill", G_CALLBACK (offer_shapes), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->copy, "chosen", G_CALLBACK (add_frame), self, G_CONNECT_SWAPPED);
  gtk_box_append (GTK_BOX (row), self->add);
  gtk_box_append (GTK_BOX (row), self->copy);
  for (gsize i = 0; i < G_N_ELEMENTS (icons); i++)
    gtk_box_append (GTK_BOX (row), g_object_new (GTK_TYPE_BUTTON, "action-name", icons[i][0], "icon-name", icons[i][1],
                                                 "width-request", 28, NULL));
  return row;
}

GtkWidget *
tw_animation_steps_new (TwTileContext *context)
{
  static const TwCommand commands[] = {
    { "add", N_ ("Add a Copy of the Chosen Step"), NULL, add },
    { "earlier", N_ ("Move Step Earlier"), NULL, move_earlier },
    { "later", N_ ("Move Step Later"), NULL, move_later },
    { "remove", N_ ("Remove Step"), NULL, remove_step },
    { 0 },
  };
  TwAnimationSteps *self = g_object_new (TW_TYPE_ANIMATION_STEPS, NULL);

  self->context = context;
  self->box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 6);
  self->grid = g_object_new (GTK_TYPE_GRID, "row-spacing", 3, "column-spacing", 3, "css-classes",
                             (const char *[]){ "animation-steps", NULL }, NULL);
  self->swatches = tw_swatches_new (8);
  tw_swatches_set_purpose (TW_SWATCHES (self->swatches), _ ("Step"));
  g_signal_connect_object (self->swatches, "chosen", G_CALLBACK (on_colour_chosen), self, G_CONNECT_SWAPPED);
  gtk_box_append (GTK_BOX (self->box), GTK_WIDGET (self->grid));
  gtk_box_append (GTK_BOX (self->box), buttons_new (self));
  gtk_box_append (GTK_BOX (self->box), self->swatches);
  adw_bin_set_child (ADW_BIN (self), self->box);
  self->actions = tw_commands_install (GTK_WIDGET (self), "steps", commands, self);
  tw_follow_context (GTK_WIDGET (self), context, G_CALLBACK (update));
  return GTK_WIDGET (self);
}

static void
tw_animation_steps_class_init (TwAnimationStepsClass *class)
{
}

static void
tw_animation_steps_init (TwAnimationSteps *self)
{
}
