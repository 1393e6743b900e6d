#include "editor/world/areas/commands.h"
#include "editor/world/areas/inspector.h"
#include "editor/world/areas/navigator.h"
#include "editor/world/areas/overlays.h"

extern const TwTool tw_area_tool, tw_start_tool;

static void
install (const TwWorldParts *parts)
{
  tw_navigator_install (parts);
  tw_area_commands_install (parts);
  tw_collision_overlay_install (parts);
  tw_colour_overlay_install (parts);
}

const TwWorldFeature tw_areas_feature = {
  .tools = (const TwTool *const[]){ &tw_area_tool, &tw_start_tool, NULL },
  .overlays = (const TwOverlay *const[]){ &tw_collision_overlay, &tw_colour_overlay, &tw_grid_overlay,
                                          &tw_screens_overlay, NULL },
  .inspectors = (const TwInspector[]){ { TW_KIND_AREA, tw_area_inspector_new }, { 0 } },
  .install = install,
};
