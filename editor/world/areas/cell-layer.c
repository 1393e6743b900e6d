#include "editor/world/areas/cell-layer.h"

#include <math.h>
#include <string.h>

/* The pixels of a mark's side. Smaller cells get one colour, and larger ones a stretched mark. */
#define LEAST_SIDE 7
#define MOST_SIDE 128
#define TINT 0.6F

typedef struct {
  TwId id;
  guint16 *codes;
  cairo_surface_t *tints; /* a pixel a cell, or NULL until it is needed */
} Coded;

struct TwCellLayer {
  TwProject *project;
  const TwCellMarks *marks;
  gpointer data;
  GHashTable *areas;  /* a set of Coded */
  GHashTable *stamps; /* a code to its mark, as an image */
  int side;           /* of the stamps */
};

static void
coded_free (gpointer data)
{
  Coded *coded = data;

  g_clear_pointer (&coded->tints, cairo_surface_destroy);
  g_free (coded->codes);
  g_free (coded);
}

void
tw_cell_layer_forget (TwCellLayer *layer)
{
  g_hash_table_remove_all (layer->areas);
}

static void
on_changed (TwCellLayer *layer, const TwChanges *changes)
{
  for (const TwChange *change = changes->items; change < changes->items + changes->length; change++) {
    const TwTile *before = change->before, *after = change->after;

    if (change->kind == TW_KIND_AREA)
      g_hash_table_remove (layer->areas, &change->id);
    else if (change->kind == TW_KIND_TILE && (before == NULL || after == NULL ||
                                              before->collision != after->collision || before->slope != after->slope))
      tw_cell_layer_forget (layer);
  }
}

TwCellLayer *
tw_cell_layer_new (TwProject *project, const TwCellMarks *marks, gpointer data)
{
  TwCellLayer *layer = g_new (TwCellLayer, 1);

  *layer = (TwCellLayer){
    .project = g_object_ref (project),
    .marks = marks,
    .data = data,
    .areas = g_hash_table_new_full (g_int64_hash, g_int64_equal, coded_free, NULL),
    .stamps = g_hash_table_new_full (NULL, NULL, NULL, (GDestroyNotify) cairo_surface_destroy),
  };
  g_signal_connect_swapped (project, "changed", G_CALLBACK (on_changed), layer);
  return layer;
}

void
tw_cell_layer_free (TwCellLayer *layer)
{
  g_signal_handlers_disconnect_by_data (layer->project, layer);
  g_object_unref (layer->project);
  g_hash_table_unref (layer->areas);
  g_hash_table_unref (layer->stamps);
  g_free (layer);
}

static Coded *
code_area (TwCellLayer *layer, TwSnapshot *snapshot, const TwArea *area)
{
  Coded *coded = g_hash_table_lookup (layer->areas, &area->base.id);
  const TwId *cells = area->grid.cells;
  int count = area->grid.width * area->grid.height;

  if (coded != NULL)
    return coded;
  coded = g_new (Coded, 1);
  *coded = (Coded){ .id = area->base.id, .codes = g_new (guint16, count) };
  for (int i = 0; i < count; i++)
    coded->codes[i] = i > 0 && cells[i] == cells[i - 1] ? coded->codes[i - 1]
                                                        : layer->marks->code (layer->data, snapshot, area, cells[i]);
  g_hash_table_add (layer->areas, coded);
  return coded;
}

static guint32 *
pixels_of (cairo_surface_t *image)
{
  return (guint32 *) cairo_image_surface_get_data (image);
}

static cairo_surface_t *
tints_of (TwCellLayer *layer, Coded *coded, const TwGrid *grid)
{
  guint32 *pixels;

  if (coded->tints != NULL)
    return coded->tints;
  coded->tints = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, grid->width, grid->height);
  pixels = pixels_of (coded->tints);
  for (int i = 0; i < grid->width * grid->height; i++)
    if (coded->codes[i] != 0) {
      GdkRGBA tint = *layer->marks->colour (coded->codes[i]);

      tint.alpha = TINT;
      pixels[i] = tw_rgba_to_pixel (&tint);
    }
  cairo_surface_mark_dirty (coded->tints);
  return coded->tints;
}

static const guint32 *
stamp_of (TwCellLayer *layer, guint16 code)
{
  cairo_surface_t *stamp = g_hash_table_lookup (layer->stamps, GUINT_TO_POINTER (code));

  if (stamp == NULL) {
    cairo_t *cr;

    stamp = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, layer->side, layer->side);
    cr = cairo_create (stamp);
    layer->marks->draw (cr, (TwRect){ 0, 0, layer->side, layer->side }, code);
    cairo_destroy (cr);
    cairo_surface_flush (stamp);
    g_hash_table_insert (layer->stamps, GUINT_TO_POINTER (code), stamp);
  }
  return pixels_of (stamp);
}

static cairo_surface_t *
stamp_cells (TwCellLayer *layer, const Coded *coded, const TwGrid *grid, TwRect cells)
{
  int side = layer->side;
  gsize stride = (gsize) cells.width * side;
  cairo_surface_t *image = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, cells.width * side, cells.height * side);

  for (int y = 0; y < cells.height; y++) {
    for (int x = 0; x < cells.width; x++) {
      guint16 code = coded->codes[(cells.y + y) * grid->width + cells.x + x];
      const guint32 *from = code != 0 ? stamp_of (layer, code) : NULL;
      guint32 *to = pixels_of (image) + (y * stride + x) * side;

      for (int row = 0; from != NULL && row < side; row++)
        memcpy (to + row * stride, from + row * side, side * sizeof *to);
    }
  }
  cairo_surface_mark_dirty (image);
  return image;
}

void
tw_cell_layer_draw (TwCellLayer *layer, const TwScene *scene, const TwArea *area)
{
  double cell = TW_TILE_SIZE * scene->viewport->zoom;
  int side = MIN ((int) floor (cell * scene->viewport->scale), MOST_SIDE);
  TwRect cells = tw_scene_visible_cells (scene, area);
  g_autoptr (cairo_surface_t) image = NULL;
  Coded *coded;

  if (cells.width == 0)
    return;
  coded = code_area (layer, scene->snapshot, area);
  if (cell < LEAST_SIDE) {
    tw_draw_image (scene->cr, tints_of (layer, coded, &area->grid), tw_scene_place (scene, area, tw_area_cells (area)),
                   1);
    return;
  }
  if (side != layer->side)
    g_hash_table_remove_all (layer->stamps);
  layer->side = side;
  image = stamp_cells (layer, coded, &area->grid, cells);
  tw_draw_image (scene->cr, image, tw_scene_place (scene, area, cells), 1);
}
