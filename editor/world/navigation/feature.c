/* Junctions, routes, spawn points and waves. */
#include <glib/gi18n.h>

#include "editor/world/navigation/parts.h"
#include "model/world/navigation/edit.h"

static void
reset_junctions (gpointer document)
{
  g_autoptr (GError) error = NULL;

  tw_document_cancel_gesture (document);
  if (!tw_junctions_reset (tw_document_get_project (document), tw_document_get_area (document)->base.id, &error))
    tw_document_report (document, error);
}

static void
clear_route (gpointer document)
{
  TwNavigationState *state = tw_navigation_state (document);

  state->route_from.area = state->route_to.area = TW_ID_NONE;
  tw_navigation_state_changed (state);
}

static void
end_path (gpointer document)
{
  tw_document_cancel_gesture (document);
  tw_document_select (document, TW_KIND_WAVE, TW_ID_NONE);
}

static const TwCommand commands[] = {
  { "reset-junctions", N_ ("Reset This Area’s Junctions"), NULL, reset_junctions },
  { "clear-route", N_ ("Clear the Route"), NULL, clear_route },
  { "end-path", N_ ("End the Wave’s Path"), "Return|KP_Enter", end_path },
  { 0 },
};

static void
update_commands (TwDocument *document, GActionMap *actions)
{
  const TwArea *area = tw_document_get_area (document);

  tw_command_set_enabled (
      actions, "reset-junctions",
      area != NULL && tw_snapshot_children (tw_document_peek (document), TW_KIND_JUNCTION, area->base.id).length > 0);
  tw_command_set_enabled (actions, "end-path",
                          tw_selected_of_kind (document, TW_KIND_WAVE) != NULL &&
                              g_str_equal (tw_document_get_tool (document), tw_wave_tool.name));
}

/* The overlays that a tool works on. */
static const struct {
  const TwTool *tool;
  const TwOverlay *overlay;
} needs[] = {
  { &tw_junction_tool, &tw_junctions_overlay }, { &tw_route_tool, &tw_junctions_overlay },
  { &tw_route_tool, &tw_route_overlay },        { &tw_spawn_tool, &tw_spawn_points_overlay },
  { &tw_wave_tool, &tw_waves_overlay },
};

typedef struct {
  TwDocument *document;
  GActionMap *actions;
  GActionGroup *overlays;
  gboolean lent[G_N_ELEMENTS (needs)]; /* shown only for the tool's sake */
} Feature;

static void
show_overlay (const Feature *feature, const TwOverlay *overlay, gboolean shown)
{
  g_action_group_change_action_state (feature->overlays, overlay->name, g_variant_new_boolean (shown));
}

static void
lend_overlays (Feature *feature)
{
  for (gsize i = 0; i < G_N_ELEMENTS (needs); i++) {
    if (feature->lent[i])
      show_overlay (feature, needs[i].overlay, FALSE);
  }
  for (gsize i = 0; i < G_N_ELEMENTS (needs); i++) {
    g_autoptr (GVariant) shown = g_action_group_get_action_state (feature->overlays, needs[i].overlay->name);

    feature->lent[i] =
        !g_variant_get_boolean (shown) && g_str_equal (tw_document_get_tool (feature->document), needs[i].tool->name);
    if (feature->lent[i])
      show_overlay (feature, needs[i].overlay, TRUE);
  }
}

static void
on_work_changed (TwWorldView *view)
{
  const Feature *feature = g_object_get_data (G_OBJECT (view), "tw-navigation");

  update_commands (feature->document, feature->actions);
  gtk_widget_queue_draw (GTK_WIDGET (tw_world_view_get_canvas (view)));
}

static void
on_tool_changed (TwWorldView *view)
{
  lend_overlays (g_object_get_data (G_OBJECT (view), "tw-navigation"));
  on_work_changed (view);
}

static void
add_menu (GMenu *menu)
{
  g_autoptr (GMenu) section = g_menu_new ();

  g_menu_append (section, _ ("Reset Junctions"), "navigation.reset-junctions");
  g_menu_append (section, _ ("Wave Timeline"), "timeline.toggle");
  g_menu_append_section (menu, NULL, G_MENU_MODEL (section));
}

static void
install (const TwWorldParts *parts)
{
  TwDocument *document = parts->document;
  GtkWidget *canvas = GTK_WIDGET (tw_world_view_get_canvas (parts->view));
  Feature *feature = g_new0 (Feature, 1);
  GCallback changed = G_CALLBACK (on_work_changed);

  tw_junction_tool_install (parts);
  tw_route_tool_install (parts);
  tw_wave_tool_install (parts);
  tw_timeline_install (parts);
  add_menu (parts->menu);

  /* The window would keep these keys for its default widget. */
  tw_shortcut_claim (canvas, "Return", "navigation.end-path");
  tw_shortcut_claim (canvas, "KP_Enter", "navigation.end-path");

  feature->document = document;
  feature->actions = tw_commands_install (parts->page, "navigation", commands, document);
  feature->overlays = tw_world_view_get_overlay_actions (parts->view);
  g_object_set_data_full (G_OBJECT (parts->view), "tw-navigation", feature, g_free);
  g_signal_connect_object (tw_document_get_project (document), "changed", changed, parts->view, G_CONNECT_SWAPPED);
  g_signal_connect_object (tw_navigation_state (document), "changed", changed, parts->view, G_CONNECT_SWAPPED);
  g_signal_connect_object (document, "area-changed", changed, parts->view, G_CONNECT_SWAPPED);
  g_signal_connect_object (document, "selection-changed", changed, parts->view, G_CONNECT_SWAPPED);
  g_signal_connect_object (document, "notify::tool", G_CALLBACK (on_tool_changed), parts->view, G_CONNECT_SWAPPED);
  on_tool_changed (parts->view);
}

const TwWorldFeature tw_navigation_feature = {
  .tools = (const TwTool *const[]){ &tw_junction_tool, &tw_route_tool, &tw_spawn_tool, &tw_wave_tool, NULL },
  .overlays = (const TwOverlay *const[]){ &tw_spawn_points_overlay, &tw_waves_overlay, &tw_route_overlay,
                                          &tw_junctions_overlay, NULL },
  .inspectors = (const TwInspector[]){ { TW_KIND_JUNCTION, tw_junction_inspector_new },
                                       { TW_KIND_SPAWN_POINT, tw_spawn_point_inspector_new },
                                       { TW_KIND_WAVE, tw_wave_inspector_new },
                                       { 0 } },
  .install = install,
};
