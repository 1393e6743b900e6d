/* Makes a game take more room. */
#pragma once

#include "model/project.h"

#define TW_BALLAST "Ballast <b>&"

/* Adds a module of this name, and an actor in the start area that runs it. Returns the module. */
TwId tw_test_add_ballast (TwProject *project, const char *name, int size);
void tw_test_set_ballast (TwProject *project, TwId module, int size);

/* Gives the game more state than a GMod2 can save in its slots. */
void tw_test_overfill_eeprom (TwProject *project);
