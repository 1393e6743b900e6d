/* A label file for VICE's monitor. */
#pragma once

#include "exporters/build.h"

/* The target's loader, the parts of the engine that this game has, and where each part of its file begins. Each name
 * stands once, and the lines are in the order of their addresses. */
char *tw_write_labels (const TwBuild *build, TwTarget target);
