/* Natives for cells, pixels and pictures. */
#include <glib/gi18n.h>
#include <string.h>

#include "exporters/png/writer.h"
#include "importers/png/colours.h"
#include "model/graphics/palette.h"
#include "model/graphics/render.h"
#include "model/sprites/compose.h"
#include "model/world/brushes/terrain.h"
#include "plugins/host/session.h"

static const TwField *
sized_field (lua_State *lua, const TwRecord *record)
{
  const TwField *field = tw_session_field (lua, record, 3);

  luaL_argcheck (lua, tw_field_has_size (field), 3, _ ("neither cells nor pixels"));
  return field;
}

/* (record, field) -> width, height */
static int
size (lua_State *lua)
{
  const TwRecord *record = tw_session_record (lua, 1);
  const TwPoint found = tw_field_size (sized_field (lua, record), record);

  lua_pushinteger (lua, found.x);
  lua_pushinteger (lua, found.y);
  return 2;
}

/* (record, field, x, y) -> a tile's id or a colour; nothing outside */
static int
get_at (lua_State *lua)
{
  const TwRecord *record = tw_session_record (lua, 1);
  const TwField *field = sized_field (lua, record);
  const TwPoint extent = tw_field_size (field, record);
  const gint64 x = tw_sandbox_integer (lua, 4, G_MININT, G_MAXINT), y = tw_sandbox_integer (lua, 5, G_MININT, G_MAXINT);
  gsize length;
  gconstpointer bytes = tw_field_bytes (field, record, &length);

  if (x < 0 || y < 0 || x >= extent.x || y >= extent.y)
    return 0;
  if (field->type == TW_FIELD_GRID)
    lua_pushinteger (lua, (lua_Integer) ((const TwId *) bytes)[y * extent.x + x]);
  else
    lua_pushinteger (lua, ((const guint8 *) bytes)[y * extent.x + x]);
  return 1;
}

/* The four arguments from `index`, which must lie within `extent`. */
static TwRect
read_rectangle (lua_State *lua, int index, TwPoint extent)
{
  TwRect rect;

  rect.x = (int) tw_sandbox_integer (lua, index, 0, extent.x - 1);
  rect.y = (int) tw_sandbox_integer (lua, index + 1, 0, extent.y - 1);
  rect.width = (int) tw_sandbox_integer (lua, index + 2, 0, extent.x - rect.x);
  rect.height = (int) tw_sandbox_integer (lua, index + 3, 0, extent.y - rect.y);
  return rect;
}

/* (record, field, x, y, width, height, a tile's id or a colour) */
static int
fill (lua_State *lua)
{
  TwRecord *record = tw_session_draft (lua, 1);
  const TwField *field = sized_field (lua, record);
  const TwPoint extent = tw_field_size (field, record);
  const TwRect rect = read_rectangle (lua, 4, extent);
  const gint64 value = tw_sandbox_integer (lua, 8, 0, field->type == TW_FIELD_GRID ? TW_ID_MAX : TW_TRANSPARENT);
  gsize length;
  gpointer bytes = tw_field_bytes (field, record, &length);

  for (int y = rect.y; y < rect.y + rect.height; y++) {
    for (int x = rect.x; x < rect.x + rect.width; x++) {
      if (field->type == TW_FIELD_GRID)
        ((TwId *) bytes)[y * extent.x + x] = (TwId) value;
      else
        ((guint8 *) bytes)[y * extent.x + x] = (guint8) value;
    }
  }
  return 0;
}

static gconstpointer
record_of (lua_State *lua, int index, TwKind kind)
{
  const TwRecord *record = tw_session_record (lua, index);

  luaL_argcheck (lua, record->kind == kind, index, _ ("the wrong kind"));
  return record;
}

/* (area, terrain, x, y, width, height, erase) */
static int
paint_terrain (lua_State *lua)
{
  TwSession *session = tw_session_require (lua, TW_ACCESS_WRITE);
  const TwId area = tw_session_draft (lua, 1)->id;
  const TwGrid *map = &((const TwArea *) record_of (lua, 1, TW_KIND_AREA))->grid;
  const TwId terrain = ((const TwRecord *) record_of (lua, 3, TW_KIND_TERRAIN))->id;
  const TwRect rect = read_rectangle (lua, 5, (TwPoint){ map->width, map->height });
  GError *error = NULL;

  tw_session_settle (session);
  if (!tw_area_paint_terrain (session->scratch, area, terrain, rect, lua_toboolean (lua, 9), &error))
    tw_sandbox_raise (lua, error);
  return 0;
}

static void
free_composed (gpointer composed)
{
  tw_composed_frame_clear (composed);
  g_free (composed);
}

static void
free_picture (gpointer picture)
{
  tw_picture_clear (picture);
  g_free (picture);
}

static int
push_picture (lua_State *lua, const TwPicture *picture)
{
  tw_value_push_sized (lua, (TwPoint){ picture->width, picture->height }, picture->pixels,
                       (gsize) picture->width * (gsize) picture->height);
  return 1;
}

/* (frame) -> picture, boxes, connect points */
static int
compose (lua_State *lua)
{
  TwSnapshot *snapshot = tw_session_settle (tw_session_require (lua, TW_ACCESS_READ));
  const TwComposedFrame made = tw_frame_compose (snapshot, record_of (lua, 1, TW_KIND_FRAME));
  const TwComposedFrame *composed = tw_sandbox_hold (lua, g_memdup2 (&made, sizeof made), free_composed);
  const TwField *fields = tw_kind_info (TW_KIND_FRAME)->fields;

  push_picture (lua, &composed->picture);
  tw_value_push_items (lua, tw_fields_find (fields, "boxes"), composed->boxes);
  tw_value_push_items (lua, tw_fields_find (fields, "connect_points"), composed->connect_points);
  return 3;
}

/* (a tile, a shape or an area, the area whose colours it has) -> picture */
static int
render (lua_State *lua)
{
  TwSnapshot *snapshot = tw_session_settle (tw_session_require (lua, TW_ACCESS_READ));
  const TwRecord *record = tw_session_record (lua, 1);
  const TwArea *area = record_of (lua, 3, TW_KIND_AREA);
  TwPicture *picture = tw_sandbox_hold (lua, g_new0 (TwPicture, 1), free_picture);

  if (record->kind == TW_KIND_TILE) {
    tw_picture_reset (picture, TW_TILE_SIZE, TW_TILE_SIZE);
    tw_render_tile ((const TwTile *) record, area, picture->pixels, TW_TILE_SIZE);
  } else if (record->kind == TW_KIND_SHAPE) {
    tw_render_shape (snapshot, (const TwShape *) record, area, picture);
  } else {
    tw_sandbox_need (lua, (gsize) area->grid.width * area->grid.height * TW_TILE_SIZE * TW_TILE_SIZE * 2);
    tw_render_area (snapshot, area, picture);
  }
  return push_picture (lua, picture);
}

/* (colour) -> 0xRRGGBB, name */
static int
colour (lua_State *lua)
{
  const int number = (int) tw_sandbox_integer (lua, 1, 0, TW_N_COLOURS - 1);

  lua_pushinteger (lua, tw_palette_default ()->rgb[number]);
  lua_pushstring (lua, tw_colour_key (number));
  return 2;
}

/* (width, height, data) -> the file's bytes */
static int
encode_png (lua_State *lua)
{
  size_t length;
  const TwPicture picture = { (int) tw_sandbox_integer (lua, 1, 1, G_MAXINT),
                              (int) tw_sandbox_integer (lua, 2, 1, G_MAXINT),
                              (guint8 *) luaL_checklstring (lua, 3, &length) };
  GError *error = NULL;
  GBytes *file;

  if (length != (gsize) picture.width * (gsize) picture.height)
    tw_sandbox_fail (lua, "the picture's data must have one byte for each pixel");
  for (size_t i = 0; i < length; i++) {
    if (picture.pixels[i] > TW_TRANSPARENT)
      tw_sandbox_fail (lua, "a pixel must be from 0 to %d", TW_TRANSPARENT);
  }
  tw_sandbox_need (lua, length);
  file = tw_sandbox_hold (lua, tw_png_encode (&picture, &error), (GDestroyNotify) g_bytes_unref);
  if (file == NULL)
    tw_sandbox_raise (lua, error);
  lua_pushlstring (lua, g_bytes_get_data (file, NULL), g_bytes_get_size (file));
  return 1;
}

static TwPicture *
decode_png (GFile *file, GError **error)
{
  g_auto (TwPng) image = { 0 };
  g_autofree guint8 *strange = NULL;
  TwPicture *picture;

  if (!tw_png_decode (file, &image, error))
    return NULL;
  strange = g_malloc0_n ((gsize) image.width, (gsize) image.height);
  picture = g_new0 (TwPicture, 1);
  tw_picture_reset (picture, image.width, image.height);
  tw_png_map_colours (&image, picture, strange);
  return picture;
}

/* (grant, name) -> picture */
static int
read_png (lua_State *lua)
{
  GError *error = NULL;
  TwPicture *picture = decode_png (tw_session_input (lua, 1), &error);

  if (picture == NULL)
    tw_sandbox_raise (lua, error);
  return push_picture (lua, tw_sandbox_hold (lua, picture, free_picture));
}

const luaL_Reg tw_art_natives[] = {
  { "size", size },         { "get_at", get_at }, { "fill", fill },     { "paint_terrain", paint_terrain },
  { "compose", compose },   { "render", render }, { "colour", colour }, { "encode_png", encode_png },
  { "read_png", read_png }, { NULL, NULL },
};
