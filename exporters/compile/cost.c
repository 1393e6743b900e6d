/* What a view costs to redraw, against the time that the beam allows. docs/engine.md derives the figures. */
#include "exporters/compile/cost.h"

#include <glib/gi18n.h>

#include "exporters/compile/steps.h"

#define VIEW_COLUMNS 20
#define VIEW_ROWS 11
#define OVERHEAD_CYCLES 1900
#define ALLOWED_PARTS 4 /* in what the beam allows */
#define PART_CYCLES 350 /* that each further part takes from a redraw */

static const int method_cycles[] = {
  [TW_COLOUR_NONE] = 47,
  [TW_COLOUR_PER_TILE] = 63,
  [TW_COLOUR_BY_CODE] = 70,
  [TW_COLOUR_BY_TABLE] = 96,
};

static void
price_tiles (const TwDerivedTiles *derived, int tile_cycles[C64_MAX_TILES])
{
  for (guint i = 0; i < derived->tiles->len; i++) {
    const TwEngineTile *tile = derived->tiles->pdata[i];
    tile_cycles[tile->number] = method_cycles[tile->method];
  }
}

static int
price_view (const TwEngineMap *map, const int *tile_cycles, TwPoint corner)
{
  int cycles = OVERHEAD_CYCLES;

  for (int y = 0; y < VIEW_ROWS; y++) {
    for (int x = 0; x < VIEW_COLUMNS; x++)
      cycles += tile_cycles[tw_engine_map_get (map, corner.x + x, corner.y + y)];
  }
  return cycles;
}

TwRedrawEstimate *
tw_estimate_redraws (const TwCompiledArea *area, const TwDerivedTiles *derived)
{
  const TwEngineMap *map = &area->map;
  TwRedrawEstimate *estimate = g_malloc (sizeof *estimate + sizeof (guint16) * map->width * map->height);
  int tile_cycles[C64_MAX_TILES] = { 0 };

  *estimate = (TwRedrawEstimate){ .area = area->source->base.id, .width = map->width, .height = map->height };
  price_tiles (derived, tile_cycles);
  for (int i = 0; i < map->width * map->height; i++) {
    const TwPoint corner = { CLAMP (i % map->width - VIEW_COLUMNS / 2, 0, map->width + 1 - VIEW_COLUMNS),
                             CLAMP (i / map->width - VIEW_ROWS / 2, 0, map->height + 1 - VIEW_ROWS) };

    estimate->cycles[i] = (guint16) price_view (map, tile_cycles, corner);
    if (estimate->cycles[i] > estimate->most) {
      estimate->most = estimate->cycles[i];
      estimate->dearest = (TwRect){ corner.x, corner.y, VIEW_COLUMNS, VIEW_ROWS };
    }
  }
  return estimate;
}

/* The cycles of the dearest view, and its middle tile. */
static int
find_dearest_view (const TwEngineMap *map, const int *tile_cycles, TwPoint *middle)
{
  int columns[C64_MAX_AREA_SIDE + 1] = { 0 };
  int most = 0;

  for (int y = 0; y <= map->height; y++) {
    int cycles = OVERHEAD_CYCLES;

    for (int x = 0; x <= map->width; x++) {
      columns[x] += tile_cycles[tw_engine_map_get (map, x, y)];
      if (y >= VIEW_ROWS)
        columns[x] -= tile_cycles[tw_engine_map_get (map, x, y - VIEW_ROWS)];
      cycles += columns[x] - (x >= VIEW_COLUMNS ? columns[x - VIEW_COLUMNS] : 0);
      if (cycles > most) {
        most = cycles;
        *middle = (TwPoint){ x - VIEW_COLUMNS / 2, y - VIEW_ROWS / 2 };
      }
    }
  }
  return most;
}

void
tw_check_redraw_cost (TwCompiledArea *area, const TwDerivedTiles *derived, GPtrArray *problems)
{
  const TwEngineMap *map = &area->map;
  int tile_cycles[C64_MAX_TILES] = { 0 };
  TwPoint middle = { 0 };
  int cycles;

  if (map->width == C64_MIN_AREA_WIDTH && map->height == C64_MIN_AREA_HEIGHT)
    return; /* it never scrolls */
  price_tiles (derived, tile_cycles);
  cycles = area->redraw_cycles = find_dearest_view (map, tile_cycles, &middle);
  if (cycles > TW_NTSC_REDRAW_CYCLES)
    tw_problem_locate (tw_problems_add (problems, TW_SEVERITY_WARNING, "busy-area", area->source,
                                        "Scrolling in \"%s\" may tear on %s: so many tiles here mix char colours that "
                                        "a redraw takes about %d cycles, %d more than NTSC allows. Give some of them "
                                        "one colour.",
                                        area->source->base.name,
                                        cycles > TW_PAL_REDRAW_CYCLES ? _ ("PAL and NTSC") : "NTSC", cycles,
                                        cycles - TW_NTSC_REDRAW_CYCLES),
                       area->source, middle);
}

void
tw_limit_sprites (const TwCompiledGame *game, TwCompiledArea *area, GPtrArray *problems)
{
  const int allowed[] = { TW_PAL_REDRAW_CYCLES, TW_NTSC_REDRAW_CYCLES };
  const TwUnit *player = game->player->sprite;

  for (int i = 0; i < 2; i++)
    area->sprite_limits[i] = (guint8) CLAMP (ALLOWED_PARTS + (allowed[i] - area->redraw_cycles) / PART_CYCLES,
                                             C64_HARDWARE_SPRITES, C64_MAX_SPRITES);
  for (guint i = 0; i < area->units->len; i++) {
    const TwUnit *unit = area->units->pdata[i];
    guint parts = unit->figure.most_parts + (unit != player ? player->figure.most_parts : 0);

    if (parts <= area->sprite_limits[1])
      continue;

    if (parts > area->sprite_limits[0])
      tw_problems_add (problems, TW_SEVERITY_WARNING, "too-many-parts-in-area", area->source,
                       "In \"%s\", \"%s\" and the player have %u parts, but scrolling there leaves time for %d on NTSC "
                       "and %d on PAL. The rest are dropped while it scrolls. Use fewer parts, or fewer tiles that mix "
                       "char colours.",
                       area->source->base.name, unit->name, parts, area->sprite_limits[1], area->sprite_limits[0]);
    else
      tw_problems_add (problems, TW_SEVERITY_WARNING, "too-many-parts-in-area", area->source,
                       "In \"%s\", \"%s\" and the player have %u parts, but scrolling there leaves time for %d on NTSC "
                       "(PAL shows them all). The rest are dropped while it scrolls. Use fewer parts, or fewer tiles "
                       "that mix char colours.",
                       area->source->base.name, unit->name, parts, area->sprite_limits[1]);
  }
}
