/* The estimate tints whole areas, so it lies below things and names. The heat map has tags, and lies above them. */
#include "editor/lab/profiler/parts.h"

const TwWorldFeature tw_redraw_feature = {
  .overlays = (const TwOverlay *const[]){ &tw_redraw_overlay, NULL },
  .install = tw_redraw_overlay_install,
};

const TwWorldFeature tw_heat_feature = {
  .overlays = (const TwOverlay *const[]){ &tw_heat_overlay, NULL },
  .install = tw_heat_overlay_install,
};
