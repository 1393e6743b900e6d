#include "editor/release/sections.h"

#include "editor/release/disks.h"
#include "editor/release/front.h"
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
  { .title = "Loading Picture",
    .rows = tw_loading_picture_rows,
    .create = tw_loading_picture_card_new,
    .has_picture = TRUE },
  { .title = "Title Menu", .rows = tw_title_menu_rows, .create = tw_title_menu_card_new },
  { .title = "Music", .rows = music_rows },
  { .title = "Saved Games", .rows = tw_release_save_rows, .create = tw_release_saves_new },
  { .title = "Disk", .rows = tw_disk_rows, .create = tw_directory_art_new },
  { .title = "Disk Sides", .create = tw_side_pins_new },
  { 0 },
};
