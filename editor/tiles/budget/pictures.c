#include "editor/tiles/budget/pictures.h"

#include "editor/canvas/draw.h"
#include "model/geometry.h"
#include "model/graphics/render.h"

GtkWidget *
tw_picture_area_new (int width, int height, GtkDrawingAreaDrawFunc draw, gpointer data)
{
  GtkDrawingArea *area = g_object_new (GTK_TYPE_DRAWING_AREA, "content-width", width, "content-height", height,
                                       "accessible-role", GTK_ACCESSIBLE_ROLE_IMG, NULL);

  gtk_drawing_area_set_draw_func (area, draw, data, NULL);
  return GTK_WIDGET (area);
}

void
tw_draw_chars (cairo_t *cr, const TwChar *chars, gboolean whole_tile, const TwArea *colours, TwRect to)
{
  const int scale = whole_tile ? 1 : 2;
  guint8 pixels[TW_TILE_SIZE * TW_TILE_SIZE];
  TwTile tile = { 0 };

  memcpy (tile.chars, chars, whole_tile ? sizeof tile.chars : sizeof *chars);
  tw_render_tile (&tile, colours, pixels, TW_TILE_SIZE);
  cairo_save (cr);
  tw_draw_clip (cr, to);
  tw_draw_picture (cr, &(TwPicture){ TW_TILE_SIZE, TW_TILE_SIZE, pixels },
                   (TwRect){ to.x, to.y, to.width * scale, to.height * scale }, 1);
  cairo_restore (cr);
}

/* Where the map starts along one axis, to have `middle` in the middle of the box but no more outside than needed. */
static int
find_origin (int middle, int map_size, int box_size)
{
  return map_size <= box_size ? (box_size - map_size) / 2 : CLAMP (box_size / 2 - middle, box_size - map_size, 0);
}

void
tw_draw_map_picture (cairo_t *cr, const TwMapPicture *map, int width, int height)
{
  static const GdkRGBA white = { 1, 1, 1, 1 };
  const int size = TW_TILE_SIZE * map->zoom;
  const TwRect place = { map->place.x * size, map->place.y * size, map->place.width * size, map->place.height * size };
  const TwPoint origin = { find_origin (place.x + place.width / 2, map->grid->width * size, width),
                           find_origin (place.y + place.height / 2, map->grid->height * size, height) };
  const TwRect cells = tw_rect_intersect (tw_rect_coarsen ((TwRect){ -origin.x, -origin.y, width, height }, size),
                                          (TwRect){ 0, 0, map->grid->width, map->grid->height });

  for (int y = cells.y; y < cells.y + cells.height; y++) {
    for (int x = cells.x; x < cells.x + cells.width; x++) {
      const TwTile *tile = tw_snapshot_get (map->snapshot, TW_KIND_TILE, tw_grid_get (map->grid, x, y));
      TwTile shown = tile != NULL ? *tile : (TwTile){ 0 };

      if (map->change != NULL)
        map->change (map->data, &shown);
      tw_draw_chars (cr, shown.chars, TRUE, map->colours,
                     (TwRect){ origin.x + x * size, origin.y + y * size, size, size });
    }
  }
  tw_draw_outline (cr, tw_rect_grow ((TwRect){ origin.x + place.x, origin.y + place.y, place.width, place.height }, 1),
                   1, &white);
}
