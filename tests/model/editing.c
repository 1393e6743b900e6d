#include "model/store/history.h"
#include "tests/model/sample.h"

typedef struct {
  TwProject *project;
  GString *heard; /* "+added", "-deleted" and "old>new" by name; ";" ends a signal, and "h" is history-changed */
} Fixture;

static void
on_changed (TwProject *project, const TwChanges *changes, GString *heard)
{
  for (guint i = 0; i < changes->length; i++) {
    const TwRecord *before = changes->items[i].before, *after = changes->items[i].after;

    if (before != NULL && after != NULL)
      g_string_append_printf (heard, "%s>%s", before->name, after->name);
    else if (before != NULL || after != NULL)
      g_string_append_printf (heard, "%c%s", after != NULL ? '+' : '-', (after != NULL ? after : before)->name);
  }
  g_string_append_c (heard, ';');
}

static void
on_history_changed (TwProject *project, GString *heard)
{
  g_string_append_c (heard, 'h');
}

static void
set_up (Fixture *f, gconstpointer data)
{
  f->project = tw_project_new ();
  f->heard = g_string_new (NULL);
  g_signal_connect (f->project, "changed", G_CALLBACK (on_changed), f->heard);
  g_signal_connect (f->project, "history-changed", G_CALLBACK (on_history_changed), f->heard);
}

static void
tear_down (Fixture *f, gconstpointer data)
{
  g_object_unref (f->project);
  g_string_free (f->heard, TRUE);
}

static void
assert_heard (Fixture *f, const char *wanted)
{
  g_assert_cmpstr (f->heard->str, ==, wanted);
  g_string_truncate (f->heard, 0);
}

static TwRecord *
renamed (Fixture *f, TwKind kind, TwId id, const char *name)
{
  TwRecord *record = tw_sample_copy (f->project, kind, id);

  tw_record_set_name (record, name);
  return record;
}

static void
test_events (Fixture *f, gconstpointer data)
{
  const TwId area = tw_sample_add (f->project, TW_KIND_AREA, TW_ID_NONE, "A");

  tw_sample_add (f->project, TW_KIND_ACTOR, area, "X");
  tw_sample_put (f->project, renamed (f, TW_KIND_AREA, area, "B"));
  assert_heard (f, "+A;h+X;hA>B;h");
  tw_sample_put (f->project, renamed (f, TW_KIND_AREA, area, "B"));
  assert_heard (f, "");

  tw_project_begin (f->project, "Delete");
  tw_project_delete (f->project, TW_KIND_AREA, area);
  tw_sample_commit (f->project);
  g_assert_true (tw_project_undo (f->project, NULL));
  g_assert_cmpstr (tw_project_undo_label (f->project), ==, "Put");
  g_assert_cmpstr (tw_project_redo_label (f->project), ==, "Delete");
  g_assert_true (tw_project_redo (f->project, NULL));
  assert_heard (f, "-X-B;h+B+X;h-X-B;h");
}

static void
test_nesting (Fixture *f, gconstpointer data)
{
  g_autoptr (GError) error = NULL;
  TwId level;

  tw_project_begin (f->project, "Drag");
  level = tw_sample_add (f->project, TW_KIND_LEVEL, TW_ID_NONE, "A");
  tw_sample_put (f->project, renamed (f, TW_KIND_LEVEL, level, "B"));
  assert_heard (f, "+A;A>B;");

  tw_project_begin (f->project, "Taken back");
  tw_project_put (f->project, renamed (f, TW_KIND_LEVEL, level, "C"));
  tw_project_abort (f->project);
  tw_project_begin (f->project, "Failed");
  tw_project_put (f->project, tw_record_new (TW_KIND_ACTOR, 77, "X"));
  tw_project_commit (f->project, &error);
  tw_assert_fault (&error, TW_ERROR_INVALID, "In the actor “X”, the area that it belongs to does not exist.");
  assert_heard (f, "C>B;-X;");

  tw_sample_commit (f->project);
  assert_heard (f, "+B;h");
  g_assert_cmpstr (tw_project_undo_label (f->project), ==, "Drag");

  tw_project_begin (f->project, "Open");
  g_assert_null (tw_project_undo_label (f->project));
  g_assert_false (tw_project_undo (f->project, NULL));
  tw_sample_put (f->project, renamed (f, TW_KIND_LEVEL, level, "D"));
  tw_project_abort (f->project);
  g_assert_true (tw_project_undo (f->project, NULL));
  assert_heard (f, "B>D;D>B;-B;h");
  g_assert_null (tw_project_undo_label (f->project));
}

static void
test_round_trip_is_no_step (Fixture *f, gconstpointer data)
{
  tw_project_begin (f->project, "Nothing");
  tw_project_delete (f->project, TW_KIND_LEVEL, tw_sample_add (f->project, TW_KIND_LEVEL, TW_ID_NONE, "A"));
  tw_sample_commit (f->project);
  assert_heard (f, "+A;-A;");
  g_assert_null (tw_project_undo_label (f->project));
}

static void
test_area_names (Fixture *f, gconstpointer data)
{
  const TwId upper = tw_sample_add (f->project, TW_KIND_AREA, TW_ID_NONE, "Cave");
  const TwId lower = tw_sample_add (f->project, TW_KIND_AREA, TW_ID_NONE, "cave");
  g_autoptr (GError) error = NULL;
  TwArea *twin;

  tw_project_begin (f->project, "Clash");
  tw_project_put (f->project, renamed (f, TW_KIND_AREA, lower, "Cave"));
  tw_project_commit (f->project, &error);
  tw_assert_fault (&error, TW_ERROR_INVALID, "already called “Cave”");
  tw_project_begin (f->project, "Blank");
  tw_project_put (f->project, renamed (f, TW_KIND_AREA, lower, ""));
  tw_project_commit (f->project, &error);
  tw_assert_fault (&error, TW_ERROR_INVALID, "needs a name");

  tw_project_begin (f->project, "Swap");
  tw_project_put (f->project, renamed (f, TW_KIND_AREA, lower, "Cave"));
  tw_project_put (f->project, renamed (f, TW_KIND_AREA, upper, "cave"));
  tw_sample_commit (f->project);

  tw_project_begin (f->project, "Merge");
  tw_project_restore (f->project, renamed (f, TW_KIND_AREA, upper, "Cave"));
  tw_sample_commit (f->project);
  twin = tw_sample_copy (f->project, TW_KIND_AREA, upper);
  twin->hires = TRUE;
  tw_sample_put (f->project, twin);
  g_assert_true (tw_snapshot_find (tw_project_peek (f->project), TW_KIND_AREA, "Cave") ==
                 tw_sample_get (f->project, TW_KIND_AREA, upper));
}

static void
test_step_limit (Fixture *f, gconstpointer data)
{
  for (int i = 0; i < TW_MAX_HISTORY_STEPS + 5; i++)
    tw_sample_add (f->project, TW_KIND_LEVEL, TW_ID_NONE, "L");
  while (tw_project_undo (f->project, NULL))
    continue;
  g_assert_cmpuint (tw_sample_count (f->project, TW_KIND_LEVEL), ==, 5);
}

static void
test_byte_limit (Fixture *f, gconstpointer data)
{
  const int fitting = TW_MAX_HISTORY_BYTES / (TW_MAX_AREA_CELLS * sizeof (TwId)) - 1;
  TwArea *area = tw_record_new (TW_KIND_AREA, TW_ID_NONE, "Vast");
  int undone = 0;
  TwId id;

  tw_grid_reset (&area->grid, 1024, TW_MAX_AREA_CELLS / 1024);
  id = tw_sample_put (f->project, area);
  for (int i = 0; i < fitting + 2; i++) {
    area = tw_sample_copy (f->project, TW_KIND_AREA, id);
    area->at.x++;
    tw_sample_put (f->project, area);
  }
  while (tw_project_undo (f->project, NULL))
    undone++;
  g_assert_cmpint (undone, ==, fitting);
}

/* Were any step of this quadratic, it would not end within the test's time. */
static void
test_large_edit (void)
{
  g_autoptr (TwProject) project = tw_project_new ();
  const guint count = 200000;
  TwId tileset;

  tw_project_begin (project, "Import");
  tileset = tw_project_put (project, tw_record_new (TW_KIND_TILESET, TW_ID_NONE, "Set"));
  for (guint i = 0; i < count; i++) {
    g_autofree char *name = tw_snapshot_unique_name (tw_project_peek (project), TW_KIND_TILE, "Tile");
    const TwId id = tw_project_put (project, tw_record_new (TW_KIND_TILE, tileset, name));

    g_assert_true (tw_snapshot_children (tw_project_peek (project), TW_KIND_TILE, tileset).items[i] ==
                   tw_sample_get (project, TW_KIND_TILE, id));
  }
  tw_sample_commit (project);
  g_assert_nonnull (tw_snapshot_find (tw_project_peek (project), TW_KIND_TILE, "Tile 200000"));

  tw_project_begin (project, "Delete");
  tw_project_delete (project, TW_KIND_TILE,
                     ((const TwRecord *) tw_snapshot_find (tw_project_peek (project), TW_KIND_TILE, "Tile"))->id);
  g_assert_cmpuint (tw_sample_count (project, TW_KIND_TILE), ==, count - 1);
  tw_project_delete (project, TW_KIND_TILESET, tileset);
  g_assert_cmpuint (tw_sample_count (project, TW_KIND_TILE), ==, 0);
  tw_project_abort (project);
  g_assert_cmpuint (tw_snapshot_children (tw_project_peek (project), TW_KIND_TILE, tileset).length, ==, count);
}

static gpointer
count_frames (gpointer data)
{
  g_autoptr (TwSnapshot) snapshot = data;
  guint count = 0;

  TW_EACH (TwRecord, sprite, tw_snapshot_list (snapshot, TW_KIND_SPRITE)) {
    g_assert_nonnull (tw_snapshot_find (snapshot, TW_KIND_SPRITE, sprite->name));
    count += tw_snapshot_children (snapshot, TW_KIND_FRAME, sprite->id).length;
  }
  return GUINT_TO_POINTER (count);
}

static void
test_threads (void)
{
  for (guint32 seed = 0; seed < 30; seed++) {
    g_autoptr (TwProject) project = tw_sample_project (seed);
    g_autoptr (GRand) dice = g_rand_new_with_seed (seed + 100);
    const guint frames = tw_sample_count (project, TW_KIND_FRAME);
    GThread *readers[3];

    for (gsize i = 0; i < G_N_ELEMENTS (readers); i++)
      readers[i] = g_thread_new ("reader", count_frames, tw_project_snapshot (project));
    tw_project_begin (project, "Edit");
    for (int i = 0; i < 100; i++)
      tw_sample_change (project, dice);
    tw_sample_commit (project);
    for (gsize i = 0; i < G_N_ELEMENTS (readers); i++)
      g_assert_cmpuint (GPOINTER_TO_UINT (g_thread_join (readers[i])), ==, frames);
  }
}

int
main (int argc, char **argv)
{
  tw_test_init (&argc, &argv);
  g_test_add ("/editing/events", Fixture, NULL, set_up, test_events, tear_down);
  g_test_add ("/editing/nesting", Fixture, NULL, set_up, test_nesting, tear_down);
  g_test_add ("/editing/round-trip-is-no-step", Fixture, NULL, set_up, test_round_trip_is_no_step, tear_down);
  g_test_add ("/editing/area-names", Fixture, NULL, set_up, test_area_names, tear_down);
  g_test_add ("/editing/step-limit", Fixture, NULL, set_up, test_step_limit, tear_down);
  g_test_add ("/editing/byte-limit", Fixture, NULL, set_up, test_byte_limit, tear_down);
  g_test_add_func ("/editing/large-edit", test_large_edit);
  g_test_add_func ("/editing/threads", test_threads);
  return g_test_run ();
}
