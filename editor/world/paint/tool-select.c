/* Selects a rectangle, moves or copies it by dragging, and places what is being pasted. */
#include <glib/gi18n.h>

#include "editor/world/paint/preview.h"
#include "editor/world/paint/selection.h"
#include "editor/world/paint/state.h"
#include "model/world/placed.h"

#define DASH 4 /* widget pixels */

typedef struct {
  const TwArea *area;
  TwRect cells;
} Destination;

static gboolean
holds_selection (const TwStroke *stroke)
{
  return tw_stroke_get_area (stroke) == tw_document_get_area (stroke->document) &&
         tw_rect_contains (tw_paint_state (stroke->document)->selection, stroke->start);
}

/* Where a clip goes that is held by `grip`: into the area under the pointer, or else the stroke's own. */
static Destination
destination (const TwStroke *stroke, const TwClip *clip, TwPoint grip)
{
  const TwArea *own = tw_stroke_get_area (stroke);
  const TwArea *under = tw_snapshot_get (tw_document_peek (stroke->document), TW_KIND_AREA,
                                         tw_document_get_pointer (stroke->document)->area);
  const TwArea *area = under != NULL ? under : own;

  return (Destination){ area,
                        { own->at.x + stroke->at.x - grip.x - area->at.x,
                          own->at.y + stroke->at.y - grip.y - area->at.y, clip->cells.width, clip->cells.height } };
}

static Destination
paste_destination (const TwStroke *stroke, const TwClip *clip)
{
  return destination (stroke, clip, (TwPoint){ (clip->cells.width - 1) / 2, (clip->cells.height - 1) / 2 });
}

static Destination
move_destination (const TwStroke *stroke, const TwClip *clip)
{
  return destination (stroke, clip, (TwPoint){ stroke->start.x - clip->cells.x, stroke->start.y - clip->cells.y });
}

static gboolean
copies (const TwStroke *stroke)
{
  return (stroke->modifiers & GDK_CONTROL_MASK) != 0;
}

static guint
count_tiles (TwDocument *document, TwId tileset)
{
  return tw_snapshot_children (tw_document_peek (document), TW_KIND_TILE, tileset).length;
}

/* Puts the clip down, and selects it there. */
static gboolean
drop (TwDocument *document, const TwClip *clip, Destination to, gboolean copy, GError **error)
{
  TwProject *project = tw_document_get_project (document);
  const TwId area = to.area->base.id, tileset = to.area->tileset;
  const TwPoint at = { to.cells.x, to.cells.y };
  const guint tiles_before = count_tiles (document, tileset);
  guint left_out = 0, added;

  if (!tw_rect_overlaps (to.cells, tw_area_cells (to.area)))
    return tw_fail (error, TW_ERROR_INVALID, "The selection can only be put down in an area.");
  if (copy ? !tw_clip_paste (project, clip, area, at, &left_out, error)
           : !tw_clip_move (project, clip, area, at, error))
    return FALSE;
  added = count_tiles (document, tileset) - tiles_before;
  if (left_out > 0)
    tw_document_tell (document,
                      ngettext ("Left out %u thing that fell outside the area.",
                                "Left out %u things that fell outside the area.", left_out),
                      left_out);
  if (added > 0)
    tw_document_tell (
        document, ngettext ("Added %u tile to this area’s tileset.", "Added %u tiles to this area’s tileset.", added),
        added);
  tw_document_set_area (document, area);
  tw_paint_state_select (tw_paint_state (document), to.cells);
  return TRUE;
}

static gboolean
press (const TwStroke *stroke, GError **error)
{
  tw_paint_state (stroke->document)->dragged = FALSE;
  return TRUE;
}

static gboolean
drag (const TwStroke *stroke, GError **error)
{
  tw_paint_state (stroke->document)->dragged = TRUE;
  return TRUE;
}

static gboolean
release (const TwStroke *stroke, GError **error)
{
  TwPaintState *state = tw_paint_state (stroke->document);
  g_autoptr (TwClip) clip = tw_paint_state_clip (state);

  if (state->pasting)
    return drop (stroke->document, state->clipboard, paste_destination (stroke, state->clipboard), TRUE, error);
  if (clip != NULL && !state->dragged)
    tw_paint_state_select (state, (TwRect){ 0 });
  else if (clip == NULL || !holds_selection (stroke))
    tw_paint_state_select (state, tw_rect_spanning (stroke->start, stroke->at));
  else if (!tw_point_equal (stroke->start, stroke->at))
    return drop (stroke->document, clip, move_destination (stroke, clip), copies (stroke), error);
  return TRUE;
}

static void
draw_dashes (const TwScene *scene, TwRect place)
{
  static const GdkRGBA black = { 0, 0, 0, 1 };
  const TwRect near = tw_rect_intersect (place, tw_rect_grow (tw_scene_bounds (scene), DASH));

  if (near.width == 0)
    return;
  tw_draw_frame (scene->cr, near, 2, &black);
  cairo_save (scene->cr);
  cairo_set_source_rgb (scene->cr, 1, 1, 1);
  cairo_set_line_width (scene->cr, 2);
  cairo_set_dash (scene->cr, (double[]){ DASH }, 1, 0);
  cairo_rectangle (scene->cr, near.x + 1, near.y + 1, near.width - 2, near.height - 2);
  cairo_stroke (scene->cr);
  cairo_restore (scene->cr);
}

/* Marks the clip's rectangle and its things, as they would lie there. */
static void
draw_marks (const TwScene *scene, const TwClip *clip, Destination to)
{
  static const GdkRGBA tint = { 0.21F, 0.52F, 0.89F, 0.14F };
  static const GdkRGBA blue = { 0.6F, 0.85F, 1, 1 };

  tw_draw_fill (scene->cr, tw_scene_place (scene, to.area, to.cells), &tint);
  for (guint i = 0; i < clip->things->len && scene->viewport->zoom >= TW_THINGS_ZOOM; i++) {
    g_autoptr (TwRecord) thing =
        tw_clip_place_thing (clip, clip->things->pdata[i], (TwPoint){ to.cells.x, to.cells.y });
    TwRect bounds = tw_placed_bounds (thing);

    bounds.y -= tw_clip_thing_stands (thing) ? 1 : 0;
    tw_draw_outline (scene->cr, tw_scene_place (scene, to.area, bounds), 2, &blue);
  }
  draw_dashes (scene, tw_scene_place (scene, to.area, to.cells));
}

static void
draw_floating (const TwScene *scene, const TwClip *clip, Destination to)
{
  g_auto (TwPatch) patch = tw_clip_patch (clip, (TwPoint){ to.cells.x, to.cells.y });

  tw_preview_patch (scene, clip->source, to.area, &patch);
  draw_marks (scene, clip, to);
}

void
tw_paint_selection_draw (const TwScene *scene)
{
  g_autoptr (TwClip) clip = tw_paint_state_clip (tw_paint_state (scene->document));

  if (clip != NULL)
    draw_marks (scene, clip, (Destination){ clip->area, clip->cells });
}

static void
draw (const TwScene *scene, const TwArea *area, const TwStroke *stroke)
{
  static const GdkRGBA shade = { 0, 0, 0, 0.5F };
  TwPaintState *state = tw_paint_state (stroke->document);
  const TwRect cells = tw_rect_spanning (stroke->start, stroke->at);
  g_autoptr (TwClip) clip = NULL;

  if (state->pasting) {
    draw_floating (scene, state->clipboard, paste_destination (stroke, state->clipboard));
  } else if (!holds_selection (stroke) && stroke->button == 0) {
    tw_tool_draw_cell (scene, area, stroke);
  } else if (!holds_selection (stroke)) {
    clip = tw_clip_new (scene->snapshot, area->base.id, cells);
    draw_marks (scene, clip, (Destination){ area, clip->cells });
    tw_preview_size (scene, area, cells);
  } else if (!tw_point_equal (stroke->start, stroke->at)) {
    clip = tw_paint_state_clip (state);
    if (!copies (stroke))
      tw_draw_fill (scene->cr, tw_scene_place (scene, area, clip->cells), &shade);
    draw_floating (scene, clip, move_destination (stroke, clip));
  }
}

static const char *
cursor (const TwStroke *stroke)
{
  if (tw_paint_state (stroke->document)->pasting)
    return "copy";
  return holds_selection (stroke) ? "move" : "crosshair";
}

const TwTool tw_select_tool = {
  .name = "select",
  .title = N_ ("Select Tiles"),
  .icon = "tw-paint-select-symbolic",
  .shortcut = "r",
  .hint = N_ ("Drag to select, then drag to move. Ctrl+drag copies."),
  .press = press,
  .drag = drag,
  .release = release,
  .draw = draw,
  .cursor = cursor,
};
