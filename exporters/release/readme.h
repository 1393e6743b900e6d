/* The text that tells a player how to start a released game. */
#pragma once

#include "exporters/release/release.h"

/* It tells only of the targets that the release has, of which there is at least one. */
char *tw_release_readme (const TwRelease *release);
