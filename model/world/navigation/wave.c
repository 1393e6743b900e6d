#include "model/world/navigation/wave.h"

#include <glib/gi18n.h>
#include <math.h>

#include "model/editing.h"
#include "model/geometry.h"
#include "model/world/navigation/spawn.h"

#define SPEED_UNITS 16 /* to a pixel */

static TwPoint
point (const TwWave *wave, guint index)
{
  return g_array_index (wave->path, TwPoint, index);
}

static gboolean
check_place (TwProject *project, TwId area, TwPoint at, GError **error)
{
  const TwArea *record = tw_snapshot_get (tw_project_peek (project), TW_KIND_AREA, area);

  if (record == NULL || !tw_rect_contains ((TwRect){ 0, 0, record->grid.width, record->grid.height }, at))
    return tw_fail (error, TW_ERROR_INVALID, "A wave's path must stay in its area.");
  return TRUE;
}

TwId
tw_wave_add (TwProject *project, TwId area, TwPoint at, GError **error)
{
  TwSnapshot *snapshot = tw_project_peek (project);
  TwList others = tw_snapshot_children (snapshot, TW_KIND_WAVE, area);
  const TwWave *last = others.length > 0 ? others.items[others.length - 1] : NULL;
  g_autofree char *name = tw_numbered_name (snapshot, TW_KIND_WAVE, area, _ ("Wave"));
  TwWave *wave;

  if (!check_place (project, area, at, error))
    return TW_ID_NONE;
  wave = tw_record_new (TW_KIND_WAVE, area, name);
  wave->type = last != NULL ? last->type : tw_newest_enemy_type (snapshot);
  wave->weapon = last != NULL ? last->weapon : TW_ID_NONE;
  g_array_append_val (wave->path, at);
  return tw_editing_add (project, _ ("Add Wave"), wave, error);
}

/* A copy of the wave, if `index` is less than its path's length plus `spare`, and any `at` is in its area. */
static TwWave *
edit_path (TwProject *project, TwId id, guint index, guint spare, const TwPoint *at, GError **error)
{
  const TwWave *wave = tw_snapshot_get (tw_project_peek (project), TW_KIND_WAVE, id);

  if (wave == NULL || index >= wave->path->len + spare) {
    tw_fail (error, TW_ERROR_NOT_FOUND, "That point of a wave's path no longer exists.");
    return NULL;
  }
  return at == NULL || check_place (project, wave->base.owner, *at, error) ? tw_record_copy (wave) : NULL;
}

gboolean
tw_wave_insert_point (TwProject *project, TwId wave, guint index, TwPoint at, GError **error)
{
  TwWave *changed = edit_path (project, wave, index, 1, &at, error);

  if (changed == NULL)
    return FALSE;
  g_array_insert_val (changed->path, index, at);
  return tw_editing_put (project, _ ("Add Path Point"), changed, error);
}

gboolean
tw_wave_move_point (TwProject *project, TwId wave, guint index, TwPoint to, GError **error)
{
  TwWave *changed = edit_path (project, wave, index, 0, &to, error);

  if (changed == NULL)
    return FALSE;
  g_array_index (changed->path, TwPoint, index) = to;
  return tw_editing_put (project, _ ("Move Path Point"), changed, error);
}

gboolean
tw_wave_remove_point (TwProject *project, TwId wave, guint index, GError **error)
{
  TwWave *changed = edit_path (project, wave, index, 0, NULL, error);
  gboolean empty;

  if (changed == NULL)
    return FALSE;
  empty = g_array_remove_index (changed->path, index)->len == 0;
  tw_project_begin (project, _ ("Remove Path Point"));
  tw_project_put (project, changed);
  if (empty)
    tw_project_delete (project, TW_KIND_WAVE, wave);
  return tw_project_commit (project, error);
}

int
tw_wave_point_at (const TwWave *wave, TwPoint tile)
{
  for (guint i = wave->path->len; i-- > 0;) {
    if (tw_point_equal (point (wave, i), tile))
      return (int) i;
  }
  return -1;
}

int
tw_wave_leg_at (const TwWave *wave, TwPoint tile)
{
  for (guint i = 1; i < wave->path->len; i++) {
    for (TwLine line = tw_line (point (wave, i - 1), point (wave, i)); tw_line_next (&line);) {
      if (tw_point_equal (line.at, tile))
        return (int) i;
    }
  }
  return -1;
}

gboolean
tw_wave_is_audible (TwSnapshot *snapshot, const TwWave *wave)
{
  TW_EACH (TwWave, other, tw_snapshot_children (snapshot, TW_KIND_WAVE, wave->base.owner)) {
    if (other->solo && !wave->solo)
      return FALSE;
  }
  return !wave->muted;
}

gint64
tw_wave_leg_time (const TwWave *wave, guint index)
{
  TwPoint from = point (wave, index - 1);
  TwPoint to = point (wave, index);

  return llround (hypot (to.x - from.x, to.y - from.y) * TW_TILE_SIZE * SPEED_UNITS / wave->speed);
}

gint64
tw_wave_entry_time (const TwWave *wave, int actor)
{
  return wave->start + (gint64) actor * wave->interval;
}

gint64
tw_wave_end_time (const TwWave *wave)
{
  gint64 time = tw_wave_entry_time (wave, wave->count - 1);

  for (guint i = 1; i < wave->path->len; i++)
    time += tw_wave_leg_time (wave, i);
  return time;
}

static int
between (int from, int to, gint64 time, gint64 span)
{
  return from * TW_TILE_SIZE + (int) ((gint64) (to - from) * TW_TILE_SIZE * time / span);
}

gboolean
tw_wave_locate (const TwWave *wave, int actor, gint64 time, TwWavePose *pose)
{
  time -= tw_wave_entry_time (wave, actor);
  pose->faces_left = FALSE;
  for (guint i = 1; i < wave->path->len && time >= 0; i++) {
    TwPoint from = point (wave, i - 1);
    TwPoint to = point (wave, i);
    gint64 span = tw_wave_leg_time (wave, i);

    if (to.x != from.x)
      pose->faces_left = to.x < from.x;
    if (time < span) {
      pose->feet =
          (TwPoint){ between (from.x, to.x, time, span) + TW_TILE_SIZE / 2, between (from.y, to.y, time, span) };
      return TRUE;
    }
    time -= span;
  }
  return FALSE;
}
