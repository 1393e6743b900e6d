#include "editor/world/things/looks.h"

#include <glib/gi18n.h>
#include <math.h>

#include "editor/world/figure.h"
#include "editor/world/navigation/marks.h"
#include "editor/world/things/glyphs.h"
#include "editor/world/things/things.h"
#include "model/graphics/render.h"
#include "model/kit/lift.h"
#include "model/sprites/compose.h"
#include "model/world/things/placing.h"

#define GHOST_OPACITY 0.7
#define SIXTEENTHS 16.0
#define TINT 0.18F

static const GdkRGBA white = { 1, 1, 1, 1 };

TwRect
tw_thing_place (const TwScene *scene, gconstpointer thing)
{
  return tw_viewport_place (scene->viewport, tw_thing_extent (scene->snapshot, thing));
}

static const TwShape *
shown_frame (const TwScene *scene, const TwObject *object)
{
  const TwThings *things = tw_things_get (scene->document);
  guint frame = things->previewed == object->base.id ? things->preview_frame : 0;

  if (frame >= object->frames->len)
    return NULL;
  return tw_snapshot_get (scene->snapshot, TW_KIND_SHAPE, g_array_index (object->frames, TwObjectFrame, frame).shape);
}

static void
draw_frame (const TwScene *scene, const TwObject *object, const TwShape *shape, double opacity)
{
  const TwArea *area = tw_snapshot_get (scene->snapshot, TW_KIND_AREA, object->base.owner);
  TwRect to = tw_scene_place (scene, area,
                              (TwRect){ object->bounds.x, object->bounds.y, shape->grid.width, shape->grid.height });
  g_auto (TwPicture) picture = { 0 };

  if (!tw_rect_overlaps (to, tw_scene_bounds (scene)))
    return;
  tw_render_shape (scene->snapshot, shape, area, &picture);
  cairo_save (scene->cr);
  tw_draw_clip (scene->cr, tw_scene_place (scene, area, tw_area_cells (area)));
  tw_draw_picture (scene->cr, &picture, to, opacity);
  cairo_restore (scene->cr);
}

/* Its sprite, its way, and its two ends. */
static void
draw_lift (const TwScene *scene, const TwObject *lift, double opacity)
{
  const TwArea *area = tw_snapshot_get (scene->snapshot, TW_KIND_AREA, lift->base.owner);
  const TwLiftEnds ends = tw_lift_ends (scene->snapshot, lift);
  const TwRect own = tw_area_pixels (area, lift->bounds);
  const GdkRGBA *colour = tw_glyph_colour (TW_OBJECT_LIFT);
  const int steps = tw_lift_count_steps (ends);

  for (int step = 0; step <= steps; step++) {
    const TwPoint at = tw_lift_place (ends, step);
    const TwRect rect = tw_scene_place (scene, area, (TwRect){ at.x, at.y, lift->bounds.width, 1 });
    const int middle = rect.x + rect.width / 2;

    cairo_line_to (scene->cr, middle, rect.y);
    if (step == 0 || step == steps) {
      cairo_move_to (scene->cr, rect.x, rect.y);
      cairo_line_to (scene->cr, rect.x + rect.width, rect.y);
      cairo_move_to (scene->cr, middle, rect.y);
    }
  }
  tw_mark_stroke (scene->cr, 2, colour, TRUE);
  if (tw_snapshot_children (scene->snapshot, TW_KIND_FRAME, lift->lift.sprite).items[0] != NULL)
    tw_figure_draw (scene, &(TwFigure){ lift->lift.sprite, { own.x + own.width / 2, own.y }, FALSE, opacity, colour });
}

static void
draw_object (const TwScene *scene, const TwObject *object, double opacity)
{
  double zoom = scene->viewport->zoom;
  const TwShape *frame = zoom >= TW_DETAILED_ZOOM ? shown_frame (scene, object) : NULL;
  TwRect rect = tw_thing_place (scene, object);
  GdkRGBA tint = *tw_glyph_colour (object->kind);
  int side = zoom >= 3 ? 2 * TW_GLYPH_PLATE : TW_GLYPH_PLATE;

  if (frame != NULL)
    draw_frame (scene, object, frame, opacity);
  if (object->kind == TW_OBJECT_LIFT && zoom >= TW_DETAILED_ZOOM)
    draw_lift (scene, object, opacity);
  if (!tw_rect_overlaps (rect, tw_scene_bounds (scene)))
    return;
  tw_draw_frame (scene->cr, rect, zoom >= 2 ? 2 : 1, &tint);
  if (frame != NULL || zoom < TW_DETAILED_ZOOM)
    return;
  tint.alpha = TINT;
  tw_draw_fill (scene->cr, rect, &tint);
  if (MIN (rect.width, rect.height) >= side)
    tw_glyph_draw (scene->cr, object->kind,
                   (TwRect){ rect.x + (rect.width - side) / 2, rect.y + (rect.height - side) / 2, side, side },
                   opacity);
}

static void
draw_actor (const TwScene *scene, const TwActor *actor, double opacity)
{
  const TwActorType *type = tw_snapshot_get (scene->snapshot, TW_KIND_ACTOR_TYPE, actor->type);
  const TwArea *area = tw_snapshot_get (scene->snapshot, TW_KIND_AREA, actor->base.owner);
  TwRect cell = tw_area_pixels (area, (TwRect){ actor->at.x, actor->at.y, 1, 1 });
  TwRect rect = tw_thing_place (scene, actor);
  TwFigure figure = {
    .sprite = type != NULL ? type->sprite : TW_ID_NONE,
    .feet = { cell.x + TW_TILE_SIZE / 2, cell.y },
    .faces_left = actor->faces_left,
    .opacity = actor->hidden ? opacity / 2 : opacity,
    .colour = tw_glyph_colour (tw_glyph_of_type (type)),
  };

  if (!tw_rect_overlaps (rect, tw_scene_bounds (scene)))
    return;
  if (tw_snapshot_children (scene->snapshot, TW_KIND_FRAME, figure.sprite).length > 0 ||
      scene->viewport->zoom < TW_DETAILED_ZOOM) {
    tw_figure_draw (scene, &figure);
    return;
  }
  cairo_save (scene->cr);
  if (actor->faces_left) {
    cairo_translate (scene->cr, 2 * rect.x + rect.width, 0);
    cairo_scale (scene->cr, -1, 1);
  }
  tw_glyph_draw (scene->cr, tw_glyph_of_type (type), rect, figure.opacity);
  cairo_restore (scene->cr);
}

void
tw_thing_draw (const TwScene *scene, gconstpointer thing, double opacity)
{
  TwKind kind = ((const TwRecord *) thing)->kind;

  if (kind == TW_KIND_OBJECT)
    draw_object (scene, thing, opacity);
  else if (kind == TW_KIND_ACTOR)
    draw_actor (scene, thing, opacity);
}

void
tw_thing_draw_ghost (const TwScene *scene, gconstpointer thing)
{
  tw_thing_draw (scene, thing, GHOST_OPACITY);
  tw_draw_outline (scene->cr, tw_thing_place (scene, thing), 1, &white);
}

char *
tw_read_speed (int speed)
{
  return g_strdup_printf (_ ("%.1f tiles a second"), speed / SIXTEENTHS * TW_PAL_FRAME_RATE / TW_TILE_SIZE);
}
