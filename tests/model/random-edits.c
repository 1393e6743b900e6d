/* Seeded runs of edits, aborts, undos and redos, checked against the snapshots taken on the way. */
#include "model/snapshot-private.h"
#include "tests/model/sample.h"

/* A copy of the project that knows only what the changed signal has told it. */
static void
follow (TwProject *project, const TwChanges *changes, TwSnapshot **mirror)
{
  for (guint i = 0; i < changes->length; i++) {
    const TwChange *change = &changes->items[i];

    g_assert_true (change->after == tw_sample_get (project, change->kind, change->id));
    tw_snapshot_set (mirror, change->kind, change->id, change->after);
  }
}

static void
assert_same_list (TwList a, TwList b)
{
  g_assert_cmpmem (a.items, (a.length + 1) * sizeof (gpointer), b.items, (b.length + 1) * sizeof (gpointer));
}

/* The lists and names that have followed each change must be those that a fresh snapshot works out. */
static void
assert_indexes (TwSnapshot *snapshot)
{
  g_autoptr (TwSnapshot) fresh = tw_snapshot_new ();

  for (TwKind kind = 0; kind < TW_N_KINDS; kind++) {
    TW_EACH (TwRecord, record, tw_snapshot_list (snapshot, kind))
      tw_snapshot_set (&fresh, kind, record->id, record);
    assert_same_list (tw_snapshot_list (snapshot, kind), tw_snapshot_list (fresh, kind));
    TW_EACH (TwRecord, record, tw_snapshot_list (fresh, kind)) {
      g_autofree char *name = tw_snapshot_unique_name (snapshot, kind, record->name);
      g_autofree char *wanted = tw_snapshot_unique_name (fresh, kind, record->name);

      g_assert_cmpstr (name, ==, wanted);
      g_assert_true (tw_snapshot_find (snapshot, kind, record->name) == tw_snapshot_find (fresh, kind, record->name));
      assert_same_list (tw_snapshot_children (snapshot, kind, record->owner),
                        tw_snapshot_children (fresh, kind, record->owner));
      g_assert_true (tw_snapshot_validate (snapshot, record, NULL));
    }
  }
}

static void
edit (TwProject *project, GRand *dice, int depth)
{
  g_autoptr (TwSnapshot) before = g_rand_int_range (dice, 0, 6) == 0 ? tw_project_snapshot (project) : NULL;

  tw_project_begin (project, "Edit");
  for (int i = g_rand_int_range (dice, 0, 8); i > 0; i--) {
    if (depth < 2 && g_rand_int_range (dice, 0, 5) == 0)
      edit (project, dice, depth + 1);
    else
      tw_sample_change (project, dice);
  }
  if (before == NULL) {
    tw_sample_commit (project);
  } else {
    tw_project_abort (project);
    g_assert_true (tw_snapshot_equal (before, tw_project_peek (project)));
  }
}

static void
assert_state (TwProject *project, TwSnapshot *wanted)
{
  g_assert_true (tw_snapshot_equal (tw_project_peek (project), wanted));
  if (tw_project_get_path (project) != NULL)
    tw_sample_assert_on_disk (project);
}

static void
wander (TwProject *project, guint32 seed, int steps)
{
  g_autoptr (GRand) dice = g_rand_new_with_seed (seed);
  g_autoptr (GPtrArray) states = g_ptr_array_new_with_free_func ((GDestroyNotify) tw_snapshot_unref);
  g_autoptr (TwSnapshot) mirror = tw_project_snapshot (project);
  const gulong handler = g_signal_connect (project, "changed", G_CALLBACK (follow), &mirror);
  guint at = 0;

  g_ptr_array_add (states, tw_project_snapshot (project));
  for (int i = 0; i < steps; i++) {
    const int choice = g_rand_int_range (dice, 0, 10);

    if (choice < 3) {
      g_assert_cmpint (tw_project_undo (project, NULL), ==, at > 0);
      at -= at > 0;
    } else if (choice < 5) {
      g_assert_cmpint (tw_project_redo (project, NULL), ==, at + 1 < states->len);
      at += at + 1 < states->len;
    } else {
      edit (project, dice, 0);
      if (!tw_snapshot_equal (tw_project_peek (project), states->pdata[at])) {
        g_ptr_array_set_size (states, (int) ++at);
        g_ptr_array_add (states, tw_project_snapshot (project));
      }
    }
    assert_state (project, states->pdata[at]);
    g_assert_true (tw_snapshot_equal (tw_project_peek (project), mirror));
  }
  while (tw_project_undo (project, NULL))
    assert_state (project, states->pdata[--at]);
  g_assert_cmpuint (at, ==, 0);
  while (tw_project_redo (project, NULL))
    assert_state (project, states->pdata[++at]);
  g_assert_cmpuint (at + 1, ==, states->len);
  g_signal_handler_disconnect (project, handler);
}

static void
test_in_memory (void)
{
  for (guint32 seed = 1; seed <= 20; seed++) {
    g_autoptr (TwProject) project = seed % 2 ? tw_project_new () : tw_sample_project (seed);

    wander (project, seed + 100, 200);
  }
}

static void
test_on_disk (void)
{
  g_autofree char *path = tw_test_path ("game.twp");

  for (guint32 seed = 1; seed <= 2; seed++) {
    g_autoptr (TwProject) project = tw_sample_project (seed);

    tw_sample_save (project, path);
    wander (project, seed + 200, 100);
  }
}

static void
test_indexes (void)
{
  g_autoptr (TwProject) project = tw_sample_project (1);
  g_autoptr (GRand) dice = g_rand_new_with_seed (2);

  for (int i = 0; i < 300; i++) {
    edit (project, dice, 0);
    if (i % 3 == 0)
      tw_project_undo (project, NULL);
    assert_indexes (tw_project_peek (project));
  }
}

static void
test_text_form (void)
{
  g_autofree char *first = tw_test_path ("first"), *second = tw_test_path ("second");

  /* The folders are used again, so each export must also clear the last one away. */
  for (guint32 seed = 1; seed <= 8; seed++) {
    g_autoptr (TwProject) project = tw_sample_project (seed / 2);
    g_autoptr (TwProject) imported = NULL;
    g_auto (TwTestRun) diff = { 0 };

    wander (project, seed + 300, 30);
    tw_sample_export (project, first);
    imported = tw_sample_load_text (first);
    g_assert_true (tw_sample_equal (project, imported));
    tw_sample_export (imported, second);
    diff = tw_test_run ("diff", "-r", first, second, NULL);
    g_assert_cmpint (diff.status, ==, 0);
  }
}

int
main (int argc, char **argv)
{
  tw_test_init (&argc, &argv);
  g_test_add_func ("/random-edits/in-memory", test_in_memory);
  g_test_add_func ("/random-edits/on-disk", test_on_disk);
  g_test_add_func ("/random-edits/indexes", test_indexes);
  g_test_add_func ("/random-edits/text-form", test_text_form);
  return g_test_run ();
}
