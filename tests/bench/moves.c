/* Times the movement search on the big world, cold and after edits. */
#include <sys/resource.h>

#include "exporters/reach/graph-private.h"
#include "tests/bench/big-world.h"
#include "tests/bench/cost.h"
#include "tests/support/support.h"
#include "tests/support/worlds.h"

#define EDITS 15

/* Follows every move from the start, through all doors, so that nothing is left to be searched on demand. */
static guint
walk (TwMoves *moves, const TwCompiledGame *game)
{
  g_autoptr (GHashTable) graphs = g_hash_table_new (NULL, NULL), seen = g_hash_table_new (NULL, NULL);
  g_autoptr (GPtrArray) waiting = g_ptr_array_new (); /* pairs of an area and a spot */
  TwCompiledArea *area = g_hash_table_lookup (game->by_id, &tw_snapshot_game (game->snapshot)->start_area);
  TwBody body = tw_body_at (&game->start);
  TwGraph *graph = tw_moves_graph (moves, game, area, NULL);

  for (guint i = 0; i < game->areas->len; i++)
    g_hash_table_insert (graphs, game->areas->pdata[i], tw_moves_graph (moves, game, game->areas->pdata[i], NULL));
  g_ptr_array_add (waiting, area);
  g_ptr_array_add (waiting, (gpointer) tw_graph_spot (graph, tw_graph_enter (graph, &body)));
  for (guint i = 0; i < waiting->len; i += 2) {
    const TwSpot *spot = waiting->pdata[i + 1];

    area = waiting->pdata[i];
    for (const TwMove *move = spot->moves; move < spot->moves + spot->move_count; move++) {
      TwCompiledArea *to = move->kind == TW_MOVE_LINK ? area->neighbours->pdata[move->to] : area;
      const TwSpot *next;

      if (move->kind == TW_MOVE_HAZARD)
        continue;
      graph = g_hash_table_lookup (graphs, to);
      if (move->kind == TW_MOVE_LINK)
        body = tw_link_arrival (area, move);
      next = tw_graph_spot (graph, move->kind == TW_MOVE_LINK ? tw_graph_enter (graph, &body) : move->to);
      if (g_hash_table_add (seen, (gpointer) next)) {
        g_ptr_array_add (waiting, to);
        g_ptr_array_add (waiting, (gpointer) next);
      }
    }
  }
  return g_hash_table_size (seen);
}

static TwCost
time_search (TwMoves *moves, TwProject *project, guint *spots)
{
  g_autoptr (GPtrArray) problems = tw_problems_new ();
  const TwCost start = tw_cost_now ();
  g_autoptr (TwCompiledGame) game = tw_compile (tw_project_peek (project), TW_ID_NONE, (TwPoint){ 0 }, problems);

  tw_moves_prepare (moves, game, NULL);
  *spots = walk (moves, game);
  return tw_cost_since (start);
}

static const TwArea *
largest_area (TwProject *project)
{
  const TwArea *largest = NULL;

  TW_EACH (TwArea, area, tw_snapshot_list (tw_project_peek (project), TW_KIND_AREA)) {
    if (largest == NULL || area->grid.width * area->grid.height > largest->grid.width * largest->grid.height)
      largest = area;
  }
  return largest;
}

static void
bench_big_world (void)
{
  g_autoptr (TwProject) project = tw_big_world_new (TW_BIG_WORLD_SEED);
  g_autoptr (TwMoves) moves = tw_moves_new ();
  guint spots;
  TwCost times[EDITS] = { time_search (moves, project, &spots) };
  struct rusage usage;

  g_test_message ("Cold: %.0f ms (%.0f ms of processor time), %u spots reached, %u runs of the engine", times[0].wall,
                  times[0].cpu, spots, tw_moves_count_runs (moves));
  for (int i = 0; i < EDITS; i++) {
    TwArea *area = tw_record_copy (largest_area (project));

    /* A block of floor in mid-air */
    area->grid.cells[8 * area->grid.width + 3 + 2 * i] = area->grid.cells[10 * area->grid.width];
    tw_test_put (project, area);
    times[i] = time_search (moves, project, &spots);
  }
  tw_cost_report ("After an edit to the largest area", times, EDITS);
  getrusage (RUSAGE_SELF, &usage);
  g_test_message ("Peak memory: %ld MB", usage.ru_maxrss / 1024);
}

int
main (int argc, char **argv)
{
  tw_test_init (&argc, &argv);
  g_test_add_func ("/bench/moves/big-world", bench_big_world);
  return g_test_run ();
}
