#include "importers/maps/draft.h"

#include <inttypes.h>

TwMapDraft *
tw_map_draft_new (int block_width, int block_height)
{
  TwMapDraft *draft = g_new0 (TwMapDraft, 1);

  draft->block_width = block_width;
  draft->block_height = block_height;
  draft->chars = g_array_new (FALSE, TRUE, sizeof (TwMapChar));
  draft->names = g_ptr_array_new_with_free_func (g_free);
  draft->things = g_ptr_array_new_with_free_func ((GDestroyNotify) tw_record_unref);
  return draft;
}

void
tw_map_draft_free (TwMapDraft *draft)
{
  g_array_unref (draft->chars);
  g_ptr_array_unref (draft->names);
  g_ptr_array_unref (draft->things);
  g_free (draft->cells);
  g_free (draft);
}

TwMapChar *
tw_map_draft_add_block (TwMapDraft *draft, const char *name)
{
  g_ptr_array_add (draft->names, g_strdup (name != NULL ? name : ""));
  g_array_set_size (draft->chars, draft->chars->len + draft->block_width * draft->block_height);
  return tw_map_draft_block (draft, draft->names->len - 1);
}

gboolean
tw_map_draft_set_size (TwMapDraft *draft, const TwImportJob *job, gint64 width, gint64 height, GError **error)
{
  const gint64 across = (CLAMP (width, 0, G_MAXINT) * draft->block_width + 1) / 2;
  const gint64 down = (CLAMP (height, 0, G_MAXINT) * draft->block_height + 1) / 2;

  if (across == 0 || down == 0)
    return tw_fail (error, TW_ERROR_DAMAGED, "\"%s\" is damaged: its map has no width or no height.", job->file_name);
  if (MAX (across, down) > TW_MAX_AREA_SIDE || across * down > TW_MAX_AREA_CELLS)
    return tw_fail (error, TW_ERROR_TOO_LARGE,
                    "\"%s\" is too large: its map makes %" PRId64 "x%" PRId64
                    " tiles, and the limit is %d a side and %d in all.",
                    job->file_name, across, down, TW_MAX_AREA_SIDE, TW_MAX_AREA_CELLS);
  draft->width = (int) width;
  draft->height = (int) height;
  draft->cells = g_renew (guint32, draft->cells, width * height);
  for (gint64 i = 0; i < width * height; i++)
    draft->cells[i] = TW_NO_BLOCK;
  return TRUE;
}
