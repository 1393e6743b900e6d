#include "importers/tiled/things.h"

#include <glib/gi18n.h>
#include <string.h>

#include "importers/tiled/cells.h"
#include "importers/tiled/inherit.h"
#include "importers/tiled/outline.h"
#include "importers/tiled/properties.h"
#include "model/geometry.h"
#include "model/world/placed.h"
#include "model/world/things/delete.h"
#include "model/world/things/placing.h"
#include "model/world/tiled-digest.h"
#include "model/world/tiled-terms.h"

typedef struct {
  const TwTiledMap *map;
  TwProject *project;
  TwSnapshot *before;
  const TwArea *area;
  gboolean updating;
  GHashTable *things; /* as for TwTiledProperties */
  GHashTable *kept;   /* a set of the new records' ids */
} Placing;

static int
nearest_tile (int pixels)
{
  return tw_floor_divide (pixels + TW_TILE_SIZE / 2, TW_TILE_SIZE);
}

static TwRect
find_pixels (const Placing *placing, const TwTiledObject *object)
{
  return tw_tiled_to_area (placing->map, object, tw_tiled_bound_object (placing->map->file, object->node));
}

static gboolean
is_start (const cJSON *node)
{
  /* A map's own words, untranslated. */
  static const char *const words[] = { TW_TILED_START, "player start", "player", NULL };
  const char *class = tw_tiled_class (node);

  return tw_tiled_find_word (words, class) >= 0 ||
         (!tw_tiled_class_is_thing (class) && tw_tiled_find_word (words, tw_tiled_text (node, "name")) >= 0);
}

static void
put_start (const Placing *placing, const TwTiledObject *object)
{
  const TwGame *game = tw_snapshot_game (tw_project_peek (placing->project));
  const TwRect pixels = find_pixels (placing, object);
  TwGame *changed;

  if (game->start_area != TW_ID_NONE && !placing->updating) {
    tw_tiled_note (placing->map->file, "the player's start is left out, since the game has one");
    return;
  }
  changed = tw_record_copy (game);
  changed->start_area = placing->area->base.id;
  changed->start = (TwPoint){ tw_floor_divide (pixels.x + pixels.width / 2, TW_TILE_SIZE),
                              nearest_tile (pixels.y + pixels.height) - 1 };
  tw_project_put (placing->project, changed);
}

/* What stands for an actor's type, in an object that does not have the class "actor". */
static const char *
find_title (const cJSON *node)
{
  return tw_tiled_class (node)[0] != '\0' ? tw_tiled_class (node) : tw_tiled_text (node, "name");
}

static TwKind
choose_kind (const Placing *placing, const TwTiledObject *object, TwObjectKind *object_kind)
{
  const TwKind named = tw_tiled_class_kind (tw_tiled_class (object->node), object_kind);
  const char *title = find_title (object->node);
  const gboolean shows_tile = tw_json_member (object->node, "gid") != NULL;
  const TwRect pixels = find_pixels (placing, object);

  if (named != TW_KIND_GAME)
    return named;
  if (title[0] != '\0' && (shows_tile || pixels.width + pixels.height == 0 ||
                           tw_snapshot_find (placing->before, TW_KIND_ACTOR_TYPE, title) != NULL))
    return TW_KIND_ACTOR;
  if (shows_tile) {
    *object_kind = TW_OBJECT_SCENERY;
    tw_tiled_note (placing->map->file, "objects that only show a tile become scenery, without their pictures");
  } else if (tw_tiled_class (object->node)[0] != '\0') {
    tw_tiled_note (placing->map->file, "objects of the class \"%s\" become triggers", title);
  }
  return TW_KIND_OBJECT;
}

static void
remember (const Placing *placing, const char *word, TwRecord *thing)
{
  if (word[0] != '\0' && !g_hash_table_contains (placing->things, word))
    g_hash_table_insert (placing->things, g_strdup (word), thing);
}

/* An object's stamp is its id and then, if it has no name, the label that it was given instead. Tiled copies that with
 * the object, so the id goes to the oldest. */
static TwRecord *
make_record (const Placing *placing, const TwTiledObject *object)
{
  const char *stamp = cJSON_GetStringValue (tw_tiled_property (object->node, TW_TILED_STAMP));
  const char *name = tw_tiled_text (object->node, "name");
  g_autofree char *number = g_strdup_printf ("%d", object->id);
  TwObjectKind object_kind;
  const TwKind kind = choose_kind (placing, object, &object_kind);
  TwId id = TW_ID_NONE;
  const gboolean stamped = stamp != NULL && strlen (stamp) >= TW_ID_LENGTH && tw_id_parse (stamp, TW_ID_LENGTH, &id);
  const gboolean first = stamped && id > TW_ID_GAME && !g_hash_table_contains (placing->kept, &id);
  const TwRecord *old = first ? tw_snapshot_get (placing->before, kind, id) : NULL;
  const gboolean here = old != NULL && old->owner == placing->area->base.id;
  TwRecord *thing = here ? tw_record_copy (old) : tw_record_new (kind, placing->area->base.id, "");

  if (first && placing->area->base.id == placing->map->stamp.base.id && !tw_tiled_id_is_taken (placing->before, id))
    thing->id = id;
  tw_record_set_name (
      thing, stamped && stamp[TW_ID_LENGTH] == ' ' && g_str_equal (name, stamp + TW_ID_LENGTH + 1) ? "" : name);
  if (kind == TW_KIND_OBJECT)
    ((TwObject *) thing)->kind = object_kind;
  g_hash_table_add (placing->kept, &thing->id);
  if (object->id > 0)
    remember (placing, number, thing);
  if (stamped)
    remember (placing, tw_id_to_text (id).text, thing);
  return thing;
}

static void
place_object (TwObject *object, TwRect pixels)
{
  TwRect *bounds = &object->bounds;
  const int least_width = MIN (bounds->width, 1), least_height = MIN (bounds->height, 1);

  *bounds = (TwRect){ nearest_tile (pixels.x), nearest_tile (pixels.y), 0, 0 };
  bounds->width = nearest_tile (pixels.x + pixels.width) - bounds->x;
  bounds->height = nearest_tile (pixels.y + pixels.height) - bounds->y;
  if (bounds->width < least_width) {
    bounds->x = tw_floor_divide (pixels.x + pixels.width / 2, TW_TILE_SIZE);
    bounds->width = 1;
  }
  if (bounds->height < least_height) {
    bounds->y = tw_floor_divide (pixels.y + pixels.height / 2, TW_TILE_SIZE);
    bounds->height = 1;
  }
}

static void
place_wave (const Placing *placing, const TwTiledObject *object, TwWave *wave)
{
  g_autoptr (GArray) points = tw_tiled_outline_object (placing->map->file, object->node);
  const gboolean line =
      tw_json_member (object->node, "polyline") != NULL || tw_json_member (object->node, "polygon") != NULL;

  g_array_set_size (wave->path, 0);
  for (guint i = 0; line && i < points->len; i++) {
    const TwPoint point = g_array_index (points, TwPoint, i);
    const TwRect at = tw_tiled_to_area (placing->map, object, (TwRect){ point.x, point.y, 0, 0 });
    const TwPoint tile = { tw_floor_divide (at.x, TW_TILE_SIZE), tw_floor_divide (at.y, TW_TILE_SIZE) };

    g_array_append_val (wave->path, tile);
  }
}

/* What stands, stands on the edge nearest to its bottom. Anything else is in the tile under its middle. */
static void
place (const Placing *placing, const TwTiledObject *object, TwRecord *thing)
{
  const TwRect pixels = find_pixels (placing, object), old = tw_placed_bounds (thing);
  const gboolean stands = thing->kind == TW_KIND_ACTOR || thing->kind == TW_KIND_SPAWN_POINT;
  const TwPoint tile = { tw_floor_divide (pixels.x + pixels.width / 2, TW_TILE_SIZE),
                         stands ? nearest_tile (pixels.y + pixels.height)
                                : tw_floor_divide (pixels.y + pixels.height / 2, TW_TILE_SIZE) };

  if (thing->kind == TW_KIND_OBJECT)
    place_object ((TwObject *) thing, pixels);
  else if (thing->kind == TW_KIND_WAVE)
    place_wave (placing, object, (TwWave *) thing);
  else
    tw_placed_move (thing, (TwPoint){ tile.x - old.x, tile.y - old.y });
}

static void
keep_inside (const Placing *placing, const char *subject, TwRecord *thing)
{
  const TwRect bounds = tw_placed_bounds (thing);
  const TwRect inside =
      tw_rect_intersect (bounds, (TwRect){ 0, 0, placing->area->grid.width, placing->area->grid.height });
  const TwRecord *old = tw_snapshot_get (placing->before, thing->kind, thing->id);

  if (thing->kind == TW_KIND_WAVE || (inside.width == bounds.width && inside.height == bounds.height))
    return;
  if (placing->map->stamped) {
    if (!tw_record_equal (old, thing))
      tw_tiled_note (placing->map->file, "%s is not wholly inside the map", subject);
    return;
  }
  tw_thing_settle (thing, placing->area, (TwPoint){ bounds.x, bounds.y });
  tw_tiled_note (placing->map->file, "%s is not wholly inside the map, and is moved in", subject);
}

static void
fill_record (const Placing *placing, const TwTiledObject *object, TwRecord *thing)
{
  const TwTiledFile *file = placing->map->file;
  const cJSON *node = object->node;
  g_autofree char *subject = g_strdup_printf (_ ("object %d"), object->id);
  const TwTiledProperties reading = { file, subject, placing->map->stamped,
                                      tw_snapshot_get (placing->before, thing->kind, thing->id) == NULL,
                                      placing->things };
  const gboolean shaped = tw_json_member (node, "polygon") != NULL || tw_json_member (node, "polyline") != NULL ||
                          tw_json_member (node, "ellipse") != NULL || tw_json_member (node, "text") != NULL ||
                          tw_tiled_number (file, node, "rotation", 0) != 0;

  if (shaped && thing->kind == TW_KIND_OBJECT)
    tw_tiled_note (file,
                   "each polygon, line, ellipse, text and turned object becomes the rectangle of tiles around it");
  if (thing->kind == TW_KIND_ACTOR && tw_json_member (node, "gid") != NULL)
    ((TwActor *) thing)->faces_left = (tw_tiled_gid (file, tw_json_member (node, "gid")) & TW_TILED_FLIP_X) != 0;
  if (thing->kind == TW_KIND_ACTOR && !tw_tiled_class_is_thing (tw_tiled_class (node)))
    ((TwActor *) thing)->type = tw_tiled_require_record (file, TW_KIND_ACTOR_TYPE, find_title (node), FALSE);
  place (placing, object, thing);
  tw_tiled_read_properties (&reading, node, thing);
  keep_inside (placing, subject, thing);
}

static void
delete_the_rest (const Placing *placing)
{
  for (TwKind kind = 0; kind < TW_N_KINDS; kind++) {
    if (!tw_kind_is_placed (kind))
      continue;
    TW_EACH (TwRecord, thing, tw_snapshot_children (placing->before, kind, placing->area->base.id)) {
      g_autofree char *words = NULL;

      if (g_hash_table_contains (placing->kept, &thing->id) || !tw_tiled_was_exported (placing->map->digest, thing->id))
        continue;
      words = tw_thing_describe (placing->before, thing);
      tw_tiled_note (placing->map->file, "there is no \"%s\", so it is deleted", words);
      tw_record_drop_uses (placing->project, thing);
      tw_project_delete (placing->project, kind, thing->id);
    }
  }
}

void
tw_tiled_put_things (const TwTiledMap *map, TwId area, gboolean updating)
{
  TwProject *project = map->file->tiled->job->project;
  g_autoptr (TwSnapshot) before = tw_project_snapshot (project);
  g_autoptr (GPtrArray) records =
      g_ptr_array_new_with_free_func ((GDestroyNotify) tw_record_unref); /* NULL for what is no thing */
  g_autoptr (GHashTable) things = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (GHashTable) kept = g_hash_table_new (g_int64_hash, g_int64_equal);
  const Placing placing = {
    map, project, before, tw_snapshot_get (before, TW_KIND_AREA, area), updating, things, kept
  };
  const TwTiledObject *objects = (const TwTiledObject *) map->objects->data;

  for (guint i = 0; i < map->objects->len; i++) {
    const gboolean start = is_start (objects[i].node);

    if (start)
      put_start (&placing, &objects[i]);
    g_ptr_array_add (records, start || objects[i].surface.collision != 0 ? NULL : make_record (&placing, &objects[i]));
  }
  for (guint i = 0; i < records->len; i++) {
    if (records->pdata[i] != NULL)
      remember (&placing, ((TwRecord *) records->pdata[i])->name, records->pdata[i]);
  }
  for (guint i = 0; i < records->len && tw_tiled_ok (map->file); i++) {
    if (records->pdata[i] == NULL)
      continue;
    fill_record (&placing, &objects[i], records->pdata[i]);
    tw_project_put (project, tw_record_copy (records->pdata[i]));
  }
  if (tw_tiled_ok (map->file))
    delete_the_rest (&placing);
}
