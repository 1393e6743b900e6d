/* What a tileset costs in a build, for the editor's meters and overlays. Any thread may ask. */
#pragma once

#include "exporters/compile/tiles.h"

/* The estimated cycles of a redraw, for the view that the camera has with each of an area's tiles in its middle. */
typedef struct {
  TwId area;
  int width, height;
  TwRect dearest; /* view */
  int most;
  guint16 cycles[];
} TwRedrawEstimate;

typedef struct {
  guint chars, tiles; /* distinct, in what the tileset's areas show */

  /* The rest is known only if both are within their limits. */
  gboolean fits;
  GHashTable *methods;                 /* TwId * -> TwColourMethod, for each tile shown; TW_ID_NONE is empty space */
  guint cells[TW_COLOUR_BY_TABLE + 1]; /* how many of the areas' cells use each method */
  int redraw_cycles;                   /* of the dearest view */
  GHashTable *estimates;               /* a set of TwRedrawEstimate, by TwId *, for each area that scrolls */
} TwTilesetReport;

/* What the beam allows a redraw. */
#define TW_NTSC_REDRAW_CYCLES 20000
#define TW_PAL_REDRAW_CYCLES 22500

TwTilesetReport *tw_tileset_report (TwSnapshot *snapshot, TwId tileset);
void tw_tileset_report_free (TwTilesetReport *report);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TwTilesetReport, tw_tileset_report_free)
