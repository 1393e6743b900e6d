/* A bundle's tilesets and areas. */
#include "exporters/bytes.h"
#include "exporters/data/bundle.h"
#include "exporters/maps/catalogue.h"
#include "model/field.h"
#include "model/graphics/material.h"

enum {
  FACES_LEFT = 1 << 0,
  HIDDEN = 1 << 1,
};

static const char *const *
field_names (TwKind kind, const char *field)
{
  return tw_fields_find (tw_kind_info (kind)->fields, field)->names;
}

static const char *
name_record (TwBundle *bundle, const char *prefix, const TwRecord *record)
{
  return tw_bundle_name (bundle, prefix, record->name, tw_bundle_place (bundle, record->kind, record->id));
}

static int
number_size (const GArray *choices)
{
  return choices->len > 256 ? 2 : 1;
}

static void
append_number (GByteArray *table, guint number, const GArray *choices)
{
  (number_size (choices) == 2 ? tw_append_u16 : tw_append_u8) (table, number);
}

static void
add_tileset (TwBundle *bundle, const TwRecord *tileset, const TwCatalogue *catalogue)
{
  const char *stem = name_record (bundle, "tileset", tileset);
  GByteArray *chars = tw_bundle_add_table (bundle, stem, "chars"), *tiles = tw_bundle_add_table (bundle, stem, "tiles");
  GByteArray *colours = tw_bundle_add_table (bundle, stem, "colours");
  GByteArray *collision = tw_bundle_add_table (bundle, stem, "collision");

  tw_bundle_define (bundle, stem, "char_count", (int) catalogue->chars->len);
  tw_bundle_define (bundle, stem, "tile_count", (int) catalogue->tiles->len);
  for (guint i = 0; i < catalogue->chars->len; i++)
    g_byte_array_append (chars, g_array_index (catalogue->chars, TwListedChar, i).rows, TW_CHAR_SIZE);
  for (guint i = 0; i < catalogue->tiles->len; i++) {
    const TwListedTile *listed = tw_catalogue_tile (catalogue, i);

    for (gsize corner = 0; corner < G_N_ELEMENTS (listed->chars); corner++) {
      append_number (tiles, listed->chars[corner], catalogue->chars);
      tw_append_u8 (colours, listed->tile->chars[corner].colour);
    }
    tw_append_u16 (collision, listed->tile->collision | listed->tile->slope << TW_RAW_SLOPE_SHIFT);
  }
  if (number_size (catalogue->chars) == 2 || number_size (catalogue->tiles) == 2)
    tw_export_note (bundle->job, "Tileset \"%s\" has %u chars and %u tiles. Past 256, their numbers take two bytes.",
                    tileset->name, catalogue->chars->len, catalogue->tiles->len);
}

static void
add_things (TwBundle *bundle, const char *stem, TwId area)
{
  TwSnapshot *snapshot = bundle->job->snapshot;
  const TwList objects = tw_snapshot_children (snapshot, TW_KIND_OBJECT, area);
  const TwList actors = tw_snapshot_children (snapshot, TW_KIND_ACTOR, area);
  GByteArray *table = tw_bundle_add_table (bundle, stem, "objects");

  tw_bundle_define (bundle, stem, "object_count", (int) objects.length);
  TW_EACH (TwObject, object, objects) {
    const TwRecord *target = tw_snapshot_get (snapshot, TW_KIND_OBJECT, object->target);
    const TwRect *bounds = &object->bounds;

    TW_APPEND_WORDS (table, object->kind, bounds->x, bounds->y, bounds->width, bounds->height,
                     tw_bundle_place (bundle, TW_KIND_AREA, target != NULL ? target->owner : TW_ID_NONE),
                     tw_bundle_place (bundle, TW_KIND_OBJECT, object->target));
  }
  table = tw_bundle_add_table (bundle, stem, "actors");
  tw_bundle_define (bundle, stem, "actor_count", (int) actors.length);
  TW_EACH (TwActor, actor, actors)
    TW_APPEND_WORDS (table, tw_bundle_place (bundle, TW_KIND_ACTOR_TYPE, actor->type), actor->at.x, actor->at.y,
                     (actor->faces_left ? FACES_LEFT : 0) | (actor->hidden ? HIDDEN : 0));
}

static void
add_area (TwBundle *bundle, const TwArea *area, const GArray *map, const TwCatalogue *catalogue)
{
  const char *stem = name_record (bundle, "area", &area->base);
  GByteArray *table = tw_bundle_add_table (bundle, stem, "map");
  const struct {
    const char *word;
    int value;
  } constants[] = {
    { "width", area->grid.width },
    { "height", area->grid.height },
    { "x", area->at.x },
    { "y", area->at.y },
    { "tileset", (int) tw_bundle_place (bundle, TW_KIND_TILESET, area->tileset) },
    { "multicolour", !area->hires },
    { "background", area->colours[0] },
    { "shared_1", area->colours[1] },
    { "shared_2", area->colours[2] },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (constants); i++)
    tw_bundle_define (bundle, stem, constants[i].word, constants[i].value);
  for (guint i = 0; i < map->len; i++)
    append_number (table, g_array_index (map, guint, i), catalogue->tiles);
  add_things (bundle, stem, area->base.id);
}

/* The maps are numbered first, because they may add to the tiles. */
static gboolean
add_tileset_with_areas (TwBundle *bundle, const TwRecord *tileset, GError **error)
{
  const TwExportJob *job = bundle->job;
  g_autoptr (TwCatalogue) catalogue = tw_catalogue_new (job->snapshot, tileset->id, FALSE);
  g_autoptr (GPtrArray) areas = g_ptr_array_new ();
  g_autoptr (GPtrArray) maps = g_ptr_array_new_with_free_func ((GDestroyNotify) g_array_unref);

  TW_EACH (TwArea, area, tw_snapshot_list (job->snapshot, TW_KIND_AREA)) {
    if (job->tileset == NULL && area->tileset == tileset->id && (job->area == NULL || job->area == area)) {
      g_ptr_array_add (areas, (gpointer) area);
      g_ptr_array_add (maps, tw_catalogue_map (catalogue, area));
    }
  }
  if (!tw_catalogue_check (catalogue, tileset->name, error))
    return FALSE;
  add_tileset (bundle, tileset, catalogue);
  for (guint i = 0; i < areas->len; i++)
    add_area (bundle, areas->pdata[i], maps->pdata[i], catalogue);
  return TRUE;
}

static void
add_vocabulary (TwBundle *bundle)
{
  tw_bundle_name_values (bundle, "collision", field_names (TW_KIND_TILE, "collision"), TRUE);
  tw_bundle_define (bundle, "slope", "shift", TW_RAW_SLOPE_SHIFT);
  tw_bundle_name_values (bundle, "slope", field_names (TW_KIND_TILE, "slope"), FALSE);
  tw_bundle_name_values (bundle, "object", field_names (TW_KIND_OBJECT, "kind"), FALSE);
  tw_bundle_define (bundle, "actor", "faces_left", FACES_LEFT);
  tw_bundle_define (bundle, "actor", "hidden", HIDDEN);
  TW_EACH (TwRecord, type, tw_snapshot_list (bundle->job->snapshot, TW_KIND_ACTOR_TYPE))
    name_record (bundle, "type", type);
}

gboolean
tw_bundle_add_world (TwBundle *bundle, GError **error)
{
  const TwExportJob *job = bundle->job;
  const TwId only = job->area != NULL ? job->area->tileset : job->tileset != NULL ? job->tileset->base.id : TW_ID_NONE;

  TW_EACH (TwArea, area, tw_snapshot_list (job->snapshot, TW_KIND_AREA)) {
    if ((job->area == area || (job->area == NULL && job->tileset == NULL)) &&
        tw_snapshot_get (job->snapshot, TW_KIND_TILESET, area->tileset) == NULL)
      return tw_fail (error, TW_ERROR_INVALID, "Area \"%s\" has no tileset. Give it one.", area->base.name);
  }
  add_vocabulary (bundle);
  TW_EACH (TwRecord, tileset, tw_snapshot_list (job->snapshot, TW_KIND_TILESET)) {
    if ((only == TW_ID_NONE || only == tileset->id) && !add_tileset_with_areas (bundle, tileset, error))
      return FALSE;
  }
  return TRUE;
}
