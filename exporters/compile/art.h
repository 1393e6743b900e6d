/* The tiles that an area can show: its map, and its objects' frames over that. */
#pragma once

#include "model/snapshot.h"

typedef struct {
  const TwObject *object;
  TwRect cells; /* within the area */
  guint count;  /* of frames; at least two */
  TwId *frames; /* each one's tiles by rows, with the map's own in its holes */
} TwObjectArt;

typedef struct {
  const TwArea *area;
  TwGrid grid;     /* with each object's first frame */
  GArray *objects; /* TwObjectArt, for those whose picture changes */
} TwAreaArt;

void tw_area_art_init (TwAreaArt *art, TwSnapshot *snapshot, const TwArea *area);
void tw_area_art_clear (TwAreaArt *art);

/* Whether the frames differ in a cell, which is counted by rows. */
gboolean tw_object_art_changes (const TwObjectArt *art, int cell);
