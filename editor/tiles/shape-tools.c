/* The tools that work on a shape's chars and tiles rather than its pixels. */
#include "editor/tiles/shape-editor.h"

#include <glib/gi18n.h>

#include "model/graphics/drawing/shape-canvas.h"

/* A kind is its flag, a slope counts down from -1, and none is 0. */
int
tw_collision_pen_number (TwCollisionPen pen)
{
  if (pen.action == TW_COLLISION_PEN_NONE)
    return 0;
  return pen.action == TW_COLLISION_PEN_SLOPE ? -1 - (int) pen.slope : (int) pen.kind;
}

static TwProject *
project_of (const TwStroke *stroke)
{
  return tw_tile_context_get_project (((TwShapeEditor *) stroke->data)->context);
}

static TwId
shape_of (const TwStroke *stroke)
{
  return ((TwShapeEditor *) stroke->data)->shape;
}

static TwPoint
char_pixel (const TwStroke *stroke, guint i)
{
  return (TwPoint){ stroke->points[i].x * TW_CHAR_SIZE, stroke->points[i].y * TW_CHAR_SIZE };
}

/* All chars of the stroke get the mode that its first did not have. */
static void
switch_mode (TwCanvas *canvas, const TwStroke *stroke)
{
  const gboolean multicolour = tw_canvas_span (canvas, char_pixel (stroke, 0), char_pixel (stroke, 0)).width == 1;

  for (guint i = 0; i < stroke->length; i++)
    tw_shape_canvas_set_multicolour (canvas, char_pixel (stroke, i), multicolour);
}

static void
recolour (TwCanvas *canvas, const TwStroke *stroke)
{
  for (guint i = 0; i < stroke->length; i++)
    tw_shape_canvas_set_colour (canvas, char_pixel (stroke, i), ((TwShapeEditor *) stroke->data)->char_colour);
}

/* A stroke that starts on a tile that has the kind takes it away. */
static gboolean
paint_collision (const TwStroke *stroke, GError **error)
{
  const TwShapeEditor *self = stroke->data;
  const TwGrid *grid = &tw_tile_context_get_shape (self->context)->grid;
  const TwTile *first = tw_snapshot_get (tw_tile_context_peek (self->context), TW_KIND_TILE,
                                         tw_grid_get (grid, stroke->points[0].x, stroke->points[0].y));
  g_autoptr (GVariant) state = g_action_group_get_action_state (G_ACTION_GROUP (self->actions), "collision-pen");
  const int number = g_variant_get_int32 (state);
  TwCollisionPen pen = { .action = TW_COLLISION_PEN_NONE };

  if (number < 0)
    pen = (TwCollisionPen){ TW_COLLISION_PEN_SLOPE, .slope = -1 - number };
  else if (number > 0)
    pen = (TwCollisionPen){ first != NULL && first->collision & number ? TW_COLLISION_PEN_REMOVE : TW_COLLISION_PEN_ADD,
                            .kind = number };
  return tw_shape_paint_collision (project_of (stroke), self->shape, stroke->points, stroke->length, pen, error);
}

static gboolean
make_own (const TwStroke *stroke, GError **error)
{
  return tw_shape_unshare (project_of (stroke), shape_of (stroke), stroke->points, stroke->length, error);
}

static gboolean
make_holes (const TwStroke *stroke, GError **error)
{
  return tw_shape_make_holes (project_of (stroke), shape_of (stroke), stroke->points, stroke->length, error);
}

const TwPixelTool tw_shape_tools[] = {
  { "char-colour", N_ ("Recolour Chars"), "tw-char-colour-symbolic", "k", N_ ("Recolour Chars"),
    N_ ("Click a char to give it the chosen colour"), TW_CHAR_SIZE, .draw = recolour },
  { "char-mode", N_ ("Switch Chars Between Hires and Multicolour"), "tw-char-mode-symbolic", "w",
    N_ ("Switch Char Mode"), N_ ("Click a char to switch it, in a mixed area"), TW_CHAR_SIZE, .draw = switch_mode },
  { "collision", N_ ("Paint Collision"), "tw-collision-symbolic", "c", N_ ("Paint Collision"),
    N_ ("Click a tile to add the kind, and again to remove it"), TW_TILE_SIZE, .edit = paint_collision },
  { "unshare", N_ ("Make Own Copy of a Tile"), "tw-own-tile-symbolic", "u", N_ ("Make Own Copy"),
    N_ ("Click a shared tile to give this cell its own copy"), TW_TILE_SIZE, .edit = make_own },
  { "hole", N_ ("Make Hole"), "tw-hole-symbolic", "h", N_ ("Make Hole"),
    N_ ("A stamp leaves the map as it is under a hole"), TW_TILE_SIZE, .edit = make_holes },
  { 0 },
};
