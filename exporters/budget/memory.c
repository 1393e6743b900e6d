/* All 64 KB in each area. The room that counts is the heap, as exporters/link/memory.h checks it. */
#include <glib/gi18n.h>

#include "exporters/budget/measure.h"
#include "exporters/kit/linked.h"
#include "exporters/link/memory.h"
#include "exporters/parallel.h"

#define MEMORY_END 0x10000

static void
add_pieces (TwBudgetSpace *space, const GArray *pieces)
{
  for (guint i = 0, start = 0; i < pieces->len; i++) {
    const TwFilePiece *piece = &g_array_index (pieces, TwFilePiece, i);

    tw_budget_add_part (
        space, (TwPartOf){ .type = piece->type, .name = piece->name, .record = piece->record, .key = piece->name },
        piece->end - start);
    start = piece->end;
  }
}

static void
add_below_level (TwBudgetSpace *space, const GArray *files)
{
  tw_budget_add_fixed (space, TW_PART_RESERVED, N_ ("Zero page, stack and Kernal"), C64_LOAD_BUFFER);
  tw_budget_add_fixed (space, TW_PART_ENGINE, N_ ("Loader"), C64_ENGINE_START - C64_LOAD_BUFFER);
  tw_budget_add_fixed (space, TW_PART_ENGINE, N_ ("Engine core"), C64_HEAP_START - C64_ENGINE_START);
  add_pieces (space, g_array_index (files, TwBuildFile, C64_GAME_FILE).pieces);
}

static int
compare_loaded (gconstpointer first, gconstpointer second, gpointer unused)
{
  const TwBudgetPart *a = first, *b = second;

  return a->type != b->type ? (int) a->type - (int) b->type : b->size - a->size;
}

/* They have no lasting order, so like goes beside like. */
static void
add_resources (TwBudgetSpace *space, const TwCompiledArea *area)
{
  g_autoptr (GPtrArray) resources = tw_area_resources (area);
  const guint first = space->parts->len;
  gsize tables = 0;

  for (guint i = 0; i < resources->len; i++) {
    const TwCompiledResource *resource = resources->pdata[i];

    tables += g_bytes_get_size (resource->file);
    for (guint j = 0; j < resource->units->len; j++) {
      const TwUnit *unit = resource->units->pdata[j];
      TwPartOf what = tw_part_of_unit (unit);

      what.moves = TRUE;
      tw_budget_add_part (space, what, unit->module->bytes->len);
      tables -= unit->module->bytes->len;
    }
  }
  tw_budget_add_part (space, (TwPartOf){ .type = TW_PART_ENGINE, .name = N_ ("Relocation tables"), .moves = TRUE },
                      tables);
  g_qsort_with_data (tw_budget_part (space, first), (int) (space->parts->len - first), sizeof (TwBudgetPart),
                     compare_loaded, NULL);
}

static void
add_above_heap (TwBudgetSpace *space, const TwCompiledGame *game, const TwCompiledArea *area)
{
  const TwRecord *source = &area->source->base;
  g_autoptr (GBytes) map = tw_engine_map_bytes (&area->map);

  tw_budget_add_part (space, (TwPartOf){ .type = TW_PART_MAP, .record = source, .area = source->id, .fixed = TRUE },
                      g_bytes_get_size (map));
  tw_budget_add_fixed (space, TW_PART_RESERVED, N_ ("Room for unpacking and larger maps"),
                       C64_SPRITE_CACHE - tw_game_map_start (game) - g_bytes_get_size (map));
  tw_budget_add_fixed (space, TW_PART_ENGINE, N_ ("Sprite cache"), C64_TILESET_START - C64_SPRITE_CACHE);
  tw_budget_add_part (space,
                      (TwPartOf){ .type = TW_PART_TILESET, .record = &area->tileset->source->base, .fixed = TRUE },
                      sizeof area->tileset->data);
  tw_budget_add_fixed (space, TW_PART_ENGINE, N_ ("Screen, panel and tables"), MEMORY_END - C64_TABLES_START);
}

typedef struct {
  const TwBudget *budget;
  const TwCompiledGame *game;
  const GArray *files;
  const TwBudgetSpace *below_level; /* the same in every area */
} Survey;

static void
measure_area (guint index, gpointer data)
{
  const Survey *survey = data;
  const TwCompiledGame *game = survey->game;
  const TwCompiledArea *area = game->areas->pdata[index];
  const GArray *files = survey->files;
  TwBudgetSpace *space = survey->budget->areas->pdata[index];

  space->capacity = (int) tw_heap_room (game, 0);
  tw_budget_copy_parts (space, survey->below_level);
  tw_budget_add_part (space, tw_part_of_level (area->level, area),
                      g_array_index (files, TwBuildFile, area->level->file_number).size);
  tw_budget_add_free (space);
  add_resources (space, area);
  add_above_heap (space, game, area);
  tw_budget_close (space);
}

void
tw_budget_measure_memory (TwBudget *budget, const TwCompiledGame *game, const TwBuild *build)
{
  g_autoptr (GPtrArray) shared = tw_budget_spaces_new ();
  TwBudgetSpace *below_level = tw_budget_add_space (shared, TW_SPACE_MEMORY, NULL, NULL);

  add_below_level (below_level, build->files);
  for (guint i = 0; i < game->areas->len; i++) {
    const TwRecord *source = &((const TwCompiledArea *) game->areas->pdata[i])->source->base;

    tw_budget_add_space (budget->areas, TW_SPACE_MEMORY, tw_id_to_text (source->id).text, source->name);
  }
  tw_parallel_for (game->areas->len, measure_area, &(Survey){ budget, game, build->files, below_level });
}
