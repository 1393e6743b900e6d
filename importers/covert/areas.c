/* Zones become areas, in their levels. */
#include "importers/covert/world.h"
#include "model/world/paint.h"

#define N_LEVELS 256

static void
stamp (TwGrid *grid, const TwGrid *shape, int left, int top)
{
  for (int y = top; y < MIN (top + shape->height, grid->height); y++) {
    for (int x = left; x < MIN (left + shape->width, grid->width); x++)
      grid->cells[y * grid->width + x] = tw_grid_get (shape, x - left, y - top);
  }
}

static void
compose (TwGrid *grid, const TwCovertZone *zone, const TwCovertTileset *tileset)
{
  const TwGrid *fill = &tileset->shapes[zone->fill]->grid;

  tw_grid_reset (grid, zone->bounds.width, zone->bounds.height);
  for (int y = 0; y < grid->height; y += fill->height) {
    for (int x = 0; x < grid->width; x += fill->width)
      stamp (grid, fill, x, y);
  }
  for (int i = 0; i < zone->n_placements; i++)
    stamp (grid, &tileset->shapes[zone->placements[i].shape]->grid, zone->placements[i].x, zone->placements[i].y);
}

/* How far to move the zones so that they start a screen to the right of the project's areas. */
static TwPoint
find_offset (const TwCovertWorld *world)
{
  TwRect taken = tw_world_bounds (tw_project_peek (world->job->project));
  TwPoint corner = { G_MAXUINT16, G_MAXUINT16 };

  if (taken.width == 0)
    return (TwPoint){ 0, 0 };
  for (guint i = 0; i < world->map->zones->len; i++) {
    corner.x = MIN (corner.x, tw_covert_zone (world, (int) i)->bounds.x);
    corner.y = MIN (corner.y, tw_covert_zone (world, (int) i)->bounds.y);
  }
  return (TwPoint){ taken.x + taken.width + TW_SCREEN_WIDTH - corner.x, taken.y - corner.y };
}

static void
add_levels (const TwCovertWorld *world, TwId levels[N_LEVELS])
{
  gboolean used[N_LEVELS] = { FALSE };

  for (guint i = 0; i < world->map->zones->len; i++)
    used[tw_covert_zone (world, (int) i)->level] = TRUE;
  for (int number = 0; number < N_LEVELS; number++) {
    if (used[number])
      levels[number] = tw_project_put (
          world->job->project, tw_covert_new_record (world, TW_KIND_LEVEL, tw_kind_name (TW_KIND_LEVEL), number));
  }
}

static const TwArea *
add_area (const TwCovertWorld *world, int index, TwId level, TwPoint offset)
{
  const TwCovertZone *zone = tw_covert_zone (world, index);
  const TwCovertTileset *tileset = &world->tilesets[zone->charset];
  TwArea *area = world->map->zones->len == 1 && world->job->name != NULL
                     ? tw_import_new_subject (world->job, TW_KIND_AREA)
                     : tw_covert_new_record (world, TW_KIND_AREA, "", index + 1);

  area->level = level;
  area->tileset = tileset->id;
  area->at = (TwPoint){ zone->bounds.x + offset.x, zone->bounds.y + offset.y };
  for (int i = 0; i < 3; i++)
    area->colours[i] = zone->colours[i];
  area->hires = FALSE;
  area->weapon_set = zone->weapon_set;
  compose (&area->grid, zone, tileset);
  if (zone->disabled_navareas > 0)
    tw_import_note (world->job, "\"%s\" has navareas that are switched off (%d). That setting was not kept.",
                    area->base.name, zone->disabled_navareas);
  tw_project_put (world->job->project, area);
  return area;
}

void
tw_covert_add_areas (TwCovertWorld *world)
{
  guint n_zones = world->map->zones->len;
  TwPoint offset = find_offset (world);
  TwId levels[N_LEVELS] = { TW_ID_NONE };

  add_levels (world, levels);
  world->areas = g_new (const TwArea *, n_zones);
  for (int i = 0; i < (int) n_zones; i++)
    world->areas[i] = add_area (world, i, levels[tw_covert_zone (world, i)->level], offset);
  if (n_zones == 0)
    tw_import_note (world->job, "\"%s\" has no zones, so it makes no areas.", world->job->file_name);
}
