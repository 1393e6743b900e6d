#include "importers/tiled/xml.h"

#include <string.h>

#include "importers/tiled/file.h"

typedef enum {
  ITEM,   /* joins its parent's list `key` */
  LAYER,  /* the same in "layers", with `key` for its type */
  MEMBER, /* becomes its parent's member `key` */
  MERGED, /* gives its attributes and children to its parent */
  IMAGE,  /* the same, under JSON's names */
  CELL,   /* adds its number to its parent's text */
} Role;

typedef struct {
  const char *parents; /* between spaces; NULL for any */
  const char *element;
  Role role;
  const char *key;
  const char *text_key; /* the member that the element's text becomes */
} Rule;

/* Other elements are skipped, with all that they hold. The words are XML's, untranslated. */
static const Rule rules[] = {
  { " data chunk ", "tile", CELL, NULL, NULL },
  { " objectgroup ", "object", ITEM, "objects", NULL },
  { " properties ", "property", ITEM, "properties", "value" },
  { NULL, "properties", MERGED, NULL, NULL },
  { " map template ", "tileset", ITEM, "tilesets", NULL },
  { " map group ", "layer", LAYER, "tilelayer", NULL },
  { " map group ", "objectgroup", LAYER, "objectgroup", NULL },
  { " map group ", "imagelayer", LAYER, "imagelayer", NULL },
  { " map group ", "group", LAYER, "group", NULL },
  { " layer ", "data", MERGED, NULL, "data" },
  { " data ", "chunk", ITEM, "chunks", "data" },
  { " tileset ", "tile", ITEM, "tiles", NULL },
  { " tileset ", "tileoffset", MEMBER, "tileoffset", NULL },
  { " tileset ", "wangsets", MEMBER, "wangsets", NULL },
  { " tileset ", "terraintypes", MEMBER, "terrains", NULL },
  { " tileset tile imagelayer ", "image", IMAGE, NULL, NULL },
  { " tile ", "objectgroup", MEMBER, "objectgroup", NULL },
  { " tile ", "animation", MEMBER, "animation", NULL },
  { " template ", "object", MEMBER, "object", NULL },
  { " object ", "polygon", MEMBER, "polygon", NULL },
  { " object ", "polyline", MEMBER, "polyline", NULL },
  { " object ", "ellipse", MEMBER, "ellipse", NULL },
  { " object ", "text", MEMBER, "text", NULL },
};

typedef struct {
  char name[16];    /* between spaces */
  const Rule *rule; /* NULL for the root, and for an element that is skipped */
  cJSON *node;      /* NULL for one that is skipped */
  GString *text;    /* NULL if it is not wanted */
} Open;

typedef struct {
  cJSON *root;
  Open open[TW_TILED_MAX_DEPTH];
  int depth;
} Parser;

static const Rule *
find_rule (const Open *parent, const char *element)
{
  for (const Rule *rule = rules; parent->node != NULL && rule < rules + G_N_ELEMENTS (rules); rule++) {
    if (g_str_equal (rule->element, element) && (rule->parents == NULL || strstr (rule->parents, parent->name) != NULL))
      return rule;
  }
  return NULL;
}

static cJSON *
add_item (cJSON *parent, const char *key)
{
  cJSON *list = cJSON_GetObjectItemCaseSensitive (parent, key), *item = cJSON_CreateObject ();

  cJSON_AddItemToArray (list != NULL ? list : cJSON_AddArrayToObject (parent, key), item);
  return item;
}

static cJSON *
add_node (const Open *parent, const Rule *rule)
{
  cJSON *layer;

  switch (rule->role) {
  case ITEM:
    return add_item (parent->node, rule->key);
  case LAYER:
    layer = add_item (parent->node, "layers");
    cJSON_AddStringToObject (layer, "type", rule->key);
    return layer;
  case MEMBER:
    return cJSON_AddObjectToObject (parent->node, rule->key);
  case CELL:
    return NULL;
  default:
    return parent->node;
  }
}

static void
add_attribute (const Open *open, const char *name, const char *value)
{
  g_autofree char *prefixed = NULL;

  if (open->rule != NULL && open->rule->role == IMAGE) {
    prefixed = g_strconcat ("image", g_str_equal (name, "source") ? "" : name, NULL);
    name = g_str_equal (name, "trans") ? "transparentcolor" : prefixed;
  }
  cJSON_AddStringToObject (open->node, name, value);
}

static void
add_cell (GString *text, const char **names, const char **values)
{
  const char *gid = "0";

  for (int i = 0; names[i] != NULL; i++)
    gid = g_str_equal (names[i], "gid") ? values[i] : gid;
  g_string_append_c (g_string_append (text, gid), ',');
}

static void
start_element (GMarkupParseContext *context, const char *element, const char **names, const char **values,
               gpointer data, GError **error)
{
  Parser *parser = data;
  Open open = { 0 };

  if (parser->depth == TW_TILED_MAX_DEPTH) {
    tw_fail (error, TW_ERROR_TOO_LARGE, "elements are nested more than %d deep", TW_TILED_MAX_DEPTH);
    return;
  }
  g_snprintf (open.name, sizeof open.name, " %s ", element);
  if (parser->root == NULL) {
    open.node = parser->root = cJSON_CreateObject ();
    cJSON_AddStringToObject (open.node, "type", element);
  } else if (parser->depth > 0) {
    const Open *parent = &parser->open[parser->depth - 1];

    open.rule = find_rule (parent, element);
    open.node = open.rule != NULL ? add_node (parent, open.rule) : NULL;
    if (open.rule != NULL && open.rule->role == CELL)
      add_cell (parent->text, names, values);
  }
  for (int i = 0; open.node != NULL && names[i] != NULL; i++)
    add_attribute (&open, names[i], values[i]);
  if (open.rule != NULL && open.rule->text_key != NULL)
    open.text = g_string_new ("");
  parser->open[parser->depth++] = open;
}

static void
end_element (GMarkupParseContext *context, const char *element, gpointer data, GError **error)
{
  Parser *parser = data;
  const Open *open = &parser->open[--parser->depth];

  /* An attribute of the same name comes first, and so wins. */
  if (open->text != NULL) {
    cJSON_AddStringToObject (open->node, open->rule->text_key, open->text->str);
    g_string_free (open->text, TRUE);
  }
}

static void
take_text (GMarkupParseContext *context, const char *text, gsize length, gpointer data, GError **error)
{
  const Parser *parser = data;

  if (parser->depth > 0 && parser->open[parser->depth - 1].text != NULL)
    g_string_append_len (parser->open[parser->depth - 1].text, text, (gssize) length);
}

cJSON *
tw_tiled_parse_xml (const char *text, gsize length, GError **error)
{
  static const GMarkupParser callbacks = { start_element, end_element, take_text, NULL, NULL };
  Parser parser = { 0 };
  g_autoptr (GMarkupParseContext) context =
      g_markup_parse_context_new (&callbacks, G_MARKUP_TREAT_CDATA_AS_TEXT, &parser, NULL);
  g_autoptr (GError) fault = NULL;
  g_autofree char *cause = NULL;

  if (g_markup_parse_context_parse (context, text, (gssize) length, &fault) &&
      g_markup_parse_context_end_parse (context, &fault)) {
    if (parser.root == NULL)
      tw_fail (error, TW_ERROR_DAMAGED, "the XML ends before its first element.");
    return parser.root;
  }
  while (parser.depth > 0)
    end_element (context, "", &parser, NULL);
  cJSON_Delete (parser.root);
  cause = g_utf8_make_valid (fault->message, -1);
  tw_fail (error, fault->domain == TW_ERROR ? fault->code : TW_ERROR_DAMAGED, "the XML cannot be read: %s.", cause);
  return NULL;
}
