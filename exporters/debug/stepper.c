#include "exporters/debug/stepper.h"

#include "exporters/link/address.h"

/* A coroutine at a statement. It has no name, and moves when an older one ends or is edited. */
typedef struct {
  guint cell;
  guint age; /* how many are older */
  const TwScriptPoints *points;
  const TwScriptPoint *point; /* only of a wait */
} Visit;

struct TwStepper {
  const TwCompiledGame *game;
  GArray *breakpoints;
  GPtrArray *resolved; /* their points */
  GArray *waits;       /* the Visits that have stopped at a statement that repeats, and have not passed it */
  Visit last;          /* the latest stop; its `points` is NULL once it has ended */
  guint last_frames;
  TwStep step;
};

static void
resolve (TwStepper *self)
{
  g_clear_pointer (&self->resolved, g_ptr_array_unref);
  self->resolved = tw_breakpoints_resolve (self->breakpoints, self->game);
}

TwStepper *
tw_stepper_new (const TwCompiledGame *game)
{
  TwStepper *self = g_new0 (TwStepper, 1);

  self->game = game;
  self->breakpoints = tw_breakpoints_new ();
  self->waits = g_array_new (FALSE, FALSE, sizeof (Visit));
  resolve (self);
  return self;
}

void
tw_stepper_free (TwStepper *self)
{
  g_array_unref (self->breakpoints);
  g_ptr_array_unref (self->resolved);
  g_array_unref (self->waits);
  g_free (self);
}

static void
forget_last (TwStepper *self)
{
  self->last.points = NULL;
  if (self->step != TW_STEP_ANY)
    self->step = TW_STEP_NONE;
}

/* Finds the coroutine in the edited game, and returns its offset in its script; or 0 if it is not there. */
static guint
find_again (Visit *visit, const TwCompiledGame *game, const TwCoroutines *coroutines)
{
  const TwId script = visit->points->source->base.id;
  TwScriptPlace place;

  if (!tw_coroutines_find (coroutines, visit->age, game, &place) || place.points->source->base.id != script)
    return 0;
  visit->cell = place.coroutine;
  visit->points = place.points;
  return place.offset;
}

/* The same text has the same points, though maybe at other offsets. */
static gboolean
is_rewritten (const TwScriptPoints *old, const TwScriptPoints *now)
{
  return !g_str_equal (old->source->text, now->source->text) || old->points->len != now->points->len;
}

static gboolean
carry_wait (Visit *wait, const TwCompiledGame *game, const TwCoroutines *coroutines)
{
  const TwScriptPoints *old = wait->points;
  const guint offset = find_again (wait, game, coroutines);

  if (offset == 0 || is_rewritten (old, wait->points))
    return FALSE;
  wait->point = &g_array_index (wait->points->points, TwScriptPoint,
                                wait->point - &g_array_index (old->points, TwScriptPoint, 0));
  return offset >= wait->point->offset;
}

gboolean
tw_stepper_set_game (TwStepper *self, const TwCompiledGame *game, const TwGameMemory *memory, GError **error)
{
  const TwScriptPoints *stepped = self->last.points;
  TwCoroutines coroutines = { 0 };
  const gboolean read = (stepped == NULL && self->waits->len == 0) || (game->features & C64_FEATURE_SCRIPTS) == 0 ||
                        tw_coroutines_read (&coroutines, memory, error);

  for (guint i = self->waits->len; i-- > 0;) {
    if (!carry_wait (&g_array_index (self->waits, Visit, i), game, &coroutines))
      g_array_remove_index (self->waits, i);
  }
  if (stepped != NULL && find_again (&self->last, game, &coroutines) == 0)
    forget_last (self);
  else if (stepped != NULL && self->step != TW_STEP_NONE && is_rewritten (stepped, self->last.points))
    self->step = TW_STEP_INTO;
  self->game = game;
  resolve (self);
  return read;
}

void
tw_stepper_set_breakpoints (TwStepper *self, GArray *breakpoints)
{
  g_array_ref (breakpoints);
  g_array_unref (self->breakpoints);
  self->breakpoints = breakpoints;
  resolve (self);
}

void
tw_stepper_go (TwStepper *self, TwStep step)
{
  self->step = step == TW_STEP_ANY || self->last.points != NULL ? step : TW_STEP_NONE;
  if (self->step == TW_STEP_NONE || self->step == TW_STEP_ANY)
    self->last.points = NULL;
}

TwStep
tw_stepper_get_step (const TwStepper *self)
{
  return self->step;
}

/* Forgets the waits that the coroutine has passed. Returns whether it is only trying one again. */
static gboolean
is_waiting (TwStepper *self, const TwScriptPlace *place)
{
  gboolean waiting = FALSE;

  for (guint i = self->waits->len; i-- > 0;) {
    const Visit *wait = &g_array_index (self->waits, Visit, i);

    if (wait->cell != place->coroutine)
      continue;
    if (wait->points != place->points || wait->point->passed == place->offset)
      g_array_remove_index (self->waits, i);
    else
      waiting |= wait->point->offset == place->offset;
  }
  return waiting;
}

static gboolean
is_stepped (const TwStepper *self, const TwScriptPlace *place)
{
  return self->step == TW_STEP_ANY || (self->step != TW_STEP_NONE && self->last.cell == place->coroutine);
}

static gboolean
ends_step (const TwStepper *self, const TwScriptStop *stop)
{
  return self->step == TW_STEP_OVER  ? stop->frames->len <= self->last_frames
         : self->step == TW_STEP_OUT ? stop->frames->len < self->last_frames
                                     : TRUE;
}

TwScriptStop *
tw_stepper_see_step (TwStepper *self, const TwGameMemory *memory, GError **error)
{
  g_autoptr (TwScriptStop) stop = NULL;
  const TwScriptPoint *point;
  TwScriptPlace place;
  TwCoroutines coroutines;
  gboolean breaks;

  if (!tw_script_place_read (&place, self->game, memory, error) || place.points == NULL)
    return NULL;
  if (self->last.points != NULL && self->last.cell == place.coroutine && self->last.points != place.points)
    forget_last (self); /* the game has been started anew */
  point = tw_script_point_at (place.points, TW_POINT_STATEMENT, place.offset);
  if ((is_waiting (self, &place) && self->step != TW_STEP_ANY) || point == NULL)
    return NULL;
  breaks = g_ptr_array_find (self->resolved, point, NULL);
  if (!breaks && !is_stepped (self, &place))
    return NULL;
  if (tw_coroutines_read (&coroutines, memory, error))
    stop = tw_script_stop_read (&place, point, &coroutines, self->game, memory, error);
  if (stop == NULL || (!breaks && !ends_step (self, stop)))
    return NULL;
  self->step = TW_STEP_NONE;
  self->last =
      (Visit){ place.coroutine, tw_coroutines_count_before (&coroutines, place.coroutine), place.points, point };
  self->last_frames = stop->frames->len;
  if (point->passed != 0 && !is_waiting (self, &place))
    g_array_append_val (self->waits, self->last);
  return g_steal_pointer (&stop);
}

/* FALSE if it is the one that ends. */
static gboolean
outlasts (Visit *visit, guint cell, guint size)
{
  if (visit->cell == cell)
    return FALSE;
  if (visit->cell > cell) {
    visit->cell -= size;
    visit->age--;
  }
  return TRUE;
}

gboolean
tw_stepper_see_end (TwStepper *self, const TwGameMemory *memory, GError **error)
{
  guint8 cell, size;

  if (!memory->read (memory->data, tw_engine_address ("script_running"), &cell, 1, error) ||
      !memory->read (memory->data, tw_engine_address ("script_stack_low") + cell, &size, 1, error))
    return FALSE;
  for (guint i = self->waits->len; i-- > 0;) {
    if (!outlasts (&g_array_index (self->waits, Visit, i), cell, size))
      g_array_remove_index (self->waits, i);
  }
  if (self->last.points != NULL && !outlasts (&self->last, cell, size))
    forget_last (self);
  return TRUE;
}

static void
watch (GArray *watches, TwWatch added)
{
  g_array_append_val (watches, added);
}

static void
watch_place (GArray *watches, const TwScriptPoints *points, guint offset)
{
  watch (watches, (TwWatch){ TW_WATCH_PLACE, points->unit->resource->file_number, points->unit->offset + offset, 0 });
}

GArray *
tw_stepper_list_watches (const TwStepper *self)
{
  GArray *watches = g_array_new (FALSE, FALSE, sizeof (TwWatch));
  int last_cell = -1;

  for (guint i = 0; i < self->resolved->len; i++) {
    const TwScriptPoint *point = self->resolved->pdata[i];
    const TwId script = g_array_index (self->breakpoints, TwBreakpoint, i).source->base.id;

    if (point != NULL)
      watch_place (watches, tw_script_points (self->game, script), point->offset);
  }
  for (guint i = 0; i < self->waits->len; i++) {
    const Visit *wait = &g_array_index (self->waits, Visit, i);

    watch_place (watches, wait->points, wait->point->passed);
    last_cell = MAX (last_cell, (int) wait->cell);
  }
  if (self->step == TW_STEP_ANY) {
    if (self->game->features & C64_FEATURE_SCRIPTS)
      watch (watches, (TwWatch){ .kind = TW_WATCH_STEPS });
  } else if (self->step != TW_STEP_NONE) {
    watch (watches, (TwWatch){ TW_WATCH_COROUTINE, .cell = self->last.cell });
    last_cell = MAX (last_cell, (int) self->last.cell);
  }
  if (last_cell >= 0)
    watch (watches, (TwWatch){ TW_WATCH_ENDS, .cell = (guint) last_cell });
  return watches;
}
