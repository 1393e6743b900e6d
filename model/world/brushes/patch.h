/* A patch is what a brush would do to an area's map. Making one edits nothing, so it also serves as the preview.
 *
 *     g_auto (TwPatch) patch = tw_pattern_line (pattern, tw_grid_bounds (&area->grid), from, to);
 *
 *     return tw_area_apply (project, area->base.id, &patch, "Draw Line", error);
 */
#pragma once

#include "model/geometry.h"
#include "model/world/brushes/mirror.h"

/* In a patch, this empties the cell, and TW_ID_NONE leaves it as it is. */
#define TW_PATCH_EMPTY G_MAXUINT64

typedef struct {
  TwPoint at; /* of the grid's top left cell, in the area */
  TwGrid grid;
  TwFlip flip; /* each tile stands for its mirror image */
} TwPatch;

/* A patch that changes nothing yet. */
TwPatch tw_patch_new (TwRect bounds, TwFlip flip);
void tw_patch_clear (TwPatch *patch);

TwRect tw_patch_bounds (const TwPatch *patch);

/* These take cells of the area. Outside the patch there is nothing to get, and nothing is set. */
TwId tw_patch_get (const TwPatch *patch, TwPoint cell);
void tw_patch_set (TwPatch *patch, TwPoint cell, TwId tile);

/* Paints the patch, clipped to the area, and adds the mirrored tiles that this takes. One undo step. */
gboolean tw_area_apply (TwProject *project, TwId area, const TwPatch *patch, const char *label, GError **error);

/* All of a grid's cells, from 0,0. */
TwRect tw_grid_bounds (const TwGrid *grid);

/* A new grid with these cells of `grid`, in their flipped places. The tiles themselves stay as they are. */
TwGrid tw_grid_cut (const TwGrid *grid, TwRect cells, TwFlip flip);

/* The rectangle that has these two cells at opposite corners. */
TwRect tw_rect_spanning (TwPoint a, TwPoint b);

/* Each cell of a rectangle, by rows. */
// NOLINTBEGIN(bugprone-macro-parentheses): the argument is a name
#define TW_EACH_CELL(cell, rect)                                                                                       \
  for (TwPoint cell = { (rect).x, (rect).y }; (rect).width > 0 && cell.y < (rect).y + (rect).height;                   \
       cell = cell.x + 1 < (rect).x + (rect).width ? (TwPoint){ cell.x + 1, cell.y }                                   \
                                                   : (TwPoint){ (rect).x, cell.y + 1 })
// NOLINTEND(bugprone-macro-parentheses)

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (TwPatch, tw_patch_clear)
