/* The Lab page's Profiler section. */
#pragma once

#include "editor/lab/page/lab.h"

GtkWidget *tw_lab_profiler_new (TwLab *lab);
