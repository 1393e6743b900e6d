/* The running game on the World page: its layer on the canvas, and the Play tab. */
#include <glib/gi18n.h>

#include "editor/app/on-demand.h"
#include "editor/run/chosen-setup.h"
#include "editor/world/live/parts.h"

#define FOLLOW_MARGIN 8 /* the player is kept out of the outermost such part of the view */

static const TwOverlay overlay = { .name = "game", .title = N_ ("Player, Camera and Live Actors"), .shown = TRUE };

static void
show_setups (GtkStack *stack, const TwReveal *reveal, TwDocument *document)
{
  if (reveal->kind != TW_KIND_SETUP)
    return;
  if (reveal->id != TW_ID_NONE)
    tw_chosen_setup_set (document, reveal->id);
  gtk_stack_set_visible_child_name (stack, "setups");
  gtk_widget_activate_action (GTK_WIDGET (stack), "world.panel", "s", "play");
}

static GtkWidget *
panel_new (TwDocument *document)
{
  GtkBox *panel = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "hexpand", FALSE, NULL);
  GtkStack *stack = g_object_new (GTK_TYPE_STACK, "vexpand", TRUE, NULL);
  GtkWidget *switcher = g_object_new (GTK_TYPE_STACK_SWITCHER, "stack", stack, NULL);

  gtk_stack_add_titled (stack, tw_on_demand_new (tw_live_game_panel_new, document), "game", _ ("Running Game"));
  gtk_stack_add_titled (stack, tw_on_demand_new (tw_setup_panel_new, document), "setups", _ ("Set-ups"));
  gtk_widget_add_css_class (switcher, "sidebar-tabs");
  gtk_box_append (panel, switcher);
  gtk_box_append (panel, GTK_WIDGET (stack));
  g_signal_connect_object (document, "reveal", G_CALLBACK (show_setups), stack, G_CONNECT_SWAPPED);
  return GTK_WIDGET (panel);
}

static gboolean
is_on (GAction *action)
{
  g_autoptr (GVariant) state = g_action_get_state (action);

  return g_variant_get_boolean (state);
}

static void
show_layer (GtkWidget *layer, GParamSpec *spec, GAction *action)
{
  gtk_widget_set_visible (layer, is_on (action));
}

/* Not in the middle of a stroke, which would be dragged across the map. */
static void
follow_player (GObject *layer)
{
  TwPixelView *canvas = g_object_get_data (layer, "canvas");
  TwDocument *document = g_object_get_data (layer, "document");
  const TwViewport *viewport = tw_pixel_view_get_viewport (canvas);
  const TwRect visible = tw_viewport_visible (viewport);
  TwPoint feet;

  if (is_on (g_object_get_data (layer, "follow")) && !tw_project_is_editing (tw_document_get_project (document)) &&
      tw_live_layer_find_player (TW_LIVE_LAYER (layer), &feet) &&
      !tw_rect_overlaps (tw_rect_grow (visible, -MIN (visible.width, visible.height) / FOLLOW_MARGIN),
                         (TwRect){ feet.x, feet.y, 1, 1 }))
    tw_pixel_view_show (canvas, (TwRect){ feet.x, feet.y, 1, 1 }, viewport->zoom);
}

static void
install (const TwWorldParts *parts)
{
  TwPixelView *canvas = tw_world_view_get_canvas (parts->view);
  TwLiveLayer *layer = tw_live_layer_new (parts->document, canvas);
  GAction *shown =
      g_action_map_lookup_action (G_ACTION_MAP (tw_world_view_get_overlay_actions (parts->view)), overlay.name);
  GSimpleAction *follow = g_simple_action_new_stateful ("follow", NULL, g_variant_new_boolean (FALSE));
  g_autoptr (GSimpleActionGroup) actions = g_simple_action_group_new ();

  gtk_overlay_add_overlay (GTK_OVERLAY (gtk_widget_get_parent (GTK_WIDGET (parts->view))), GTK_WIDGET (layer));
  g_signal_connect_object (shown, "notify::state", G_CALLBACK (show_layer), layer, G_CONNECT_SWAPPED);
  tw_live_drag_install (parts->document, parts->view, layer);

  g_action_map_add_action (G_ACTION_MAP (actions), G_ACTION (follow));
  gtk_widget_insert_action_group (parts->page, "live", G_ACTION_GROUP (actions));
  g_object_set_data_full (G_OBJECT (layer), "follow", follow, g_object_unref);
  g_object_set_data (G_OBJECT (layer), "canvas", canvas);
  g_object_set_data (G_OBJECT (layer), "document", parts->document);
  g_signal_connect_object (tw_watcher_get (parts->document), "changed", G_CALLBACK (follow_player), layer,
                           G_CONNECT_SWAPPED);
}

const TwWorldFeature tw_live_feature = {
  .overlays = (const TwOverlay *const[]){ &overlay, NULL },
  .panels = (const TwPanel[]){ { "play", N_ ("Play"), panel_new }, { 0 } },
  .install = install,
};
