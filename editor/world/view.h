/* The whole world on one canvas: the art, the overlays and the tool. It opens on the game's start, and goes to
 * whatever the document reveals. */
#pragma once

#include <adwaita.h>

#include "editor/app/document.h"
#include "editor/canvas/pixel-view.h"
#include "editor/world/area-cache.h"

#define TW_TYPE_WORLD_VIEW (tw_world_view_get_type ())
G_DECLARE_FINAL_TYPE (TwWorldView, tw_world_view, TW, WORLD_VIEW, AdwBin)

TwWorldView *tw_world_view_new (TwDocument *document);

TwPixelView *tw_world_view_get_canvas (TwWorldView *self);
TwAreaCache *tw_world_view_get_cache (TwWorldView *self);

/* One action for each overlay, by its name, whose state says whether it is shown. */
GActionGroup *tw_world_view_get_overlay_actions (TwWorldView *self);
