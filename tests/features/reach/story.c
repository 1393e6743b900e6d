/* Planted faults are found and located, and the repaired games are clean. */
#include "exporters/reach/story/story.h"
#include "importers/template.h"
#include "tests/features/reach/plot.h"
#include "tests/support/support.h"

/* The Hall with a hole at columns 7 to 9 that is five tiles deep, so its floor is in row 15. */
#define PITTED "", "", "", "", "", "", "", "", "", "", RIM, RIM, RIM, RIM, RIM, TW_FLAT
#define RIM "#######   #########"
#define POINT(x, y) ((TwPoint){ x, y })

static TwMoves *moves;

/* Its problems, the build's too, must have exactly these codes. */
static TwReach *
search_snapshot (TwSnapshot *snapshot, const char *codes)
{
  g_autoptr (GPtrArray) problems = tw_problems_new ();
  g_autoptr (TwCompiledGame) game = tw_compile (snapshot, TW_ID_NONE, POINT (0, 0), problems);
  TwReach *reach = game != NULL ? tw_reach_new (game, moves, problems, NULL) : NULL;
  g_autoptr (GString) found = g_string_new (NULL);

  for (guint i = 0; reach != NULL && i < reach->problems->len; i++)
    g_ptr_array_add (problems, tw_problem_ref (reach->problems->pdata[i]));
  for (guint i = 0; i < problems->len; i++) {
    const TwProblem *problem = problems->pdata[i];

    g_test_message ("%s: %s", problem->where, problem->message);
    g_string_append_printf (found, "%s%s", i > 0 ? " " : "", problem->code);
  }
  g_assert_cmpstr (found->str, ==, codes);
  return reach;
}

static TwReach *
search (const TwPlot *plot, const char *codes)
{
  return search_snapshot (tw_test_snapshot (plot->world), codes);
}

static void
expect (const TwPlot *plot, const char *codes)
{
  tw_reach_unref (search (plot, codes));
}

static void
assert_says (const GPtrArray *problems, const char *code, const char *where, const char *words)
{
  const TwProblem *problem = tw_test_find_problem (problems, code);

  g_assert_nonnull (problem);
  g_assert_cmpstr (problem->where, ==, where);
  if (strstr (problem->message, words) == NULL)
    g_test_fail_printf ("\"%s\" lacks \"%s\"", problem->message, words);
}

static void
put_tile (const TwPlot *plot, TwPoint at, TwCollision collision, TwSlope slope)
{
  TwArea *area = tw_test_edit (plot->world->project, TW_KIND_AREA, plot->hall);

  area->grid.cells[at.y * area->grid.width + at.x] = tw_test_add_tile (plot->world, (TwChar[4]){ 0 }, collision, slope);
  tw_test_put (plot->world->project, area);
}

static void
test_ledge (void)
{
  g_auto (TwPlot) plot = TW_PLOT (TW_FLAT);
  g_autoptr (TwReach) reach = NULL;

  put_tile (&plot, POINT (8, 6), TW_COLLISION_GROUND, TW_SLOPE_HALF);
  expect (&plot, ""); /* it leads nowhere */
  put_tile (&plot, POINT (8, 4), TW_COLLISION_GROUND, TW_SLOPE_FLAT);
  tw_plot_actor (&plot, plot.hall, plot.key, POINT (8, 4));
  reach = search (&plot, "ledge-too-high unreachable-item");
  assert_says (reach->problems, "ledge-too-high", "area \"Hall\" at 8,6",
               "1 pixel too high for the jump from 8,9. It leads to \"Key\".");
  assert_says (reach->problems, "unreachable-item", "actor in area \"Hall\" at 8,4", "\"Key\"");
  put_tile (&plot, POINT (8, 6), TW_COLLISION_GROUND, TW_SLOPE_DOWN_LOW);
  expect (&plot, "");
}

static void
test_key_behind_door (void)
{
  g_auto (TwPlot) plot = TW_PLOT (TW_FLAT);
  const TwId key = tw_plot_actor (&plot, plot.vault, plot.key, POINT (12, 10));
  g_autoptr (TwReach) reach = NULL;

  tw_plot_lock_gate (&plot);
  reach = search (&plot, "key-behind-door unreachable-area");
  assert_says (reach->problems, "key-behind-door", "object \"Gate\" in area \"Hall\" at 16,8",
               "takes \"Key\" in \"Vault\" at 12,10");
  g_assert_cmpint (tw_reach_mark (reach, plot.vault, POINT (2, 9)), ==, TW_REACH_NEVER);
  tw_test_delete (plot.world->project, TW_KIND_ACTOR, key);
  expect (&plot, "unreachable-area");
  tw_plot_actor (&plot, plot.hall, plot.key, POINT (12, 10));
  expect (&plot, "");
}

static void
test_touch_and_side_doors (void)
{
  g_auto (TwPlot) plot = TW_PLOT (TW_FLAT);
  const TwId key = tw_plot_actor (&plot, plot.hall, plot.key, POINT (18, 10));

  tw_plot_lock_gate (&plot);
  TW_PLOT_SET (&plot, TwObject, TW_KIND_OBJECT, plot.gate, activation, TW_ACTIVATION_TOUCH);
  TW_PLOT_SET (&plot, TwObject, TW_KIND_OBJECT, plot.gate, bounds, ((TwRect){ 12, 0, 1, 10 }));
  expect (&plot, ""); /* the player walks past it while it is locked */
  TW_PLOT_SET (&plot, TwObject, TW_KIND_OBJECT, plot.gate, kind, TW_OBJECT_SIDE_DOOR);
  TW_PLOT_SET (&plot, TwObject, TW_KIND_OBJECT, plot.gate, bounds, ((TwRect){ 18, 7, 1, 3 }));
  expect (&plot, "");
  tw_test_delete (plot.world->project, TW_KIND_ACTOR, key);
  expect (&plot, "unreachable-area");
}

static void
test_switch_behind_wall (void)
{
  g_auto (TwPlot) plot = TW_PLOT (TW_FLAT);
  const TwId lever =
      tw_plot_object (&plot, plot.hall, TW_OBJECT_SWITCH, "Lever", 12, tw_plot_wall (&plot, "Grate", 8), NULL);
  g_autoptr (TwReach) reach = search (&plot, "key-behind-door unreachable-area"), timed = NULL;

  assert_says (reach->problems, "key-behind-door", "object \"Grate\" in area \"Hall\" at 8,0",
               "takes the switch \"Lever\" in \"Hall\" at 12,9");
  TW_PLOT_SET (&plot, TwObject, TW_KIND_OBJECT, lever, bounds.x, 5);
  TW_PLOT_SET (&plot, TwObject, TW_KIND_OBJECT, lever, resets, TRUE);
  timed = search (&plot, "");
  assert_says (timed->assumptions, "in-time", "object \"Grate\" in area \"Hall\" at 8,0", "before it resets");
}

static void
test_many_walls (void)
{
  g_auto (TwPlot) plot = TW_PLOT (TW_FLAT);
  TwId last = TW_ID_NONE;

  for (int x = 5; x <= 14; x += 3)
    last = tw_plot_object (&plot, plot.hall, TW_OBJECT_SWITCH, "", x - 1, tw_plot_wall (&plot, "", x), NULL);
  expect (&plot, "");
  tw_test_delete (plot.world->project, TW_KIND_OBJECT, last);
  expect (&plot, "unreachable-area");
}

static void
test_bridge (void)
{
  g_auto (TwPlot) plot = TW_PLOT ("     ^^^^^^^^", TW_FLAT);
  const TwId bridge = tw_plot_bridge (&plot, 5);

  expect (&plot, "unreachable-area");
  tw_plot_object (&plot, plot.hall, TW_OBJECT_TRIGGER, "", 1, bridge, NULL);
  expect (&plot, "");
}

static void
test_pit (void)
{
  g_auto (TwPlot) plot = TW_PLOT (PITTED);
  g_autoptr (TwReach) reach = search (&plot, "no-way-out");
  const TwProblem *pit = reach->problems->pdata[0];

  g_assert_true (pit->area == plot.hall && tw_rect_contains ((TwRect){ 7, 14, 3, 1 }, pit->at));
  g_assert_cmpint (tw_reach_mark (reach, plot.hall, POINT (8, 14)), ==, TW_REACH_TRAPPED);
  g_assert_cmpint (tw_reach_mark (reach, plot.hall, POINT (8, 11)), ==, TW_REACH_PASSING);
  g_assert_cmpint (tw_reach_mark (reach, plot.hall, POINT (12, 9)), ==, TW_REACH_STAYING);
  g_assert_cmpint (tw_reach_mark (reach, plot.hall, POINT (12, 2)), ==, TW_REACH_NEVER);
  put_tile (&plot, POINT (7, 12), TW_COLLISION_GROUND, TW_SLOPE_FLAT);
  expect (&plot, "");
}

static void
test_ways_out_of_a_pit (void)
{
  g_auto (TwPlot) plot = TW_PLOT (PITTED);
  const TwId rope = tw_plot_object (&plot, plot.hall, TW_OBJECT_SWITCH, "", 8, TW_ID_NONE, "go \"Hall\", 3, 9");

  expect (&plot, "no-way-out");
  TW_PLOT_SET (&plot, TwObject, TW_KIND_OBJECT, rope, bounds.y, 14);
  expect (&plot, "");
  TW_PLOT_SET (&plot, TwObject, TW_KIND_OBJECT, rope, on_use, tw_plot_script (&plot, "set \"Won\""));
  expect (&plot, "no-way-out");
  tw_plot_mark_ending (&plot);
  expect (&plot, "");
  tw_test_delete (plot.world->project, TW_KIND_OBJECT, rope);
  expect (&plot, "no-way-out unreachable-ending");
  put_tile (&plot, POINT (9, 14), TW_COLLISION_HAZARD, TW_SLOPE_FLAT);
  expect (&plot, "unreachable-ending");
}

static void
test_key_left_behind (void)
{
  g_auto (TwPlot) plot = TW_PLOT (PITTED);
  const TwId key = tw_plot_actor (&plot, plot.hall, plot.key, POINT (14, 10));
  g_autoptr (TwReach) reach = NULL;

  tw_plot_lock_gate (&plot);
  TW_PLOT_SET (&plot, TwObject, TW_KIND_OBJECT, plot.gate, bounds, ((TwRect){ 9, 13, 1, 2 }));
  reach = search (&plot, "no-way-out");
  g_assert_nonnull (
      strstr (((const TwProblem *) reach->problems->pdata[0])->message, "before \"Key\" in \"Hall\" at 14,10"));
  TW_PLOT_SET (&plot, TwActor, TW_KIND_ACTOR, key, at, POINT (7, 15));
  expect (&plot, "");
}

static void
test_one_way_door (void)
{
  g_auto (TwPlot) plot = TW_PLOT (TW_FLAT);
  const TwRecord *back = tw_snapshot_find (tw_test_snapshot (plot.world), TW_KIND_OBJECT, "Exit");
  TwId goal;

  TW_PLOT_SET (&plot, TwObject, TW_KIND_OBJECT, back->id, kind, TW_OBJECT_COVER);
  expect (&plot, ""); /* it may be where the game stops */
  tw_plot_mark_ending (&plot);
  goal = tw_plot_object (&plot, plot.hall, TW_OBJECT_SWITCH, "", 6, TW_ID_NONE, "set \"Won\"");
  expect (&plot, "no-way-out");
  TW_PLOT_SET (&plot, TwObject, TW_KIND_OBJECT, goal, on_use, TW_ID_NONE);
  tw_plot_object (&plot, plot.vault, TW_OBJECT_SWITCH, "", 6, TW_ID_NONE, "set \"Won\"");
  expect (&plot, "");
}

/* The Hall has two Keys, and nothing sets "Never". */
static const struct {
  const char *script;
  gboolean wins;
} scripts[] = {
  { "if count \"Key\" >= 2\n set \"Won\"\nend", TRUE },
  { "if count \"Key\" * 2 - 1 > 3\n set \"Won\"\nend", FALSE },
  { "give \"Key\"\nif count \"Key\" == 50\n set \"Won\"\nend", TRUE },
  { "if not flag \"Never\"\n stop\nend\nset \"Won\"", FALSE },
  { "if flag \"Never\" or has \"Key\"\n set \"Won\"\nend", TRUE },
  { "if has \"Key\" and flag \"Never\"\n set \"Won\"\nend", FALSE },
  { "wait until flag \"Never\"\nset \"Won\"", FALSE },
  { "while true\n wait 1\nend\nset \"Won\"", FALSE },
  { "while true\n if random 9 == 8\n  break\n end\nend\nset \"Won\"", TRUE },
  { "repeat 0\n set \"Won\"\nend", FALSE },
  { "global n\nn += 1\nif n == 1000\n set \"Won\"\nend", TRUE },
  { "global n\nn = 2\nif n > 2\n set \"Won\"\nend", FALSE },
  { "choose\n option \"No\"\n  stop\n option \"Yes\"\n  set \"Won\"\nend", TRUE },
  { "function twice(n)\n return n * 2\nend\nif twice(2) == 4\n set \"Won\"\nend", TRUE },
  { "function twice(n)\n return n * 2\nend\nif twice(2) == 5\n set \"Won\"\nend", FALSE },
  { "function quit()\n stop\nend\nquit()\nset \"Won\"", FALSE },
  { "run \"Tale\"", TRUE },
};

static void
test_scripts (void)
{
  g_auto (TwPlot) plot = TW_PLOT (TW_FLAT);
  const TwId lever = tw_plot_object (&plot, plot.hall, TW_OBJECT_SWITCH, "", 5, TW_ID_NONE, NULL);
  g_autoptr (TwReach) reach = NULL;

  tw_test_put (plot.world->project, tw_record_new (TW_KIND_FLAG, TW_ID_NONE, "Never"));
  tw_plot_actor (&plot, plot.hall, plot.key, POINT (8, 10));
  tw_plot_actor (&plot, plot.hall, plot.key, POINT (10, 10));
  tw_plot_mark_ending (&plot);
  tw_plot_script (&plot, "wait 5\nset \"Won\"");
  reach = search (&plot, "unreachable-ending");
  assert_says (reach->problems, "unreachable-ending", "script \"Tale\", line 2, column 1", "nothing that runs");
  for (gsize i = 0; i < G_N_ELEMENTS (scripts); i++) {
    g_test_message ("Script %zu", i);
    TW_PLOT_SET (&plot, TwObject, TW_KIND_OBJECT, lever, on_use, tw_plot_script (&plot, scripts[i].script));
    expect (&plot, scripts[i].wins ? "" : "unreachable-ending");
  }
}

static int
apply (TwOperator how, int a, int b)
{
  const int results[] = {
    a + b, a - b, a * b, b != 0 ? a / b : 0, b != 0 ? a % b : a, a == b, a != b, a<b, a <= b, a> b, a >= b
  };

  return (gint16) results[how];
}

/* Whatever two numbers give lies in what their ranges give, and single numbers give exactly that. */
static void
test_ranges (void)
{
  static const int ends[] = { G_MININT16, -300, -7, -1, 0, 1, 2, 7, 300, G_MAXINT16 };
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);

  for (int i = 0; i < 50000; i++) {
    const TwOperator how = g_rand_int_range (rand, 0, TW_OPERATOR_GREATER_OR_EQUAL + 1);
    TwRange ranges[2], result;
    int numbers[2], wanted;

    for (int j = 0; j < 2; j++) {
      const int low = g_rand_int_range (rand, 0, G_N_ELEMENTS (ends));

      ranges[j] = (TwRange){ ends[low], ends[g_rand_int_range (rand, low, G_N_ELEMENTS (ends))] };
      numbers[j] = g_rand_int_range (rand, ranges[j].low, ranges[j].high + 1);
    }
    wanted = apply (how, numbers[0], numbers[1]);
    result = tw_range_apply (how, ranges[0], ranges[1]);
    g_assert_true (result.low <= wanted && wanted <= result.high);
    result = tw_range_apply (how, (TwRange){ numbers[0], numbers[0] }, (TwRange){ numbers[1], numbers[1] });
    g_assert_true (result.low == wanted && wanted == result.high);
  }
}

static void
test_hidden_key (void)
{
  g_auto (TwPlot) plot = TW_PLOT (TW_FLAT);
  const TwId key = tw_plot_actor (&plot, plot.hall, plot.key, POINT (12, 10));
  g_autoptr (TwReach) reach = NULL;

  TW_PLOT_SET (&plot, TwActor, TW_KIND_ACTOR, key, hidden, TRUE);
  reach = search (&plot, "unreachable-item");
  assert_says (reach->problems, "unreachable-item", "actor in area \"Hall\" at 12,10", "hidden");
  tw_plot_object (&plot, plot.hall, TW_OBJECT_LOCKER, "", 12, TW_ID_NONE, NULL);
  expect (&plot, "");
}

static void
test_fight (void)
{
  g_auto (TwPlot) plot = TW_PLOT (TW_FLAT);
  TwActorType *ogre = tw_test_new_type (plot.world, "Ogre", TW_BEHAVIOUR_TURRET);
  g_autoptr (TwReach) reach = NULL;

  ogre->health = 3;
  tw_test_add_choice (ogre->drops, plot.key, 1);
  tw_plot_actor (&plot, plot.hall, tw_test_put (plot.world->project, ogre), POINT (12, 10));
  tw_plot_lock_gate (&plot);
  expect (&plot, "unreachable-area"); /* unarmed */
  tw_plot_actor (&plot, plot.hall, tw_test_put (plot.world->project, tw_test_new_weapon (plot.world, 1, FALSE)),
                 POINT (5, 10));
  reach = search (&plot, "");
  assert_says (reach->assumptions, "fight-won", "actor in area \"Hall\" at 12,10", "defeats \"Ogre\"");
  assert_says (reach->assumptions, "drop-taken", "actor type \"Key\"", "drop");
}

static void
test_assembly (void)
{
  g_auto (TwPlot) plot = TW_PLOT (TW_FLAT);
  TwActorType *type = tw_test_new_type (plot.world, "Oracle", TW_BEHAVIOUR_ASSEMBLY);
  TwSource *module = tw_record_new (TW_KIND_MODULE, TW_ID_NONE, "Riddle");
  g_autoptr (TwReach) reach = NULL;

  g_free (module->text);
  module->text = g_strdup (".proc update\n lda #<FLAG(\"Won\")\n ldy #>FLAG(\"Won\")\n jmp set_flag\n.endproc\n");
  type->module = tw_test_put (plot.world->project, module);
  tw_plot_actor (&plot, plot.vault, tw_test_put (plot.world->project, type), POINT (12, 10));
  tw_plot_mark_ending (&plot);
  reach = search (&plot, "");
  assert_says (reach->assumptions, "opaque-assembly", "module \"Riddle\"", "not followed");
}

static void
test_starter (void)
{
  g_autoptr (TwProject) project = tw_template_load ("starter", NULL);
  g_autoptr (TwReach) reach = search_snapshot (tw_project_peek (project), ""), broken = NULL;
  g_autofree char *summary = tw_reach_describe (reach);
  const TwRecord *key = tw_snapshot_find (tw_project_peek (project), TW_KIND_ACTOR_TYPE, "Brass key");
  const TwRecord *tower = tw_snapshot_find (tw_project_peek (project), TW_KIND_AREA, "The Great Lantern");
  TwActor *moved = tw_record_new (TW_KIND_ACTOR, tower->id, "");
  TwId placed = TW_ID_NONE;

  g_assert_cmpstr (summary, ==, "The player can reach 6 of 6 areas, 7 of 7 pickups and the ending.");
  assert_says (reach->assumptions, "fight-won", "actor \"Warden\" in area \"Furnace Hall\" at 27,9", "Warden");
  TW_EACH (TwActor, actor, tw_snapshot_list (tw_project_peek (project), TW_KIND_ACTOR))
    placed = actor->type == key->id ? actor->base.id : placed;
  moved->type = key->id;
  moved->at = POINT (6, 9);
  tw_test_put (project, moved);
  tw_test_delete (project, TW_KIND_ACTOR, placed);
  broken = search_snapshot (tw_project_peek (project), "key-behind-door unreachable-ending unreachable-area "
                                                       "unreachable-area unreachable-area unreachable-area");
  assert_says (broken->problems, "key-behind-door", "object \"Temple arch\" in area \"Old Ruins\" at 30,15",
               "\"Brass key\" in \"The Great Lantern\" at 6,9");
}

static void
test_cancelled (void)
{
  g_auto (TwPlot) plot = TW_PLOT (TW_FLAT);
  g_autoptr (GPtrArray) problems = tw_problems_new ();
  g_autoptr (TwCompiledGame) game = tw_check_game (tw_test_snapshot (plot.world), problems);
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();

  g_cancellable_cancel (cancellable);
  g_assert_null (tw_reach_new (game, moves, problems, cancellable));
  expect (&plot, "");
}

int
main (int argc, char **argv)
{
  g_autoptr (TwMoves) shared = NULL;

  tw_test_init (&argc, &argv);
  moves = shared = tw_moves_new ();
  g_test_add_func ("/reach/ledge", test_ledge);
  g_test_add_func ("/reach/key-behind-door", test_key_behind_door);
  g_test_add_func ("/reach/touch-and-side-doors", test_touch_and_side_doors);
  g_test_add_func ("/reach/switch-behind-wall", test_switch_behind_wall);
  g_test_add_func ("/reach/many-walls", test_many_walls);
  g_test_add_func ("/reach/bridge", test_bridge);
  g_test_add_func ("/reach/pit", test_pit);
  g_test_add_func ("/reach/ways-out-of-a-pit", test_ways_out_of_a_pit);
  g_test_add_func ("/reach/key-left-behind", test_key_left_behind);
  g_test_add_func ("/reach/one-way-door", test_one_way_door);
  g_test_add_func ("/reach/scripts", test_scripts);
  g_test_add_func ("/reach/ranges", test_ranges);
  g_test_add_func ("/reach/hidden-key", test_hidden_key);
  g_test_add_func ("/reach/fight", test_fight);
  g_test_add_func ("/reach/assembly", test_assembly);
  g_test_add_func ("/reach/starter", test_starter);
  g_test_add_func ("/reach/cancelled", test_cancelled);
  return g_test_run ();
}
