/* Selects, moves, copies, resizes and links whatever is placed. */
#include <glib/gi18n.h>

#include "editor/world/things/handles.h"
#include "editor/world/things/looks.h"
#include "model/world/placed.h"
#include "model/world/things/placing.h"

static GPtrArray *
things_under (const TwStroke *stroke)
{
  return tw_things_at (tw_document_peek (stroke->document), stroke->start_pixel);
}

static void
select_thing (const TwStroke *stroke, const TwRecord *thing)
{
  tw_document_set_area (stroke->document, thing->owner);
  tw_document_select (stroke->document, thing->kind, thing->id);
}

static gboolean
press (const TwStroke *stroke, GError **error)
{
  TwThings *things = tw_things_get (stroke->document);
  g_autoptr (GPtrArray) under = things_under (stroke);
  TwPoint cell;
  const TwArea *area = tw_area_under (tw_document_peek (stroke->document), stroke->start, TW_ID_NONE, &cell);

  things->sides = tw_handles_sides (stroke);
  things->was_selected = g_ptr_array_find (under, tw_things_selected (stroke->document), NULL);
  if (tw_handles_on_link (stroke)) {
    things->drag = TW_DRAG_LINK;
  } else if (things->sides.x != 0 || things->sides.y != 0) {
    things->drag = TW_DRAG_RESIZE;
  } else if (under->len > 0) {
    if (!things->was_selected)
      select_thing (stroke, under->pdata[0]);
    things->drag = TW_DRAG_MOVE;
    gtk_widget_activate_action (stroke->widget, "world.panel", "s", "properties");
  } else {
    tw_document_select (stroke->document, TW_KIND_AREA, TW_ID_NONE);
    if (area != NULL)
      tw_document_set_area (stroke->document, area->base.id);
    things->drag = TW_DRAG_NONE;
  }
  return TRUE;
}

/* Moves one end of a span so that it just covers `to`, within an area of `limit` tiles. */
static void
stretch (int *start, int *length, int side, int to, int limit)
{
  int end = *start + MAX (*length, 1);

  to = CLAMP (to, 0, limit - 1);
  if (side < 0)
    *start = MIN (to, end - 1);
  else if (side > 0)
    end = MAX (to, *start) + 1;
  *length = end - *start;
}

static gpointer
resized (const TwStroke *stroke, const TwRecord *thing, TwPoint sides)
{
  const TwArea *area = tw_snapshot_get (tw_document_peek (stroke->document), TW_KIND_AREA, thing->owner);
  TwObject *object = tw_record_copy (thing);
  TwRect *bounds = &object->bounds;

  stretch (&bounds->x, &bounds->width, sides.x, stroke->at.x - area->at.x, area->grid.width);
  stretch (&bounds->y, &bounds->height, sides.y, stroke->at.y - area->at.y, area->grid.height);
  tw_thing_settle (object, area, (TwPoint){ bounds->x, bounds->y });
  return object;
}

static gboolean
copies (const TwStroke *stroke)
{
  return (stroke->modifiers & GDK_CONTROL_MASK) != 0;
}

/* It goes to the area that the pointer is over. */
static gpointer
moved (const TwStroke *stroke, const TwRecord *thing)
{
  TwSnapshot *snapshot = tw_document_peek (stroke->document);
  const TwArea *home = tw_snapshot_get (snapshot, TW_KIND_AREA, thing->owner);
  TwPoint cell;
  const TwArea *area = tw_area_under (snapshot, stroke->at, thing->owner, &cell);
  TwRect bounds = tw_placed_bounds (thing);
  gpointer copy = copies (stroke) ? tw_thing_duplicate (thing) : tw_record_copy (thing);

  tw_thing_settle (
      copy, area,
      (TwPoint){ cell.x + home->at.x + bounds.x - stroke->start.x, cell.y + home->at.y + bounds.y - stroke->start.y });
  return copy;
}

/* The selected thing as the drag would leave it, or NULL if that changes nothing. */
static TwRecord *
outcome (const TwStroke *stroke)
{
  const TwThings *things = tw_things_get (stroke->document);
  const TwRecord *thing = tw_things_selected (stroke->document);

  if (things->drag == TW_DRAG_NONE || tw_point_equal (stroke->at, stroke->start))
    return NULL;
  return things->drag == TW_DRAG_RESIZE ? resized (stroke, thing, things->sides) : moved (stroke, thing);
}

/* Clicking again goes through the things that overlap. */
static void
select_next (const TwStroke *stroke)
{
  g_autoptr (GPtrArray) under = things_under (stroke);
  guint index;

  if (g_ptr_array_find (under, tw_things_selected (stroke->document), &index))
    select_thing (stroke, under->pdata[(index + 1) % under->len]);
}

static gboolean
release (const TwStroke *stroke, GError **error)
{
  const TwThings *things = tw_things_get (stroke->document);

  if (things->drag == TW_DRAG_LINK)
    return tw_link_drag_finish (stroke, error);

  g_autoptr (TwRecord) thing = outcome (stroke);
  const TwThingEdit edit = things->drag == TW_DRAG_RESIZE ? TW_THING_RESIZE
                           : copies (stroke)              ? TW_THING_DUPLICATE
                                                          : TW_THING_MOVE;

  if (thing == NULL) {
    if (things->drag == TW_DRAG_MOVE && things->was_selected)
      select_next (stroke);
    return TRUE;
  }
  if (!tw_thing_put (tw_document_get_project (stroke->document), edit, tw_record_copy (thing), error))
    return FALSE;
  select_thing (stroke, thing);
  return TRUE;
}

static void
draw (const TwScene *scene, const TwArea *area, const TwStroke *stroke)
{
  g_autoptr (TwRecord) thing = NULL;

  if (stroke->button == 0)
    return;
  if (tw_things_get (stroke->document)->drag == TW_DRAG_LINK)
    tw_link_drag_draw (scene, stroke);
  else if ((thing = outcome (stroke)) != NULL)
    tw_thing_draw_ghost (scene, thing);
}

static const char *
cursor (const TwStroke *stroke)
{
  static const char *const resizing[3][3] = {
    { "nw-resize", "n-resize", "ne-resize" },
    { "w-resize", NULL, "e-resize" },
    { "sw-resize", "s-resize", "se-resize" },
  };
  g_autoptr (GPtrArray) under = things_under (stroke);
  TwPoint sides = tw_handles_sides (stroke);

  if (tw_handles_on_link (stroke))
    return "alias";
  if (sides.x != 0 || sides.y != 0)
    return resizing[sides.y + 1][sides.x + 1];
  return under->len > 0 ? "move" : "default";
}

const TwTool tw_pointer_tool = {
  .name = "pointer",
  .title = N_ ("Select and Move Things"),
  .icon = "tw-pointer-symbolic",
  .shortcut = "v",
  .hint = N_ ("Drag to move, Ctrl+drag to copy. The round handle links."),
  .on_world = TRUE,
  .press = press,
  .release = release,
  .draw = draw,
  .cursor = cursor,
};
