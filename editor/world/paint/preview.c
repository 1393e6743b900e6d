#include "editor/world/paint/preview.h"

#include <math.h>

#include "editor/world/tile-cache.h"
#include "model/graphics/render.h"

#define GHOST_OPACITY 0.75
#define TAG_WIDTH 120

static void
copy_pixels (const guint32 *tile, int side, TwFlip flip, guint32 *to, int stride)
{
  for (int y = 0; y < side; y++) {
    const guint32 *row = tile + (flip & TW_FLIP_Y ? side - 1 - y : y) * side;

    for (int x = 0; x < side; x++)
      to[y * stride + x] = row[flip & TW_FLIP_X ? side - 1 - x : x];
  }
}

void
tw_preview_patch (const TwScene *scene, TwSnapshot *snapshot, const TwArea *area, const TwPatch *patch)
{
  const TwRect cells = tw_rect_intersect (tw_patch_bounds (patch), tw_scene_visible_cells (scene, area));
  const int detail = CLAMP ((int) floor (-log2 (scene->viewport->zoom)), 0, TW_N_DETAILS - 1);
  const int side = TW_TILE_SIZE >> detail;
  const int stride = cells.width * side;
  g_autoptr (cairo_surface_t) image = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, stride, cells.height * side);
  guint32 *pixels = (guint32 *) cairo_image_surface_get_data (image);
  TwTileCache *tiles;

  if (cells.width == 0 || pixels == NULL)
    return;
  tiles = tw_tile_cache_new ();
  TW_EACH_CELL (cell, cells) {
    const TwId tile = tw_patch_get (patch, cell);

    if (tile != TW_ID_NONE)
      copy_pixels (tw_tile_cache_get (tiles, snapshot, area, tile, detail), side, patch->flip,
                   pixels + ((cell.y - cells.y) * stride + cell.x - cells.x) * side, stride);
  }
  tw_tile_cache_free (tiles);
  cairo_surface_mark_dirty (image);
  tw_draw_image (scene->cr, image, tw_scene_place (scene, area, cells), GHOST_OPACITY);
}

void
tw_preview_outline (const TwScene *scene, const TwArea *area, TwRect cells)
{
  static const GdkRGBA white = { 1, 1, 1, 0.9F };
  const TwRect within = tw_rect_intersect (cells, tw_area_cells (area));

  if (within.width > 0)
    tw_draw_outline (scene->cr, tw_scene_place (scene, area, within), 1, &white);
}

void
tw_preview_size (const TwScene *scene, const TwArea *area, TwRect cells)
{
  const TwRect within = tw_rect_intersect (cells, tw_area_cells (area));
  const TwRect place = tw_scene_place (scene, area, within);
  g_autofree char *text = g_strdup_printf ("%d × %d", within.width, within.height);

  tw_draw_tag (scene->cr, scene->layout,
               (TwTag){ text, { place.x + place.width, place.y + place.height + 3 }, 1, 0, TAG_WIDTH, &tw_tag_plate });
}

void
tw_preview_grid (cairo_t *cr, TwDocument *document, const TwGrid *grid, int width, int height)
{
  const TwArea *area = tw_document_get_area (document);
  g_auto (TwPicture) picture = { 0 };

  if (area == NULL)
    return;
  tw_render_shape (tw_document_peek (document), &(TwShape){ .grid = *grid }, area, &picture);

  tw_draw_picture (cr, &picture, tw_thumbnail_fit (picture.width, picture.height, (TwRect){ 0, 0, width, height }), 1);
}
