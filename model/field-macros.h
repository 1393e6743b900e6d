/* How the tables that kinds.c includes are written. A field's name and default are part of the file formats, so they
 * never change. */
#pragma once

#include "model/field.h"
#include "model/world/world.h"

// clang-format off
#define FIELD(key, kind, Type, member) .name = (key), .type = (kind), .offset = offsetof (Type, member)
#define INT(key, Type, member, low, high, first) \
  { FIELD (key, TW_FIELD_INT, Type, member), .min = (low), .max = (high), .initial = (first) }
#define BOOL(key, Type, member) { FIELD (key, TW_FIELD_BOOL, Type, member) }
#define ENUM(key, Type, member, words) { FIELD (key, TW_FIELD_ENUM, Type, member), .names = (words) }
#define FLAGS(key, Type, member, words) { FIELD (key, TW_FIELD_FLAGS, Type, member), .names = (words) }
#define REF(key, Type, member, kind) { FIELD (key, TW_FIELD_REF, Type, member), .target = (kind) }
#define TEXT(key, Type, member) { FIELD (key, TW_FIELD_TEXT, Type, member), .max = TW_MAX_NAME_BYTES }
#define CHARS(key, Type, member) { FIELD (key, TW_FIELD_CHARS, Type, member) }
#define GRID(key, Type, member, side, width, height) \
  { FIELD (key, TW_FIELD_GRID, Type, member), .max = (side), .initial_size = { (width), (height) } }
#define PICTURE(key, Type, member, side, width, height) \
  { FIELD (key, TW_FIELD_PICTURE, Type, member), .max = (side), .initial_size = { (width), (height) } }
#define LIST(key, Type, member, Item, fields) \
  { FIELD (key, TW_FIELD_LIST, Type, member), .items = (fields), .item_size = sizeof (Item) }
#define END { 0 }

#define COLOUR(key, Type, member, first) INT (key, Type, member, 0, 15, first)
#define TILES(key, Type, member) INT (key, Type, member, -TW_MAX_WORLD_COORDINATE, TW_MAX_WORLD_COORDINATE, 0)
#define PIXELS(key, Type, member) INT (key, Type, member, G_MININT16, G_MAXINT16, 0)
#define BYTE(key, Type, member, first) INT (key, Type, member, 0, G_MAXUINT8, first)
#define PERCENT(key, Type, member, first) INT (key, Type, member, 0, 100, first)
#define SPEED(key, Type, member) INT (key, Type, member, 1, 112, 16)
#define NAME TEXT ("name", TwRecord, name)
#define BASE NAME, INT ("order", TwRecord, order, -TW_MAX_ORDER, TW_MAX_ORDER, 0)
// clang-format on
