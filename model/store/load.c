/* Each thread takes the next job: first the check, and then a kind. The earliest job's fault is the one told. */
#include "model/store/load.h"

#include <glib/gi18n.h>

#include "model/field.h"
#include "model/snapshot-private.h"
#include "model/store/rows.h"

/* Real rows take less than this many times their bytes once read. Computed or default columns could take any amount. */
#define MAX_EXPANSION 32
#define LARGE_FILE (512 * 1024)
#define FIRST_KIND_JOB 1
#define JOBS (FIRST_KIND_JOB + TW_N_KINDS)

typedef struct {
  TwSnapshot *snapshot;
  gint64 room; /* in bytes, for each thread */
  TwTwinOpener open_twin;
  gconstpointer data;
  int next; /* atomic */
  GError *faults[JOBS];
} Loading;

static void
work (Loading *loading, TwDatabase *database)
{
  gint64 room = loading->room;

  tw_database_run (database, "PRAGMA cache_size = 64", NULL); /* pages; few are read twice */
  for (int job; (job = g_atomic_int_add (&loading->next, 1)) < JOBS;) {
    GError **fault = &loading->faults[job];

    if (job < FIRST_KIND_JOB
            ? !tw_database_check_pages (database, fault)
            : !tw_rows_read (database, (TwKind) (job - FIRST_KIND_JOB), loading->snapshot, &room, fault))
      g_atomic_int_set (&loading->next, JOBS);
  }
}

static gpointer
help (gpointer data)
{
  Loading *loading = data;
  g_auto (TwDatabase) twin = { 0 };

  if (loading->open_twin (&twin, loading->data))
    work (loading, &twin);
  return NULL;
}

static gboolean
tell_first_fault (Loading *loading, GError **error)
{
  GError *first = NULL;

  for (int job = 0; job < JOBS; job++) {
    if (first == NULL)
      first = g_steal_pointer (&loading->faults[job]);
    g_clear_error (&loading->faults[job]);
  }
  if (first != NULL)
    g_propagate_error (error, first);
  return first == NULL;
}

static gboolean
check_whole (TwDatabase *database, TwSnapshot *snapshot, GError **error)
{
  g_autoptr (GError) fault = NULL;

  for (TwKind kind = 0; kind < TW_N_KINDS; kind++) {
    TW_EACH (TwRecord, record, tw_snapshot_list (snapshot, kind)) {
      if (!tw_snapshot_check_owner (snapshot, record, &fault))
        return tw_database_damaged (database, fault->message, error);
    }
  }
  return tw_snapshot_game (snapshot) != NULL ||
         tw_database_damaged (database, _ ("The game's settings are missing."), error);
}

static TwSnapshot *
load (TwDatabase *database, Loading loading, GError **error)
{
  const gint64 length = tw_database_length (database);
  g_autoptr (TwSnapshot) snapshot = tw_snapshot_new ();
  GThread *helper = NULL;

  loading.snapshot = snapshot;
  loading.room = length * MAX_EXPANSION;
  if (loading.open_twin != NULL && length > LARGE_FILE)
    helper = g_thread_try_new ("load", help, &loading, NULL);
  work (&loading, database);
  if (helper != NULL)
    g_thread_join (helper);
  if (!tell_first_fault (&loading, error) || !check_whole (database, snapshot, error))
    return NULL;
  return g_steal_pointer (&snapshot);
}

TwSnapshot *
tw_load (TwDatabase *database, TwTwinOpener open_twin, gconstpointer data, GError **error)
{
  return load (database, (Loading){ .open_twin = open_twin, .data = data }, error);
}

TwSnapshot *
tw_load_copy (TwDatabase *database, GError **error)
{
  return load (database, (Loading){ .next = FIRST_KIND_JOB }, error);
}
