#include "editor/app/document.h"

#include <glib/gi18n.h>
#include <string.h>

#include "model/world/placed.h"

struct _TwDocument {
  GObject parent;
  TwProject *project;
  TwId area;
  GHashTable *brushes; /* a tileset's id to its TwBrush */
  TwBrush brush;
  TwKind selected_kind;
  TwId selected;
  char *tool;
  TwPlace pointer;
  GPtrArray *problems;
  GPtrArray *check_problems, *run_problems; /* NULL until there has been one */
  GPtrArray *reach_problems, *team_problems, *plugin_problems;
  gboolean run_failed;
  gboolean in_gesture;
  gboolean refresh_failed;
};

enum {
  AREA_CHANGED,
  TILESET_CHANGED,
  BRUSH_CHANGED,
  POINTER_CHANGED,
  SELECTION_CHANGED,
  PROBLEMS_CHANGED,
  RUN_REPORTED,
  PATH_CHANGED,
  CANCEL_GESTURE,
  REVEAL, /* from here on, each carries a pointer */
  NOTICE,
  FAILED,
  N_SIGNALS
};

static guint signals[N_SIGNALS];

G_DEFINE_FINAL_TYPE (TwDocument, tw_document, G_TYPE_OBJECT)

TwProject *
tw_document_get_project (TwDocument *self)
{
  return self->project;
}

TwSnapshot *
tw_document_peek (TwDocument *self)
{
  return tw_project_peek (self->project);
}

const TwArea *
tw_document_get_area (TwDocument *self)
{
  return tw_snapshot_get (tw_document_peek (self), TW_KIND_AREA, self->area);
}

static TwId
current_tileset (TwDocument *self)
{
  const TwArea *area = tw_document_get_area (self);

  return area != NULL ? area->tileset : TW_ID_NONE;
}

TwList
tw_document_get_shapes (TwDocument *self)
{
  return tw_snapshot_children (tw_document_peek (self), TW_KIND_SHAPE, current_tileset (self));
}

TwBrush
tw_brush_for_shape (const TwShape *shape)
{
  return (TwBrush){ shape->base.id, { (shape->grid.width - 1) / 2, (shape->grid.height - 1) / 2 } };
}

const TwBrush *
tw_document_get_brush (TwDocument *self)
{
  return &self->brush;
}

const TwShape *
tw_document_get_brush_shape (TwDocument *self)
{
  return tw_snapshot_get (tw_document_peek (self), TW_KIND_SHAPE, self->brush.shape);
}

void
tw_document_set_brush (TwDocument *self, TwBrush brush)
{
  TwId tileset = current_tileset (self);

  self->brush = brush;
  g_hash_table_insert (self->brushes, g_memdup2 (&tileset, sizeof tileset), g_memdup2 (&brush, sizeof brush));
  g_signal_emit (self, signals[BRUSH_CHANGED], 0);
}

gboolean
tw_document_brush_suits (TwDocument *self, const TwArea *area)
{
  return area->tileset == current_tileset (self);
}

static gboolean
brush_is_valid (TwDocument *self, const TwBrush *brush)
{
  const TwShape *shape = tw_snapshot_get (tw_document_peek (self), TW_KIND_SHAPE, brush->shape);

  return shape != NULL && shape->base.owner == current_tileset (self) && brush->grip.x < shape->grid.width &&
         brush->grip.y < shape->grid.height;
}

static void
tileset_changed (TwDocument *self)
{
  TwId tileset = current_tileset (self);
  const TwBrush *remembered = g_hash_table_lookup (self->brushes, &tileset);
  const TwShape *first = tw_document_get_shapes (self).items[0];

  if (remembered != NULL && brush_is_valid (self, remembered))
    tw_document_set_brush (self, *remembered);
  else
    tw_document_set_brush (self, first != NULL ? tw_brush_for_shape (first) : (TwBrush){ 0 });
  g_signal_emit (self, signals[TILESET_CHANGED], 0);
}

/* Whether two areas, either of which may be NULL, have the same shapes in the same colours. */
static gboolean
same_shapes (const TwArea *a, const TwArea *b)
{
  return a != NULL && b != NULL && a->tileset == b->tileset && a->hires == b->hires &&
         memcmp (a->colours, b->colours, sizeof a->colours) == 0;
}

void
tw_document_set_area (TwDocument *self, TwId area)
{
  const TwArea *before = tw_document_get_area (self);

  if (area == self->area)
    return;
  self->area = area;
  if (!same_shapes (before, tw_document_get_area (self)))
    tileset_changed (self);
  g_signal_emit (self, signals[AREA_CHANGED], 0);
}

static TwId
opening_area (TwSnapshot *snapshot)
{
  const TwArea *area = tw_snapshot_get (snapshot, TW_KIND_AREA, tw_snapshot_game (snapshot)->start_area);

  if (area == NULL)
    area = tw_snapshot_list (snapshot, TW_KIND_AREA).items[0];
  return area != NULL ? area->base.id : TW_ID_NONE;
}

static gboolean
changes_shapes (TwDocument *self, const TwChange *change)
{
  const TwRecord *record = change->after != NULL ? change->after : change->before;

  if (change->kind == TW_KIND_AREA && change->id == self->area)
    return !same_shapes (change->before, change->after);
  return (change->kind == TW_KIND_TILESET ? record->id : record->owner) == current_tileset (self) &&
         change->kind != TW_KIND_AREA;
}

static void
on_changed (TwDocument *self, const TwChanges *changes)
{
  gboolean area = FALSE, shapes = FALSE;

  if (tw_document_get_selected (self) == NULL)
    tw_document_select (self, TW_KIND_AREA, TW_ID_NONE);
  if (tw_document_get_area (self) == NULL) {
    tw_document_set_area (self, opening_area (tw_document_peek (self)));
    return;
  }
  for (guint i = 0; i < changes->length; i++) {
    area |= changes->items[i].id == self->area;
    shapes |= changes_shapes (self, &changes->items[i]);
  }
  if (shapes)
    tileset_changed (self);
  if (area)
    g_signal_emit (self, signals[AREA_CHANGED], 0);
}

gconstpointer
tw_document_get_selected (TwDocument *self)
{
  return tw_snapshot_get (tw_document_peek (self), self->selected_kind, self->selected);
}

void
tw_document_select (TwDocument *self, TwKind kind, TwId id)
{
  if (id == self->selected)
    return;
  self->selected_kind = kind;
  self->selected = id;
  g_signal_emit (self, signals[SELECTION_CHANGED], 0);
}

const char *
tw_document_get_tool (TwDocument *self)
{
  return self->tool;
}

void
tw_document_set_tool (TwDocument *self, const char *name)
{
  g_object_set (self, "tool", name, NULL);
}

const TwPlace *
tw_document_get_pointer (TwDocument *self)
{
  return &self->pointer;
}

void
tw_document_set_pointer (TwDocument *self, TwPlace place)
{
  if (place.area == self->pointer.area && place.at.x == self->pointer.at.x && place.at.y == self->pointer.at.y)
    return;
  self->pointer = place;
  g_signal_emit (self, signals[POINTER_CHANGED], 0);
}

GPtrArray *
tw_document_get_problems (TwDocument *self)
{
  return self->problems;
}

static void
add_problems (GPtrArray *all, const GPtrArray *some, TwSeverity severity)
{
  for (guint i = 0; some != NULL && i < some->len; i++)
    if (((const TwProblem *) some->pdata[i])->severity == severity)
      g_ptr_array_add (all, tw_problem_ref (some->pdata[i]));
}

static void
replace_problems (TwDocument *self, GPtrArray **part, GPtrArray *problems)
{
  g_ptr_array_ref (problems);
  g_clear_pointer (part, g_ptr_array_unref);
  *part = problems;
  g_ptr_array_set_size (self->problems, 0);
  for (TwSeverity severity = TW_SEVERITY_ERROR; severity <= TW_SEVERITY_WARNING; severity++) {
    add_problems (self->problems, self->team_problems, severity);
    add_problems (self->problems, self->run_problems, severity);
    add_problems (self->problems, self->check_problems, severity);
    add_problems (self->problems, self->reach_problems, severity);
    add_problems (self->problems, self->plugin_problems, severity);
  }
  g_signal_emit (self, signals[PROBLEMS_CHANGED], 0);
}

void
tw_document_report_check (TwDocument *self, GPtrArray *problems)
{
  replace_problems (self, &self->check_problems, problems);
}

void
tw_document_report_reach (TwDocument *self, GPtrArray *problems)
{
  replace_problems (self, &self->reach_problems, problems);
}

void
tw_document_report_team (TwDocument *self, GPtrArray *problems)
{
  replace_problems (self, &self->team_problems, problems);
}

void
tw_document_report_plugins (TwDocument *self, GPtrArray *problems)
{
  replace_problems (self, &self->plugin_problems, problems);
}

void
tw_document_report_run (TwDocument *self, GPtrArray *problems, gboolean failed)
{
  self->run_failed = failed;
  replace_problems (self, &self->run_problems, problems);
  g_signal_emit (self, signals[RUN_REPORTED], 0);
}

gboolean
tw_document_is_checked (TwDocument *self)
{
  return self->check_problems != NULL;
}

gboolean
tw_document_run_failed (TwDocument *self)
{
  return self->run_failed;
}

void
tw_document_begin_gesture (TwDocument *self, const char *label)
{
  g_return_if_fail (!self->in_gesture);
  self->in_gesture = TRUE;
  tw_project_begin (self->project, label);
}

gboolean
tw_document_commit (TwDocument *self)
{
  g_autoptr (GError) error = NULL;

  if (!tw_project_commit (self->project, &error))
    tw_document_report (self, error);
  return error == NULL;
}

void
tw_document_end_gesture (TwDocument *self, gboolean keep)
{
  g_return_if_fail (self->in_gesture);
  self->in_gesture = FALSE;
  if (keep)
    tw_document_commit (self);
  else
    tw_project_abort (self->project);
}

gboolean
tw_document_put (TwDocument *self, const char *label, gpointer record)
{
  tw_project_begin (self->project, label);
  tw_project_put (self->project, record);
  return tw_document_commit (self);
}

void
tw_document_cancel_gesture (TwDocument *self)
{
  g_signal_emit (self, signals[CANCEL_GESTURE], 0);
}

void
tw_document_refresh (TwDocument *self)
{
  g_autoptr (GError) error = NULL;
  gboolean reported = self->refresh_failed;

  if (self->in_gesture)
    return;
  self->refresh_failed = !tw_project_refresh (self->project, &error);
  if (self->refresh_failed && !reported) {
    error->domain = TW_ERROR;
    error->code = TW_ERROR_STORE;
    tw_document_report (self, error);
  }
}

gboolean
tw_document_save_as (TwDocument *self, const char *path, GError **error)
{
  if (!tw_project_save_as (self->project, path, error))
    return FALSE;
  g_signal_emit (self, signals[PATH_CHANGED], 0);
  return TRUE;
}

void
tw_document_reveal (TwDocument *self, TwReveal reveal)
{
  if (tw_snapshot_get (tw_document_peek (self), TW_KIND_AREA, reveal.area) != NULL)
    tw_document_set_area (self, reveal.area);
  if (tw_kind_is_placed (reveal.kind))
    tw_document_select (self, reveal.kind, reveal.id);
  g_signal_emit (self, signals[REVEAL], 0, &reveal);
}

void
tw_document_tell (TwDocument *self, const char *format, ...)
{
  g_autofree char *text = NULL;
  va_list arguments;

  va_start (arguments, format);
  text = g_strdup_vprintf (_ (format), arguments);
  va_end (arguments);
  g_signal_emit (self, signals[NOTICE], 0, text);
}

void
tw_document_report (TwDocument *self, const GError *error)
{
  g_signal_emit (self, signals[FAILED], 0, error);
}

gboolean
tw_changes_have_kind (const TwChanges *changes, TwKind kind)
{
  for (guint i = 0; i < changes->length; i++)
    if (changes->items[i].kind == kind)
      return TRUE;
  return FALSE;
}

static void
on_reloading (TwDocument *self)
{
  tw_document_tell (self, "Another program has changed the project, so it was read again");
}

TwDocument *
tw_document_new (TwProject *project)
{
  TwDocument *self = g_object_new (TW_TYPE_DOCUMENT, NULL);

  self->project = g_object_ref (project);
  g_signal_connect_object (project, "changed", G_CALLBACK (on_changed), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (project, "reloading", G_CALLBACK (on_reloading), self, G_CONNECT_SWAPPED);
  tw_document_set_area (self, opening_area (tw_project_peek (project)));
  return self;
}

static void
get_property (GObject *object, guint id, GValue *value, GParamSpec *spec)
{
  g_value_set_string (value, TW_DOCUMENT (object)->tool);
}

static void
set_property (GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
  TwDocument *self = TW_DOCUMENT (object);

  g_free (self->tool);
  self->tool = g_value_dup_string (value);
}

static void
finalize (GObject *object)
{
  TwDocument *self = TW_DOCUMENT (object);

  g_object_unref (self->project);
  g_hash_table_unref (self->brushes);
  g_ptr_array_unref (self->problems);
  g_clear_pointer (&self->check_problems, g_ptr_array_unref);
  g_clear_pointer (&self->reach_problems, g_ptr_array_unref);
  g_clear_pointer (&self->team_problems, g_ptr_array_unref);
  g_clear_pointer (&self->plugin_problems, g_ptr_array_unref);
  g_clear_pointer (&self->run_problems, g_ptr_array_unref);
  g_free (self->tool);
  G_OBJECT_CLASS (tw_document_parent_class)->finalize (object);
}

static void
tw_document_class_init (TwDocumentClass *class)
{
  static const char *const names[N_SIGNALS] = {
    [AREA_CHANGED] = "area-changed",
    [TILESET_CHANGED] = "tileset-changed",
    [BRUSH_CHANGED] = "brush-changed",
    [POINTER_CHANGED] = "pointer-changed",
    [SELECTION_CHANGED] = "selection-changed",
    [PROBLEMS_CHANGED] = "problems-changed",
    [RUN_REPORTED] = "run-reported",
    [PATH_CHANGED] = "path-changed",
    [CANCEL_GESTURE] = "cancel-gesture",
    [REVEAL] = "reveal",
    [NOTICE] = "notice",
    [FAILED] = "failed",
  };
  GObjectClass *object_class = G_OBJECT_CLASS (class);

  object_class->get_property = get_property;
  object_class->set_property = set_property;
  object_class->finalize = finalize;
  g_object_class_install_property (
      object_class, 1, g_param_spec_string ("tool", NULL, NULL, "stamp", G_PARAM_READWRITE | G_PARAM_CONSTRUCT));
  for (int i = 0; i < N_SIGNALS; i++)
    signals[i] = g_signal_new (names[i], TW_TYPE_DOCUMENT, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                               i >= REVEAL ? 1 : 0, G_TYPE_POINTER);
}

static void
tw_document_init (TwDocument *self)
{
  self->brushes = g_hash_table_new_full (g_int64_hash, g_int64_equal, g_free, g_free);
  self->problems = tw_problems_new ();
}
