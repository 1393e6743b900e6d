/* Doors and other objects, as outlines. The one under the pointer is named, or says where it leads. */
#include "editor/world/overlay.h"

static const char *const kind_titles[] = {
  [TW_OBJECT_SIDE_DOOR] = "Side door", [TW_OBJECT_DOOR] = "Door",       [TW_OBJECT_LOCKER] = "Locker",
  [TW_OBJECT_COVER] = "Cover",         [TW_OBJECT_SWITCH] = "Switch",   [TW_OBJECT_LIFT] = "Lift",
  [TW_OBJECT_TRIGGER] = "Trigger",     [TW_OBJECT_BARRIER] = "Barrier", [TW_OBJECT_SCENERY] = "Scenery",
};

static gboolean
is_door (const TwObject *object)
{
  return object->kind == TW_OBJECT_DOOR || object->kind == TW_OBJECT_SIDE_DOOR;
}

static char *
describe (TwSnapshot *snapshot, const TwObject *object)
{
  const TwObject *target = is_door (object) ? tw_snapshot_get (snapshot, TW_KIND_OBJECT, object->target) : NULL;
  const TwArea *beyond = target != NULL ? tw_snapshot_get (snapshot, TW_KIND_AREA, target->base.owner) : NULL;

  if (beyond != NULL)
    return g_strconcat ("To ", beyond->base.name, NULL);
  return g_strdup (object->base.name[0] != '\0' ? object->base.name : kind_titles[object->kind]);
}

static void
draw (const TwScene *scene, const TwArea *area)
{
  static const GdkRGBA yellow = { 0.97F, 0.83F, 0.18F, 1 };
  static const GdkRGBA violet = { 0.86F, 0.54F, 0.87F, 1 };
  const TwPlace *pointer = tw_document_get_pointer (scene->document);

  if (scene->viewport->zoom < TW_THINGS_ZOOM)
    return;
  TW_EACH (TwObject, object, tw_snapshot_children (scene->snapshot, TW_KIND_OBJECT, area->base.id)) {
    TwRect rect = tw_scene_place (scene, area, object->bounds);

    tw_draw_frame (scene->cr, rect, scene->viewport->zoom >= 2 ? 2 : 1, is_door (object) ? &yellow : &violet);
    if (pointer->area == area->base.id && tw_rect_contains (object->bounds, pointer->at)) {
      g_autofree char *name = describe (scene->snapshot, object);

      tw_scene_draw_name (scene, rect, name);
    }
  }
}

const TwOverlay tw_objects_overlay = { .name = "objects", .title = "Doors and Objects", .shown = TRUE, .draw = draw };
