#include "editor/sprites/sheet.h"

#include <math.h>

#include "model/geometry.h"

#define GAP 8   /* pixels */
#define SHAPE 2 /* the sheet is about this many times as wide as it is high */

/* Rows leave room for the frames' names, also at the low zoom that large frames get. */
static TwPoint
pitch_of (const TwSheet *sheet)
{
  return (TwPoint){ (sheet->size.x + GAP) * (sheet->mirrored ? 2 : 1), sheet->size.y + MAX (sheet->size.y / 4, GAP) };
}

TwSheet
tw_sheet_lay_out (TwStudio *studio)
{
  const guint chosen = tw_studio_sequence_position (studio);
  TwSheet sheet = { { 1, 1 }, tw_studio_is_on (studio, "mirror"), chosen, 1, chosen, 1 };

  if (tw_studio_is_on (studio, "side-by-side")) {
    sheet.first = 0;
    sheet.count = MAX (tw_studio_sequence_length (studio), 1);
  }
  for (guint i = sheet.first; i < sheet.first + sheet.count; i++) {
    const TwFrame *frame = tw_studio_sequence_get (studio, i);

    if (frame != NULL)
      sheet.size = (TwPoint){ MAX (sheet.size.x, frame->picture.width), MAX (sheet.size.y, frame->picture.height) };
  }

  const double rows = round (sqrt ((double) sheet.count * pitch_of (&sheet).x / (SHAPE * pitch_of (&sheet).y)));

  sheet.columns = (guint) ceil (sheet.count / fmax (rows, 1));
  return sheet;
}

TwRect
tw_sheet_cell (const TwSheet *sheet, guint position, gboolean mirror)
{
  const int columns = (int) sheet->columns;
  const int index = (int) (position - sheet->first), chosen = (int) (sheet->chosen - sheet->first);

  return (TwRect){ (index % columns - chosen % columns) * pitch_of (sheet).x + (mirror ? sheet->size.x + GAP : 0),
                   (index / columns - chosen / columns) * pitch_of (sheet).y, sheet->size.x, sheet->size.y };
}

TwRect
tw_sheet_extent (const TwSheet *sheet)
{
  TwRect extent = tw_sheet_cell (sheet, sheet->first, FALSE);

  for (guint i = sheet->first; i < sheet->first + sheet->count; i++)
    extent = tw_rect_union (extent, tw_sheet_cell (sheet, i, sheet->mirrored));
  return extent;
}
