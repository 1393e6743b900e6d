/* The window in which the user sets the preferences. A change takes effect at once. */
#pragma once

#include <adwaita.h>

#define TW_TYPE_PREFERENCES_WINDOW (tw_preferences_window_get_type ())
G_DECLARE_FINAL_TYPE (TwPreferencesWindow, tw_preferences_window, TW, PREFERENCES_WINDOW, AdwPreferencesWindow)

void tw_preferences_window_show (GtkWindow *parent);
