#include "importers/tiled/inherit.h"

#include <string.h>

#include "importers/tiled/cells.h"
#include "model/world/placed.h"

#define WORK_FOR_BYTE 16 /* of what is inherited, so that a large template cannot fill the memory */

TwKind
tw_tiled_class_kind (const char *class, TwObjectKind *object_kind)
{
  const int index = tw_tiled_find_word (tw_fields_find (tw_kind_info (TW_KIND_OBJECT)->fields, "kind")->names, class);

  *object_kind = index >= 0 ? index : TW_OBJECT_TRIGGER;
  for (TwKind kind = 0; kind < TW_N_KINDS; kind++) {
    if (tw_kind_is_placed (kind) && tw_tiled_same_word (tw_kind_info (kind)->name, class))
      return kind;
  }
  return index >= 0 ? TW_KIND_OBJECT : TW_KIND_GAME;
}

gboolean
tw_tiled_class_is_thing (const char *class)
{
  TwObjectKind unused;

  return tw_tiled_class_kind (class, &unused) != TW_KIND_GAME;
}

static void
add_copy (const TwTiledFile *file, cJSON *to, const char *key, const cJSON *value)
{
  char *printed = tw_tiled_ok (file) ? cJSON_PrintUnformatted (value) : NULL;

  if (printed != NULL &&
      tw_tiled_spend (file, WORK_FOR_BYTE * (gint64) (strlen (printed) + strlen (key) + WORK_FOR_BYTE)))
    cJSON_AddItemToObject (to, key, cJSON_Duplicate (value, TRUE));
  cJSON_free (printed);
}

/* What is added first is found first, and so wins. */
static void
take_from (const TwTiledFile *file, cJSON *merged, const cJSON *source, const char *const *keys)
{
  cJSON *properties = cJSON_GetObjectItemCaseSensitive (merged, "properties");
  const char *class = tw_tiled_class (source);

  for (; *keys != NULL; keys++) {
    if (tw_json_member (source, *keys) != NULL)
      add_copy (file, merged, *keys, tw_json_member (source, *keys));
  }
  if (class[0] != '\0')
    add_copy (file, merged, "class", &(cJSON){ .type = cJSON_String, .valuestring = (char *) class });
  TW_TILED_EACH (property, file, source, "properties")
    add_copy (file, properties, tw_tiled_property_name (property), tw_tiled_property_value (property));
}

static void
take_from_tile (const TwTiledTiles *tiles, cJSON *merged)
{
  const guint32 number = tw_tiled_gid (tiles->file, tw_json_member (merged, "gid")) & TW_TILED_NUMBER;
  const TwTiledSheet *sheet = tw_tiled_find_sheet (tiles, number);
  const char *alignment;
  double right, down;

  if (sheet == NULL)
    return;
  take_from (tiles->file, merged, g_hash_table_lookup (sheet->described, GUINT_TO_POINTER (number - sheet->first)),
             (const char *const[]){ NULL });
  cJSON_AddNumberToObject (merged, "width", sheet->size.x);
  cJSON_AddNumberToObject (merged, "height", sheet->size.y);
  alignment = tw_tiled_text (sheet->node, "objectalignment");
  if (alignment[0] == '\0' || g_str_equal (alignment, "unspecified"))
    return;
  right = strstr (alignment, "left") != NULL ? 0 : strstr (alignment, "right") != NULL ? 1 : 0.5;
  down = strstr (alignment, "top") != NULL ? 0 : strstr (alignment, "bottom") != NULL ? 1 : 0.5;
  cJSON_AddNumberToObject (merged, "anchorx", right);
  cJSON_AddNumberToObject (merged, "anchory", down);
}

cJSON *
tw_tiled_inherit (const TwTiledTiles *tiles, const cJSON *object)
{
  static const char *const keys[] = {
    "name", "x", "y", "width", "height", "rotation", "gid", "polygon", "polyline", "ellipse", "text", NULL,
  };
  const char *path = tw_tiled_text (object, "template");
  const TwTiledFile *template = path[0] != '\0' ? tw_tiled_include (tiles->file, path, "template") : NULL;
  cJSON *merged = cJSON_CreateObject ();

  cJSON_AddObjectToObject (merged, "properties");
  take_from (tiles->file, merged, object, keys);
  if (template != NULL)
    take_from (tiles->file, merged, tw_json_member (template->root, "object"), keys);
  /* A template's tile is numbered by a tileset of the template's own. */
  if (template != NULL && tw_json_member (object, "gid") == NULL) {
    const cJSON *sheet = tw_json_member (template->root, "tileset");
    g_auto (TwTiledTiles) own = tw_tiled_tiles_new (template);

    sheet = sheet != NULL ? sheet : tw_tiled_first (template->root, "tilesets");
    if (sheet != NULL)
      tw_tiled_add_sheet (&own, sheet);
    take_from_tile (&own, merged);
  } else {
    take_from_tile (tiles, merged);
  }
  return merged;
}
