/* The zoom buttons, percentage and keys of a pixel view. The keys work while the controls are on screen. */
#pragma once

#include "editor/canvas/pixel-view.h"

GtkWidget *tw_zoom_controls_new (TwPixelView *view);
