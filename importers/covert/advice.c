/* The editors write many files beside their own, and people pick the wrong one. */
#include <string.h>

#include "importers/covert/covert.h"
#include "importers/file.h"

#define EXPORT_DIGITS 2

/* The length of "world" in "world00". */
static int
source_stem_length (const char *stem)
{
  int length = (int) strlen (stem);

  if (length > EXPORT_DIGITS && g_ascii_isdigit (stem[length - 1]) && g_ascii_isdigit (stem[length - 2]))
    return length - EXPORT_DIGITS;
  return length;
}

gboolean
tw_covert_refuse_world_export (TwImportJob *job, GError **error)
{
  return tw_fail (error, TW_ERROR_INVALID,
                  "\"%s\" is an export for the C64, not the world editor's own file. Import \"%.*s.map\" instead.",
                  job->file_name, source_stem_length (job->stem), job->stem);
}

gboolean
tw_covert_refuse_sprite_export (TwImportJob *job, GError **error)
{
  return tw_fail (error, TW_ERROR_INVALID,
                  "\"%s\" is an export for the C64, not the sprite editor's own file. Import \"%s\" instead.",
                  job->file_name, job->stem);
}

gboolean
tw_covert_refuse_shapes (TwImportJob *job, GError **error)
{
  g_autofree char *source_name = g_strdup_printf ("%.*s.map", source_stem_length (job->stem), job->stem);
  g_autofree char *map_name = g_strconcat (job->stem, ".map", NULL);
  g_autoptr (GFile) source = tw_file_find_beside (job->file, source_name);

  if (source != NULL && !g_str_equal (source_name, map_name))
    return tw_covert_refuse_world_export (job, error);
  return tw_fail (error, TW_ERROR_INVALID,
                  "\"%s\" is not a whole world. Import the \"%s\" that belongs with it, which brings these shapes too.",
                  job->file_name, map_name);
}
