/* Moving an area's edges. The map and all on it stay where they are in the world, except that a side door follows its
 * side, and that the game's start moves in if it would be cut off. */
#pragma once

#include "model/project.h"

typedef struct {
  guint tiles;       /* painted cells */
  GPtrArray *things; /* the placed records that would be wholly outside; borrowed from the snapshot */
  gboolean moves_start;
} TwLosses;

/* What tw_area_resize would cut off. */
TwLosses tw_area_losses (TwSnapshot *snapshot, const TwArea *area, TwRect bounds);
void tw_losses_clear (TwLosses *losses);

/* `bounds` count tiles of the world. Deletes what is cut off, and unlinks what led to it. One undo step. */
gboolean tw_area_resize (TwProject *project, TwId area, TwRect bounds, GError **error);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (TwLosses, tw_losses_clear)
