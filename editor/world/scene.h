/* What the world's tools and overlays draw on, and the ways from an area's tiles to the widget's pixels. */
#pragma once

#include "editor/app/document.h"
#include "editor/canvas/draw.h"
#include "editor/canvas/viewport.h"
#include "model/geometry.h"

/* Below this zoom, objects and actors would only hide the map. */
#define TW_THINGS_ZOOM 0.2

/* Below this one, they are plain marks, with no pictures or names. */
#define TW_DETAILED_ZOOM 0.5

typedef struct {
  cairo_t *cr;
  const TwViewport *viewport;
  PangoLayout *layout; /* for tw_draw_tag */
  TwDocument *document;
  TwSnapshot *snapshot;
} TwScene;

/* All of an area's cells, from 0,0. */
TwRect tw_area_cells (const TwArea *area);

/* Some of an area's cells, as pixels of the world. */
TwRect tw_area_pixels (const TwArea *area, TwRect cells);

/* The same, as pixels of the widget. */
TwRect tw_scene_place (const TwScene *scene, const TwArea *area, TwRect cells);
TwRect tw_scene_place_cell (const TwScene *scene, const TwArea *area, TwPoint cell);

/* The widget's own rectangle. */
TwRect tw_scene_bounds (const TwScene *scene);

/* The cells of the area that are in view. */
TwRect tw_scene_visible_cells (const TwScene *scene, const TwArea *area);

/* A thing's name above its rectangle of the widget, if the zoom leaves room for names. */
void tw_scene_draw_name (const TwScene *scene, TwRect thing, const char *name);
