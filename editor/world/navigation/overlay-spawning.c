/* Spawn points with their jitter, waves' paths, and the waves' actors as they are at the playhead. */
#include <glib/gi18n.h>

#include "editor/world/figure.h"
#include "editor/world/navigation/marks.h"
#include "editor/world/navigation/parts.h"
#include "model/world/navigation/spawn.h"
#include "model/world/navigation/wave.h"

static const GdkRGBA magenta = { 0.85F, 0.15F, 0.55F, 1 };

static void
draw_actor (const TwScene *scene, const TwArea *area, TwId type_id, TwWavePose pose, const GdkRGBA *colour,
            double opacity)
{
  const TwActorType *type = tw_snapshot_get (scene->snapshot, TW_KIND_ACTOR_TYPE, type_id);
  TwFigure figure = {
    .sprite = type != NULL ? type->sprite : TW_ID_NONE,
    .feet = { area->at.x * TW_TILE_SIZE + pose.feet.x, area->at.y * TW_TILE_SIZE + pose.feet.y },
    .faces_left = pose.faces_left,
    .opacity = opacity,
    .colour = colour,
  };

  tw_figure_draw (scene, &figure);
}

static void
draw_jitter (const TwScene *scene, TwRect range, int y, const GdkRGBA *colour)
{
  double reach = tw_mark_radius (scene) * 0.6;
  GdkRGBA tint = *colour;

  tint.alpha *= 0.3F;
  tw_draw_fill (scene->cr, range, &tint);
  cairo_move_to (scene->cr, range.x, y);
  cairo_line_to (scene->cr, range.x + range.width, y);
  for (int x = range.x; x <= range.x + range.width; x += MAX (range.width, 1)) {
    cairo_move_to (scene->cr, x, y - reach);
    cairo_line_to (scene->cr, x, y + reach);
  }
  tw_mark_stroke (scene->cr, 2, colour, FALSE);
}

void
tw_spawn_point_draw (const TwScene *scene, const TwArea *area, const TwSpawnPoint *point, double opacity)
{
  TwRect range = tw_scene_place (scene, area, tw_spawn_point_range (point));
  TwPoint at = tw_scene_cell_middle (scene, area, point->at);
  TwWavePose pose = { .feet = { point->at.x * TW_TILE_SIZE + TW_TILE_SIZE / 2, point->at.y * TW_TILE_SIZE } };
  double radius = tw_mark_radius (scene);
  GdkRGBA colour = magenta;

  if (!tw_rect_overlaps (tw_rect_grow (range, 3 * range.height), tw_scene_bounds (scene)))
    return;
  colour.alpha = (float) opacity;
  if (point->enemies != NULL && point->enemies->len > 0)
    draw_actor (scene, area, g_array_index (point->enemies, TwChoice, 0).type, pose, &magenta, 0.6 * opacity);
  if (point->jitter > 0)
    draw_jitter (scene, range, at.y, &colour);
  tw_mark_disc (scene->cr, at, radius, &colour);
  tw_mark_sign (scene->cr, "M4048M1276M1672", at, radius, FALSE);
}

static void
draw_spawn_points (const TwScene *scene, const TwArea *area)
{
  const TwPlace *pointer = tw_document_get_pointer (scene->document);

  if (scene->viewport->zoom < TW_THINGS_ZOOM)
    return;
  TW_EACH (TwSpawnPoint, point, tw_snapshot_children (scene->snapshot, TW_KIND_SPAWN_POINT, area->base.id)) {
    tw_spawn_point_draw (scene, area, point, 1);
    if (pointer->area == area->base.id && tw_spawn_point_covers (point, pointer->at))
      tw_scene_draw_name (scene, tw_scene_place (scene, area, (TwRect){ point->at.x, point->at.y - 2, 1, 3 }),
                          point->base.name[0] != '\0' ? point->base.name : _ ("Spawn point"));
  }
}

const TwOverlay tw_spawn_points_overlay = {
  .name = "spawn-points", .title = N_ ("Spawn Points"), .shown = TRUE, .draw = draw_spawn_points
};

static TwPoint
place_point (const TwScene *scene, const TwArea *area, const TwWave *wave, guint index)
{
  return tw_scene_cell_middle (scene, area, g_array_index (wave->path, TwPoint, index));
}

static void
draw_path (const TwScene *scene, const TwArea *area, const TwWave *wave, const GdkRGBA *colour, gboolean audible)
{
  gboolean selected = tw_document_get_selected (scene->document) == wave;
  double radius = tw_mark_radius (scene) * (selected ? 0.7 : 0.45);

  for (guint i = 0; i < wave->path->len; i++)
    cairo_line_to (scene->cr, place_point (scene, area, wave, i).x, place_point (scene, area, wave, i).y);
  tw_mark_stroke (scene->cr, selected ? 3 : 2, colour, !audible);
  for (guint i = 1; i < wave->path->len; i++) {
    TwPoint from = place_point (scene, area, wave, i - 1);
    TwPoint to = place_point (scene, area, wave, i);

    tw_mark_barbs (scene->cr, from, (TwPoint){ (from.x + to.x) / 2, (from.y + to.y) / 2 },
                   tw_mark_radius (scene) * 0.8);
  }
  tw_mark_stroke (scene->cr, 2, colour, FALSE);
  for (guint i = 0; i < wave->path->len; i++)
    tw_mark_disc (scene->cr, place_point (scene, area, wave, i), radius, colour);
}

static void
draw_wave (const TwScene *scene, const TwArea *area, const TwWave *wave, const GdkRGBA *colour)
{
  const TwNavigationState *state = tw_navigation_state (scene->document);
  gboolean audible = tw_wave_is_audible (scene->snapshot, wave);
  gboolean timed = state->previewing && area == tw_document_get_area (scene->document);
  TwWavePose pose;

  draw_path (scene, area, wave, audible ? colour : &tw_mark_grey, audible);
  if (timed && wave->path->len > 0 && wave->base.name[0] != '\0') {
    TwPoint first = g_array_index (wave->path, TwPoint, 0);

    tw_scene_draw_name (scene, tw_scene_place (scene, area, (TwRect){ first.x, first.y - 1, 1, 2 }), wave->base.name);
  }
  for (int actor = 0; actor < wave->count && audible && timed; actor++) {
    if (tw_wave_locate (wave, actor, state->playhead, &pose))
      draw_actor (scene, area, wave->type, pose, colour, 1);
  }
}

static void
draw_waves (const TwScene *scene, const TwArea *area)
{
  TwList waves = tw_snapshot_children (scene->snapshot, TW_KIND_WAVE, area->base.id);

  for (guint i = 0; i < waves.length && scene->viewport->zoom >= TW_THINGS_ZOOM; i++)
    draw_wave (scene, area, waves.items[i], tw_wave_colour (i));
}

const TwOverlay tw_waves_overlay = { .name = "waves", .title = N_ ("Waves"), .shown = TRUE, .draw = draw_waves };
