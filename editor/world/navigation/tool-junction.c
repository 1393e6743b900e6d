/* Disables, enables, adds and removes junctions. */
#include <glib/gi18n.h>

#include "editor/form/chooser.h"
#include "editor/world/navigation/junction-marks.h"
#include "editor/world/navigation/parts.h"
#include "editor/world/tool-options.h"
#include "model/world/navigation/edit.h"

static const TwNavigation *
navigation_of (const TwStroke *stroke)
{
  return tw_project_navigation (tw_document_get_project (stroke->document), stroke->area);
}

static gboolean
toggles (const TwStroke *stroke)
{
  const TwNavigation *navigation = navigation_of (stroke);

  return navigation != NULL && tw_navigation_marked (navigation, stroke->at) != NULL &&
         !(stroke->modifiers & GDK_SHIFT_MASK);
}

/* The model's edits name their own undo steps. */
static gboolean
press (const TwStroke *stroke, GError **error)
{
  const TwNavigationState *state = tw_navigation_state (stroke->document);
  TwProject *project = tw_document_get_project (stroke->document);

  if (toggles (stroke))
    return tw_junction_toggle (project, stroke->area, stroke->at, error);
  return tw_junction_add (project, stroke->area, state->kind, stroke->at, state->leftward, error);
}

/* Shows the junction that a click would add, if it would add one. */
static void
draw (const TwScene *scene, const TwArea *area, const TwStroke *stroke)
{
  const TwNavigationState *state = tw_navigation_state (scene->document);
  gboolean adds = !toggles (stroke);
  const TwNavigation *navigation = navigation_of (stroke);
  TwPoint at = stroke->at;
  TwFoundJunction junction;

  tw_tool_draw_cell (scene, area, stroke);
  tw_navigation_settle (navigation, &at);
  junction = tw_navigation_try (navigation, state->kind, at, state->leftward);
  if (adds && tw_junction_check (navigation, &junction, NULL)) {
    junction.mark = stroke->at;
    tw_junction_draw_way (scene, area, navigation, &junction);
    tw_junction_draw (scene, area, navigation, &junction);
  }
}

static const char *
cursor (const TwStroke *stroke)
{
  return toggles (stroke) ? "pointer" : "crosshair";
}

const TwTool tw_junction_tool = {
  .name = "junction",
  .title = N_ ("Junctions"),
  .icon = "tw-junction-symbolic",
  .shortcut = "j",
  .hint = N_ ("Click a mark to disable, enable or remove it, or above a platform to add one."),
  .press = press,
  .draw = draw,
  .cursor = cursor,
};

static void
fill_kinds (TwChooser *chooser)
{
  for (TwJunctionKind kind = 0; kind < TW_N_JUNCTION_KINDS; kind++)
    tw_chooser_add (chooser, _ (tw_junction_titles[kind]), kind);
}

static void
on_kind_chosen (TwChooser *chooser, guint64 kind, TwNavigationState *state)
{
  state->kind = (TwJunctionKind) kind;
  tw_chooser_show (chooser, _ (tw_junction_titles[kind]), kind);
  tw_navigation_state_changed (state);
}

static void
on_left_toggled (GtkToggleButton *left, TwNavigationState *state)
{
  state->leftward = gtk_toggle_button_get_active (left);
  tw_navigation_state_changed (state);
}

static void
update_sides (GtkWidget *sides, TwNavigationState *state)
{
  gtk_widget_set_sensitive (sides, !tw_junction_kind_is_ladder (state->kind));
}

static GtkWidget *
sides_new (TwNavigationState *state)
{
  GtkWidget *sides = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 0);
  GtkWidget *left =
      g_object_new (GTK_TYPE_TOGGLE_BUTTON, "icon-name", "pan-start-symbolic", "focus-on-click", FALSE, NULL);
  GtkWidget *right = g_object_new (GTK_TYPE_TOGGLE_BUTTON, "icon-name", "pan-end-symbolic", "focus-on-click", FALSE,
                                   "group", left, "active", TRUE, NULL);

  tw_widget_describe (left, _ ("To the Left"), NULL);
  tw_widget_describe (right, _ ("To the Right"), NULL);
  gtk_widget_add_css_class (sides, "linked");
  gtk_box_append (GTK_BOX (sides), left);
  gtk_box_append (GTK_BOX (sides), right);
  g_signal_connect_object (left, "toggled", G_CALLBACK (on_left_toggled), state, 0);
  g_signal_connect_object (state, "changed", G_CALLBACK (update_sides), sides, G_CONNECT_SWAPPED);
  return sides;
}

void
tw_junction_tool_install (const TwWorldParts *parts)
{
  TwNavigationState *state = tw_navigation_state (parts->document);
  GtkBox *row = tw_tool_options_add (parts->options, parts->document, tw_junction_tool.name);
  GtkWidget *kinds = tw_chooser_new (_ ("Junction to Add"));

  g_signal_connect (kinds, "fill", G_CALLBACK (fill_kinds), NULL);
  g_signal_connect_object (kinds, "chosen", G_CALLBACK (on_kind_chosen), state, 0);
  on_kind_chosen (TW_CHOOSER (kinds), state->kind, state);
  g_object_set (kinds, "width-request", 140, "hexpand", FALSE, NULL);
  gtk_box_append (row, gtk_label_new (_ ("Add")));
  gtk_box_append (row, kinds);
  gtk_box_append (row, sides_new (state));
  gtk_box_append (row, tw_command_button_new (_ ("Reset"), "navigation.reset-junctions"));
}
