#include "model/sprites/studio/rotate.h"

#include <glib/gi18n.h>
#include <math.h>

#include "model/editing.h"
#include "model/geometry.h"
#include "model/sprites/compose.h"
#include "model/sprites/studio/edit.h"
#include "model/sprites/studio/frame-canvas.h"
#include "model/sprites/studio/library.h"
#include "model/sprites/studio/marks.h"

#define FULL_TURN 360
#define STEP_DURATION 4 /* video frames */
#define NUDGE 1e-6      /* settles a sample that falls on an edge, whatever the rounding */

typedef struct {
  double x, y;
} Vector;

typedef struct {
  const TwComposedFrame *source;
  int unit; /* the width of its pixels */
  TwRect ink;
  Vector pivot;
  guint uses[TW_TRANSPARENT + 1]; /* of each colour */
  double degrees, sine, cosine;
} Turner;

static void
set_angle (Turner *turner, TwRotation rotation, int frame)
{
  turner->degrees = (double) rotation.arc * frame / (rotation.count - (ABS (rotation.arc) < FULL_TURN));
  turner->sine = sin (turner->degrees * G_PI / 180);
  turner->cosine = cos (turner->degrees * G_PI / 180);
}

/* `direction` is 1 to turn, and -1 to turn back. */
static Vector
turn (const Turner *turner, double x, double y, int direction)
{
  const double dx = x - turner->pivot.x, dy = y - turner->pivot.y, sine = direction * turner->sine;

  return (Vector){ turner->pivot.x + dx * turner->cosine - dy * sine + NUDGE,
                   turner->pivot.y + dx * sine + dy * turner->cosine + NUDGE };
}

/* `column` counts the picture's own pixels, wide or not. */
static guint8
colour_at (const Turner *turner, int column, int row)
{
  const TwPicture *picture = &turner->source->picture;
  const TwPoint at = { column * turner->unit, row };

  return tw_rect_contains (turner->ink, at) ? picture->pixels[at.y * picture->width + at.x] : TW_TRANSPARENT;
}

/* Where the two neighbours at a pixel's corner agree, and their colour does not go on around it, they are a slanted
 * edge, which cuts that corner off. */
static guint8
sample (const Turner *turner, Vector at)
{
  const int column = (int) floor (at.x / turner->unit), row = (int) floor (at.y);
  const Vector off = { at.x / turner->unit - column - 0.5, at.y - row - 0.5 };
  const int dx = off.x < 0 ? -1 : 1, dy = off.y < 0 ? -1 : 1;
  const guint8 beside = colour_at (turner, column + dx, row);

  if (fmod (turner->degrees, 90) != 0 && fabs (off.x) + fabs (off.y) > 0.5 &&
      beside == colour_at (turner, column, row + dy) && beside != colour_at (turner, column - dx, row) &&
      beside != colour_at (turner, column, row - dy))
    return beside;
  return colour_at (turner, column, row);
}

/* Of the halves of a wide pixel the rarer colour wins, which keeps thin lines and eyes. */
static guint8
turned_pixel (const Turner *turner, int x, int y)
{
  const guint8 first = sample (turner, turn (turner, x + 0.5, y + 0.5, -1));
  const guint8 last = sample (turner, turn (turner, x + turner->unit - 0.5, y + 0.5, -1));

  return turner->uses[last] < turner->uses[first] ? last : first;
}

static TwPoint
turn_point (const Turner *turner, int x, int y)
{
  const Vector to = turn (turner, x + turner->unit / 2.0, y + 0.5, 1);
  const int phase = x & (turner->unit - 1);

  return (TwPoint){ (int) floor ((to.x - phase) / turner->unit) * turner->unit + phase, (int) floor (to.y) };
}

/* The upright rectangle around the turned one. */
static TwRect
turn_rect (const Turner *turner, TwRect rect)
{
  const Vector middle = turn (turner, rect.x + rect.width / 2.0, rect.y + rect.height / 2.0, 1);
  const double width = fabs (rect.width * turner->cosine) + fabs (rect.height * turner->sine);
  const double height = fabs (rect.width * turner->sine) + fabs (rect.height * turner->cosine);

  return (TwRect){ (int) floor (middle.x - width / 2 + 0.5), (int) floor (middle.y - height / 2 + 0.5),
                   (int) lround (width), (int) lround (height) };
}

/* What the turned picture covers, in whole pixels of its own. */
static TwRect
find_turned_ink (const Turner *turner)
{
  const TwRect near = tw_rect_grow (turn_rect (turner, turner->ink), 2);
  TwRect ink = { 0 };

  for (int y = near.y; y < near.y + near.height; y++) {
    for (int x = near.x & -turner->unit; x < near.x + near.width; x += turner->unit) {
      if (turned_pixel (turner, x, y) != TW_TRANSPARENT)
        ink = tw_rect_union (ink, (TwRect){ x, y, turner->unit, 1 });
    }
  }
  return ink;
}

static TwFrame *
make_frame (const Turner *turner, const TwFrame *original, const char *title, TwRect room)
{
  const TwComposedFrame *source = turner->source;
  g_autofree char *name = g_strdup_printf ("%s %ld°", title, lround (turner->degrees));
  TwFrame *frame = tw_record_new (TW_KIND_FRAME, original->base.owner, name);

  tw_picture_reset (&frame->picture, room.width, room.height);
  for (int i = 0; i < room.width * room.height; i++)
    frame->picture.pixels[i] =
        turned_pixel (turner, room.x + (i % room.width & -turner->unit), room.y + i / room.width);
  frame->hotspot = (TwPoint){ original->hotspot.x - room.x, original->hotspot.y - room.y };
  for (guint i = 0; i < source->connect_points->len; i++) {
    const TwConnectPoint *point = &g_array_index (source->connect_points, TwConnectPoint, i);
    const TwPoint to = turn_point (turner, point->x, point->y);

    if (tw_composed_frame_find_point (source, point->name) == point)
      g_array_append_vals (frame->connect_points,
                           &(TwConnectPoint){ g_strdup (point->name), to.x - room.x, to.y - room.y }, 1);
  }
  for (guint i = 0; i < source->boxes->len; i++) {
    const TwBox *box = &g_array_index (source->boxes, TwBox, i);
    const TwRect to = turn_rect (turner, (TwRect){ box->x, box->y, box->width, box->height });

    tw_mark_move (frame, tw_frame_add_box (frame, box->kind, to), -room.x, -room.y);
  }
  return frame;
}

static gboolean
check_rotation (const Turner *turner, TwRotation rotation, GError **error)
{
  if (rotation.count < 2 || rotation.count > TW_MAX_ROTATION_FRAMES)
    return tw_fail (error, TW_ERROR_INVALID, "A rotation has from 2 to %d frames.", TW_MAX_ROTATION_FRAMES);
  if (rotation.arc == 0 || rotation.arc < -FULL_TURN || rotation.arc > FULL_TURN)
    return tw_fail (error, TW_ERROR_INVALID, "A rotation turns by 1 to %d degrees, either way.", FULL_TURN);
  if (turner->ink.width == 0)
    return tw_fail (error, TW_ERROR_INVALID, "The frame is empty, so there is nothing to turn.");
  return tw_canvas_check_size ((TwPoint){ turner->ink.width, turner->ink.height }, error);
}

GPtrArray *
tw_frame_rotate (TwSnapshot *snapshot, const TwFrame *frame, TwRotation rotation, GError **error)
{
  g_auto (TwComposedFrame) source = tw_frame_compose (snapshot, frame);
  g_autofree char *title = tw_sprites_title (snapshot, frame);
  Turner turner = { &source, tw_picture_is_wide (&source.picture) ? 2 : 1, .ink = tw_picture_ink (&source.picture) };
  TwRect room = { 0 };

  if (!check_rotation (&turner, rotation, error))
    return NULL;
  for (int i = 0; i < source.picture.width * source.picture.height; i++)
    turner.uses[source.picture.pixels[i]]++;
  turner.uses[TW_TRANSPARENT] = G_MAXUINT;
  turner.pivot = rotation.about_middle
                     ? (Vector){ turner.ink.x + turner.ink.width / 2.0, turner.ink.y + turner.ink.height / 2.0 }
                     : (Vector){ frame->hotspot.x + turner.unit / 2.0, frame->hotspot.y + 0.5 };
  for (int i = 0; i < rotation.count; i++) {
    set_angle (&turner, rotation, i);
    room = tw_rect_union (room, find_turned_ink (&turner));
  }
  if (room.width > TW_CANVAS_WIDTH || room.height > TW_CANVAS_HEIGHT) {
    tw_fail (error, TW_ERROR_TOO_LARGE, "The picture needs %d × %d pixels to turn, but a canvas has up to %d × %d.",
             room.width, room.height, TW_CANVAS_WIDTH, TW_CANVAS_HEIGHT);
    return NULL;
  }

  GPtrArray *frames = g_ptr_array_new_with_free_func ((GDestroyNotify) tw_record_unref);

  for (int i = 0; i < rotation.count; i++) {
    set_angle (&turner, rotation, i);
    g_ptr_array_add (frames, make_frame (&turner, frame, title, room));
  }
  return frames;
}

static TwId
put_with_free_name (TwProject *project, gpointer record)
{
  const TwRecord *base = record;
  g_autofree char *name = tw_sprites_free_name (tw_project_peek (project), base->kind, base->owner, base->name);

  tw_record_set_name (record, name);
  return tw_project_put (project, record);
}

TwId
tw_frame_add_rotations (TwProject *project, TwId id, TwRotation rotation, GError **error)
{
  const TwFrame *frame = tw_editing_require (project, TW_KIND_FRAME, id, error);
  g_autoptr (GPtrArray) frames =
      frame != NULL ? tw_frame_rotate (tw_project_peek (project), frame, rotation, error) : NULL;

  if (frames == NULL)
    return TW_ID_NONE;

  TwSnapshot *before = tw_sprites_begin (project, _ ("Generate Rotations"));
  TwAnimation *animation = tw_record_new (TW_KIND_ANIMATION, frame->base.owner, _ ("rotation"));

  animation->repeat = ABS (rotation.arc) == FULL_TURN ? TW_REPEAT_LOOP : TW_REPEAT_PING_PONG;
  while (frames->len > 0) {
    const TwAnimationStep step = { put_with_free_name (project, g_ptr_array_steal_index (frames, 0)), STEP_DURATION };

    g_array_append_val (animation->steps, step);
  }
  id = put_with_free_name (project, animation);
  return tw_sprites_commit (project, before, error) ? id : TW_ID_NONE;
}
