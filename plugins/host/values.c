/* Carries a field's value between a record and Lua, by model/field.h's tables. */
#include <string.h>

#include "plugins/host/session.h"

static const char *const type_names[] = {
  [TW_FIELD_INT] = "integer",    [TW_FIELD_BOOL] = "boolean", [TW_FIELD_ENUM] = "word",   [TW_FIELD_FLAGS] = "words",
  [TW_FIELD_REF] = "record",     [TW_FIELD_TEXT] = "text",    [TW_FIELD_CHARS] = "chars", [TW_FIELD_GRID] = "cells",
  [TW_FIELD_PICTURE] = "pixels", [TW_FIELD_LIST] = "list",
};

static void
set_integer (lua_State *lua, const char *key, lua_Integer value)
{
  lua_pushinteger (lua, value);
  lua_setfield (lua, -2, key);
}

static void
push_description (lua_State *lua, const TwField *field)
{
  lua_newtable (lua);
  lua_pushstring (lua, field->name);
  lua_setfield (lua, -2, "name");
  lua_pushstring (lua, type_names[field->type]);
  lua_setfield (lua, -2, "type");
  if (field->type == TW_FIELD_INT) {
    set_integer (lua, "min", field->min);
    set_integer (lua, "max", field->max);
  } else if (field->type == TW_FIELD_REF) {
    lua_pushstring (lua, tw_kind_info (field->target)->plural);
    lua_setfield (lua, -2, "kind");
  } else if (field->type == TW_FIELD_LIST) {
    tw_value_push_fields (lua, field->items);
    lua_setfield (lua, -2, "fields");
  } else if (field->names != NULL) {
    lua_newtable (lua);
    for (int i = 0; field->names[i] != NULL; i++) {
      lua_pushstring (lua, field->names[i]);
      lua_rawseti (lua, -2, i + 1);
    }
    lua_setfield (lua, -2, "words");
  }
}

void
tw_value_push_fields (lua_State *lua, const TwField *fields)
{
  luaL_checkstack (lua, LUA_MINSTACK, NULL);
  lua_newtable (lua);
  TW_EACH_FIELD (field, fields) {
    push_description (lua, field);
    lua_rawseti (lua, -2, field - fields + 1);
  }
}

void
tw_value_push_sized (lua_State *lua, TwPoint size, gconstpointer bytes, gsize length)
{
  lua_newtable (lua);
  set_integer (lua, "width", size.x);
  set_integer (lua, "height", size.y);
  lua_pushlstring (lua, bytes, length);
  lua_setfield (lua, -2, "data");
}

void
tw_value_push_items (lua_State *lua, const TwField *list, const GArray *items)
{
  luaL_checkstack (lua, LUA_MINSTACK, NULL);
  lua_createtable (lua, (int) items->len, 0);
  for (guint i = 0; i < items->len; i++) {
    lua_newtable (lua);
    TW_EACH_FIELD (field, list->items) {
      tw_value_push (lua, field, items->data + i * list->item_size);
      lua_setfield (lua, -2, field->name);
    }
    lua_rawseti (lua, -2, i + 1);
  }
}

void
tw_value_push (lua_State *lua, const TwField *field, gconstpointer holder)
{
  gconstpointer bytes;
  gsize length;

  switch (field->type) {
  case TW_FIELD_INT:
  case TW_FIELD_ENUM:
  case TW_FIELD_FLAGS:
    lua_pushinteger (lua, TW_FIELD_VALUE (int, holder, field));
    break;
  case TW_FIELD_BOOL:
    lua_pushboolean (lua, TW_FIELD_VALUE (gboolean, holder, field));
    break;
  case TW_FIELD_REF:
    lua_pushinteger (lua, (lua_Integer) TW_FIELD_VALUE (TwId, holder, field));
    break;
  case TW_FIELD_TEXT:
    lua_pushstring (lua, TW_FIELD_VALUE (char *, holder, field));
    break;
  case TW_FIELD_CHARS:
    bytes = tw_field_bytes (field, holder, &length);
    lua_pushlstring (lua, bytes, length);
    break;
  case TW_FIELD_GRID:
  case TW_FIELD_PICTURE:
    bytes = tw_field_bytes (field, holder, &length);
    tw_value_push_sized (lua, tw_field_size (field, holder), bytes, length);
    break;
  case TW_FIELD_LIST:
    tw_value_push_items (lua, field, TW_FIELD_VALUE (GArray *, holder, field));
    break;
  }
}

/* Runs no Lua code, which could change what is being read. */
static int
push_member (lua_State *lua, const char *key)
{
  luaL_checktype (lua, -1, LUA_TTABLE);
  lua_pushstring (lua, key);
  return lua_rawget (lua, -2);
}

static gint64
integer_member (lua_State *lua, const char *key)
{
  gint64 value;

  push_member (lua, key);
  value = tw_sandbox_integer (lua, -1, G_MININT, G_MAXINT);
  lua_pop (lua, 1);
  return value;
}

static void
read_bytes (lua_State *lua, const TwField *field, gpointer holder)
{
  gsize wanted;
  size_t length;
  gpointer bytes = tw_field_bytes (field, holder, &wanted);
  const char *given = luaL_checklstring (lua, -1, &length);

  if (length != wanted)
    tw_sandbox_fail (lua, "the data of \"%s\" has %zu bytes, but needs %zu", field->name, length, wanted);
  memcpy (bytes, given, length);
}

static void
read_sized (lua_State *lua, const TwField *field, gpointer holder)
{
  const gint64 width = integer_member (lua, "width"), height = integer_member (lua, "height");
  GError *error = NULL;

  if (!tw_field_reset (field, holder, width, height, &error))
    tw_sandbox_raise (lua, error);
  if (push_member (lua, "data") != LUA_TNIL)
    read_bytes (lua, field, holder);
  lua_pop (lua, 1);
}

static void
read_list (lua_State *lua, const TwField *list, gpointer holder)
{
  const gsize length = lua_rawlen (lua, -1);

  luaL_checktype (lua, -1, LUA_TTABLE);
  luaL_checkstack (lua, LUA_MINSTACK, NULL);
  if (length > TW_MAX_LIST_LENGTH)
    tw_sandbox_fail (lua, "\"%s\" may have %d items", list->name, TW_MAX_LIST_LENGTH);
  for (gsize i = 1; i <= length; i++) {
    gpointer item = tw_field_append (list, holder);

    lua_rawgeti (lua, -1, (lua_Integer) i);
    TW_EACH_FIELD (field, list->items) {
      if (push_member (lua, field->name) != LUA_TNIL)
        tw_value_pop (lua, field, item);
      else
        lua_pop (lua, 1);
    }
    lua_pop (lua, 1);
  }
}

void
tw_value_pop (lua_State *lua, const TwField *field, gpointer holder)
{
  char *text;

  switch (field->type) {
  case TW_FIELD_INT:
  case TW_FIELD_ENUM:
  case TW_FIELD_FLAGS:
    TW_FIELD_VALUE (int, holder, field) = (int) tw_sandbox_integer (lua, -1, G_MININT, G_MAXINT);
    break;
  case TW_FIELD_BOOL:
    TW_FIELD_VALUE (gboolean, holder, field) = lua_toboolean (lua, -1);
    break;
  case TW_FIELD_REF:
    TW_FIELD_VALUE (TwId, holder, field) = (TwId) tw_sandbox_integer (lua, -1, 0, TW_ID_MAX);
    break;
  case TW_FIELD_TEXT:
    text = g_strdup (tw_sandbox_text (lua, -1, (gsize) field->max));
    g_free (TW_FIELD_VALUE (char *, holder, field));
    TW_FIELD_VALUE (char *, holder, field) = text;
    break;
  case TW_FIELD_CHARS:
    read_bytes (lua, field, holder);
    break;
  case TW_FIELD_GRID:
  case TW_FIELD_PICTURE:
    read_sized (lua, field, holder);
    break;
  case TW_FIELD_LIST:
    read_list (lua, field, holder);
    break;
  }
  lua_pop (lua, 1);
}

void
tw_value_swap (const TwField *field, gpointer a, gpointer b)
{
  static const gsize sizes[] = {
    [TW_FIELD_INT] = sizeof (int),           [TW_FIELD_BOOL] = sizeof (gboolean),
    [TW_FIELD_ENUM] = sizeof (int),          [TW_FIELD_FLAGS] = sizeof (int),
    [TW_FIELD_REF] = sizeof (TwId),          [TW_FIELD_TEXT] = sizeof (char *),
    [TW_FIELD_CHARS] = 4 * sizeof (TwChar),  [TW_FIELD_GRID] = sizeof (TwGrid),
    [TW_FIELD_PICTURE] = sizeof (TwPicture), [TW_FIELD_LIST] = sizeof (GArray *),
  };
  guint8 *left = G_STRUCT_MEMBER_P (a, field->offset), *right = G_STRUCT_MEMBER_P (b, field->offset);

  for (gsize i = 0; i < sizes[field->type]; i++) {
    const guint8 byte = left[i];

    left[i] = right[i];
    right[i] = byte;
  }
}
