#include "exporters/maps/subject.h"

#include <string.h>

#define SHEET_WIDTH 16

/* A new area that shows each of the tileset's tiles once, 16 to a row, in the colours of its first area. */
static TwArea *
make_sheet (TwSnapshot *snapshot, const TwTileset *tileset)
{
  const TwList tiles = tw_snapshot_children (snapshot, TW_KIND_TILE, tileset->base.id);
  const int count = MAX ((int) tiles.length, 1);
  TwArea *sheet = tw_record_new (TW_KIND_AREA, TW_ID_NONE, tileset->base.name);

  sheet->tileset = tileset->base.id;
  sheet->colours[1] = 11; /* dark grey and grey, as for a new area */
  sheet->colours[2] = 12;
  TW_EACH (TwArea, area, tw_snapshot_list (snapshot, TW_KIND_AREA)) {
    if (area->tileset == tileset->base.id) {
      memcpy (sheet->colours, area->colours, sizeof sheet->colours);
      sheet->hires = area->hires;
      break;
    }
  }
  tw_grid_reset (&sheet->grid, MIN (count, SHEET_WIDTH), (count + SHEET_WIDTH - 1) / SHEET_WIDTH);
  for (guint i = 0; i < tiles.length; i++)
    sheet->grid.cells[i] = ((const TwRecord *) tiles.items[i])->id;
  return sheet;
}

const TwArea *
tw_export_area (const TwExportJob *job)
{
  return job->tileset != NULL ? make_sheet (job->snapshot, job->tileset) : tw_record_ref (job->area);
}
