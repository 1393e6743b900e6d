/* A searchable sheet of all the keys that work in a window. It is made from the window's own commands, tools and
 * overlays each time it opens. */
#pragma once

#include <adwaita.h>

#define TW_TYPE_SHORTCUTS_WINDOW (tw_shortcuts_window_get_type ())
G_DECLARE_FINAL_TYPE (TwShortcutsWindow, tw_shortcuts_window, TW, SHORTCUTS_WINDOW, AdwWindow)

void tw_shortcuts_window_show (GtkWindow *parent);
