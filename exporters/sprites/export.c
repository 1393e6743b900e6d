#include "exporters/sprites/export.h"

gboolean
tw_export_sprites (const TwExportJob *job, GBytes *(*encode) (TwReel *reel, GError **error), GError **error)
{
  g_auto (TwReel) reel = { 0 };

  if (!tw_reel_init (&reel, job->snapshot, job->sprite, job->animation, error) ||
      !tw_export_save (job, encode (&reel, error), error))
    return FALSE;
  for (guint i = 0; i < reel.notes->len; i++)
    tw_export_note (job, "%s", (char *) reel.notes->pdata[i]);
  return TRUE;
}
