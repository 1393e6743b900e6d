/* What the tileset editor is showing. Its canvas and panels share one, and follow its signal:
 *
 *   changed ()   another tileset, shape or set of colours is shown, or the tileset's content has changed
 */
#pragma once

#include <gtk/gtk.h>

#include "editor/app/document.h"

#define TW_TYPE_TILE_CONTEXT (tw_tile_context_get_type ())
G_DECLARE_FINAL_TYPE (TwTileContext, tw_tile_context, TW, TILE_CONTEXT, GObject)

TwDocument *tw_tile_context_get_document (TwTileContext *self);

/* NULL if the project has no tileset, or the tileset no shape. */
const TwTileset *tw_tile_context_get_tileset (TwTileContext *self);
const TwShape *tw_tile_context_get_shape (TwTileContext *self);

/* Shows the shape, and its tileset. */
void tw_tile_context_set_shape (TwTileContext *self, TwId shape);

/* The colours and mode to draw in: those of an area that uses the tileset, or a stand-in. Never NULL. */
const TwArea *tw_tile_context_get_colours (TwTileContext *self);
