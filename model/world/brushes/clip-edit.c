/* Pasting, moving and deleting what a clip holds. */
#include <glib/gi18n.h>

#include "model/editing.h"
#include "model/field.h"
#include "model/graphics/budget/transfer.h"
#include "model/world/brushes/clip.h"
#include "model/world/paint.h"
#include "model/world/placed.h"

static gboolean
put_tiles (TwProject *project, const TwClip *clip, const TwArea *area, TwPoint at, GError **error)
{
  g_auto (TwPatch) whole = tw_clip_patch (clip, at);
  const TwRect cells = tw_rect_intersect (tw_patch_bounds (&whole), tw_grid_bounds (&area->grid));
  g_auto (TwPatch) patch = tw_patch_new (cells, clip->flip);

  TW_EACH_CELL (cell, cells)
    tw_patch_set (&patch, cell, tw_patch_get (&whole, cell));
  return tw_transfer_grid (project, clip->source, &patch.grid, area->tileset, error) &&
         tw_area_apply (project, area->base.id, &patch, _ ("Paint"), error);
}

static gboolean
is_within (const TwArea *area, gconstpointer thing)
{
  const TwRect bounds = tw_placed_bounds (thing);

  return tw_rect_overlaps ((TwRect){ bounds.x, bounds.y, MAX (bounds.width, 1), MAX (bounds.height, 1) },
                           tw_grid_bounds (&area->grid));
}

/* Takes the reference to `thing`. */
static gboolean
put_thing (TwProject *project, const TwClip *clip, const TwArea *area, TwRecord *thing, GError **error)
{
  const GArray *frames = thing->kind == TW_KIND_OBJECT ? ((TwObject *) thing)->frames : NULL;
  gboolean done = TRUE;

  for (guint i = 0; done && frames != NULL && i < frames->len; i++)
    done = tw_transfer_shapes (project, clip->source, &g_array_index (frames, TwObjectFrame, i).shape, 1, area->tileset,
                               error);
  thing->owner = area->base.id;
  tw_project_put (project, thing);
  return done;
}

/* `copies` leads from an original's id to its copy. */
static void
relink (TwRecord *thing, GHashTable *copies)
{
  TW_EACH_FIELD (field, tw_kind_info (thing->kind)->fields) {
    const TwRecord *target =
        field->type == TW_FIELD_REF ? g_hash_table_lookup (copies, &TW_FIELD_VALUE (TwId, thing, field)) : NULL;

    if (target != NULL)
      TW_FIELD_VALUE (TwId, thing, field) = target->id;
  }
}

static gboolean
paste_things (TwProject *project, const TwClip *clip, const TwArea *area, TwPoint at, guint *left_out, GError **error)
{
  g_autoptr (GPtrArray) made = g_ptr_array_new_with_free_func ((GDestroyNotify) tw_record_unref);
  g_autoptr (GHashTable) copies = g_hash_table_new (g_int64_hash, g_int64_equal);

  for (guint i = 0; i < clip->things->len; i++) {
    TwRecord *original = clip->things->pdata[i];
    TwRecord *copy = tw_clip_place_thing (clip, original, at);

    if (!is_within (area, copy)) {
      tw_record_unref (copy);
      continue;
    }
    if (tw_snapshot_get (tw_project_peek (project), copy->kind, copy->id) != NULL) {
      copy->id = tw_id_new ();
      copy->order = 0;
    }
    g_ptr_array_add (made, copy);
    g_hash_table_insert (copies, &original->id, copy);
  }
  if (left_out != NULL)
    *left_out = clip->things->len - made->len;
  for (guint i = 0; i < made->len; i++) {
    relink (made->pdata[i], copies);
    if (!put_thing (project, clip, area, (TwRecord *) tw_record_ref (made->pdata[i]), error))
      return FALSE;
  }
  return TRUE;
}

gboolean
tw_clip_paste (TwProject *project, const TwClip *clip, TwId area, TwPoint at, guint *left_out, GError **error)
{
  g_autoptr (TwRecord) held = (TwRecord *) tw_record_ref (tw_editing_require (project, TW_KIND_AREA, area, error));
  const TwArea *target = (const TwArea *) held;

  if (target == NULL)
    return FALSE;
  tw_project_begin (project, _ ("Paste"));
  return tw_editing_finish (
      project,
      put_tiles (project, clip, target, at, error) && paste_things (project, clip, target, at, left_out, error), error);
}

static gboolean
move_things (TwProject *project, const TwClip *clip, const TwArea *area, TwPoint at, GError **error)
{
  for (guint i = 0; i < clip->things->len; i++) {
    g_autoptr (TwRecord) moved = tw_clip_place_thing (clip, clip->things->pdata[i], at);

    if (!is_within (area, moved))
      return tw_fail (error, TW_ERROR_INVALID, "The selection was not moved: its %s would lie outside the area “%s”.",
                      tw_kind_name (moved->kind), area->base.name);
    if (!put_thing (project, clip, area, g_steal_pointer (&moved), error))
      return FALSE;
  }
  return TRUE;
}

gboolean
tw_clip_move (TwProject *project, const TwClip *clip, TwId area, TwPoint at, GError **error)
{
  g_autoptr (TwRecord) held = (TwRecord *) tw_record_ref (tw_editing_require (project, TW_KIND_AREA, area, error));
  const TwArea *target = (const TwArea *) held;

  if (target == NULL)
    return FALSE;
  tw_project_begin (project, clip->flip != TW_FLIP_NONE ? _ ("Flip Selection") : _ ("Move Selection"));
  return tw_editing_finish (project,
                            tw_area_erase (project, clip->area->base.id, clip->cells, error) &&
                                put_tiles (project, clip, target, at, error) &&
                                move_things (project, clip, target, at, error),
                            error);
}

gboolean
tw_clip_cut (TwProject *project, const TwClip *clip, GError **error)
{
  tw_project_begin (project, _ ("Cut"));
  for (guint i = 0; i < clip->things->len; i++) {
    const TwRecord *thing = clip->things->pdata[i];

    tw_project_delete (project, thing->kind, thing->id);
  }
  return tw_editing_finish (project, tw_area_erase (project, clip->area->base.id, clip->cells, error), error);
}

static void
clear_links (TwProject *project, const TwClip *clip)
{
  TW_EACH (TwObject, object, tw_snapshot_list (clip->source, TW_KIND_OBJECT)) {
    if (g_ptr_array_find (clip->things, tw_snapshot_get (clip->source, TW_KIND_OBJECT, object->target), NULL)) {
      TwObject *unlinked = tw_record_copy (object);

      unlinked->target = TW_ID_NONE;
      tw_project_put (project, unlinked);
    }
  }
}

gboolean
tw_clip_delete (TwProject *project, const TwClip *clip, GError **error)
{
  tw_project_begin (project, _ ("Delete Selection"));
  clear_links (project, clip);
  return tw_editing_finish (project, tw_clip_cut (project, clip, error), error);
}

static gboolean
can_be_shape (const TwGrid *grid, GError **error)
{
  if (grid->width > TW_MAX_SHAPE_SIDE || grid->height > TW_MAX_SHAPE_SIDE)
    return tw_fail (error, TW_ERROR_TOO_LARGE, "The selection is %d × %d tiles, but a shape has at most %d a side.",
                    grid->width, grid->height, TW_MAX_SHAPE_SIDE);
  for (int i = 0; i < grid->width * grid->height; i++)
    if (grid->cells[i] != TW_ID_NONE)
      return TRUE;
  return tw_fail (error, TW_ERROR_INVALID, "The selection has no tiles to make a shape of.");
}

TwId
tw_clip_make_shape (TwProject *project, const TwClip *clip, const char *name, GError **error)
{
  g_autoptr (TwRecord) record = tw_record_new (TW_KIND_SHAPE, clip->area->tileset, name);
  TwShape *shape = (TwShape *) record;
  TwId id;

  g_free (shape->grid.cells);
  shape->grid = tw_grid_cut (&clip->area->grid, clip->cells, TW_FLIP_NONE);
  if (!can_be_shape (&shape->grid, error))
    return TW_ID_NONE;
  tw_project_begin (project, _ ("New Shape"));
  id = tw_project_put (project, g_steal_pointer (&record));
  return tw_project_commit (project, error) ? id : TW_ID_NONE;
}
