/* Recordings from the search arrive in VICE. All goes through the command line. */
#include "tests/editor/cli/cli.h"
#include "tests/features/reach/plot.h"
#include "tests/support/support.h"
#include "tests/vice/harness/vice.h"

static void
save (const TwPlot *plot)
{
  g_autofree char *path = tw_test_path ("game.twp");

  g_assert_true (tw_project_save_as (plot->world->project, path, NULL));
}

static void
record (const char *place)
{
  g_autofree char *line = g_strdup_printf ("reach game.twp --to '%s' --name Way", place);
  g_autofree char *name = tw_test_cli_output (0, line, NULL);

  g_assert_cmpstr (name, ==, "Way\n");
}

static void
assert_arrives (const char *place, const char *expectation)
{
  g_autofree char *report = NULL;

  record (place);
  report = tw_test_cli_output (0, "playtest game.twp Way", NULL);
  g_test_message ("%s", report);
  g_assert_nonnull (strstr (report, expectation));
}

/* A lever opens a wall, behind which a locker holds the key to the Gate. */
static void
test_lever_and_key (void)
{
  g_auto (TwPlot) plot = TW_PLOT ("     ===", "", "", TW_FLAT);
  const TwId key = tw_plot_actor (&plot, plot.hall, plot.key, (TwPoint){ 13, 10 });
  const TwId lever = tw_plot_object (&plot, plot.hall, TW_OBJECT_SWITCH, "", 6, tw_plot_wall (&plot, "", 10), NULL);

  TW_PLOT_SET (&plot, TwObject, TW_KIND_OBJECT, lever, bounds.y, 6);
  TW_PLOT_SET (&plot, TwActor, TW_KIND_ACTOR, key, hidden, TRUE);
  tw_plot_object (&plot, plot.hall, TW_OBJECT_LOCKER, "", 13, TW_ID_NONE, NULL);
  tw_plot_lock_gate (&plot);
  save (&plot);
  assert_arrives ("Vault:14,9", "Ends in \"Vault\" at 14,10");
}

static void
test_fight (void)
{
  g_auto (TwPlot) plot = TW_PLOT (TW_FLAT);
  TwActorType *ogre = tw_test_new_type (plot.world, "Ogre", TW_BEHAVIOUR_TURRET);

  ogre->health = 3;
  ogre->on_defeat = tw_plot_script (&plot, "open \"Gate\"");
  tw_plot_actor (&plot, plot.hall, tw_test_put (plot.world->project, ogre), (TwPoint){ 12, 10 });
  tw_test_arm_player (plot.world, 8, tw_test_put (plot.world->project, tw_test_new_weapon (plot.world, 1, FALSE)));
  save (&plot);
  record ("Vault:4,9");
}

/* The plan has only the first of the switches that a variable counts. */
static void
test_counted_switches (void)
{
  g_auto (TwPlot) plot = TW_PLOT (TW_FLAT);

  for (int x = 4; x <= 10; x += 3) {
    const TwId lever = tw_plot_object (&plot, plot.hall, TW_OBJECT_SWITCH, "", x, TW_ID_NONE, "global n\nn += 1");

    TW_PLOT_SET (&plot, TwObject, TW_KIND_OBJECT, lever, once, TRUE);
  }
  tw_plot_script_gate (&plot, "global n\nif n == 3\n open \"Gate\"\nend");
  save (&plot);
  record ("Vault:9,10");
}

static void
test_refusals (void)
{
  g_auto (TwPlot) plot = TW_PLOT (TW_FLAT);
  g_autoptr (GBytes) before = NULL;
  g_autoptr (cJSON) json = NULL;

  tw_plot_actor (&plot, plot.vault, plot.key, (TwPoint){ 12, 10 });
  tw_plot_lock_gate (&plot);
  save (&plot);
  before = tw_test_load ("game.twp");
  tw_test_cli (1, "reach game.twp --to Vault:4,9", "cannot get to 4,9 in \"Vault\"");
  tw_test_cli (1, "reach game.twp --to Hall:19,0", "has no tile 19,0");
  tw_test_cli (1, "reach game.twp --to Cellar:1,1", "Cellar");
  tw_test_cli (2, "reach game.twp --to Hall", "--to takes AREA:X,Y");
  tw_test_cli (2, "reach game.twp --to Hall:4,9 --name ''", "--name");
  tw_test_assert_file ("game.twp", before);
  json = tw_test_cli_json (0, "check game.twp --json", NULL);
  tw_test_assert_json (json, "problems/0/code", "\"key-behind-door\"");
  tw_test_assert_json (json, "problems/0/severity", "\"warning\"");
  tw_test_assert_json (json, "assumptions/0/code", "\"no-ending\"");
}

static void
test_starter (void)
{
  tw_test_cli (0, "new game.twp", NULL);
  assert_arrives ("The Great Lantern:11,8", "Ends in \"The Great Lantern\" at 11,9");
}

int
main (int argc, char **argv)
{
  tw_test_init (&argc, &argv);
  tw_vice_choose (TW_VICE_QUICK);
  g_test_add_func ("/ways/lever-and-key", test_lever_and_key);
  g_test_add_func ("/ways/fight", test_fight);
  g_test_add_func ("/ways/counted-switches", test_counted_switches);
  g_test_add_func ("/ways/refusals", test_refusals);
  if (g_test_slow ())
    g_test_add_func ("/ways/starter", test_starter);
  return g_test_run ();
}
