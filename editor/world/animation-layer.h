/* The animated cells in view, as a layer of small render nodes over the world's still art. A node is made again only
 * when one of its cells takes a step. With no animated cell in view there is no node and no timer. */
#pragma once

#include "editor/world/overlay.h"

/* Below this zoom, animations stand still. */
#define TW_ANIMATION_ZOOM 0.5

typedef struct TwAnimationLayer TwAnimationLayer;

/* `due` is called when a cell that was drawn has another step to show. */
TwAnimationLayer *tw_animation_layer_new (GSourceOnceFunc due, gpointer data);
void tw_animation_layer_free (TwAnimationLayer *layer);

/* Call whenever the project, the viewport or the display's palette has changed. */
void tw_animation_layer_forget (TwAnimationLayer *layer);

/* `time` counts microseconds. */
void tw_animation_layer_snapshot (TwAnimationLayer *layer, GtkSnapshot *out, TwSnapshot *world,
                                  const TwViewport *viewport, gint64 time);

/* The toggle. */
extern const TwOverlay tw_animations_overlay;

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TwAnimationLayer, tw_animation_layer_free)
