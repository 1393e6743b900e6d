/* Edits of a shape's cells. Each is one undo step, unless it is made inside a larger one. Cells that lie outside the
 * shape are passed over. */
#pragma once

#include "model/project.h"

typedef struct {
  int repeats;          /* the other cells of this shape that hold the same tile */
  int shapes;           /* the other shapes that hold it */
  const TwShape *other; /* the first of those */
} TwSharing;

/* One for each cell, by rows. Free it with g_free. */
TwSharing *tw_shape_sharing (TwSnapshot *snapshot, const TwShape *shape);

/* Gives each of these cells, or all if `cells` is NULL, a tile that nothing else in the tileset's shapes holds. The
 * shape's places on the maps (see stamps.h) take the copies too, so they still follow the shape. Nothing looks or
 * collides differently. */
gboolean tw_shape_unshare (TwProject *project, TwId shape_id, const TwPoint *cells, guint count, GError **error);

/* Makes holes of the cells. A tile stays wherever else it is used. */
gboolean tw_shape_make_holes (TwProject *project, TwId shape_id, const TwPoint *cells, guint count, GError **error);

/* Mirrors the shape, and its places on the maps. From left to right, slopes and conveyors turn with it. Other shapes
 * stay as they are. `hires_area` says how to read the chars. */
gboolean tw_shape_flip (TwProject *project, TwId shape_id, gboolean vertically, gboolean hires_area, GError **error);

typedef enum {
  TW_COLLISION_PEN_NONE,   /* clears all */
  TW_COLLISION_PEN_ADD,    /* `kind`; a conveyor replaces its opposite */
  TW_COLLISION_PEN_REMOVE, /* `kind` */
  TW_COLLISION_PEN_SLOPE,
} TwCollisionPenAction;

typedef struct {
  TwCollisionPenAction action;
  TwCollision kind;
  TwSlope slope;
} TwCollisionPen;

/* A slope or a conveyor needs a surface, so a tile that is neither ground nor wall becomes ground. A hole that gets
 * any collision becomes a blank tile. */
gboolean tw_shape_paint_collision (TwProject *project, TwId shape_id, const TwPoint *cells, guint count,
                                   TwCollisionPen pen, GError **error);
