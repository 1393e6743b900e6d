/* Creates, moves and resizes areas. A drag only shows the new bounds; the edit is made when it ends. */
#include <glib/gi18n.h>

#include "editor/world/areas/dialogs.h"
#include "editor/world/areas/size-field.h"
#include "editor/world/tool.h"
#include "editor/world/view.h"
#include "model/world/areas/area.h"
#include "model/world/areas/space.h"
#include "model/world/paint.h"

/* Widget pixels. */
#define EDGE_REACH 7
#define SNAP_REACH 16
#define HANDLE_SIDE 9

typedef struct {
  TwId area; /* none: a new one */
  TwSides sides;
} Grip;

static Grip held;

static const GdkRGBA white = { 1, 1, 1, 1 };
static const GdkRGBA blue = { 0.11F, 0.44F, 0.85F, 1 };
static const GdkRGBA amber = { 0.7F, 0.4F, 0, 1 };
static const GdkRGBA red = { 0.8F, 0.11F, 0.14F, 1 };

static double
zoom_of (const TwStroke *stroke)
{
  return tw_pixel_view_get_viewport (tw_world_view_get_canvas (TW_WORLD_VIEW (stroke->widget)))->zoom;
}

/* However small the area looks, its middle is left for moving it. */
static TwSides
sides_near (const TwArea *area, TwPoint pixel, double zoom)
{
  TwRect rect = tw_area_pixels (area, tw_area_cells (area));
  int reach = MAX ((int) (EDGE_REACH / zoom), 1);
  int inward = MIN (reach, MIN (rect.width, rect.height) / 4);

  if (!tw_rect_contains (tw_rect_grow (rect, reach), pixel))
    return 0;
  return (pixel.x < rect.x + inward ? TW_SIDE_LEFT : 0) | (pixel.y < rect.y + inward ? TW_SIDE_TOP : 0) |
         (pixel.x >= rect.x + rect.width - inward ? TW_SIDE_RIGHT : 0) |
         (pixel.y >= rect.y + rect.height - inward ? TW_SIDE_BOTTOM : 0);
}

/* Only the current area has handles, so a shared edge is never in doubt. */
static Grip
grip_of (const TwStroke *stroke)
{
  const TwArea *area = tw_document_get_area (stroke->document);
  TwSides sides = area != NULL ? sides_near (area, stroke->start_pixel, zoom_of (stroke)) : 0;

  if (sides != 0)
    return (Grip){ area->base.id, sides };
  area = tw_world_area_at (tw_document_peek (stroke->document), stroke->start);
  return area != NULL ? (Grip){ area->base.id, TW_ALL_SIDES } : (Grip){ 0 };
}

static const TwArea *
held_area (const TwStroke *stroke)
{
  return tw_snapshot_get (tw_document_peek (stroke->document), TW_KIND_AREA, held.area);
}

static int
to_whole (int tiles, int screen)
{
  return MAX ((tiles + screen / 2) / screen, 1) * screen - tiles;
}

static TwRect
to_whole_screens (TwRect bounds, TwSides sides)
{
  TwPoint by = { to_whole (bounds.width, TW_SCREEN_WIDTH), to_whole (bounds.height, TW_SCREEN_HEIGHT) };

  return tw_rect_drag (bounds, sides,
                       (TwPoint){ sides & TW_SIDE_LEFT ? -by.x : by.x, sides & TW_SIDE_TOP ? -by.y : by.y });
}

static TwRect
snap (const TwStroke *stroke, TwRect bounds, TwSides sides)
{
  int reach = stroke->modifiers & GDK_CONTROL_MASK ? 0 : (int) (SNAP_REACH / (TW_TILE_SIZE * zoom_of (stroke)));

  return tw_world_snap (tw_document_peek (stroke->document), held.area, bounds, sides, reach);
}

static TwRect
dragged_bounds (const TwStroke *stroke)
{
  const TwArea *area = held_area (stroke);
  TwPoint by = { stroke->at.x - stroke->start.x, stroke->at.y - stroke->start.y };
  TwSides sides = held.sides;
  TwRect bounds;

  if (area != NULL) {
    bounds = tw_rect_drag (tw_area_bounds (area), sides, by);
  } else {
    sides = (by.x < 0 ? TW_SIDE_LEFT : TW_SIDE_RIGHT) | (by.y < 0 ? TW_SIDE_TOP : TW_SIDE_BOTTOM);
    bounds = tw_rect_drag ((TwRect){ stroke->start.x, stroke->start.y, 1, 1 }, sides, by);
    bounds = snap (stroke, bounds, TW_ALL_SIDES & ~sides);
  }
  if (stroke->modifiers & GDK_SHIFT_MASK && sides != TW_ALL_SIDES)
    return to_whole_screens (bounds, sides);
  return snap (stroke, bounds, sides);
}

static gboolean
press (const TwStroke *stroke, GError **error)
{
  held = grip_of (stroke);
  if (held.area != TW_ID_NONE)
    tw_document_set_area (stroke->document, held.area);
  gtk_widget_activate_action (stroke->widget, "area.properties", NULL);
  return TRUE;
}

static gboolean
create (TwDocument *document, TwRect bounds, GError **error)
{
  const TwArea *like = tw_document_get_area (document);
  TwAreaPlan plan = { .bounds = bounds };
  TwId area;

  if (like != NULL)
    plan = (TwAreaPlan){ NULL, bounds, like->level, like->tileset, like->base.id };
  area = tw_area_create (tw_document_get_project (document), &plan, error);
  if (area != TW_ID_NONE)
    tw_document_set_area (document, area);
  return area != TW_ID_NONE;
}

static gboolean
release (const TwStroke *stroke, GError **error)
{
  const TwArea *area = held_area (stroke);
  TwRect bounds = dragged_bounds (stroke);

  if (tw_point_equal (stroke->at, stroke->start))
    return TRUE;
  if (area == NULL)
    return create (stroke->document, bounds, error);
  if (held.sides != TW_ALL_SIDES)
    return tw_resize_or_ask (stroke->widget, stroke->document, area, bounds, error);
  return tw_area_move (tw_document_get_project (stroke->document), held.area, (TwPoint){ bounds.x, bounds.y }, error);
}

static const char *
cursor (const TwStroke *stroke)
{
  static const char *const names[TW_ALL_SIDES + 1] = {
    [0] = "crosshair",
    [TW_SIDE_LEFT] = "w-resize",
    [TW_SIDE_RIGHT] = "e-resize",
    [TW_SIDE_TOP] = "n-resize",
    [TW_SIDE_BOTTOM] = "s-resize",
    [TW_SIDE_TOP | TW_SIDE_LEFT] = "nw-resize",
    [TW_SIDE_TOP | TW_SIDE_RIGHT] = "ne-resize",
    [TW_SIDE_BOTTOM | TW_SIDE_LEFT] = "sw-resize",
    [TW_SIDE_BOTTOM | TW_SIDE_RIGHT] = "se-resize",
    [TW_ALL_SIDES] = "move",
  };

  return names[stroke->button != 0 ? held.sides : grip_of (stroke).sides];
}

static TwRect
place (const TwScene *scene, TwRect tiles)
{
  return tw_viewport_place (scene->viewport, tw_tiles_to_pixels (tiles));
}

/* A side's handle is in the middle of what can be seen of it. */
static void
draw_handles (const TwScene *scene, TwRect rect)
{
  TwRect seen = tw_rect_intersect (rect, tw_scene_bounds (scene));
  const int xs[] = { rect.x, seen.x + seen.width / 2, rect.x + rect.width };
  const int ys[] = { rect.y, seen.y + seen.height / 2, rect.y + rect.height };

  for (int i = 0; i < 9 && seen.width > 0; i++) {
    TwRect handle = { xs[i % 3] - HANDLE_SIDE / 2, ys[i / 3] - HANDLE_SIDE / 2, HANDLE_SIDE, HANDLE_SIDE };

    if (i != 4) {
      tw_draw_fill (scene->cr, handle, &white);
      tw_draw_frame (scene->cr, handle, 2, &blue);
    }
  }
}

/* The area's own art, seen through a viewport that is moved by as much as it is. */
static void
draw_ghost (const TwScene *scene, const TwStroke *stroke, TwRect from, TwRect to)
{
  TwViewport moved = *scene->viewport;

  moved.left += from.x - to.x;
  moved.top += from.y - to.y;
  cairo_save (scene->cr);
  tw_draw_clip (scene->cr, to);
  tw_area_cache_draw (tw_world_view_get_cache (TW_WORLD_VIEW (stroke->widget)), scene->cr, &moved);
  cairo_restore (scene->cr);
}

static void
draw_verdict (const TwScene *scene, const TwArea *area, TwRect bounds)
{
  const TwArea *obstacle = tw_world_obstacle (scene->snapshot, area, bounds);
  gboolean moving = held.sides == TW_ALL_SIDES;
  g_autofree char *warning = obstacle != NULL ? g_strdup_printf (_ ("Overlaps “%s”"), obstacle->base.name)
                             : moving         ? NULL
                                              : tw_size_warning (bounds.width, bounds.height);
  g_autofree char *text =
      moving ? g_strdup_printf (_ ("To %d, %d"), bounds.x, bounds.y) : tw_size_describe (bounds.width, bounds.height);
  const GdkRGBA *colour = obstacle != NULL ? &red : warning != NULL ? &amber : &blue;
  TwRect rect = place (scene, bounds);
  TwRect seen = tw_rect_intersect (rect, tw_scene_bounds (scene));
  TwPoint middle = { seen.x + seen.width / 2, seen.y + seen.height / 2 };

  tw_draw_fill (scene->cr, rect, &(GdkRGBA){ colour->red, colour->green, colour->blue, 0.25F });
  tw_draw_outline (scene->cr, rect, 2, colour);
  tw_draw_tag (scene->cr, scene->layout, (TwTag){ text, middle, 0.5, 1, scene->viewport->width, &tw_tag_plate });
  if (warning != NULL)
    tw_draw_tag (scene->cr, scene->layout, (TwTag){ warning, middle, 0.5, 0, scene->viewport->width, colour });
}

static void
draw (const TwScene *scene, const TwArea *none, const TwStroke *stroke)
{
  const TwArea *current = tw_document_get_area (scene->document);
  const TwArea *area = held_area (stroke);

  if (stroke->button == 0 || tw_point_equal (stroke->at, stroke->start)) {
    if (current != NULL)
      draw_handles (scene, place (scene, tw_area_bounds (current)));
    return;
  }

  TwRect bounds = dragged_bounds (stroke);

  if (area != NULL)
    tw_draw_fill (scene->cr, place (scene, tw_area_bounds (area)), &(GdkRGBA){ 0.5F, 0.5F, 0.5F, 0.6F });
  if (area != NULL && held.sides == TW_ALL_SIDES) {
    draw_ghost (scene, stroke, place (scene, tw_area_bounds (area)), place (scene, bounds));
  } else if (area != NULL) {
    TwRect kept = place (scene, tw_rect_intersect (bounds, tw_area_bounds (area)));

    draw_ghost (scene, stroke, kept, kept);
  }
  draw_verdict (scene, area, bounds);
}

const TwTool tw_area_tool = {
  .name = "area",
  .title = N_ ("Areas"),
  .icon = "tw-area-symbolic",
  .shortcut = "a",
  .hint = N_ ("Drag an area, a handle or empty space. Shift: whole screens."),
  .on_world = TRUE,
  .press = press,
  .release = release,
  .draw = draw,
  .cursor = cursor,
};
