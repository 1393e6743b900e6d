/* Kills during edits, undo, redo, checkpoints and migrations. The victim is this program, given --edit. */
#include <unistd.h>

#include "exporters/build.h"
#include "model/store/changes.h"
#include "model/store/safety/versions.h"
#include "tests/features/kills/killer.h"
#include "tests/features/kills/shim.h"
#include "tests/model/sample.h"

#define FIXTURES TW_SOURCE_DIR "/tests/fixtures"
#define MIGRATION_KILLS 200
#define N_STATES 4

/* A digit makes the project that state's equal; u undoes, r redoes, and c saves a checkpoint. */
typedef struct {
  const char *steps;
  const char *results; /* the state at first, and after each step */
  TwProject *states[N_STATES];
  GBytes *images[N_STATES]; /* NULL for a state that is no game */
} Plan;

static gboolean
take_step (TwProject *project, char step)
{
  g_autofree char *path = g_strdup_printf ("%c.twp", step);
  g_autoptr (TwProject) state = g_ascii_isdigit (step) ? tw_sample_open (path) : NULL;

  if (state != NULL)
    return tw_project_become (project, tw_project_peek (state), "Edit", NULL);
  if (step == 'c')
    return tw_checkpoint_save ("game.twp", tw_project_peek (project), "Kept", NULL);
  return (step == 'u' ? tw_project_undo : tw_project_redo) (project, NULL);
}

static int
edit (const char *steps)
{
  g_autoptr (TwProject) project = tw_sample_open ("game.twp");

  for (; *steps != '\0'; steps++) {
    if (!take_step (project, *steps) || write (STDOUT_FILENO, &(char){ TW_SHIM_STEP }, 1) != 1)
      return 1;
  }
  return 0;
}

static void
plan_clear (Plan *plan)
{
  for (int i = 0; i < N_STATES; i++) {
    g_clear_object (&plan->states[i]);
    g_clear_pointer (&plan->images[i], g_bytes_unref);
  }
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Plan, plan_clear)

static void
keep_state (Plan *plan, int number, TwProject *project)
{
  g_autofree char *name = g_strdup_printf ("%d.twp", number), *path = tw_test_path (name);

  g_assert_true (tw_project_save_copy (project, path, NULL));
  plan->states[number] = tw_project_new_scratch (tw_project_peek (project));
}

static GBytes *
build_image (TwProject *project)
{
  g_autoptr (TwBuild) build = tw_build (tw_project_peek (project), &(TwBuildOptions){ 0 });

  g_assert_nonnull (build->image);
  return g_bytes_ref (build->image);
}

static void
check_checkpoints (const Plan *plan, const char *path, int steps)
{
  g_autoptr (GPtrArray) kept = tw_versions_list (path, TW_VERSION_CHECKPOINT);
  const char *step = strchr (plan->steps, 'c');

  if (step != NULL && steps > step - plan->steps)
    g_assert_cmpuint (kept->len, ==, 1);
  if (step != NULL && kept->len > 0) {
    g_autoptr (TwSnapshot) snapshot = tw_version_load (kept->pdata[0], NULL);

    g_assert_nonnull (snapshot);
    g_assert_true (
        tw_snapshot_equal (snapshot, tw_project_peek (plan->states[plan->results[step - plan->steps] - '0'])));
  }
}

static void
check (int steps, gpointer data)
{
  const Plan *plan = data;
  g_autofree char *path = tw_test_path ("game.twp");
  g_autoptr (TwProject) project = tw_sample_open (path);
  int state = plan->results[steps] - '0';

  if (plan->steps[steps] != '\0' && !tw_sample_equal (project, plan->states[state]))
    state = plan->results[steps + 1] - '0';
  g_assert_true (tw_sample_equal (project, plan->states[state]));
  check_checkpoints (plan, path, steps);
  if (plan->images[state] != NULL) {
    g_autoptr (GBytes) image = build_image (project);

    g_assert_true (g_bytes_equal (image, plan->images[state]));
  }
  tw_sample_add (project, TW_KIND_LEVEL, TW_ID_NONE, "Afterwards");
  tw_sample_assert_on_disk (project);
}

static void
check_finished (gpointer plan)
{
  check ((int) strlen (((Plan *) plan)->steps), plan);
}

static void
kill_editing (Plan *plan, int quick, int slow)
{
  g_autofree char *self = g_file_read_link ("/proc/self/exe", NULL);
  g_autofree char *arguments = g_strconcat ("--edit ", plan->steps, NULL);

  tw_kill_repeatedly (&(TwKills){ self, arguments, quick, slow, FALSE, check_finished, check, plan });
}

static void
test_edits (void)
{
  g_autofree char *path = tw_test_path ("game.twp");
  g_autoptr (TwProject) project = tw_sample_project (1);
  g_autoptr (GRand) dice = g_rand_new_with_seed (1);
  g_auto (Plan) plan = { .steps = "12c3uur", .results = "01223212" };

  g_assert_true (tw_project_save_copy (project, path, NULL));
  for (int state = 0; state < N_STATES; state++) {
    keep_state (&plan, state, project);
    tw_project_begin (project, "Edit");
    for (int i = 0; i < 10; i++)
      tw_sample_change (project, dice);
    tw_sample_commit (project);
  }
  kill_editing (&plan, 8, 300);
}

static int
count_fixtures (void)
{
  g_autoptr (GDir) fixtures = g_dir_open (FIXTURES, 0, NULL);
  int count = 0;

  for (const char *name; (name = g_dir_read_name (fixtures)) != NULL;)
    count += g_str_has_prefix (name, "version-");
  return count;
}

/* An old file is migrated by its first edit. */
static void
test_migration (gconstpointer version)
{
  g_autofree char *fixture = g_strdup_printf (FIXTURES "/version-%d/cave.twp", GPOINTER_TO_INT (version));
  g_autofree char *path = tw_test_path ("game.twp");
  g_autoptr (GBytes) old = tw_test_read (fixture);
  g_autoptr (TwProject) project = NULL;
  g_auto (Plan) plan = { .steps = "1", .results = "01" };
  TwGame *game;

  tw_test_write (path, old);
  project = tw_sample_open (path);
  keep_state (&plan, 0, project);
  game = tw_sample_copy (project, TW_KIND_GAME, TW_ID_GAME);
  tw_record_set_name (game, "Migrated");
  tw_sample_put (project, game);
  keep_state (&plan, 1, project);
  for (int state = 0; state < 2; state++)
    plan.images[state] = build_image (plan.states[state]);
  tw_test_write (path, old);
  kill_editing (&plan, 3, (MIGRATION_KILLS + count_fixtures () - 1) / MAX (count_fixtures (), 1));
}

/* The journal of a dead edit must not be played into a new project of the same name. */
static void
replace_project (int steps, gpointer other)
{
  g_autofree char *path = tw_test_path ("game.twp");

  tw_sample_save (other, path);
  tw_sample_assert_on_disk (other);
}

/* An editor that had the project open all the while goes on. */
static void
edit_on (int steps, gpointer project)
{
  g_assert_true (tw_project_refresh (project, NULL));
  tw_sample_add (project, TW_KIND_LEVEL, TW_ID_NONE, "Afterwards");
  tw_sample_assert_on_disk (project);
}

static void
ignore (gpointer data)
{
}

static void
test_survivor (gconstpointer replaces)
{
  g_autofree char *self = g_file_read_link ("/proc/self/exe", NULL);
  g_autofree char *path = tw_test_path ("game.twp"), *state = tw_test_path ("1.twp");
  g_autoptr (TwProject) project = tw_sample_project (1), other = tw_sample_project (2);

  tw_sample_save (project, path);
  g_assert_true (tw_project_save_copy (other, state, NULL));
  tw_kill_repeatedly (
      &(TwKills){ self, "--edit 1", 3, 20, FALSE, ignore, replaces != NULL ? replace_project : edit_on, project });
}

int
main (int argc, char **argv)
{
  if (argc == 3 && g_str_equal (argv[1], "--edit"))
    return edit (argv[2]);
  tw_test_init (&argc, &argv);
  g_test_add_func ("/kills/edits", test_edits);
  if (g_test_slow ())
    g_test_add_data_func ("/kills/other-editor", NULL, test_survivor);
  g_test_add_data_func ("/kills/replaced", "", test_survivor);
  for (int version = 1; version <= (g_test_slow () ? count_fixtures () : 1); version++) {
    g_autofree char *path = g_strdup_printf ("/kills/migration/%d", version);

    g_test_add_data_func (path, GINT_TO_POINTER (version), test_migration);
  }
  return g_test_run ();
}
