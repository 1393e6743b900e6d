/* Actors and items, with their sprites. The one under the pointer is named. */
#include "editor/world/figure.h"
#include "editor/world/overlay.h"

static void
draw (const TwScene *scene, const TwArea *area)
{
  static const GdkRGBA red = { 0.93F, 0.2F, 0.23F, 1 };
  static const GdkRGBA cyan = { 0.2F, 0.8F, 0.85F, 1 };
  const TwPlace *pointer = tw_document_get_pointer (scene->document);

  if (scene->viewport->zoom < TW_THINGS_ZOOM)
    return;
  TW_EACH (TwActor, actor, tw_snapshot_children (scene->snapshot, TW_KIND_ACTOR, area->base.id)) {
    const TwActorType *type = tw_snapshot_get (scene->snapshot, TW_KIND_ACTOR_TYPE, actor->type);
    TwRect cell = tw_area_pixels (area, (TwRect){ actor->at.x, actor->at.y, 1, 1 });
    TwFigure figure = {
      .sprite = type != NULL ? type->sprite : TW_ID_NONE,
      .feet = { cell.x + TW_TILE_SIZE / 2, cell.y },
      .faces_left = actor->faces_left,
      .opacity = actor->hidden ? 0.5 : 1,
      .colour = type != NULL && type->item ? &cyan : &red,
    };
    TwRect covered = tw_figure_draw (scene, &figure);

    if (pointer->area == area->base.id && tw_rect_overlaps (covered, tw_scene_place_cell (scene, area, pointer->at)))
      tw_scene_draw_name (scene, covered, type != NULL ? type->base.name : "Actor");
  }
}

const TwOverlay tw_actors_overlay = { .name = "actors", .title = "Actors", .shown = TRUE, .draw = draw };
