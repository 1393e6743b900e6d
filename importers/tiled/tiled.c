#include "importers/tiled/tiled.h"

#include <glib/gi18n.h>

#include "importers/file.h"
#include "importers/tiled/own-map.h"
#include "importers/tiled/own-tiles.h"
#include "importers/tiled/properties.h"
#include "importers/tiled/things.h"
#include "importers/tiled/world.h"
#include "model/geometry.h"
#include "model/world/paint.h"

static gboolean
finish (TwTiled *tiled, GError **error)
{
  if (tiled->error == NULL)
    return TRUE;
  g_propagate_error (error, g_steal_pointer (&tiled->error));
  return FALSE;
}

/* Where each of Tiled's cells is whole tiles, it is a shape. */
static int
count_block_chars (int pixels)
{
  return pixels % TW_TILE_SIZE == 0 && pixels / TW_CHAR_SIZE <= TW_MAX_BLOCK_SIDE ? pixels / TW_CHAR_SIZE : 2;
}

static TwId
put_picture (const TwTiledMap *map, const TwTiledCanvas *canvas, const TwMapPlace *place, gboolean tileset_only)
{
  TwTiled *tiled = map->file->tiled;
  const TwMockUp mock_up = {
    .file_name = map->file->name,
    .picture = &canvas->picture,
    .scale = map->scale,
    .block = { count_block_chars (map->cell.x * map->scale), count_block_chars (map->cell.y) },
    .surfaces = canvas->surfaces,
    .tileset_only = tileset_only,
  };
  TwId area = TW_ID_NONE;

  if (tw_tiled_ok (map->file))
    tw_mock_up_put (tiled->job, &mock_up, place, &area, &tiled->error);
  return area;
}

static void
put_foreign_map (const TwTiledMap *map, const TwTiledCanvas *canvas, const TwMapPlace *place)
{
  TwProject *project = map->file->tiled->job->project;
  const TwId id = put_picture (map, canvas, place, FALSE);
  TwArea *area;
  g_autofree char *name = NULL;

  if (!tw_tiled_ok (map->file))
    return;
  area = tw_record_copy (tw_snapshot_get (tw_project_peek (project), TW_KIND_AREA, id));
  name = g_strdup (area->base.name);
  tw_tiled_read_properties (&(TwTiledProperties){ map->file, _ ("the map"), FALSE, TRUE, NULL }, map->file->root, area);
  tw_record_set_name (area, name);
  tw_project_put (project, area);
  tw_tiled_put_things (map, id, FALSE);
}

static const TwArea *
find_origin (const TwTiledMap *map)
{
  TwSnapshot *snapshot = tw_project_peek (map->file->tiled->job->project);

  return map->stamped ? tw_snapshot_get (snapshot, TW_KIND_AREA, map->stamp.base.id) : NULL;
}

/* The tile of the world that holds the map's top left, if its 0,0 is at this pixel. */
static TwPoint
find_corner (const TwTiledMap *map, TwPoint origin)
{
  const int x = (origin.x + map->bounds.x * map->cell.x) * map->scale, y = origin.y + map->bounds.y * map->cell.y;

  if (x % TW_TILE_SIZE != 0 || y % TW_TILE_SIZE != 0)
    tw_tiled_note (map->file, "the map's place in the world is rounded down to whole tiles");
  return (TwPoint){ tw_floor_divide (x, TW_TILE_SIZE), tw_floor_divide (y, TW_TILE_SIZE) };
}

gboolean
tw_tiled_import_map (TwImportJob *job, GError **error)
{
  g_auto (TwTiled) tiled = tw_tiled_new (job);
  g_autoptr (TwTiledFile) file = tw_tiled_open (&tiled, job->file, "map");
  g_auto (TwTiledMap) map = tw_tiled_read_map (file);
  g_auto (TwTiledCanvas) canvas = tw_tiled_draw (&map);
  const TwArea *origin = find_origin (&map);
  const gboolean copy = origin != NULL && job->name != NULL && !g_str_equal (job->name, origin->base.name);

  if (tw_tiled_ok (file) && map.stamped)
    tw_tiled_put_own_map (&map, &canvas, &(TwMapPlace){ .name = job->name }, copy);
  else if (tw_tiled_ok (file))
    put_foreign_map (&map, &canvas, NULL);
  return finish (&tiled, error);
}

gboolean
tw_tiled_import_tileset (TwImportJob *job, GError **error)
{
  g_auto (TwTiled) tiled = tw_tiled_new (job);
  g_autoptr (TwTiledFile) file = tw_tiled_open (&tiled, job->file, "tileset");
  g_auto (TwTiledMap) map = tw_tiled_lay_out_sheet (file);

  if (map.stamped) {
    TwTiledOwnTiles own = tw_tiled_own_tiles_new (&map);

    tw_tiled_own_tiles_clear (&own);
  } else {
    g_auto (TwTiledCanvas) canvas = tw_tiled_draw (&map);

    put_picture (&map, &canvas, NULL, TRUE);
  }
  return finish (&tiled, error);
}

typedef struct {
  TwTiled *tiled;
  GHashTable *done; /* the ids of the areas that its exported maps have become */
  TwId level;       /* for the other maps */
  int shift;        /* tiles to the right */
} World;

/* A world that is new to the project goes to the right of what is there. The first map tells which it is. */
static int
find_shift (const TwTiledMap *first, const GArray *maps)
{
  const TwRect taken = tw_world_bounds (tw_project_peek (first->file->tiled->job->project));
  int left = G_MAXINT;

  if (taken.width == 0 || find_origin (first) != NULL)
    return 0;
  for (guint i = 0; i < maps->len; i++)
    left = MIN (left, g_array_index (maps, TwTiledWorldMap, i).at.x);
  left = (left + MIN (first->bounds.x, 0) * first->cell.x) * first->scale;
  return taken.x + taken.width + TW_SCREEN_WIDTH - tw_floor_divide (left, TW_TILE_SIZE);
}

static void
put_world_map (World *world, const GArray *maps, guint index)
{
  const TwTiledWorldMap *entry = &g_array_index (maps, TwTiledWorldMap, index);
  TwImportJob *job = world->tiled->job;
  g_autoptr (TwTiledFile) file = tw_tiled_open (world->tiled, entry->file, "map");
  g_auto (TwTiledMap) map = tw_tiled_read_map (file);
  g_auto (TwTiledCanvas) canvas = tw_tiled_draw (&map);
  g_autofree char *stem = tw_file_stem (entry->file);
  TwPoint at;

  if (!tw_tiled_ok (file))
    return;
  if (index == 0)
    world->shift = find_shift (&map, maps);
  at = find_corner (&map, entry->at);
  at.x += world->shift;
  if (map.stamped) {
    /* A second map with the same stamp was made with Save As. */
    const gboolean copy = !g_hash_table_add (world->done, g_memdup2 (&map.stamp.base.id, sizeof (TwId)));

    tw_tiled_put_own_map (&map, &canvas, &(TwMapPlace){ .name = copy ? stem : NULL, .at = &at }, copy);
    return;
  }
  if (world->level == TW_ID_NONE)
    world->level = tw_project_put (job->project, tw_import_new_subject (job, TW_KIND_LEVEL));
  put_foreign_map (&map, &canvas, &(TwMapPlace){ .name = stem, .level = world->level, .at = &at });
}

gboolean
tw_tiled_import_world (TwImportJob *job, GError **error)
{
  g_auto (TwTiled) tiled = tw_tiled_new (job);
  g_autoptr (TwTiledFile) file = tw_tiled_open (&tiled, job->file, "world");
  g_autoptr (GArray) maps = tw_tiled_read_world (file);
  g_autoptr (GHashTable) done = g_hash_table_new_full (g_int64_hash, g_int64_equal, g_free, NULL);
  World world = { .tiled = &tiled, .done = done };

  for (guint i = 0; i < maps->len && tw_tiled_ok (file); i++)
    put_world_map (&world, maps, i);
  return finish (&tiled, error);
}

TwImportFunc
tw_tiled_recognise_json (GFile *file)
{
  g_autoptr (cJSON) root = tw_json_file_read (file, NULL);

  if (tw_json_member (root, "tilewidth") == NULL)
    return NULL;
  return tw_json_member (root, "layers") != NULL ? tw_tiled_import_map : tw_tiled_import_tileset;
}
