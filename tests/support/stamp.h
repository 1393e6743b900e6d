/* Paints a shape as the window's brushes do: as a patch. */
#pragma once

#include "model/world/brushes/patch.h"

/* Its top left tile goes to `at`. */
static inline gboolean
tw_test_stamp (TwProject *project, TwId area, TwId shape, TwPoint at, GError **error)
{
  const TwShape *brush = tw_snapshot_get (tw_project_peek (project), TW_KIND_SHAPE, shape);

  return tw_area_apply (project, area, &(TwPatch){ at, brush->grid, TW_FLIP_NONE }, "Paint", error);
}
