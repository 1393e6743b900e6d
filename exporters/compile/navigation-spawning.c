/* An area's spawn points and waves. */
#include "exporters/compile/navigation-parts.h"
#include "model/geometry.h"
#include "model/world/navigation/spawn.h"
#include "model/world/navigation/wave.h"

static int
number_of (GHashTable *numbers, TwId id)
{
  return GPOINTER_TO_INT (g_hash_table_lookup (numbers, &id));
}

/* Returns FALSE. */
static gboolean
leave_out (const TwNavigationJob *job, const char *code, gconstpointer record, TwPoint at, const char *fault)
{
  tw_navigation_problem (job, TW_SEVERITY_WARNING, code, record, at, "%s, so the game leaves it out.", fault);
  return FALSE;
}

/* As for an actor, the area's bottom edge can be stood on. */
static gboolean
is_inside (const TwNavigationJob *job, TwPoint at)
{
  return tw_rect_contains ((TwRect){ 0, 0, job->area->grid.width, job->area->grid.height + 1 }, at);
}

static gboolean
check_types (const TwNavigationJob *job, gconstpointer record, TwPoint at, TwId enemy, TwId weapon)
{
  if (number_of (job->types, enemy) == 0)
    return leave_out (job, "missing-actor-type", record, at, "has an enemy with no type");
  if (weapon != TW_ID_NONE && number_of (job->types, weapon) == 0)
    return leave_out (job, "missing-actor-type", record, at, "has a weapon that the project lacks");
  return TRUE;
}

static gboolean
check_choices (const TwNavigationJob *job, const TwSpawnPoint *point)
{
  const TwChoice *enemies = (const TwChoice *) point->enemies->data;

  if (point->enemies->len == 0)
    return leave_out (job, "spawn-point-without-enemies", point, point->at, "has no enemies");
  for (guint i = 0; i < point->enemies->len; i++) {
    if (!check_types (job, point, point->at, enemies[i].type, TW_ID_NONE))
      return FALSE;
  }
  for (guint i = 0; i < point->weapons->len; i++) {
    if (!check_types (job, point, point->at, enemies[0].type, g_array_index (point->weapons, TwChoice, i).type))
      return FALSE;
  }
  return tw_navigation_check_count (job, point, point->at, "too-many-choices", "enemies", point->enemies->len,
                                    C64_MAX_CHOICES) &&
         tw_navigation_check_count (job, point, point->at, "too-many-choices", "weapons", point->weapons->len,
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

  if (!is_inside (job, point->at))
    return leave_out (job, "misplaced-spawn-point", point, point->at, "is outside its area");
  if (range.x < 0 || range.x + range.width > job->area->grid.width)
    return leave_out (job, "misplaced-spawn-point", point, point->at, "has jitter that reaches outside its area");
  if (point->flag != TW_ID_NONE && number_of (job->flags, point->flag) == 0)
    return leave_out (job, "missing-flag", point, point->at, "has a story flag that the project lacks");
  check_walls (job, point, range);
  return check_choices (job, point);
}

static void
append_choices (const TwNavigationJob *job, const GArray *choices)
{
  for (guint i = 0; i < choices->len; i++) {
    const TwChoice *choice = &g_array_index (choices, TwChoice, i);
    C64Choice record = { .weight = { (guint8) choice->weight } };

    tw_put_word (record.type, number_of (job->types, choice->type));
    TW_NAVIGATION_APPEND (job, record);
  }
}

guint
tw_compile_spawn_points (const TwNavigationJob *job)
{
  TwPoint last = { 0 };
  guint count = 0;

  TW_EACH (TwSpawnPoint, point, tw_snapshot_children (job->snapshot, TW_KIND_SPAWN_POINT, job->area->base.id)) {
    gboolean turns_off = point->flag != TW_ID_NONE && point->flag_turns_off;
    C64SpawnPoint record = {
      .column = { (guint8) point->at.x },
      .row = { (guint8) point->at.y },
      .jitter = { (guint8) (point->jitter | (turns_off ? C64_SPAWN_FLAG_TURNS_OFF : 0)) },
      .respawn_time = { (guint8) point->respawn_time },
      .respawn_distance = { (guint8) point->respawn_distance },
      .enemy_count = { (guint8) point->enemies->len },
      .weapon_count = { (guint8) point->weapons->len },
    };

    if (!check_spawn_point (job, point))
      continue;
    tw_put_word (record.flag, number_of (job->flags, point->flag));
    TW_NAVIGATION_APPEND (job, record);
    append_choices (job, point->enemies);
    append_choices (job, point->weapons);
    last = point->at;
    count++;
  }
  tw_navigation_check_count (job, job->area, last, "too-many-spawn-points", "spawn points", count,
                             C64_MAX_SPAWN_POINTS);
  return count;
}

static gboolean
check_wave (const TwNavigationJob *job, const TwWave *wave)
{
  const TwPoint *path = (const TwPoint *) wave->path->data;
  TwPoint first = wave->path->len > 0 ? path[0] : (TwPoint){ 0 };

  for (guint i = 0; i < wave->path->len; i++) {
    if (!is_inside (job, path[i]))
      return leave_out (job, "misplaced-wave", wave, path[i], "has a path that leaves its area");
  }
  if (tw_wave_end_time (wave) == tw_wave_entry_time (wave, wave->count - 1))
    return leave_out (job, "wave-without-path", wave, first, "has no path to follow");
  return check_types (job, wave, first, wave->type, wave->weapon) &&
         tw_navigation_check_count (job, wave, first, "too-many-waypoints", "points in its path", wave->path->len,
                                    C64_MAX_WAYPOINTS);
}

/* A leg across the largest area at the least speed takes 46,000 frames, so its time fits. */
static void
append_wave (const TwNavigationJob *job, const TwWave *wave)
{
  C64Wave record = {
    .count = { (guint8) wave->count },
    .speed = { (guint8) wave->speed },
    .waypoint_count = { (guint8) wave->path->len },
  };

  tw_put_word (record.start, wave->start);
  tw_put_word (record.interval, wave->interval);
  tw_put_word (record.type, number_of (job->types, wave->type));
  tw_put_word (record.weapon, number_of (job->types, wave->weapon));
  TW_NAVIGATION_APPEND (job, record);
  for (guint i = 0; i < wave->path->len; i++) {
    TwPoint at = g_array_index (wave->path, TwPoint, i);
    C64Waypoint waypoint = { .column = { (guint8) at.x }, .row = { (guint8) at.y } };

    tw_put_word (waypoint.time, i > 0 ? (int) tw_wave_leg_time (wave, i) : 0);
    TW_NAVIGATION_APPEND (job, waypoint);
  }
}

static int
compare_starts (gconstpointer a, gconstpointer b)
{
  return (*(const TwWave *const *) a)->start - (*(const TwWave *const *) b)->start;
}

guint
tw_compile_waves (const TwNavigationJob *job)
{
  g_autoptr (GPtrArray) waves = g_ptr_array_new ();
  TwPoint last = { 0 };

  TW_EACH (TwWave, wave, tw_snapshot_children (job->snapshot, TW_KIND_WAVE, job->area->base.id)) {
    if (tw_wave_is_audible (job->snapshot, wave) && check_wave (job, wave)) {
      g_ptr_array_add (waves, (gpointer) wave);
      last = g_array_index (wave->path, TwPoint, 0);
    }
  }
  g_ptr_array_sort (waves, compare_starts);
  for (guint i = 0; i < waves->len; i++)
    append_wave (job, waves->pdata[i]);
  tw_navigation_check_count (job, job->area, last, "too-many-waves", "waves", waves->len, C64_MAX_WAVES);
  return waves->len;
}
