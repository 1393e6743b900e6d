#include "editor/release/sections.h"

#include <glib/gi18n.h>

#include "editor/release/disks.h"
#include "editor/release/front.h"
#include "editor/release/packing.h"
#include "editor/release/saves.h"

static const TwFormRow game_rows[] = { { .field = "name", .title = N_ ("Title") }, { 0 } };

static const TwFormRow music_rows[] = {
  { "filter_8580", .title = N_ ("Adjust the filter on an 8580"),
    N_ ("For songs written on a 6581. The game finds out which SID it has, and plays an 8580 with cutoffs that sound "
        "alike.") },
  { 0 },
};

const TwReleaseSection tw_release_sections[] = {
  { .title = N_ ("Game"), .rows = game_rows },
  { .title = N_ ("Loading Picture"),
    .rows = tw_loading_picture_rows,
    .create = tw_loading_picture_card_new,
    .has_picture = TRUE },
  { .title = N_ ("Title Menu"), .rows = tw_title_menu_rows, .create = tw_title_menu_card_new },
  { .title = N_ ("Music"), .rows = music_rows },
  { .title = N_ ("Saved Games"), .rows = tw_release_save_rows, .create = tw_release_saves_new },
  { .title = N_ ("Disk"), .rows = tw_disk_rows, .create = tw_directory_art_new },
  { .title = N_ ("Disk Sides"), .create = tw_side_pins_new },
  { .title = N_ ("Packing"), .rows = tw_packing_rows, .create = tw_packing_card_new },
  { 0 },
};
