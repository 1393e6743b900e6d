/* How often the areas of a tileset show each tile. */
#pragma once

#include "model/snapshot.h"

typedef struct {
  const TwTile *tile;
  guint cells[2];  /* that show it, in mixed areas and in hires ones */
  gboolean shown;  /* in a cell, or in a later frame of an object */
  gboolean locked; /* part of a char animation or of an object's changing frames, or from another tileset */
  TwId area;       /* its first cell; none if no cell shows it */
  TwPoint at;
} TwSighting;

typedef struct {
  GArray *tiles;     /* TwSighting: the tileset's tiles in order, then any others that its areas show */
  gboolean modes[2]; /* whether it has mixed areas, and hires ones */
  gboolean empty;    /* some cell shows empty space */
} TwSurvey;

TwSurvey tw_survey (TwSnapshot *snapshot, TwId tileset);
void tw_survey_clear (TwSurvey *survey);

/* Replaces `grid` with the area's map under the first frames of its objects. Free its cells. */
void tw_area_shown_grid (TwSnapshot *snapshot, const TwArea *area, TwGrid *grid);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (TwSurvey, tw_survey_clear)
