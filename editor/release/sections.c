#include "editor/release/sections.h"

#include "editor/release/saves.h"

static const TwFormRow game_rows[] = { { .field = "name", .title = "Title" }, { 0 } };

static const TwFormRow music_rows[] = {
  { "filter_8580", .title = "Adjust the filter on an 8580",
    "For songs written on a 6581. The game finds out which SID it has, and plays an 8580 with cutoffs that sound "
    "alike." },
  { 0 },
};

const TwReleaseSection tw_release_sections[] = {
  { .title = "Game", .rows = game_rows },
  { .title = "Music", .rows = music_rows },
  { .title = "Saved Games", .rows = tw_release_save_rows, .create = tw_release_saves_new },
  { 0 },
};
