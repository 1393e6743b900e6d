#include "editor/world/area-cache.h"

#include "editor/canvas/display.h"
#include "editor/canvas/draw.h"
#include "editor/world/scene.h"
#include "editor/world/tile-cache.h"

#define PATCH_SIDE 256 /* pixels */

typedef struct {
  TwId area;
  int detail;
  TwRect cells; /* within the area */
} Key;

typedef struct {
  Key key;
  cairo_surface_t *image;
  guint64 frame; /* when it was last drawn */
  GList link;
} Patch;

struct TwAreaCache {
  TwProject *project;
  TwTileCache *tiles;
  GHashTable *patches; /* a set of Patch */
  GQueue by_age;       /* the same, most recently drawn first */
  gsize size, budget;
  guint64 frame;
};

static guint
key_hash (gconstpointer data)
{
  const Key *key = data;

  return (guint) key->area + 8191U * key->cells.x + 524287U * key->cells.y + key->detail;
}

static gboolean
key_equal (gconstpointer a, gconstpointer b)
{
  const Key *first = a, *second = b;

  return first->area == second->area && first->detail == second->detail && first->cells.x == second->cells.x &&
         first->cells.y == second->cells.y;
}

static gsize
patch_size (const Patch *patch)
{
  return (gsize) cairo_image_surface_get_stride (patch->image) * cairo_image_surface_get_height (patch->image);
}

static void
drop_patch (TwAreaCache *cache, Patch *patch)
{
  cache->size -= patch_size (patch);
  g_queue_unlink (&cache->by_age, &patch->link);
  g_hash_table_remove (cache->patches, patch);
  cairo_surface_destroy (patch->image);
  g_free (patch);
}

static void
copy_square (guint32 *to, int stride, const guint32 *from, int side)
{
  for (int y = 0; y < side; y++)
    for (int x = 0; x < side; x++)
      to[y * stride + x] = *from++;
}

/* Paints the cells that differ from `before`, or hold one of `tiles` (which may be NULL). With no `before`, all. */
static void
paint_patch (TwAreaCache *cache, const Patch *patch, const TwArea *area, const TwArea *before, GHashTable *tiles)
{
  TwRect cells = patch->key.cells;
  int side = TW_TILE_SIZE >> patch->key.detail;
  int stride = cells.width * side;
  guint32 *pixels = (guint32 *) cairo_image_surface_get_data (patch->image);
  const guint32 *art = NULL; /* of the tile `last` */
  TwId last = TW_ID_NONE;

  for (int y = 0; y < cells.height; y++) {
    for (int x = 0; x < cells.width; x++) {
      int index = (cells.y + y) * area->grid.width + cells.x + x;
      const TwId *cell = &area->grid.cells[index];

      if (before != NULL && before->grid.cells[index] == *cell &&
          (tiles == NULL || !g_hash_table_contains (tiles, cell)))
        continue;
      if (art == NULL)
        cairo_surface_flush (patch->image);
      if (art == NULL || *cell != last)
        art = tw_tile_cache_get (cache->tiles, tw_project_peek (cache->project), area, *cell, patch->key.detail);
      last = *cell;
      copy_square (pixels + (y * stride + x) * side, stride, art, side);
    }
  }
  if (art != NULL)
    cairo_surface_mark_dirty (patch->image);
}

static Patch *
use_patch (TwAreaCache *cache, const TwArea *area, Key key)
{
  Patch *patch = g_hash_table_lookup (cache->patches, &key);
  int side = TW_TILE_SIZE >> key.detail;

  if (patch != NULL) {
    g_queue_unlink (&cache->by_age, &patch->link);
  } else {
    patch = g_new (Patch, 1);
    *patch = (Patch){ .key = key, .link.data = patch };
    patch->image = cairo_image_surface_create (CAIRO_FORMAT_RGB24, key.cells.width * side, key.cells.height * side);
    paint_patch (cache, patch, area, NULL, NULL);
    g_hash_table_add (cache->patches, patch);
    cache->size += patch_size (patch);
  }
  patch->frame = cache->frame;
  g_queue_push_head_link (&cache->by_age, &patch->link);
  return patch;
}

static gboolean
same_size_and_look (const TwArea *a, const TwArea *b)
{
  return a->grid.width == b->grid.width && a->grid.height == b->grid.height && tw_area_look (a) == tw_area_look (b);
}

/* `change` is that of the patch's area, and `tiles` the set of changed tiles. Either may be NULL. */
static void
update_patch (TwAreaCache *cache, Patch *patch, const TwChange *change, GHashTable *tiles)
{
  const TwArea *area = tw_snapshot_get (tw_project_peek (cache->project), TW_KIND_AREA, patch->key.area);
  const TwArea *before = change != NULL ? change->before : area;

  if (area == NULL || before == NULL || !same_size_and_look (area, before))
    drop_patch (cache, patch);
  else
    paint_patch (cache, patch, area, before, tiles);
}

static void
on_changed (TwAreaCache *cache, const TwChanges *changes)
{
  g_autoptr (GHashTable) areas = g_hash_table_new (g_int64_hash, g_int64_equal);
  g_autoptr (GHashTable) tiles = g_hash_table_new (g_int64_hash, g_int64_equal);

  for (const TwChange *change = changes->items; change < changes->items + changes->length; change++)
    if (change->kind == TW_KIND_AREA || change->kind == TW_KIND_TILE)
      g_hash_table_insert (change->kind == TW_KIND_AREA ? areas : tiles, (gpointer) &change->id, (gpointer) change);

  gboolean tiles_changed = g_hash_table_size (tiles) > 0;

  if (tiles_changed)
    tw_tile_cache_forget (cache->tiles, tiles);
  for (GList *link = cache->by_age.head, *next; link != NULL; link = next) {
    Patch *patch = link->data;
    const TwChange *change = g_hash_table_lookup (areas, &patch->key.area);

    next = link->next;
    if (change != NULL || tiles_changed)
      update_patch (cache, patch, change, tiles_changed ? tiles : NULL);
  }
}

static void
drop_patches (TwAreaCache *cache)
{
  while (cache->by_age.head != NULL)
    drop_patch (cache, cache->by_age.head->data);
}

static void
on_palette_changed (TwAreaCache *cache)
{
  drop_patches (cache);
  tw_tile_cache_free (cache->tiles);
  cache->tiles = tw_tile_cache_new ();
}

TwAreaCache *
tw_area_cache_new (TwProject *project, gsize budget)
{
  TwAreaCache *cache = g_new0 (TwAreaCache, 1);

  cache->project = g_object_ref (project);
  cache->tiles = tw_tile_cache_new ();
  cache->patches = g_hash_table_new (key_hash, key_equal);
  cache->budget = budget;
  g_signal_connect_swapped (project, "changed", G_CALLBACK (on_changed), cache);
  g_signal_connect_swapped (tw_display (), "palette-changed", G_CALLBACK (on_palette_changed), cache);
  return cache;
}

void
tw_area_cache_free (TwAreaCache *cache)
{
  drop_patches (cache);
  g_signal_handlers_disconnect_by_data (tw_display (), cache);
  g_signal_handlers_disconnect_by_data (cache->project, cache);
  g_object_unref (cache->project);
  g_hash_table_unref (cache->patches);
  tw_tile_cache_free (cache->tiles);
  g_free (cache);
}

gsize
tw_area_cache_size (const TwAreaCache *cache)
{
  return cache->size;
}

static void
draw_area (TwAreaCache *cache, cairo_t *cr, const TwViewport *viewport, const TwArea *area, int detail)
{
  int side = PATCH_SIDE / (TW_TILE_SIZE >> detail); /* tiles */
  TwRect all = tw_area_cells (area);
  TwRect seen = tw_rect_coarsen (tw_viewport_visible (viewport), TW_TILE_SIZE);

  seen.x -= area->at.x;
  seen.y -= area->at.y;

  TwRect patches = tw_rect_coarsen (tw_rect_intersect (seen, all), side);

  for (int y = patches.y; y < patches.y + patches.height; y++) {
    for (int x = patches.x; x < patches.x + patches.width; x++) {
      TwRect cells = tw_rect_intersect ((TwRect){ x * side, y * side, side, side }, all);
      const Patch *patch = use_patch (cache, area, (Key){ area->base.id, detail, cells });

      tw_draw_image (cr, patch->image, tw_viewport_place (viewport, tw_area_pixels (area, cells)), 1);
    }
  }
}

void
tw_area_cache_draw (TwAreaCache *cache, cairo_t *cr, const TwViewport *viewport)
{
  int detail = 0;

  while (detail < TW_N_DETAILS - 1 && viewport->zoom * viewport->scale * (2 << detail) <= 1)
    detail++;
  cache->frame++;
  TW_EACH (TwArea, area, tw_snapshot_list (tw_project_peek (cache->project), TW_KIND_AREA))
    draw_area (cache, cr, viewport, area, detail);
  while (cache->size > cache->budget && ((Patch *) cache->by_age.tail->data)->frame != cache->frame)
    drop_patch (cache, cache->by_age.tail->data);
}
