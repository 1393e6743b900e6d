#include "model/world/areas/split.h"

#include <glib/gi18n.h>
#include <string.h>

#include "c64runtime/include/layout.h"
#include "model/editing.h"
#include "model/playtest/recording.h"
#include "model/world/placed.h"

typedef struct {
  TwProject *project;
  TwSnapshot *before;
  const TwArea *area;
  GArray *columns, *rows; /* int: where each starts, and then where the last ends */
  TwId *pieces;           /* by rows */
  GPtrArray *notes;
} Split;

#define SEAM(seams, index) g_array_index (seams, int, index)

gboolean
tw_area_is_too_large (const TwArea *area)
{
  const TwGrid *grid = &area->grid;

  return MAX (grid->width, grid->height) > C64_MAX_AREA_SIDE || grid->width * grid->height > C64_MAX_AREA_CELLS;
}

static int
divide_up (int value, int divisor)
{
  g_assert (divisor > 0);
  return (value + divisor - 1) / divisor;
}

/* How long a piece may be, if it is `other` the other way. */
static int
longest (int other)
{
  return MIN (C64_MAX_AREA_SIDE, C64_MAX_AREA_CELLS / other);
}

/* The fewest pieces, and of those the fewest rows, since players cross upright seams more easily. */
static TwPoint
count_pieces (const TwGrid *grid)
{
  TwPoint best = { 0 };

  for (int rows = divide_up (grid->height, C64_MAX_AREA_SIDE); rows <= grid->height; rows++) {
    const int columns = divide_up (grid->width, longest (divide_up (grid->height, rows)));

    if (best.x == 0 || columns * rows < best.x * best.y)
      best = (TwPoint){ columns, rows };
  }
  return best;
}

/* For each place of a seam, how many objects it would cut. */
static int *
count_cuts (const Split *self, gboolean upright, int length)
{
  int *cuts = g_new0 (int, length + 1);

  TW_EACH (TwObject, object, tw_snapshot_children (self->before, TW_KIND_OBJECT, self->area->base.id)) {
    const int start = upright ? object->bounds.x : object->bounds.y;
    const int end = start + (upright ? object->bounds.width : object->bounds.height);

    for (int at = MAX (start + 1, 0); at < MIN (end, length); at++)
      cuts[at]++;
  }
  return cuts;
}

/* As even as objects allow, with no piece longer than `most`. Returns the longest. */
static int
place_seams (const Split *self, gboolean upright, int count, int most)
{
  const int length = upright ? self->area->grid.width : self->area->grid.height;
  const int least = MIN (upright ? C64_MIN_AREA_WIDTH : C64_MIN_AREA_HEIGHT, length / count);
  GArray *seams = upright ? self->columns : self->rows;
  g_autofree int *cuts = count_cuts (self, upright, length);
  int start = 0, largest = 0;

  g_array_append_val (seams, start);
  for (int left = count - 1; left >= 0; left--) {
    const int even = start + divide_up (length - start, left + 1);
    int best = even;

    for (int at = MAX (start + least, length - left * most); at <= MIN (start + most, length - left * least); at++) {
      if (cuts[at] < cuts[best] || (cuts[at] == cuts[best] && ABS (at - even) < ABS (best - even)))
        best = at;
    }
    largest = MAX (largest, best - start);
    start = best;
    g_array_append_val (seams, start);
  }
  return largest;
}

static TwId
add_piece (const Split *self, const TwArea *bare, TwRect cells)
{
  const TwArea *area = self->area;
  TwArea *piece = tw_record_copy (bare);

  if (cells.x > 0 || cells.y > 0) {
    g_autofree char *name = tw_snapshot_unique_name (tw_project_peek (self->project), TW_KIND_AREA, area->base.name);

    piece->base.id = tw_id_new ();
    piece->base.order = 0;
    tw_record_set_name (piece, name);
  }
  piece->at = (TwPoint){ area->at.x + cells.x, area->at.y + cells.y };
  tw_grid_reset (&piece->grid, cells.width, cells.height);
  for (int i = 0; i < cells.width * cells.height; i++)
    piece->grid.cells[i] = tw_grid_get (&area->grid, cells.x + i % cells.width, cells.y + i / cells.width);
  return tw_project_put (self->project, piece);
}

static guint
find_between (const GArray *seams, int at)
{
  guint index = 0;

  while (index + 2 < seams->len && at >= SEAM (seams, index + 1))
    index++;
  return index;
}

/* If the place is in the old area, it becomes that in the piece that is nearest. */
static void
follow (const Split *self, TwId *area, TwPoint *at)
{
  const guint column = find_between (self->columns, at->x), row = find_between (self->rows, at->y);

  if (*area == self->area->base.id) {
    *area = self->pieces[row * (self->columns->len - 1) + column];
    *at = (TwPoint){ at->x - SEAM (self->columns, column), at->y - SEAM (self->rows, row) };
  }
}

static void
move_thing (const Split *self, const TwRecord *thing)
{
  const TwRect bounds = tw_placed_bounds (thing);
  TwPoint first = { bounds.x, bounds.y }, last = { bounds.x + bounds.width - 1, bounds.y + bounds.height - 1 };
  TwRecord *moved = tw_record_copy (thing);
  TwId other = thing->owner;

  follow (self, &moved->owner, &first);
  follow (self, &other, &last);
  tw_placed_move (moved, (TwPoint){ first.x - bounds.x, first.y - bounds.y });
  if (other != moved->owner)
    g_ptr_array_add (
        self->notes,
        g_strdup_printf (_ ("The %s at %d,%d lies across a seam, and belongs to the area at its top left."),
                         tw_kind_name (thing->kind), bounds.x, bounds.y));
  tw_project_put (self->project, moved);
}

static void
move_starts (const Split *self)
{
  TwGame *game = tw_record_copy (tw_snapshot_game (self->before));

  follow (self, &game->start_area, &game->start);
  tw_project_put (self->project, game);
  TW_EACH (TwRecording, old, tw_snapshot_list (self->before, TW_KIND_RECORDING)) {
    TwRecording *recording = tw_record_copy (old);

    follow (self, &recording->start_area, &recording->start);
    for (guint i = 0; i < recording->expectations->len; i++) {
      TwExpectation *expectation = &g_array_index (recording->expectations, TwExpectation, i);

      if (expectation->kind == TW_EXPECT_TILE)
        follow (self, &expectation->area, &expectation->at);
    }
    tw_project_put (self->project, recording);
  }
}

static void
note_scripts (const Split *self)
{
  const char *name = self->area->base.name;

  if (self->area->on_enter != TW_ID_NONE)
    g_ptr_array_add (self->notes, g_strdup_printf (_ ("The script of \"%s\" now runs on entering each piece."), name));
  TW_EACH (TwSource, script, tw_snapshot_list (self->before, TW_KIND_SCRIPT)) {
    if (strstr (script->text, name) != NULL)
      g_ptr_array_add (self->notes,
                       g_strdup_printf (_ ("Script \"%s\" mentions \"%s\", which is now the top left piece."),
                                        script->base.name, name));
  }
}

static void
carry_out (Split *self, TwPoint count)
{
  TwArea *bare = tw_record_copy (self->area);

  tw_grid_reset (&bare->grid, 1, 1);
  for (int i = 0; i < count.x * count.y; i++) {
    const int *x = &SEAM (self->columns, i % count.x), *y = &SEAM (self->rows, i / count.x);

    self->pieces[i] = add_piece (self, bare, (TwRect){ x[0], y[0], x[1] - x[0], y[1] - y[0] });
  }
  tw_record_unref (bare);
  for (TwKind kind = 0; kind < TW_N_KINDS; kind++) {
    if (!tw_kind_is_placed (kind))
      continue;
    TW_EACH (TwRecord, thing, tw_snapshot_children (self->before, kind, self->area->base.id))
      move_thing (self, thing);
  }
  move_starts (self);
  note_scripts (self);
}

gboolean
tw_area_split (TwProject *project, TwId area, GPtrArray *notes, GError **error)
{
  g_autoptr (TwSnapshot) before = tw_project_snapshot (project);
  g_autoptr (GArray) columns = g_array_new (FALSE, FALSE, sizeof (int));
  g_autoptr (GArray) rows = g_array_new (FALSE, FALSE, sizeof (int));
  Split self = { project, before, tw_editing_require (project, TW_KIND_AREA, area, error), columns, rows, NULL, notes };

  if (self.area == NULL)
    return FALSE;
  if (!tw_area_is_too_large (self.area))
    return tw_fail (error, TW_ERROR_INVALID, "Area \"%s\" fits the engine as it is.", self.area->base.name);

  const TwPoint count = count_pieces (&self.area->grid);
  const int widest = place_seams (&self, TRUE, count.x, longest (divide_up (self.area->grid.height, count.y)));
  g_autofree TwId *pieces = g_new (TwId, (gsize) count.x * count.y);

  place_seams (&self, FALSE, count.y, longest (widest));
  self.pieces = pieces;
  tw_project_begin (project, _ ("Split Area"));
  carry_out (&self, count);
  return tw_project_commit (project, error);
}
