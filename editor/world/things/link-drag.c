/* Dragging the link handle: onto an object, to link to it; a door's onto the bare map, to make its other end there. */
#include <glib/gi18n.h>

#include "editor/world/things/arrows.h"
#include "editor/world/things/glyphs.h"
#include "editor/world/things/handles.h"
#include "editor/world/things/looks.h"
#include "model/world/things/placing.h"

static TwRect
pixels_of (TwPoint tile)
{
  return (TwRect){ tile.x * TW_TILE_SIZE, tile.y * TW_TILE_SIZE, TW_TILE_SIZE, TW_TILE_SIZE };
}

/* A reference to the object that the drag would link to, which may be a new one; or NULL. */
static TwRecord *
find_target (const TwStroke *stroke, const TwObject *source)
{
  TwSnapshot *snapshot = tw_document_peek (stroke->document);
  TwRect tile = pixels_of (stroke->at);
  g_autoptr (GPtrArray) under = tw_things_at (snapshot, (TwPoint){ tile.x, tile.y });
  TwPoint cell;
  const TwArea *area = tw_area_under (snapshot, stroke->at, TW_ID_NONE, &cell);
  TwObject *door;

  if (tw_point_equal (stroke->at, stroke->start) || g_ptr_array_find (under, source, NULL))
    return NULL;
  for (guint i = 0; i < under->len; i++) {
    if (((const TwRecord *) under->pdata[i])->kind == TW_KIND_OBJECT)
      return (TwRecord *) tw_record_ref (under->pdata[i]);
  }
  if (area == NULL || !tw_object_is_door (source))
    return NULL;
  door = tw_thing_duplicate (source);
  door->target = TW_ID_NONE;
  tw_record_set_name (door, "");
  tw_thing_settle (door, area, (TwPoint){ cell.x - (door->bounds.width - 1) / 2, cell.y - (door->bounds.height - 1) });
  return &door->base;
}

void
tw_link_drag_draw (const TwScene *scene, const TwStroke *stroke)
{
  const TwObject *source = (const TwObject *) tw_things_selected (stroke->document);
  g_autoptr (TwRecord) target = find_target (stroke, source);
  TwRect to = target != NULL ? tw_thing_place (scene, target)
                             : tw_rect_grow (tw_viewport_place (scene->viewport, pixels_of (stroke->at)), 1);

  if (target != NULL)
    tw_thing_draw_ghost (scene, target);
  tw_arrow_draw (scene, tw_thing_place (scene, source), to, FALSE, tw_glyph_colour (source->kind));
}

gboolean
tw_link_drag_finish (const TwStroke *stroke, GError **error)
{
  TwProject *project = tw_document_get_project (stroke->document);
  const TwObject *source = (const TwObject *) tw_things_selected (stroke->document);
  g_autoptr (TwRecord) target = find_target (stroke, source);
  TwLinkWay way = stroke->modifiers & GDK_SHIFT_MASK ? TW_LINK_ONE_WAY : TW_LINK_BACK_IF_FREE;
  TwId id = source->base.id;

  if (target == NULL) {
    tw_document_tell (stroke->document, "To link, drag the round handle onto another object.");
    return TRUE;
  }
  if (tw_snapshot_get (tw_project_peek (project), TW_KIND_OBJECT, target->id) != NULL)
    return tw_object_link (project, id, target->id, way, error);
  tw_project_begin (project, _ ("Link Door"));
  if (tw_thing_put (project, TW_THING_PLACE, tw_record_copy (target), error) &&
      tw_object_link (project, id, target->id, way, error))
    return tw_project_commit (project, error);
  tw_project_abort (project);
  return FALSE;
}
