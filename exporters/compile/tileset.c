/* Compiles one tileset together with the maps that use it. */
#include "exporters/compile/chars.h"
#include "exporters/compile/colour.h"
#include "exporters/compile/steps.h"

static void
write_tile (C64Tileset *data, const TwEngineTile *tile)
{
  int number = tile->number;

  data->top_left[number] = tile->codes[TW_TOP_LEFT];
  data->top_right[number] = tile->codes[TW_TOP_RIGHT];
  data->bottom_left[number] = tile->codes[TW_BOTTOM_LEFT];
  data->bottom_right[number] = tile->codes[TW_BOTTOM_RIGHT];
  data->colour_top_right[number] = tile->colours[TW_TOP_RIGHT];
  data->colour_bottom_right[number] = tile->colours[TW_BOTTOM_RIGHT];
  data->collision[number] = (guint8) tile->look.collision;
  if (tile->method != TW_COLOUR_NONE)
    data->colour_bottom_left[number] = C64_WRITE_COLOUR | tile->colours[TW_BOTTOM_LEFT];

  switch (tile->method) {
  case TW_COLOUR_NONE:
    break;
  case TW_COLOUR_PER_TILE:
    data->method[number] = C64_WRITE_COLOUR | tile->colours[TW_TOP_LEFT];
    break;
  case TW_COLOUR_BY_CODE:
    data->method[number] = tile->codes[TW_TOP_LEFT];
    data->by_code[number] = tile->codes[TW_TOP_RIGHT];
    break;
  case TW_COLOUR_BY_TABLE:
    data->method[number] = C64_PER_CHAR | tile->colours[TW_TOP_LEFT];
    break;
  }
}

void
tw_compile_tileset (TwSnapshot *snapshot, TwCompiledTileset *tileset, GPtrArray *problems)
{
  g_autoptr (GPtrArray) sources = g_ptr_array_new ();
  g_autoptr (GPtrArray) maps = g_ptr_array_new ();
  g_autoptr (TwDerivedTiles) derived = NULL;
  gboolean areas_fit = TRUE;

  for (guint i = 0; i < tileset->areas->len; i++) {
    TwCompiledArea *area = tileset->areas->pdata[i];

    areas_fit &= tw_check_area_size (area->source, problems);
    g_ptr_array_add (sources, (gpointer) area->source);
    g_ptr_array_add (maps, &area->map);
  }
  derived = tw_derive_tiles (snapshot, sources);
  if (!tw_check_tileset_size (snapshot, tileset->source, derived, problems) || !areas_fit)
    return;

  tw_number_tiles (derived, snapshot, tileset->source->base.id);
  for (guint i = 0; i < maps->len; i++)
    tw_engine_map_init (maps->pdata[i], &((const TwArea *) sources->pdata[i])->grid, derived);
  tw_assign_codes (derived, tileset->data.chars);
  tw_choose_colours (derived, maps);
  for (guint i = 0; i < derived->tiles->len; i++)
    write_tile (&tileset->data, derived->tiles->pdata[i]);
  for (guint i = 0; i < tileset->areas->len; i++)
    tw_check_redraw_cost (tileset->areas->pdata[i], derived, problems);
}
