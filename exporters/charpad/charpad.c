#include "exporters/charpad/charpad.h"

#include <string.h>

#include "exporters/bytes.h"
#include "exporters/maps/catalogue.h"
#include "exporters/maps/subject.h"
#include "model/graphics/material.h"
#include "model/world/placed.h"

#define VERSION 7
#define COLOUR_PER_CHAR 2
#define TILES_ON 1
#define BLOCK_MARK 0xda
#define FIRST_BLOCK 0xb0
#define MAX_NAME 32

enum {
  CHARS,
  ATTRIBUTES,
  TILES,
  TAGS,
  NAMES,
  MAP
};

static void
open_block (GByteArray *file, int block)
{
  tw_append_u8 (file, BLOCK_MARK);
  tw_append_u8 (file, FIRST_BLOCK + block);
}

static void
append_header (GByteArray *file, const TwArea *area)
{
  const guint8 header[] = {
    'C',          'T',     'M', VERSION, area->colours[0], area->colours[1], area->colours[2], 0, 1, COLOUR_PER_CHAR,
    !area->hires, TILES_ON
  };

  g_byte_array_append (file, header, sizeof header);
}

static void
append_chars (GByteArray *file, const GArray *chars)
{
  open_block (file, CHARS);
  tw_append_u16 (file, chars->len - 1);
  for (guint i = 0; i < chars->len; i++)
    g_byte_array_append (file, g_array_index (chars, TwListedChar, i).rows, TW_CHAR_SIZE);
  open_block (file, ATTRIBUTES);
  for (guint i = 0; i < chars->len; i++)
    tw_append_u8 (file, g_array_index (chars, TwListedChar, i).attribute);
}

static void
append_tiles (GByteArray *file, const TwCatalogue *catalogue)
{
  open_block (file, TILES);
  tw_append_u16 (file, catalogue->tiles->len - 1);
  tw_append_u8 (file, 2);
  tw_append_u8 (file, 2);
  for (guint i = 0; i < 4 * catalogue->tiles->len; i++)
    tw_append_u16 (file, tw_catalogue_tile (catalogue, i / 4)->chars[i % 4]);
  open_block (file, TAGS);
  for (guint i = 0; i < catalogue->tiles->len; i++)
    tw_append_u8 (file, 0);
}

/* A tile is called after a shape that is just that tile. */
static void
append_names (GByteArray *file, TwCatalogue *catalogue, TwId tileset)
{
  g_autofree const char **names = g_new0 (const char *, catalogue->tiles->len);

  TW_EACH (TwShape, shape, tw_snapshot_children (catalogue->snapshot, TW_KIND_SHAPE, tileset)) {
    const TwRecord *tile = tw_snapshot_get (catalogue->snapshot, TW_KIND_TILE, tw_grid_get (&shape->grid, 0, 0));

    if (shape->grid.width * shape->grid.height == 1 && tile != NULL && tile->owner == tileset)
      names[tw_catalogue_number (catalogue, tile->id)] = shape->base.name;
  }
  open_block (file, NAMES);
  for (guint i = 0; i < catalogue->tiles->len; i++) {
    g_autofree char *plain = g_str_to_ascii (names[i] != NULL ? names[i] : "", "C");

    g_byte_array_append (file, (guint8 *) plain, MIN (strlen (plain), MAX_NAME));
    tw_append_u8 (file, 0);
  }
}

static void
note_losses (const TwExportJob *job, const TwCatalogue *catalogue, const TwArea *area)
{
  const guint animations = tw_snapshot_children (job->snapshot, TW_KIND_CHAR_ANIMATION, area->tileset).length;
  guint inexact = 0, things = 0;

  for (guint i = 0; i < catalogue->tiles->len; i++) {
    gboolean exact;

    tw_tile_material (tw_catalogue_tile (catalogue, i)->tile, &exact);
    inexact += !exact;
  }
  for (TwKind kind = 0; kind < TW_N_KINDS; kind++)
    things += tw_kind_is_placed (kind) ? tw_snapshot_children (job->snapshot, kind, area->base.id).length : 0;
  if (inexact > 0)
    tw_export_note (job, "No material stands for the collision of %u of the tiles. Each got the nearest.", inexact);
  if (things > 0)
    tw_export_note (job, "CharPad has no place for the objects, actors and other things of \"%s\" (%u).",
                    area->base.name, things);
  if (animations > 0)
    tw_export_note (job, "CharPad has no place for the tileset's animations (%u).", animations);
}

gboolean
tw_charpad_export (const TwExportJob *job, GError **error)
{
  g_autoptr (TwRecord) subject = (TwRecord *) tw_export_area (job);
  const TwArea *area = (const TwArea *) subject;
  g_autoptr (TwCatalogue) catalogue = tw_catalogue_new (job->snapshot, area->tileset, TRUE);
  g_autoptr (GArray) map = tw_catalogue_map (catalogue, area);
  GByteArray *file;

  if (!tw_catalogue_check (catalogue, area->base.name, error))
    return FALSE;
  file = g_byte_array_new ();
  append_header (file, area);
  append_chars (file, catalogue->chars);
  append_tiles (file, catalogue);
  append_names (file, catalogue, area->tileset);
  open_block (file, MAP);
  tw_append_u16 (file, area->grid.width);
  tw_append_u16 (file, area->grid.height);
  for (guint i = 0; i < map->len; i++)
    tw_append_u16 (file, g_array_index (map, guint, i));
  note_losses (job, catalogue, area);
  return tw_export_save (job, g_byte_array_free_to_bytes (file), error);
}
