/* Draws the world's art at any zoom, from cached images that follow the project's changes cell by cell.
 *
 * An area is cut into patches of at most 256x256 pixels, made when first seen, at the level of detail that suits the
 * zoom. So a frame's work and memory grow with the view, and not with the world. Any number of views may share a cache.
 */
#pragma once

#include <cairo.h>

#include "editor/canvas/viewport.h"
#include "model/project.h"

#define TW_AREA_CACHE_BUDGET ((gsize) 48 << 20)

typedef struct TwAreaCache TwAreaCache;

/* Past `budget` bytes, the patches that were seen longest ago go; those of the latest frame always stay. */
TwAreaCache *tw_area_cache_new (TwProject *project, gsize budget);
void tw_area_cache_free (TwAreaCache *cache);

/* The viewport's content is the world, in pixels. */
void tw_area_cache_draw (TwAreaCache *cache, cairo_t *cr, const TwViewport *viewport);

/* The bytes that the patches take. */
gsize tw_area_cache_size (const TwAreaCache *cache);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TwAreaCache, tw_area_cache_free)
