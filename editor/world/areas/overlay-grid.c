/* The grid of tiles, and that of screens. Both count from an area's top left. */
#include <glib/gi18n.h>

#include "editor/world/areas/cell-layer.h"
#include "editor/world/areas/overlays.h"

#define LEAST_SPACING 7 /* widget pixels; closer lines would hide the map */
#define CHARS_ZOOM 6

/* Lines within the area, every `step` pixels of the world. */
static void
draw_lines (const TwScene *scene, const TwArea *area, TwPoint step, int thickness, const GdkRGBA *colour)
{
  TwRect all = tw_area_pixels (area, tw_area_cells (area));
  TwRect seen = tw_rect_intersect (all, tw_viewport_visible (scene->viewport));
  TwRect span = tw_viewport_place (scene->viewport, seen);

  if (seen.width == 0 || step.y * scene->viewport->zoom < LEAST_SPACING)
    return;
  gdk_cairo_set_source_rgba (scene->cr, colour);
  for (int x = all.x + ((seen.x - all.x) / step.x + 1) * step.x; x < seen.x + seen.width; x += step.x)
    cairo_rectangle (scene->cr, tw_viewport_place (scene->viewport, (TwRect){ .x = x }).x, span.y, thickness,
                     span.height);
  cairo_fill (scene->cr);
  for (int y = all.y + ((seen.y - all.y) / step.y + 1) * step.y; y < seen.y + seen.height; y += step.y)
    cairo_rectangle (scene->cr, span.x, tw_viewport_place (scene->viewport, (TwRect){ .y = y }).y, span.width,
                     thickness);
  cairo_fill (scene->cr);
}

static void
draw_grid (const TwScene *scene, const TwArea *area)
{
  if (scene->viewport->zoom >= CHARS_ZOOM)
    draw_lines (scene, area, (TwPoint){ TW_CHAR_SIZE, TW_CHAR_SIZE }, 1, &(GdkRGBA){ 0.6F, 0.6F, 0.6F, 0.3F });
  draw_lines (scene, area, (TwPoint){ TW_TILE_SIZE, TW_TILE_SIZE }, 1, &(GdkRGBA){ 0.65F, 0.65F, 0.65F, 0.55F });
}

const TwOverlay tw_grid_overlay = { "grid", N_ ("Grid"), "<Control>g", .draw = draw_grid };

/* The first tile of a view of `span` around `middle`, which stops at the area's ends as the game's camera does. */
static int
view_start (int middle, int span, int length)
{
  return MAX (MIN (middle - span / 2, length - span), 0);
}

static void
draw_screens (const TwScene *scene, const TwArea *area)
{
  const TwPlace *pointer = tw_document_get_pointer (scene->document);
  TwRect view = { view_start (pointer->at.x, TW_SCREEN_WIDTH, area->grid.width),
                  view_start (pointer->at.y, TW_SCREEN_HEIGHT, area->grid.height), TW_SCREEN_WIDTH, TW_SCREEN_HEIGHT };

  draw_lines (scene, area, (TwPoint){ TW_SCREEN_WIDTH * TW_TILE_SIZE, TW_SCREEN_HEIGHT * TW_TILE_SIZE },
              scene->viewport->zoom < TW_DETAILED_ZOOM ? 1 : 2, &(GdkRGBA){ 0.2F, 0.9F, 1, 0.85F });
  if (pointer->area == area->base.id)
    tw_draw_outline (scene->cr, tw_scene_place (scene, area, view), 2, &(GdkRGBA){ 1, 1, 1, 1 });
}

const TwOverlay tw_screens_overlay = { "screens", N_ ("Screen Frame"), "<Shift>g", .draw = draw_screens };
