/* The window that shows the manual. Nothing is read or built before it opens. */
#pragma once

#include <adwaita.h>

#define TW_TYPE_MANUAL_WINDOW (tw_manual_window_get_type ())
G_DECLARE_FINAL_TYPE (TwManualWindow, tw_manual_window, TW, MANUAL_WINDOW, AdwWindow)

/* Opens it or raises it, at a link's target such as "engine.md#memory". With NULL it opens at the page about the editor
 * that `owner` shows. It closes with `owner`. */
void tw_manual_window_show (GtkWindow *owner, const char *target);
