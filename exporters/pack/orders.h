/* The orders in which a map's tiles can be packed. */
#pragma once

#include "exporters/compile/map.h"

typedef enum {
  TW_MAP_PAIRS, /* as the engine reads them: see tw_engine_map_bytes */
  TW_MAP_ROWS,
  TW_MAP_COLUMNS,
  TW_N_MAP_ORDERS,
} TwMapOrder;

/* Rows and columns leave out the tiles that only repeat the area's last. */
GBytes *tw_map_in_order (const TwEngineMap *map, TwMapOrder order);
