#include "editor/world/animation-layer.h"

#include <glib/gi18n.h>

#include "model/graphics/char-animation.h"
#include "model/graphics/render.h"
#include "model/world/areas/space.h"

#define BLOCK_SIDE 8 /* tiles */

const TwOverlay tw_animations_overlay = {
  .name = "animations",
  .title = N_ ("Play Animations"),
  .shortcut = "<Control>space",
  .shown = TRUE,
};

/* An animated tile, at the step that it last showed. */
typedef struct {
  TwAnimatedTile source;
  int step;
  TwTile shown;
} Player;

typedef struct {
  TwPoint at;
  Player *player;
  int step; /* in the block's node */
} Cell;

/* Some animated cells of one area that lie close together. */
typedef struct {
  const TwArea *area;
  TwRect bounds;
  GArray *cells; /* Cell */
  GskRenderNode *node;
} Block;

struct TwAnimationLayer {
  GArray *blocks;      /* Block; NULL until they are looked for */
  GHashTable *players; /* TwAnimatedTile * -> Player */
  GHashTable *tables;  /* TwId * of a tileset -> tw_tileset_animated_tiles */
  GSourceOnceFunc due;
  gpointer data;
  guint timer;
};

TwAnimationLayer *
tw_animation_layer_new (GSourceOnceFunc due, gpointer data)
{
  TwAnimationLayer *layer = g_new (TwAnimationLayer, 1);

  *layer = (TwAnimationLayer){
    .players = g_hash_table_new_full (NULL, NULL, NULL, g_free),
    .tables = g_hash_table_new_full (g_int64_hash, g_int64_equal, g_free, (GDestroyNotify) g_hash_table_unref),
    .due = due,
    .data = data,
  };
  return layer;
}

void
tw_animation_layer_forget (TwAnimationLayer *layer)
{
  g_clear_pointer (&layer->blocks, g_array_unref);
  g_hash_table_remove_all (layer->players);
  g_hash_table_remove_all (layer->tables);
}

void
tw_animation_layer_free (TwAnimationLayer *layer)
{
  tw_animation_layer_forget (layer);
  g_clear_handle_id (&layer->timer, g_source_remove);
  g_hash_table_unref (layer->players);
  g_hash_table_unref (layer->tables);
  g_free (layer);
}

static void
clear_block (gpointer data)
{
  Block *block = data;

  g_array_unref (block->cells);
  g_clear_pointer (&block->node, gsk_render_node_unref);
}

static GHashTable *
animated_tiles (TwAnimationLayer *layer, TwSnapshot *world, TwId tileset)
{
  GHashTable *tiles = g_hash_table_lookup (layer->tables, &tileset);

  if (tiles == NULL) {
    tiles = tw_tileset_animated_tiles (world, tileset);
    g_hash_table_insert (layer->tables, g_memdup2 (&tileset, sizeof tileset), tiles);
  }
  return tiles;
}

static Player *
player_for (TwAnimationLayer *layer, TwAnimatedTile *tile)
{
  Player *player = g_hash_table_lookup (layer->players, tile);

  if (player == NULL) {
    player = g_new (Player, 1);
    *player = (Player){ .source = *tile, .step = -1 };
    g_hash_table_insert (layer->players, tile, player);
  }
  return player;
}

static gboolean
is_covered (const TwArea *area, TwPoint cell, const GPtrArray *above)
{
  for (guint i = 0; i < above->len; i++) {
    if (tw_rect_contains (tw_area_bounds (above->pdata[i]), (TwPoint){ area->at.x + cell.x, area->at.y + cell.y }))
      return TRUE;
  }
  return FALSE;
}

static void
find_block (TwAnimationLayer *layer, TwSnapshot *world, const TwArea *area, TwRect cells, const GPtrArray *above)
{
  GHashTable *tiles = animated_tiles (layer, world, area->tileset);
  TwPoint least = { G_MAXINT, G_MAXINT }, most = { 0, 0 };
  Block block = { .area = area };

  for (int i = 0; i < cells.width * cells.height; i++) {
    Cell cell = { .at = { cells.x + i % cells.width, cells.y + i / cells.width }, .step = -1 };
    TwAnimatedTile *tile = g_hash_table_lookup (tiles, &area->grid.cells[cell.at.y * area->grid.width + cell.at.x]);

    if (tile == NULL || is_covered (area, cell.at, above))
      continue;
    cell.player = player_for (layer, tile);
    if (block.cells == NULL)
      block.cells = g_array_new (FALSE, FALSE, sizeof cell);
    g_array_append_val (block.cells, cell);
    least = (TwPoint){ MIN (least.x, cell.at.x), MIN (least.y, cell.at.y) };
    most = (TwPoint){ MAX (most.x, cell.at.x), MAX (most.y, cell.at.y) };
  }
  if (block.cells == NULL)
    return;
  block.bounds = (TwRect){ least.x, least.y, most.x - least.x + 1, most.y - least.y + 1 };
  g_array_append_val (layer->blocks, block);
}

static void
find_blocks (TwAnimationLayer *layer, TwSnapshot *world, const TwViewport *viewport)
{
  g_autoptr (GPtrArray) above = g_ptr_array_new ();
  TwRect visible = tw_rect_coarsen (tw_viewport_visible (viewport), TW_TILE_SIZE);
  TwList areas = tw_snapshot_list (world, TW_KIND_AREA);

  layer->blocks = g_array_new (FALSE, FALSE, sizeof (Block));
  g_array_set_clear_func (layer->blocks, clear_block);
  for (guint i = areas.length; i-- > 0;) {
    const TwArea *area = areas.items[i];
    TwRect seen = tw_rect_intersect (visible, tw_area_bounds (area));

    if (seen.width == 0)
      continue;
    seen.x -= area->at.x;
    seen.y -= area->at.y;
    if (g_hash_table_size (animated_tiles (layer, world, area->tileset)) > 0) {
      for (int y = seen.y; y < seen.y + seen.height; y += BLOCK_SIDE)
        for (int x = seen.x; x < seen.x + seen.width; x += BLOCK_SIDE)
          find_block (layer, world, area, tw_rect_intersect (seen, (TwRect){ x, y, BLOCK_SIDE, BLOCK_SIDE }), above);
    }
    g_ptr_array_add (above, (gpointer) area);
  }
}

/* Brings each player to its step. Returns the microseconds until the next of any, or G_MAXINT64. */
static gint64
advance (TwAnimationLayer *layer, TwSnapshot *world, gint64 time)
{
  gint64 soonest = G_MAXINT64;
  GHashTableIter iter;
  gpointer value;

  g_hash_table_iter_init (&iter, layer->players);
  while (g_hash_table_iter_next (&iter, NULL, &value)) {
    Player *player = value;
    int step = tw_char_animation_step_at (world, player->source.animation, time);

    if (step != player->step)
      tw_char_animation_show (world, player->source.animation, step, player->source.cell, player->shown.chars);
    player->step = step;
    if (tw_char_animation_length (world, player->source.animation) > 1)
      soonest = MIN (soonest, tw_char_animation_wait (player->source.animation, time));
  }
  return soonest;
}

static gboolean
is_current (const Block *block)
{
  for (guint i = 0; i < block->cells->len; i++) {
    const Cell *cell = &g_array_index (block->cells, Cell, i);

    if (cell->step != cell->player->step)
      return FALSE;
  }
  return TRUE;
}

static void
draw_block (Block *block, const TwViewport *viewport)
{
  TwRect bounds = block->bounds;
  TwRect to = tw_viewport_place (viewport, tw_area_pixels (block->area, bounds));
  TwRect seen = tw_rect_intersect (to, (TwRect){ 0, 0, viewport->width, viewport->height });
  g_auto (TwPicture) picture = { 0 };

  tw_picture_reset (&picture, bounds.width * TW_TILE_SIZE, bounds.height * TW_TILE_SIZE);
  for (guint i = 0; i < block->cells->len; i++) {
    Cell *cell = &g_array_index (block->cells, Cell, i);
    int offset = ((cell->at.y - bounds.y) * picture.width + cell->at.x - bounds.x) * TW_TILE_SIZE;

    tw_render_tile (&cell->player->shown, block->area, picture.pixels + offset, picture.width);
    cell->step = cell->player->step;
  }
  g_clear_pointer (&block->node, gsk_render_node_unref);
  block->node = gsk_cairo_node_new (&GRAPHENE_RECT_INIT (seen.x, seen.y, seen.width, seen.height));

  cairo_t *cr = gsk_cairo_node_get_draw_context (block->node);

  tw_draw_picture (cr, &picture, to, 1);
  cairo_destroy (cr);
}

static void
on_timer (gpointer data)
{
  TwAnimationLayer *layer = data;

  layer->timer = 0;
  layer->due (layer->data);
}

void
tw_animation_layer_snapshot (TwAnimationLayer *layer, GtkSnapshot *out, TwSnapshot *world, const TwViewport *viewport,
                             gint64 time)
{
  if (viewport->zoom < TW_ANIMATION_ZOOM || tw_snapshot_list (world, TW_KIND_CHAR_ANIMATION).length == 0)
    return;
  if (layer->blocks == NULL)
    find_blocks (layer, world, viewport);

  gint64 wait = advance (layer, world, time);

  for (guint i = 0; i < layer->blocks->len; i++) {
    Block *block = &g_array_index (layer->blocks, Block, i);

    if (!is_current (block))
      draw_block (block, viewport);
    gtk_snapshot_append_node (out, block->node);
  }
  g_clear_handle_id (&layer->timer, g_source_remove);
  if (wait != G_MAXINT64)
    layer->timer = g_timeout_add_once ((guint) (wait / G_TIME_SPAN_MILLISECOND) + 1, on_timer, layer);
}
