#include "importers/sprites/draft.h"

#include <glib/gi18n.h>

#include "importers/file.h"

#define MAX_NAME 100 /* characters */

static void
clear_frame (gpointer data)
{
  TwDraftFrame *frame = data;

  tw_record_unref (frame->frame);
  g_free (frame->marks);
}

TwSpriteDraft *
tw_sprite_draft_new (GFile *file, TwDraftSource source, const TwSpriteOptions *options)
{
  TwSpriteDraft *draft = g_new0 (TwSpriteDraft, 1);

  draft->file = g_object_ref (file);
  draft->file_name = tw_file_name (file);
  draft->source = source;
  draft->options = *options;
  draft->options.link_from = NULL;
  draft->frames = g_array_new (FALSE, TRUE, sizeof (TwDraftFrame));
  g_array_set_clear_func (draft->frames, clear_frame);
  draft->animations = g_ptr_array_new_with_free_func ((GDestroyNotify) tw_record_unref);
  draft->notes = g_ptr_array_new_with_free_func (g_free);
  return draft;
}

void
tw_sprite_draft_free (TwSpriteDraft *draft)
{
  g_object_unref (draft->file);
  g_free (draft->file_name);
  g_array_unref (draft->frames);
  g_ptr_array_unref (draft->animations);
  g_ptr_array_unref (draft->notes);
  g_free (draft);
}

void
tw_draft_note (TwSpriteDraft *draft, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  g_ptr_array_add (draft->notes, g_strdup_vprintf (_ (format), arguments));
  va_end (arguments);
}

gboolean
tw_draft_check_frames (const TwSpriteDraft *draft, guint count, int width, int height, GError **error)
{
  if (count > TW_MAX_DRAFT_FRAMES)
    return tw_fail (error, TW_ERROR_TOO_LARGE, "\"%s\" has %u frames, but the limit is %d.", draft->file_name, count,
                    TW_MAX_DRAFT_FRAMES);
  if (width > TW_MAX_DRAFT_WIDTH || height > TW_MAX_DRAFT_HEIGHT)
    return tw_fail (error, TW_ERROR_TOO_LARGE, "\"%s\" has frames of %dx%d pixels, but the limit is %dx%d.%s",
                    draft->file_name, width, height, TW_MAX_DRAFT_WIDTH, TW_MAX_DRAFT_HEIGHT,
                    draft->source == TW_SOURCE_GRID ? _ (" Give a smaller grid or, for a level's mock-up, --as map.")
                                                    : "");
  if ((gint64) count * width * height > TW_MAX_DRAFT_PIXELS)
    return tw_fail (error, TW_ERROR_TOO_LARGE,
                    "\"%s\" has %u frames of %dx%d pixels, but the limit is %d pixels in all.", draft->file_name, count,
                    width, height, TW_MAX_DRAFT_PIXELS);
  return TRUE;
}

gboolean
tw_draft_check_animations (const TwSpriteDraft *draft, guint count, GError **error)
{
  return count <= TW_MAX_DRAFT_ANIMATIONS ||
         tw_fail (error, TW_ERROR_TOO_LARGE, "\"%s\" has %u animations, but the limit is %d.", draft->file_name, count,
                  TW_MAX_DRAFT_ANIMATIONS);
}

static gpointer
new_record (TwKind kind, const char *name, guint number)
{
  g_autofree char *valid = g_strstrip (g_utf8_make_valid (name != NULL ? name : "", -1));
  g_autofree char *chosen = valid[0] != '\0' ? g_utf8_substring (valid, 0, MIN (g_utf8_strlen (valid, -1), MAX_NAME))
                                             : g_strdup_printf ("%s %u", tw_kind_name (kind), number);

  return tw_record_new (kind, TW_ID_NONE, chosen);
}

TwDraftFrame *
tw_draft_add_frame (TwSpriteDraft *draft, const char *name, int width, int height)
{
  const guint index = draft->frames->len;
  TwDraftFrame added = { .frame = new_record (TW_KIND_FRAME, name, index),
                         .cell = { 0, (int) index },
                         .marks = g_malloc0_n (width, height) };

  tw_picture_reset (&added.frame->picture, width, height);
  g_array_append_val (draft->frames, added);
  return tw_draft_frame (draft, index);
}

TwAnimation *
tw_draft_add_animation (TwSpriteDraft *draft, const char *name, TwRepeat repeat)
{
  TwAnimation *animation = new_record (TW_KIND_ANIMATION, name, draft->animations->len);

  animation->repeat = repeat;
  g_ptr_array_add (draft->animations, animation);
  return animation;
}

void
tw_draft_add_step (const TwSpriteDraft *draft, TwAnimation *animation, guint frame, int duration)
{
  const TwAnimationStep step = { tw_draft_frame (draft, frame)->frame->base.id, CLAMP (duration, 1, G_MAXUINT8) };

  g_array_append_val (animation->steps, step);
}

guint
tw_draft_count_marks (const TwSpriteDraft *draft, TwPixelMark mark, guint *frame, TwPoint *at)
{
  guint count = 0;

  for (guint i = 0; i < draft->frames->len; i++) {
    const TwDraftFrame *each = tw_draft_frame (draft, i);
    const TwPicture *picture = &each->frame->picture;

    for (int pixel = 0; pixel < picture->width * picture->height; pixel++) {
      if ((each->marks[pixel] & mark) != 0 && count++ == 0) {
        *frame = i;
        *at = (TwPoint){ pixel % picture->width, pixel / picture->width };
      }
    }
  }
  return count;
}
