#include "model/world/tiled-terms.h"

#include <string.h>

#include "model/graphics/palette.h"

const char *
tw_tiled_thing_class (const TwRecord *thing)
{
  if (thing->kind != TW_KIND_OBJECT)
    return tw_kind_info (thing->kind)->name;
  return tw_fields_find (tw_kind_info (TW_KIND_OBJECT)->fields, "kind")->names[((const TwObject *) thing)->kind];
}

gboolean
tw_tiled_is_property (TwKind kind, const TwField *field)
{
  static const char *const of_area[] = { "order", "x", "y", "tileset", "cells", NULL };
  static const char *const of_object[] = { "order", "x", "y", "name", "kind", "width", "height", NULL };
  static const char *const of_wave[] = { "order", "name", "path", NULL };
  static const char *const of_other[] = { "order", "x", "y", "name", NULL };

  switch (kind) {
  case TW_KIND_AREA:
    return !g_strv_contains (of_area, field->name);
  case TW_KIND_OBJECT:
    return !g_strv_contains (of_object, field->name);
  default:
    return !g_strv_contains (kind == TW_KIND_WAVE ? of_wave : of_other, field->name);
  }
}

static gboolean
parse_id (const char *word, TwId *id)
{
  return tw_id_parse (word, strlen (word), id);
}

static gboolean
parse_number (const char *word, int most, int *number)
{
  guint64 value = 0;
  const gboolean valid = g_ascii_string_to_unsigned (word, 10, 0, most, &value, NULL);

  *number = (int) value;
  return valid;
}

char *
tw_tiled_stamp_area (const TwArea *area)
{
  return g_strdup_printf ("%s %s %d %d %d %d", tw_id_to_text (area->base.id).text, tw_id_to_text (area->tileset).text,
                          area->colours[0], area->colours[1], area->colours[2], area->hires);
}

gboolean
tw_tiled_parse_area (const char *stamp, TwArea *area)
{
  g_auto (GStrv) words = g_strsplit (stamp != NULL ? stamp : "", " ", 7);
  gboolean valid = g_strv_length (words) == 6 && parse_id (words[0], &area->base.id) &&
                   parse_id (words[1], &area->tileset) && parse_number (words[5], TRUE, &area->hires);

  for (int i = 0; valid && i < 3; i++)
    valid = parse_number (words[2 + i], TW_N_COLOURS - 1, &area->colours[i]);
  return valid;
}

char *
tw_tiled_stamp_tile (const TwTile *tile)
{
  g_autofree char *chars = g_base64_encode ((const guint8 *) tile->chars, sizeof tile->chars);

  return g_strdup_printf ("%s %d %d %s", tw_id_to_text (tile->base.id).text, tile->collision, tile->slope, chars);
}

gboolean
tw_tiled_parse_tile (const char *stamp, TwTile *tile)
{
  g_auto (GStrv) words = g_strsplit (stamp != NULL ? stamp : "", " ", 5);
  g_autofree guint8 *chars = NULL;
  int collision, slope;
  gsize size;

  if (g_strv_length (words) != 4 || !parse_id (words[0], &tile->base.id) ||
      !parse_number (words[1], G_MAXINT, &collision) || !parse_number (words[2], TW_N_SLOPES - 1, &slope))
    return FALSE;
  chars = g_base64_decode (words[3], &size);
  if (size != sizeof tile->chars)
    return FALSE;
  memcpy (tile->chars, chars, size);
  tile->collision = collision;
  tile->slope = slope;
  return TRUE;
}
