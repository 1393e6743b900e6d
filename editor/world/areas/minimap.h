/* The whole world, small, with a frame around what the canvas shows. A click or a drag moves the canvas. */
#pragma once

#include "editor/world/view.h"

#define TW_TYPE_MINIMAP (tw_minimap_get_type ())
G_DECLARE_FINAL_TYPE (TwMinimap, tw_minimap, TW, MINIMAP, GtkDrawingArea)

GtkWidget *tw_minimap_new (TwDocument *document, TwWorldView *view);
