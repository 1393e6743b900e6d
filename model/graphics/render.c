#include "model/graphics/render.h"

#include "model/geometry.h"
#include "model/world/paint.h"

static void
render_char (const TwChar *character, const TwArea *area, guint8 *pixels, gsize stride)
{
  const gboolean multicolour = !area->hires && (character->colour & TW_MULTICOLOUR) != 0;
  const guint8 single[] = { area->colours[0], character->colour };
  const guint8 pairs[] = { area->colours[0], area->colours[1], area->colours[2], character->colour & ~TW_MULTICOLOUR };

  for (int y = 0; y < TW_CHAR_SIZE; y++) {
    const guint8 bits = character->rows[y];
    guint8 *row = pixels + y * stride;

    for (int x = 0; x < TW_CHAR_SIZE; x++)
      row[x] = multicolour ? pairs[bits >> (6 - (x & 6)) & 3] : single[bits >> (7 - x) & 1];
  }
}

void
tw_render_tile (const TwTile *tile, const TwArea *area, guint8 *pixels, gsize stride)
{
  static const TwTile empty;

  if (tile == NULL)
    tile = &empty;
  for (gsize i = 0; i < G_N_ELEMENTS (tile->chars); i++)
    render_char (&tile->chars[i], area, pixels + (i / 2 * stride + i % 2) * TW_CHAR_SIZE, stride);
}

/* Draws only some of the grid's cells. `at` counts tiles within the picture. */
static void
render_cells (TwSnapshot *snapshot, const TwGrid *grid, TwRect cells, const TwArea *area, TwPicture *picture,
              TwPoint at)
{
  const gboolean holes = grid != &area->grid;
  const gsize stride = (gsize) picture->width;

  cells = tw_rect_intersect (cells, (TwRect){ 0, 0, grid->width, grid->height });
  for (int y = cells.y; y < cells.y + cells.height; y++) {
    for (int x = cells.x; x < cells.x + cells.width; x++) {
      TwId id = tw_grid_get (grid, x, y);

      if (id != TW_ID_NONE || !holes)
        tw_render_tile (tw_snapshot_get (snapshot, TW_KIND_TILE, id), area,
                        picture->pixels + ((at.y + y) * stride + at.x + x) * TW_TILE_SIZE, stride);
    }
  }
}

static void
render_map (TwSnapshot *snapshot, const TwArea *area, TwPicture *picture, TwPoint at)
{
  const int width = area->grid.width, height = area->grid.height;

  render_cells (snapshot, &area->grid, (TwRect){ 0, 0, width, height }, area, picture, at);
  TW_EACH (TwObject, object, tw_snapshot_children (snapshot, TW_KIND_OBJECT, area->base.id)) {
    const TwId first = object->frames->len > 0 ? g_array_index (object->frames, TwObjectFrame, 0).shape : TW_ID_NONE;
    const TwShape *shape = tw_snapshot_get (snapshot, TW_KIND_SHAPE, first);
    const TwRect *bounds = &object->bounds;

    if (shape != NULL)
      render_cells (snapshot, &shape->grid, (TwRect){ -bounds->x, -bounds->y, width, height }, area, picture,
                    (TwPoint){ at.x + bounds->x, at.y + bounds->y });
  }
}

void
tw_render_shape (TwSnapshot *snapshot, const TwShape *shape, const TwArea *area, TwPicture *picture)
{
  tw_picture_reset (picture, shape->grid.width * TW_TILE_SIZE, shape->grid.height * TW_TILE_SIZE);
  render_cells (snapshot, &shape->grid, (TwRect){ 0, 0, shape->grid.width, shape->grid.height }, area, picture,
                (TwPoint){ 0, 0 });
}

void
tw_render_area (TwSnapshot *snapshot, const TwArea *area, TwPicture *picture)
{
  tw_picture_reset (picture, area->grid.width * TW_TILE_SIZE, area->grid.height * TW_TILE_SIZE);
  render_map (snapshot, area, picture, (TwPoint){ 0, 0 });
}

gboolean
tw_render_world (TwSnapshot *snapshot, TwPicture *picture, GError **error)
{
  const TwRect bounds = tw_world_bounds (snapshot);
  const int width = bounds.width * TW_TILE_SIZE, height = bounds.height * TW_TILE_SIZE;

  if (width == 0)
    return tw_fail (error, TW_ERROR_NOT_FOUND, "The world has no areas to draw.");
  if ((gint64) width * height > TW_MAX_PICTURE_PIXELS)
    return tw_fail (error, TW_ERROR_TOO_LARGE,
                    "A picture of the world would be %dx%d pixels, but the limit is %d in all. "
                    "Move the areas closer together, or draw them one by one.",
                    width, height, TW_MAX_PICTURE_PIXELS);
  tw_picture_reset (picture, width, height);
  TW_EACH (TwArea, area, tw_snapshot_list (snapshot, TW_KIND_AREA))
    render_map (snapshot, area, picture, (TwPoint){ area->at.x - bounds.x, area->at.y - bounds.y });
  return TRUE;
}
