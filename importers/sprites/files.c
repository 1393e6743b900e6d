#include "importers/sprites/files.h"

#include "importers/aseprite/aseprite.h"
#include "importers/file.h"
#include "importers/png/sheet.h"
#include "importers/spritemate/spritemate.h"
#include "importers/spritepad/spritepad.h"

const char *const tw_sprite_file_extensions[] = { "png", "json", "spd", "spm", NULL };

gboolean
tw_is_sprite_file (GFile *file)
{
  return tw_file_has_any_extension (file, (GStrv) tw_sprite_file_extensions);
}

static TwSpriteDraft *
read_format (GFile *file, const TwSpriteOptions *options, GError **error)
{
  g_autoptr (GFile) description = NULL;

  if (tw_file_has_extension (file, "spd"))
    return tw_spritepad_read (file, options, error);
  if (tw_file_has_extension (file, "spm"))
    return tw_spritemate_read (file, options, error);
  if (tw_file_has_extension (file, "json"))
    return tw_aseprite_read (file, options, error);
  description = options->width == 0 ? tw_aseprite_find_description (file) : NULL;
  return description != NULL ? tw_aseprite_read (description, options, error) : tw_png_read_grid (file, options, error);
}

void
tw_sprite_draft_place_hotspots (TwSpriteDraft *draft)
{
  int ground = 0;

  for (guint i = 0; i < draft->frames->len; i++) {
    const TwPicture *picture = &tw_draft_frame (draft, i)->frame->picture;
    int end = picture->width * picture->height;

    while (end > 0 && picture->pixels[end - 1] == TW_TRANSPARENT)
      end--;
    ground = MAX (ground, (end + picture->width - 1) / picture->width);
  }
  for (guint i = 0; i < draft->frames->len; i++) {
    TwFrame *frame = tw_draft_frame (draft, i)->frame;

    frame->hotspot = (TwPoint){ frame->picture.width / 4 * 2, MIN (ground, frame->picture.height) };
  }
}

TwSpriteDraft *
tw_sprite_file_read (GFile *file, const TwSpriteOptions *options, GError **error)
{
  g_autoptr (TwSpriteDraft) draft = read_format (file, options, error);

  if (draft == NULL)
    return NULL;
  if (draft->frames->len == 0) {
    tw_fail (error, TW_ERROR_INVALID, "\"%s\" has no pictures in it.", draft->file_name);
    return NULL;
  }
  tw_sprite_draft_place_hotspots (draft);
  return g_steal_pointer (&draft);
}

gboolean
tw_sprite_draft_import (TwSpriteDraft *draft, TwImportJob *job, GError **error)
{
  tw_sprite_draft_fit (draft, tw_project_peek (job->project));
  if (tw_sprite_draft_put (draft, job->project, job->name != NULL ? job->name : job->stem, job->sprite.link_from,
                           error) == TW_ID_NONE)
    return FALSE;
  for (guint i = 0; i < draft->notes->len; i++)
    tw_import_note (job, "%s", (const char *) draft->notes->pdata[i]);
  return TRUE;
}

gboolean
tw_sprite_file_import (TwImportJob *job, GError **error)
{
  g_autoptr (TwSpriteDraft) draft = tw_sprite_file_read (job->file, &job->sprite, error);

  return draft != NULL && tw_sprite_draft_import (draft, job, error);
}
