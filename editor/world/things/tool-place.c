/* Places what the Things tab has chosen. A drag sizes an object, or turns an actor to face that way. */
#include <glib/gi18n.h>

#include "editor/world/things/handles.h"
#include "editor/world/things/looks.h"
#include "model/world/brushes/patch.h"
#include "model/world/things/placing.h"

/* `from` and `to` are cells of the area. A click puts the object's bottom row there. */
static gpointer
new_object (TwObjectKind kind, const TwArea *area, TwPoint from, TwPoint to)
{
  TwObject *object = tw_object_new (kind);
  TwRect *bounds = &object->bounds;

  if (tw_point_equal (from, to)) {
    bounds->x = from.x - (bounds->width - 1) / 2;
    bounds->y = from.y - (bounds->height - 1);
  } else {
    *bounds = tw_rect_intersect (tw_rect_spanning (from, to), tw_area_cells (area));
  }
  tw_thing_settle (object, area, (TwPoint){ bounds->x, bounds->y });
  return object;
}

/* What the stroke would place, or NULL. */
static TwRecord *
new_thing (const TwStroke *stroke)
{
  TwSnapshot *snapshot = tw_document_peek (stroke->document);
  TwThingChoice choice = tw_things_get (stroke->document)->placing;
  const TwActorType *type = tw_snapshot_get (snapshot, TW_KIND_ACTOR_TYPE, choice.which);
  TwPoint from;
  const TwArea *area = tw_area_under (snapshot, stroke->start, TW_ID_NONE, &from);
  TwActor *actor;

  if (area == NULL)
    return NULL;
  if (choice.kind == TW_KIND_OBJECT)
    return new_object ((TwObjectKind) choice.which, area, from,
                       (TwPoint){ stroke->at.x - area->at.x, stroke->at.y - area->at.y });
  if (type == NULL)
    return NULL;
  actor = tw_actor_new (type);
  actor->faces_left = stroke->at.x < stroke->start.x;
  tw_thing_settle (actor, area, tw_actor_footing (snapshot, area, from));
  return &actor->base;
}

static gboolean
press (const TwStroke *stroke, GError **error)
{
  tw_things_get (stroke->document)->drag = tw_handles_on_link (stroke) ? TW_DRAG_LINK : TW_DRAG_PLACE;
  return TRUE;
}

static gboolean
release (const TwStroke *stroke, GError **error)
{
  if (tw_things_get (stroke->document)->drag == TW_DRAG_LINK)
    return tw_link_drag_finish (stroke, error);

  g_autoptr (TwRecord) thing = new_thing (stroke);

  if (thing == NULL)
    return TRUE;
  if (!tw_thing_put (tw_document_get_project (stroke->document), TW_THING_PLACE, tw_record_copy (thing), error))
    return FALSE;
  tw_document_set_area (stroke->document, thing->owner);
  tw_document_select (stroke->document, thing->kind, thing->id);
  return TRUE;
}

static void
draw (const TwScene *scene, const TwArea *area, const TwStroke *stroke)
{
  g_autoptr (TwRecord) thing = NULL;

  if (stroke->button != 0 && tw_things_get (stroke->document)->drag == TW_DRAG_LINK)
    tw_link_drag_draw (scene, stroke);
  else if (!tw_handles_on_link (stroke) && (thing = new_thing (stroke)) != NULL)
    tw_thing_draw_ghost (scene, thing);
}

static const char *
cursor (const TwStroke *stroke)
{
  return tw_handles_on_link (stroke) ? "alias" : "crosshair";
}

const TwTool tw_place_tool = {
  .name = "place",
  .title = N_ ("Place Things"),
  .icon = "tw-place-symbolic",
  .shortcut = "o",
  .hint = N_ ("Click to place, or drag to size. The round handle links."),
  .on_world = TRUE,
  .press = press,
  .release = release,
  .draw = draw,
  .cursor = cursor,
};
