/* What the files of the running game's feature share. */
#pragma once

#include "editor/world/feature.h"
#include "editor/world/live/watcher.h"

/* layer.c: a widget over the canvas with the player, the camera and live actors. As it is apart from the canvas, their
 * moving draws no overlay again. */
#define TW_TYPE_LIVE_LAYER (tw_live_layer_get_type ())
G_DECLARE_FINAL_TYPE (TwLiveLayer, tw_live_layer, TW, LIVE_LAYER, GtkWidget)

TwLiveLayer *tw_live_layer_new (TwDocument *document, TwPixelView *canvas);

/* Where the player is being dragged. */
typedef struct {
  gboolean shown;
  TwPoint feet; /* a pixel of the world */
  gboolean fits;
} TwLiveGhost;

void tw_live_layer_set_ghost (TwLiveLayer *self, TwLiveGhost ghost);

/* The player's feet as a pixel of the world. FALSE if the layer shows no player. */
gboolean tw_live_layer_find_player (TwLiveLayer *self, TwPoint *feet);

/* Whether a pixel of the world is on the player. */
gboolean tw_live_layer_hits_player (TwLiveLayer *self, TwPoint pixel);

/* drag.c: lets the user drag the player, whichever tool is chosen. */
void tw_live_drag_install (TwDocument *document, TwWorldView *view, TwLiveLayer *layer);

/* game-panel.c: the player's place, health and weapon, over holdings.c's list of items and flags. */
GtkWidget *tw_live_game_panel_new (TwDocument *document);
GtkWidget *tw_live_holdings_new (TwDocument *document);

/* setup-panel.c: chooses and edits set-ups. The second puts a new one, whose reference it takes, and shows it. */
GtkWidget *tw_setup_panel_new (TwDocument *document);
void tw_setup_add (TwDocument *document, const char *label, TwSetup *setup);
