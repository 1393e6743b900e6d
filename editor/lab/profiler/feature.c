#include "editor/lab/profiler/parts.h"

static void
install (const TwWorldParts *parts)
{
  tw_redraw_overlay_install (parts);
  tw_heat_overlay_install (parts);
}

const TwWorldFeature tw_profiler_feature = {
  .overlays = (const TwOverlay *const[]){ &tw_redraw_overlay, &tw_heat_overlay, NULL },
  .install = install,
};
