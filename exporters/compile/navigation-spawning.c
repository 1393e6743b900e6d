/* An area's spawn points. */
#include <glib/gi18n.h>

#include "exporters/compile/navigation-parts.h"
#include "model/world/navigation/spawn.h"

static gboolean
check_choices (const TwNavigationJob *job, const TwSpawnPoint *point)
{
  const TwChoice *enemies = (const TwChoice *) point->enemies->data;

  if (point->enemies->len == 0)
    return tw_navigation_leave_out (job, "spawn-point-without-enemies", point, point->at, _ ("has no enemies"));
  for (guint i = 0; i < point->enemies->len; i++) {
    if (!tw_navigation_check_types (job, point, point->at, enemies[i].type, TW_ID_NONE))
      return FALSE;
  }
  for (guint i = 0; i < point->weapons->len; i++) {
    if (!tw_navigation_check_types (job, point, point->at, enemies[0].type,
                                    g_array_index (point->weapons, TwChoice, i).type))
      return FALSE;
  }
  return tw_navigation_check_count (job, point, point->at, "too-many-choices", _ ("enemies"), point->enemies->len,
                                    C64_MAX_CHOICES) &&
         tw_navigation_check_count (job, point, point->at, "too-many-choices", _ ("weapons"), point->weapons->len,
                                    C64_MAX_CHOICES);
}

static void
check_walls (const TwNavigationJob *job, const TwSpawnPoint *point, TwRect range)
{
  for (int x = range.x; x < range.x + range.width; x++) {
    if (tw_is_solid (job->snapshot, job->area, x, range.y - 1) ||
        tw_is_solid (job->snapshot, job->area, x, range.y - 2)) {
      tw_navigation_problem (job, TW_SEVERITY_WARNING, "spawn-point-in-wall", point, (TwPoint){ x, range.y },
                             "can put an enemy into a wall.");
      return;
    }
  }
}

static gboolean
check_spawn_point (const TwNavigationJob *job, const TwSpawnPoint *point)
{
  TwRect range = tw_spawn_point_range (point);

  if (!tw_navigation_contains (job, point->at))
    return tw_navigation_leave_out (job, "misplaced-spawn-point", point, point->at, _ ("is outside its area"));
  if (range.x < 0 || range.x + range.width > job->area->grid.width)
    return tw_navigation_leave_out (job, "misplaced-spawn-point", point, point->at,
                                    _ ("has jitter that reaches outside its area"));
  if (point->flag != TW_ID_NONE && tw_snapshot_get (job->snapshot, TW_KIND_FLAG, point->flag) == NULL)
    return tw_navigation_leave_out (job, "missing-flag", point, point->at,
                                    _ ("has a story flag that the project lacks"));
  check_walls (job, point, range);
  return check_choices (job, point);
}

static void
append_spawn_point (const TwNavigationJob *job, const TwSpawnPoint *point)
{
  const TwFlag *flag = tw_snapshot_get (job->snapshot, TW_KIND_FLAG, point->flag);
  const guint start = job->bytes->len;
  C64SpawnPoint record = {
    .jitter = { (guint8) (point->jitter | (flag == NULL || point->flag_turns_off ? C64_SPAWN_FLAG_TURNS_OFF : 0)) },
    .respawn_time = { (guint8) point->respawn_time },
    .respawn_distance = { (guint8) point->respawn_distance },
  };

  TW_NAVIGATION_APPEND (job, record);
  tw_put_word (record.flag, flag != NULL ? tw_state_bit (job->game->state, flag) : C64_PLAYER_ID);
  tw_put_word (record.actor, (int) tw_add_actor_record (job->game, job->compiled, point, point->at, (C64Actor){ 0 }));
  tw_cast_choices (job->game, point->enemies, 100, tw_cast_type, job->bytes, job->compiled->units);
  if (point->weapons->len > 0) {
    tw_put_word (record.weapons, (int) job->bytes->len);
    tw_cast_choices (job->game, point->weapons, 100, tw_cast_enemy_weapon, job->bytes, job->compiled->units);
  }
  tw_put_word (record.next, (int) job->bytes->len);
  memcpy (&job->bytes->data[start], &record, sizeof record);
}

guint
tw_compile_spawn_points (const TwNavigationJob *job)
{
  const guint first = job->bytes->len;
  TwPoint at = { 0 };
  guint count = 0, last = 0;

  TW_EACH (TwSpawnPoint, point, tw_snapshot_children (job->snapshot, TW_KIND_SPAWN_POINT, job->area->base.id)) {
    if (!check_spawn_point (job, point))
      continue;
    last = job->bytes->len;
    append_spawn_point (job, point);
    at = point->at;
    count++;
  }
  if (count == 0)
    return 0;
  tw_put_word (((C64SpawnPoint *) &job->bytes->data[last])->next, (int) first);
  tw_navigation_check_count (job, job->area, at, "too-many-spawn-points", _ ("spawn points"), count,
                             C64_MAX_SPAWN_POINTS);
  return first;
}
