#include "exporters/tiled/tiled.h"

#include <errno.h>
#include <string.h>

#include "exporters/plain-words.h"
#include "exporters/png/writer.h"
#include "exporters/tiled/writing.h"
#include "model/store/json.h"

#define MAX_STEM 48 /* bytes */

typedef struct {
  const TwExportJob *job;
  const char *folder;
  GHashTable *stems; /* a set of those that are taken */
  GHashTable *looks; /* from a tileset and its colours, as text, to a sheet */
  GPtrArray *sheets;
  cJSON *places; /* the world's list of maps */
} Export;

/* Lower-case ASCII, so that it is the same file on any system. Borrowed from the export. */
static const char *
take_stem (Export *export, const char *name, const char *suffix)
{
  g_autoptr (GString) base = tw_plain_words (name, '-', MAX_STEM);
  char *stem;

  g_string_append_printf (base, "%s%s", base->len == 0 ? "unnamed" : "", suffix);
  stem = g_strdup (base->str);
  for (int number = 2; g_hash_table_contains (export->stems, stem); number++) {
    g_free (stem);
    stem = g_strdup_printf ("%s-%d", base->str, number);
  }
  g_hash_table_add (export->stems, stem);
  return stem;
}

static gboolean
save (const Export *export, const char *stem, const char *ending, GString *text, GError **error)
{
  g_autoptr (GString) taken = text;
  g_autofree char *name = g_strconcat (stem, ending, NULL);
  g_autofree char *path = g_build_filename (export->folder, name, NULL);

  return g_file_set_contents (path, taken->str, (gssize) taken->len, error);
}

/* A lone map's sheet is named after it, so that it replaces none that other maps in the folder use. */
static TwTiledSheetPlan *
find_sheet (Export *export, const TwArea *area, const char *lone_map)
{
  const TwRecord *tileset = tw_snapshot_get (export->job->snapshot, TW_KIND_TILESET, area->tileset);
  g_autofree char *look = g_strdup_printf ("%s %d %d %d %d", tw_id_to_text (area->tileset).text, area->colours[0],
                                           area->colours[1], area->colours[2], area->hires);
  TwTiledSheetPlan *sheet = g_hash_table_lookup (export->looks, look);

  if (sheet == NULL) {
    g_autofree char *own = lone_map != NULL ? g_strconcat (lone_map, ".tiles", NULL) : NULL;

    sheet = tw_tiled_sheet_new (export->job->snapshot, area,
                                own != NULL ? own : take_stem (export, tileset != NULL ? tileset->name : "", "-tiles"));
    g_ptr_array_add (export->sheets, sheet);
    g_hash_table_insert (export->looks, g_steal_pointer (&look), sheet);
  }
  return sheet;
}

/* `name` is the file's, or NULL for one from the area's. */
static gboolean
save_map (Export *export, const TwArea *area, const char *name, GError **error)
{
  g_autofree char *file =
      name != NULL ? g_strdup (name) : g_strconcat (take_stem (export, area->base.name, ""), ".tmx", NULL);
  g_autofree char *stem = g_utf8_make_valid (file, (gssize) (strlen (file) - strlen (".tmx")));
  TwTiledSheetPlan *sheet = find_sheet (export, area, name != NULL || export->job->area != NULL ? stem : NULL);
  cJSON *place = cJSON_CreateObject ();

  cJSON_AddStringToObject (place, "fileName", file);
  cJSON_AddNumberToObject (place, "x", area->at.x * TW_TILE_SIZE);
  cJSON_AddNumberToObject (place, "y", area->at.y * TW_TILE_SIZE);
  cJSON_AddNumberToObject (place, "width", area->grid.width * TW_TILE_SIZE);
  cJSON_AddNumberToObject (place, "height", area->grid.height * TW_TILE_SIZE);
  cJSON_AddItemToArray (export->places, place);
  return save (export, file, "", tw_tiled_write_map (export->job, area, sheet), error);
}

static gboolean
save_sheets (const Export *export, GError **error)
{
  for (guint i = 0; i < export->sheets->len; i++) {
    const TwTiledSheetPlan *sheet = export->sheets->pdata[i];
    g_autofree char *name = g_strconcat (sheet->stem, ".png", NULL);
    g_autofree char *path = g_build_filename (export->folder, name, NULL);
    g_auto (TwPicture) picture = { 0 };

    tw_tiled_sheet_draw (sheet, &picture);
    if (!tw_png_write (&picture, path, error) ||
        !save (export, sheet->stem, ".tsx", tw_tiled_write_sheet (export->job, sheet), error))
      return FALSE;
  }
  return TRUE;
}

static gboolean
save_world (Export *export, const cJSON *world, const char *name, GError **error)
{
  char *printed;
  GString *text;

  TW_EACH (TwArea, area, tw_snapshot_list (export->job->snapshot, TW_KIND_AREA)) {
    if (!save_map (export, area, NULL, error))
      return FALSE;
  }
  printed = cJSON_Print (world);
  text = g_string_append_c (g_string_new (printed), '\n');
  cJSON_free (printed);
  return save (export, name, "", text, error);
}

static gboolean
has_ending (const char *name, const char *ending)
{
  g_autofree char *lower = g_ascii_strdown (name, -1);

  return g_str_has_suffix (lower, ending);
}

gboolean
tw_tiled_export (const TwExportJob *job, GError **error)
{
  const TwList areas = tw_snapshot_list (job->snapshot, TW_KIND_AREA);
  g_autofree char *name = g_path_get_basename (job->path);
  const gboolean one_map = has_ending (name, ".tmx"), named_world = has_ending (name, ".world") && job->area == NULL;
  g_autofree char *folder = one_map || named_world ? g_path_get_dirname (job->path) : g_strdup (job->path);
  g_autoptr (GHashTable) stems = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (GHashTable) looks = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (GPtrArray) sheets = g_ptr_array_new_with_free_func (tw_tiled_sheet_free);
  g_autoptr (cJSON) world = cJSON_CreateObject ();
  Export export = { job, folder, stems, looks, sheets, cJSON_AddArrayToObject (world, "maps") };
  const TwArea *area = job->area != NULL ? job->area : areas.items[0];

  cJSON_AddStringToObject (world, "type", "world");
  if (area == NULL)
    return tw_fail (error, TW_ERROR_NOT_FOUND, "The project has no areas to export.");
  if (g_mkdir_with_parents (folder, 0777) != 0)
    return tw_fail (error, TW_ERROR_INVALID, "The folder \"%s\" cannot be made: %s.", folder, g_strerror (errno));
  if (one_map && job->area == NULL && areas.length > 1)
    tw_export_note (job, "A .tmx file holds one area, so this is the first of %u, \"%s\".", areas.length,
                    area->base.name);
  if (one_map || job->area != NULL)
    return save_map (&export, area, one_map ? name : NULL, error) && save_sheets (&export, error);
  return save_world (&export, world, named_world ? name : "world.world", error) && save_sheets (&export, error);
}
