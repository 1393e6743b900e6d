/* The world editor's sidebar: the features' panels, and the properties of what is selected. */
#pragma once

#include "editor/world/feature.h"

/* Adds the action "panel" to `actions`. */
GtkWidget *tw_sidebar_new (TwDocument *document, GActionMap *actions);
