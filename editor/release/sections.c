#include "editor/release/sections.h"

#include "editor/release/saves.h"

static const TwFormRow game_rows[] = { { .field = "name", .title = "Title" }, { 0 } };

const TwReleaseSection tw_release_sections[] = {
  { .title = "Game", .rows = game_rows },
  { .title = "Saved Games", .rows = tw_release_save_rows, .create = tw_release_saves_new },
  { 0 },
};
