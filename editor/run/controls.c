#include "editor/run/controls.h"

#include <glib/gi18n.h>

#include "editor/app/command.h"
#include "editor/app/preferences.h"
#include "editor/app/template.h"
#include "editor/app/tooltip.h"
#include "editor/run/chosen-setup.h"
#include "editor/run/live-status.h"
#include "editor/run/runner.h"

#define JUMPING_KEYS _ ("In the game: arrow keys move, Up climbs or enters a door, Space or fire jumps")
#define SHOOTING_KEYS _ ("In the game: arrow keys move, Up jumps, climbs or enters a door, Space or fire shoots")

struct _TwRunControls {
  GtkBox parent;
  TwDocument *document;
  TwRunner *runner;
  TwLiveStatus *live;
  GActionMap *actions;
  GtkDropDown *target;
  GtkStringList *targets;
  GtkWidget *button;
  GtkWidget *spinner;
  GtkWidget *icon;
  GtkWidget *setup_mark;
  GMenu *setups;
  GtkLabel *status;
  gboolean keys_told, warp_told;
};

G_DEFINE_FINAL_TYPE (TwRunControls, tw_run_controls, GTK_TYPE_BOX)

static void
run_from (TwRunControls *self, TwPlace place, gboolean skip_front)
{
  const TwSetup *setup = skip_front ? tw_chosen_setup_get (self->document) : NULL;

  tw_runner_run (self->runner, (TwBuildOptions){ .target = gtk_drop_down_get_selected (self->target),
                                                 .start_area = place.area,
                                                 .start = place.at,
                                                 .skip_front = skip_front,
                                                 .setup = setup != NULL ? setup->base.id : TW_ID_NONE });
  if (setup != NULL)
    tw_document_tell (self->document, "Running with the set-up “%s”", setup->base.name);
}

static void
start (gpointer self)
{
  run_from (self, (TwPlace){ 0 }, TRUE);
}

static void
start_at_title (gpointer self)
{
  run_from (self, (TwPlace){ 0 }, FALSE);
}

/* With the pointer elsewhere, as after a click in the menu, the next click on the world says where. */
static void
start_here (gpointer data)
{
  TwRunControls *self = data;
  const TwPlace *pointer = tw_document_get_pointer (self->document);

  if (pointer->area != TW_ID_NONE)
    run_from (self, *pointer, TRUE);
  else
    tw_document_set_tool (self->document, "run");
}

static void
stop (gpointer self)
{
  tw_runner_stop (TW_RUN_CONTROLS (self)->runner);
}

static void
erase_saves (gpointer self)
{
  tw_runner_erase_saves (TW_RUN_CONTROLS (self)->runner);
}

static void
edit_setups (gpointer self)
{
  tw_document_reveal (TW_RUN_CONTROLS (self)->document, (TwReveal){ .kind = TW_KIND_SETUP });
}

static const TwCommand commands[] = {
  { "start", N_ ("Run in VICE"), "F5", start },
  { "from-here", N_ ("Run from Here"), "<Shift>F5", start_here },
  { "from-title", N_ ("Run from the Title"), "<Control><Shift>F5", start_at_title },
  { "stop", N_ ("Stop"), "<Control>F5", stop },
  { "erase-saves", N_ ("Erase Saved Games"), NULL, erase_saves },
  { "setups", N_ ("Edit Set-ups"), NULL, edit_setups },
  { 0 },
};

static void
update (TwRunControls *self)
{
  const TwGame *game = tw_snapshot_game (tw_document_peek (self->document));
  const char *keys = game->shot != TW_ID_NONE ? SHOOTING_KEYS : JUMPING_KEYS;
  const char *states[] = {
    [TW_RUNNER_IDLE] = "", [TW_RUNNER_BUILDING] = _ ("Building…"), [TW_RUNNER_PLAYING] = _ ("Playing")
  };
  const char *news = tw_live_status_get_text (self->live);
  TwRunnerState state = tw_runner_get_state (self->runner);

  g_object_set (self->spinner, "visible", state == TW_RUNNER_BUILDING, "spinning", state == TW_RUNNER_BUILDING, NULL);
  gtk_widget_set_visible (self->icon, state != TW_RUNNER_BUILDING);
  tw_command_set_enabled (self->actions, "stop", state != TW_RUNNER_IDLE);
  tw_command_set_enabled (self->actions, "erase-saves", state == TW_RUNNER_IDLE);
  gtk_label_set_text (self->status, news != NULL ? news : states[state]);
  gtk_widget_set_visible (GTK_WIDGET (self->status), news != NULL || state != TW_RUNNER_IDLE);
  tw_widget_set_tooltip (GTK_WIDGET (self->status), news);
  if (state == TW_RUNNER_PLAYING && !self->keys_told) {
    self->keys_told = TRUE;
    tw_document_tell (self->document, "%s", keys);
  } else if (state == TW_RUNNER_BUILDING && !self->warp_told &&
             tw_target_info (gtk_drop_down_get_selected (self->target))->is_disk) {
    self->warp_told = TRUE;
    tw_document_tell (self->document, "A disk can take a minute to load. In VICE, Alt+W speeds it up.");
  }
}

static void
show_setup (TwRunControls *self)
{
  gtk_widget_set_visible (self->setup_mark, tw_chosen_setup_get (self->document) != NULL);
}

static void
offer_setups (TwRunControls *self)
{
  g_autoptr (GMenuModel) choices = tw_chosen_setup_menu_new (self->document);

  g_action_map_add_action (self->actions, tw_chosen_setup_get_action (self->document));
  g_menu_prepend_section (self->setups, NULL, choices);
  tw_chosen_setup_follow (self->document, G_CALLBACK (show_setup), self);
  show_setup (self);
}

GtkWidget *
tw_run_controls_new (TwDocument *document, GtkWidget *owner, GtkLabel *status)
{
  TwRunControls *self = g_object_new (TW_TYPE_RUN_CONTROLS, NULL);

  self->document = document;
  self->status = status;
  self->runner = g_object_ref (tw_runner_for (document));
  self->actions = tw_commands_install (owner, "run", commands, self);
  self->live = tw_live_status_new (document, self->actions);
  g_signal_connect_object (self->live, "changed", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->runner, "state-changed", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  offer_setups (self);
  update (self);
  return GTK_WIDGET (self);
}

static void
finalize (GObject *object)
{
  g_object_unref (TW_RUN_CONTROLS (object)->live);
  g_object_unref (TW_RUN_CONTROLS (object)->runner);
  G_OBJECT_CLASS (tw_run_controls_parent_class)->finalize (object);
}

static void
tw_run_controls_class_init (TwRunControlsClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

  G_OBJECT_CLASS (class)->finalize = finalize;
  TW_TEMPLATE (class, "run/controls.ui", TW_CHILD (TwRunControls, target), TW_CHILD (TwRunControls, targets),
               TW_CHILD (TwRunControls, button), TW_CHILD (TwRunControls, spinner), TW_CHILD (TwRunControls, icon),
               TW_CHILD (TwRunControls, setup_mark), TW_CHILD (TwRunControls, setups));
  gtk_widget_class_bind_template_callback (widget_class, stop);
}

static void
tw_run_controls_init (TwRunControls *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  for (TwTarget target = 0; target < TW_N_TARGETS; target++)
    gtk_string_list_append (self->targets, _ (tw_target_info (target)->title));
  tw_preferences_bind ("target", self->target, "selected");
  tw_widget_describe (self->button, _ (commands[0].title), commands[0].keys);
}
