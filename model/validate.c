/* Checks a record's values against the ranges of its fields. */
#include <glib/gi18n.h>
#include <inttypes.h>

#include <string.h>

#include "model/error.h"
#include "model/field.h"
#include "model/graphics/sprite.h"
#include "model/offset-widths.h"
#include "model/world/world.h"

#define MAX_COLOUR 15

static gboolean check_fields (const TwField *fields, gconstpointer holder, GError **error);

gboolean
tw_field_check_size (const TwField *field, gint64 width, gint64 height, GError **error)
{
  const char *unit = field->type == TW_FIELD_GRID ? N_ ("tiles") : N_ ("pixels");

  if (width < 1 || height < 1)
    return tw_fail (error, TW_ERROR_INVALID, "the size must be at least 1x1 %s.", _ (unit));
  if (width > field->max || height > field->max)
    return tw_fail (error, TW_ERROR_TOO_LARGE, "the size is %" PRId64 "x%" PRId64 " %s, but the limit is %d a side.",
                    width, height, _ (unit), field->max);
  if (field->type == TW_FIELD_GRID && width * height > TW_MAX_AREA_CELLS)
    return tw_fail (error, TW_ERROR_TOO_LARGE, "the size is %dx%d tiles, but the limit is %d in all.", (int) width,
                    (int) height, TW_MAX_AREA_CELLS);
  return TRUE;
}

static gboolean
check_range (const TwField *field, int value, int min, int max, GError **error)
{
  if (value < min || value > max)
    return tw_fail (error, TW_ERROR_INVALID, "“%s” has the value %d, but must be from %d to %d.", field->name, value,
                    min, max);
  return TRUE;
}

static gboolean
check_ids (const TwField *field, const TwId *ids, gsize count, GError **error)
{
  TwId bits = 0;

  for (gsize i = 0; i < count; i++)
    bits |= ids[i];
  return bits <= TW_ID_MAX || tw_fail (error, TW_ERROR_INVALID, "“%s” holds something that is not an id.", field->name);
}

static gboolean
check_text (const TwField *field, const char *text, GError **error)
{
  if (text == NULL || !g_utf8_validate (text, -1, NULL))
    return tw_fail (error, TW_ERROR_INVALID, "“%s” is not UTF-8 text.", field->name);
  if (strlen (text) > (gsize) field->max)
    return tw_fail (error, TW_ERROR_TOO_LARGE, "“%s” is %zu bytes long, but the limit is %d.", field->name,
                    strlen (text), field->max);
  return TRUE;
}

static gboolean
check_art (const TwField *field, gconstpointer holder, GError **error)
{
  gsize length;
  gconstpointer bytes = tw_field_bytes (field, holder, &length);
  int highest = 0;

  if (field->type == TW_FIELD_CHARS) {
    for (gsize i = 0; i < length / sizeof (TwChar); i++)
      highest = MAX (highest, ((const TwChar *) bytes)[i].colour);
    return check_range (field, highest, 0, MAX_COLOUR, error);
  }
  if (!tw_field_check_size (field, tw_field_size (field, holder).x, tw_field_size (field, holder).y, error))
    return FALSE;
  if (field->type == TW_FIELD_GRID)
    return check_ids (field, bytes, length / sizeof (TwId), error);
  for (gsize i = 0; i < length; i++)
    highest = MAX (highest, ((const guint8 *) bytes)[i]);
  return check_range (field, highest, 0, TW_TRANSPARENT, error);
}

static gboolean
check_list (const TwField *field, gconstpointer holder, GError **error)
{
  guint length = tw_field_length (field, holder);

  if (length > TW_MAX_LIST_LENGTH)
    return tw_fail (error, TW_ERROR_TOO_LARGE, "“%s” has %u items, but the limit is %d.", field->name, length,
                    TW_MAX_LIST_LENGTH);
  for (guint i = 0; i < length; i++) {
    if (!check_fields (field->items, tw_field_item (field, holder, i), error)) {
      g_prefix_error (error, _ ("item %u of “%s”: "), i + 1, field->name);
      return FALSE;
    }
  }
  return TRUE;
}

static int
count_names (const TwField *field)
{
  return (int) g_strv_length ((char **) field->names);
}

static gboolean
check_field (const TwField *field, gconstpointer holder, GError **error)
{
  switch (field->type) {
  case TW_FIELD_INT:
    return check_range (field, TW_FIELD_VALUE (int, holder, field), field->min, field->max, error);
  case TW_FIELD_BOOL:
    return TRUE;
  case TW_FIELD_ENUM:
    return check_range (field, TW_FIELD_VALUE (int, holder, field), 0, count_names (field) - 1, error);
  case TW_FIELD_FLAGS:
    return check_range (field, TW_FIELD_VALUE (int, holder, field), 0, (1 << count_names (field)) - 1, error);
  case TW_FIELD_REF:
    return check_ids (field, &TW_FIELD_VALUE (TwId, holder, field), 1, error);
  case TW_FIELD_TEXT:
    return check_text (field, TW_FIELD_VALUE (char *, holder, field), error);
  case TW_FIELD_CHARS:
  case TW_FIELD_GRID:
  case TW_FIELD_PICTURE:
    return check_art (field, holder, error);
  case TW_FIELD_LIST:
    return check_list (field, holder, error);
  }
  g_return_val_if_reached (FALSE);
}

static gboolean
check_fields (const TwField *fields, gconstpointer holder, GError **error)
{
  TW_EACH_FIELD (field, fields) {
    if (!check_field (field, holder, error))
      return FALSE;
  }
  return TRUE;
}

static gboolean
check_identity (const TwRecord *record, GError **error)
{
  if (record->kind == TW_KIND_GAME ? record->id != TW_ID_GAME : record->id == TW_ID_NONE || record->id > TW_ID_MAX)
    return tw_fail (error, TW_ERROR_INVALID, "its id is not valid.");
  if (!tw_kind_info (record->kind)->owned && record->owner != TW_ID_NONE)
    return tw_fail (error, TW_ERROR_INVALID, "it cannot belong to another record.");
  return TRUE;
}

static gboolean
check_offset_widths (const TwRecord *record, GError **error)
{
  TwLzWidths widths;

  return record->kind != TW_KIND_GAME || tw_lz_widths_parse (((const TwGame *) record)->offset_widths, &widths, error);
}

gboolean
tw_record_blame (gconstpointer record, GError **error)
{
  g_autofree char *description = tw_record_describe (record);

  g_prefix_error (error, _ ("In the %s, "), description);
  return FALSE;
}

gboolean
tw_record_validate (gconstpointer record, GError **error)
{
  const TwRecord *base = record;

  return (check_identity (base, error) && check_fields (tw_kind_info (base->kind)->fields, record, error) &&
          check_offset_widths (base, error)) ||
         tw_record_blame (record, error);
}
