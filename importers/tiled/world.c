#include "importers/tiled/world.h"
#include "model/text/order.h"

#include <math.h>

#define MAX_PATTERNS 64

/* A pattern that backtracks without end gives up instead. */
#define REGEX_LIMIT "(*LIMIT_MATCH=100000)"

static void
clear_map (gpointer map)
{
  g_object_unref (((TwTiledWorldMap *) map)->file);
}

static void
add_map (const TwTiledFile *world, GArray *maps, const char *path, double x, double y)
{
  TwTiledWorldMap map = { 0 };

  if (maps->len == TW_TILED_MAX_MAPS)
    tw_tiled_fail (world, TW_ERROR_TOO_LARGE, "it has more than %d maps", TW_TILED_MAX_MAPS);
  if (!(fabs (x) <= TW_TILED_MAX_COORDINATE && fabs (y) <= TW_TILED_MAX_COORDINATE))
    tw_tiled_fail (world, TW_ERROR_TOO_LARGE, "\"%s\" is more than %d pixels from 0,0", path, TW_TILED_MAX_COORDINATE);
  map.file = tw_tiled_resolve (world, path);
  if (map.file == NULL)
    return;
  map.at = (TwPoint){ (int) x, (int) y };
  g_array_append_val (maps, map);
}

static GPtrArray *
list_files_beside (GFile *file)
{
  g_autoptr (GFile) folder = g_file_get_parent (file);
  g_autoptr (GFileEnumerator) children =
      g_file_enumerate_children (folder, "standard::name,standard::type", G_FILE_QUERY_INFO_NONE, NULL, NULL);
  GPtrArray *names = g_ptr_array_new_with_free_func (g_free);
  GFileInfo *info = NULL;

  while (children != NULL && g_file_enumerator_iterate (children, &info, NULL, NULL, NULL) && info != NULL) {
    if (g_file_info_get_file_type (info) == G_FILE_TYPE_REGULAR &&
        g_utf8_validate (g_file_info_get_name (info), -1, NULL))
      g_ptr_array_add (names, g_strdup (g_file_info_get_name (info)));
  }
  g_ptr_array_sort (names, tw_compare_strings);
  return names;
}

static double
read_coordinate (const TwTiledFile *world, const cJSON *pattern, const GMatchInfo *match, int axis)
{
  g_autofree char *captured = g_match_info_fetch (match, axis + 1);

  return g_ascii_strtod (captured != NULL ? captured : "", NULL) *
             tw_tiled_number (world, pattern, axis == 0 ? "multiplierX" : "multiplierY", 1) +
         tw_tiled_number (world, pattern, axis == 0 ? "offsetX" : "offsetY", 0);
}

static void
add_matches (const TwTiledFile *world, GArray *maps, const cJSON *pattern)
{
  const char *text = tw_tiled_text (pattern, "regexp");
  g_autofree char *limited = g_strconcat (REGEX_LIMIT, text, NULL);
  g_autoptr (GRegex) regex = g_regex_new (limited, 0, 0, NULL);
  g_autoptr (GPtrArray) names = list_files_beside (world->file);

  if (regex == NULL || g_regex_get_capture_count (regex) != 2)
    tw_tiled_fail (world, TW_ERROR_DAMAGED, "\"%s\" is not a regular expression that captures two numbers", text);
  for (guint i = 0; i < names->len && tw_tiled_ok (world); i++) {
    g_autoptr (GMatchInfo) match = NULL;
    g_autoptr (GError) fault = NULL;

    if (g_regex_match_full (regex, names->pdata[i], -1, 0, 0, &match, &fault))
      add_map (world, maps, names->pdata[i], read_coordinate (world, pattern, match, 0),
               read_coordinate (world, pattern, match, 1));
    if (fault != NULL)
      tw_tiled_fail (world, TW_ERROR_TOO_LARGE, "the pattern \"%s\" takes too long to match", text);
  }
}

GArray *
tw_tiled_read_world (const TwTiledFile *world)
{
  GArray *maps = g_array_new (FALSE, FALSE, sizeof (TwTiledWorldMap));

  g_array_set_clear_func (maps, clear_map);
  if (cJSON_GetArraySize (tw_json_member (world->root, "patterns")) > MAX_PATTERNS)
    tw_tiled_fail (world, TW_ERROR_TOO_LARGE, "it has more than %d patterns", MAX_PATTERNS);
  TW_TILED_EACH (map, world, world->root, "maps")
    add_map (world, maps, tw_tiled_text (map, "fileName"), tw_tiled_number (world, map, "x", 0),
             tw_tiled_number (world, map, "y", 0));
  TW_TILED_EACH (pattern, world, world->root, "patterns")
    add_matches (world, maps, pattern);
  if (maps->len == 0)
    tw_tiled_fail (world, TW_ERROR_INVALID, "has no maps");
  return maps;
}
