/* Listing the undo steps, and going to any of them. */
#include "tests/model/sample.h"

#define STEPS 25

static guint
position_of (TwProject *project)
{
  guint position;
  g_autoptr (GArray) steps = tw_project_list_history (project, &position);

  return position;
}

static void
count (guint *counter)
{
  ++*counter;
}

static void
test_seek_anywhere (void)
{
  g_autoptr (TwProject) project = tw_sample_project (7);
  g_autoptr (GRand) dice = g_rand_new_with_seed (7);
  g_autoptr (GPtrArray) states = g_ptr_array_new_with_free_func ((GDestroyNotify) tw_snapshot_unref);
  g_autofree char *path = tw_test_path ("game.twp");
  guint announcements;

  tw_sample_save (project, path);
  while (states->len <= STEPS) {
    if (position_of (project) == states->len) {
      g_ptr_array_add (states, tw_project_snapshot (project));
      continue;
    }
    tw_project_begin (project, "Change");
    tw_sample_change (project, dice);
    tw_sample_commit (project);
  }
  g_signal_connect_swapped (project, "changed", G_CALLBACK (count), &announcements);
  for (int i = 0; i < 20; i++) {
    guint goal = g_rand_int_range (dice, 0, STEPS + 1);

    announcements = 0;
    g_assert_true (tw_project_seek (project, goal, NULL));
    g_assert_cmpuint (announcements, <=, 1);
    g_assert_cmpuint (position_of (project), ==, goal);
    g_assert_true (tw_snapshot_equal (tw_project_peek (project), states->pdata[goal]));
    tw_sample_assert_on_disk (project);
    if (goal > 0) {
      g_assert_true (tw_project_undo (project, NULL));
      g_assert_true (tw_snapshot_equal (tw_project_peek (project), states->pdata[goal - 1]));
    }
  }
}

static void
test_list (void)
{
  g_autoptr (TwProject) project = tw_project_new ();
  g_autoptr (GArray) steps = NULL;
  g_autoptr (GError) error = NULL;
  const char *const names[] = { "Attic", "Barn", "Cellar" };
  guint position;

  for (gsize i = 0; i < G_N_ELEMENTS (names); i++)
    tw_sample_add (project, TW_KIND_LEVEL, TW_ID_NONE, names[i]);
  g_assert_true (tw_project_seek (project, 1, NULL));
  steps = tw_project_list_history (project, &position);
  g_assert_cmpuint (position, ==, 1);
  g_assert_cmpuint (steps->len, ==, 3);
  for (guint i = 0; i < steps->len; i++)
    g_assert_cmpstr (g_array_index (steps, TwStepInfo, i).subject, ==, names[i]);

  g_assert_false (tw_project_seek (project, 4, &error));
  tw_assert_fault (&error, TW_ERROR_INVALID, "no such step");
  tw_project_begin (project, "Drag");
  g_assert_false (tw_project_seek (project, 0, &error));
  tw_assert_fault (&error, TW_ERROR_INVALID, "no such step");
  tw_project_abort (project);
  g_assert_cmpuint (tw_sample_count (project, TW_KIND_LEVEL), ==, 1);
}

int
main (int argc, char **argv)
{
  tw_test_init (&argc, &argv);
  g_test_add_func ("/history/seek-anywhere", test_seek_anywhere);
  g_test_add_func ("/history/list", test_list);
  return g_test_run ();
}
