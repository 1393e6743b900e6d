/* The canvas's layer of animated cells, which needs no screen. */
#include "editor/world/animation-layer.h"
#include "importers/template.h"
#include "model/graphics/animate.h"
#include "model/graphics/render.h"

#define SIDE 400

static void
note_due (gpointer due)
{
  *(gboolean *) due = TRUE;
}

/* NULL if the layer is empty. */
static GskRenderNode *
draw (TwAnimationLayer *layer, TwProject *project, const TwViewport *viewport, gint64 time)
{
  GtkSnapshot *snapshot = gtk_snapshot_new ();

  tw_animation_layer_snapshot (layer, snapshot, tw_project_peek (project), viewport, time);
  return gtk_snapshot_free_to_node (snapshot);
}

/* The starter game with one animation, of a shape that is 2x2 tiles. */
static TwProject *
world_new (TwMotion motion)
{
  TwProject *project = tw_template_load ("starter", NULL);
  const TwRecord *record;

  while ((record = tw_snapshot_list (tw_project_peek (project), TW_KIND_CHAR_ANIMATION).items[0]) != NULL)
    g_assert_true (tw_char_animation_delete (project, record->id, NULL));
  record = tw_snapshot_find (tw_project_peek (project), TW_KIND_SHAPE, "Large crystals");
  g_assert_true (tw_shape_animate (project, record->id, motion, NULL) != TW_ID_NONE);
  return project;
}

static TwViewport
viewport_on (TwProject *project, const char *name)
{
  const TwArea *area = tw_snapshot_find (tw_project_peek (project), TW_KIND_AREA, name);

  return (TwViewport){ 1, area->at.x * TW_TILE_SIZE, area->at.y * TW_TILE_SIZE, SIDE, SIDE, 1 };
}

/* Returns the number of animated cells. */
static int
assert_shows_step (TwSnapshot *snapshot, const TwArea *area, GskRenderNode *node, int step)
{
  g_autoptr (GHashTable) tiles = tw_tileset_animated_tiles (snapshot, area->tileset);
  g_autoptr (cairo_surface_t) image = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, SIDE, SIDE);
  const guint32 *pixels = (const guint32 *) cairo_image_surface_get_data (image);
  cairo_t *cr = cairo_create (image);
  int count = 0;

  gsk_render_node_draw (node, cr);
  cairo_destroy (cr);
  for (int cell = 0; cell < SIDE * SIDE / 256; cell++) {
    TwPoint at = { cell % (SIDE / TW_TILE_SIZE), cell / (SIDE / TW_TILE_SIZE) };
    TwId id = tw_grid_get (&area->grid, at.x, at.y);
    const TwAnimatedTile *animated = g_hash_table_lookup (tiles, &id);
    guint8 colours[256];
    TwTile tile = { 0 };

    memset (colours, TW_TRANSPARENT, sizeof colours);
    if (animated != NULL) {
      tw_char_animation_show (snapshot, animated->animation, step, animated->cell, tile.chars);
      tw_render_tile (&tile, area, colours, TW_TILE_SIZE);
      count++;
    }
    for (int i = 0; i < 256; i++)
      g_assert_cmphex (pixels[(at.y * 16 + i / 16) * SIDE + at.x * 16 + i % 16], ==, tw_colour_to_pixel (colours[i]));
  }
  return count;
}

static void
test_shows_each_step (void)
{
  for (TwMotion motion = TW_MOTION_LEFT; motion <= TW_MOTION_COLOURS; motion++) {
    gboolean due = FALSE;
    g_autoptr (TwProject) project = world_new (motion);
    g_autoptr (TwAnimationLayer) layer = tw_animation_layer_new (note_due, &due);
    TwSnapshot *snapshot = tw_project_peek (project);
    TwViewport viewport = viewport_on (project, "Crystal Caverns");
    gint64 duration = tw_char_animation_step_time (tw_snapshot_list (snapshot, TW_KIND_CHAR_ANIMATION).items[0]);

    for (int step = 0; step < 4; step++) {
      g_autoptr (GskRenderNode) node = draw (layer, project, &viewport, (step + 1) * duration - 1);

      g_assert_cmpint (
          assert_shows_step (snapshot, tw_snapshot_find (snapshot, TW_KIND_AREA, "Crystal Caverns"), node, step), >, 4);
    }
    while (!due)
      g_main_context_iteration (NULL, TRUE);
  }
}

static void
test_redraws_only_at_a_step (void)
{
  gboolean due = FALSE;
  g_autoptr (TwProject) project = world_new (TW_MOTION_UP);
  g_autoptr (TwAnimationLayer) layer = tw_animation_layer_new (note_due, &due);
  TwViewport viewport = viewport_on (project, "Crystal Caverns");
  g_autoptr (GskRenderNode) first = draw (layer, project, &viewport, 0);
  g_autoptr (GskRenderNode) same = draw (layer, project, &viewport, 1000);

  g_assert_true (gsk_container_node_get_child (first, 0) == gsk_container_node_get_child (same, 0));
}

static void
assert_idle (TwProject *project, TwViewport viewport)
{
  gboolean due = FALSE;
  g_autoptr (TwAnimationLayer) layer = tw_animation_layer_new (note_due, &due);

  g_assert_null (draw (layer, project, &viewport, 0));
  g_assert_null (g_main_context_find_source_by_user_data (NULL, layer));
}

static void
test_is_idle_with_nothing_in_view (void)
{
  g_autoptr (TwProject) project = world_new (TW_MOTION_UP);
  TwViewport caverns = viewport_on (project, "Crystal Caverns");
  TwArea *cover = tw_record_new (TW_KIND_AREA, TW_ID_NONE, "Cover");

  assert_idle (project, viewport_on (project, "Forest Edge"));
  assert_idle (project, (TwViewport){ 0.25, 0, 0, 2000, 2000, 1 });

  cover->at = (TwPoint){ (int) caverns.left / TW_TILE_SIZE, (int) caverns.top / TW_TILE_SIZE };
  tw_grid_reset (&cover->grid, 30, 30);
  tw_project_begin (project, "Cover");
  tw_project_put (project, cover);
  g_assert_true (tw_project_commit (project, NULL));
  assert_idle (project, caverns);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  /* Render nodes need GTK's types, but not the display that it fails to open. */
  g_setenv ("GDK_BACKEND", "x11", TRUE);
  g_unsetenv ("DISPLAY");
  gtk_init_check ();
  g_test_add_func ("/layer/shows-each-step", test_shows_each_step);
  g_test_add_func ("/layer/redraws-only-at-a-step", test_redraws_only_at_a_step);
  g_test_add_func ("/layer/is-idle-with-nothing-in-view", test_is_idle_with_nothing_in_view);
  return g_test_run ();
}
