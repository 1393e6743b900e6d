#include "exporters/kit/maps.h"

#include <glib/gi18n.h>

#include "exporters/activity.h"
#include "exporters/cache/cache.h"
#include "exporters/kit/kit-private.h"
#include "exporters/pack/format.h"
#include "exporters/parallel.h"

#define MODULE "packed-maps"

/* What is kept of a level's plan, here and in the cache. */
#define PACKED_LEVEL G_VARIANT_TYPE ("(aayaayayu)")
enum {
  PLAIN_MAPS,
  MAPS,
  ENDING,
  PAGES
};

TwPackOptions
tw_pack_options (const TwCompiledGame *game)
{
  TwPackOptions options = { .widths = TW_LZ_DEFAULT_WIDTHS, .pages = 1 };

  if (game->snapshot != NULL)
    tw_lz_widths_parse (tw_snapshot_game (game->snapshot)->offset_widths, &options.widths, NULL);
  for (guint i = 0; i < game->areas->len; i++) {
    const TwCompiledArea *area = game->areas->pdata[i];

    options.pages = MAX (options.pages, (tw_engine_map_size (&area->map) + TW_PAGE - 1) / TW_PAGE);
  }
  options.most_pages = game->kit->packing == TW_MAPS_TIGHTEST ? TW_MOST_MAP_PAGES : options.pages;
  return options;
}

GPtrArray *
tw_list_level_maps (const TwCompiledGame *game)
{
  GPtrArray *levels = g_ptr_array_new_with_free_func ((GDestroyNotify) g_ptr_array_unref);

  for (guint i = 0; i < game->levels->len; i++) {
    const GPtrArray *areas = ((const TwCompiledLevel *) game->levels->pdata[i])->areas;

    g_ptr_array_add (levels, g_ptr_array_new ());
    for (guint j = 0; j < areas->len; j++)
      g_ptr_array_add (levels->pdata[i], &((TwCompiledArea *) areas->pdata[j])->map);
  }
  return levels;
}

static GVariant *
variant_of (GBytes *bytes)
{
  return g_variant_new_from_bytes (G_VARIANT_TYPE_BYTESTRING, bytes, TRUE);
}

static GBytes *
pack_level (const GPtrArray *maps, const TwPackOptions *options)
{
  g_autoptr (TwLevelPlan) plan = tw_level_plan_new (maps, options);
  g_autoptr (GBytes) ending = tw_level_plan_ending (plan);
  g_autoptr (GVariant) level = NULL;
  GVariantBuilder plain, packed;

  g_variant_builder_init (&plain, G_VARIANT_TYPE_BYTESTRING_ARRAY);
  g_variant_builder_init (&packed, G_VARIANT_TYPE_BYTESTRING_ARRAY);
  for (guint i = 0; i < maps->len; i++) {
    g_autoptr (GBytes) map = tw_level_plan_map (plan, i);

    g_variant_builder_add_value (&plain, variant_of (plan->plain->pdata[i]));
    g_variant_builder_add_value (&packed, variant_of (map));
  }
  level = g_variant_ref_sink (
      g_variant_new ("(aayaay@ayu)", &plain, &packed, variant_of (ending), tw_level_plan_pages (plan)));
  return g_variant_get_data_as_bytes (level);
}

static TwCacheKey *
key_of (const GPtrArray *maps, const TwPackOptions *options)
{
  TwCacheKey *key = tw_cache_key_new ("maps");

  tw_cache_key_add (key, options, sizeof *options);
  for (guint i = 0; i < maps->len; i++) {
    const TwEngineMap *map = maps->pdata[i];

    tw_cache_key_add (key, (int[]){ map->width, map->height }, 2 * sizeof (int));
    tw_cache_key_add (key, map->numbers, (gsize) (map->width + 1) * (map->height + 1));
  }
  return key;
}

typedef struct {
  const TwCompiledGame *game;
  const GPtrArray *levels;
  const TwPackOptions *options;
} Job;

static void
pack_level_at (guint index, gpointer data)
{
  const Job *job = data;
  g_autoptr (TwCacheKey) key = job->game->no_cache ? NULL : key_of (job->levels->pdata[index], job->options);
  g_autoptr (GBytes) level = tw_cache_find (key);

  if (level == NULL) {
    level = pack_level (job->levels->pdata[index], job->options);
    tw_cache_keep (key, level);
  }
  job->game->kit->packed_maps->pdata[index] = g_variant_ref_sink (g_variant_new_from_bytes (PACKED_LEVEL, level, TRUE));
}

/* Returns the pages of room that they take. */
static guint
pack_levels (TwCompiledGame *game, const TwPackOptions *options)
{
  g_autoptr (GPtrArray) levels = tw_list_level_maps (game);
  Job job = { game, levels, options };
  guint most = 0, pages;

  g_clear_pointer (&game->kit->packed_maps, g_ptr_array_unref);
  game->kit->packed_maps = g_ptr_array_new_with_free_func ((GDestroyNotify) g_variant_unref);
  g_ptr_array_set_size (game->kit->packed_maps, (int) levels->len);
  tw_parallel_for (levels->len, pack_level_at, &job);
  for (guint i = 0; i < levels->len; i++) {
    g_variant_get_child (game->kit->packed_maps->pdata[i], PAGES, "u", &pages);
    most = MAX (most, pages);
  }
  return most;
}

static guint
add_up (const TwCompiledGame *game, gboolean plain)
{
  gsize size = 0;

  for (guint i = 0; i < game->levels->len; i++) {
    g_autoptr (GVariant) maps = g_variant_get_child_value (game->kit->packed_maps->pdata[i], plain ? PLAIN_MAPS : MAPS);
    g_autoptr (GVariant) ending = g_variant_get_child_value (game->kit->packed_maps->pdata[i], ENDING);

    size += plain ? 0 : g_variant_get_size (ending);
    for (gsize j = 0; j < g_variant_n_children (maps); j++) {
      g_autoptr (GVariant) map = g_variant_get_child_value (maps, j);

      size += g_variant_get_size (map);
    }
  }
  return (guint) size;
}

guint
tw_maps_size (const TwCompiledGame *game)
{
  return add_up (game, !tw_kit_is_used (game, MODULE));
}

guint
tw_maps_plain_size (const TwCompiledGame *game)
{
  return add_up (game, TRUE);
}

guint
tw_maps_cost (const TwCompiledGame *game)
{
  return tw_maps_size (game) + tw_kit_module_size (game, MODULE);
}

/* As at the end of depack.s. */
static void
give_classes (TwCompiledGame *game, const TwLzWidths *widths)
{
  struct {
    guint8 start[2 * TW_LZ_CLASSES], bias_low[2 * TW_LZ_CLASSES], bias_high[2 * TW_LZ_CLASSES];
  } table;

  for (int kind = 0; kind < 2 * TW_LZ_CLASSES; kind++) {
    const guint8 *set = kind < TW_LZ_CLASSES ? widths->long_match : widths->short_match;
    const guint offset_class = kind < TW_LZ_CLASSES ? kind : 2 * TW_LZ_CLASSES - 1 - kind, width = set[offset_class];
    const guint bias = (width < 8 ? (1U << width) - 0x100 : 0) - tw_lz_reach (set, offset_class + 1) - 1;

    table.start[kind] = (guint8) (width < 8 ? (2 << (8 - width)) - 1 : 0x100 >> (width - 8));
    table.bias_low[kind] = (guint8) bias;
    table.bias_high[kind] = (guint8) (bias >> 8);
  }
  tw_kit_table (game, "map_classes", &table, sizeof table);
}

void
tw_begin_maps (TwCompiledGame *game, GPtrArray *problems)
{
}

void
tw_finish_maps (TwCompiledGame *game, GPtrArray *problems)
{
  TwKit *kit = game->kit;
  TwPackOptions options;
  guint pages;

  if (tw_problems_count (problems, TW_SEVERITY_ERROR) > 0)
    return;
  tw_activity_step (N_ ("packing"));
  options = tw_pack_options (game);
  pages = pack_levels (game, &options);
  if (kit->running_pages > 0 && pages > kit->running_pages) {
    options.most_pages = MAX (kit->running_pages, options.pages);
    pages = pack_levels (game, &options);
  }
  if (kit->packing == TW_MAPS_PLAIN ||
      (kit->running_pages == 0 && add_up (game, FALSE) + TW_MAP_MODULE_BYTES >= add_up (game, TRUE)))
    return;
  kit->map_pages = MAX (pages, kit->running_pages);
  tw_kit_use (game, MODULE);
  if (memcmp (&options.widths, &TW_LZ_DEFAULT_WIDTHS, sizeof options.widths) != 0)
    give_classes (game, &options.widths);
}

void
tw_maps_limit (TwCompiledGame *game, TwMapPacking packing, const TwCompiledGame *running)
{
  game->kit->packing = packing;
  if (running != NULL) {
    game->kit->packing = tw_kit_is_used (running, MODULE) ? running->kit->packing : TW_MAPS_PLAIN;
    game->kit->running_pages = (C64_SPRITE_CACHE - tw_game_map_start (running)) / TW_PAGE;
  }
}

gboolean
tw_maps_find_fallback (const TwCompiledGame *game, TwMapPacking *packing)
{
  if (*packing == TW_MAPS_PLAIN || !tw_kit_is_used (game, MODULE))
    return FALSE;
  *packing = *packing == TW_MAPS_TIGHTEST && game->kit->map_pages > tw_pack_options (game).pages ? TW_MAPS_NO_MORE_ROOM
                                                                                                 : TW_MAPS_PLAIN;
  return TRUE;
}

static GVariant *
get_part (const TwCompiledGame *game, const TwCompiledLevel *level, int part)
{
  const TwCompiledLevel *first = game->levels->pdata[0];

  return g_variant_get_child_value (game->kit->packed_maps->pdata[level->file_number - first->file_number], part);
}

void
tw_append_packed_map (const TwCompiledGame *game, const TwCompiledArea *area, GByteArray *file)
{
  g_autoptr (GVariant) maps = get_part (game, area->level, tw_kit_is_used (game, MODULE) ? MAPS : PLAIN_MAPS);
  g_autoptr (GVariant) map = g_variant_get_child_value (maps, area->index);

  g_byte_array_append (file, g_variant_get_data (map), (guint) g_variant_get_size (map));
}

void
tw_append_map_dictionary (const TwCompiledGame *game, const TwCompiledLevel *level, GByteArray *file)
{
  g_autoptr (GVariant) ending = get_part (game, level, ENDING);

  if (tw_kit_is_used (game, MODULE))
    g_byte_array_append (file, g_variant_get_data (ending), (guint) g_variant_get_size (ending));
}
