/* The tools that drag a frame's hotspot, points, boxes, limbs and parts. */
#include "editor/sprites/frame-editor.h"

#include <glib/gi18n.h>

#include "model/sprites/studio/edit.h"
#include "model/sprites/studio/frame-canvas.h"

#define REACH 7 /* widget pixels */

typedef struct {
  TwStudio *studio;
  TwFrame *frame; /* the copy to change */
  TwPoint from, to;
  int unit;  /* the width of the pixels being drawn */
  int reach; /* in pixels of the frame */
  TwMark mark;
} Drag;

static Drag
begin_drag (const TwStroke *stroke, TwMarkKind kind)
{
  const TwFrameEditor *editor = stroke->data;
  TwStudio *studio = editor->studio;
  Drag drag = {
    studio,
    tw_record_copy (tw_studio_get (studio, TW_KIND_FRAME)),
    stroke->points[0],
    stroke->points[stroke->length - 1],
    tw_studio_is_on (studio, "wide") ? 2 : 1,
    .reach = (int) (REACH / tw_pixel_view_get_viewport (tw_pixel_editor_get_view (editor->pixels))->zoom + 0.5),
  };

  if (!stroke->constrained || kind == TW_MARK_LIMB)
    drag.mark = tw_mark_find (tw_studio_peek (studio), drag.frame, kind, drag.from,
                              kind <= TW_MARK_BOX ? drag.reach : 0, studio->mark);
  return drag;
}

/* Sideways it goes by whole pixels of `unit`. */
static TwPoint
distance (const Drag *drag, int unit)
{
  return (TwPoint){ (drag->to.x & -unit) - (drag->from.x & -unit), drag->to.y - drag->from.y };
}

static gboolean
store (Drag *drag, GError **error)
{
  const gboolean stored = tw_frame_put_draft (drag->studio->project, drag->frame, error);

  tw_studio_choose_mark (drag->studio, drag->mark);
  return stored;
}

static gboolean
move_and_store (Drag *drag, int unit, GError **error)
{
  if (drag->mark.kind != TW_MARK_NONE)
    tw_mark_move (drag->frame, drag->mark, distance (drag, unit).x, distance (drag, unit).y);
  return store (drag, error);
}

static gboolean
drag_hotspot (const TwStroke *stroke, GError **error)
{
  Drag drag = begin_drag (stroke, TW_MARK_HOTSPOT);

  if (drag.mark.kind == TW_MARK_NONE)
    drag.frame->hotspot = (TwPoint){ drag.from.x & -drag.unit, drag.from.y };
  drag.mark = (TwMark){ TW_MARK_HOTSPOT, 0 };
  return move_and_store (&drag, drag.unit, error);
}

static gboolean
drag_point (const TwStroke *stroke, GError **error)
{
  Drag drag = begin_drag (stroke, TW_MARK_POINT);

  if (drag.mark.kind == TW_MARK_NONE)
    drag.mark = tw_frame_add_point (drag.frame, (TwPoint){ drag.from.x & -drag.unit, drag.from.y });
  return move_and_store (&drag, drag.unit, error);
}

static gboolean
drag_box (const TwStroke *stroke, GError **error)
{
  Drag drag = begin_drag (stroke, TW_MARK_BOX);
  const TwCanvas *canvas = tw_pixel_editor_peek (((TwFrameEditor *) stroke->data)->pixels);

  if (drag.mark.kind == TW_MARK_NONE) {
    if (stroke->length > 1)
      drag.mark = tw_frame_add_box (drag.frame, drag.studio->box_kind, tw_canvas_span (canvas, drag.from, drag.to));
    return store (&drag, error);
  }

  TwBox *box = &g_array_index (drag.frame->boxes, TwBox, drag.mark.index);
  const TwEdges edges = tw_box_find_edges (box, drag.from, MAX (drag.reach, 1));

  if (edges == 0)
    return move_and_store (&drag, 1, error);
  tw_box_move_edges (box, edges, distance (&drag, 1).x, distance (&drag, 1).y);
  return store (&drag, error);
}

static gboolean
drag_limb (const TwStroke *stroke, GError **error)
{
  Drag drag = begin_drag (stroke, TW_MARK_LIMB);

  return move_and_store (&drag, drag.unit, error);
}

static gboolean
drag_part (const TwStroke *stroke, GError **error)
{
  Drag drag = begin_drag (stroke, TW_MARK_PART);

  if (stroke->constrained)
    drag.mark = tw_frame_add_part (drag.frame, drag.from, tw_frame_pen_colour (stroke->pen), drag.unit == 2);
  if (drag.mark.kind == TW_MARK_NONE)
    return store (&drag, error);
  return move_and_store (&drag, g_array_index (drag.frame->parts, TwPart, drag.mark.index).multicolour ? 2 : 1, error);
}

const TwPixelTool tw_mark_tools[] = {
  { "hotspot", N_ ("Hotspot"), "tw-hotspot-symbolic", "t", N_ ("Move Hotspot"),
    N_ ("Click where the actor stands: for a walker, the ground’s top pixel"), .edit = drag_hotspot },
  { "point", N_ ("Connect Points"), "tw-connect-point-symbolic", "j", N_ ("Place Connect Point"),
    N_ ("Click to add a point for a limb or a muzzle, or drag one"), .edit = drag_point },
  { "box", N_ ("Boxes"), "tw-box-symbolic", "k|<Shift>c", N_ ("Set Box"),
    N_ ("Drag a new box, a box or its edge. Shift draws a box inside another"), .edit = drag_box },
  { "limb", N_ ("Move Limbs"), "tw-limb-symbolic", "v", N_ ("Move Limb"), N_ ("Drag a limb. The Marks tab adds one"),
    .edit = drag_limb },
  { "part", N_ ("Parts"), "tw-parts-symbolic", "a", N_ ("Place Part"),
    N_ ("Drag a part, which pins it. Shift+click adds one in the pen’s colour"), .edit = drag_part },
  { 0 },
};
