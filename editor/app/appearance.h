/* Applies the preferences for light or dark and for the display palette. */
#pragma once

#include "editor/app/window.h"

/* Now, and whenever they change. If the palette file cannot be read, the window says so and shows Colodore. */
void tw_appearance_follow (TwWindow *window);
