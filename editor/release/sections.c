#include "editor/release/sections.h"

static const TwFormRow game_rows[] = { { "name", "Title" }, { 0 } };

const TwReleaseSection tw_release_sections[] = {
  { "Game", game_rows },
  { 0 },
};
