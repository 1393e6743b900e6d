#include "model/graphics/drawing/shapes.h"

#include <glib/gi18n.h>

#include "model/editing.h"
#include "model/graphics/budget/ids.h"
#include "model/graphics/drawing/edits.h"

#define GATHERED_WIDTH 8

static gboolean
check_size (int width, int height, GError **error)
{
  if (MIN (width, height) >= 1 && MAX (width, height) <= TW_MAX_SHAPE_SIDE)
    return TRUE;
  return tw_fail (error, TW_ERROR_INVALID, "A shape cannot be %d × %d tiles: each side is from 1 to %d.", width, height,
                  TW_MAX_SHAPE_SIDE);
}

TwId
tw_shape_add (TwProject *project, TwId tileset, const char *name, int width, int height, GError **error)
{
  g_autofree char *clean = tw_drawing_clean_name (TW_KIND_SHAPE, name, error);

  if (clean == NULL || !check_size (width, height, error) ||
      tw_editing_require (project, TW_KIND_TILESET, tileset, error) == NULL)
    return TW_ID_NONE;

  TwShape *shape = tw_record_new (TW_KIND_SHAPE, tileset, clean);

  tw_grid_reset (&shape->grid, width, height);
  return tw_editing_add (project, _ ("New Shape"), shape, error);
}

gboolean
tw_shape_reorder (TwProject *project, TwId shape, guint position, GError **error)
{
  if (tw_editing_require (project, TW_KIND_SHAPE, shape, error) == NULL)
    return FALSE;
  tw_project_begin (project, _ ("Reorder Shapes"));
  tw_drawing_move (project, TW_KIND_SHAPE, shape, position);
  return tw_project_commit (project, error);
}

TwId
tw_shape_duplicate (TwProject *project, TwId shape_id, GError **error)
{
  const TwShape *shape = tw_editing_require (project, TW_KIND_SHAPE, shape_id, error);

  if (shape == NULL)
    return TW_ID_NONE;

  const TwList shapes = tw_snapshot_children (tw_project_peek (project), TW_KIND_SHAPE, shape->base.owner);
  g_autofree char *wanted = g_strdup_printf (_ ("%s copy"), shape->base.name);
  g_autofree char *name = tw_snapshot_unique_name (tw_project_peek (project), TW_KIND_SHAPE, g_strchug (wanted));
  g_autoptr (GHashTable) copies = tw_ids_new ();
  TwShape *copy = tw_record_clone (shape, shape->base.owner);
  guint position = 0;

  while (shapes.items[position] != shape)
    position++;
  tw_record_set_name (copy, name);
  tw_project_begin (project, _ ("Duplicate Shape"));
  for (int i = 0; i < shape->grid.width * shape->grid.height; i++) {
    const TwId old = shape->grid.cells[i];
    const TwTile *tile = tw_snapshot_get (tw_project_peek (project), TW_KIND_TILE, old);

    if (tile != NULL && !tw_ids_contain (copies, old))
      tw_ids_map (copies, old, tw_project_put (project, tw_record_clone (tile, shape->base.owner)));
    copy->grid.cells[i] = tw_ids_lookup (copies, old);
  }

  const TwId copy_id = tw_project_put (project, copy);

  tw_drawing_move (project, TW_KIND_SHAPE, copy_id, position + 1);
  return tw_project_commit (project, error) ? copy_id : TW_ID_NONE;
}

TwId
tw_shape_gather_loose_tiles (TwProject *project, TwId tileset, GError **error)
{
  TwSnapshot *snapshot = tw_project_peek (project);
  g_autoptr (GHashTable) held = tw_ids_new ();
  g_autoptr (GArray) loose = g_array_new (FALSE, FALSE, sizeof (TwId));

  TW_EACH (TwShape, shape, tw_snapshot_children (snapshot, TW_KIND_SHAPE, tileset))
    tw_ids_add_grid (held, &shape->grid);
  TW_EACH (TwRecord, tile, tw_snapshot_children (snapshot, TW_KIND_TILE, tileset)) {
    if (!tw_ids_contain (held, tile->id) && loose->len < GATHERED_WIDTH * TW_MAX_SHAPE_SIDE)
      g_array_append_val (loose, tile->id);
  }
  if (loose->len == 0) {
    tw_fail (error, TW_ERROR_NOT_FOUND, "Every tile of this tileset is in a shape already.");
    return TW_ID_NONE;
  }

  TwShape *shape = tw_record_new (TW_KIND_SHAPE, tileset, _ ("Loose tiles"));

  tw_grid_reset (&shape->grid, MIN ((int) loose->len, GATHERED_WIDTH), ((int) loose->len - 1) / GATHERED_WIDTH + 1);
  for (guint i = 0; i < loose->len; i++)
    shape->grid.cells[i] = g_array_index (loose, TwId, i);
  return tw_editing_add (project, _ ("Gather Loose Tiles"), shape, error);
}

gboolean
tw_shape_rename (TwProject *project, TwId shape_id, const char *name, GError **error)
{
  const TwShape *shape = tw_editing_require (project, TW_KIND_SHAPE, shape_id, error);
  g_autofree char *clean = shape != NULL ? tw_drawing_clean_name (TW_KIND_SHAPE, name, error) : NULL;

  if (clean == NULL)
    return FALSE;

  TwShape *changed = tw_record_copy (shape);

  tw_record_set_name (changed, clean);
  return tw_editing_put (project, _ ("Rename Shape"), changed, error);
}

gboolean
tw_shape_resize (TwProject *project, TwId shape_id, int width, int height, GError **error)
{
  g_autoptr (TwSnapshot) before = tw_project_snapshot (project);
  const TwShape *shape = tw_editing_require (project, TW_KIND_SHAPE, shape_id, error);

  if (shape == NULL || !check_size (width, height, error))
    return FALSE;

  TwShape *changed = tw_record_copy (shape);

  tw_grid_reset (&changed->grid, width, height);
  for (int i = 0; i < width * height; i++)
    changed->grid.cells[i] = tw_grid_get (&shape->grid, i % width, i / width);
  tw_project_begin (project, _ ("Resize Shape"));
  tw_project_put (project, changed);
  tw_drawing_drop_unused_tiles (project, &shape->grid);
  return tw_project_commit (project, error);
}

static void
remove_frames (GArray *frames, TwId shape)
{
  for (guint i = frames->len; i-- > 0;) {
    if (g_array_index (frames, TwShapeFrame, i).shape == shape)
      g_array_remove_index (frames, i);
  }
}

gboolean
tw_shape_delete (TwProject *project, TwId shape_id, GError **error)
{
  g_autoptr (TwSnapshot) before = tw_project_snapshot (project);
  const TwShape *shape = tw_editing_require (project, TW_KIND_SHAPE, shape_id, error);

  if (shape == NULL)
    return FALSE;
  tw_project_begin (project, _ ("Delete Shape"));
  TW_EACH (TwCharAnimation, animation, tw_snapshot_list (before, TW_KIND_CHAR_ANIMATION)) {
    TwCharAnimation *changed = tw_record_copy (animation);

    remove_frames (changed->frames, shape_id);
    tw_project_put (project, changed);
    if (animation->shape == shape_id)
      tw_project_delete (project, TW_KIND_CHAR_ANIMATION, animation->base.id);
  }
  TW_EACH (TwObject, object, tw_snapshot_list (before, TW_KIND_OBJECT)) {
    TwObject *changed = tw_record_copy (object);

    remove_frames (changed->frames, shape_id);
    tw_project_put (project, changed);
  }
  tw_project_delete (project, TW_KIND_SHAPE, shape_id);
  tw_drawing_drop_unused_tiles (project, &shape->grid);
  return tw_project_commit (project, error);
}
