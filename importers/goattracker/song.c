#include "importers/goattracker/song.h"

#include "importers/file.h"
#include "model/sound/song.h"

#define MAX_FILE_BYTES (TW_MAX_SONG_BYTES / 4 * 3) /* in base 64 */

gboolean
tw_goattracker_import_song (TwImportJob *job, GError **error)
{
  g_autoptr (GBytes) file = tw_file_read (job->file, MAX_FILE_BYTES, error);
  g_autoptr (TwScore) score = file != NULL ? tw_score_read (file, job->file_name, error) : NULL;
  TwSong *song;

  if (score == NULL)
    return FALSE;
  song = tw_import_new_subject (job, TW_KIND_SONG);
  g_free (song->data);
  song->data = g_base64_encode (g_bytes_get_data (file, NULL), g_bytes_get_size (file));
  tw_project_put (job->project, song);
  return TRUE;
}
