#include "editor/tiles/animation/panel.h"

#include <glib/gi18n.h>

#include "editor/app/command.h"
#include "editor/form/form.h"
#include "editor/tiles/animation/parts.h"

#define TW_TYPE_ANIMATION_PANEL (tw_animation_panel_get_type ())
G_DECLARE_FINAL_TYPE (TwAnimationPanel, tw_animation_panel, TW, ANIMATION_PANEL, AdwBin)

static const struct {
  const char *title, *label, *icon;
} motions[] = {
  [TW_MOTION_FRAMES] = { N_ ("Frame by Frame"), N_ ("Frames") },
  [TW_MOTION_LEFT] = { N_ ("Scroll Left"), .icon = "go-previous-symbolic" },
  [TW_MOTION_RIGHT] = { N_ ("Scroll Right"), .icon = "go-next-symbolic" },
  [TW_MOTION_UP] = { N_ ("Scroll Up"), .icon = "go-up-symbolic" },
  [TW_MOTION_DOWN] = { N_ ("Scroll Down"), .icon = "go-down-symbolic" },
  [TW_MOTION_COLOURS] = { N_ ("Cycle Colours"), N_ ("Colours") },
};

struct _TwAnimationPanel {
  AdwBin parent;
  TwTileContext *context;
  GActionMap *actions;
  GtkWidget *still, *moving; /* what shows without an animation, and with one */
  GtkToggleButton *motions[G_N_ELEMENTS (motions)];
  GtkWidget *form;
  GtkLabel *note;
};

G_DEFINE_FINAL_TYPE (TwAnimationPanel, tw_animation_panel, ADW_TYPE_BIN)

const char *
tw_motion_title (TwMotion motion)
{
  return _ (motions[motion].title);
}

const TwCharAnimation *
tw_shown_animation (TwTileContext *context, int *step)
{
  const TwShape *shape = tw_tile_context_get_shape (context);
  int unwanted;

  return shape != NULL
             ? tw_shape_find_animation (tw_tile_context_peek (context), shape, step != NULL ? step : &unwanted)
             : NULL;
}

static void
start_following (GtkWidget *widget, TwTileContext *context)
{
  g_signal_connect_object (context, "changed", (GCallback) g_object_get_data (G_OBJECT (widget), "update"), widget,
                           G_CONNECT_SWAPPED);
}

static void
stop_following (GtkWidget *widget, TwTileContext *context)
{
  g_signal_handlers_disconnect_by_data (context, widget);
}

void
tw_follow_context (GtkWidget *widget, TwTileContext *context, GCallback update)
{
  g_object_set_data (G_OBJECT (widget), "update", (gpointer) update);
  g_signal_connect (widget, "map", update, NULL);
  g_signal_connect_object (widget, "map", G_CALLBACK (start_following), context, G_CONNECT_DEFAULT);
  g_signal_connect_object (widget, "unmap", G_CALLBACK (stop_following), context, G_CONNECT_DEFAULT);
}

TwProject *
tw_project_to_edit (TwTileContext *context)
{
  tw_document_cancel_gesture (tw_tile_context_get_document (context));
  return tw_tile_context_get_project (context);
}

void
tw_report_edit (TwTileContext *context, const GError *error)
{
  if (error != NULL)
    tw_document_report (tw_tile_context_get_document (context), error);
}

/* What the designer would not expect, or NULL. */
static char *
find_surprise (TwSnapshot *snapshot, const TwCharAnimation *animation)
{
  g_autoptr (GHashTable) tiles = tw_tileset_animated_tiles (snapshot, animation->base.owner);
  const TwShape *shape = tw_snapshot_get (snapshot, TW_KIND_SHAPE, animation->shape);

  if (shape == NULL)
    return g_strdup (_ ("The shape that this animated has been deleted."));
  for (int i = 0; i < shape->grid.width * shape->grid.height; i++) {
    const TwAnimatedTile *tile = g_hash_table_lookup (tiles, &shape->grid.cells[i]);

    if (tile != NULL && tile->animation != animation)
      return g_strdup_printf (_ ("Some of these tiles follow the animation “%s” instead."), tile->animation->base.name);
  }
  return NULL;
}

static void
update (TwAnimationPanel *self)
{
  const TwCharAnimation *animation = tw_shown_animation (self->context, NULL);

  tw_command_set_enabled (self->actions, "animate", tw_tile_context_get_shape (self->context) != NULL);
  gtk_widget_set_visible (self->still, animation == NULL);
  gtk_widget_set_visible (self->moving, animation != NULL);
  if (animation == NULL)
    return;

  g_autofree char *surprise = find_surprise (tw_tile_context_peek (self->context), animation);

  tw_form_set_record (self->form, animation->base.id);
  for (TwMotion motion = 0; motion < G_N_ELEMENTS (motions); motion++)
    gtk_toggle_button_set_active (self->motions[motion], motion == animation->motion);
  gtk_label_set_text (self->note, surprise != NULL ? surprise : "");
  gtk_widget_set_visible (GTK_WIDGET (self->note), surprise != NULL);
}

static void
animate (gpointer data)
{
  TwAnimationPanel *self = data;
  TwProject *project = tw_project_to_edit (self->context);
  g_autoptr (GError) error = NULL;

  tw_shape_animate (project, tw_tile_context_get_shape (self->context)->base.id, TW_MOTION_FRAMES, &error);
  tw_report_edit (self->context, error);
}

static void
on_motion_clicked (TwAnimationPanel *self, GtkToggleButton *button)
{
  TwProject *project = tw_project_to_edit (self->context);
  const TwCharAnimation *animation = tw_shown_animation (self->context, NULL);
  TwId id = animation->base.id, shape = animation->shape;
  g_autoptr (GError) error = NULL;
  TwMotion motion = 0;

  while (self->motions[motion] != button)
    motion++;

  /* Under another motion, a frame is only a shape. */
  if (motion != animation->motion)
    tw_tile_context_set_shape (self->context, shape);
  tw_char_animation_set_motion (project, id, motion, &error);
  tw_report_edit (self->context, error);
  update (self);
}

static GtkWidget *
motion_buttons_new (TwAnimationPanel *self)
{
  GtkWidget *row = g_object_new (GTK_TYPE_BOX, "css-classes", (const char *[]){ "linked", "form", NULL }, NULL);

  for (TwMotion motion = 0; motion < G_N_ELEMENTS (motions); motion++) {
    gboolean worded = motions[motion].label != NULL;
    GtkWidget *button = g_object_new (GTK_TYPE_TOGGLE_BUTTON, worded ? "label" : "icon-name",
                                      worded ? _ (motions[motion].label) : motions[motion].icon, "hexpand", TRUE, NULL);

    tw_widget_describe (button, _ (motions[motion].title), NULL);
    g_signal_connect_object (button, "clicked", G_CALLBACK (on_motion_clicked), self, G_CONNECT_SWAPPED);
    gtk_box_append (GTK_BOX (row), button);
    self->motions[motion] = GTK_TOGGLE_BUTTON (button);
  }
  return row;
}

static GtkWidget *
remark_new (const char *text, const char *style)
{
  return g_object_new (GTK_TYPE_LABEL, "label", text, "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR,
                       "max-width-chars", 1, "justify", GTK_JUSTIFY_CENTER, "css-classes",
                       (const char *[]){ "caption", style, NULL }, NULL);
}

static GtkWidget *
column_new (GtkWidget *const *children)
{
  GtkWidget *column = gtk_box_new (GTK_ORIENTATION_VERTICAL, 8);

  for (; *children != NULL; children++)
    gtk_box_append (GTK_BOX (column), *children);
  return column;
}

static void
on_reveal (TwAnimationPanel *self, const TwReveal *reveal)
{
  if (reveal->kind == TW_KIND_CHAR_ANIMATION)
    gtk_widget_activate_action (GTK_WIDGET (self), "tiles.panel", "s", "animation");
}

GtkWidget *
tw_animation_panel_new (TwTileContext *context)
{
  static const TwCommand commands[] = { { "animate", N_ ("Animate This Shape"), NULL, animate }, { 0 } };
  static const TwFormRow rows[] = {
    { "duration", N_ ("Duration"), N_ ("How long each step shows. PAL has 50 video frames a second, and NTSC 60."),
      .unit = N_ ("video frames") },
    { "ping_pong", N_ ("Ping-pong"), .hint = N_ ("Plays forwards, then backwards") },
    { "name", .title = N_ ("Name") },
    { 0 },
  };
  TwAnimationPanel *self = g_object_new (TW_TYPE_ANIMATION_PANEL, NULL);
  TwDocument *document = tw_tile_context_get_document (context);

  self->context = context;
  self->form = tw_form_new (document, TW_KIND_CHAR_ANIMATION, rows);
  self->note = GTK_LABEL (remark_new ("", "warning"));
  self->still = column_new ((GtkWidget *[]){
      remark_new (_ ("Give this shape frames, scroll it or cycle its colours. It then moves wherever it is painted."),
                  "dim-label"),
      g_object_new (GTK_TYPE_BUTTON, "label", _ ("Animate"), "action-name", "animation.animate", "halign",
                    GTK_ALIGN_CENTER, "css-classes", (const char *[]){ "suggested-action", "text-button", NULL }, NULL),
      NULL,
  });
  self->moving = column_new ((GtkWidget *[]){ GTK_WIDGET (self->note), motion_buttons_new (self),
                                              tw_animation_steps_new (context), self->form, NULL });

  GtkWidget *column = column_new ((GtkWidget *[]){ tw_animation_preview_new (context), self->still, self->moving,
                                                   tw_animation_list_new (context), NULL });

  g_object_set (column, "margin-start", 12, "margin-end", 12, "margin-top", 4, "margin-bottom", 12, NULL);
  adw_bin_set_child (ADW_BIN (self), g_object_new (GTK_TYPE_SCROLLED_WINDOW, "hscrollbar-policy", GTK_POLICY_NEVER,
                                                   "hexpand", FALSE, "child", column, NULL));
  self->actions = tw_commands_install (GTK_WIDGET (self), "animation", commands, self);
  tw_follow_context (GTK_WIDGET (self), context, G_CALLBACK (update));
  g_signal_connect_object (document, "reveal", G_CALLBACK (on_reveal), self, G_CONNECT_SWAPPED);
  return GTK_WIDGET (self);
}

static void
tw_animation_panel_class_init (TwAnimationPanelClass *class)
{
}

static void
tw_animation_panel_init (TwAnimationPanel *self)
{
}
