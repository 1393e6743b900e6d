#include "editor/lab/page/sections.h"

const TwLabSection tw_lab_sections[] = {
  { "Playtest", tw_lab_playtest_new },
  { 0 },
};
