#include "editor/world/feature.h"

const TwWorldFeature tw_navigation_feature = { 0 };
