#include "importers/charpad/charpad.h"

#include <glib/gi18n.h>
#include <string.h>

#include "importers/file.h"
#include "model/reader.h"

#define VERSION_8_2 82
#define BLOCK_MARK 0xda
#define FIRST_BLOCK 0xb0
#define FIRST_BLOCK_OF_8 14 /* its offset; the prototype of version 8 has a longer header */
#define GRID_SETTINGS 5     /* bytes */
#define MAX_NAME 255

typedef struct {
  TwReader *reader;
  TwCharArt *art;
  int version;
  gboolean tiles, prototype;
  guint blocks; /* read so far */
} Parser;

static void
read_backgrounds (Parser *self, int count)
{
  for (int i = 0; i < count; i++)
    self->art->backgrounds[i] = tw_read_u8 (self->reader) & 15;
}

static TwScope
read_scope (Parser *self)
{
  return tw_reader_check (self->reader, tw_read_u8 (self->reader), 0, TW_PER_CHAR, _ ("its colouring method"));
}

static void
read_tile_size (Parser *self)
{
  TwReader *reader = self->reader;
  TwCharArt *art = self->art;
  const int width = tw_read_u8 (reader), height = tw_read_u8 (reader);

  if (!self->tiles)
    return;
  art->tile_width = tw_reader_check (reader, width, 1, TW_MAX_SOURCE_TILE_SIDE, _ ("its tiles' width"));
  art->tile_height = tw_reader_check (reader, height, 1, TW_MAX_SOURCE_TILE_SIDE, _ ("its tiles' height"));
  if (art->n_tiles * art->tile_width * art->tile_height > TW_MAX_SOURCE_TILE_CELLS)
    tw_reader_fail (reader, TW_ERROR_TOO_LARGE, "its %u tiles of %dx%d have more than %u chars in all", art->n_tiles,
                    width, height, TW_MAX_SOURCE_TILE_CELLS);
}

static const guint8 *
read_per_tile_cell (Parser *self, gsize size)
{
  return tw_read_items (self->reader, (gsize) self->art->n_tiles * self->art->tile_width * self->art->tile_height,
                        size);
}

static void
read_map_size (Parser *self)
{
  self->art->width = tw_reader_check (self->reader, tw_read_u16 (self->reader), 1, G_MAXUINT16, _ ("its map's width"));
  self->art->height =
      tw_reader_check (self->reader, tw_read_u16 (self->reader), 1, G_MAXUINT16, _ ("its map's height"));
}

static void
read_map (Parser *self, int size)
{
  self->art->map =
      (TwNumbers){ tw_read_items (self->reader, (gsize) self->art->width * self->art->height, size), size };
}

/* A byte with a material above a colour. The colour counts only if colours are per char. */
static void
use_attributes (TwCharArt *art, const guint8 *attributes, TwScope scope)
{
  art->materials = attributes;
  art->material_scope = scope;
  art->material_shift = 4;
  if (art->colours.scope >= TW_PER_CHAR)
    art->colours = (TwColourRecords){ .bytes = attributes, .scope = scope, .size = 1 };
}

/* Versions 4 and 5 have one header, and then data without marks. */
static void
read_plain (Parser *self)
{
  TwReader *reader = self->reader;
  TwCharArt *art = self->art;
  const gboolean old = self->version == 4;
  gboolean expanded;
  int flags;

  read_backgrounds (self, 3);
  art->colours.bytes = tw_read_items (reader, 1, 1);
  art->colours.scope = read_scope (self);
  flags = tw_read_u8 (reader);
  art->mode = (flags & (old ? 1 : 4)) != 0 ? TW_SCREEN_MULTICOLOUR : TW_SCREEN_HIRES;
  self->tiles = old || (flags & 1) != 0;
  art->n_chars = tw_read_u16 (reader) + 1;
  art->n_tiles = ((old ? tw_read_u8 (reader) : tw_read_u16 (reader)) + 1) * self->tiles;
  read_tile_size (self);
  read_map_size (self);
  expanded = old ? (tw_read_u8 (reader) & 1) != 0 : (flags & 2) != 0;
  tw_read_items (reader, old ? 4 : 0, 1);

  art->images = tw_read_items (reader, art->n_chars, TW_CHAR_SIZE);
  use_attributes (art, tw_read_items (reader, art->n_chars, 1), TW_PER_CHAR);
  if (!expanded)
    art->tile_cells = (TwNumbers){ read_per_tile_cell (self, 2), 2 };
  if (old)
    use_attributes (art, read_per_tile_cell (self, 1), TW_PER_TILE_CELL);
  if (self->tiles && art->colours.scope == TW_PER_TILE)
    art->colours.bytes = tw_read_items (reader, art->n_tiles, 1);
  read_map (self, old ? 1 : 2);
}

static void
read_header_6_or_7 (Parser *self)
{
  TwReader *reader = self->reader;
  TwCharArt *art = self->art;

  read_backgrounds (self, self->version == 6 ? 3 : 4);
  art->colours.bytes = tw_read_items (reader, 1, 1);
  art->colours.scope = read_scope (self);
  if (self->version == 6) {
    const int flags = tw_read_u8 (reader);

    art->mode = flags & 1;
    self->tiles = (flags & 2) != 0;
  } else {
    art->mode = tw_reader_check (reader, tw_read_u8 (reader), 0, TW_SCREEN_EXTENDED, _ ("its display mode"));
    self->tiles = tw_read_u8 (reader) & 1;
  }
}

/* How colours are laid out in the header, or else in the blocks. */
static void
choose_records (Parser *self, gboolean header)
{
  static const TwColourRecords text = { .size = 1 }, hires = { .size = 2, .high = 1 };
  static const TwColourRecords full = { .size = 3, .low = 1, .high = 2 };
  static const TwColourRecords prototype = { .size = 4, .ram = 3, .low = 2, .high = 1 };
  TwColourRecords *colours = &self->art->colours;
  TwColourRecords chosen = self->art->mode == TW_SCREEN_HIRES_BITMAP ? hires : text;

  if (self->prototype)
    chosen = prototype;
  else if (header || self->art->mode == TW_SCREEN_MULTICOLOUR_BITMAP)
    chosen = full;
  chosen.scope = colours->scope;
  *colours = chosen;
}

static void
read_header_8_or_9 (Parser *self)
{
  TwReader *reader = self->reader;
  TwCharArt *art = self->art;

  self->prototype =
      self->version == 8 && reader->size > FIRST_BLOCK_OF_8 && reader->data[FIRST_BLOCK_OF_8] != BLOCK_MARK;
  art->mode = tw_reader_check (reader, tw_read_u8 (reader), 0, TW_SCREEN_MULTICOLOUR_BITMAP, _ ("its display mode"));
  art->colours.scope = read_scope (self);
  self->tiles = tw_read_u8 (reader) & 1;
  tw_read_items (reader, self->version == 9 ? GRID_SETTINGS : 0, 1);
  read_backgrounds (self, 4);
  choose_records (self, TRUE);
  art->colours.bytes = tw_read_items (reader, 1, art->colours.size);
}

static void
open_block (Parser *self)
{
  const gsize at = self->reader->at;
  const int mark = tw_read_u8 (self->reader), number = tw_read_u8 (self->reader);

  if (mark != BLOCK_MARK || (guint) number != FIRST_BLOCK + self->blocks++)
    tw_reader_fail (self->reader, TW_ERROR_DAMAGED, "no block starts at byte %zu", at);
}

static void
read_colour_block (Parser *self, guint count)
{
  open_block (self);
  choose_records (self, FALSE);
  self->art->colours.bytes = tw_read_items (self->reader, count, self->art->colours.size);
}

static void
read_tile_blocks (Parser *self)
{
  TwReader *reader = self->reader;
  TwCharArt *art = self->art;

  open_block (self);
  art->n_tiles = tw_read_u16 (reader) + 1;
  read_tile_size (self);
  art->tile_cells = (TwNumbers){ read_per_tile_cell (self, 2), 2 };
  if (art->colours.scope == TW_PER_TILE)
    read_colour_block (self, art->n_tiles);
  open_block (self);
  art->tile_tags = tw_read_items (reader, art->n_tiles, 1);
  open_block (self);
  art->tile_names = (const char *) reader->data + reader->at;
  for (guint i = 0; i < art->n_tiles && reader->error == NULL; i++) {
    for (int length = 1; tw_read_u8 (reader) != 0; length++)
      tw_reader_check (reader, length, 1, MAX_NAME, _ ("the length of a tile's name"));
  }
}

static void
read_blocks (Parser *self)
{
  TwReader *reader = self->reader;
  TwCharArt *art = self->art;

  (self->version < 8 ? read_header_6_or_7 : read_header_8_or_9) (self);
  open_block (self);
  art->n_chars = tw_read_u16 (reader) + 1;
  art->images = tw_read_items (reader, art->n_chars, TW_CHAR_SIZE);
  open_block (self);
  art->materials = tw_read_items (reader, art->n_chars, 1);
  art->material_scope = TW_PER_CHAR;
  if (self->version < 8)
    use_attributes (art, art->materials, TW_PER_CHAR);
  else if (art->colours.scope == TW_PER_CHAR)
    read_colour_block (self, art->n_chars);
  if (self->tiles)
    read_tile_blocks (self);
  open_block (self);
  read_map_size (self);
  read_map (self, 2);
}

gboolean
tw_charpad_read (GBytes *bytes, const char *file_name, TwCharArt *art, GError **error)
{
  g_auto (TwReader) reader = tw_reader_new (bytes, file_name);
  const guint8 *signature = tw_read_items (&reader, 3, 1);
  Parser self = { .reader = &reader, .art = art, .version = tw_read_u8 (&reader) };

  *art = (TwCharArt){ .colours.size = 1, .tile_width = 1, .tile_height = 1 };
  if (reader.error != NULL)
    return tw_reader_finish (&reader, error);
  if (memcmp (signature, "CTM", 3) != 0)
    return tw_fail (error, TW_ERROR_DAMAGED, "\"%s\" is not a CharPad project.", file_name);
  if ((self.version < 4 || self.version > 9) && self.version != VERSION_8_2)
    return tw_fail (error, TW_ERROR_VERSION,
                    "\"%s\" is a CharPad project of version %d, and only versions 4 to 9 can be read.", file_name,
                    self.version);
  (self.version < 6 ? read_plain : read_blocks) (&self);
  if (!self.tiles && art->colours.scope == TW_PER_TILE)
    art->colours.scope = TW_PER_PROJECT;
  return tw_reader_finish (&reader, error);
}

gboolean
tw_charpad_import (TwImportJob *job, GError **error)
{
  g_autoptr (GBytes) bytes = tw_file_read (job->file, TW_MAX_IMPORT_SIZE, error);
  guint tagged = 0;
  TwCharArt art;

  if (bytes == NULL || !tw_charpad_read (bytes, job->file_name, &art, error))
    return FALSE;
  for (guint i = 0; art.tile_tags != NULL && i < art.n_tiles; i++)
    tagged += art.tile_tags[i] != 0;
  if (tagged > 0)
    tw_import_note (job, "\"%s\" has tags on %u of its tiles. They were not kept.", job->file_name, tagged);
  return (art.mode >= TW_SCREEN_HIRES_BITMAP ? tw_charpad_put_pictures : tw_char_art_put) (&art, job, error);
}
