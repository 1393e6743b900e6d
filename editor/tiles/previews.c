#include "editor/tiles/previews.h"

#include <glib/gi18n.h>

#include "editor/app/command.h"
#include "editor/canvas/draw.h"
#include "model/geometry.h"
#include "model/graphics/drawing/stamps.h"
#include "model/graphics/render.h"

#define PREVIEW_HEIGHT 96
#define WORLD_HEIGHT 128

static void
draw_shape (TwTileContext *context, cairo_t *cr, int width, int height, gboolean repeated)
{
  const TwShape *shape = tw_tile_context_get_shape (context);
  const TwArea *area = tw_tile_context_get_colours (context);
  g_auto (TwPicture) once = { 0 }, all = { 0 };

  if (shape == NULL)
    return;
  tw_render_shape (tw_tile_context_peek (context), shape, area, &once);
  tw_picture_reset (&all, width, height);
  for (int i = 0; i < width * height; i++) {
    const TwPoint at = { i % width - (width - once.width) / 2, i / width - (height - once.height) / 2 };
    const TwPoint copy = { tw_floor_divide (at.x, once.width), tw_floor_divide (at.y, once.height) };
    const guint8 pixel = once.pixels[(at.y - copy.y * once.height) * once.width + at.x - copy.x * once.width];
    const gboolean shown = pixel != TW_TRANSPARENT && (repeated || (copy.x == 0 && copy.y == 0));

    all.pixels[i] = shown ? pixel : (guint8) area->colours[0];
  }
  tw_draw_picture (cr, &all, (TwRect){ 0, 0, width, height }, 1);
}

static void
draw_once (GtkDrawingArea *widget, cairo_t *cr, int width, int height, gpointer context)
{
  draw_shape (context, cr, width, height, FALSE);
}

static void
draw_repeated (GtkDrawingArea *widget, cairo_t *cr, int width, int height, gpointer context)
{
  draw_shape (context, cr, width, height, TRUE);
}

static GtkWidget *
picture_new (TwTileContext *context, const char *title, int height, GtkDrawingAreaDrawFunc draw, gpointer data)
{
  GtkWidget *picture = g_object_new (GTK_TYPE_DRAWING_AREA, "content-height", height, "hexpand", TRUE,
                                     "accessible-role", GTK_ACCESSIBLE_ROLE_IMG, NULL);

  tw_widget_describe (picture, title, NULL);
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (picture), draw, data, NULL);
  g_signal_connect_object (context, "changed", G_CALLBACK (gtk_widget_queue_draw), picture, G_CONNECT_SWAPPED);
  return picture;
}

GtkWidget *
tw_shape_previews_new (TwTileContext *context)
{
  GtkWidget *box = g_object_new (GTK_TYPE_BOX, "spacing", 6, "homogeneous", TRUE, NULL);

  gtk_box_append (GTK_BOX (box),
                  picture_new (context, _ ("The shape at actual size"), PREVIEW_HEIGHT, draw_once, context));
  gtk_box_append (GTK_BOX (box),
                  picture_new (context, _ ("The shape repeated"), PREVIEW_HEIGHT, draw_repeated, context));
  return box;
}

typedef struct {
  TwTileContext *context;
  TwId searched, preferred; /* the shape and area for which the place was found */
  TwId area;
  TwPoint at;
} Place;

/* The world is searched once for each shape, and again when the preview comes back on screen. */
static const TwArea *
find_place (Place *self)
{
  TwSnapshot *snapshot = tw_tile_context_peek (self->context);
  const TwShape *shape = tw_tile_context_get_shape (self->context);
  const TwArea *preferred = tw_tile_context_get_colours (self->context);

  if (shape == NULL)
    return NULL;
  if (shape->base.id != self->searched || preferred->base.id != self->preferred) {
    const TwArea *area = tw_stamps_find_one (snapshot, shape, preferred, &self->at);

    self->searched = shape->base.id;
    self->preferred = preferred->base.id;
    self->area = area != NULL ? area->base.id : TW_ID_NONE;
  }
  return tw_snapshot_get (snapshot, TW_KIND_AREA, self->area);
}

static void
forget_place (Place *self)
{
  self->searched = TW_ID_NONE;
}

/* The first pixel of a window of `size` that is centred on `middle`, but stays within `limit` if it can. */
static int
window_start (int middle, int size, int limit)
{
  return limit < size ? (limit - size) / 2 : CLAMP (middle - size / 2, 0, limit - size);
}

static void
draw_area (const Place *self, const TwArea *area, cairo_t *cr, int width, int height)
{
  TwSnapshot *snapshot = tw_tile_context_peek (self->context);
  const TwGrid *shape = &tw_tile_context_get_shape (self->context)->grid;
  const TwRect window = {
    window_start ((2 * self->at.x + shape->width) * TW_TILE_SIZE / 2, width, area->grid.width * TW_TILE_SIZE),
    window_start ((2 * self->at.y + shape->height) * TW_TILE_SIZE / 2, height, area->grid.height * TW_TILE_SIZE),
    width,
    height,
  };
  const TwRect cells = tw_rect_coarsen (window, TW_TILE_SIZE);
  g_auto (TwPicture) picture = { 0 };

  tw_picture_reset (&picture, cells.width * TW_TILE_SIZE, cells.height * TW_TILE_SIZE);
  for (int y = 0; y < cells.height; y++) {
    for (int x = 0; x < cells.width; x++)
      tw_render_tile (tw_snapshot_get (snapshot, TW_KIND_TILE, tw_grid_get (&area->grid, cells.x + x, cells.y + y)),
                      area, picture.pixels + ((gsize) y * picture.width + x) * TW_TILE_SIZE, picture.width);
  }
  tw_draw_picture (
      cr, &picture,
      (TwRect){ cells.x * TW_TILE_SIZE - window.x, cells.y * TW_TILE_SIZE - window.y, picture.width, picture.height },
      1);
}

static void
draw_world (GtkDrawingArea *widget, cairo_t *cr, int width, int height, gpointer data)
{
  const TwArea *area = find_place (data);
  g_autoptr (PangoLayout) layout = tw_tag_layout_new (GTK_WIDGET (widget));

  if (area == NULL) {
    tw_draw_tag (cr, layout,
                 (TwTag){ _ ("Not in the world yet"), { width / 2, height / 2 }, 0.5, 0.5, width, &tw_tag_plate });
    return;
  }
  draw_area (data, area, cr, width, height);
  tw_draw_tag (cr, layout, (TwTag){ area->base.name, { 0, 0 }, 0, 0, width, &tw_tag_plate });
}

static void
go_there (Place *self)
{
  const TwArea *area = find_place (self);

  if (area == NULL)
    return;

  const TwGrid *shape = &tw_tile_context_get_shape (self->context)->grid;
  const TwRect cells = tw_rect_intersect ((TwRect){ self->at.x, self->at.y, shape->width, shape->height },
                                          (TwRect){ 0, 0, area->grid.width, area->grid.height });

  tw_document_reveal (tw_tile_context_get_document (self->context),
                      (TwReveal){ TW_KIND_AREA, area->base.id, .area = area->base.id, .cells = cells });
}

GtkWidget *
tw_world_preview_new (TwTileContext *context)
{
  const char *title = _ ("Go to This Place in the World");
  Place *self = g_new0 (Place, 1);
  GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "focus-on-click", FALSE, "overflow", GTK_OVERFLOW_HIDDEN, "child",
                                    picture_new (context, title, WORLD_HEIGHT, draw_world, self), NULL);

  self->context = context;
  tw_widget_describe (button, title, NULL);
  gtk_widget_add_css_class (button, "world-preview");
  g_object_set_data_full (G_OBJECT (button), "place", self, g_free);
  g_signal_connect_swapped (button, "map", G_CALLBACK (forget_place), self);
  g_signal_connect_swapped (button, "clicked", G_CALLBACK (go_there), self);
  return button;
}
