/* Names the stretches of the game's file as they are appended, for the budget and the label files. */
#pragma once

#include "exporters/budget/budget.h"

typedef struct {
  TwPartType type;
  const char *name; /* static, and marked with N_ */
  guint end;
  const TwRecord *record; /* one that it leads to, or NULL; it lasts as long as the snapshot */
} TwFilePiece;

/* Names all that the file has gained since the piece before. */
static inline TwFilePiece *
tw_name_piece (GArray *pieces, const GByteArray *file, TwPartType type, const char *name)
{
  g_array_append_val (pieces, ((TwFilePiece){ type, name, file->len, NULL }));
  return &g_array_index (pieces, TwFilePiece, pieces->len - 1);
}
