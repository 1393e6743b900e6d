#include "importers/tiled/own-map.h"

#include <glib/gi18n.h>
#include <string.h>

#include "importers/mockup/clashes.h"
#include "importers/tiled/own-tiles.h"
#include "importers/tiled/properties.h"
#include "importers/tiled/things.h"
#include "model/graphics/render.h"
#include "model/world/areas/space.h"
#include "model/world/tiled-digest.h"

/* How a tile looks and collides. It has no padding. */
typedef struct {
  guint8 pixels[TW_TILE_SIZE * TW_TILE_SIZE];
  TwCharSurface surface;
} Look;

typedef struct {
  TwId tile;
  TwClash clashes[4];
} Match;

typedef struct {
  TwTiledOwnTiles *own;
  const TwTiledCanvas *canvas;
  const TwArea *colours;
  GHashTable *matches; /* from a Look's GBytes to a Match */
  TwClashes clashes;
  guint added;
} Cutter;

static Look
look_of (const Cutter *cutter, const TwTile *tile)
{
  Look look = { .surface = { tile->collision, tile->slope } };

  tw_render_tile (tile, cutter->colours, look.pixels, TW_TILE_SIZE);
  return look;
}

static const Match *
find_match (const Cutter *cutter, const Look *look)
{
  g_autoptr (GBytes) key = g_bytes_new_static (look, sizeof *look);

  return g_hash_table_lookup (cutter->matches, key);
}

/* The first tile of each look stays. */
static const Match *
add_match (const Cutter *cutter, const Look *look, const Match *match)
{
  if (find_match (cutter, look) == NULL)
    g_hash_table_insert (cutter->matches, g_bytes_new (look, sizeof *look), g_memdup2 (match, sizeof *match));
  return find_match (cutter, look);
}

static void
add_known_tile (const Cutter *cutter, const TwTile *tile)
{
  const Look look = look_of (cutter, tile);

  add_match (cutter, &look, &(Match){ .tile = tile->base.id });
}

static Look
read_look (const Cutter *cutter, TwPoint tile)
{
  const TwTiledCanvas *canvas = cutter->canvas;
  const TwPicture *picture = &canvas->picture;
  Look look = { 0 };

  for (int i = 0; i < TW_TILE_SIZE * TW_TILE_SIZE; i++) {
    const int x = tile.x * TW_TILE_SIZE + i % TW_TILE_SIZE, y = tile.y * TW_TILE_SIZE + i / TW_TILE_SIZE;
    const int colour =
        x < picture->width && y < picture->height ? picture->pixels[y * picture->width + x] : TW_TRANSPARENT;

    look.pixels[i] = (guint8) (colour == TW_TRANSPARENT ? cutter->colours->colours[0] : colour);
  }
  for (int y = 2 * tile.y; y < MIN (2 * tile.y + 2, canvas->chars.y); y++) {
    for (int x = 2 * tile.x; x < MIN (2 * tile.x + 2, canvas->chars.x); x++) {
      look.surface.collision |= canvas->surfaces[y * canvas->chars.x + x].collision;
      look.surface.slope = MAX (look.surface.slope, canvas->surfaces[y * canvas->chars.x + x].slope);
    }
  }
  return look;
}

/* `like` is a tile whose chars may do, or NULL. */
static const Match *
make_match (Cutter *cutter, const Look *look, const TwTile *like)
{
  TwTile *tile = tw_record_new (TW_KIND_TILE, cutter->own->tileset, "");
  const Match *same;
  Match match;
  Look fitted;

  if (like != NULL)
    memcpy (tile->chars, like->chars, sizeof tile->chars);
  tw_tiled_refit (tile, look->pixels, cutter->colours, match.clashes);
  tile->collision = look->surface.collision;
  tile->slope = look->surface.slope;
  fitted = look_of (cutter, tile);
  same = find_match (cutter, &fitted);
  if (same != NULL) {
    match.tile = same->tile;
    tw_record_unref (tile);
  } else {
    add_known_tile (cutter, tile);
    match.tile = tw_tiled_add_tile (cutter->own, tile);
    cutter->added++;
  }
  return add_match (cutter, look, &match);
}

static TwId
choose_tile (Cutter *cutter, TwPoint at)
{
  const guint32 number = cutter->canvas->wholes[at.y * cutter->canvas->tiles.x + at.x];
  const TwTile *whole = tw_tiled_own_tile (cutter->own, number);
  const TwTiledTile *source = whole != NULL ? tw_tiled_find_tile (&cutter->own->map->tiles, number) : NULL;
  const Look look = read_look (cutter, at);
  const Match *match;

  if (source != NULL && memcmp (&source->surface, &look.surface, sizeof look.surface) == 0)
    return whole->base.id;
  match = find_match (cutter, &look);
  if (match == NULL)
    match = make_match (cutter, &look, whole);
  for (int i = 0; i < 4; i++)
    tw_clashes_add (&cutter->clashes, &match->clashes[i], (TwPoint){ 2 * at.x + i % 2, 2 * at.y + i / 2 });
  return match->tile;
}

static void
cut_map (TwTiledOwnTiles *own, const TwTiledCanvas *canvas, TwArea *area)
{
  const TwTiledFile *file = own->map->file;
  g_autoptr (GHashTable) matches =
      g_hash_table_new_full (g_bytes_hash, g_bytes_equal, (GDestroyNotify) g_bytes_unref, g_free);
  Cutter cutter = { own, canvas, &own->map->stamp, matches, .clashes = { .job = file->tiled->job } };

  add_known_tile (&cutter, &(TwTile){ 0 });
  TW_EACH (TwTile, tile, tw_snapshot_children (tw_project_peek (own->project), TW_KIND_TILE, own->tileset))
    add_known_tile (&cutter, tile);
  tw_grid_reset (&area->grid, canvas->tiles.x, canvas->tiles.y);
  for (int i = 0; i < area->grid.width * area->grid.height; i++)
    area->grid.cells[i] = choose_tile (&cutter, (TwPoint){ i % area->grid.width, i / area->grid.width });
  tw_clashes_finish (&cutter.clashes, file->name, area->base.id);
  if (cutter.added > 0)
    tw_tiled_note (file, "tiles that are flipped, overlaid or from another tileset add %u to the tileset",
                   cutter.added);
}

static void
name_area (const TwTiledFile *file, TwArea *area, const TwArea *old, const char *asked)
{
  TwImportJob *job = file->tiled->job;
  g_autofree char *wanted = g_strdup (asked != NULL ? asked : area->base.name[0] != '\0' ? area->base.name : job->stem);
  g_autofree char *name = old != NULL && g_str_equal (old->base.name, wanted)
                              ? g_strdup (wanted)
                              : tw_snapshot_unique_name (tw_project_peek (job->project), TW_KIND_AREA, wanted);

  if (!g_str_equal (name, wanted))
    tw_tiled_note (file, "the name \"%s\" is taken, so the area is called \"%s\"", wanted, name);
  tw_record_set_name (area, name);
}

static void
place_area (const TwTiledMap *map, TwArea *area, const TwMapPlace *place, gboolean is_new)
{
  TwImportJob *job = map->file->tiled->job;
  TwSnapshot *snapshot = tw_project_peek (job->project);

  if (place->at != NULL) {
    area->at = *place->at;
  } else if (is_new) {
    const TwRect room = tw_world_find_room (snapshot, NULL, area->grid.width, area->grid.height);

    area->at = (TwPoint){ room.x, room.y };
  }
  if (is_new && area->level == TW_ID_NONE)
    area->level = tw_tiled_require_record (map->file, TW_KIND_LEVEL, area->base.name, FALSE);
}

TwId
tw_tiled_put_own_map (TwTiledMap *map, const TwTiledCanvas *canvas, const TwMapPlace *place, gboolean copy)
{
  TwProject *project = map->file->tiled->job->project;
  g_autoptr (TwSnapshot) before = tw_project_snapshot (project);
  const TwArea *old = copy ? NULL : tw_snapshot_get (before, TW_KIND_AREA, map->stamp.base.id);
  g_auto (TwTiledOwnTiles) own = tw_tiled_own_tiles_new (map);
  TwArea *area = old != NULL ? tw_record_copy (old) : tw_record_new (TW_KIND_AREA, TW_ID_NONE, "");
  TwId id;

  if (!copy && !tw_tiled_id_is_taken (tw_project_peek (project), map->stamp.base.id))
    area->base.id = map->stamp.base.id;
  area->tileset = own.tileset;
  cut_map (&own, canvas, area);
  tw_tiled_read_properties (&(TwTiledProperties){ map->file, _ ("the map"), TRUE, old == NULL, NULL }, map->file->root,
                            area);
  name_area (map->file, area, old, place->name);
  place_area (map, area, place, old == NULL);
  id = tw_project_put (project, area);
  tw_tiled_put_things (map, id, old != NULL);
  if (old != NULL && tw_tiled_spare_unedited (project, before, id, map->digest))
    tw_tiled_note (map->file, "edits in Tiled replace some that were made to \"%s\" after the export", old->base.name);
  else if (old != NULL && !tw_record_equal (old, tw_snapshot_get (tw_project_peek (project), TW_KIND_AREA, id)))
    tw_tiled_note (map->file, "the area \"%s\" is updated, since the map was exported from it", old->base.name);
  return id;
}
