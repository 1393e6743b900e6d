#include "editor/world/areas/minimap.h"

#include <glib/gi18n.h>
#include <math.h>

#include "editor/app/command.h"
#include "editor/canvas/display.h"
#include "editor/canvas/draw.h"
#include "model/world/areas/space.h"
#include "model/world/paint.h"

#define HEIGHT 150
#define MARGIN 6
#define LEAST_FRAME 6
#define REFRESH_DELAY 200 /* milliseconds, in which the edits of a stroke gather */

struct _TwMinimap {
  GtkDrawingArea parent;
  TwDocument *document;
  TwWorldView *view;
  TwViewport viewport;      /* of the picture */
  cairo_surface_t *picture; /* NULL until it is first made */
  gboolean stale;
  TwRect framed; /* pixels of the world */
  guint refresh;
};

G_DEFINE_FINAL_TYPE (TwMinimap, tw_minimap, GTK_TYPE_DRAWING_AREA)

static const TwViewport *
canvas_viewport (TwMinimap *self)
{
  return tw_pixel_view_get_viewport (tw_world_view_get_canvas (self->view));
}

static TwRect
place_area (TwMinimap *self, const TwArea *area)
{
  return tw_viewport_place (&self->viewport, tw_tiles_to_pixels (tw_area_bounds (area)));
}

static void
make_picture (TwMinimap *self)
{
  GtkWidget *widget = GTK_WIDGET (self);
  TwRect world = tw_tiles_to_pixels (tw_world_bounds (tw_document_peek (self->document)));
  TwViewport *viewport = &self->viewport;
  cairo_t *cr;

  *viewport = (TwViewport){ .width = gtk_widget_get_width (widget),
                            .height = gtk_widget_get_height (widget),
                            .scale = gtk_widget_get_scale_factor (widget) };
  viewport->zoom = fmin (fmax (viewport->width - 2 * MARGIN, 1) / MAX (world.width, 1),
                         fmax (viewport->height - 2 * MARGIN, 1) / MAX (world.height, 1));
  tw_viewport_centre (viewport, world);
  g_clear_pointer (&self->picture, cairo_surface_destroy);
  self->picture = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, viewport->width * viewport->scale,
                                              viewport->height * viewport->scale);
  cairo_surface_set_device_scale (self->picture, viewport->scale, viewport->scale);
  cr = cairo_create (self->picture);
  tw_area_cache_draw (tw_world_view_get_cache (self->view), cr, viewport);
  TW_EACH (TwArea, area, tw_snapshot_list (tw_document_peek (self->document), TW_KIND_AREA))
    tw_draw_frame (cr, place_area (self, area), 1, &(GdkRGBA){ 0.6F, 0.6F, 0.6F, 0.35F });
  cairo_destroy (cr);
  self->stale = FALSE;
}

static gboolean
refresh (gpointer data)
{
  TwMinimap *self = data;

  self->refresh = 0;
  if (self->stale)
    make_picture (self);
  gtk_widget_queue_draw (GTK_WIDGET (self));
  return G_SOURCE_REMOVE;
}

static void
refresh_soon (TwMinimap *self)
{
  if (self->refresh == 0 && gtk_widget_get_mapped (GTK_WIDGET (self)))
    self->refresh = g_timeout_add (REFRESH_DELAY, refresh, self);
}

static void
cancel_refresh (TwMinimap *self)
{
  g_clear_handle_id (&self->refresh, g_source_remove);
}

static void
outdate (TwMinimap *self)
{
  self->stale = TRUE;
  refresh_soon (self);
}

static void
on_changed (TwMinimap *self, const TwChanges *changes)
{
  if (tw_changes_have_kind (changes, TW_KIND_AREA) || tw_changes_have_kind (changes, TW_KIND_TILE))
    outdate (self);
}

/* The canvas tells nobody of a new size. */
static void
on_canvas_drawn (TwMinimap *self)
{
  TwRect visible = tw_viewport_visible (canvas_viewport (self));

  if (visible.width != self->framed.width || visible.height != self->framed.height)
    refresh_soon (self);
}

static void
draw (GtkDrawingArea *widget, cairo_t *cr, int width, int height, gpointer data)
{
  TwMinimap *self = TW_MINIMAP (widget);
  const TwArea *current = tw_document_get_area (self->document);
  TwRect frame;

  self->framed = tw_viewport_visible (canvas_viewport (self));
  if (self->picture == NULL || current == NULL)
    return;
  cairo_set_source_surface (cr, self->picture, 0, 0);
  cairo_paint (cr);
  tw_draw_frame (cr, place_area (self, current), 1, &(GdkRGBA){ 0.35F, 0.65F, 1, 1 });
  frame = tw_viewport_place (&self->viewport, self->framed);
  frame = tw_rect_grow (frame, MAX (LEAST_FRAME - MIN (frame.width, frame.height), 0) / 2);
  tw_draw_outline (cr, tw_rect_intersect (frame, (TwRect){ 1, 1, width - 2, height - 2 }), 1, &(GdkRGBA){ 1, 1, 1, 1 });
}

static void
go_to (TwMinimap *self, double x, double y)
{
  TwPoint middle;

  if (self->picture == NULL)
    return;
  middle = tw_viewport_locate (&self->viewport, x, y);
  tw_pixel_view_show (tw_world_view_get_canvas (self->view), (TwRect){ middle.x, middle.y, 0, 0 },
                      canvas_viewport (self)->zoom);
}

static void
on_drag (TwMinimap *self, double offset_x, double offset_y, GtkGestureDrag *drag)
{
  double x, y;

  gtk_gesture_drag_get_start_point (drag, &x, &y);
  go_to (self, x + offset_x, y + offset_y);
}

GtkWidget *
tw_minimap_new (TwDocument *document, TwWorldView *view)
{
  TwMinimap *self = g_object_new (TW_TYPE_MINIMAP, "name", "minimap", "content-height", HEIGHT, NULL);
  TwPixelView *canvas = tw_world_view_get_canvas (view);

  self->document = g_object_ref (document);
  self->view = view;
  g_signal_connect_object (tw_document_get_project (document), "changed", G_CALLBACK (on_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (tw_display (), "palette-changed", G_CALLBACK (outdate), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (document, "area-changed", G_CALLBACK (gtk_widget_queue_draw), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (canvas, "notify::left", G_CALLBACK (gtk_widget_queue_draw), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (canvas, "draw", G_CALLBACK (on_canvas_drawn), self, G_CONNECT_SWAPPED);
  return GTK_WIDGET (self);
}

static void
finalize (GObject *object)
{
  TwMinimap *self = TW_MINIMAP (object);

  g_clear_pointer (&self->picture, cairo_surface_destroy);
  g_object_unref (self->document);
  G_OBJECT_CLASS (tw_minimap_parent_class)->finalize (object);
}

static void
tw_minimap_class_init (TwMinimapClass *class)
{
  G_OBJECT_CLASS (class)->finalize = finalize;
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (class), "minimap");
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (class), GTK_ACCESSIBLE_ROLE_IMG);
}

static void
tw_minimap_init (TwMinimap *self)
{
  GtkGesture *drag = gtk_gesture_drag_new ();

  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (self), draw, NULL, NULL);
  tw_widget_describe (GTK_WIDGET (self), _ ("Minimap"), NULL);
  g_signal_connect_swapped (drag, "drag-begin", G_CALLBACK (go_to), self);
  g_signal_connect_swapped (drag, "drag-update", G_CALLBACK (on_drag), self);
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (drag));
  g_signal_connect (self, "resize", G_CALLBACK (outdate), NULL);
  g_signal_connect (self, "map", G_CALLBACK (refresh_soon), NULL);
  g_signal_connect (self, "unmap", G_CALLBACK (cancel_refresh), NULL);
}
