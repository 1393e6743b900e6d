#include "model/sprites/studio/marks.h"

#include <glib/gi18n.h>
#include <string.h>

#include "model/editing.h"
#include "model/field.h"
#include "model/geometry.h"
#include "model/graphics/palette.h"
#include "model/sprites/compose.h"
#include "model/sprites/parts.h"
#include "model/sprites/studio/edit.h"
#include "model/sprites/studio/frame-canvas.h"
#include "model/sprites/studio/library.h"

static const struct {
  const char *title, *field;
} kinds[TW_N_MARK_KINDS] = {
  [TW_MARK_HOTSPOT] = { N_ ("Hotspot"), NULL }, [TW_MARK_POINT] = { N_ ("Connect Point"), "connect_points" },
  [TW_MARK_BOX] = { N_ ("Box"), "boxes" },      [TW_MARK_LIMB] = { N_ ("Limb"), "limbs" },
  [TW_MARK_PART] = { N_ ("Part"), "parts" },
};

static const TwField *
list_field (TwMarkKind kind)
{
  return tw_fields_find (tw_kind_info (TW_KIND_FRAME)->fields, kinds[kind].field);
}

static gpointer
item_of (const TwFrame *frame, TwMark mark)
{
  return tw_field_item (list_field (mark.kind), frame, mark.index);
}

guint
tw_mark_count (const TwFrame *frame, TwMarkKind kind)
{
  return kinds[kind].field != NULL ? tw_field_length (list_field (kind), frame) : kind == TW_MARK_HOTSPOT;
}

const char *
tw_mark_kind_title (TwMarkKind kind)
{
  return _ (kinds[kind].title);
}

const char *
tw_box_kind_title (TwBoxKind kind)
{
  static const char *const titles[] = { N_ ("Body"), N_ ("Weak point"), N_ ("Attack") };

  return _ (titles[kind]);
}

static char *
describe_limb (TwSnapshot *snapshot, const TwLimb *limb)
{
  const TwRecord *frame = tw_snapshot_get (snapshot, TW_KIND_FRAME, limb->frame);
  const TwRecord *sprite = frame != NULL ? tw_snapshot_get (snapshot, TW_KIND_SPRITE, frame->owner) : NULL;
  g_autofree char *title = sprite != NULL ? tw_sprites_title (snapshot, frame) : NULL;

  return sprite != NULL ? g_strdup_printf (_ ("Limb %s: %s"), sprite->name, title) : g_strdup (_ ("Missing limb"));
}

char *
tw_mark_describe (TwSnapshot *snapshot, const TwFrame *frame, TwMark mark)
{
  if (mark.kind == TW_MARK_HOTSPOT)
    return g_strdup (_ ("Hotspot"));

  gconstpointer item = item_of (frame, mark);
  const TwBox *box = item;
  const TwPart *part = item;

  if (mark.kind == TW_MARK_POINT)
    return g_strdup_printf (_ ("Point “%s”"), ((const TwConnectPoint *) item)->name);
  if (mark.kind == TW_MARK_BOX)
    return g_strdup_printf (box->kind == TW_BOX_BODY     ? _ ("Body box, %d × %d")
                            : box->kind == TW_BOX_ATTACK ? _ ("Attack box, %d × %d")
                                                         : _ ("Weak point box, %d × %d"),
                            box->width, box->height);
  if (mark.kind == TW_MARK_LIMB)
    return describe_limb (snapshot, item);
  /* Translators: a colour, and then any of ", hires", ", expanded" and ", pinned". */
  return g_strdup_printf (_ ("Part %u: %s%s%s%s"), mark.index + 1, tw_colour_name (part->colour),
                          part->multicolour ? "" : _ (", hires"), part->expanded ? _ (", expanded") : "",
                          part->pinned ? _ (", pinned") : "");
}

/* The frame with only the limbs before this one. */
static TwComposedFrame
compose_before (TwSnapshot *snapshot, const TwFrame *frame, guint limb)
{
  g_autoptr (GArray) earlier = g_array_new (FALSE, FALSE, sizeof (TwLimb));
  TwFrame partial = *frame;

  partial.limbs = g_array_append_vals (earlier, frame->limbs->data, limb);
  return tw_frame_compose (snapshot, &partial);
}

static TwRect
limb_bounds (TwSnapshot *snapshot, const TwFrame *frame, guint index)
{
  const TwLimb *limb = &g_array_index (frame->limbs, TwLimb, index);
  const TwFrame *source = tw_snapshot_get (snapshot, TW_KIND_FRAME, limb->frame);
  g_auto (TwComposedFrame) carrier = compose_before (snapshot, frame, index);
  const TwConnectPoint *point = tw_composed_frame_find_point (&carrier, limb->point);
  const TwPoint anchor = point != NULL ? (TwPoint){ point->x, point->y } : frame->hotspot;
  TwRect ink = { 0 };

  if (source != NULL) {
    g_auto (TwComposedFrame) drawn = tw_frame_compose (snapshot, source);

    ink = tw_picture_ink (&drawn.picture);
  }
  if (ink.width == 0)
    return (TwRect){ anchor.x + limb->x, anchor.y + limb->y, 2, 1 };
  if (limb->mirrored)
    ink.x = tw_mirror_span (source->hotspot.x, ink.x, ink.width);
  ink.x += anchor.x + limb->x - source->hotspot.x;
  ink.y += anchor.y + limb->y - source->hotspot.y;
  return ink;
}

TwRect
tw_mark_bounds (TwSnapshot *snapshot, const TwFrame *frame, TwMark mark)
{
  if (mark.kind == TW_MARK_HOTSPOT)
    return (TwRect){ frame->hotspot.x, frame->hotspot.y, 2, 1 };

  gconstpointer item = item_of (frame, mark);
  const TwConnectPoint *point = item;
  const TwBox *box = item;

  if (mark.kind == TW_MARK_POINT)
    return (TwRect){ point->x, point->y, 2, 1 };
  if (mark.kind == TW_MARK_BOX)
    return (TwRect){ box->x, box->y, box->width, box->height };
  return mark.kind == TW_MARK_LIMB ? limb_bounds (snapshot, frame, mark.index) : tw_part_bounds (item);
}

TwMark
tw_mark_find (TwSnapshot *snapshot, const TwFrame *frame, TwMarkKind kind, TwPoint at, int reach, TwMark preferred)
{
  TwMark found = { TW_MARK_NONE, 0 };
  int least = G_MAXINT;

  for (TwMark mark = { kind, 0 }; mark.index < tw_mark_count (frame, kind); mark.index++) {
    const TwRect bounds = tw_mark_bounds (snapshot, frame, mark);
    const int size = kind == preferred.kind && mark.index == preferred.index ? -1 : bounds.width * bounds.height;

    if (size < least && tw_rect_contains (tw_rect_grow (bounds, reach), at)) {
      found = mark;
      least = size;
    }
  }
  return found;
}

GPtrArray *
tw_limb_list_points (TwSnapshot *snapshot, const TwFrame *frame, guint limb)
{
  g_auto (TwComposedFrame) carrier = compose_before (snapshot, frame, limb);
  GPtrArray *names = g_ptr_array_new_with_free_func (g_free);

  for (guint i = 0; i < carrier.connect_points->len; i++) {
    const TwConnectPoint *point = &g_array_index (carrier.connect_points, TwConnectPoint, i);

    if (tw_composed_frame_find_point (&carrier, point->name) == point)
      g_ptr_array_add (names, g_strdup (point->name));
  }
  return names;
}

void
tw_mark_move (TwFrame *frame, TwMark mark, int dx, int dy)
{
  if (mark.kind == TW_MARK_HOTSPOT) {
    frame->hotspot = (TwPoint){ frame->hotspot.x + dx, frame->hotspot.y + dy };
    return;
  }
  TW_FIELD_VALUE (int, item_of (frame, mark), tw_fields_find (list_field (mark.kind)->items, "x")) += dx;
  TW_FIELD_VALUE (int, item_of (frame, mark), tw_fields_find (list_field (mark.kind)->items, "y")) += dy;
}

void
tw_mark_remove (TwFrame *frame, TwMark mark)
{
  tw_fields_clear (list_field (mark.kind)->items, item_of (frame, mark));
  g_array_remove_index (TW_FIELD_VALUE (GArray *, frame, list_field (mark.kind)), mark.index);
}

TwMark
tw_mark_restack (TwFrame *frame, TwMark mark, int by)
{
  const TwMark other = { mark.kind, mark.index + (guint) by };
  const gsize size = list_field (mark.kind)->item_size;
  g_autofree gpointer moved = g_memdup2 (item_of (frame, mark), size);

  if (other.index >= tw_mark_count (frame, mark.kind))
    return mark;
  memcpy (item_of (frame, mark), item_of (frame, other), size);
  memcpy (item_of (frame, other), moved, size);
  return other;
}

/* A small box keeps a middle to move it by; its edges are then taken from just outside it. */
static TwEdges
find_edge (int start, int size, int at, int reach, TwEdges first, TwEdges last)
{
  const int depth = MIN (reach, size / 3);

  return at < start + depth ? first : at >= start + size - depth ? last : 0;
}

TwEdges
tw_box_find_edges (const TwBox *box, TwPoint at, int reach)
{
  return find_edge (box->x, box->width, at.x, reach, TW_EDGE_LEFT, TW_EDGE_RIGHT) |
         find_edge (box->y, box->height, at.y, reach, TW_EDGE_TOP, TW_EDGE_BOTTOM);
}

static void
move_edge (int *start, int *size, gboolean first, gboolean last, int by)
{
  if (first) {
    by = MIN (by, *size - 1);
    *start += by;
    *size -= by;
  } else if (last) {
    *size = MAX (*size + by, 1);
  }
}

void
tw_box_move_edges (TwBox *box, TwEdges edges, int dx, int dy)
{
  move_edge (&box->x, &box->width, edges & TW_EDGE_LEFT, edges & TW_EDGE_RIGHT, dx);
  move_edge (&box->y, &box->height, edges & TW_EDGE_TOP, edges & TW_EDGE_BOTTOM, dy);
}

static TwMark
append (TwFrame *frame, TwMarkKind kind, gconstpointer item)
{
  return (TwMark){ kind, g_array_append_vals (TW_FIELD_VALUE (GArray *, frame, list_field (kind)), item, 1)->len - 1 };
}

static TwConnectPoint *
find_own_point (const TwFrame *frame, const char *name)
{
  const TwComposedFrame own = { .connect_points = frame->connect_points };

  return (TwConnectPoint *) tw_composed_frame_find_point (&own, name);
}

TwMark
tw_frame_add_point (TwFrame *frame, TwPoint at)
{
  char *name = NULL;

  for (int number = 1; name == NULL || find_own_point (frame, name) != NULL; number++) {
    g_free (name);
    name = g_strdup_printf (_ ("point %d"), number);
  }
  return append (frame, TW_MARK_POINT, &(TwConnectPoint){ name, at.x, at.y });
}

TwMark
tw_frame_add_box (TwFrame *frame, TwBoxKind kind, TwRect bounds)
{
  return append (frame, TW_MARK_BOX, &(TwBox){ kind, bounds.x, bounds.y, bounds.width, bounds.height });
}

TwMark
tw_frame_add_limb (TwSnapshot *snapshot, TwFrame *frame, TwId limb)
{
  g_autoptr (GPtrArray) vacant = tw_limb_list_points (snapshot, frame, frame->limbs->len);
  guint index;

  for (guint i = 0; i < frame->limbs->len; i++) {
    if (g_ptr_array_find_with_equal_func (vacant, g_array_index (frame->limbs, TwLimb, i).point, g_str_equal, &index))
      g_ptr_array_remove_index (vacant, index);
  }
  return append (frame, TW_MARK_LIMB,
                 &(TwLimb){ limb, .point = g_strdup (vacant->len > 0 ? vacant->pdata[vacant->len - 1] : "") });
}

TwMark
tw_frame_add_part (TwFrame *frame, TwPoint middle, int colour, gboolean multicolour)
{
  const TwPart part = { (middle.x - TW_PART_WIDTH / 2) & ~1, middle.y - TW_PART_HEIGHT / 2, colour, multicolour,
                        .pinned = TRUE };

  return append (frame, TW_MARK_PART, &part);
}

static void
copy_boxes (const TwFrame *from, TwFrame *to, TwBoxKind kind, TwPoint shift)
{
  for (guint i = to->boxes->len; i-- > 0;) {
    if (g_array_index (to->boxes, TwBox, i).kind == kind)
      g_array_remove_index (to->boxes, i);
  }
  for (guint i = 0; i < from->boxes->len; i++) {
    const TwBox *box = &g_array_index (from->boxes, TwBox, i);
    const TwMark copy = { TW_MARK_BOX, MIN (i, to->boxes->len) }; /* in the same place, so that it stays selected */

    if (box->kind != kind)
      continue;
    g_array_insert_val (to->boxes, copy.index, *box);
    tw_mark_move (to, copy, shift.x, shift.y);
  }
}

static void
copy_mark (const TwFrame *from, TwFrame *to, TwMark mark)
{
  const TwPoint shift = { to->hotspot.x - from->hotspot.x, to->hotspot.y - from->hotspot.y };

  if (mark.kind == TW_MARK_HOTSPOT) {
    to->hotspot = from->hotspot;
  } else if (mark.kind == TW_MARK_BOX) {
    copy_boxes (from, to, ((const TwBox *) item_of (from, mark))->kind, shift);
  } else {
    const TwConnectPoint *point = item_of (from, mark);
    TwConnectPoint *same = find_own_point (to, point->name);

    if (same == NULL)
      same = item_of (to, append (to, TW_MARK_POINT, &(TwConnectPoint){ .name = g_strdup (point->name) }));
    same->x = point->x + shift.x;
    same->y = point->y + shift.y;
  }
}

gboolean
tw_mark_copy_to_all (TwProject *project, TwId frame, TwMark mark, GError **error)
{
  const TwFrame *from = tw_editing_require (project, TW_KIND_FRAME, frame, error);

  if (from == NULL)
    return FALSE;
  if (mark.kind > TW_MARK_BOX || mark.index >= tw_mark_count (from, mark.kind))
    return tw_fail (error, TW_ERROR_INVALID, "Choose the hotspot, a connect point or a box to copy.");

  g_autoptr (TwSnapshot) before = tw_sprites_begin (project, _ ("Copy to All Frames"));

  TW_EACH (TwFrame, other, tw_snapshot_children (before, TW_KIND_FRAME, from->base.owner)) {
    if (other == from)
      continue;

    TwFrame *changed = tw_record_copy (other);

    copy_mark (from, changed, mark);
    if (!tw_frame_put_draft (project, changed, error))
      return tw_editing_finish (project, FALSE, error);
  }
  return tw_sprites_commit (project, g_steal_pointer (&before), error);
}
