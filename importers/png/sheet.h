/* A PNG as a sheet of frames. */
#pragma once

#include "importers/png/decode.h"
#include "importers/sprites/draft.h"

typedef struct {
  TwPicture picture;
  guint8 *strange; /* for each pixel, whether its colour was not in the palette */
  char *grid;      /* as in TwPng */
} TwPngSheet;

/* Also settles the draft's palette, its background and, if the file says so, its wide pixels. */
gboolean tw_png_sheet_load (TwPngSheet *sheet, GFile *file, TwSpriteDraft *draft, GError **error);
void tw_png_sheet_clear (TwPngSheet *sheet);

/* Adds a frame of `size` that has the sheet's rectangle `from` at `to`. All three count the sheet's pixels. */
TwDraftFrame *tw_png_sheet_cut (const TwPngSheet *sheet, TwSpriteDraft *draft, TwPoint size, TwRect from, TwPoint to);

/* How many hires pixels each of the sheet's is wide. */
int tw_png_sheet_scale (const TwSpriteDraft *draft);

/* Once all frames are cut, locates strange colours and bad pixel pairs. */
void tw_png_sheet_finish (TwSpriteDraft *draft);

/* Cuts a PNG along a grid, by rows. Blank cells at the end of a row make no frames. */
TwSpriteDraft *tw_png_read_grid (GFile *file, const TwSpriteOptions *options, GError **error);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (TwPngSheet, tw_png_sheet_clear)
