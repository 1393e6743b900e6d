/* The engine's limits on areas, levels and tilesets. */
#include <glib/gi18n.h>

#include "exporters/compile/contributors.h"
#include "exporters/compile/steps.h"

gboolean
tw_check_area_size (const TwArea *area, GPtrArray *problems)
{
  const char *name = area->base.name;
  int width = area->grid.width;
  int height = area->grid.height;

  if (MAX (width, height) > C64_MAX_AREA_SIDE) {
    tw_problems_add (problems, TW_SEVERITY_ERROR, "area-too-large", area,
                     "Area \"%s\" is %dx%d tiles, %d more on a side than the limit of %d. Split it into smaller areas.",
                     name, width, height, MAX (width, height) - C64_MAX_AREA_SIDE, C64_MAX_AREA_SIDE);
    return FALSE;
  }
  if (width * height > C64_MAX_AREA_CELLS) {
    tw_problems_add (problems, TW_SEVERITY_ERROR, "area-too-large", area,
                     "Area \"%s\" has %d tiles (%dx%d), %d more than the limit of %d. Split it into smaller areas.",
                     name, width * height, width, height, width * height - C64_MAX_AREA_CELLS, C64_MAX_AREA_CELLS);
    return FALSE;
  }
  if (width < C64_MIN_AREA_WIDTH || height < C64_MIN_AREA_HEIGHT)
    tw_problems_add (problems, TW_SEVERITY_WARNING, "area-too-small", area,
                     "Area \"%s\" is %dx%d tiles. The game fills it up to %dx%d with empty space, right and below.",
                     name, width, height, MAX (width, C64_MIN_AREA_WIDTH), MAX (height, C64_MIN_AREA_HEIGHT));
  return TRUE;
}

static void
check_placed (TwSnapshot *snapshot, const TwCompiledLevel *level, TwKind kind, guint limit, const char *code,
              GPtrArray *problems)
{
  g_autoptr (GArray) areas = tw_contributors_new ();
  g_autofree char *most = NULL;
  guint total = 0;

  for (guint i = 0; i < level->areas->len; i++) {
    const TwArea *area = ((const TwCompiledArea *) level->areas->pdata[i])->source;
    guint count = 0;

    TW_EACH (TwRecord, placed, tw_snapshot_children (snapshot, kind, area->base.id))
      count += kind != TW_KIND_ACTOR || !((const TwActor *) placed)->global;
    tw_contributors_add (areas, area->base.name, area->base.id, count);
    total += count;
  }
  if (total <= limit)
    return;
  most = tw_contributors_describe (areas, TRUE);
  tw_problems_add (problems, TW_SEVERITY_ERROR, code, level->source,
                   kind == TW_KIND_ACTOR
                       ? N_ ("Level \"%s\" has %u actors, %u more than the limit of %u. Its areas with the most: %s.")
                       : N_ ("Level \"%s\" has %u objects, %u more than the limit of %u. Its areas with the most: %s."),
                   level->source->base.name, total, total - limit, limit, most)
      ->area = g_array_index (areas, TwContributor, 0).id;
}

void
tw_check_level_counts (TwSnapshot *snapshot, const TwCompiledLevel *level, GPtrArray *problems)
{
  if (level->areas->len > C64_MAX_LEVEL_AREAS)
    tw_problems_add (problems, TW_SEVERITY_ERROR, "too-many-areas", level->source,
                     "Level \"%s\" has %u areas, %u more than the limit of %d. Move some to another level.",
                     level->source->base.name, level->areas->len, level->areas->len - C64_MAX_LEVEL_AREAS,
                     C64_MAX_LEVEL_AREAS);
  check_placed (snapshot, level, TW_KIND_ACTOR, C64_MAX_LEVEL_ACTORS, "too-many-actors", problems);
  check_placed (snapshot, level, TW_KIND_OBJECT, C64_MAX_LEVEL_OBJECTS, "too-many-objects", problems);
}

/* How many of the derived tiles, or of their char images, the shape shows. */
static guint
count_in_shape (const TwShape *shape, const TwDerivedTiles *derived, gboolean chars)
{
  g_autoptr (GHashTable) seen = g_hash_table_new (NULL, NULL);

  for (int i = 0; i < shape->grid.width * shape->grid.height; i++) {
    TwId id = shape->grid.cells[i];
    const TwEngineTile *tile = id != TW_ID_NONE ? tw_derived_tile (derived, id) : NULL;

    for (int corner = 0; tile != NULL && corner < TW_N_CORNERS; corner++)
      g_hash_table_add (seen, chars ? (gpointer) tile->look.images[corner] : (gpointer) tile);
  }
  return g_hash_table_size (seen);
}

static gboolean
check_count (TwSnapshot *snapshot, const TwTileset *tileset, const TwDerivedTiles *derived, gboolean chars,
             GPtrArray *problems)
{
  guint count = chars ? g_hash_table_size (derived->images) : derived->tiles->len;
  guint limit = chars ? C64_MAX_CHARS : C64_MAX_TILES;
  g_autoptr (GArray) shapes = NULL;
  g_autofree char *most = NULL;

  if (count <= limit)
    return TRUE;
  shapes = tw_contributors_new ();
  TW_EACH (TwShape, shape, tw_snapshot_children (snapshot, TW_KIND_SHAPE, tileset->base.id))
    tw_contributors_add (shapes, shape->base.name, shape->base.id, count_in_shape (shape, derived, chars));
  most = tw_contributors_describe (shapes, TRUE);
  tw_problems_add (problems, TW_SEVERITY_ERROR, chars ? "too-many-chars" : "too-many-tiles", tileset,
                   chars ? N_ ("The areas of tileset \"%s\" show %u different chars, %u more than the limit of %u. "
                               "The shapes with the most: %s.")
                         : N_ ("The areas of tileset \"%s\" show %u different tiles, %u more than the limit of %u. "
                               "The shapes with the most: %s."),
                   tileset->base.name, count, count - limit, limit, most);
  return FALSE;
}

gboolean
tw_check_tileset_size (TwSnapshot *snapshot, const TwTileset *tileset, const TwDerivedTiles *derived,
                       GPtrArray *problems)
{
  gboolean chars_fit = check_count (snapshot, tileset, derived, TRUE, problems);

  return check_count (snapshot, tileset, derived, FALSE, problems) && chars_fit;
}
