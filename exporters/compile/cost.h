#pragma once

#include "exporters/compile/compile.h"
#include "exporters/compile/report.h"

/* For an area that has its map. Free it with g_free. */
TwRedrawEstimate *tw_estimate_redraws (const TwCompiledArea *area, const TwDerivedTiles *derived);
