/* Lays JSON out for merging: whatever two people might change apart is on a line of its own. */
#include "model/store/art.h"
#include "model/store/json.h"
#include "model/store/text-sources.h"

#define ONE_LINE (-1)

/* An object or array that is being written. */
typedef struct {
  GString *out;
  int depth; /* of its brackets, or ONE_LINE */
  guint length;
  char closer;
} Block;

static void write_members (Block *object, const TwField *fields, gconstpointer holder);

static Block
block_open (GString *out, const char *brackets, int depth)
{
  g_string_append_c (out, brackets[0]);
  return (Block){ out, depth, 0, brackets[1] };
}

static int
inner_depth (const Block *block)
{
  return block->depth == ONE_LINE ? ONE_LINE : block->depth + 1;
}

static void
new_line (GString *out, int depth)
{
  g_string_append_c (out, '\n');
  for (int i = 0; i < depth; i++)
    g_string_append (out, "  ");
}

/* Starts an item, or the member `key`. */
static GString *
block_next (Block *block, const char *key)
{
  if (block->length++ > 0)
    g_string_append (block->out, block->depth == ONE_LINE ? ", " : ",");
  if (block->depth != ONE_LINE)
    new_line (block->out, block->depth + 1);
  if (key != NULL)
    g_string_append (g_string_append (g_string_append_c (block->out, '"'), key), "\": ");
  return block->out;
}

static void
block_close (const Block *block)
{
  if (block->depth != ONE_LINE && block->length > 0)
    new_line (block->out, block->depth);
  g_string_append_c (block->out, block->closer);
}

static void
write_string (GString *out, const char *text)
{
  g_autoptr (cJSON) string = cJSON_CreateStringReference (text);
  char *quoted = cJSON_PrintUnformatted (string);

  g_string_append (out, quoted);
  cJSON_free (quoted);
}

static void
write_id (GString *out, TwId id)
{
  if (id == TW_ID_NONE)
    g_string_append (out, "null");
  else
    write_string (out, tw_id_to_text (id).text);
}

static void
write_flags (GString *out, const TwField *field, int flags)
{
  Block words = block_open (out, "[]", ONE_LINE);

  for (int bit = 0; field->names[bit] != NULL; bit++) {
    if ((flags & 1 << bit) != 0)
      write_string (block_next (&words, NULL), field->names[bit]);
  }
  block_close (&words);
}

static void
write_art (GString *out, const TwField *field, gconstpointer holder, int depth)
{
  Block lines = block_open (out, "[]", depth);

  for (int line = 0; line < tw_art_line_count (field, holder); line++) {
    g_string_append_c (block_next (&lines, NULL), '"');
    tw_art_write_line (out, field, holder, line);
    g_string_append_c (out, '"');
  }
  block_close (&lines);
}

static void
write_list (GString *out, const TwField *field, gconstpointer holder, int depth)
{
  Block items = block_open (out, "[]", depth);

  for (guint i = 0; i < tw_field_length (field, holder); i++) {
    Block item = block_open (block_next (&items, NULL), "{}", ONE_LINE);

    write_members (&item, field->items, tw_field_item (field, holder, i));
    block_close (&item);
  }
  block_close (&items);
}

static void
write_value (GString *out, const TwField *field, gconstpointer holder, int depth)
{
  switch (field->type) {
  case TW_FIELD_INT:
    g_string_append_printf (out, "%d", TW_FIELD_VALUE (int, holder, field));
    break;
  case TW_FIELD_BOOL:
    g_string_append (out, TW_FIELD_VALUE (gboolean, holder, field) ? "true" : "false");
    break;
  case TW_FIELD_ENUM:
    write_string (out, field->names[TW_FIELD_VALUE (int, holder, field)]);
    break;
  case TW_FIELD_FLAGS:
    write_flags (out, field, TW_FIELD_VALUE (int, holder, field));
    break;
  case TW_FIELD_REF:
    write_id (out, TW_FIELD_VALUE (TwId, holder, field));
    break;
  case TW_FIELD_TEXT:
    write_string (out, TW_FIELD_VALUE (char *, holder, field));
    break;
  case TW_FIELD_CHARS:
  case TW_FIELD_GRID:
  case TW_FIELD_PICTURE:
    write_art (out, field, holder, depth);
    break;
  case TW_FIELD_LIST:
    write_list (out, field, holder, depth);
    break;
  }
}

static gboolean
is_default (const TwField *field, gconstpointer holder)
{
  switch (field->type) {
  case TW_FIELD_INT:
  case TW_FIELD_BOOL:
  case TW_FIELD_ENUM:
  case TW_FIELD_FLAGS:
    return TW_FIELD_VALUE (int, holder, field) == field->initial;
  case TW_FIELD_REF:
    return TW_FIELD_VALUE (TwId, holder, field) == TW_ID_NONE;
  case TW_FIELD_TEXT:
    return *TW_FIELD_VALUE (char *, holder, field) == '\0';
  case TW_FIELD_LIST:
    return tw_field_length (field, holder) == 0;
  default:
    return FALSE;
  }
}

/* A file's own record has all its fields, so that changing one never adds a line or moves a comma. */
static void
write_members (Block *object, const TwField *fields, gconstpointer holder)
{
  const TwField *apart =
      object->depth == 0 && tw_text_source_is_plain (holder) ? tw_fields_find (fields, "text") : NULL;

  TW_EACH_FIELD (field, fields) {
    if (field != apart && (object->depth == 0 || !is_default (field, holder)))
      write_value (block_next (object, field->name), field, holder, inner_depth (object));
  }
}

static gboolean
has_rows (const TwField *fields)
{
  TW_EACH_FIELD (field, fields) {
    if (tw_field_has_size (field))
      return TRUE;
  }
  return FALSE;
}

static int
compare_ids (gconstpointer a, gconstpointer b)
{
  const TwRecord *left = *(const gconstpointer *) a, *right = *(const gconstpointer *) b;

  return (left->id > right->id) - (left->id < right->id);
}

/* By id, so that what two people add lands in different places rather than both at the end. */
static void
write_children (Block *owner, const TwKindInfo *info, TwList children)
{
  g_autofree gconstpointer *sorted = g_memdup2 (children.items, (children.length + 1) * sizeof (gconstpointer));
  Block items = block_open (block_next (owner, info->plural), "[]", inner_depth (owner));
  const int depth = has_rows (info->fields) ? inner_depth (&items) : ONE_LINE;

  qsort (sorted, children.length, sizeof (gconstpointer), compare_ids);
  for (guint i = 0; i < children.length; i++) {
    const TwRecord *child = sorted[i];
    Block object = block_open (block_next (&items, NULL), "{}", depth);

    write_id (block_next (&object, "id"), child->id);
    write_members (&object, info->fields, child);
    block_close (&object);
  }
  block_close (&items);
}

char *
tw_json_write_file (TwSnapshot *snapshot, const TwRecord *record)
{
  Block object = block_open (g_string_new (NULL), "{}", 0);

  if (record->kind == TW_KIND_GAME) {
    write_string (block_next (&object, "format"), TW_TEXT_FORMAT);
    g_string_append_printf (block_next (&object, "version"), "%d", TW_TEXT_VERSION);
  } else {
    write_id (block_next (&object, "id"), record->id);
  }
  write_members (&object, tw_kind_info (record->kind)->fields, record);
  for (TwKind kind = 0; kind < TW_N_KINDS; kind++) {
    if (tw_kind_owns (record->kind, kind))
      write_children (&object, tw_kind_info (kind), tw_snapshot_children (snapshot, kind, record->id));
  }
  block_close (&object);
  return g_string_free (g_string_append_c (object.out, '\n'), FALSE);
}

char *
tw_json_write_field (const TwField *field, gconstpointer holder)
{
  GString *out = g_string_new (NULL);

  write_value (out, field, holder, ONE_LINE);
  return g_string_free (out, FALSE);
}
