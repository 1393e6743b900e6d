/* The player, where the game starts. */
#include <glib/gi18n.h>

#include "editor/world/figure.h"
#include "editor/world/overlay.h"
#include "model/world/areas/ways.h"

static void
draw (const TwScene *scene, const TwArea *area)
{
  TwId chosen = tw_snapshot_game (scene->snapshot)->start_area;
  gboolean may_hold_it = chosen != TW_ID_NONE ? area->base.id == chosen
                                              : area == tw_snapshot_list (scene->snapshot, TW_KIND_AREA).items[0];
  TwPoint at;

  if (may_hold_it && tw_world_start (scene->snapshot, &at) == area)
    tw_figure_draw_start (scene, area, at, chosen != TW_ID_NONE ? _ ("Start") : _ ("Start (not set)"),
                          chosen != TW_ID_NONE ? 1 : 0.7);
}

const TwOverlay tw_start_overlay = { .name = "start", .title = N_ ("Start"), .shown = TRUE, .draw = draw };
