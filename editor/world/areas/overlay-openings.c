/* Where the player can cross from an area into one that touches it. */
#include <glib/gi18n.h>

#include "editor/world/overlay.h"
#include "model/world/areas/ways.h"

#define LEAST_ZOOM 0.1
#define ARROW 7 /* widget pixels from the edge to a tip */

static const GdkRGBA green = { 0.2F, 0.9F, 0.45F, 1 };

/* Two heads that point across the edge. */
static void
draw_arrows (cairo_t *cr, TwRect line, gboolean upright)
{
  cairo_save (cr);
  cairo_translate (cr, line.x + line.width / 2.0, line.y + line.height / 2.0);
  cairo_rotate (cr, upright ? 0 : G_PI_2);
  for (int way = -1; way <= 1; way += 2) {
    cairo_move_to (cr, 3 * way, -ARROW);
    cairo_line_to (cr, (3 + ARROW) * way, 0);
    cairo_line_to (cr, 3 * way, ARROW);
    cairo_close_path (cr);
  }
  cairo_set_source_rgba (cr, 0, 0, 0, 0.6);
  cairo_stroke_preserve (cr);
  gdk_cairo_set_source_rgba (cr, &green);
  cairo_fill (cr);
  cairo_restore (cr);
}

static void
draw (const TwScene *scene, const TwArea *area)
{
  g_autoptr (GArray) openings = scene->viewport->zoom >= LEAST_ZOOM ? tw_area_openings (scene->snapshot, area) : NULL;
  gboolean detailed = scene->viewport->zoom >= TW_DETAILED_ZOOM;

  for (guint i = 0; openings != NULL && i < openings->len; i++) {
    TwRect cells = g_array_index (openings, TwOpening, i).line;
    TwRect line = tw_rect_grow (tw_scene_place (scene, area, cells), detailed ? 2 : 1);
    TwRect seen = tw_rect_intersect (line, tw_scene_bounds (scene));

    tw_draw_fill (scene->cr, seen, &green);
    if (detailed && MAX (seen.width, seen.height) > 2 * ARROW)
      draw_arrows (scene->cr, seen, cells.width == 0);
  }
}

const TwOverlay tw_openings_overlay = { .name = "openings", .title = N_ ("Open Edges"), .shown = TRUE, .draw = draw };
