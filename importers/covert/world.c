#include "importers/covert/world.h"

#include <glib/gi18n.h>

#include "importers/covert/covert.h"
#include "importers/file.h"

#define CHUNK_HEADER_SIZE 3
#define LEVEL_ITEMS 2

const TwCovertZone *
tw_covert_zone (const TwCovertWorld *world, int zone)
{
  return &g_array_index (world->map->zones, TwCovertZone, zone);
}

gpointer
tw_covert_new_record (const TwCovertWorld *world, TwKind kind, const char *word, int number)
{
  g_autofree char *name = g_strdup_printf ("%s %s%s%d", world->prefix, word, word[0] != '\0' ? " " : "", number);

  return tw_record_new (kind, TW_ID_NONE, name);
}

void
tw_covert_note (TwCovertWorld *world, const char *thing, TwCovertPlace place, const char *format, ...)
{
  const char *where = place.zone == TW_COVERT_NO_ZONE ? world->job->file_name : world->areas[place.zone]->base.name;
  g_autofree char *text = NULL;
  va_list arguments;

  va_start (arguments, format);
  text = g_strdup_vprintf (_ (format), arguments);
  va_end (arguments);
  /* Translators: the last %s is the rest of the sentence, such as "has no type and was left out". */
  tw_import_note (world->job, "The %s at %d,%d in \"%s\" %s.", thing, place.at.x, place.at.y, where, text);
}

gboolean
tw_covert_check_place (TwCovertWorld *world, const char *thing, TwCovertPlace place)
{
  const TwRect *zone = place.zone != TW_COVERT_NO_ZONE ? &tw_covert_zone (world, place.zone)->bounds : NULL;

  if (zone != NULL && place.at.x < zone->width && place.at.y < zone->height)
    return TRUE;
  if (zone != NULL)
    tw_covert_note (world, thing, place, "lies outside its zone and was left out");
  else
    tw_covert_note (world, thing, place, "lies outside every zone and was left out");
  return FALSE;
}

void
tw_covert_note_unknown_flags (TwCovertWorld *world, const char *thing, TwCovertPlace place, int flags)
{
  if (flags != 0)
    tw_covert_note (world, thing, place, "has flags of no known meaning ($%02X), which were not kept", (guint) flags);
}

static void
world_clear (TwCovertWorld *world)
{
  g_free (world->prefix);
  g_clear_pointer (&world->map_bytes, g_bytes_unref);
  g_clear_pointer (&world->shape_bytes, g_bytes_unref);
  g_clear_pointer (&world->map, tw_covert_map_free);
  g_clear_pointer (&world->charsets, g_array_unref);
  for (int i = 0; i < TW_COVERT_N_TYPES; i++)
    g_free (world->type_names[i]);
  g_free (world->tilesets);
  g_free (world->areas);
  g_free (world->first_frames);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (TwCovertWorld, world_clear)

/* An exported level starts with its own size, its number of items, and the offset of the first. */
static gboolean
is_exported_level (GBytes *bytes)
{
  g_auto (TwReader) reader = tw_reader_new (bytes, "");

  return (gsize) tw_read_u16 (&reader) + CHUNK_HEADER_SIZE == reader.size && tw_read_u8 (&reader) == LEVEL_ITEMS &&
         tw_read_u16 (&reader) == LEVEL_ITEMS * 2;
}

static gboolean
load_map (TwCovertWorld *world, GError **error)
{
  world->map_bytes = tw_file_read (world->job->file, TW_MAX_IMPORT_SIZE, error);
  if (world->map_bytes == NULL)
    return FALSE;
  world->map = tw_covert_read_map (world->map_bytes, world->job->file_name, error);
  if (world->map == NULL && is_exported_level (world->map_bytes)) {
    g_clear_error (error);
    tw_covert_refuse_world_export (world->job, error);
  }
  return world->map != NULL;
}

static gboolean
load_charsets (TwCovertWorld *world, GError **error)
{
  g_autofree char *wanted = g_strconcat (world->job->stem, ".chr", NULL);
  g_autoptr (GFile) file = tw_file_find_beside (world->job->file, wanted);
  g_autofree char *file_name = NULL;
  g_auto (TwReader) reader = { 0 };

  if (file == NULL)
    return tw_fail (error, TW_ERROR_NOT_FOUND, "\"%s\" needs its shapes: put \"%s\" in the same folder.",
                    world->job->file_name, wanted);
  world->shape_bytes = tw_file_read (file, TW_MAX_IMPORT_SIZE, error);
  if (world->shape_bytes == NULL)
    return FALSE;
  file_name = tw_file_name (file);
  reader = tw_reader_new (world->shape_bytes, file_name);
  world->charsets = tw_covert_read_charsets (&reader, error);
  return world->charsets != NULL;
}

static gboolean
prefix_is_taken (TwSnapshot *snapshot, const char *prefix)
{
  static const TwKind kinds[] = { TW_KIND_AREA, TW_KIND_LEVEL, TW_KIND_TILESET };
  g_autofree char *start = g_strconcat (prefix, " ", NULL);

  for (gsize i = 0; i < G_N_ELEMENTS (kinds); i++) {
    TW_EACH (TwRecord, record, tw_snapshot_list (snapshot, kinds[i])) {
      if (g_str_has_prefix (record->name, start))
        return TRUE;
    }
  }
  return FALSE;
}

/* "world", or "world (2)" for the second import, so that the numbers that follow stay those of the source. */
static char *
choose_prefix (TwImportJob *job)
{
  const char *wanted = job->name != NULL ? job->name : job->stem;
  char *prefix = g_strdup (wanted);

  for (int copy = 2; prefix_is_taken (tw_project_peek (job->project), prefix); copy++) {
    g_free (prefix);
    prefix = g_strdup_printf ("%s (%d)", wanted, copy);
  }
  return prefix;
}

gboolean
tw_covert_import_world (TwImportJob *job, GError **error)
{
  g_auto (TwCovertWorld) world = { .job = job, .prefix = choose_prefix (job) };

  if (!load_map (&world, error) || !load_charsets (&world, error) ||
      !tw_covert_read_names (job, world.type_names, error))
    return FALSE;
  tw_covert_find_object_frames (&world);
  if (!tw_covert_add_tilesets (&world, error))
    return FALSE;
  tw_covert_add_areas (&world);
  tw_covert_add_objects (&world);
  tw_covert_add_actors (&world);
  return TRUE;
}
