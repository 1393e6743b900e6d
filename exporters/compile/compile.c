#include "exporters/compile/saves.h"
#include "exporters/compile/steps.h"
#include "exporters/compile/units.h"
#include "exporters/front/front.h"
#include "exporters/kit/kit.h"
#include "exporters/kit/maps.h"
#include "exporters/link/link.h"
#include "exporters/music/songs.h"
#include "exporters/parallel.h"
#include "exporters/script/scripts.h"
#include "exporters/sound/effects.h"

static void
tileset_free (gpointer data)
{
  TwCompiledTileset *tileset = data;

  tw_compiled_tileset_clear (tileset);
  g_free (tileset);
}

static void
level_free (gpointer data)
{
  TwCompiledLevel *level = data;

  g_ptr_array_unref (level->areas);
  g_free (level);
}

static void
area_free (gpointer data)
{
  TwCompiledArea *area = data;

  tw_area_art_clear (&area->art);
  tw_engine_map_clear (&area->map);
  g_byte_array_unref (area->objects);
  g_byte_array_unref (area->actors);
  g_byte_array_unref (area->navigation);
  g_array_unref (area->links);
  g_ptr_array_unref (area->units);
  g_ptr_array_unref (area->neighbours);
  g_free (area);
}

void
tw_compiled_game_free (TwCompiledGame *game)
{
  g_ptr_array_unref (game->tilesets);
  g_ptr_array_unref (game->levels);
  g_ptr_array_unref (game->areas);
  g_hash_table_unref (game->by_id);
  g_hash_table_unref (game->objects);
  g_ptr_array_unref (game->units);
  g_ptr_array_unref (game->resources);
  g_ptr_array_unref (game->types);
  g_ptr_array_unref (game->songs);
  g_hash_table_unref (game->unit_keys);
  g_hash_table_unref (game->type_keys);
  g_ptr_array_unref (game->everywhere);
  g_ptr_array_unref (game->unseen);
  g_clear_pointer (&game->effect_uses, g_array_unref);
  g_ptr_array_unref (game->sounds);
  tw_state_free (game->state);
  tw_kit_free (game->kit);
  tw_scripts_free (game->scripts);
  g_free (game);
}

static gpointer
add (TwCompiledGame *game, GPtrArray *list, const TwRecord *source, gsize size)
{
  gpointer compiled = g_malloc0 (size);

  g_ptr_array_add (list, compiled);
  g_hash_table_insert (game->by_id, (gpointer) &source->id, compiled);
  return compiled;
}

static void
add_area (TwCompiledGame *game, const TwArea *source, const TwLevel *level, const TwTileset *tileset)
{
  TwCompiledArea *area = add (game, game->areas, &source->base, sizeof *area);

  area->source = source;
  area->links = g_array_new (FALSE, FALSE, sizeof (C64Link));
  area->neighbours = g_ptr_array_new ();
  area->units = g_ptr_array_new ();
  area->objects = g_byte_array_new ();
  area->actors = g_byte_array_new ();
  area->navigation = g_byte_array_new ();
  area->level = g_hash_table_lookup (game->by_id, &source->level);
  if (area->level == NULL) {
    area->level = add (game, game->levels, &level->base, sizeof *area->level);
    area->level->source = level;
    area->level->areas = g_ptr_array_new ();
  }
  area->tileset = g_hash_table_lookup (game->by_id, &source->tileset);
  if (area->tileset == NULL) {
    area->tileset = add (game, game->tilesets, &tileset->base, sizeof *area->tileset);
    area->tileset->source = tileset;
    area->tileset->areas = g_ptr_array_new ();
  }
  area->index = (guint8) area->level->areas->len;
  g_ptr_array_add (area->level->areas, area);
  g_ptr_array_add (area->tileset->areas, area);
}

static void
number_files (TwCompiledGame *game, GPtrArray *problems)
{
  guint first = C64_GAME_FILE + 1 + game->resources->len;
  guint next = first, most = C64_MAX_FILES - tw_front_count_files (game->snapshot);

  for (guint i = 0; i < game->tilesets->len; i++)
    ((TwCompiledTileset *) game->tilesets->pdata[i])->file_number = (guint8) next++;
  for (guint i = 0; i < game->levels->len; i++)
    ((TwCompiledLevel *) game->levels->pdata[i])->file_number = (guint8) next++;
  for (guint i = 0; i < game->songs->len; i++)
    ((TwGameSong *) game->songs->pdata[i])->file_number = (guint8) next++;
  next = tw_kit_number_overlays (game, next);
  next += tw_save_slots (game) > 0;
  if (next > most)
    tw_problems_add (problems, TW_SEVERITY_ERROR, "too-many-files", NULL,
                     "The game has %u levels and %u tilesets, which is %u more than the %d files that its sprites "
                     "and songs leave. Move some levels' areas into one.",
                     game->levels->len, game->tilesets->len, next - most, (int) (most - first - game->songs->len));
}

static void
compile_units (TwCompiledGame *game, GPtrArray *problems)
{
  tw_check_references (game->snapshot, problems);
  tw_check_front (game->snapshot, problems);
  tw_begin_songs (game, problems);
  tw_begin_cast (game, problems);
  tw_begin_scripts (game, problems);
  tw_begin_saves (game);
  tw_begin_kit (game, problems);
  tw_compile_actors (game, problems);
  tw_finish_cast (game, problems);
  tw_compile_resources (game);
  number_files (game, problems);
  for (guint i = 0; i < game->levels->len; i++)
    tw_check_level_counts (game->snapshot, game->levels->pdata[i], problems);
}

/* Units cast one another, so they are one long job. The maps are made meanwhile, so that job must not read them. */
static void
compile_units_or_maps (guint index, gpointer data, GPtrArray *problems)
{
  TwCompiledGame *game = data;

  if (index == 0)
    compile_units (game, problems);
  else
    tw_begin_tileset (game->snapshot, game->tilesets->pdata[index - 1], problems);
}

static void
finish_tileset_at (guint index, gpointer data, GPtrArray *problems)
{
  const TwCompiledGame *game = data;

  tw_finish_tileset (game->snapshot, game->effect_uses, game->tilesets->pdata[index], problems);
}

static TwCompiledGame *
game_new (TwSnapshot *snapshot)
{
  TwCompiledGame *game = g_new0 (TwCompiledGame, 1);

  game->snapshot = snapshot;
  game->tilesets = g_ptr_array_new_with_free_func (tileset_free);
  game->levels = g_ptr_array_new_with_free_func (level_free);
  game->areas = g_ptr_array_new_with_free_func (area_free);
  game->by_id = g_hash_table_new (g_int64_hash, g_int64_equal);
  game->objects = g_hash_table_new (NULL, NULL);
  game->units = g_ptr_array_new_with_free_func ((GDestroyNotify) tw_unit_free);
  game->resources = g_ptr_array_new_with_free_func ((GDestroyNotify) tw_compiled_resource_free);
  game->types = g_ptr_array_new_with_free_func ((GDestroyNotify) tw_compiled_type_free);
  game->songs = g_ptr_array_new_with_free_func ((GDestroyNotify) tw_game_song_free);
  game->unit_keys = g_hash_table_new (NULL, NULL);
  game->type_keys = g_hash_table_new (NULL, NULL);
  game->everywhere = g_ptr_array_new ();
  game->unseen = g_ptr_array_new_with_free_func ((GDestroyNotify) tw_record_unref);
  game->sounds = g_ptr_array_new ();
  game->state = tw_state_new ();
  game->kit = tw_kit_new ();
  return game;
}

static void
check_state (const TwCompiledGame *game, GPtrArray *problems)
{
  const guint count = tw_state_count_bits (game->state);

  if (count > C64_MAX_STATE_BITS)
    tw_problems_add (problems, TW_SEVERITY_ERROR, "too-much-state", NULL,
                     "The game's objects, actors, spawn points and story flags take %u bits, %u more than the limit "
                     "of %d.",
                     count, count - C64_MAX_STATE_BITS, C64_MAX_STATE_BITS);
}

typedef struct {
  TwId start_area;
  TwPoint start;
  gboolean no_cache;
  const TwCompiledGame *running;
  TwMapPacking packing;
} Request;

static TwCompiledGame *
compile (TwSnapshot *snapshot, const Request *request, GPtrArray *problems)
{
  g_autoptr (TwCompiledGame) game = game_new (snapshot);

  game->no_cache = request->no_cache;
  game->text_pairs = request->running != NULL ? tw_scripts_get_pairs (request->running) : NULL;
  tw_maps_limit (game, request->packing, request->running);
  TW_EACH (TwArea, area, tw_snapshot_list (snapshot, TW_KIND_AREA)) {
    const TwLevel *level = tw_snapshot_get (snapshot, TW_KIND_LEVEL, area->level);
    const TwTileset *tileset = tw_snapshot_get (snapshot, TW_KIND_TILESET, area->tileset);

    if (level != NULL && tileset != NULL)
      add_area (game, area, level, tileset);
  }
  tw_parallel_report (1 + game->tilesets->len, compile_units_or_maps, game, problems);
  tw_parallel_report (game->tilesets->len, finish_tileset_at, game, problems);
  for (guint i = 0; i < game->areas->len; i++)
    tw_limit_sprites (game, game->areas->pdata[i], problems);
  tw_compile_objects (game, problems);
  tw_finish_sounds (game, problems);
  check_state (game, problems);
  tw_compile_navigation (game, problems);
  tw_compile_links (game, tw_compile_start (game, request->start_area, request->start, problems), problems);
  tw_finish_kit (game, problems);
  tw_check_saves (game, problems);
  tw_check_dangling (snapshot, problems);
  return tw_problems_count (problems, TW_SEVERITY_ERROR) == 0 ? g_steal_pointer (&game) : NULL;
}

/* Unpacking tighter maps takes heap too. So where an area is nearly full, the way that leaves it the most is taken. */
static TwCompiledGame *
compile_to_fit (TwSnapshot *snapshot, Request request, GPtrArray *problems)
{
  TwCompiledGame *game = compile (snapshot, &request, problems);

  while (game != NULL && tw_maps_find_fallback (game, &request.packing) &&
         tw_link_least_free (game) < TW_MAPS_HEAP_MARGIN) {
    g_autoptr (GPtrArray) repeated = tw_problems_new ();
    g_autoptr (TwCompiledGame) other = compile (snapshot, &request, repeated);

    if (other != NULL && tw_link_least_free (other) > tw_link_least_free (game)) {
      tw_compiled_game_free (game);
      game = g_steal_pointer (&other);
    }
  }
  return game;
}

TwCompiledGame *
tw_compile (TwSnapshot *snapshot, TwId start_area, TwPoint start, GPtrArray *problems)
{
  return compile_to_fit (snapshot, (Request){ .start_area = start_area, .start = start }, problems);
}

TwCompiledGame *
tw_compile_without_cache (TwSnapshot *snapshot, TwId start_area, TwPoint start, GPtrArray *problems)
{
  return compile_to_fit (snapshot, (Request){ .start_area = start_area, .start = start, .no_cache = TRUE }, problems);
}

TwCompiledGame *
tw_compile_like (const TwCompiledGame *running, TwSnapshot *snapshot, TwId start_area, TwPoint start,
                 GPtrArray *problems)
{
  Request request = { .start_area = start_area, .start = start, .running = running };
  const guint earlier = problems->len;
  TwCompiledGame *game = compile (snapshot, &request, problems);

  if (game == NULL || tw_link_least_free (game) >= 0)
    return game;
  tw_compiled_game_free (game);
  g_ptr_array_set_size (problems, (int) earlier);
  return tw_compile (snapshot, start_area, start, problems);
}
