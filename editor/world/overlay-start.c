/* The player, where the game starts. */
#include "editor/world/figure.h"
#include "editor/world/overlay.h"

static void
draw (const TwScene *scene, const TwArea *area)
{
  const TwGame *game = tw_snapshot_game (scene->snapshot);

  if (game->start_area == area->base.id)
    tw_figure_draw_start (scene, area, game->start, "Start", 1);
}

const TwOverlay tw_start_overlay = { .name = "start", .title = "Start", .shown = TRUE, .draw = draw };
