#include "model/world/navigation/spawn.h"

#include <glib/gi18n.h>

#include "model/world/actors/traits.h"
#include "model/world/navigation/ground.h"
#include "model/world/things/placing.h"

TwId
tw_newest_enemy_type (TwSnapshot *snapshot)
{
  TwId newest = TW_ID_NONE;

  TW_EACH (TwActorType, type, tw_snapshot_list (snapshot, TW_KIND_ACTOR_TYPE)) {
    if (tw_actor_type_fights (type))
      newest = type->base.id;
  }
  return newest;
}

char *
tw_numbered_name (TwSnapshot *snapshot, TwKind kind, TwId area, const char *stem)
{
  g_autoptr (GHashTable) taken = g_hash_table_new (g_str_hash, g_str_equal);

  TW_EACH (TwRecord, record, tw_snapshot_children (snapshot, kind, area))
    g_hash_table_add (taken, record->name);
  for (int number = 1;; number++) {
    g_autofree char *name = g_strdup_printf ("%s %d", stem, number);

    if (!g_hash_table_contains (taken, name))
      return g_steal_pointer (&name);
  }
}

static TwSpawnPoint *
spawn_point_new (TwSnapshot *snapshot, TwId area, TwId like)
{
  const TwSpawnPoint *model = tw_snapshot_get (snapshot, TW_KIND_SPAWN_POINT, like);
  g_autofree char *name = tw_numbered_name (snapshot, TW_KIND_SPAWN_POINT, area, _ ("Spawn point"));
  TwChoice enemy = { tw_newest_enemy_type (snapshot), 1 };
  TwSpawnPoint *spawn_point;

  if (model != NULL) {
    spawn_point = tw_thing_duplicate (model);
    spawn_point->base.owner = area;
    tw_record_set_name (spawn_point, name);
  } else {
    spawn_point = tw_record_new (TW_KIND_SPAWN_POINT, area, name);
    if (enemy.type != TW_ID_NONE)
      g_array_append_val (spawn_point->enemies, enemy);
  }
  return spawn_point;
}

TwId
tw_spawn_point_add (TwProject *project, TwId area, TwPoint at, TwId like, GError **error)
{
  const TwNavigation *navigation = tw_project_navigation (project, area);
  TwSpawnPoint *spawn_point;
  TwId id;

  if (navigation == NULL || !tw_ground_contains (navigation->ground, at)) {
    tw_fail (error, TW_ERROR_INVALID, "A spawn point must be in an area.");
    return TW_ID_NONE;
  }
  tw_navigation_settle (navigation, &at);
  spawn_point = spawn_point_new (tw_project_peek (project), area, like);
  spawn_point->at = at;
  tw_project_begin (project, _ ("Place Spawn Point"));
  id = tw_project_put (project, spawn_point);
  return tw_project_commit (project, error) ? id : TW_ID_NONE;
}

gboolean
tw_spawn_point_new_flag (TwProject *project, TwId spawn_point, const char *name, GError **error)
{
  const TwSpawnPoint *before = tw_snapshot_get (tw_project_peek (project), TW_KIND_SPAWN_POINT, spawn_point);
  g_autofree char *trimmed = g_strstrip (g_strdup (name));
  TwSpawnPoint *changed;

  if (before == NULL)
    return tw_fail (error, TW_ERROR_NOT_FOUND, "That spawn point no longer exists.");
  if (trimmed[0] == '\0')
    return tw_fail (error, TW_ERROR_INVALID, "A story flag needs a name.");
  if (tw_snapshot_find (tw_project_peek (project), TW_KIND_FLAG, trimmed) != NULL)
    return tw_fail (error, TW_ERROR_INVALID, "There is a story flag “%s” already.", trimmed);
  changed = tw_record_copy (before);
  tw_project_begin (project, _ ("New Story Flag"));
  changed->flag = tw_project_put (project, tw_record_new (TW_KIND_FLAG, TW_ID_NONE, trimmed));
  tw_project_put (project, changed);
  return tw_project_commit (project, error);
}

TwRect
tw_spawn_point_range (const TwSpawnPoint *spawn_point)
{
  return (TwRect){ spawn_point->at.x - spawn_point->jitter, spawn_point->at.y, 2 * spawn_point->jitter + 1, 1 };
}

gboolean
tw_spawn_point_covers (const TwSpawnPoint *spawn_point, TwPoint tile)
{
  return tile.x == spawn_point->at.x && tile.y <= spawn_point->at.y && tile.y >= spawn_point->at.y - TW_HEADROOM;
}

double
tw_choice_chance (const GArray *choices, guint index)
{
  int total = 0;

  for (guint i = 0; i < choices->len; i++)
    total += g_array_index (choices, TwChoice, i).weight;
  return (double) g_array_index (choices, TwChoice, index).weight / total;
}
