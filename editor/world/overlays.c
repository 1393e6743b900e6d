#include "editor/world/overlay.h"

extern const TwOverlay tw_actors_overlay;
extern const TwOverlay tw_areas_overlay;
extern const TwOverlay tw_objects_overlay;
extern const TwOverlay tw_start_overlay;

const TwOverlay *const *
tw_overlays (void)
{
  static const TwOverlay *const overlays[] = {
    &tw_objects_overlay, &tw_actors_overlay, &tw_areas_overlay, &tw_start_overlay, NULL,
  };

  return overlays;
}
