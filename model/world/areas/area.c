#include "model/world/areas/area.h"

#include <glib/gi18n.h>
#include <string.h>

#include "model/editing.h"
#include "model/world/areas/level.h"
#include "model/world/areas/space.h"
#include "model/world/areas/unlink.h"
#include "model/world/placed.h"

static const int first_colours[3] = { 0, 11, 12 }; /* black, dark grey and grey */

/* Its one shape is a solid block, so that there is something to paint and to stand on. It is multicolour, so that
 * every pen draws on it. */
static TwId
add_tileset (TwProject *project)
{
  g_autofree char *name = tw_snapshot_unique_name (tw_project_peek (project), TW_KIND_TILESET, _ ("Tileset"));
  TwId tileset = tw_project_put (project, tw_record_new (TW_KIND_TILESET, TW_ID_NONE, name));
  TwTile *tile = tw_record_new (TW_KIND_TILE, tileset, "");
  TwShape *shape = tw_record_new (TW_KIND_SHAPE, tileset, _ ("Block"));

  for (gsize i = 0; i < G_N_ELEMENTS (tile->chars); i++) {
    tile->chars[i].colour = 1 | TW_MULTICOLOUR;
    memset (tile->chars[i].rows, i % 2 == 0 ? 0xff : 0xfc, i < 2 ? TW_CHAR_SIZE : TW_CHAR_SIZE - 1);
  }
  tile->collision = TW_COLLISION_GROUND | TW_COLLISION_WALL;
  shape->grid.cells[0] = tw_project_put (project, tile);
  tw_project_put (project, shape);
  return tileset;
}

/* An area that shows how the plan's tileset is meant to look, or NULL. */
static const TwArea *
find_example (TwSnapshot *snapshot, const TwAreaPlan *plan)
{
  const TwArea *example = NULL;

  TW_EACH (TwArea, area, tw_snapshot_list (snapshot, TW_KIND_AREA)) {
    if (area->tileset == plan->tileset && (example == NULL || area->base.id == plan->like))
      example = area;
  }
  return example;
}

static TwId
commit_new (TwProject *project, TwId id, GError **error)
{
  return tw_project_commit (project, error) ? id : TW_ID_NONE;
}

TwId
tw_area_create (TwProject *project, const TwAreaPlan *plan, GError **error)
{
  TwSnapshot *snapshot = tw_project_peek (project);

  if (!tw_area_check_bounds (snapshot, NULL, plan->bounds, error) ||
      (plan->level != TW_ID_NONE && tw_editing_require (project, TW_KIND_LEVEL, plan->level, error) == NULL) ||
      (plan->tileset != TW_ID_NONE && tw_editing_require (project, TW_KIND_TILESET, plan->tileset, error) == NULL))
    return TW_ID_NONE;

  g_autofree char *free_name = tw_snapshot_unique_name (snapshot, TW_KIND_AREA, _ ("Area"));
  const TwArea *example = find_example (snapshot, plan);
  TwArea *area = tw_record_new (TW_KIND_AREA, TW_ID_NONE, plan->name != NULL ? plan->name : free_name);

  area->at = (TwPoint){ plan->bounds.x, plan->bounds.y };
  tw_grid_reset (&area->grid, plan->bounds.width, plan->bounds.height);
  memcpy (area->colours, example != NULL ? example->colours : first_colours, sizeof area->colours);
  if (example != NULL) {
    area->hires = example->hires;
    area->weapon_set = example->weapon_set;
  }
  tw_project_begin (project, _ ("New Area"));
  area->level = plan->level != TW_ID_NONE ? plan->level : tw_level_create (project, NULL, NULL);
  area->tileset = plan->tileset != TW_ID_NONE ? plan->tileset : add_tileset (project);
  return commit_new (project, tw_project_put (project, area), error);
}

static void
copy_things (TwProject *project, TwSnapshot *snapshot, TwKind kind, TwId from, TwId to)
{
  TwList things = tw_snapshot_children (snapshot, kind, from);
  g_autofree TwId *ids = g_new (TwId, things.length);
  g_autoptr (GHashTable) new_ids = g_hash_table_new (g_int64_hash, g_int64_equal);

  for (guint i = 0; i < things.length; i++) {
    ids[i] = tw_id_new ();
    g_hash_table_insert (new_ids, (gpointer) & ((const TwRecord *) things.items[i])->id, &ids[i]);
  }
  for (guint i = 0; i < things.length; i++) {
    TwRecord *copy = tw_record_clone (things.items[i], to);
    const TwId *target = kind == TW_KIND_OBJECT ? g_hash_table_lookup (new_ids, &((TwObject *) copy)->target) : NULL;

    copy->id = ids[i];
    if (target != NULL)
      ((TwObject *) copy)->target = *target;
    tw_project_put (project, copy);
  }
}

TwId
tw_area_duplicate (TwProject *project, TwId area, GError **error)
{
  const TwArea *original = tw_editing_require (project, TW_KIND_AREA, area, error);

  if (original == NULL)
    return TW_ID_NONE;

  g_autoptr (TwSnapshot) snapshot = tw_project_snapshot (project);
  g_autofree char *name = tw_snapshot_unique_name (snapshot, TW_KIND_AREA, original->base.name);
  TwRect room = tw_world_find_room (snapshot, original, original->grid.width, original->grid.height);
  TwArea *copy = tw_record_clone (original, TW_ID_NONE);
  const TwId id = copy->base.id;

  tw_record_set_name (copy, name);
  copy->at = (TwPoint){ room.x, room.y };
  tw_project_begin (project, _ ("Duplicate Area"));
  tw_project_put (project, copy);
  for (TwKind kind = 0; kind < TW_N_KINDS; kind++)
    if (tw_kind_is_placed (kind))
      copy_things (project, snapshot, kind, area, id);
  return commit_new (project, id, error);
}

gboolean
tw_area_move (TwProject *project, TwId area, TwPoint to, GError **error)
{
  const TwArea *old = tw_editing_require (project, TW_KIND_AREA, area, error);
  TwArea *moved;

  if (old == NULL || !tw_area_check_bounds (tw_project_peek (project), old,
                                            (TwRect){ to.x, to.y, old->grid.width, old->grid.height }, error))
    return FALSE;
  moved = tw_record_copy (old);
  moved->at = to;
  return tw_editing_put (project, _ ("Move Area"), moved, error);
}

gboolean
tw_area_set_level (TwProject *project, TwId area, TwId level, GError **error)
{
  const TwArea *old = tw_editing_require (project, TW_KIND_AREA, area, error);
  TwArea *moved;

  if (old == NULL || tw_editing_require (project, TW_KIND_LEVEL, level, error) == NULL)
    return FALSE;
  moved = tw_record_copy (old);
  moved->level = level;
  return tw_editing_put (project, _ ("Move to Level"), moved, error);
}

static TwGame *
game_starting_at (TwProject *project, TwId area, TwPoint at)
{
  TwGame *game = tw_record_copy (tw_snapshot_game (tw_project_peek (project)));

  game->start_area = area;
  game->start = at;
  return game;
}

gboolean
tw_area_delete (TwProject *project, TwId area, GError **error)
{
  g_autoptr (TwSnapshot) before = tw_project_snapshot (project);

  if (tw_editing_require (project, TW_KIND_AREA, area, error) == NULL)
    return FALSE;
  tw_project_begin (project, _ ("Delete Area"));
  tw_project_delete (project, TW_KIND_AREA, area);
  tw_objects_unlink_deleted (project, before);
  if (tw_snapshot_game (before)->start_area == area)
    tw_project_put (project, game_starting_at (project, TW_ID_NONE, (TwPoint){ 0 }));
  return tw_project_commit (project, error);
}

GPtrArray *
tw_area_incoming_links (TwSnapshot *snapshot, TwId area)
{
  GPtrArray *links = g_ptr_array_new ();

  TW_EACH (TwObject, object, tw_snapshot_list (snapshot, TW_KIND_OBJECT)) {
    const TwRecord *target = tw_snapshot_get (snapshot, TW_KIND_OBJECT, object->target);

    if (target != NULL && target->owner == area && object->base.owner != area)
      g_ptr_array_add (links, (gpointer) object);
  }
  return links;
}

gboolean
tw_game_set_start (TwProject *project, TwId area, TwPoint at, GError **error)
{
  const TwArea *within = tw_editing_require (project, TW_KIND_AREA, area, error);

  if (within == NULL)
    return FALSE;
  if (at.x < 0 || at.y < 0 || at.x >= within->grid.width || at.y >= within->grid.height)
    return tw_fail (error, TW_ERROR_INVALID, "The start must be inside “%s”.", within->base.name);
  return tw_editing_put (project, _ ("Set Start"), game_starting_at (project, area, at), error);
}
