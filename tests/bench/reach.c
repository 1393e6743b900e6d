/* Times the whole search of the big world, cold and after edits, as the window does it. scripts/bench runs it. */
#include "exporters/reach/reach.h"
#include "tests/bench/big-world.h"
#include "tests/bench/cost.h"
#include "tests/support/support.h"
#include "tests/support/worlds.h"

#define EDITS 15

static void
time_search (TwMoves *moves, TwProject *project, TwCost *check, TwCost *search, gboolean describe)
{
  g_autoptr (GPtrArray) problems = tw_problems_new ();
  TwCost start = tw_cost_now ();
  g_autoptr (TwCompiledGame) game = tw_check_game (tw_project_peek (project), problems);
  g_autoptr (TwReach) reach = NULL;
  g_autofree char *summary = NULL;

  *check = tw_cost_since (start);
  start = tw_cost_now ();
  reach = tw_reach_new (game, moves, problems, NULL);
  *search = tw_cost_since (start);
  summary = tw_reach_describe (reach);
  if (describe)
    g_test_message ("%s It has %u faults.", summary, reach->problems->len);
}

static void
bury_item (TwProject *project)
{
  TW_EACH (TwActor, actor, tw_snapshot_list (tw_project_peek (project), TW_KIND_ACTOR)) {
    const TwActorType *type = tw_snapshot_get (tw_project_peek (project), TW_KIND_ACTOR_TYPE, actor->type);
    TwActor *buried = type->item && !actor->hidden ? tw_record_copy (actor) : NULL;

    if (buried != NULL) {
      buried->hidden = TRUE;
      tw_test_put (project, buried);
      return;
    }
  }
}

static void
bench_big_world (void)
{
  g_autoptr (TwProject) project = tw_big_world_new (TW_BIG_WORLD_SEED);
  g_autoptr (TwMoves) moves = tw_moves_new ();
  TwCost checks[EDITS], searches[EDITS];

  time_search (moves, project, checks, searches, TRUE);
  tw_cost_report ("Cold, the build's check", checks, 1);
  tw_cost_report ("Cold, the search", searches, 1);
  for (guint i = 0; i < EDITS; i++) {
    const TwList areas = tw_snapshot_list (tw_project_peek (project), TW_KIND_AREA);
    TwArea *area = tw_record_copy (areas.items[i * areas.length / EDITS]);

    /* A block of floor in mid-air */
    area->grid.cells[8 * area->grid.width + 5] = area->grid.cells[10 * area->grid.width];
    tw_test_put (project, area);
    time_search (moves, project, &checks[i], &searches[i], FALSE);
  }
  tw_cost_report ("After an edit, the build's check", checks, EDITS);
  tw_cost_report ("After an edit, the search", searches, EDITS);

  /* With something missed, the search also looks for causes. */
  bury_item (project);
  for (guint i = 0; i < EDITS; i++)
    time_search (moves, project, &checks[i], &searches[i], i == 0);
  tw_cost_report ("With an item out of reach, the search", searches, EDITS);
}

int
main (int argc, char **argv)
{
  tw_test_init (&argc, &argv);
  g_test_add_func ("/bench/reach/big-world", bench_big_world);
  return g_test_run ();
}
