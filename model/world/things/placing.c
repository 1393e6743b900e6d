#include "model/world/things/placing.h"

#include <glib/gi18n.h>

#include "model/editing.h"
#include "model/field.h"
#include "model/geometry.h"
#include "model/graphics/budget/transfer.h"
#include "model/text/capitals.h"
#include "model/world/placed.h"
#include "model/world/things/objects.h"

#define REACH 4 /* tiles by which a thing may be seen outside its area */

static char *
make_title (TwSnapshot *snapshot, const TwRecord *thing, gboolean translated)
{
  const TwKind kind = thing->kind;
  const TwRecord *type =
      kind == TW_KIND_ACTOR ? tw_snapshot_get (snapshot, TW_KIND_ACTOR_TYPE, ((const TwActor *) thing)->type) : NULL;
  const char *title = kind == TW_KIND_OBJECT ? tw_object_kind_info (((const TwObject *) thing)->kind)->title : NULL;

  if (title != NULL)
    return g_strdup (translated ? _ (title) : title);
  if (type != NULL && type->name[0] != '\0')
    return g_strdup (type->name);
  return tw_capitalise (translated ? tw_kind_name (kind) : tw_kind_info (kind)->name);
}

char *
tw_thing_title (TwSnapshot *snapshot, gconstpointer thing)
{
  return make_title (snapshot, thing, TRUE);
}

char *
tw_thing_english_title (TwSnapshot *snapshot, gconstpointer thing)
{
  return make_title (snapshot, thing, FALSE);
}

char *
tw_thing_describe (TwSnapshot *snapshot, gconstpointer thing)
{
  const TwRecord *record = thing;
  const TwRecord *area = tw_snapshot_get (snapshot, TW_KIND_AREA, record->owner);
  g_autofree char *title = tw_thing_title (snapshot, thing);
  TwRect bounds = tw_placed_bounds (thing);

  if (record->name[0] != '\0')
    return g_strdup_printf ("%s: %s", area->name, record->name);
  return g_strdup_printf ("%s: %s (%d, %d)", area->name, title, bounds.x, bounds.y);
}

/* `tile` is the pixels of the actor's tile. */
static TwRect
actor_extent (TwSnapshot *snapshot, const TwActor *actor, TwRect tile)
{
  const TwActorType *type = tw_snapshot_get (snapshot, TW_KIND_ACTOR_TYPE, actor->type);
  const TwFrame *frame = type != NULL ? tw_snapshot_children (snapshot, TW_KIND_FRAME, type->sprite).items[0] : NULL;

  if (frame == NULL)
    return (TwRect){ tile.x, tile.y - TW_TILE_SIZE, TW_TILE_SIZE, TW_TILE_SIZE };

  int left = actor->faces_left ? frame->picture.width - frame->hotspot.x : frame->hotspot.x;

  return (TwRect){ tile.x + TW_TILE_SIZE / 2 - left, tile.y - frame->hotspot.y, frame->picture.width,
                   frame->picture.height };
}

TwRect
tw_thing_extent (TwSnapshot *snapshot, gconstpointer thing)
{
  const TwRecord *record = thing;
  const TwArea *area = tw_snapshot_get (snapshot, TW_KIND_AREA, record->owner);
  TwRect cells = tw_placed_bounds (thing);
  TwRect pixels = { (area->at.x + cells.x) * TW_TILE_SIZE, (area->at.y + cells.y) * TW_TILE_SIZE,
                    MAX (cells.width, 1) * TW_TILE_SIZE, MAX (cells.height, 1) * TW_TILE_SIZE };

  if (record->kind == TW_KIND_ACTOR)
    return actor_extent (snapshot, thing, pixels);
  if (record->kind == TW_KIND_SPAWN_POINT)
    return (TwRect){ pixels.x, pixels.y - TW_TILE_SIZE, TW_TILE_SIZE, 2 * TW_TILE_SIZE };
  return pixels;
}

static gboolean
path_crosses (const GArray *path, TwPoint cell)
{
  for (guint i = 0; i < path->len; i++) {
    TwPoint from = g_array_index (path, TwPoint, i);

    if (tw_point_equal (from, cell))
      return TRUE;
    for (TwLine line = tw_line (from, g_array_index (path, TwPoint, MIN (i + 1, path->len - 1)));
         tw_line_next (&line);) {
      if (tw_point_equal (line.at, cell))
        return TRUE;
    }
  }
  return FALSE;
}

static int
compare_sizes (gconstpointer a, gconstpointer b, gpointer snapshot)
{
  TwRect left = tw_thing_extent (snapshot, *(const gconstpointer *) a);
  TwRect right = tw_thing_extent (snapshot, *(const gconstpointer *) b);

  return (left.width + left.height) - (right.width + right.height);
}

GPtrArray *
tw_things_at (TwSnapshot *snapshot, TwPoint pixel)
{
  GPtrArray *found = g_ptr_array_new_null_terminated (1, NULL, TRUE);

  TW_EACH (TwArea, area, tw_snapshot_list (snapshot, TW_KIND_AREA)) {
    TwPoint cell = { tw_floor_divide (pixel.x, TW_TILE_SIZE) - area->at.x,
                     tw_floor_divide (pixel.y, TW_TILE_SIZE) - area->at.y };

    if (!tw_rect_contains (tw_rect_grow ((TwRect){ 0, 0, area->grid.width, area->grid.height }, REACH), cell))
      continue;
    for (TwKind kind = 0; kind < TW_N_KINDS; kind++) {
      if (!tw_kind_is_placed (kind))
        continue;
      TW_EACH (TwRecord, thing, tw_snapshot_children (snapshot, kind, area->base.id)) {
        if (tw_rect_contains (tw_thing_extent (snapshot, thing), pixel) &&
            (kind != TW_KIND_WAVE || path_crosses (((const TwWave *) thing)->path, cell)))
          g_ptr_array_insert (found, 0, (gpointer) thing);
      }
    }
  }
  g_ptr_array_sort_with_data (found, compare_sizes, snapshot);
  return found;
}

TwActor *
tw_actor_new (const TwActorType *type)
{
  TwActor *actor = tw_record_new (TW_KIND_ACTOR, TW_ID_NONE, "");

  actor->type = type->base.id;
  actor->amount = type->item ? 1 : 0;
  return actor;
}

TwPoint
tw_actor_footing (TwSnapshot *snapshot, const TwArea *area, TwPoint cell)
{
  const TwTile *tile = tw_snapshot_get (snapshot, TW_KIND_TILE, tw_grid_get (&area->grid, cell.x, cell.y));

  if (tile == NULL || !(tile->collision & (TW_COLLISION_GROUND | TW_COLLISION_WALL)))
    cell.y++;
  return cell;
}

void
tw_thing_settle (gpointer thing, const TwArea *area, TwPoint at)
{
  TwObject *object = ((TwRecord *) thing)->kind == TW_KIND_OBJECT ? thing : NULL;

  if (object != NULL) {
    object->bounds.width = CLAMP (object->bounds.width, 1, area->grid.width);
    object->bounds.height = CLAMP (object->bounds.height, 1, area->grid.height);
  }

  TwRect bounds = tw_placed_bounds (thing);
  TwPoint room = { area->grid.width - bounds.width, area->grid.height - bounds.height };

  /* A wave's path may be larger than the area. */
  at.x = CLAMP (at.x, MIN (room.x, 0), MAX (room.x, 0));
  at.y = CLAMP (at.y, MIN (room.y, 0), MAX (room.y, 0));
  if (object != NULL && object->kind == TW_OBJECT_SIDE_DOOR)
    at.x = 2 * at.x <= room.x ? 0 : room.x;
  ((TwRecord *) thing)->owner = area->base.id;
  tw_placed_move (thing, (TwPoint){ at.x - bounds.x, at.y - bounds.y });
}

gpointer
tw_thing_duplicate (gconstpointer thing)
{
  return tw_record_clone (thing, ((const TwRecord *) thing)->owner);
}

static gboolean
carry_frames (TwProject *project, TwObject *object, GError **error)
{
  g_autoptr (TwSnapshot) before = tw_project_snapshot (project);
  const TwArea *area = tw_snapshot_get (before, TW_KIND_AREA, object->base.owner);

  G_STATIC_ASSERT (sizeof (TwObjectFrame) == sizeof (TwId));
  return area == NULL || object->frames->len == 0 ||
         tw_transfer_shapes (project, before, (gpointer) object->frames->data, object->frames->len, area->tileset,
                             error);
}

static char *
name_edit (TwThingEdit edit, const char *title)
{
  switch (edit) {
  case TW_THING_PLACE:
    /* Translators: an undo step; %s is a thing, such as "Door". */
    return g_strdup_printf (_ ("Place %s"), title);
  case TW_THING_DUPLICATE:
    return g_strdup_printf (_ ("Duplicate %s"), title);
  case TW_THING_RESIZE:
    return g_strdup_printf (_ ("Resize %s"), title);
  default:
    return g_strdup_printf (_ ("Move %s"), title);
  }
}

gboolean
tw_thing_put (TwProject *project, TwThingEdit edit, gpointer thing, GError **error)
{
  g_autoptr (TwRecord) record = thing;
  g_autofree char *title = tw_thing_title (tw_project_peek (project), thing);
  g_autofree char *label = name_edit (edit, title);

  tw_project_begin (project, label);
  if (record->kind == TW_KIND_OBJECT && !carry_frames (project, thing, error)) {
    tw_project_abort (project);
    return FALSE;
  }
  tw_project_put (project, g_steal_pointer (&record));
  return tw_project_commit (project, error);
}
