#include "exporters/sprites/reel.h"

#include <glib/gi18n.h>
#include <string.h>

#include "model/error.h"
#include "model/geometry.h"
#include "model/sprites/compose.h"

#define FRAME_DURATION 10 /* of frames that no animation times */

static void
clear_still (gpointer still)
{
  tw_picture_clear (&((TwStill *) still)->picture);
}

static void
add_still (TwReel *reel, const TwFrame *frame, int duration)
{
  g_array_append_vals (reel->stills, &(TwStill){ frame, { 0 }, duration }, 1);
  reel->size = (TwPoint){ MAX (reel->size.x, frame->picture.width), MAX (reel->size.y, frame->picture.height) };
}

static gboolean
add_steps (TwReel *reel, const TwAnimation *animation, GError **error)
{
  for (guint i = 0; i < animation->steps->len; i++) {
    const TwAnimationStep *step = &g_array_index (animation->steps, TwAnimationStep, i);
    const TwFrame *frame = tw_snapshot_get (reel->snapshot, TW_KIND_FRAME, step->frame);

    if (frame == NULL)
      return tw_fail (error, TW_ERROR_NOT_FOUND,
                      "Step %u of animation \"%s\" shows a frame that the project no longer has.", i + 1,
                      animation->base.name);
    add_still (reel, frame, step->duration);
  }
  return reel->stills->len > 0 ||
         tw_fail (error, TW_ERROR_INVALID, "Animation \"%s\" has no steps to export.", animation->base.name);
}

static gboolean
add_frames (TwReel *reel, const TwSprite *only, GError **error)
{
  TW_EACH (TwSprite, sprite, tw_snapshot_list (reel->snapshot, TW_KIND_SPRITE)) {
    if (only != NULL && only->base.id != sprite->base.id)
      continue;
    TW_EACH (TwFrame, frame, tw_snapshot_children (reel->snapshot, TW_KIND_FRAME, sprite->base.id))
      add_still (reel, frame, FRAME_DURATION);
  }
  return reel->stills->len > 0 || tw_fail (error, TW_ERROR_INVALID, "There are no sprite frames to export.");
}

gboolean
tw_reel_check_size (const TwReel *reel, TwPoint size, GError **error)
{
  return (gint64) reel->stills->len * size.x * size.y <= TW_MAX_REEL_PIXELS ||
         tw_fail (error, TW_ERROR_TOO_LARGE,
                  "%u frames of %dx%d pixels are too much to export: the limit is %d pixels.", reel->stills->len,
                  size.x, size.y, TW_MAX_REEL_PIXELS);
}

gboolean
tw_reel_init (TwReel *reel, TwSnapshot *snapshot, const TwSprite *sprite, const TwAnimation *animation, GError **error)
{
  *reel = (TwReel){ .snapshot = snapshot,
                    .stills = g_array_new (FALSE, FALSE, sizeof (TwStill)),
                    .animation = animation,
                    .notes = g_ptr_array_new_with_free_func (g_free) };
  g_array_set_clear_func (reel->stills, clear_still);
  if (!(animation != NULL ? add_steps (reel, animation, error) : add_frames (reel, sprite, error)) ||
      !tw_reel_check_size (reel, reel->size, error))
    return FALSE;
  for (guint i = 0; i < reel->stills->len; i++) {
    TwStill *still = &g_array_index (reel->stills, TwStill, i);
    g_auto (TwComposedFrame) composed = tw_frame_compose (snapshot, still->frame);

    still->picture = composed.picture;
    composed.picture = (TwPicture){ 0 };
    if (!composed.whole)
      g_ptr_array_add (reel->notes,
                       g_strdup_printf (_ ("Frame \"%s\" has a limb that cannot be drawn, which is left out."),
                                        still->frame->base.name));
  }
  return TRUE;
}

void
tw_reel_clear (TwReel *reel)
{
  g_clear_pointer (&reel->stills, g_array_unref);
  g_clear_pointer (&reel->notes, g_ptr_array_unref);
}

void
tw_picture_paste (TwPicture *canvas, const TwPicture *picture, TwPoint at)
{
  const TwRect to = tw_rect_intersect ((TwRect){ at.x, at.y, picture->width, picture->height },
                                       (TwRect){ 0, 0, canvas->width, canvas->height });

  for (int y = to.y; to.width > 0 && y < to.y + to.height; y++)
    memcpy (canvas->pixels + (gsize) y * canvas->width + to.x,
            picture->pixels + (gsize) (y - at.y) * picture->width + (to.x - at.x), to.width);
}
