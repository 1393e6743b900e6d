/* Chooses the tokens of the smallest stream and, among equally small ones, the fewest, which unpack fastest. Private to
 * this folder. */
#pragma once

#include "exporters/pack/matches.h"

/* How best to go on from one position. */
typedef struct {
  guint16 run;     /* where a type bit is due: the length of the literal run, or 0 for the match */
  TwLzMatch match; /* where a match is due */
} TwLzChoice;

/* A choice for each position from `first`, and the end marker at `size`. Free with g_free. */
TwLzChoice *tw_lz_parse (const guint8 *data, guint first, guint size, const TwLzWidths *widths);
