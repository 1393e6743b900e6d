/* Draws the shape on its canvas: the picture over a chequer, the grid, collision, and what is shared. */
#include "editor/tiles/shape-editor.h"

#include "editor/canvas/collision-marks.h"
#include "model/graphics/drawing/chars.h"
#include "model/graphics/render.h"

#define LEAST_GRID_STEP 12 /* widget pixels */

static const GdkRGBA shared_colour = { 1, 0.6F, 0.1F, 1 };

typedef struct {
  const TwShapeEditor *editor;
  TwSnapshot *snapshot;
  const TwShape *shape;
  cairo_t *cr;
  const TwViewport *viewport;
} Scene;

static TwRect
place_square (const Scene *scene, int x, int y, int side)
{
  return tw_viewport_place (scene->viewport, (TwRect){ x * side, y * side, side, side });
}

static const TwTile *
tile_at (const Scene *scene, int x, int y)
{
  return tw_snapshot_get (scene->snapshot, TW_KIND_TILE, tw_grid_get (&scene->shape->grid, x, y));
}

static void
draw_grid (const Scene *scene, int step, float strength)
{
  const GdkRGBA grey = { 0.65F, 0.65F, 0.65F, strength };
  const int width = scene->shape->grid.width * TW_TILE_SIZE, height = scene->shape->grid.height * TW_TILE_SIZE;

  if (step * scene->viewport->zoom < LEAST_GRID_STEP)
    return;
  for (int x = step; x < width; x += step) {
    TwRect line = tw_viewport_place (scene->viewport, (TwRect){ x, 0, 0, height });

    tw_draw_fill (scene->cr, (TwRect){ line.x, line.y, 1, line.height }, &grey);
  }
  for (int y = step; y < height; y += step) {
    TwRect line = tw_viewport_place (scene->viewport, (TwRect){ 0, y, width, 0 });

    tw_draw_fill (scene->cr, (TwRect){ line.x, line.y, line.width, 1 }, &grey);
  }
}

/* A turned-down corner. */
static void
draw_shared_mark (cairo_t *cr, TwRect cell)
{
  const int side = CLAMP (cell.width / 5, 4, 16);

  cairo_move_to (cr, cell.x + cell.width - side, cell.y);
  cairo_rel_line_to (cr, side, 0);
  cairo_rel_line_to (cr, 0, side);
  cairo_close_path (cr);
  gdk_cairo_set_source_rgba (cr, &shared_colour);
  cairo_fill_preserve (cr);
  cairo_set_source_rgba (cr, 0, 0, 0, 0.7);
  cairo_set_line_width (cr, 1);
  cairo_stroke (cr);
}

static void
draw_cells (const Scene *scene, TwRect cells)
{
  const gboolean collision = tw_shape_editor_is_on (scene->editor, "show-collision") ||
                             g_str_equal (tw_pixel_editor_get_tool (scene->editor->pixels)->name, "collision");
  g_autofree TwSharing *sharing =
      tw_shape_editor_is_on (scene->editor, "show-shared") ? tw_shape_sharing (scene->snapshot, scene->shape) : NULL;

  for (int y = cells.y; y < cells.y + cells.height; y++) {
    for (int x = cells.x; x < cells.x + cells.width; x++) {
      const TwTile *tile = tile_at (scene, x, y);
      const int i = y * scene->shape->grid.width + x;

      if (tile != NULL && collision)
        tw_draw_collision (scene->cr, place_square (scene, x, y, TW_TILE_SIZE), tile->collision, tile->slope);
      if (sharing != NULL && sharing[i].repeats + sharing[i].shapes > 0)
        draw_shared_mark (scene->cr, place_square (scene, x, y, TW_TILE_SIZE));
    }
  }
}

/* Frames what else would change with the pixel under the pointer. */
static void
draw_twins (const Scene *scene, TwRect cells, TwPoint at)
{
  const TwPoint pointed = { at.x / TW_CHAR_SIZE, at.y / TW_CHAR_SIZE };
  const TwTile *own = tile_at (scene, pointed.x / 2, pointed.y / 2);
  const gboolean everywhere = tw_shape_editor_is_on (scene->editor, "everywhere");

  if (own == NULL)
    return;

  const TwChar *character = &own->chars[pointed.y % 2 * 2 + pointed.x % 2];
  const guint64 pixels = tw_char_pixels (character);

  for (int y = 2 * cells.y; y < 2 * (cells.y + cells.height); y++) {
    for (int x = 2 * cells.x; x < 2 * (cells.x + cells.width); x++) {
      const TwTile *tile = tile_at (scene, x / 2, y / 2);
      const TwChar *other = tile != NULL ? &tile->chars[y % 2 * 2 + x % 2] : NULL;

      if (other != NULL && !tw_point_equal (pointed, (TwPoint){ x, y }) &&
          (other == character || (everywhere && pixels != 0 && tw_char_pixels (other) == pixels)))
        tw_draw_frame (scene->cr, place_square (scene, x, y, TW_CHAR_SIZE), 1, &shared_colour);
    }
  }
}

void
tw_shape_editor_draw (gpointer editor, cairo_t *cr, const TwViewport *viewport)
{
  const TwShapeEditor *self = editor;
  const Scene scene = { self, tw_tile_context_peek (self->context), tw_tile_context_get_shape (self->context), cr,
                        viewport };
  const TwRect cells = tw_rect_intersect (tw_rect_coarsen (tw_viewport_visible (viewport), TW_TILE_SIZE),
                                          (TwRect){ 0, 0, scene.shape->grid.width, scene.shape->grid.height });
  g_auto (TwPicture) picture = { 0 };
  TwPoint at;

  tw_render_shape (scene.snapshot, scene.shape, tw_tile_context_get_colours (self->context), &picture);

  const TwRect all = tw_viewport_place (viewport, (TwRect){ 0, 0, picture.width, picture.height });

  tw_draw_chequer (cr, all);
  tw_draw_picture (cr, &picture, all, 1);
  tw_draw_frame (cr, tw_rect_grow (all, 1), 1, &(GdkRGBA){ 0.5F, 0.5F, 0.5F, 1 });
  if (tw_shape_editor_is_on (self, "grid")) {
    draw_grid (&scene, TW_CHAR_SIZE, 0.3F);
    draw_grid (&scene, TW_TILE_SIZE, 0.7F);
  }
  draw_cells (&scene, cells);
  if (tw_pixel_editor_get_pointer (self->pixels, &at))
    draw_twins (&scene, cells, at);
}
