#include "exporters/cache/key.h"

#include <string.h>

#include "exporters/cache/stamp.h"
#include "model/field.h"

#define USUAL_SIZE 4096

TwCacheKey *
tw_cache_key_new (const char *step)
{
  TwCacheKey *key = g_new (TwCacheKey, 1);

  key->inputs = g_byte_array_sized_new (USUAL_SIZE);
  tw_cache_key_add (key, tw_build_stamp, strlen (tw_build_stamp));
  tw_cache_key_add (key, step, strlen (step));
  return key;
}

void
tw_cache_key_free (TwCacheKey *key)
{
  g_byte_array_unref (key->inputs);
  g_free (key);
}

void
tw_cache_key_add_number (TwCacheKey *key, gint64 number)
{
  if (key != NULL)
    g_byte_array_append (key->inputs, (const guint8 *) &number, sizeof number);
}

void
tw_cache_key_add (TwCacheKey *key, gconstpointer data, gsize size)
{
  tw_cache_key_add_number (key, (gint64) size);
  if (key != NULL)
    g_byte_array_append (key->inputs, data, (guint) size);
}

void
tw_cache_key_add_bytes (TwCacheKey *key, GBytes *bytes)
{
  tw_cache_key_add (key, g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));
}

static void
add_art (TwCacheKey *key, const TwField *field, gconstpointer holder)
{
  gsize size;
  gconstpointer bytes = tw_field_bytes (field, holder, &size);

  if (tw_field_has_size (field))
    tw_cache_key_add_number (key, tw_field_size (field, holder).x);
  tw_cache_key_add (key, bytes, size);
}

static void
add_fields (TwCacheKey *key, const TwField *fields, gconstpointer holder)
{
  TW_EACH_FIELD (field, fields) {
    switch (field->type) {
    case TW_FIELD_INT:
    case TW_FIELD_BOOL:
    case TW_FIELD_ENUM:
    case TW_FIELD_FLAGS:
      tw_cache_key_add_number (key, TW_FIELD_VALUE (int, holder, field));
      break;
    case TW_FIELD_REF:
      tw_cache_key_add_number (key, (gint64) TW_FIELD_VALUE (TwId, holder, field));
      break;
    case TW_FIELD_TEXT:
      tw_cache_key_add (key, TW_FIELD_VALUE (char *, holder, field), strlen (TW_FIELD_VALUE (char *, holder, field)));
      break;
    case TW_FIELD_CHARS:
    case TW_FIELD_GRID:
    case TW_FIELD_PICTURE:
      add_art (key, field, holder);
      break;
    case TW_FIELD_LIST:
      tw_cache_key_add_number (key, tw_field_length (field, holder));
      for (guint i = 0; i < tw_field_length (field, holder); i++)
        add_fields (key, field->items, tw_field_item (field, holder, i));
      break;
    }
  }
}

void
tw_cache_key_add_record (TwCacheKey *key, gconstpointer record)
{
  const TwRecord *base = record;

  tw_cache_key_add_number (key, base != NULL ? base->kind : TW_N_KINDS);
  if (key == NULL || base == NULL)
    return;
  tw_cache_key_add_number (key, (gint64) base->id);
  tw_cache_key_add_number (key, (gint64) base->owner);
  add_fields (key, tw_kind_info (base->kind)->fields, record);
}
