/* Charsets become tilesets. Each block of each shape becomes a tile of its own. */
#include <glib/gi18n.h>
#include <string.h>

#include "importers/covert/world.h"

enum {
  BLOCK_GROUND = 0x01,
  BLOCK_WALL = 0x02,
  BLOCK_LADDER = 0x04,
  FRAMEWORK_DROP = 0x08,
  RANGER_WATER = 0x08,
  RANGER_LIFT_SHAFT = 0x10,
  RANGER_CONVEYOR = 0xf0,
};

#define SLOPE_SHIFT 5

static const TwSlope framework_slopes[] = {
  TW_SLOPE_FLAT, TW_SLOPE_UP,   TW_SLOPE_UP_HIGH,   TW_SLOPE_UP_LOW,
  TW_SLOPE_HALF, TW_SLOPE_DOWN, TW_SLOPE_DOWN_HIGH, TW_SLOPE_DOWN_LOW,
};

static TwCollision
flag_if (int bits, TwCollision flag)
{
  return bits != 0 ? flag : 0;
}

/* Steel Ranger swaps the two gentle rising slopes, and gives the slope's bits second meanings. */
static void
adjust_for_steel_ranger (TwTile *tile, int bits)
{
  tile->collision |= flag_if (bits & RANGER_WATER, TW_COLLISION_WATER);
  if ((bits & RANGER_CONVEYOR) == RANGER_CONVEYOR) {
    tile->collision |= TW_COLLISION_CONVEYOR_LEFT;
    tile->slope = TW_SLOPE_FLAT;
    return;
  }
  tile->collision |= flag_if (bits & RANGER_LIFT_SHAFT, TW_COLLISION_LIFT_SHAFT);
  if (tile->slope == TW_SLOPE_UP_HIGH) {
    tile->slope = TW_SLOPE_UP_LOW;
  } else if (tile->slope == TW_SLOPE_UP_LOW) {
    tile->slope = TW_SLOPE_UP_HIGH;
  } else if (tile->slope == TW_SLOPE_HALF) {
    tile->collision |= flag_if (bits & RANGER_LIFT_SHAFT || !(bits & BLOCK_GROUND), TW_COLLISION_LIFT_STOP);
    tile->slope = bits & BLOCK_GROUND ? TW_SLOPE_HALF : TW_SLOPE_FLAT;
  }
}

/* The framework's slope-end bit is dropped: a build derives it from the slopes. */
static void
set_collision (TwTile *tile, int bits, gboolean steel_ranger)
{
  tile->collision = flag_if (bits & BLOCK_GROUND, TW_COLLISION_GROUND) |
                    flag_if (bits & BLOCK_WALL, TW_COLLISION_WALL) | flag_if (bits & BLOCK_LADDER, TW_COLLISION_LADDER);
  tile->slope = framework_slopes[bits >> SLOPE_SHIFT];
  if (steel_ranger)
    adjust_for_steel_ranger (tile, bits);
  else
    tile->collision |= flag_if (bits & FRAMEWORK_DROP, TW_COLLISION_DROP);
}

static void
set_chars (TwTile *tile, const TwCovertShape *source, int x, int y)
{
  for (int i = 0; i < 4; i++) {
    int index = (y * 2 + i / 2) * source->width * 2 + x * 2 + i % 2;

    memcpy (tile->chars[i].rows, source->images + index * TW_CHAR_SIZE, TW_CHAR_SIZE);
    tile->chars[i].colour = source->colours[index] & 15;
  }
}

static const TwShape *
add_shape (TwCovertWorld *world, const TwRecord *tileset, const TwCovertShape *source, int number)
{
  g_autofree char *name = g_strdup_printf (_ ("shape %d"), number);
  TwShape *shape = tw_record_new (TW_KIND_SHAPE, tileset->id, name);
  TwCollision collision = 0;

  tw_grid_reset (&shape->grid, source->width, source->height);
  for (int i = 0; i < source->width * source->height; i++) {
    TwTile *tile = tw_record_new (TW_KIND_TILE, tileset->id, "");

    set_chars (tile, source, i % source->width, i / source->width);
    set_collision (tile, source->collision[i], world->map->steel_ranger);
    collision |= tile->collision;
    shape->grid.cells[i] = tw_project_put (world->job->project, tile);
  }
  if (collision & TW_COLLISION_CONVEYOR_LEFT)
    tw_import_note (world->job,
                    "Shape %d of \"%s\" is a conveyor. The file gives no direction, so it runs to the left.", number,
                    tileset->name);
  tw_project_put (world->job->project, shape);
  return shape;
}

/* The editor starts shape 0 as a solid wall, and all others as one blank block. */
static gboolean
is_untouched (const TwCovertShape *shape, int number)
{
  gboolean wall = number == 0 && shape->collision[0] == BLOCK_WALL;

  if (shape->width * shape->height > 1 || (!wall && shape->collision[0] != 0))
    return FALSE;
  for (int i = 0; i < 4 * TW_CHAR_SIZE; i++) {
    if (shape->images[i] != (wall ? 0xff : 0))
      return FALSE;
    if (wall && (shape->colours[i / TW_CHAR_SIZE] & 15) != TW_MULTICOLOUR)
      return FALSE;
  }
  return TRUE;
}

static void
add_tileset (TwCovertWorld *world, int charset_number)
{
  const TwCovertCharset *charset = &g_array_index (world->charsets, TwCovertCharset, charset_number);
  TwCovertTileset *made = &world->tilesets[charset_number];
  TwRecord *tileset = NULL;

  for (int number = 0; number < charset->n_shapes; number++) {
    if (!made->used[number] && is_untouched (&charset->shapes[number], number))
      continue;
    if (tileset == NULL) {
      tileset = tw_covert_new_record (world, TW_KIND_TILESET, tw_kind_name (TW_KIND_TILESET), charset_number);
      made->id = tw_project_put (world->job->project, tileset);
    }
    made->shapes[number] = add_shape (world, tileset, &charset->shapes[number], number);
  }
}

static gboolean
mark_used (TwCovertWorld *world, int charset, int shape, GError **error)
{
  if (charset >= (int) world->charsets->len ||
      shape >= g_array_index (world->charsets, TwCovertCharset, charset).n_shapes)
    return tw_fail (error, TW_ERROR_DAMAGED,
                    "\"%s\" uses shape %d of charset %d, which its .chr file does not have. One of the two is damaged, "
                    "or they are from different worlds.",
                    world->job->file_name, shape, charset);
  world->tilesets[charset].used[shape] = TRUE;
  return TRUE;
}

static gboolean
mark_zone (TwCovertWorld *world, const TwCovertZone *zone, GError **error)
{
  for (int i = 0; i < zone->n_placements; i++) {
    if (!mark_used (world, zone->charset, zone->placements[i].shape, error))
      return FALSE;
  }
  return mark_used (world, zone->charset, zone->fill, error);
}

/* A frame past the charset's last shape is reported with its object. */
static void
mark_object_frames (TwCovertWorld *world)
{
  for (guint i = 0; i < world->map->objects->len; i++) {
    const TwCovertObject *object = &g_array_index (world->map->objects, TwCovertObject, i);

    for (int frame = 0; world->first_frames[i] >= 0 && frame < object->frames; frame++)
      mark_used (world, tw_covert_zone (world, object->place.zone)->charset, world->first_frames[i] + frame, NULL);
  }
}

gboolean
tw_covert_add_tilesets (TwCovertWorld *world, GError **error)
{
  world->tilesets = g_new0 (TwCovertTileset, world->charsets->len);
  for (guint i = 0; i < world->map->zones->len; i++) {
    if (!mark_zone (world, tw_covert_zone (world, (int) i), error))
      return FALSE;
  }
  mark_object_frames (world);
  for (guint i = 0; i < world->charsets->len; i++)
    add_tileset (world, (int) i);
  return TRUE;
}
