#include "editor/world/figure.h"

#include "model/sprites/compose.h"

#define BOX_SIDE 12 /* pixels of the world */

static TwRect
draw_box (const TwScene *scene, const TwFigure *figure)
{
  TwRect box = tw_viewport_place (
      scene->viewport, (TwRect){ figure->feet.x - BOX_SIDE / 2, figure->feet.y - BOX_SIDE, BOX_SIDE, BOX_SIDE });
  GdkRGBA tint = *figure->colour;

  if (scene->viewport->zoom < TW_DETAILED_ZOOM) {
    box = (TwRect){ box.x, box.y, MAX (box.width, 2), MAX (box.height, 2) };
  } else {
    tint.alpha *= (float) figure->opacity / 2;
    tw_draw_outline (scene->cr, box, 1, figure->colour);
  }
  tw_draw_fill (scene->cr, box, &tint);
  return box;
}

TwRect
tw_figure_draw (const TwScene *scene, const TwFigure *figure)
{
  const TwFrame *frame = tw_snapshot_children (scene->snapshot, TW_KIND_FRAME, figure->sprite).items[0];

  if (frame == NULL || scene->viewport->zoom < TW_DETAILED_ZOOM)
    return draw_box (scene, figure);

  const TwPicture *picture = &frame->picture;
  int left =
      figure->feet.x + (figure->faces_left ? tw_mirror_span (0, -frame->hotspot.x, picture->width) : -frame->hotspot.x);
  TwRect to = tw_viewport_place (scene->viewport,
                                 (TwRect){ left, figure->feet.y - frame->hotspot.y, picture->width, picture->height });

  if (tw_rect_overlaps (to, tw_scene_bounds (scene))) {
    g_auto (TwComposedFrame) composed = tw_frame_compose (scene->snapshot, frame);

    tw_draw_facing (scene->cr, &composed.picture, to, figure->faces_left, figure->opacity);
  }
  return to;
}

void
tw_figure_draw_start (const TwScene *scene, const TwArea *area, TwPoint cell, const char *name, double opacity)
{
  static const GdkRGBA green = { 0.15F, 0.55F, 0.33F, 1 };
  const TwTile *tile = tw_snapshot_get (scene->snapshot, TW_KIND_TILE, tw_grid_get (&area->grid, cell.x, cell.y));
  gboolean grounded = tile != NULL && (tile->collision & (TW_COLLISION_GROUND | TW_COLLISION_WALL));
  int depth = grounded ? tw_slope_depth (tile->slope, TW_TILE_SIZE / 2) : TW_TILE_SIZE;
  TwRect pixels = tw_area_pixels (area, (TwRect){ cell.x, cell.y, 1, 1 });
  TwFigure player = {
    .sprite = tw_snapshot_game (scene->snapshot)->player,
    .feet = { pixels.x + TW_TILE_SIZE / 2, pixels.y + depth },
    .opacity = opacity,
    .colour = &green,
  };
  TwRect covered = tw_figure_draw (scene, &player);
  TwTag tag = { name, { covered.x + covered.width / 2, covered.y - 2 }, 0.5, 1, G_MAXINT16, &green };

  if (tw_rect_overlaps (covered, tw_scene_bounds (scene)))
    tw_draw_tag (scene->cr, scene->layout, tag);
}
