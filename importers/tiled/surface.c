#include "importers/tiled/surface.h"

#include "importers/tiled/cells.h"
#include "model/graphics/flip.h"

static const char *const solid_words[] = { "solid", "collision", "collisions", "collides", "collidable", NULL };

static const char *const *
words_of (const char *field)
{
  return tw_fields_find (tw_kind_info (TW_KIND_TILE)->fields, field)->names;
}

gboolean
tw_tiled_means_solid (const char *word)
{
  return tw_tiled_find_word (solid_words, word) >= 0;
}

static TwCollision
collision_called (const char *word)
{
  const int bit = tw_tiled_find_word (words_of ("collision"), word);

  return bit >= 0 ? 1U << bit : tw_tiled_means_solid (word) ? TW_TILED_SOLID : 0;
}

static TwCollision
read_words (const TwTiledFile *file, const char *text)
{
  g_auto (GStrv) words = g_strsplit_set (text, ",|", 64);
  TwCollision collision = 0;

  for (char **word = words; *word != NULL; word++) {
    const TwCollision named = collision_called (g_strstrip (*word));

    if (named == 0 && **word != '\0' && !tw_tiled_same_word (*word, "none"))
      tw_tiled_note (file, "\"%s\" is not a kind of collision, and is left out", *word);
    collision |= named;
  }
  return collision;
}

TwCharSurface
tw_tiled_read_surface (const TwTiledFile *file, const cJSON *node)
{
  const char *slope = cJSON_GetStringValue (tw_tiled_property (node, "slope"));
  const int index = slope != NULL && slope[0] != '\0' ? tw_tiled_find_word (words_of ("slope"), slope) : TW_SLOPE_FLAT;
  TwCharSurface surface = { collision_called (tw_tiled_class (node)), MAX (index, TW_SLOPE_FLAT) };

  if (index < 0)
    tw_tiled_note (file, "\"%s\" is not a kind of slope, and counts as flat", slope);
  TW_TILED_EACH (property, file, node, "properties") {
    const char *name = tw_tiled_property_name (property);
    const cJSON *value = tw_tiled_property_value (property);
    double on = 0;

    if (tw_tiled_parse_number (value, &on))
      surface.collision |= on != 0 ? collision_called (name) : 0;
    else if (tw_tiled_means_solid (name) && cJSON_IsString (value))
      surface.collision |= read_words (file, value->valuestring);
  }
  return surface;
}

TwCharSurface
tw_tiled_flip_surface (TwCharSurface surface, guint32 cell)
{
  if (cell & (TW_TILED_FLIP_Y | TW_TILED_FLIP_DIAGONAL))
    surface.slope = TW_SLOPE_FLAT;
  if (cell & TW_TILED_FLIP_X)
    return (TwCharSurface){ tw_collision_flip (surface.collision), tw_slope_flip (surface.slope) };
  return surface;
}
