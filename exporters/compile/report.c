#include "exporters/compile/report.h"

#include "exporters/compile/cost.h"
#include "exporters/compile/steps.h"

static void
add_methods (TwTilesetReport *report, const TwDerivedTiles *derived)
{
  for (int replaced = TRUE; replaced >= FALSE; replaced--) {
    for (gsize i = 0; i < derived->by_id[replaced].size; i++) {
      const TwIdSlot *slot = &derived->by_id[replaced].slots[i];

      if (slot->value != NULL)
        g_hash_table_insert (report->methods, g_memdup2 (&slot->id, sizeof slot->id),
                             GINT_TO_POINTER (((const TwEngineTile *) slot->value)->method));
    }
  }
  for (guint i = 0; i < derived->tiles->len; i++) {
    const TwEngineTile *tile = derived->tiles->pdata[i];
    report->cells[tile->method] += tile->uses;
  }
}

static void
area_free (gpointer data)
{
  TwCompiledArea *area = data;

  tw_area_art_clear (&area->art);
  tw_engine_map_clear (&area->map);
  g_free (area);
}

TwTilesetReport *
tw_tileset_report (TwSnapshot *snapshot, TwId tileset_id)
{
  g_autoptr (GPtrArray) problems = tw_problems_new ();
  TwTilesetReport *report = g_new0 (TwTilesetReport, 1);
  TwCompiledTileset tileset = { .source = tw_snapshot_get (snapshot, TW_KIND_TILESET, tileset_id) };

  report->methods = g_hash_table_new_full (g_int64_hash, g_int64_equal, g_free, NULL);
  report->estimates = g_hash_table_new_full (g_int64_hash, g_int64_equal, g_free, NULL);
  if (tileset.source == NULL)
    return report;
  tileset.areas = g_ptr_array_new_with_free_func (area_free);
  TW_EACH (TwArea, area, tw_snapshot_list (snapshot, TW_KIND_AREA)) {
    if (area->tileset == tileset_id)
      g_ptr_array_add (tileset.areas, g_memdup2 (&(TwCompiledArea){ .source = area }, sizeof (TwCompiledArea)));
  }
  tw_begin_tileset (snapshot, &tileset, problems);
  tw_finish_tileset (snapshot, NULL, &tileset, problems);
  report->chars = g_hash_table_size (tileset.derived->images);
  report->tiles = tileset.derived->tiles->len;
  report->fits = tileset.animations != NULL;
  if (report->fits)
    add_methods (report, tileset.derived);
  for (guint i = 0; i < tileset.areas->len; i++) {
    const TwCompiledArea *area = tileset.areas->pdata[i];

    report->redraw_cycles = MAX (report->redraw_cycles, area->redraw_cycles);
    if (area->redraw_cycles > 0)
      g_hash_table_add (report->estimates, tw_estimate_redraws (area, tileset.derived));
  }
  tw_compiled_tileset_clear (&tileset);
  return report;
}

void
tw_tileset_report_free (TwTilesetReport *report)
{
  g_hash_table_unref (report->methods);
  g_hash_table_unref (report->estimates);
  g_free (report);
}
