/* What a frame has besides its pixels, all handled alike: the hotspot, connect points, boxes, limbs and parts. The
 * calls that change a frame take a copy, to be stored through model/sprites/studio/edit.h. */
#pragma once

#include "model/project.h"

typedef enum {
  TW_MARK_NONE,
  TW_MARK_HOTSPOT,
  TW_MARK_POINT,
  TW_MARK_BOX,
  TW_MARK_LIMB,
  TW_MARK_PART,
  TW_N_MARK_KINDS,
} TwMarkKind;

typedef struct {
  TwMarkKind kind;
  guint index;
} TwMark;

typedef enum {
  TW_EDGE_LEFT = 1 << 0,
  TW_EDGE_RIGHT = 1 << 1,
  TW_EDGE_TOP = 1 << 2,
  TW_EDGE_BOTTOM = 1 << 3,
} TwEdges;

guint tw_mark_count (const TwFrame *frame, TwMarkKind kind);

/* "Connect Point", as in the name of an undo step. */
const char *tw_mark_kind_title (TwMarkKind kind);
const char *tw_box_kind_title (TwBoxKind kind);

/* For a list: "Weak point box, 8 × 6". */
char *tw_mark_describe (TwSnapshot *snapshot, const TwFrame *frame, TwMark mark);

/* On the frame's canvas. The hotspot and a point are a wide pixel, and a limb is as large as what it draws. */
TwRect tw_mark_bounds (TwSnapshot *snapshot, const TwFrame *frame, TwMark mark);

/* Of the marks of this kind within `reach` of `at`: `preferred` if it is one, or else the smallest. */
TwMark tw_mark_find (TwSnapshot *snapshot, const TwFrame *frame, TwMarkKind kind, TwPoint at, int reach,
                     TwMark preferred);

/* The names of the points that a limb can hang on: the frame's own, and those of the limbs before it. */
GPtrArray *tw_limb_list_points (TwSnapshot *snapshot, const TwFrame *frame, guint limb);

void tw_mark_move (TwFrame *frame, TwMark mark, int dx, int dy);
void tw_mark_remove (TwFrame *frame, TwMark mark);

/* Swaps a limb or a part with its neighbour in the list, if it has one on that side. */
TwMark tw_mark_restack (TwFrame *frame, TwMark mark, int by);

/* The edges of a box that are within `reach` of `at`; none in its middle. */
TwEdges tw_box_find_edges (const TwBox *box, TwPoint at, int reach);

/* The box keeps at least one pixel. */
void tw_box_move_edges (TwBox *box, TwEdges edges, int dx, int dy);

/* A point gets a name that is free. A limb hangs on the last point that no other limb does, or on the hotspot. */
TwMark tw_frame_add_point (TwFrame *frame, TwPoint at);
TwMark tw_frame_add_box (TwFrame *frame, TwBoxKind kind, TwRect bounds);
TwMark tw_frame_add_limb (TwSnapshot *snapshot, TwFrame *frame, TwId limb);
TwMark tw_frame_add_part (TwFrame *frame, TwPoint middle, int colour, gboolean multicolour);

/* Gives the sprite's other frames this hotspot, this connect point, or all of this frame's boxes of this box's kind.
 * Points and boxes keep their distance from the hotspot. One undo step. */
gboolean tw_mark_copy_to_all (TwProject *project, TwId frame, TwMark mark, GError **error);
