#include "editor/lab/page/sections.h"

#include "editor/lab/profiler/section.h"

const TwLabSection tw_lab_sections[] = {
  { "Playtest", tw_lab_playtest_new },
  { "Profiler", tw_lab_profiler_new },
  { "Reachability", tw_lab_reach_new },
  { 0 },
};
