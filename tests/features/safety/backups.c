/* When backups are made. The minutes are not waited for: the test reads the timer, and makes it due. */
#include "editor/app/backups.h"

#include "editor/app/preferences.h"
#include "model/store/safety/versions.h"
#include "tests/gui/fixture.h"
#include "tests/support/support.h"
#include "tests/support/worlds.h"

#define MINUTES 7

static GSource *
timer_of (TwBackups *backups)
{
  return g_main_context_find_source_by_user_data (NULL, backups);
}

static void
let_time_pass (TwBackups *backups)
{
  g_autoptr (GSource) timer = g_source_ref (timer_of (backups));

  g_source_set_ready_time (timer, 0);
  while (!g_source_is_destroyed (timer))
    g_main_context_iteration (NULL, TRUE);
}

/* A backup holds the document until it is done. */
static void
expect_backups (TwDocument *document, guint count, const char *latest_level)
{
  g_autoptr (GPtrArray) versions = NULL;
  g_autoptr (TwSnapshot) latest = NULL;

  while (G_OBJECT (document)->ref_count > 1)
    g_main_context_iteration (NULL, TRUE);
  versions = tw_versions_list (tw_project_get_path (tw_document_get_project (document)), TW_VERSION_BACKUP);
  g_assert_cmpuint (versions->len, ==, count);
  latest = tw_version_load (versions->pdata[0], NULL);
  g_assert_cmpstr (((const TwRecord *) tw_snapshot_list (latest, TW_KIND_LEVEL).items[0])->name, ==, latest_level);
}

static void
rename_level (TwProject *project, const char *name)
{
  TwRecord *level = tw_record_copy (tw_snapshot_list (tw_project_peek (project), TW_KIND_LEVEL).items[0]);

  tw_record_set_name (level, name);
  tw_test_put (project, level);
}

static void
test_timed (void)
{
  g_autoptr (GApplication) application = g_application_new (NULL, G_APPLICATION_NON_UNIQUE);
  g_auto (TwFixture) fixture = tw_fixture_new ();
  g_autoptr (TwDocument) document = tw_document_new (fixture.project);
  g_autoptr (TwBackups) backups = NULL;
  gint64 before, due;

  g_object_set (tw_preferences (), "backups", TRUE, "backup-minutes", MINUTES, "backups-kept", 3, NULL);
  backups = tw_backups_new (document);
  let_time_pass (backups);
  expect_backups (document, 1, "Level");
  g_assert_null (timer_of (backups));

  /* The minutes count from the first edit, to the nearest second, so steady work cannot put the backup off. */
  before = g_get_monotonic_time ();
  rename_level (fixture.project, "First");
  due = g_source_get_ready_time (timer_of (backups));
  g_assert_cmpint (due, >=, before + MINUTES * G_TIME_SPAN_MINUTE - G_TIME_SPAN_SECOND);
  g_assert_cmpint (due, <=, g_get_monotonic_time () + MINUTES * G_TIME_SPAN_MINUTE + G_TIME_SPAN_SECOND);
  rename_level (fixture.project, "Second");
  let_time_pass (backups);
  expect_backups (document, 2, "Second");
  g_assert_null (timer_of (backups));

  /* A drag is not backed up half done. */
  rename_level (fixture.project, "Third");
  tw_document_begin_gesture (document, "Drag");
  rename_level (fixture.project, "Half done");
  let_time_pass (backups);
  expect_backups (document, 2, "Second");
  tw_document_end_gesture (document, FALSE);
  let_time_pass (backups);
  expect_backups (document, 3, "Third");

  rename_level (fixture.project, "Fourth");
  let_time_pass (backups);
  expect_backups (document, 3, "Fourth");

  g_object_set (tw_preferences (), "backups", FALSE, NULL);
  rename_level (fixture.project, "Fifth");
  let_time_pass (backups);
  expect_backups (document, 3, "Fourth");
}

int
main (int argc, char **argv)
{
  tw_test_init (&argc, &argv);
  g_test_add_func ("/backups/timed", test_timed);
  return g_test_run ();
}
