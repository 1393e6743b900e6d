#include "model/sprites/studio/edit.h"

#include <glib/gi18n.h>
#include <string.h>

#include "model/editing.h"
#include "model/graphics/budget/ids.h"
#include "model/sprites/compose.h"
#include "model/sprites/cover.h"

static gboolean
reaches (TwSnapshot *snapshot, const TwFrame *frame, TwId wanted, GHashTable *seen)
{
  g_autoptr (GPtrArray) waiting = g_ptr_array_new ();

  for (g_ptr_array_add (waiting, (gpointer) frame); waiting->len > 0;) {
    const TwFrame *next = g_ptr_array_steal_index (waiting, waiting->len - 1);

    if (next == NULL || tw_ids_contain (seen, next->base.id))
      continue;
    if (next->base.id == wanted)
      return TRUE;
    tw_ids_add (seen, next->base.id);
    for (guint i = 0; i < next->limbs->len; i++)
      g_ptr_array_add (
          waiting, (gpointer) tw_snapshot_get (snapshot, TW_KIND_FRAME, g_array_index (next->limbs, TwLimb, i).frame));
  }
  return FALSE;
}

gboolean
tw_frame_holds (TwSnapshot *snapshot, const TwFrame *frame, TwId limb)
{
  g_autoptr (GHashTable) seen = tw_ids_new ();

  return reaches (snapshot, frame, limb, seen);
}

static gboolean
looks_as_before (TwSnapshot *before, TwSnapshot *now, const TwFrame *frame)
{
  const TwFrame *old = tw_snapshot_get (before, TW_KIND_FRAME, frame->base.id);

  if (old == NULL)
    return frame->parts->len > 0; /* a copy, which has its original's */
  if (old == frame && frame->limbs->len == 0)
    return TRUE;

  g_auto (TwComposedFrame) a = tw_frame_compose (before, old);
  g_auto (TwComposedFrame) b = tw_frame_compose (now, frame);

  return a.picture.width == b.picture.width && a.picture.height == b.picture.height &&
         memcmp (a.picture.pixels, b.picture.pixels, (gsize) a.picture.width * a.picture.height) == 0;
}

static void
cover (TwProject *project, const TwFrame *frame, gboolean unpin, guint shares)
{
  TwFrame *changed = tw_record_copy (frame);

  if (unpin)
    g_array_set_size (changed->parts, 0);
  tw_frame_cover (tw_project_peek (project), changed, shares);
  tw_project_put (project, changed);
}

void
tw_sprites_cover_changes (TwProject *project, TwSnapshot *before)
{
  g_autoptr (TwSnapshot) now = tw_project_snapshot (project);
  const int *was = tw_snapshot_game (before)->sprite_colours, *is = tw_snapshot_game (now)->sprite_colours;
  g_autoptr (GPtrArray) changed = g_ptr_array_new ();

  TW_EACH (TwFrame, frame, tw_snapshot_list (now, TW_KIND_FRAME)) {
    if (was[0] != is[0] || was[1] != is[1] || !looks_as_before (before, now, frame))
      g_ptr_array_add (changed, (gpointer) frame);
  }
  /* A frame that was drawn on gets a whole search. Those that only follow a limb or a shared colour share one. */
  for (guint i = 0; i < changed->len; i++) {
    const TwFrame *frame = changed->pdata[i];

    cover (project, frame, FALSE, tw_snapshot_get (before, TW_KIND_FRAME, frame->base.id) == frame ? changed->len : 1);
  }
}

TwSnapshot *
tw_sprites_begin (TwProject *project, const char *label)
{
  tw_project_begin (project, label);
  return tw_project_snapshot (project);
}

gboolean
tw_sprites_commit (TwProject *project, TwSnapshot *before, GError **error)
{
  tw_sprites_cover_changes (project, before);
  tw_snapshot_unref (before);
  return tw_project_commit (project, error);
}

static gboolean
check_limbs (TwSnapshot *snapshot, const TwFrame *old, const TwFrame *frame, GError **error)
{
  g_autoptr (GHashTable) seen = tw_ids_new ();

  /* A fault that a merge has left must not block the edits that mend it. */
  if (frame->limbs->len < old->limbs->len)
    return TRUE;
  for (guint i = 0; i < frame->limbs->len; i++) {
    const TwId id = g_array_index (frame->limbs, TwLimb, i).frame;

    if ((i >= old->limbs->len || id != g_array_index (old->limbs, TwLimb, i).frame) &&
        reaches (snapshot, tw_snapshot_get (snapshot, TW_KIND_FRAME, id), frame->base.id, seen))
      return tw_fail (error, TW_ERROR_INVALID, "That frame cannot be a limb here, as this frame would hold itself.");
  }
  if (frame->limbs->len > MAX (old->limbs->len, TW_MAX_LIMBS))
    return tw_fail (error, TW_ERROR_TOO_LARGE, "A frame can have up to %d limbs.", TW_MAX_LIMBS);
  return TRUE;
}

/* The index of the one point whose name differs, or -1. */
static int
find_renamed_point (const TwFrame *old, const TwFrame *frame)
{
  for (guint i = 0; old->connect_points->len == frame->connect_points->len && i < old->connect_points->len; i++) {
    if (!g_str_equal (g_array_index (old->connect_points, TwConnectPoint, i).name,
                      g_array_index (frame->connect_points, TwConnectPoint, i).name))
      return (int) i;
  }
  return -1;
}

static gboolean
check_point_name (const TwFrame *frame, guint index, GError **error)
{
  const char *name = g_array_index (frame->connect_points, TwConnectPoint, index).name;

  if (name[0] == '\0')
    return tw_fail (error, TW_ERROR_INVALID, "A connect point needs a name.");
  for (guint i = 0; i < frame->connect_points->len; i++) {
    if (i != index && g_ascii_strcasecmp (name, g_array_index (frame->connect_points, TwConnectPoint, i).name) == 0)
      return tw_fail (error, TW_ERROR_INVALID, "This frame already has a connect point named “%s”.", name);
  }
  return TRUE;
}

/* In each frame that holds `renamed` and now lacks a point named `from`. */
static void
reattach_limbs (TwProject *project, TwId renamed, const char *from, const char *to)
{
  g_autoptr (TwSnapshot) now = tw_project_snapshot (project);

  TW_EACH (TwFrame, frame, tw_snapshot_list (now, TW_KIND_FRAME)) {
    if (frame->limbs->len == 0 || !tw_frame_holds (now, frame, renamed))
      continue;

    g_auto (TwComposedFrame) composed = tw_frame_compose (now, frame);
    TwFrame *changed = tw_record_copy (frame);

    for (guint i = 0; i < changed->limbs->len && tw_composed_frame_find_point (&composed, from) == NULL; i++) {
      TwLimb *limb = &g_array_index (changed->limbs, TwLimb, i);

      if (g_ascii_strcasecmp (limb->point, from) == 0) {
        g_free (limb->point);
        limb->point = g_strdup (to);
      }
    }
    tw_project_put (project, changed);
  }
}

static void
hold_limbs_still (const TwFrame *old, TwFrame *frame)
{
  for (guint i = 0; i < frame->limbs->len; i++) {
    TwLimb *limb = &g_array_index (frame->limbs, TwLimb, i);

    if (limb->point[0] == '\0') {
      limb->x -= frame->hotspot.x - old->hotspot.x;
      limb->y -= frame->hotspot.y - old->hotspot.y;
    }
  }
}

static void
pin_handled_parts (const TwFrame *old, TwFrame *frame)
{
  for (guint i = 0; frame->parts->len >= old->parts->len && i < frame->parts->len; i++) {
    TwPart *part = &g_array_index (frame->parts, TwPart, i);
    const TwPart *was = i < old->parts->len ? &g_array_index (old->parts, TwPart, i) : NULL;

    if (was == NULL || memcmp (was, part, offsetof (TwPart, pinned)) != 0)
      part->pinned = TRUE;
  }
}

gboolean
tw_frame_put_draft (TwProject *project, TwFrame *changed, GError **error)
{
  g_autoptr (TwRecord) taken = &changed->base;
  g_autoptr (TwRecord) held =
      (TwRecord *) tw_record_ref (tw_editing_require (project, TW_KIND_FRAME, taken->id, error));
  const TwFrame *old = (TwFrame *) held;
  const int renamed = old != NULL ? find_renamed_point (old, changed) : -1;

  if (old == NULL || !check_limbs (tw_project_peek (project), old, changed, error) ||
      (renamed >= 0 && !check_point_name (changed, (guint) renamed, error)))
    return FALSE;
  hold_limbs_still (old, changed);
  pin_handled_parts (old, changed);
  tw_project_begin (project, _ ("Change Frame"));
  tw_project_put (project, (gpointer) tw_record_ref (changed));
  if (renamed >= 0)
    reattach_limbs (project, taken->id, g_array_index (old->connect_points, TwConnectPoint, renamed).name,
                    g_array_index (changed->connect_points, TwConnectPoint, renamed).name);
  return tw_project_commit (project, error);
}

gboolean
tw_sprites_put (TwProject *project, gpointer changed, GError **error)
{
  const gboolean is_frame = ((TwRecord *) changed)->kind == TW_KIND_FRAME;
  TwSnapshot *before = tw_sprites_begin (project, is_frame ? _ ("Change Frame") : _ ("Change Game"));

  if (!is_frame) {
    tw_project_put (project, changed);
  } else if (!tw_frame_put_draft (project, changed, error)) {
    tw_snapshot_unref (before);
    return tw_editing_finish (project, FALSE, error);
  }
  return tw_sprites_commit (project, before, error);
}

gboolean
tw_sprites_cover (TwProject *project, TwKind kind, TwId id, gboolean unpin, GError **error)
{
  g_autoptr (TwSnapshot) before = tw_project_snapshot (project);

  if (tw_editing_require (project, kind, id, error) == NULL)
    return FALSE;
  tw_project_begin (project, _ ("Cover"));
  TW_EACH (TwFrame, frame, tw_snapshot_list (before, TW_KIND_FRAME)) {
    if (frame->base.id == id || frame->base.owner == id)
      cover (project, frame, unpin, 1);
  }
  return tw_project_commit (project, error);
}
