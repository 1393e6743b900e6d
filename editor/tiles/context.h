/* What the tileset editor is showing. Its canvas and panels share one, and follow its signal:
 *
 *   changed ()   another tileset, shape or set of colours is shown, or the tileset's content has changed
 *
 * The shape and the world's brush follow each other. The context lasts as long as its document, so widgets may keep it
 * without a reference.
 */
#pragma once

#include <gtk/gtk.h>

#include "editor/app/document.h"

#define TW_TYPE_TILE_CONTEXT (tw_tile_context_get_type ())
G_DECLARE_FINAL_TYPE (TwTileContext, tw_tile_context, TW, TILE_CONTEXT, GObject)

/* The document's one context, borrowed. */
TwTileContext *tw_tile_context_for (TwDocument *document);

TwDocument *tw_tile_context_get_document (TwTileContext *self);
TwProject *tw_tile_context_get_project (TwTileContext *self);

/* tw_project_peek of the project. */
TwSnapshot *tw_tile_context_peek (TwTileContext *self);

/* NULL if the project has no tileset, or the tileset no shape. */
const TwTileset *tw_tile_context_get_tileset (TwTileContext *self);
const TwShape *tw_tile_context_get_shape (TwTileContext *self);

/* The tileset's shapes. */
TwList tw_tile_context_get_shapes (TwTileContext *self);

/* Shows the shape, and its tileset. */
void tw_tile_context_set_shape (TwTileContext *self, TwId shape);

/* Shows the tileset's first shape. */
void tw_tile_context_set_tileset (TwTileContext *self, TwId tileset);

/* The colours and mode to draw in: those of an area that uses the tileset, or a stand-in with no id. Never NULL. */
const TwArea *tw_tile_context_get_colours (TwTileContext *self);

/* `area` must use the tileset. It becomes the current area too. */
void tw_tile_context_set_colours (TwTileContext *self, TwId area);
