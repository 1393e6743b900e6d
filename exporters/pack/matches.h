/* Finds, for each position, every match that the smallest stream could use. Private to this folder. */
#pragma once

#include "exporters/pack/format.h"

typedef struct {
  guint16 length;
  guint16 offset;
} TwLzMatch;

typedef struct {
  TwLzMatch longest[TW_LZ_CLASSES]; /* within the reach of each long class, so never shorter than the one before */
  guint16 pair_offset;              /* of the nearest short match, or 0 */
} TwLzMatches;

/* The matches at the positions from `start` up to `end`, of which there is at least one. Free with g_free. */
TwLzMatches *tw_lz_find_matches (const guint8 *data, guint size, guint start, guint end, const TwLzWidths *widths);
