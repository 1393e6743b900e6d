/* Compiles one tileset together with the maps that use it. */
#include "exporters/compile/chars.h"
#include "exporters/compile/colour.h"
#include "exporters/compile/steps.h"
#include "exporters/kit/effects.h"

static void
write_tile (C64Tileset *data, const TwEngineTile *tile)
{
  int number = tile->number;

  data->top_left[number] = tile->codes[TW_TOP_LEFT];
  data->top_right[number] = tile->codes[TW_TOP_RIGHT];
  data->bottom_left[number] = tile->codes[TW_BOTTOM_LEFT];
  data->bottom_right[number] = tile->codes[TW_BOTTOM_RIGHT];
  data->colour_top_right[number] = tile->look.collision >> 8 | tile->colours[TW_TOP_RIGHT];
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
tw_begin_tileset (TwSnapshot *snapshot, TwCompiledTileset *tileset, GPtrArray *problems)
{
  g_autoptr (GPtrArray) arts = g_ptr_array_new ();
  gboolean areas_fit = TRUE;

  for (guint i = 0; i < tileset->areas->len; i++) {
    TwCompiledArea *area = tileset->areas->pdata[i];

    areas_fit &= tw_check_area_size (area->source, problems);
    tw_area_art_init (&area->art, snapshot, area->source);
    g_ptr_array_add (arts, &area->art);
  }
  tileset->derived = tw_derive_tiles (snapshot, tileset->source->base.id, arts);
  if (!tw_check_tileset_size (snapshot, tileset->source, tileset->derived, problems) || !areas_fit)
    return;
  tw_number_tiles (tileset->derived, snapshot, tileset->source->base.id);
  for (guint i = 0; i < arts->len; i++)
    tw_engine_map_init (&((TwCompiledArea *) tileset->areas->pdata[i])->map, arts->pdata[i], tileset->derived);
}

void
tw_finish_tileset (TwSnapshot *snapshot, const GArray *effect_uses, TwCompiledTileset *tileset, GPtrArray *problems)
{
  g_autoptr (GPtrArray) arts = g_ptr_array_new ();
  g_autoptr (GPtrArray) maps = g_ptr_array_new ();
  static const TwCharImage reserved = { 0 };
  const TwCharImage *images[C64_MAX_CHARS];
  guint64 effect_chars[C64_MAX_CHARS] = { 0 };
  TwDerivedTiles *derived = tileset->derived;

  for (guint i = 0; i < tileset->areas->len; i++) {
    TwCompiledArea *area = tileset->areas->pdata[i];

    if (area->map.numbers == NULL)
      return; /* something is too large */
    g_ptr_array_add (arts, &area->art);
    g_ptr_array_add (maps, &area->map);
  }
  tw_fit_effects (effect_uses, tileset, effect_chars, problems);
  for (int code = 0; code < C64_MAX_CHARS; code++)
    images[code] = effect_chars[code] != 0 ? &reserved : NULL;
  tw_assign_codes (derived, images);
  tw_choose_colours (derived, arts, maps);
  for (int code = 0; code < C64_MAX_CHARS; code++) {
    if (images[code] != NULL)
      memcpy (&tileset->data.chars[code * TW_CHAR_SIZE],
              images[code] == &reserved ? &effect_chars[code] : images[code]->steps, TW_CHAR_SIZE);
  }
  for (guint i = 0; i < derived->tiles->len; i++)
    write_tile (&tileset->data, derived->tiles->pdata[i]);
  tw_compile_animations (snapshot, tileset, images, problems);
  for (guint i = 0; i < tileset->areas->len; i++)
    tw_check_redraw_cost (tileset->areas->pdata[i], derived, problems);
}

void
tw_compiled_tileset_clear (TwCompiledTileset *tileset)
{
  g_ptr_array_unref (tileset->areas);
  g_clear_pointer (&tileset->derived, tw_derived_tiles_free);
  g_clear_pointer (&tileset->animations, g_byte_array_unref);
}
