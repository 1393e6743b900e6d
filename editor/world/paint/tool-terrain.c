/* Paints or erases the chosen terrain. */
#include <glib/gi18n.h>

#include "editor/world/paint/nib.h"
#include "editor/world/paint/preview.h"
#include "editor/world/paint/state.h"
#include "model/world/brushes/terrain.h"

/* Ctrl does the opposite of the setting. */
static gboolean
erases (const TwStroke *stroke)
{
  const TwPaintState *state = tw_paint_state (stroke->document);
  const GdkModifierType modifiers = stroke->button != 0 ? state->pressed_with : stroke->modifiers;

  return state->settings[TW_PAINT_ERASE_TERRAIN] != ((modifiers & GDK_CONTROL_MASK) != 0);
}

static const TwTerrain *
get_terrain (const TwStroke *stroke)
{
  return tw_paint_state_get_terrain (tw_paint_state (stroke->document), tw_stroke_get_area (stroke));
}

static gboolean
paint (const TwStroke *stroke, TwRect cells, GError **error)
{
  const TwTerrain *terrain = get_terrain (stroke);

  if (terrain == NULL)
    return tw_fail (error, TW_ERROR_NOT_FOUND, "This tileset has no terrains yet. Make one in the Terrains tab.");
  return tw_area_paint_terrain (tw_document_get_project (stroke->document), stroke->area, terrain->base.id, cells,
                                erases (stroke), error);
}

static gboolean
press (const TwStroke *stroke, GError **error)
{
  return tw_nib_press (stroke, paint, error);
}

static gboolean
drag (const TwStroke *stroke, GError **error)
{
  return tw_nib_drag (stroke, paint, error);
}

static gboolean
release (const TwStroke *stroke, GError **error)
{
  return tw_nib_release (stroke, paint, error);
}

static void
draw (const TwScene *scene, const TwArea *area, const TwStroke *stroke)
{
  const TwTerrain *terrain = get_terrain (stroke);
  g_auto (TwPatch) patch = { 0 };

  if (terrain != NULL)
    patch = tw_terrain_paint (scene->snapshot, terrain, &area->grid, tw_nib_cells (stroke), erases (stroke));
  tw_preview_patch (scene, scene->snapshot, area, &patch);
  tw_nib_draw (scene, area, stroke);
}

const TwTool tw_terrain_tool = {
  .name = "terrain",
  .title = N_ ("Terrain"),
  .icon = "tw-paint-terrain-symbolic",
  .shortcut = "t",
  .hint = N_ ("Drag to paint terrain. Ctrl erases it. Shift drags a rectangle."),
  .undo_label = N_ ("Paint Terrain"),
  .press = press,
  .drag = drag,
  .release = release,
  .draw = draw,
};
