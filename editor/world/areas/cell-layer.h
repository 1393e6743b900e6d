/* An overlay's marks, one for each cell, drawn as one image an area. The work of a frame grows with the view's pixels,
 * and not with its cells. The layer follows the project's areas and tiles by itself. */
#pragma once

#include "editor/world/scene.h"

typedef struct {
  /* Tiles that look alike under the overlay have one code. 0 is no mark. */
  guint16 (*code) (gpointer data, TwSnapshot *snapshot, const TwArea *area, TwId tile);
  void (*draw) (cairo_t *cr, TwRect rect, guint16 code);
  const GdkRGBA *(*colour) (guint16 code); /* for cells that are too small for a mark */
} TwCellMarks;

typedef struct TwCellLayer TwCellLayer;

/* `marks` is static. */
TwCellLayer *tw_cell_layer_new (TwProject *project, const TwCellMarks *marks, gpointer data);
void tw_cell_layer_free (TwCellLayer *layer);

/* Call when the codes have changed for a reason of your own. */
void tw_cell_layer_forget (TwCellLayer *layer);

void tw_cell_layer_draw (TwCellLayer *layer, const TwScene *scene, const TwArea *area);
