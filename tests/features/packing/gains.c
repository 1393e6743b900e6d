#include "tests/features/packing/gains.h"

#include "exporters/kit/maps.h"
#include "exporters/pack/doynamite.h"
#include "exporters/pack/tune.h"
#include "importers/import.h"

static void
map_free (gpointer map)
{
  tw_engine_map_clear (map);
  g_free (map);
}

/* `numbers` stands for a tileset, and gets the tiles that it lacks. NULL if those are too many. */
static TwEngineMap *
cut_piece (const TwGrid *grid, TwRect piece, GHashTable *numbers)
{
  TwEngineMap *map = g_new (TwEngineMap, 1);
  guint8 *next = g_malloc ((gsize) (piece.width + 1) * (piece.height + 1));

  *map = (TwEngineMap){ piece.width, piece.height, next };
  for (int y = 0; y <= piece.height; y++) {
    for (int x = 0; x <= piece.width; x++) {
      TwId *id = &grid->cells[(piece.y + MIN (y, piece.height - 1)) * grid->width + piece.x + MIN (x, piece.width - 1)];

      if (!g_hash_table_contains (numbers, id))
        g_hash_table_insert (numbers, id, GUINT_TO_POINTER (g_hash_table_size (numbers)));
      *next++ = (guint8) GPOINTER_TO_UINT (g_hash_table_lookup (numbers, id));
    }
  }
  if (g_hash_table_size (numbers) > C64_MAX_TILES)
    g_clear_pointer (&map, map_free);
  return map;
}

/* One level, of pieces of three screens by two, or of single screens if it takes several tilesets. */
static GPtrArray *
cut_area (const TwGrid *grid)
{
  g_autoptr (GHashTable) numbers = g_hash_table_new (g_int64_hash, g_int64_equal);
  GPtrArray *maps = g_ptr_array_new_with_free_func (map_free);
  TwPoint size = { TW_SCREEN_WIDTH, TW_SCREEN_HEIGHT };

  for (int i = 0; i < grid->width * grid->height; i++)
    g_hash_table_add (numbers, &grid->cells[i]);
  if (g_hash_table_size (numbers) <= C64_MAX_TILES)
    size = (TwPoint){ 3 * size.x, 2 * size.y };
  g_hash_table_remove_all (numbers);
  for (int y = 0; y < grid->height; y += size.y) {
    for (int x = 0; x < grid->width; x += size.x) {
      const TwRect piece = { x, y, MIN (size.x, grid->width - x), MIN (size.y, grid->height - y) };
      TwEngineMap *map = cut_piece (grid, piece, numbers);

      if (map == NULL)
        g_hash_table_remove_all (numbers);
      g_ptr_array_add (maps, map != NULL ? map : cut_piece (grid, piece, numbers));
    }
  }
  return maps;
}

static guint
size_in_order (const TwEngineMap *map, TwMapOrder order)
{
  g_autoptr (GBytes) tiles = tw_map_in_order (map, order);
  g_autoptr (GBytes) stream = tw_doynamite_pack (tiles);

  return (guint) g_bytes_get_size (stream);
}

TwGains
tw_measure_gains (TwProject *project, const char *widths)
{
  g_autoptr (GPtrArray) problems = tw_problems_new ();
  g_autoptr (TwCompiledGame) game = tw_compile (tw_project_peek (project), TW_ID_NONE, (TwPoint){ 0 }, problems);
  g_autoptr (GPtrArray) levels =
      game != NULL ? tw_list_level_maps (game) : g_ptr_array_new_with_free_func ((GDestroyNotify) g_ptr_array_unref);
  TwPackOptions options = { .widths = TW_LZ_DEFAULT_WIDTHS, .most_pages = TW_MOST_MAP_PAGES, .no_dictionary = TRUE };
  TwGains gains = { .cut = game == NULL };

  TW_EACH (TwArea, area, tw_snapshot_list (tw_project_peek (project), TW_KIND_AREA)) {
    if (gains.cut)
      g_ptr_array_add (levels, cut_area (&area->grid));
  }
  for (guint i = 0; i < levels->len; i++) {
    const GPtrArray *maps = levels->pdata[i];

    for (guint j = 0; j < maps->len; j++, gains.maps++) {
      gains.pairs += size_in_order (maps->pdata[j], TW_MAP_PAIRS);
      gains.rows += size_in_order (maps->pdata[j], TW_MAP_ROWS);
      options.pages = MAX (options.pages, (tw_engine_map_size (maps->pdata[j]) + TW_PAGE - 1) / TW_PAGE);
    }
  }
  gains.ordered = tw_measure_levels (levels, &options);
  options.no_dictionary = FALSE;
  gains.shared = tw_measure_levels (levels, &options);
  if (widths == NULL)
    gains.widths = tw_tune_widths (levels, &options, NULL);
  else
    g_assert_true (tw_lz_widths_parse (widths, &gains.widths, NULL));
  options.widths = gains.widths;
  gains.tuned = tw_measure_levels (levels, &options);
  return gains;
}

TwProject *
tw_import_sample (const char *path)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autoptr (GError) error = NULL;
  TwProject *project = tw_project_new ();

  tw_import (project, file, &(TwImportOptions){ 0 }, &error);
  g_assert_no_error (error);
  return project;
}
