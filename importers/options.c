#include "importers/options.h"

#include <glib/gi18n.h>
#include <string.h>

#include "importers/file.h"
#include "importers/maps/chars.h"
#include "model/graphics/palette.h"

#define RAW .extensions = { "bin", "prg" }
#define ART .extensions = { "bin", "prg", "png", "tmx", "tmj", "tsx", "tsj", "world", "json" }
#define MAP(member) .offset = offsetof (TwImportOptions, map.member)

const TwImportOption tw_import_options[] = {
  { "as", N_ ("Contents"), N_ ("What the file holds; guessed from its name, or a PNG's looks"),
    .extensions = { "bin", "prg", "png" }, .type = TW_OPTION_CHOICE, MAP (kind),
    .choices = { "charset", "sprites", "map" } },
  { "mode", N_ ("Mode"),
    N_ ("Whether chars may be multicolour; guessed from the picture or the colour data, or else hires"), ART,
    .type = TW_OPTION_CHOICE, MAP (multicolour), .choices = { "hires", "multicolour" } },
  { "colours", N_ ("Colours"),
    N_ ("The background, the two shared colours, and that of chars or sprites with none of their own"), ART,
    .type = TW_OPTION_COLOURS, MAP (colours) },
  { "width", N_ ("Map Width"), N_ ("How many cells make a row; 40 for a screen of 1,000"), RAW,
    .type = TW_OPTION_NUMBER, MAP (width), .most = 2 * TW_MAX_AREA_SIDE },
  { "charset", N_ ("Charset"), N_ ("The chars that a map shows"), RAW, .type = TW_OPTION_FILE, MAP (charset) },
  { "tile-data", N_ ("Tiles"), N_ ("Each tile's char numbers, by rows; without it, a map holds chars"), RAW,
    .type = TW_OPTION_FILE, MAP (tile_data) },
  { "tile-size", N_ ("Tile Size"), N_ ("In chars; 2x2 if not given"), RAW, .type = TW_OPTION_SIZE, MAP (tile_size),
    .most = TW_MAX_SOURCE_TILE_SIDE },
  { "bits", N_ ("Bits a Cell"), N_ ("In the map and the tiles; 16 if there are over 256 to choose from"), RAW,
    .type = TW_OPTION_CHOICE, MAP (two_bytes), .choices = { "8", "16" } },
  { "attributes", N_ ("Char Attributes"), N_ ("A byte a char: its material times 16, plus its colour"), RAW,
    .type = TW_OPTION_FILE, MAP (attributes) },
  { "colour-data", N_ ("Colour Data"),
    N_ ("A colour for each tile, each char of each tile, or each cell of a map of chars"), RAW, .type = TW_OPTION_FILE,
    MAP (colour_data) },
  { "materials", N_ ("Materials"), N_ ("The collision that each material stands for"),
    .extensions = { "ctm", "bin", "prg" }, .type = TW_OPTION_MATERIALS, MAP (materials) },
  { 0 },
};

gboolean
tw_import_option_applies (const TwImportOption *option, GFile *file)
{
  return tw_file_has_any_extension (file, (GStrv) option->extensions);
}

static gboolean
parse_number (char *text, int least, int most, int *number)
{
  gint64 value = 0;
  const gboolean good = g_ascii_string_to_signed (g_strstrip (text), 10, least, most, &value, NULL);

  *number = (int) value;
  return good;
}

static gboolean
parse_choice (const TwImportOption *option, const char *text, int *choice, GError **error)
{
  g_autofree char *known = g_strjoinv (", ", (char **) option->choices);

  for (int i = 0; option->choices[i] != NULL; i++) {
    if (g_ascii_strcasecmp (option->choices[i], text) == 0) {
      *choice = i + 1;
      return TRUE;
    }
  }
  return tw_fail (error, TW_ERROR_INVALID, "takes one of %s", known);
}

static gboolean
parse_size (const char *text, int most, TwPoint *size, GError **error)
{
  g_auto (GStrv) sides = g_strsplit_set (text, "xX", -1);

  return (g_strv_length (sides) == 2 && parse_number (sides[0], 1, most, &size->x) &&
          parse_number (sides[1], 1, most, &size->y)) ||
         tw_fail (error, TW_ERROR_INVALID, "takes a size such as 4x4, up to %d a side", most);
}

static gboolean
parse_colours (const char *text, TwRawColours *colours, GError **error)
{
  int *const places[] = { &colours->background, &colours->shared[0], &colours->shared[1], &colours->own };
  g_auto (GStrv) words = g_strsplit (text, ",", G_N_ELEMENTS (places));

  for (int i = 0; words[i] != NULL; i++) {
    if (!parse_number (words[i], 0, TW_N_COLOURS - 1, places[i]))
      return tw_fail (error, TW_ERROR_INVALID, "takes up to four numbers from 0 to 15, such as 0,11,12,1");
    ++*places[i];
  }
  return TRUE;
}

static gboolean
parse_material (char *pair, int materials[TW_N_MATERIALS])
{
  char *name = strchr (pair, '=');
  int number;

  if (name == NULL)
    return FALSE;
  *name++ = '\0';
  for (int i = 0; i < TW_N_MATERIALS; i++) {
    if (g_ascii_strcasecmp (g_strstrip (name), tw_materials[i].name) == 0 &&
        parse_number (pair, 0, TW_N_MATERIALS - 1, &number)) {
      materials[number] = i + 1;
      return TRUE;
    }
  }
  return FALSE;
}

/* Those that are not named have no collision. */
static gboolean
parse_materials (const char *text, int materials[TW_N_MATERIALS], GError **error)
{
  g_auto (GStrv) pairs = g_strsplit (g_ascii_strcasecmp (text, "none") == 0 ? "" : text, ",", -1);
  g_autoptr (GString) known = g_string_new (NULL);

  for (int i = 0; i < TW_N_MATERIALS; i++) {
    materials[i] = 1;
    g_string_append_printf (known, "%s%s", i > 0 ? ", " : "", tw_materials[i].name);
  }
  for (GStrv pair = pairs; *pair != NULL; pair++) {
    if (!parse_material (*pair, materials))
      return tw_fail (error, TW_ERROR_INVALID, "takes none, or a list such as 1=wall,15=ladder (kinds: %s)",
                      known->str);
  }
  return TRUE;
}

static gboolean
parse_value (const TwImportOption *option, char *text, gpointer value, GError **error)
{
  switch (option->type) {
  case TW_OPTION_CHOICE:
    return parse_choice (option, text, value, error);
  case TW_OPTION_SIZE:
    return parse_size (text, option->most, value, error);
  case TW_OPTION_COLOURS:
    return parse_colours (text, value, error);
  case TW_OPTION_MATERIALS:
    return parse_materials (text, value, error);
  default:
    return parse_number (text, 1, option->most, value) ||
           tw_fail (error, TW_ERROR_INVALID, "takes a number from 1 to %d", option->most);
  }
}

gboolean
tw_import_option_parse (const TwImportOption *option, const char *text, TwImportOptions *options, GError **error)
{
  g_autofree char *copy = g_strdup (text);
  g_autoptr (GError) cause = NULL;
  TwImportOptions changed = *options;
  gpointer value = tw_import_option_value (option, &changed);

  if (option->type == TW_OPTION_FILE)
    *(const char **) value = text;
  else if (!parse_value (option, g_strstrip (copy), value, &cause))
    /* Translators: an option, what it takes ("takes a number from 1 to 16"), and what it was given. */
    return tw_fail (error, TW_ERROR_INVALID, "--%s %s, not \"%s\".", option->name, cause->message, text);
  *options = changed;
  return TRUE;
}
