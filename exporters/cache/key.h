/* A key is its inputs themselves, so two keys never collide. */
#pragma once

#include "exporters/cache/cache.h"

struct TwCacheKey {
  GByteArray *inputs;
};
