/* Where things are in the engine. */
#pragma once

#include "c64runtime/include/layout.h"
#include "exporters/link/address.h"
