/* Keeps the graphs by their course, and searches a whole game's on all cores. */
#include <glib/gi18n.h>

#include "exporters/activity.h"
#include "exporters/parallel.h"
#include "exporters/reach/graph-private.h"

struct TwMoves {
  TwMemo *memo;
  GHashTable *graphs; /* by TwCourse */
  guint generation;
};

typedef struct {
  TwGraph *graph;
  GArray *arrivals; /* TwBody */
} Job;

typedef struct {
  GArray *jobs;
  GCancellable *cancellable;
} Batch;

static guint
course_hash (gconstpointer key)
{
  const TwCourse *course = key;
  guint hash = course->size;

  for (int i = 0; i < course->width * course->height; i++)
    hash = hash * 33 + course->cells[i];
  return hash;
}

static gboolean
course_equal (gconstpointer a, gconstpointer b)
{
  const guint32 size = ((const TwCourse *) a)->size;

  return size == ((const TwCourse *) b)->size && memcmp (a, b, size) == 0;
}

TwMoves *
tw_moves_new (void)
{
  TwMoves *moves = g_new0 (TwMoves, 1);

  moves->memo = tw_memo_new ();
  moves->graphs = g_hash_table_new_full (course_hash, course_equal, NULL, (GDestroyNotify) tw_graph_free);
  return moves;
}

void
tw_moves_free (TwMoves *moves)
{
  g_hash_table_unref (moves->graphs);
  tw_memo_free (moves->memo);
  g_free (moves);
}

guint
tw_moves_count_runs (const TwMoves *moves)
{
  return tw_memo_count_runs (moves->memo);
}

TwGraph *
tw_moves_graph (TwMoves *moves, const TwCompiledGame *game, const TwCompiledArea *area, const TwAreaState *state)
{
  g_autofree TwCourse *course = tw_course_new (game, area, state);
  TwGraph *graph = g_hash_table_lookup (moves->graphs, course);

  if (graph == NULL) {
    graph = tw_graph_new (g_steal_pointer (&course), moves->memo);
    g_hash_table_insert (moves->graphs, graph->course, graph);
  }
  graph->generation = moves->generation;
  return graph;
}

static void
search (guint index, gpointer data)
{
  const Batch *batch = data;
  const Job *job = &g_array_index (batch->jobs, Job, index);

  if (job->arrivals->len == 0)
    tw_graph_add_ground (job->graph);
  for (guint i = 0; i < job->arrivals->len; i++)
    tw_graph_enter (job->graph, &g_array_index (job->arrivals, TwBody, i));
  for (guint i = 0; i < tw_graph_count_spots (job->graph) && !g_cancellable_is_cancelled (batch->cancellable); i++)
    tw_graph_spot (job->graph, i);
}

static void
clear_job (gpointer job)
{
  g_array_unref (((Job *) job)->arrivals);
}

/* Lists where an area's moves arrive in the graphs that have a job. */
static void
list_arrivals (const TwCompiledArea *area, GHashTable *graphs, GHashTable *arrivals)
{
  TwGraph *graph = g_hash_table_lookup (graphs, area);
  g_autofree GArray **lists = g_new (GArray *, area->links->len); /* by link */
  gboolean any = FALSE;

  for (guint i = 0; i < area->links->len; i++) {
    lists[i] = g_hash_table_lookup (arrivals, g_hash_table_lookup (graphs, area->neighbours->pdata[i]));
    any |= lists[i] != NULL;
  }
  for (guint i = 0; any && i < tw_graph_count_spots (graph); i++) {
    const TwSpot *spot = tw_graph_spot (graph, i);

    for (const TwMove *move = spot->moves; move < spot->moves + spot->move_count; move++) {
      GArray *list = move->kind == TW_MOVE_LINK ? lists[move->to] : NULL;

      if (list != NULL) {
        const TwBody body = tw_link_arrival (area, move);

        g_array_append_val (list, body);
      }
    }
  }
}

static gboolean
is_stale (gpointer course, gpointer graph, gpointer moves)
{
  return ((TwGraph *) graph)->generation + 1 < ((TwMoves *) moves)->generation;
}

/* First from each area's own ground, and then from where its neighbours' moves come in. Whatever that leaves out is
 * searched when it is asked for. */
gboolean
tw_moves_prepare (TwMoves *moves, const TwCompiledGame *game, GCancellable *cancellable)
{
  g_autoptr (GHashTable) graphs = g_hash_table_new (NULL, NULL);   /* by area */
  g_autoptr (GHashTable) arrivals = g_hash_table_new (NULL, NULL); /* by graph */
  g_autoptr (GArray) jobs = g_array_new (FALSE, FALSE, sizeof (Job));
  Batch batch = { jobs, cancellable };

  g_array_set_clear_func (jobs, clear_job);
  tw_memo_make_room (moves->memo);
  moves->generation++;
  for (guint i = 0; i < game->areas->len; i++) {
    TwGraph *graph = tw_moves_graph (moves, game, game->areas->pdata[i], NULL);

    g_hash_table_insert (graphs, game->areas->pdata[i], graph);
    if (!graph->searched && !g_hash_table_contains (arrivals, graph)) {
      const Job job = { graph, g_array_new (FALSE, FALSE, sizeof (TwBody)) };

      g_hash_table_insert (arrivals, graph, job.arrivals);
      g_array_append_val (jobs, job);
    }
  }
  g_hash_table_foreach_remove (moves->graphs, is_stale, moves);
  tw_activity_step (N_ ("searching the areas"));
  tw_parallel_for (jobs->len, search, &batch);
  for (guint i = 0; jobs->len > 0 && i < game->areas->len && !g_cancellable_is_cancelled (cancellable); i++)
    list_arrivals (game->areas->pdata[i], graphs, arrivals);
  tw_activity_step (N_ ("searching between the areas"));
  tw_parallel_for (jobs->len, search, &batch);
  if (g_cancellable_is_cancelled (cancellable))
    return FALSE;
  tw_activity_step (N_ ("following the story"));
  for (guint i = 0; i < jobs->len; i++)
    g_array_index (jobs, Job, i).graph->searched = TRUE;
  return TRUE;
}
