/* Raw charsets, with their tiles, colours and maps. */
#include "importers/maps/chars.h"

#include <glib/gi18n.h>

#include "importers/raw/raw.h"

#define SCREEN_WIDTH 40
#define SCREEN_CELLS 1000
#define WORDS(...) ((const char *const[]){ __VA_ARGS__, NULL })

typedef struct {
  TwRawFile map, chars, tiles, attributes, colours, collisions;
  guint8 *own_colours;
} Files;

static void
files_clear (Files *files)
{
  TwRawFile *const all[] = { &files->map,        &files->chars,   &files->tiles,
                             &files->attributes, &files->colours, &files->collisions };

  for (gsize i = 0; i < G_N_ELEMENTS (all); i++)
    tw_raw_file_clear (all[i]);
  g_free (files->own_colours);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Files, files_clear)

static gboolean
open_files (TwImportJob *job, gboolean is_map, Files *files, GError **error)
{
  const TwMapOptions *options = &job->map;

  if (!tw_raw_file_read (is_map ? &files->map : &files->chars, job->file, error) ||
      (is_map && !tw_raw_file_find (&files->chars, options->charset, job->file, WORDS ("chars", "charset"), error)))
    return FALSE;
  if (files->chars.file == NULL)
    return tw_fail (error, TW_ERROR_NOT_FOUND, "The map \"%s\" needs its chars. Name their file with --charset.",
                    job->file_name);

  GFile *chars = files->chars.file;

  return tw_raw_file_find (&files->tiles, options->tile_data, chars, WORDS ("tiles"), error) &&
         tw_raw_file_find (&files->attributes, options->attributes, chars, WORDS ("attribs", "charattribs"), error) &&
         ((!is_map && files->tiles.file == NULL && options->colour_data == NULL) ||
          tw_raw_file_find (&files->colours, options->colour_data, files->tiles.file != NULL ? chars : job->file,
                            WORDS ("colours", "colors"), error)) &&
         (files->tiles.file == NULL || tw_raw_file_find (&files->collisions, NULL, chars, WORDS ("collision"), error));
}

static gboolean
count_items (const TwRawFile *raw, gsize size, gsize most, const char *items, guint *count, GError **error)
{
  *count = (guint) (raw->size / size);
  if (raw->size % size != 0)
    return tw_fail (error, TW_ERROR_INVALID, "\"%s\" has %u bytes of data, which is no whole number of %s of %u bytes.",
                    raw->name, (guint) raw->size, items, (guint) size);
  return *count <= most ||
         tw_fail (error, TW_ERROR_TOO_LARGE, "\"%s\" is too large: it has %u %s, and the limit is %u.", raw->name,
                  *count, items, (guint) most);
}

static TwNumbers
numbers (const TwImportJob *job, const TwRawFile *raw, guint choices)
{
  const gboolean wide = job->map.two_bytes == TW_CHOICE_GUESS ? choices > 256 : job->map.two_bytes == TW_CHOICE_YES;

  return (TwNumbers){ raw->data, wide ? 2 : 1 };
}

static gboolean
take_tiles (const TwImportJob *job, const Files *files, TwCharArt *art, GError **error)
{
  gsize cells;

  art->tile_width = job->map.tile_size.x > 0 ? job->map.tile_size.x : 2;
  art->tile_height = job->map.tile_size.y > 0 ? job->map.tile_size.y : 2;
  art->tile_cells = numbers (job, &files->tiles, art->n_chars);
  cells = (gsize) art->tile_width * art->tile_height;
  if (!count_items (&files->tiles, cells * art->tile_cells.size,
                    MIN (TW_MAX_SOURCE_CHARS, TW_MAX_SOURCE_TILE_CELLS / cells), _ ("tiles"), &art->n_tiles, error))
    return FALSE;
  art->collisions = files->collisions.data;
  return art->collisions == NULL || files->collisions.size == 2 * (gsize) art->n_tiles ||
         tw_fail (error, TW_ERROR_INVALID, "\"%s\" must have two bytes for each of the %u tiles.",
                  files->collisions.name, art->n_tiles);
}

static gboolean
take_map (const TwImportJob *job, const Files *files, TwCharArt *art, GError **error)
{
  guint rows;

  art->map = numbers (job, &files->map, art->n_tiles > 0 ? art->n_tiles : art->n_chars);
  art->width = job->map.width;
  if (art->width == 0 && files->map.size != (gsize) SCREEN_CELLS * art->map.size)
    return tw_fail (error, TW_ERROR_INVALID, "The map \"%s\" does not say how wide it is. Give that with --width.",
                    job->file_name);
  art->width = art->width > 0 ? art->width : SCREEN_WIDTH;
  if (!count_items (&files->map, (gsize) art->width * art->map.size, G_MAXINT, _ ("rows"), &rows, error))
    return FALSE;
  art->height = (int) rows;
  return TRUE;
}

/* Colour RAM for a map of chars makes each of its cells a tile of one char. */
static gboolean
take_colour_data (const TwRawFile *raw, TwCharArt *art, GError **error)
{
  const gsize map_cells = (gsize) art->width * art->height;

  art->colours.bytes = raw->data;
  if (art->n_tiles == 0 && raw->size == map_cells && map_cells <= TW_MAX_SOURCE_TILE_CELLS) {
    art->n_tiles = (guint) map_cells;
    art->tile_cells = art->map;
    art->map.bytes = NULL;
  }
  if (art->n_tiles == 0 && raw->size == art->n_chars)
    art->colours.scope = TW_PER_CHAR;
  else if (raw->size == art->n_tiles)
    art->colours.scope = TW_PER_TILE;
  else if (raw->size == (gsize) art->n_tiles * art->tile_width * art->tile_height)
    art->colours.scope = TW_PER_TILE_CELL;
  else
    return tw_fail (error, TW_ERROR_INVALID,
                    "\"%s\" has %u colours. It must have one for each tile, or each char of each tile; or, with no "
                    "tiles, for each char or each cell of the map.",
                    raw->name, (guint) raw->size);
  return TRUE;
}

static gboolean
take_colours (const TwImportJob *job, Files *files, TwCharArt *art, GError **error)
{
  const TwRawFile *source = files->colours.file != NULL ? &files->colours : &files->attributes;
  const int own = tw_raw_colour (job->map.colours.own, 1);
  gboolean multicolour = job->map.multicolour == TW_CHOICE_YES;

  if (multicolour && own >= TW_MULTICOLOUR)
    return tw_fail (error, TW_ERROR_INVALID, "A multicolour char's own colour is from 0 to 7, so it cannot be %d.",
                    own);
  files->own_colours = g_memdup2 (&(guint8){ own | (multicolour ? TW_MULTICOLOUR : 0) }, 1);
  art->colours = (TwColourRecords){ .bytes = files->own_colours, .size = 1 };
  if (files->attributes.file != NULL) {
    if (files->attributes.size != art->n_chars)
      return tw_fail (error, TW_ERROR_INVALID, "\"%s\" must have a byte for each of the %u chars, and has %u.",
                      files->attributes.name, art->n_chars, (guint) files->attributes.size);
    art->materials = art->colours.bytes = files->attributes.data;
    art->material_scope = art->colours.scope = TW_PER_CHAR;
    art->material_shift = 4;
  }
  for (gsize i = 0; job->map.multicolour == TW_CHOICE_GUESS && i < source->size; i++)
    multicolour = multicolour || (source->data[i] & TW_MULTICOLOUR) != 0;
  art->mode = multicolour ? TW_SCREEN_MULTICOLOUR : TW_SCREEN_HIRES;
  return files->colours.file == NULL || take_colour_data (&files->colours, art, error);
}

static void
note_guesses (TwImportJob *job, const Files *files, const TwCharArt *art)
{
  const TwRawFile *const others[] = { &files->chars, &files->tiles, &files->attributes, &files->colours,
                                      &files->collisions };
  g_autoptr (GString) names = g_string_new (NULL);

  for (gsize i = 0; i < G_N_ELEMENTS (others); i++) {
    if (others[i]->file != NULL && others[i]->file != job->file)
      g_string_append_printf (names, "%s\"%s\"", names->len > 0 ? ", " : "", others[i]->name);
  }
  if (names->len > 0)
    tw_import_note (job, "\"%s\" was read with %s.", job->file_name, names->str);
  if (job->map.multicolour == TW_CHOICE_GUESS && art->mode == TW_SCREEN_HIRES)
    tw_import_note (job, "\"%s\" was read as hires. --mode changes that.", files->chars.name);
  else if (job->map.multicolour == TW_CHOICE_GUESS)
    tw_import_note (job, "\"%s\" was read as multicolour. --mode changes that.", files->chars.name);
}

gboolean
tw_raw_import_chars (TwImportJob *job, gboolean is_map, GError **error)
{
  const TwRawColours *colours = &job->map.colours;
  g_auto (Files) files = { 0 };
  TwCharArt art = {
    .backgrounds = { tw_raw_colour (colours->background, 0), tw_raw_colour (colours->shared[0], 11),
                     tw_raw_colour (colours->shared[1], 12) },
    .tile_width = 1,
    .tile_height = 1,
  };

  if (!open_files (job, is_map, &files, error) ||
      !count_items (&files.chars, TW_CHAR_SIZE, TW_MAX_SOURCE_CHARS, _ ("chars"), &art.n_chars, error) ||
      (files.tiles.file != NULL && !take_tiles (job, &files, &art, error)) ||
      (is_map && !take_map (job, &files, &art, error)) || !take_colours (job, &files, &art, error))
    return FALSE;
  art.images = files.chars.data;
  note_guesses (job, &files, &art);
  return tw_char_art_put (&art, job, error);
}
