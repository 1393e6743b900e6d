#include "editor/release/sections.h"

static const TwFormRow game_rows[] = { { .field = "name", .title = "Title" }, { 0 } };

const TwReleaseSection tw_release_sections[] = {
  { .title = "Game", .rows = game_rows },
  { 0 },
};
