/* The running game in the sidebar: where the player is and what they have. */
#include <glib/gi18n.h>

#include "editor/app/command.h"
#include "editor/form/chooser.h"
#include "editor/form/number.h"
#include "editor/world/live/parts.h"

#define TW_TYPE_GAME_PANEL (tw_game_panel_get_type ())
G_DECLARE_FINAL_TYPE (TwGamePanel, tw_game_panel, TW, GAME_PANEL, GtkBox)

struct _TwGamePanel {
  GtkBox parent;
  TwDocument *document;
  TwWatcher *watcher;
  GtkLabel *status;
  GtkWidget *game;   /* all else */
  GtkWidget *player; /* the health and the weapon */
  GtkSpinButton *health;
  TwChooser *weapon;
  gboolean showing;
};

G_DEFINE_FINAL_TYPE (TwGamePanel, tw_game_panel, GTK_TYPE_BOX)

static const char *
name_in_game (const TwGameState *state, TwKind kind, TwId id, const char *none)
{
  const TwRecord *record = tw_snapshot_get (tw_state_map_get_snapshot (state->map), kind, id);

  return record != NULL ? record->name : none;
}

static char *
describe (const TwGameState *state, TwLiveState link)
{
  TwPoint tile;

  if (link == TW_LIVE_CLOSED)
    return g_strdup (_ ("Run the game (F5) to see its player and actors on the map, and to set its items and flags."));
  if (link == TW_LIVE_STALLED)
    return g_strdup (_ ("VICE is paused, or does not answer."));
  if (state == NULL)
    return g_strdup (_ ("Waiting for play to begin…"));
  tile = tw_game_state_get_tile (state);
  return g_strdup_printf (link == TW_LIVE_HELD ? _ ("Stopped in “%s” at %d, %d") : _ ("In “%s” at %d, %d"),
                          name_in_game (state, TW_KIND_AREA, state->area, ""), tile.x, tile.y);
}

static void
refresh (TwGamePanel *self)
{
  const TwGameState *state = tw_watcher_get_state (self->watcher);
  const TwLiveState link = tw_watcher_get_link_state (self->watcher);
  g_autofree char *status = describe (state, link);
  GtkAdjustment *health = gtk_spin_button_get_adjustment (self->health);

  gtk_label_set_text (self->status, status);
  gtk_widget_set_visible (self->game, state != NULL);
  gtk_widget_set_sensitive (self->game, link != TW_LIVE_STALLED);
  if (state == NULL)
    return;
  gtk_widget_set_visible (self->player, tw_state_map_has_actors (state->map));
  self->showing = TRUE;
  gtk_adjustment_set_lower (health, MIN (state->health, 1));
  gtk_adjustment_set_upper (health, tw_snapshot_game (tw_state_map_get_snapshot (state->map))->health);
  gtk_adjustment_set_value (health, state->health);
  self->showing = FALSE;
  tw_chooser_show (self->weapon, name_in_game (state, TW_KIND_ACTOR_TYPE, state->weapon, _ ("No item")), state->weapon);
}

static void
on_health (TwGamePanel *self)
{
  if (!self->showing)
    tw_watcher_order (self->watcher,
                      (TwOrder){ TW_ORDER_HEALTH, .value = gtk_spin_button_get_value_as_int (self->health) });
}

static void
offer_weapons (TwGamePanel *self)
{
  const TwGameState *state = tw_watcher_get_state (self->watcher);
  TwSnapshot *snapshot = state != NULL ? tw_state_map_get_snapshot (state->map) : NULL;

  if (state == NULL)
    return;
  if (!tw_state_map_has_weapon (state->map, tw_snapshot_game (snapshot)->weapon))
    tw_chooser_add (self->weapon, _ ("No item"), TW_ID_NONE);
  TW_EACH (TwRecord, type, tw_snapshot_list (snapshot, TW_KIND_ACTOR_TYPE)) {
    if (tw_state_map_has_weapon (state->map, type->id))
      tw_chooser_add (self->weapon, type->name, type->id);
  }
}

static void
on_weapon (TwGamePanel *self, TwId item)
{
  tw_watcher_order (self->watcher, (TwOrder){ TW_ORDER_WEAPON, .id = item });
}

static void
save_setup (TwGamePanel *self)
{
  const TwGameState *state = tw_watcher_get_state (self->watcher);

  if (state != NULL)
    tw_setup_add (self->document, _ ("Save as Set-up"),
                  tw_game_state_make_setup (state, name_in_game (state, TW_KIND_AREA, state->area, _ ("Set-up"))));
}

static GtkWidget *
player_new (TwGamePanel *self)
{
  GtkGrid *grid =
      g_object_new (GTK_TYPE_GRID, "row-spacing", 4, "column-spacing", 12, "margin-start", 12, "margin-end", 12, NULL);

  self->health = GTK_SPIN_BUTTON (tw_number_new (1, G_MAXUINT8));
  self->weapon = TW_CHOOSER (tw_chooser_new (_ ("Weapon in Hand")));
  tw_widget_describe (GTK_WIDGET (self->health), _ ("The Player’s Health"), NULL);
  gtk_widget_set_hexpand (GTK_WIDGET (self->weapon), TRUE);
  gtk_grid_attach (grid, g_object_new (GTK_TYPE_LABEL, "label", _ ("Health"), "xalign", 0.0, NULL), 0, 0, 1, 1);
  gtk_grid_attach (grid, GTK_WIDGET (self->health), 1, 0, 1, 1);
  gtk_grid_attach (grid, g_object_new (GTK_TYPE_LABEL, "label", _ ("Weapon"), "xalign", 0.0, NULL), 0, 1, 1, 1);
  gtk_grid_attach (grid, GTK_WIDGET (self->weapon), 1, 1, 1, 1);
  g_signal_connect_swapped (self->health, "value-changed", G_CALLBACK (on_health), self);
  g_signal_connect_swapped (self->weapon, "fill", G_CALLBACK (offer_weapons), self);
  g_signal_connect_swapped (self->weapon, "chosen", G_CALLBACK (on_weapon), self);
  return GTK_WIDGET (grid);
}

GtkWidget *
tw_live_game_panel_new (TwDocument *document)
{
  TwGamePanel *self = g_object_new (TW_TYPE_GAME_PANEL, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 4,
                                    "css-classes", (const char *[]){ "form", NULL }, NULL);
  GtkWidget *save =
      g_object_new (GTK_TYPE_BUTTON, "label", _ ("Save as Set-up"), "margin-start", 12, "margin-end", 12,
                    "margin-bottom", 8, "tooltip-text", _ ("Keep these items and flags for later runs"), NULL);

  self->document = document;
  self->watcher = tw_watcher_get (document);
  self->status = g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR,
                               "max-width-chars", 1, "margin-start", 12, "margin-end", 12, "margin-top", 4, NULL);
  self->game = gtk_box_new (GTK_ORIENTATION_VERTICAL, 6);
  self->player = player_new (self);
  gtk_box_append (GTK_BOX (self->game), g_object_new (GTK_TYPE_CHECK_BUTTON, "label", _ ("Keep the player in view"),
                                                      "action-name", "live.follow", "margin-start", 12, NULL));
  gtk_box_append (GTK_BOX (self->game), self->player);
  gtk_box_append (GTK_BOX (self->game), tw_live_holdings_new (document));
  gtk_box_append (GTK_BOX (self->game), save);
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (self->status));
  gtk_box_append (GTK_BOX (self), self->game);
  g_signal_connect_swapped (save, "clicked", G_CALLBACK (save_setup), self);
  tw_watcher_show_in (self->watcher, GTK_WIDGET (self), G_CALLBACK (refresh));
  refresh (self);
  return GTK_WIDGET (self);
}

static void
tw_game_panel_class_init (TwGamePanelClass *class)
{
}

static void
tw_game_panel_init (TwGamePanel *self)
{
}
