#include "editor/lab/page/sections.h"

#include <glib/gi18n.h>

#include "editor/lab/profiler/section.h"

const TwLabSection tw_lab_sections[] = {
  { N_ ("Playtest"), tw_lab_playtest_new },
  { N_ ("Profiler"), tw_lab_profiler_new },
  { N_ ("Reachability"), tw_lab_reach_new },
  { 0 },
};
