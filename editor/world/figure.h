/* Draws someone standing on the map: an actor, or the player. */
#pragma once

#include "editor/world/scene.h"

typedef struct {
  TwId sprite;  /* its first frame is drawn; with none, a box */
  TwPoint feet; /* a pixel of the world */
  gboolean faces_left;
  double opacity;
  const GdkRGBA *colour; /* of the box */
} TwFigure;

/* Returns the rectangle of the widget that it covers. */
TwRect tw_figure_draw (const TwScene *scene, const TwFigure *figure);

/* The player, as a game that starts in this cell shows them. */
void tw_figure_draw_start (const TwScene *scene, const TwArea *area, TwPoint cell, const char *name, double opacity);
