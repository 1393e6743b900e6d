#include "editor/release/budgets.h"

#include "editor/app/background.h"
#include "exporters/release/release.h"

/* A folder has no limit. */
static const TwTarget media[] = { TW_TARGET_D64, TW_TARGET_D81, TW_TARGET_EASYFLASH, TW_TARGET_GMOD2 };

struct _TwBudgets {
  GObject parent;
  TwDocument *document;
  GtkWidget *page;
  GFileMonitor *builds;
  TwBackground *background;
  gboolean stale;
  TwRelease *release;
  GPtrArray *spaces;
  char *error;
  const TwBudgetSpace *space;
  const TwBudgetPart *part;
};

enum {
  MEASURED,
  SPACE_CHOSEN,
  PART_CHOSEN,
  N_SIGNALS,
};

static guint signals[N_SIGNALS];

G_DEFINE_FINAL_TYPE (TwBudgets, tw_budgets, G_TYPE_OBJECT)

const GPtrArray *
tw_budgets_get_spaces (TwBudgets *self)
{
  return self->spaces;
}

const char *
tw_budgets_get_error (TwBudgets *self)
{
  return self->error;
}

const TwBudgetSpace *
tw_budgets_get_space (TwBudgets *self)
{
  return self->space;
}

const TwBudgetPart *
tw_budgets_get_part (TwBudgets *self)
{
  return self->part;
}

void
tw_budgets_choose_part (TwBudgets *self, const TwBudgetPart *part)
{
  self->part = part;
  g_signal_emit (self, signals[PART_CHOSEN], 0);
}

void
tw_budgets_choose_space (TwBudgets *self, const TwBudgetSpace *space)
{
  const gboolean same = space != NULL && self->part != NULL && g_str_equal (space->key, self->space->key);

  self->part = same ? tw_budget_find_part (space, self->part->key) : NULL;
  self->space = space;
  g_signal_emit (self, signals[SPACE_CHOSEN], 0);
  g_signal_emit (self, signals[PART_CHOSEN], 0);
}

void
tw_budgets_open (TwBudgets *self, const TwBudgetPart *part)
{
  if (part->area != TW_ID_NONE)
    tw_document_reveal (self->document, (TwReveal){ .kind = TW_KIND_AREA, .id = part->area, .area = part->area });
  else if (tw_snapshot_get (tw_document_peek (self->document), part->kind, part->id) != NULL)
    tw_document_reveal (self->document, (TwReveal){ .kind = part->kind, .id = part->id });
}

void
tw_budgets_follow (TwBudgets *self, const char *signal, gpointer widget, GCallback update)
{
  g_signal_connect_object (self, signal, update, widget, G_CONNECT_SWAPPED);
}

static gpointer
begin_measuring (gpointer owner)
{
  TwBudgets *self = owner;

  self->stale = FALSE;
  return g_strdup (tw_project_get_path (tw_document_get_project (self->document)));
}

static gpointer
measure (TwSnapshot *snapshot, gpointer path, GCancellable *cancellable)
{
  TwRelease *release = tw_release_new (snapshot, TW_ALL_TARGETS & ~TW_TARGET_BIT (TW_TARGET_FILES));

  for (gsize i = 0; i < G_N_ELEMENTS (media); i++) {
    if (release->builds[media[i]]->budget != NULL)
      tw_budget_compare (release->builds[media[i]]->budget, path);
  }
  return release;
}

static char *
find_error (const TwRelease *release)
{
  g_autoptr (GPtrArray) problems = tw_release_problems (release);

  for (guint i = 0; i < problems->len; i++) {
    const TwProblem *problem = problems->pdata[i];

    if (problem->severity == TW_SEVERITY_ERROR || g_str_equal (problem->code, "side-unused"))
      return g_strdup (problem->message);
  }
  return NULL;
}

/* Returns the tightest area's, or NULL. */
static const TwBudgetSpace *
list_spaces (const TwRelease *release, GPtrArray *spaces)
{
  const TwBudget *first = release->builds[media[0]]->budget;

  g_ptr_array_set_size (spaces, 0);
  if (first == NULL)
    return NULL;
  for (gsize i = 0; i < G_N_ELEMENTS (media); i++) {
    if (release->builds[media[i]]->budget != NULL)
      g_ptr_array_extend (spaces, release->builds[media[i]]->budget->media, NULL, NULL);
  }
  g_ptr_array_extend (spaces, first->areas, NULL, NULL);
  return first->areas->pdata[0];
}

static void
on_measured (gpointer owner, gpointer release)
{
  TwBudgets *self = owner;
  g_autoptr (TwRelease) earlier = self->release;
  const TwBudgetSpace *space;

  self->release = release;
  g_free (self->error);
  self->error = find_error (release);
  space = list_spaces (release, self->spaces);
  for (guint i = 0; self->space != NULL && i < self->spaces->len; i++) {
    if (g_str_equal (((const TwBudgetSpace *) self->spaces->pdata[i])->key, self->space->key))
      space = self->spaces->pdata[i];
  }
  g_signal_emit (self, signals[MEASURED], 0);
  tw_budgets_choose_space (self, space);
}

static void
stop_waiting (TwBudgets *self)
{
  tw_background_stop_waiting (self->background);
}

static void
on_stale (TwBudgets *self)
{
  self->stale = TRUE;
  if (gtk_widget_get_mapped (self->page))
    tw_background_await_pause (self->background);
}

static void
on_map (TwBudgets *self)
{
  if (self->stale)
    tw_background_run_soon (self->background);
}

/* A build may also come from the command line. */
static GFileMonitor *
watch_builds (void)
{
  g_autofree char *path = tw_budget_folder ();
  g_autoptr (GFile) folder = path != NULL ? g_file_new_for_path (path) : NULL;

  return folder != NULL ? g_file_monitor_directory (folder, G_FILE_MONITOR_NONE, NULL, NULL) : NULL;
}

TwBudgets *
tw_budgets_new (TwDocument *document, GtkWidget *page)
{
  static const TwBackgroundWork work = { begin_measuring, g_free, measure, (GDestroyNotify) tw_release_free,
                                         on_measured };
  TwBudgets *self = g_object_new (TW_TYPE_BUDGETS, NULL);

  self->document = document;
  self->page = page;
  self->background = tw_background_new (tw_document_get_project (document), &work, self);
  self->builds = watch_builds ();
  if (self->builds != NULL)
    g_signal_connect_object (self->builds, "changed", G_CALLBACK (on_stale), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (tw_document_get_project (document), "changed", G_CALLBACK (on_stale), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (document, "path-changed", G_CALLBACK (on_stale), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (page, "map", G_CALLBACK (on_map), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (page, "unmap", G_CALLBACK (stop_waiting), self, G_CONNECT_SWAPPED);
  g_object_set_data_full (G_OBJECT (page), "budgets", self, g_object_unref);
  return self;
}

static void
finalize (GObject *object)
{
  TwBudgets *self = TW_BUDGETS (object);

  tw_background_free (self->background);
  g_clear_object (&self->builds);
  g_clear_pointer (&self->release, tw_release_free);
  g_ptr_array_unref (self->spaces);
  g_free (self->error);
  G_OBJECT_CLASS (tw_budgets_parent_class)->finalize (object);
}

static void
tw_budgets_class_init (TwBudgetsClass *class)
{
  static const char *const names[N_SIGNALS] = { "measured", "space-chosen", "part-chosen" };

  G_OBJECT_CLASS (class)->finalize = finalize;
  for (int i = 0; i < N_SIGNALS; i++)
    signals[i] = g_signal_new (names[i], TW_TYPE_BUDGETS, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
tw_budgets_init (TwBudgets *self)
{
  self->spaces = g_ptr_array_new ();
  self->stale = TRUE;
}
