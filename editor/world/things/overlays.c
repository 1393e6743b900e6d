/* Objects, actors and links. The thing under the pointer is named; a door says where it leads. */
#include <glib/gi18n.h>

#include "editor/world/things/arrows.h"
#include "editor/world/things/glyphs.h"
#include "editor/world/things/looks.h"
#include "editor/world/things/things.h"
#include "model/world/things/placing.h"

static char *
describe (TwSnapshot *snapshot, const TwRecord *thing)
{
  const TwObject *object = thing->kind == TW_KIND_OBJECT ? (const TwObject *) thing : NULL;
  const TwObject *target = object != NULL && tw_object_is_door (object) ? tw_object_target (snapshot, object) : NULL;
  const TwArea *beyond = target != NULL ? tw_snapshot_get (snapshot, TW_KIND_AREA, target->base.owner) : NULL;

  if (beyond != NULL)
    return g_strdup_printf (_ ("To %s"), beyond->base.name);
  return thing->name[0] != '\0' ? g_strdup (thing->name) : tw_thing_title (snapshot, thing);
}

static void
draw_kind (const TwScene *scene, const TwArea *area, TwKind kind)
{
  const TwPlace *pointer = tw_document_get_pointer (scene->document);
  TwRect cell = tw_area_pixels (area, (TwRect){ pointer->at.x, pointer->at.y, 1, 1 });
  const TwRecord *named = NULL;

  if (scene->viewport->zoom < TW_THINGS_ZOOM)
    return;
  TW_EACH (TwRecord, thing, tw_snapshot_children (scene->snapshot, kind, area->base.id)) {
    tw_thing_draw (scene, thing, 1);
    if (pointer->area == area->base.id && tw_rect_overlaps (tw_thing_extent (scene->snapshot, thing), cell))
      named = thing;
  }
  if (named != NULL) {
    g_autofree char *name = describe (scene->snapshot, named);

    tw_scene_draw_name (scene, tw_rect_grow (tw_thing_place (scene, named), 3), name);
  }
}

static void
draw_objects (const TwScene *scene, const TwArea *area)
{
  draw_kind (scene, area, TW_KIND_OBJECT);
}

static void
draw_actors (const TwScene *scene, const TwArea *area)
{
  draw_kind (scene, area, TW_KIND_ACTOR);
}

/* A link that only passes through the view would tell nothing, and is left out. */
static void
draw_links (const TwScene *scene)
{
  TwRect view = tw_scene_bounds (scene);

  TW_EACH (TwObject, object, tw_snapshot_list (scene->snapshot, TW_KIND_OBJECT)) {
    const TwObject *target = tw_object_target (scene->snapshot, object);
    gboolean two_way = tw_object_is_two_way (scene->snapshot, object);

    if (target == NULL || (two_way && target->base.id < object->base.id))
      continue;

    TwRect from = tw_rect_grow (tw_thing_place (scene, object), 1);
    TwRect to = tw_rect_grow (tw_thing_place (scene, target), 1);

    if (tw_rect_overlaps (from, view) || tw_rect_overlaps (to, view))
      tw_arrow_draw (scene, from, to, two_way, tw_glyph_colour (object->kind));
  }
}

const TwOverlay tw_objects_overlay = {
  .name = "objects", .title = N_ ("Doors and Objects"), .shown = TRUE, .draw = draw_objects
};
const TwOverlay tw_actors_overlay = {
  .name = "actors", .title = N_ ("Actors and Items"), .shown = TRUE, .draw = draw_actors
};
const TwOverlay tw_links_overlay = {
  .name = "links", .title = N_ ("Links"), .shortcut = "k", .shown = TRUE, .draw_world = draw_links
};
