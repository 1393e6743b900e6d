#include "model/world/areas/tileset.h"

#include <glib/gi18n.h>

#include "model/editing.h"
#include "model/graphics/budget/transfer.h"

/* For each of the area's tiles, the first shape that holds it. */
static gboolean
carry_shapes (TwProject *project, TwSnapshot *before, const TwArea *area, TwId tileset, GError **error)
{
  g_autoptr (GHashTable) wanted = g_hash_table_new (g_int64_hash, g_int64_equal);
  g_autoptr (GArray) shapes = g_array_new (FALSE, FALSE, sizeof (TwId));

  for (int i = 0; i < area->grid.width * area->grid.height; i++)
    if (area->grid.cells[i] != TW_ID_NONE)
      g_hash_table_add (wanted, &area->grid.cells[i]);
  TW_EACH (TwShape, shape, tw_snapshot_children (before, TW_KIND_SHAPE, area->tileset)) {
    gboolean needed = FALSE;

    for (int i = 0; i < shape->grid.width * shape->grid.height; i++)
      needed |= g_hash_table_remove (wanted, &shape->grid.cells[i]);
    if (needed)
      g_array_append_val (shapes, shape->base.id);
  }
  return tw_transfer_shapes (project, before, (TwId *) shapes->data, shapes->len, tileset, error);
}

static gboolean
carry_map (TwProject *project, TwSnapshot *before, const TwArea *area, TwId tileset, GError **error)
{
  TwArea *changed = tw_record_copy (area);
  gboolean carried = tw_transfer_grid (project, before, &changed->grid, tileset, error);

  changed->tileset = tileset;
  tw_project_put (project, changed);
  return carried;
}

static gboolean
carry_frames (TwProject *project, TwSnapshot *before, const TwArea *area, TwId tileset, GError **error)
{
  G_STATIC_ASSERT (sizeof (TwObjectFrame) == sizeof (TwId));

  TW_EACH (TwObject, object, tw_snapshot_children (before, TW_KIND_OBJECT, area->base.id)) {
    TwObject *changed = tw_record_copy (object);
    GArray *frames = changed->frames;
    gboolean carried =
        frames->len == 0 || tw_transfer_shapes (project, before, (TwId *) frames->data, frames->len, tileset, error);

    tw_project_put (project, changed);
    if (!carried)
      return FALSE;
  }
  return TRUE;
}

gboolean
tw_area_set_tileset (TwProject *project, TwId area, TwId tileset, GError **error)
{
  g_autoptr (TwSnapshot) before = tw_project_snapshot (project);
  const TwArea *old = tw_editing_require (project, TW_KIND_AREA, area, error);

  if (old == NULL || tw_editing_require (project, TW_KIND_TILESET, tileset, error) == NULL)
    return FALSE;
  tw_project_begin (project, _ ("Change Tileset"));
  if (carry_shapes (project, before, old, tileset, error) && carry_map (project, before, old, tileset, error) &&
      carry_frames (project, before, old, tileset, error))
    return tw_project_commit (project, error);
  tw_project_abort (project);
  return FALSE;
}
