#include "model/graphics/drawing/shape-canvas-private.h"

#include <glib/gi18n.h>
#include <string.h>

#include "model/editing.h"
#include "model/graphics/drawing/chars.h"
#include "model/graphics/drawing/stamps.h"

/* What some cells that held one tile have become. */
typedef struct {
  TwId origin;
  TwTileChars result;
} Outcome;

static TwTileChars
read_cell (const TwCanvasCell *cell)
{
  TwTileChars result = { .tile = cell->tile };

  for (int i = 0; i < 4; i++) {
    result.chars[i] = cell->chars[i].twin->value;
    result.chars[i].colour = cell->chars[i].value.colour;
  }
  return result;
}

static TwId
add_tile (TwProject *project, TwId tileset, const TwTileChars *result)
{
  const TwTile *origin = tw_snapshot_get (tw_project_peek (project), TW_KIND_TILE, result->tile);
  TwTile *tile = origin != NULL ? tw_record_clone (origin, tileset) : tw_record_new (TW_KIND_TILE, tileset, "");

  memcpy (tile->chars, result->chars, sizeof tile->chars);
  return tw_project_put (project, tile);
}

/* The first cell to be drawn in keeps its tile, and adds to `changes`. One that came out otherwise gets a new tile. */
static TwId
tile_for (TwProject *project, TwId tileset, const TwCanvasCell *cell, GArray *outcomes, GArray *changes)
{
  Outcome outcome = { cell->tile, read_cell (cell) };
  gboolean taken = FALSE;

  if (cell->tile == TW_ID_NONE)
    return add_tile (project, tileset, &outcome.result);
  for (guint i = 0; i < outcomes->len; i++) {
    const Outcome *earlier = &g_array_index (outcomes, Outcome, i);

    if (earlier->origin != cell->tile)
      continue;
    if (memcmp (earlier->result.chars, outcome.result.chars, sizeof outcome.result.chars) == 0)
      return earlier->result.tile;
    taken = TRUE;
  }
  if (taken)
    outcome.result.tile = add_tile (project, tileset, &outcome.result);
  else
    g_array_append_val (changes, outcome.result);
  g_array_append_val (outcomes, outcome);
  return outcome.result.tile;
}

gboolean
tw_shape_canvas_store (const TwCanvas *canvas, TwProject *project, GError **error)
{
  const TwShapeCanvas *self = (const TwShapeCanvas *) canvas;
  const TwShape *shape = tw_editing_require (project, TW_KIND_SHAPE, self->shape, error);
  g_autoptr (GArray) outcomes = g_array_new (FALSE, FALSE, sizeof (Outcome));
  g_autoptr (GArray) changes = g_array_new (FALSE, FALSE, sizeof (TwTileChars));

  if (shape == NULL)
    return FALSE;
  if (shape->grid.width != self->columns || shape->grid.width * shape->grid.height != self->count)
    return tw_fail (error, TW_ERROR_INVALID, "The shape “%s” was resized while it was being drawn.", shape->base.name);

  TwShape *changed = tw_record_copy (shape);

  tw_project_begin (project, _ ("Draw"));
  for (int i = 0; i < self->count; i++) {
    if (self->cells[i].drawn)
      changed->grid.cells[i] = tile_for (project, shape->base.owner, &self->cells[i], outcomes, changes);
  }
  if (outcomes->len > changes->len)
    tw_stamps_replace (project, shape, &changed->grid, FALSE);
  tw_project_put (project, changed);
  if (tw_tiles_set_chars (project, (TwTileChars *) changes->data, changes->len, self->options.everywhere, error))
    return tw_project_commit (project, error);
  tw_project_abort (project);
  return FALSE;
}
