/* What the Tiled exporter and importer agree on. An exported map, sheet, tile or object has the custom property
 * TW_TILED_STAMP, which says what it was made from; docs/tiled.md describes the rest. */
#pragma once

#include "model/field.h"
#include "model/world/world.h"

#define TW_TILED_STAMP "tilewright"
#define TW_TILED_SHAPES "tilewright shapes" /* a sheet's untranslated JSON, for a project that lacks the tileset */
#define TW_TILED_START "start"              /* the class of the game's start */

/* The class of a placed record: an object's kind, or else the name of the record's. */
const char *tw_tiled_thing_class (const TwRecord *thing);

/* Whether a field of an area or a placed record is a custom property. The others have their own place in Tiled. */
gboolean tw_tiled_is_property (TwKind kind, const TwField *field);

/* A map's stamp and a sheet's: the ids of the area and its tileset, and the colours and mode of the sheet's picture. */
char *tw_tiled_stamp_area (const TwArea *area);
gboolean tw_tiled_parse_area (const char *stamp, TwArea *area);

/* A tile's: its id, chars, collision and slope. What differs from these has been edited in Tiled. */
char *tw_tiled_stamp_tile (const TwTile *tile);
gboolean tw_tiled_parse_tile (const char *stamp, TwTile *tile);
