#include "editor/world/feature.h"

const TwWorldFeature tw_paint_feature = { 0 };
