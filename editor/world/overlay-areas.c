/* Each area's border and name. The current area stands out. */
#include <glib/gi18n.h>

#include "editor/world/overlay.h"

/* Widget pixels. A name would hide a smaller area; the status line names the one under the pointer. */
#define LEAST_NAMED_WIDTH 72
#define LEAST_NAMED_HEIGHT 40

static void
draw (const TwScene *scene, const TwArea *area)
{
  static const GdkRGBA border = { 0.6F, 0.6F, 0.6F, 0.7F };
  static const GdkRGBA blue = { 0.11F, 0.44F, 0.85F, 1 };
  gboolean current = area == tw_document_get_area (scene->document);
  TwRect rect = tw_scene_place (scene, area, tw_area_cells (area));
  TwRect seen = tw_rect_intersect (rect, tw_scene_bounds (scene));

  tw_draw_frame (scene->cr, rect, current ? 2 : 1, current ? &blue : &border);
  if (seen.width >= LEAST_NAMED_WIDTH && seen.height >= LEAST_NAMED_HEIGHT)
    tw_draw_tag (scene->cr, scene->layout,
                 (TwTag){ area->base.name, { seen.x, seen.y }, 0, 0, seen.width, current ? &blue : &tw_tag_plate });
}

const TwOverlay tw_areas_overlay = { .name = "areas", .title = N_ ("Area Names"), .shown = TRUE, .draw = draw };
