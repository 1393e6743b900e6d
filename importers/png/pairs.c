#include "importers/png/pairs.h"

#define STRAY_RATIO 4 /* good edges for each bad one */

TwPairing
tw_measure_pairing (const TwPicture *picture)
{
  TwPairing pairing = { 0 };
  guint colours = 0;

  for (int y = 0; y < picture->height; y++) {
    const guint8 *row = picture->pixels + (gsize) y * picture->width;

    for (int x = 0; x <= picture->width; x++) {
      const int colour = x < picture->width ? row[x] : TW_TRANSPARENT;

      pairing.edges[x % 2] += colour != (x > 0 ? row[x - 1] : TW_TRANSPARENT);
      colours |= 1U << colour;
    }
  }
  pairing.colours = __builtin_popcount (colours) - 1;
  return pairing;
}

gboolean
tw_is_paired (TwPairing pairing)
{
  return MAX (pairing.edges[0], pairing.edges[1]) >= STRAY_RATIO * MIN (pairing.edges[0], pairing.edges[1]);
}

static void
mark_frame (TwDraftFrame *each)
{
  const TwPicture *picture = &each->frame->picture;
  const TwPairing pairing = tw_measure_pairing (picture);

  if (pairing.colours < 2 || !tw_is_paired (pairing))
    return;
  for (int y = 0; y < picture->height; y++) {
    for (int x = pairing.edges[1] > pairing.edges[0]; x + 1 < picture->width; x += 2) {
      const int at = y * picture->width + x;

      if (picture->pixels[at] != picture->pixels[at + 1]) {
        each->marks[at] |= TW_PIXEL_PAIR;
        each->marks[at + 1] |= TW_PIXEL_PAIR;
      }
    }
  }
}

void
tw_draft_mark_pairs (TwSpriteDraft *draft)
{
  guint frame, count;
  TwPoint at;

  for (guint i = 0; i < draft->frames->len; i++)
    mark_frame (tw_draft_frame (draft, i));
  count = tw_draft_count_marks (draft, TW_PIXEL_PAIR, &frame, &at) / 2;
  if (count > 0)
    tw_draft_note (draft,
                   "\"%s\" has multicolour pixel pairs whose halves differ (%u), first at %d,%d of the image, in frame "
                   "%u. They are kept as drawn, which costs hires parts.",
                   draft->file_name, count, tw_draft_frame (draft, frame)->origin.x + at.x,
                   tw_draft_frame (draft, frame)->origin.y + at.y, frame);
}
