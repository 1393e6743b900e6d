#include "editor/world/feature.h"

const TwWorldFeature tw_areas_feature = { 0 };
