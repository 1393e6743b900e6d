/* An area's waves, and the times at which their actors enter. */
#include <glib/gi18n.h>

#include "exporters/compile/navigation-parts.h"
#include "model/world/actors/traits.h"
#include "model/world/navigation/wave.h"

#define TICK_FRAMES 2
#define MOST_SPEED 127
#define FRACTION 256

typedef struct {
  gint64 tick;
  guint wave; /* its offset */
} Entrance;

static gboolean
check_wave (const TwNavigationJob *job, const TwWave *wave)
{
  const TwPoint *path = (const TwPoint *) wave->path->data;
  TwPoint first = wave->path->len > 0 ? path[0] : (TwPoint){ 0 };

  for (guint i = 0; i < wave->path->len; i++) {
    if (!tw_navigation_contains (job, path[i]))
      return tw_navigation_leave_out (job, "misplaced-wave", wave, path[i], _ ("has a path that leaves its area"));
  }
  if (tw_wave_end_time (wave) == tw_wave_entry_time (wave, wave->count - 1))
    return tw_navigation_leave_out (job, "wave-without-path", wave, first, _ ("has no path to follow"));
  return tw_navigation_check_types (job, wave, first, wave->type, wave->weapon) &&
         tw_navigation_check_count (job, wave, first, "too-many-waypoints", _ ("points in its path"), wave->path->len,
                                    C64_MAX_WAYPOINTS);
}

static gint64
to_ticks (gint64 frames)
{
  return (frames + TICK_FRAMES - 1) / TICK_FRAMES;
}

/* Rounding the time can ask for more than a byte holds. The next leg's start then makes up the rest. */
static int
find_speed (int distance, gint64 ticks)
{
  const int speed = (int) (distance * FRACTION / (TICK_FRAMES * ticks));

  return CLAMP (speed, -MOST_SPEED * FRACTION, MOST_SPEED * FRACTION);
}

/* A leg across the largest area at the least speed takes 23,000 ticks, so its time fits. */
static void
append_legs (const TwNavigationJob *job, const TwWave *wave)
{
  const TwPoint *path = (const TwPoint *) wave->path->data;
  gint64 frames = 0, ticks = 0;

  for (guint i = 1; i < wave->path->len; i++) {
    const int across = (path[i].x - path[i - 1].x) * TW_TILE_UNITS, down = (path[i].y - path[i - 1].y) * TW_TILE_UNITS;
    C64Leg leg = { .column = { (guint8) path[i - 1].x }, .row = { (guint8) path[i - 1].y } };
    gint64 time;

    if (across == 0 && down == 0)
      continue;
    frames += tw_wave_leg_time (wave, i);
    time = MAX (to_ticks (frames) - ticks, 1);
    ticks += time;
    tw_put_word (leg.ticks, (int) time);
    tw_put_word (leg.speed_x, find_speed (across, time));
    tw_put_word (leg.speed_y, find_speed (down, time));
    TW_NAVIGATION_APPEND (job, leg);
  }
  g_byte_array_append (job->bytes, (guint8[]){ 0, 0 }, 2);
}

static void
append_wave (const TwNavigationJob *job, const TwWave *wave, GArray *entrances)
{
  const TwCompiledType *type =
      tw_cast_type (job->game, tw_snapshot_get (job->snapshot, TW_KIND_ACTOR_TYPE, wave->type));
  const TwActorType *weapon = tw_snapshot_get (job->snapshot, TW_KIND_ACTOR_TYPE, wave->weapon);
  C64Wave record = { 0 };

  if (type == NULL)
    return;
  for (int i = 0; i < wave->count; i++)
    g_array_append_val (entrances, ((Entrance){ to_ticks (tw_wave_entry_time (wave, i)), job->bytes->len }));
  tw_put_word (record.type, tw_area_cast (job->compiled, type));
  if (tw_actor_type_fights (type->source))
    tw_put_word (record.weapon, tw_area_cast (job->compiled, tw_cast_enemy_weapon (job->game, weapon)));
  TW_NAVIGATION_APPEND (job, record);
  append_legs (job, wave);
}

static int
compare_ticks (gconstpointer a, gconstpointer b)
{
  const gint64 difference = ((const Entrance *) a)->tick - ((const Entrance *) b)->tick;

  return (difference > 0) - (difference < 0);
}

guint
tw_compile_waves (const TwNavigationJob *job)
{
  g_autoptr (GArray) entrances = g_array_new (FALSE, FALSE, sizeof (Entrance));
  const C64Entrance end = { 0 };
  TwPoint last = { 0 };
  guint count = 0, first;
  gint64 before = 0;

  TW_EACH (TwWave, wave, tw_snapshot_children (job->snapshot, TW_KIND_WAVE, job->area->base.id)) {
    if (tw_wave_is_audible (job->snapshot, wave) && check_wave (job, wave)) {
      append_wave (job, wave, entrances);
      last = g_array_index (wave->path, TwPoint, 0);
      count++;
    }
  }
  if (!tw_navigation_check_count (job, job->area, last, "too-many-waves", _ ("waves"), count, C64_MAX_WAVES) ||
      entrances->len == 0)
    return 0;
  first = job->bytes->len;
  g_array_sort (entrances, compare_ticks);
  for (guint i = 0; i < entrances->len; i++) {
    const Entrance *entrance = &g_array_index (entrances, Entrance, i);
    C64Entrance record;

    tw_put_word (record.delay, (int) (entrance->tick - before));
    tw_put_word (record.wave, (int) entrance->wave);
    TW_NAVIGATION_APPEND (job, record);
    before = entrance->tick;
  }
  TW_NAVIGATION_APPEND (job, end);
  return first;
}
