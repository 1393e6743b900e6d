/* Pictures of chars, tiles and places on a map, for lists and previews. */
#pragma once

#include <gtk/gtk.h>

#include "model/snapshot.h"

GtkWidget *tw_picture_area_new (int width, int height, GtkDrawingAreaDrawFunc draw, gpointer data);

/* Stretches a tile's four chars, or the first alone, over `to`. */
void tw_draw_chars (cairo_t *cr, const TwChar *chars, gboolean whole_tile, const TwArea *colours, TwRect to);

typedef struct {
  TwSnapshot *snapshot;
  const TwGrid *grid;
  const TwArea *colours;
  TwRect place; /* cells, which get a frame */
  int zoom;
  void (*change) (gpointer data, TwTile *shown); /* may be NULL; gets a bytewise copy of each tile */
  gpointer data;
} TwMapPicture;

/* Draws the cells around the place, into a box at the origin. */
void tw_draw_map_picture (cairo_t *cr, const TwMapPicture *map, int width, int height);
