#include "editor/world/feature.h"

extern const TwOverlay tw_actors_overlay, tw_objects_overlay;

const TwWorldFeature tw_things_feature = {
  .overlays = (const TwOverlay *const[]){ &tw_objects_overlay, &tw_actors_overlay, NULL },
};
