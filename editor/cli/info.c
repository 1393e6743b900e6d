/* info. The readable form is made from the JSON, so that the two always agree. */
#include <glib/gi18n.h>

#include "editor/cli/commands.h"
#include "editor/cli/output.h"
#include "exporters/build.h"

typedef struct {
  TwKind kind;
  const char *key;
  const char *heading;
  void (*describe) (cJSON *json, TwSnapshot *snapshot, gconstpointer record);
} Section;

static void
add_child_count (cJSON *json, const char *key, TwSnapshot *snapshot, TwKind kind, const TwRecord *owner)
{
  cJSON_AddNumberToObject (json, key, tw_snapshot_children (snapshot, kind, owner->id).length);
}

static void
describe_area (cJSON *json, TwSnapshot *snapshot, gconstpointer record)
{
  const TwArea *area = record;

  cJSON_AddNumberToObject (json, "width", area->grid.width);
  cJSON_AddNumberToObject (json, "height", area->grid.height);
  cJSON_AddNumberToObject (json, "x", area->at.x);
  cJSON_AddNumberToObject (json, "y", area->at.y);
  cJSON_AddItemToObject (json, "level", tw_cli_json_name (snapshot, TW_KIND_LEVEL, area->level));
  cJSON_AddItemToObject (json, "tileset", tw_cli_json_name (snapshot, TW_KIND_TILESET, area->tileset));
  add_child_count (json, "objects", snapshot, TW_KIND_OBJECT, record);
  add_child_count (json, "actors", snapshot, TW_KIND_ACTOR, record);
}

static void
describe_tileset (cJSON *json, TwSnapshot *snapshot, gconstpointer record)
{
  TwTilesetUsage usage = tw_tileset_usage (snapshot, record);

  cJSON_AddNumberToObject (json, "chars", usage.chars);
  cJSON_AddNumberToObject (json, "tiles", usage.tiles);
  add_child_count (json, "shapes", snapshot, TW_KIND_SHAPE, record);
}

static void
describe_sprite (cJSON *json, TwSnapshot *snapshot, gconstpointer record)
{
  add_child_count (json, "frames", snapshot, TW_KIND_FRAME, record);
}

static const Section sections[] = {
  { TW_KIND_LEVEL, "levels", N_ ("Levels"), NULL },
  { TW_KIND_AREA, "areas", N_ ("Areas"), describe_area },
  { TW_KIND_TILESET, "tilesets", N_ ("Tilesets"), describe_tileset },
  { TW_KIND_SPRITE, "sprites", N_ ("Sprites"), describe_sprite },
  { TW_KIND_ACTOR_TYPE, "actor_types", N_ ("Actor types"), NULL },
  { TW_KIND_SETUP, "setups", N_ ("Set-ups"), NULL },
  { TW_KIND_RECORDING, "recordings", N_ ("Recordings"), NULL },
};

static cJSON *
describe_project (TwSnapshot *snapshot)
{
  cJSON *json = cJSON_CreateObject ();

  cJSON_AddStringToObject (json, "title", tw_snapshot_game (snapshot)->base.name);
  for (gsize i = 0; i < G_N_ELEMENTS (sections); i++) {
    cJSON *list = cJSON_AddArrayToObject (json, sections[i].key);

    TW_EACH (TwRecord, record, tw_snapshot_list (snapshot, sections[i].kind)) {
      cJSON *item = tw_cli_append_object (list);

      cJSON_AddStringToObject (item, "name", record->name);
      if (sections[i].describe != NULL)
        sections[i].describe (item, snapshot, record);
    }
  }
  return json;
}

/* The first field is the name. */
static void
print_item (const cJSON *item)
{
  tw_cli_print ("  %s", item->child->valuestring);
  for (const cJSON *field = item->child->next; field != NULL; field = field->next) {
    tw_cli_print ("%s %s ", field == item->child->next ? ":" : ",", field->string);
    if (cJSON_IsNumber (field))
      tw_cli_print ("%d", field->valueint);
    else if (cJSON_IsString (field))
      tw_cli_print ("\"%s\"", field->valuestring);
    else
      tw_cli_print (_ ("none"));
  }
  tw_cli_print ("\n");
}

static void
print_readably (const cJSON *json)
{
  tw_cli_print (_ ("Title: %s\n"), cJSON_GetObjectItem (json, "title")->valuestring);
  for (gsize i = 0; i < G_N_ELEMENTS (sections); i++) {
    const cJSON *list = cJSON_GetObjectItem (json, sections[i].key);

    tw_cli_print ("%s: %d\n", _ (sections[i].heading), cJSON_GetArraySize (list));
    for (const cJSON *item = list->child; item != NULL; item = item->next)
      print_item (item);
  }
}

gboolean
tw_cli_info (const TwCliArguments *arguments, GError **error)
{
  g_autoptr (TwSnapshot) snapshot = tw_cli_load (arguments, error);
  g_autoptr (cJSON) json = NULL;

  if (snapshot == NULL)
    return FALSE;
  json = describe_project (snapshot);
  if (arguments->flags[TW_CLI_JSON])
    tw_cli_print_json (json);
  else
    print_readably (json);
  return TRUE;
}
