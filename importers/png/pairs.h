/* Tells multicolour art at full width, whose pixels come in pairs, from other art. */
#pragma once

#include "importers/sprites/draft.h"

typedef struct {
  guint edges[2]; /* changes of colour along a row, before an even and before an odd column */
  int colours;
} TwPairing;

TwPairing tw_measure_pairing (const TwPicture *picture);

/* Whether all but a few of the changes fall between pairs. */
gboolean tw_is_paired (TwPairing pairing);

/* In frames of several colours that are paired, marks and notes the pairs whose halves differ. */
void tw_draft_mark_pairs (TwSpriteDraft *draft);
