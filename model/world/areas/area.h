/* Making, changing and deleting whole areas. Each edit is one undo step. None makes areas overlap; bounds count tiles
 * of the world. */
#pragma once

#include "model/project.h"

typedef struct {
  const char *name; /* NULL: one that is free */
  TwRect bounds;
  TwId level, tileset; /* none: a new one */
  TwId like;           /* an area whose colours and mode it takes, if that has the same tileset; may be none */
} TwAreaPlan;

/* An empty area. Returns its id, or none. */
TwId tw_area_create (TwProject *project, const TwAreaPlan *plan, GError **error);

/* A copy beside the original, with its things. Links within the area stay within the copy. Returns its id, or none. */
TwId tw_area_duplicate (TwProject *project, TwId area, GError **error);

gboolean tw_area_move (TwProject *project, TwId area, TwPoint to, GError **error);
gboolean tw_area_set_level (TwProject *project, TwId area, TwId level, GError **error);

/* Also unlinks the objects that led there, and unsets the game's start if it was there. */
gboolean tw_area_delete (TwProject *project, TwId area, GError **error);

/* The TwObjects of other areas whose targets are in this one. They are borrowed from the snapshot. */
GPtrArray *tw_area_incoming_links (TwSnapshot *snapshot, TwId area);

/* `at` is the tile of the area that holds the player's feet. */
gboolean tw_game_set_start (TwProject *project, TwId area, TwPoint at, GError **error);
