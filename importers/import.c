#include "importers/import.h"

#include <glib/gi18n.h>
#include <string.h>

#include "importers/charpad/charpad.h"
#include "importers/covert/covert.h"
#include "importers/file.h"
#include "importers/goattracker/instrument.h"
#include "importers/goattracker/song.h"
#include "importers/mockup/mockup.h"
#include "importers/picture/picture.h"
#include "importers/raw/raw.h"
#include "importers/sprites/files.h"
#include "importers/tiled/tiled.h"
#include "model/store/text.h"

typedef struct {
  const char *extension;
  TwImportFunc import;
  gboolean only_advises; /* it always fails, saying what to import instead */
} Format;

static gboolean
import_png (TwImportJob *job, GError **error)
{
  return tw_is_mock_up (job->file, &job->map, &job->sprite) ? tw_mock_up_import (job, error)
                                                            : tw_sprite_file_import (job, error);
}

static gboolean
import_json (TwImportJob *job, GError **error)
{
  const TwImportFunc tiled = tw_tiled_recognise_json (job->file);

  return tiled != NULL ? tiled (job, error) : tw_sprite_file_import (job, error);
}

static const Format formats[] = {
  { "map", tw_covert_import_world, FALSE },
  { "spr", tw_covert_import_sprite, FALSE },
  { "chr", tw_covert_refuse_shapes, TRUE },
  { "blc", tw_covert_refuse_world_export, TRUE },
  { "bli", tw_covert_refuse_world_export, TRUE },
  { "blk", tw_covert_refuse_world_export, TRUE },
  { "chc", tw_covert_refuse_world_export, TRUE },
  { "lva", tw_covert_refuse_world_export, TRUE },
  { "lvo", tw_covert_refuse_world_export, TRUE },
  { "oba", tw_covert_refuse_world_export, TRUE },
  { "res", tw_covert_refuse_sprite_export, TRUE },
  { "tmx", tw_tiled_import_map, FALSE },
  { "tmj", tw_tiled_import_map, FALSE },
  { "tsx", tw_tiled_import_tileset, FALSE },
  { "tsj", tw_tiled_import_tileset, FALSE },
  { "world", tw_tiled_import_world, FALSE },
  { "png", import_png, FALSE },
  { "json", import_json, FALSE },
  { "spd", tw_sprite_file_import, FALSE },
  { "spm", tw_sprite_file_import, FALSE },
  { "ctm", tw_charpad_import, FALSE },
  { "bin", tw_raw_import, FALSE },
  { "prg", tw_raw_import, FALSE },
  { "sng", tw_goattracker_import_song, FALSE },
  { "ins", tw_goattracker_import_instrument, FALSE },
  { "kla", tw_picture_import, FALSE },
  { "koa", tw_picture_import, FALSE },
};

GStrv
tw_import_extensions (void)
{
  g_autoptr (GStrvBuilder) extensions = g_strv_builder_new ();

  for (gsize i = 0; i < G_N_ELEMENTS (formats); i++) {
    if (!formats[i].only_advises)
      g_strv_builder_add (extensions, formats[i].extension);
  }
  return g_strv_builder_end (extensions);
}

static gboolean
import_text_form (TwImportJob *job, GError **error)
{
  return tw_text_import_with_notes (job->project, job->file, job->notes, error);
}

static gboolean
refuse_absent (TwImportJob *job, GError **error)
{
  g_autofree char *path = g_file_get_parse_name (job->file);

  return tw_fail (error, TW_ERROR_NOT_FOUND, "There is no file or folder \"%s\".", path);
}

static gboolean
refuse_unknown (TwImportJob *job, GError **error)
{
  g_auto (GStrv) extensions = tw_import_extensions ();
  g_autofree char *list = g_strjoinv (", .", extensions);

  return tw_fail (error, TW_ERROR_INVALID,
                  "\"%s\" is not a kind of file that can be imported. Known: .%s, and a project's text-form folder.",
                  job->file_name, list);
}

static TwImportFunc
choose_importer (GFile *file, const char *extension, gboolean picture)
{
  GFileType type = g_file_query_file_type (file, G_FILE_QUERY_INFO_NONE, NULL);

  if (type == G_FILE_TYPE_UNKNOWN)
    return refuse_absent;
  if (picture)
    return tw_picture_import;
  if (type == G_FILE_TYPE_DIRECTORY)
    return import_text_form;
  for (gsize i = 0; i < G_N_ELEMENTS (formats); i++) {
    if (g_ascii_strcasecmp (formats[i].extension, extension) == 0)
      return formats[i].import;
  }
  return refuse_unknown;
}

gboolean
tw_import (TwProject *project, GFile *file, const TwImportOptions *options, GError **error)
{
  g_autofree char *file_name = tw_file_name (file);
  const char *dot = strrchr (file_name, '.');
  g_autofree char *stem = tw_file_stem (file);
  g_autoptr (GPtrArray) notes = g_ptr_array_new_with_free_func (g_free);
  const TwImportOptions given = options != NULL ? *options : (TwImportOptions){ 0 };
  TwImportJob job = { project, file, file_name, stem, given.name, notes, given.sprite, given.map, given.clashes };
  TwImportFunc import = choose_importer (file, dot != NULL ? dot + 1 : "", given.picture);

  tw_project_begin (project, _ ("Import"));
  if (!import (&job, error)) {
    tw_project_abort (project);
    return FALSE;
  }
  if (!tw_project_commit (project, error))
    return FALSE;
  if (given.notes != NULL)
    g_ptr_array_extend_and_steal (given.notes, g_steal_pointer (&notes));
  return TRUE;
}
