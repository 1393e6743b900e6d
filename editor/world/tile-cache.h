/* Tiles as screen pixels, in each area's colours and at every level of detail. Its size is bounded. */
#pragma once

#include "model/snapshot.h"

/* At detail 0 a tile is 16 pixels wide. Each further level halves that, down to one pixel. */
#define TW_N_DETAILS 5

typedef struct TwTileCache TwTileCache;

/* It keeps the display palette of the moment. */
TwTileCache *tw_tile_cache_new (void);
void tw_tile_cache_free (TwTileCache *cache);

/* The tile's pixels by rows, which last until the next call. An id that leads nowhere gives empty space. */
const guint32 *tw_tile_cache_get (TwTileCache *cache, TwSnapshot *snapshot, const TwArea *area, TwId tile, int detail);

/* `tiles` is a set of TwId pointers. */
void tw_tile_cache_forget (TwTileCache *cache, GHashTable *tiles);

/* Equal for two areas exactly if a tile looks the same in both. */
guint tw_area_look (const TwArea *area);
