/* Each tile's collision and slope. */
#include <glib/gi18n.h>

#include "editor/canvas/collision-marks.h"
#include "editor/world/areas/legend.h"
#include "editor/world/areas/overlays.h"

#define LAYER_KEY "collision-layer"
#define SLOPE_SHIFT TW_N_COLLISION_KINDS
#define FLAGS ((1 << SLOPE_SHIFT) - 1)

static guint16
code_of (gpointer data, TwSnapshot *snapshot, const TwArea *area, TwId id)
{
  const TwTile *tile = tw_snapshot_get (snapshot, TW_KIND_TILE, id);

  return tile != NULL && tile->collision != 0 ? (guint16) (tile->collision | tile->slope << SLOPE_SHIFT) : 0;
}

static void
draw_mark (cairo_t *cr, TwRect rect, guint16 code)
{
  tw_draw_collision (cr, rect, code & FLAGS, code >> SLOPE_SHIFT);
}

static const GdkRGBA *
colour_of (guint16 code)
{
  return tw_collision_colour (code & FLAGS);
}

static const TwCellMarks marks = { code_of, draw_mark, colour_of };

static void
draw (const TwScene *scene, const TwArea *area)
{
  tw_draw_fill (scene->cr, tw_scene_place (scene, area, tw_area_cells (area)), &(GdkRGBA){ 0, 0, 0, 0.35F });
  tw_cell_layer_draw (g_object_get_data (G_OBJECT (scene->document), LAYER_KEY), scene, area);
}

const TwOverlay tw_collision_overlay = { "collision", N_ ("Collision and Slopes"), "c", .draw = draw };

void
tw_collision_overlay_install (const TwWorldParts *parts)
{
  GtkBox *legend = tw_legend_add (parts, &tw_collision_overlay, GTK_ALIGN_START);

  g_object_set_data_full (G_OBJECT (parts->document), LAYER_KEY,
                          tw_cell_layer_new (tw_document_get_project (parts->document), &marks, NULL),
                          (GDestroyNotify) tw_cell_layer_free);
  for (int i = 0; i < TW_N_COLLISION_KINDS; i++) {
    tw_legend_append (legend, &marks, (guint16) tw_collision_kinds[i].flag, _ (tw_collision_kinds[i].name));
    if (tw_collision_kinds[i].flag == TW_COLLISION_GROUND)
      tw_legend_append (legend, &marks, TW_COLLISION_GROUND | TW_SLOPE_UP << SLOPE_SHIFT, _ ("Slope"));
  }
}
