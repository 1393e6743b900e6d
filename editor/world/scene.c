#include "editor/world/scene.h"

#define NAME_WIDTH 240

TwRect
tw_area_cells (const TwArea *area)
{
  return (TwRect){ 0, 0, area->grid.width, area->grid.height };
}

TwRect
tw_area_pixels (const TwArea *area, TwRect cells)
{
  return (TwRect){ (area->at.x + cells.x) * TW_TILE_SIZE, (area->at.y + cells.y) * TW_TILE_SIZE,
                   cells.width * TW_TILE_SIZE, cells.height * TW_TILE_SIZE };
}

TwRect
tw_scene_place (const TwScene *scene, const TwArea *area, TwRect cells)
{
  return tw_viewport_place (scene->viewport, tw_area_pixels (area, cells));
}

TwRect
tw_scene_place_cell (const TwScene *scene, const TwArea *area, TwPoint cell)
{
  return tw_scene_place (scene, area, (TwRect){ cell.x, cell.y, 1, 1 });
}

TwRect
tw_scene_bounds (const TwScene *scene)
{
  return (TwRect){ 0, 0, scene->viewport->width, scene->viewport->height };
}

TwRect
tw_scene_visible_cells (const TwScene *scene, const TwArea *area)
{
  TwRect seen = tw_rect_coarsen (tw_viewport_visible (scene->viewport), TW_TILE_SIZE);

  seen.x -= area->at.x;
  seen.y -= area->at.y;
  return tw_rect_intersect (seen, tw_area_cells (area));
}

void
tw_scene_draw_name (const TwScene *scene, TwRect thing, const char *name)
{
  TwTag tag = { name, { thing.x + thing.width / 2, thing.y - 2 }, 0.5, 1, NAME_WIDTH, &tw_tag_plate };

  if (scene->viewport->zoom >= TW_DETAILED_ZOOM && tw_rect_overlaps (thing, tw_scene_bounds (scene)))
    tw_draw_tag (scene->cr, scene->layout, tag);
}
