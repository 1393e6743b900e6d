/* Holds the topmost window to audit.h's rules, and takes pictures of it. */
#pragma once

#include "tests/gui/driver.h"

void tw_gui_assert_sound (TwGui *gui);

/* The same, and leaves a screenshot with this file name in the build folder. */
void tw_gui_photograph (TwGui *gui, const char *name);

/* If TILEWRIGHT_PICTURES names a folder, lets the window come to rest and saves a screenshot there. */
void tw_gui_illustrate (TwGui *gui, const char *name);
