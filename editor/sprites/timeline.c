#include "editor/sprites/timeline.h"

#include <glib/gi18n.h>

#include "editor/app/command.h"
#include "editor/app/widgets.h"
#include "editor/form/form.h"
#include "editor/form/picture-list.h"
#include "editor/sprites/library.h"
#include "model/sprites/studio/library.h"
#include "model/sprites/studio/timeline.h"

#define PICTURE_WIDTH 40
#define WIDTH_PER_FRAME 2 /* widget pixels that each video frame adds to a step */

static const TwAnimation *
animation_of (TwStudio *studio)
{
  return tw_studio_get (studio, TW_KIND_ANIMATION);
}

static const TwAnimationStep *
step_at (TwStudio *studio, guint position)
{
  return &g_array_index (animation_of (studio)->steps, TwAnimationStep, position);
}

static const TwFrame *
frame_at (TwStudio *studio, guint position)
{
  return tw_snapshot_get (tw_studio_peek (studio), TW_KIND_FRAME, step_at (studio, position)->frame);
}

static guint
count_steps (gpointer studio)
{
  return animation_of (studio) != NULL ? animation_of (studio)->steps->len : 0;
}

static guint
chosen_step (gpointer studio)
{
  return TW_STUDIO (studio)->step >= 0 ? (guint) TW_STUDIO (studio)->step : GTK_INVALID_LIST_POSITION;
}

static char *
name_step (gpointer studio, guint position)
{
  return g_strdup_printf (_ ("%.2f s"), (double) step_at (studio, position)->duration / TW_PAL_FRAME_RATE);
}

static char *
describe_step (gpointer studio, guint position)
{
  const TwFrame *frame = frame_at (studio, position);
  g_autofree char *title = frame != NULL ? tw_sprites_title (tw_studio_peek (studio), frame) : NULL;

  return g_strdup_printf (_ ("Step %u: %s"), position + 1, title != NULL ? title : _ ("a missing frame"));
}

static void
draw_step (gpointer studio, guint position, cairo_t *cr, int width, int height)
{
  tw_studio_draw_thumbnail (studio, frame_at (studio, position), cr, (TwRect){ 0, 0, width, height });
}

static int
stretch_step (gpointer studio, guint position)
{
  return step_at (studio, position)->duration * WIDTH_PER_FRAME;
}

static TwStudio *
prepare (gpointer studio)
{
  tw_document_cancel_gesture (TW_STUDIO (studio)->document);
  return studio;
}

static void
choose_step (gpointer studio, guint position)
{
  tw_studio_choose_step (prepare (studio), (int) position);
}

static void
move_step (gpointer data, guint from, guint to)
{
  TwStudio *studio = prepare (data);
  GError *error = NULL;

  if (tw_animation_move_step (studio->project, studio->animation, from, to, &error))
    choose_step (studio, to);
  tw_studio_report (studio, &error);
}

static void
move_earlier (gpointer studio)
{
  move_step (studio, chosen_step (studio), MAX (chosen_step (studio), 1) - 1);
}

static void
move_later (gpointer studio)
{
  move_step (studio, chosen_step (studio), chosen_step (studio) + 1);
}

/* While frames are picked from their list, no step is chosen, and each joins the end. */
static void
add_step (gpointer data)
{
  TwStudio *studio = prepare (data);
  const guint position = studio->step >= 0 ? chosen_step (studio) + 1 : count_steps (studio);
  GError *error = NULL;

  if (tw_animation_insert_step (studio->project, studio->animation, position, studio->frame, &error))
    choose_step (studio, position);
  tw_studio_report (studio, &error);
}

static void
remove_step (gpointer data)
{
  TwStudio *studio = prepare (data);
  GError *error = NULL;

  tw_animation_remove_step (studio->project, studio->animation, chosen_step (studio), &error);
  tw_studio_report (studio, &error);
}

static void
spread_duration (gpointer data)
{
  TwStudio *studio = prepare (data);
  GError *error = NULL;

  tw_animation_set_durations (studio->project, studio->animation, step_at (studio, chosen_step (studio))->duration,
                              &error);
  tw_studio_report (studio, &error);
}

static void
reverse (gpointer data)
{
  TwStudio *studio = prepare (data);
  GError *error = NULL;

  tw_animation_reverse (studio->project, studio->animation, &error);
  tw_studio_report (studio, &error);
}

/* Positions go round, so -1 is the last. */
static void
go_to (TwStudio *studio, int position)
{
  const int count = (int) tw_studio_sequence_length (studio);

  tw_studio_sequence_choose (prepare (studio), (guint) ((position + count) % count));
}

static void
go_back (gpointer studio)
{
  go_to (studio, (int) tw_studio_sequence_position (studio) - 1);
}

static void
go_on (gpointer studio)
{
  go_to (studio, (int) tw_studio_sequence_position (studio) + 1);
}

static void
go_first (gpointer studio)
{
  go_to (studio, 0);
}

static void
go_last (gpointer studio)
{
  go_to (studio, -1);
}

/* Those whose names start with "step" need one to be chosen, those with "go" a frame, and the rest an animation. */
static const TwCommand commands[] = {
  { "add", N_ ("Add the Frame to the Animation"), "Insert", add_step },
  { "reverse", N_ ("Reverse the Steps"), "<Alt>i", reverse },
  { "step-remove", N_ ("Remove the Step"), "<Alt>Delete", remove_step },
  { "step-earlier", N_ ("Move Step Earlier"), "<Alt>comma", move_earlier },
  { "step-later", N_ ("Move Step Later"), "<Alt>period", move_later },
  { "step-spread", N_ ("Give All Steps This Duration"), NULL, spread_duration },
  { "go-back", N_ ("Previous Frame"), "comma", go_back },
  { "go-on", N_ ("Next Frame"), "period", go_on },
  { "go-first", N_ ("First Frame"), "Home", go_first },
  { "go-last", N_ ("Last Frame"), "End", go_last },
  { 0 },
};

static void
update_actions (GActionMap *actions)
{
  const TwStudio *studio = tw_studio_of (actions);

  for (const TwCommand *command = commands; command->name != NULL; command++) {
    const gboolean needs_animation = !g_str_has_prefix (command->name, "go");

    tw_command_set_enabled (actions, command->name,
                            studio->frame != TW_ID_NONE && (!needs_animation || studio->animation != TW_ID_NONE) &&
                                (!g_str_has_prefix (command->name, "step") || studio->step >= 0));
  }
}

static void
update_heading (GtkLabel *heading)
{
  TwStudio *studio = tw_studio_of (heading);
  g_autofree char *title =
      animation_of (studio) != NULL ? tw_sprites_title (tw_studio_peek (studio), animation_of (studio)) : NULL;

  gtk_label_set_text (heading, title != NULL ? title : _ ("No animation"));
}

static void
update_repeat (GtkWidget *form)
{
  tw_form_set_record (form, tw_studio_of (form)->animation);
}

static void
update_duration (GtkWidget *form)
{
  tw_form_set_item (form, tw_studio_of (form)->animation, chosen_step (tw_studio_of (form)));
}

static GtkWidget *
follow (TwStudio *studio, GtkWidget *widget, void (*update) (GtkWidget *widget))
{
  tw_studio_follow (studio, widget, G_CALLBACK (update));
  g_object_set (widget, "valign", GTK_ALIGN_CENTER, "margin-start", 18, "width-request", 200, NULL);
  return widget;
}

GtkWidget *
tw_timeline_new (TwStudio *studio)
{
  static const TwPictureSource source = {
    N_ ("Steps"),
    GTK_ORIENTATION_HORIZONTAL,
    PICTURE_WIDTH,
    34,
    count_steps,
    chosen_step,
    name_step,
    draw_step,
    choose_step,
    move_step,
    NULL,
    stretch_step,
    .describe = describe_step,
  };
  static const char *const repeats[] = { N_ ("Loop"), N_ ("Once"), N_ ("Ping-pong"), NULL };
  static const TwFormRow animation_rows[] = { { "repeat", N_ ("Repeat"), .titles = repeats }, { 0 } };
  static const TwFormRow step_rows[] = { { "duration", N_ ("Duration"), N_ ("In video frames"), .unit = N_ ("/ 50 s") },
                                         { 0 } };
  static const TwFormRow steps = { "steps", N_ ("Step"), .items = step_rows };
  TwPictureList *list = tw_picture_list_new (&source, studio);
  GtkWidget *heading = tw_heading_new ("");
  GtkWidget *bar =
      tw_row_new ("status-line", heading,
                  follow (studio, tw_form_new_for_item (studio->document, TW_KIND_ANIMATION, &steps), update_duration),
                  follow (studio, tw_form_new (studio->document, TW_KIND_ANIMATION, animation_rows), update_repeat),
                  tw_flat_button_new ("list-add-symbolic", "timeline.add"),
                  tw_flat_button_new ("list-remove-symbolic", "timeline.step-remove"),
                  tw_flat_menu_new (tw_studio_menu_new ("timeline"), NULL, _ ("Timeline Menu")), NULL);
  GtkWidget *timeline = tw_column_new (NULL, bar, list, NULL);

  tw_shortcut_claim (GTK_WIDGET (list), "Return", "studio.play");
  gtk_widget_set_size_request (bar, -1, 32);
  gtk_widget_set_size_request (GTK_WIDGET (list), -1, 60);
  tw_studio_follow (studio, heading, G_CALLBACK (update_heading));
  tw_studio_follow (studio, list, G_CALLBACK (tw_picture_list_update));
  g_signal_connect_object (studio, "played", G_CALLBACK (tw_picture_list_set_playing), list, G_CONNECT_SWAPPED);
  tw_studio_follow (studio, tw_commands_install (timeline, "timeline", commands, studio), G_CALLBACK (update_actions));
  return timeline;
}
