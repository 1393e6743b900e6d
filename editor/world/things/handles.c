#include "editor/world/things/handles.h"

#include "editor/world/things/looks.h"
#include "model/world/paint.h"
#include "model/world/things/placing.h"

/* Widget pixels. */
#define GRIP_RADIUS 3
#define GRIP_REACH 5
#define LINK_RADIUS 9
#define LINK_DISTANCE 20 /* from the middle of the object's right side */
#define LEAST_RESIZABLE 12

static const GdkRGBA blue = { 0.21F, 0.52F, 0.89F, 1 };
static const GdkRGBA white = { 1, 1, 1, 1 };

static const TwObject *
selected_object (TwDocument *document)
{
  const TwRecord *thing = tw_things_selected (document);

  return thing != NULL && thing->kind == TW_KIND_OBJECT ? (const TwObject *) thing : NULL;
}

static TwRect
around (TwPoint point, int radius)
{
  return tw_rect_grow ((TwRect){ point.x, point.y, 0, 0 }, radius);
}

static TwPoint
grip (TwRect rect, TwPoint sides)
{
  return (TwPoint){ rect.x + rect.width * (sides.x + 1) / 2, rect.y + rect.height * (sides.y + 1) / 2 };
}

static TwPoint
link_handle (TwRect rect)
{
  return (TwPoint){ rect.x + rect.width + LINK_DISTANCE, rect.y + rect.height / 2 };
}

/* The eight grips by rows; the middle one, 0, 0, stands for none. */
static TwPoint
sides_of (int number)
{
  return (TwPoint){ number % 3 - 1, number / 3 - 1 };
}

static void
draw_link_handle (cairo_t *cr, TwPoint at)
{
  cairo_translate (cr, at.x, at.y);
  cairo_arc (cr, 0, 0, LINK_RADIUS, 0, 2 * G_PI);
  gdk_cairo_set_source_rgba (cr, &blue);
  cairo_fill_preserve (cr);
  cairo_move_to (cr, -5, 0);
  cairo_line_to (cr, 4, 0);
  cairo_move_to (cr, 0, -4);
  cairo_line_to (cr, 4, 0);
  cairo_line_to (cr, 0, 4);
  gdk_cairo_set_source_rgba (cr, &white);
  cairo_set_line_width (cr, 2);
  cairo_stroke (cr);
}

void
tw_handles_draw (const TwScene *scene)
{
  const TwRecord *thing = tw_things_selected (scene->document);
  const TwObject *object = selected_object (scene->document);
  const TwTool *tool = tw_tool_find (tw_document_get_tool (scene->document));
  TwRect rect = thing != NULL ? tw_thing_place (scene, thing) : (TwRect){ 0 };

  /* Other kinds are marked by their own tools. */
  if (thing == NULL || (tool != &tw_pointer_tool && object == NULL && thing->kind != TW_KIND_ACTOR) ||
      !tw_rect_overlaps (tw_rect_grow (rect, 2 * LINK_DISTANCE), tw_scene_bounds (scene)))
    return;
  tw_draw_outline (scene->cr, tw_rect_grow (rect, 2), 2, &blue);
  if (object == NULL)
    return;
  for (int i = 0; i < 9 && tool == &tw_pointer_tool && MIN (rect.width, rect.height) >= LEAST_RESIZABLE; i++) {
    if (!tw_point_equal (sides_of (i), (TwPoint){ 0 }))
      tw_draw_outline (scene->cr, around (grip (rect, sides_of (i)), GRIP_RADIUS), GRIP_RADIUS, &white);
  }
  if (tw_object_can_link (object) && (tool == &tw_pointer_tool || tool == &tw_place_tool))
    draw_link_handle (scene->cr, link_handle (rect));
}

/* Gives the selected object's rectangle and the stroke's beginning, in the widget. */
static const TwObject *
locate (const TwStroke *stroke, TwRect *rect, TwPoint *at)
{
  const TwViewport *viewport = tw_pixel_view_get_viewport (TW_PIXEL_VIEW (tw_things_get (stroke->document)->canvas));
  const TwObject *object = selected_object (stroke->document);
  TwRect pixel = tw_viewport_place (viewport, (TwRect){ stroke->start_pixel.x, stroke->start_pixel.y, 1, 1 });

  *at = grip (pixel, (TwPoint){ 0 });
  if (object != NULL)
    *rect = tw_viewport_place (viewport, tw_thing_extent (tw_document_peek (stroke->document), object));
  return object;
}

gboolean
tw_handles_on_link (const TwStroke *stroke)
{
  TwRect rect;
  TwPoint at;
  const TwObject *object = locate (stroke, &rect, &at);

  return object != NULL && tw_object_can_link (object) &&
         tw_rect_contains (around (link_handle (rect), LINK_RADIUS + 2), at);
}

TwPoint
tw_handles_sides (const TwStroke *stroke)
{
  TwRect rect;
  TwPoint at;

  if (locate (stroke, &rect, &at) == NULL || MIN (rect.width, rect.height) < LEAST_RESIZABLE)
    return (TwPoint){ 0 };
  for (int i = 0; i < 9; i++) {
    if (tw_rect_contains (around (grip (rect, sides_of (i)), GRIP_REACH), at))
      return sides_of (i);
  }
  return (TwPoint){ 0 };
}

const TwArea *
tw_area_under (TwSnapshot *snapshot, TwPoint tile, TwId fallback, TwPoint *cell)
{
  const TwArea *area = tw_world_area_at (snapshot, tile);

  if (area == NULL)
    area = tw_snapshot_get (snapshot, TW_KIND_AREA, fallback);
  if (area != NULL)
    *cell = (TwPoint){ tile.x - area->at.x, tile.y - area->at.y };
  return area;
}
