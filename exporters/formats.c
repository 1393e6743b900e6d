#include "exporters/formats.h"

#include <glib/gi18n.h>

#include "exporters/charpad/charpad.h"
#include "exporters/data/data.h"
#include "exporters/gif/gif.h"
#include "exporters/png/pictures.h"
#include "exporters/spritepad/spritepad.h"
#include "exporters/sprites/export.h"
#include "exporters/tiled/tiled.h"
#include "model/store/text.h"

static gboolean
write_text (const TwExportJob *job, GError **error)
{
  return tw_text_export (job->snapshot, job->path, error);
}

static gboolean
write_spritepad (const TwExportJob *job, GError **error)
{
  return tw_export_sprites (job, tw_spritepad_encode, error);
}

static gboolean
write_gif (const TwExportJob *job, GError **error)
{
  return tw_export_sprites (job, tw_gif_encode, error);
}

#define ANY_PART (TW_EXPORT_PROJECT | TW_EXPORT_AREA | TW_EXPORT_TILESET | TW_EXPORT_SPRITES)

const TwExportFormat tw_export_formats[] = {
  { "text", N_ ("Text form"), N_ ("The whole project as a folder of small files, for version control."), NULL,
    TW_EXPORT_PROJECT, write_text },
  { "charpad", N_ ("CharPad project"), N_ ("One area or tileset, with its collision as materials."), "ctm",
    TW_EXPORT_AREA | TW_EXPORT_TILESET, tw_charpad_export },
  { "tiled", N_ ("Tiled maps"),
    N_ ("A folder of maps, tilesets and a world. Edits made in Tiled can be imported again."), NULL,
    TW_EXPORT_PROJECT | TW_EXPORT_AREA, tw_tiled_export },
  { "png", N_ ("PNG picture"),
    N_ ("An area, a tileset's tiles or a sheet of sprite frames, with C64 colour numbers as indices."), "png",
    TW_EXPORT_AREA | TW_EXPORT_TILESET | TW_EXPORT_SPRITES, tw_png_export },
  { "spritepad", N_ ("SpritePad file"), N_ ("Frames as hardware sprites, with their animations."), "spd",
    TW_EXPORT_SPRITES, write_spritepad },
  { "gif", N_ ("Animated GIF"), N_ ("Frames or an animation, to show on the web."), "gif", TW_EXPORT_SPRITES,
    write_gif },
  { "raw", N_ ("Raw binaries"), N_ ("Chars, tiles, maps and sprites as a folder of tables, with a list of constants."),
    NULL, ANY_PART, tw_raw_export },
  { "ca65", N_ ("ca65 source"), N_ ("The raw tables, with labels and named constants."), "s", ANY_PART,
    tw_ca65_export },
  { "acme", N_ ("ACME source"), N_ ("The raw tables, with labels and named constants."), "a", ANY_PART,
    tw_acme_export },
  { "kickass", N_ ("Kick Assembler source"), N_ ("The raw tables, with labels and named constants."), "asm", ANY_PART,
    tw_kick_export },
  { "c", N_ ("C source"), N_ ("The raw tables as arrays, with named constants."), "c", ANY_PART, tw_c_export },
  { 0 },
};

const TwExportFormat *
tw_export_format_find (const char *name)
{
  for (const TwExportFormat *format = tw_export_formats; format->name != NULL; format++) {
    if (g_str_equal (format->name, name))
      return format;
  }
  return NULL;
}

char *
tw_export_format_names (TwExportSubjects subjects)
{
  GString *names = g_string_new (NULL);

  for (const TwExportFormat *format = tw_export_formats; format->name != NULL; format++) {
    if (format->subjects & subjects)
      g_string_append_printf (names, "%s%s", names->len > 0 ? ", " : "", format->name);
  }
  return g_string_free (names, FALSE);
}

static gboolean
write_first_area (const TwExportFormat *format, TwExportJob job, GError **error)
{
  const TwList areas = tw_snapshot_list (job.snapshot, TW_KIND_AREA);

  job.area = areas.items[0];
  if (job.area == NULL)
    return tw_fail (error, TW_ERROR_NOT_FOUND, "The project has no areas to export.");
  if (areas.length > 1)
    tw_export_note (&job, "A %s holds one area, so this is the first of %u, \"%s\".", _ (format->title), areas.length,
                    job.area->base.name);
  return format->write (&job, error);
}

gboolean
tw_export (const TwExportFormat *format, const TwExportJob *job, GError **error)
{
  const TwExportSubjects asked = (job->area != NULL ? TW_EXPORT_AREA : 0) |
                                 (job->tileset != NULL ? TW_EXPORT_TILESET : 0) |
                                 (job->sprite != NULL || job->animation != NULL ? TW_EXPORT_SPRITES : 0);

  if ((asked & ~format->subjects) != 0)
    return tw_fail (error, TW_ERROR_INVALID, "The format %s has no place for what was chosen.", format->name);
  if (asked == 0 && (format->subjects & (TW_EXPORT_PROJECT | TW_EXPORT_SPRITES)) == 0)
    return write_first_area (format, *job, error);
  return format->write (job, error);
}

void
tw_export_note (const TwExportJob *job, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  g_ptr_array_add (job->notes, g_strdup_vprintf (_ (format), arguments));
  va_end (arguments);
}

gboolean
tw_export_save (const TwExportJob *job, GBytes *bytes, GError **error)
{
  g_autoptr (GBytes) taken = bytes;

  return taken != NULL &&
         g_file_set_contents (job->path, g_bytes_get_data (taken, NULL), (gssize) g_bytes_get_size (taken), error);
}
