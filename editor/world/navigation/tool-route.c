/* Picks two points, and shows an enemy's route between them. The route stays while other tools edit the map. */
#include <glib/gi18n.h>

#include "editor/app/widgets.h"
#include "editor/world/navigation/junction-marks.h"
#include "editor/world/navigation/parts.h"
#include "model/world/navigation/route.h"

#define LIFT 8          /* pixels of the area above the feet */
#define ARROW_SPACING 5 /* steps */

static const GdkRGBA yellow = { 1, 0.85F, 0.1F, 1 };

/* NULL unless both points are in one area. */
static TwRoute *
find_route (const TwNavigationState *state, const TwNavigation **navigation)
{
  *navigation = tw_project_navigation (tw_document_get_project (state->document), state->route_from.area);
  if (*navigation == NULL || state->route_from.area != state->route_to.area)
    return NULL;
  return tw_route_find (*navigation, state->route_from.at, state->route_to.at);
}

static void
draw_steps (const TwScene *scene, const TwArea *area, const TwNavigation *navigation, const TwRoute *route)
{
  const TwRouteStep *steps = (const TwRouteStep *) route->steps->data;
  const GdkRGBA *colour = route->outcome == TW_ROUTE_FOUND ? &yellow : &tw_mark_red;

  for (guint i = 0; i < route->steps->len; i++) {
    if (steps[i].by != NULL)
      tw_junction_trace (scene, area, navigation, steps[i].by, LIFT);
    else
      tw_mark_line_to_feet (scene, area, navigation, steps[i].tile, LIFT);
  }
  for (guint i = ARROW_SPACING / 2; i < route->steps->len; i += ARROW_SPACING) {
    TwPoint from = tw_mark_above_feet (scene, area, navigation, steps[i - 1].tile, LIFT);

    if (steps[i].by == NULL)
      tw_mark_barbs (scene->cr, from, tw_mark_above_feet (scene, area, navigation, steps[i].tile, LIFT),
                     tw_mark_radius (scene) * 0.8);
  }
  tw_mark_stroke (scene->cr, 3, colour, FALSE);
  if (route->obstacle != NULL) {
    TwPoint at = tw_scene_cell_middle (scene, area, route->obstacle->mark);

    cairo_arc (scene->cr, at.x, at.y, tw_mark_radius (scene) + 5, 0, 2 * G_PI);
    tw_mark_stroke (scene->cr, 3, colour, FALSE);
  }
}

static void
draw_pin (const TwScene *scene, const TwArea *area, const TwNavigation *navigation, TwPoint tile, const char *name)
{
  TwPoint at = tw_navigation_settle (navigation, &tile) ? tw_mark_above_feet (scene, area, navigation, tile, LIFT)
                                                        : tw_scene_cell_middle (scene, area, tile);

  if (!tw_rect_contains (tw_scene_bounds (scene), at))
    return;
  tw_mark_disc (scene->cr, at, tw_mark_radius (scene) * 0.6, &yellow);
  tw_mark_label (scene, at, name);
}

static void
draw_overlay (const TwScene *scene, const TwArea *area)
{
  const TwNavigationState *state = tw_navigation_state (scene->document);
  gboolean starts = state->route_from.area == area->base.id;
  gboolean ends = state->route_to.area == area->base.id;
  const TwNavigation *navigation;

  if (!starts && !ends)
    return;
  if (starts && ends) {
    g_autoptr (TwRoute) route = find_route (state, &navigation);

    draw_steps (scene, area, navigation, route);
  }
  navigation = tw_project_navigation (tw_document_get_project (scene->document), area->base.id);
  if (starts)
    draw_pin (scene, area, navigation, state->route_from.at, C_ ("route", "From"));
  if (ends)
    draw_pin (scene, area, navigation, state->route_to.at, C_ ("route", "To"));
}

const TwOverlay tw_route_overlay = {
  .name = "route", .title = N_ ("Enemy’s Route"), .shown = TRUE, .draw = draw_overlay
};

static gboolean
awaits_end (const TwNavigationState *state)
{
  return state->route_from.area != TW_ID_NONE && !state->route_has_end;
}

static gboolean
press (const TwStroke *stroke, GError **error)
{
  TwNavigationState *state = tw_navigation_state (stroke->document);
  TwPlace place = { stroke->area, stroke->at };

  state->route_has_end = awaits_end (state);
  if (state->route_has_end) {
    state->route_to = place;
  } else {
    state->route_from = place;
    state->route_to.area = TW_ID_NONE;
  }
  tw_navigation_state_changed (state);
  return TRUE;
}

/* A drag picks both points. */
static gboolean
release (const TwStroke *stroke, GError **error)
{
  TwNavigationState *state = tw_navigation_state (stroke->document);
  const TwPlace *pointer = tw_document_get_pointer (stroke->document);

  if (!tw_point_equal (stroke->start, stroke->at) && pointer->area != TW_ID_NONE) {
    state->route_to = *pointer;
    state->route_has_end = TRUE;
    tw_navigation_state_changed (state);
  }
  return TRUE;
}

const TwTool tw_route_tool = {
  .name = "route",
  .title = N_ ("Find a Route"),
  .icon = "tw-route-symbolic",
  .shortcut = "<Shift>j",
  .hint = N_ ("Click where an enemy starts, then where it wants to go."),
  .press = press,
  .release = release,
  .draw = tw_tool_draw_cell,
};

static void
follow_pointer (TwNavigationState *state)
{
  gboolean chosen = g_str_equal (tw_document_get_tool (state->document), tw_route_tool.name);

  if (!awaits_end (state))
    return;
  if (chosen)
    state->route_to = *tw_document_get_pointer (state->document);
  else
    state->route_from.area = state->route_to.area = TW_ID_NONE;
  tw_navigation_state_changed (state);
}

static void
update_verdict (GtkWidget *label)
{
  GtkWidget *bar = gtk_widget_get_parent (label);
  const TwNavigationState *state = g_object_get_data (G_OBJECT (label), "state");
  const TwNavigation *navigation;
  g_autoptr (TwRoute) route = find_route (state, &navigation);
  g_autofree char *text = route != NULL ? tw_route_describe (route) : NULL;
  const char *otherwise = state->route_to.area != TW_ID_NONE ? _ ("No route: enemies do not leave their area.")
                                                             : _ ("Now click where the enemy wants to go.");

  gtk_widget_set_visible (bar, navigation != NULL);
  gtk_label_set_text (GTK_LABEL (label), text != NULL ? text : otherwise);
}

/* The verdict floats over the canvas, so that the canvas keeps its place under the pointer. */
void
tw_route_tool_install (const TwWorldParts *parts)
{
  TwNavigationState *state = tw_navigation_state (parts->document);
  GtkWidget *bar = g_object_new (GTK_TYPE_BOX, "spacing", 6, "halign", GTK_ALIGN_CENTER, "valign", GTK_ALIGN_START,
                                 "margin-top", 6, "visible", FALSE, NULL);
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "ellipsize", PANGO_ELLIPSIZE_END, NULL);

  gtk_widget_add_css_class (bar, "osd");
  gtk_widget_add_css_class (bar, "status-line");
  gtk_box_append (GTK_BOX (bar), label);
  gtk_box_append (GTK_BOX (bar), tw_flat_button_new ("window-close-symbolic", "navigation.clear-route"));
  gtk_overlay_add_overlay (GTK_OVERLAY (gtk_widget_get_ancestor (GTK_WIDGET (parts->view), GTK_TYPE_OVERLAY)), bar);
  g_object_set_data (G_OBJECT (label), "state", state);
  g_signal_connect_object (state, "changed", G_CALLBACK (update_verdict), label, G_CONNECT_SWAPPED);
  g_signal_connect_object (tw_document_get_project (parts->document), "changed", G_CALLBACK (update_verdict), label,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (parts->document, "pointer-changed", G_CALLBACK (follow_pointer), state, G_CONNECT_SWAPPED);
  g_signal_connect_object (parts->document, "notify::tool", G_CALLBACK (follow_pointer), state, G_CONNECT_SWAPPED);
}
