#include "importers/covert/map-file.h"

#include <glib/gi18n.h>

#define VIEW_SIZE 8 /* the editor's scroll position, which may end the file */
#define MAX_THINGS G_MAXUINT16
#define MAX_OBJECT_FRAMES 16

#define FACES_LEFT 0x80
#define ACTIVATION_MASK 0x03
#define TYPE_SHIFT 2

enum {
  FRAMEWORK_HIDDEN = 0x01,
  FRAMEWORK_GLOBAL = 0x02,
  RANGER_GLOBAL = 0x20,
  RANGER_RESPAWNS = 0x40,
};

typedef struct {
  int type_mask, resets; /* bits of the flags */
  TwCovertObjectType types[8];
} ObjectLayout;

static const ObjectLayout framework_objects = {
  .type_mask = 0x1c,
  .resets = 0x40,
  .types = {
    { .kind = TW_OBJECT_SIDE_DOOR, .data = TW_COVERT_DATA_DOOR },
    { .kind = TW_OBJECT_DOOR, .data = TW_COVERT_DATA_DOOR },
    { .kind = TW_OBJECT_LOCKER },
    { .kind = TW_OBJECT_COVER },
    { .kind = TW_OBJECT_SWITCH, .data = TW_COVERT_DATA_SCRIPT },
    { .kind = TW_OBJECT_SWITCH, .data = TW_COVERT_DATA_SCRIPT, .own_prompt = TRUE },
    { .kind = TW_OBJECT_SCENERY, .spare = TRUE },
    { .kind = TW_OBJECT_SCENERY, .spare = TRUE },
  },
};

static const ObjectLayout ranger_objects = {
  .type_mask = 0x0c,
  .resets = 0x10,
  .types = {
    { .kind = TW_OBJECT_SCENERY },
    { .kind = TW_OBJECT_BARRIER },
    { .kind = TW_OBJECT_SWITCH, .data = TW_COVERT_DATA_SWITCH },
    { .kind = TW_OBJECT_TRIGGER, .data = TW_COVERT_DATA_SCRIPT },
  },
};

G_STATIC_ASSERT (sizeof (TwCovertPlacement) == 3);

void
tw_covert_map_free (TwCovertMap *map)
{
  g_array_unref (map->zones);
  g_array_unref (map->actors);
  g_array_unref (map->objects);
  g_free (map);
}

/* Steel Ranger's things follow their zone. The framework's follow all zones, and have world coordinates. */
static TwCovertPlace
read_place (TwReader *reader, const TwCovertMap *map)
{
  int (*read) (TwReader *) = map->steel_ranger ? tw_read_u8 : tw_read_u16;
  TwPoint at;

  at.x = read (reader);
  at.y = read (reader);
  if (map->steel_ranger)
    return (TwCovertPlace){ (int) map->zones->len - 1, at };
  for (guint i = 0; i < map->zones->len; i++) {
    const TwRect *zone = &g_array_index (map->zones, TwCovertZone, i).bounds;

    if (at.x >= zone->x && at.x < zone->x + zone->width && at.y >= zone->y && at.y < zone->y + zone->height)
      return (TwCovertPlace){ (int) i, { at.x - zone->x, at.y - zone->y } };
  }
  return (TwCovertPlace){ TW_COVERT_NO_ZONE, at };
}

static void
read_framework_actor_state (TwReader *reader, TwCovertActor *actor)
{
  int data = tw_read_u8 (reader);
  int flags = tw_read_u8 (reader);

  if (actor->type >= TW_COVERT_FIRST_ITEM) {
    actor->amount = data;
  } else {
    actor->faces_left = (data & FACES_LEFT) != 0;
    actor->weapon = data & ~FACES_LEFT;
  }
  actor->hidden = (flags & FRAMEWORK_HIDDEN) != 0;
  actor->global = (flags & FRAMEWORK_GLOBAL) != 0;
  actor->unknown_flags = flags & ~(FRAMEWORK_HIDDEN | FRAMEWORK_GLOBAL);
}

static void
read_ranger_actor_state (TwReader *reader, TwCovertActor *actor)
{
  int flags = tw_read_u8 (reader);

  actor->faces_left = (flags & FACES_LEFT) != 0;
  actor->respawns = (flags & RANGER_RESPAWNS) != 0;
  actor->global = (flags & RANGER_GLOBAL) != 0;
  actor->unknown_flags = flags & ~(FACES_LEFT | RANGER_RESPAWNS | RANGER_GLOBAL);
}

static void
read_actor (TwReader *reader, TwCovertMap *map)
{
  TwCovertActor actor = { .place = read_place (reader, map) };

  actor.type = tw_read_u8 (reader);
  if (map->steel_ranger)
    read_ranger_actor_state (reader, &actor);
  else
    read_framework_actor_state (reader, &actor);
  g_array_append_val (map->actors, actor);
}

static void
read_object (TwReader *reader, TwCovertMap *map)
{
  const ObjectLayout *layout = map->steel_ranger ? &ranger_objects : &framework_objects;
  TwCovertObject object = { .place = read_place (reader, map) };
  int flags;

  object.width = tw_reader_check (reader, tw_read_u8 (reader), 1, G_MAXUINT8, _ ("an object's width"));
  object.height = tw_reader_check (reader, tw_read_u8 (reader), 1, G_MAXUINT8, _ ("an object's height"));
  flags = tw_read_u8 (reader);
  object.activation = flags & ACTIVATION_MASK;
  object.type = layout->types[(flags & layout->type_mask) >> TYPE_SHIFT];
  object.resets = (flags & layout->resets) != 0;
  object.unknown_flags = flags & ~(ACTIVATION_MASK | layout->type_mask | layout->resets);
  object.frames =
      tw_reader_check (reader, tw_read_u8 (reader), 0, MAX_OBJECT_FRAMES, _ ("an object's number of frames"));
  object.data = tw_read_u16 (reader);
  g_array_append_val (map->objects, object);
}

static void
read_things (TwReader *reader, TwCovertMap *map)
{
  int (*read_count) (TwReader *) = map->steel_ranger ? tw_read_i32 : tw_read_u16;
  int count =
      tw_reader_check (reader, read_count (reader), 0, MAX_THINGS - map->actors->len, _ ("the number of actors"));

  for (int i = 0; i < count && reader->error == NULL; i++)
    read_actor (reader, map);
  count = tw_reader_check (reader, read_count (reader), 0, MAX_THINGS - map->objects->len, _ ("the number of objects"));
  for (int i = 0; i < count && reader->error == NULL; i++)
    read_object (reader, map);
}

static int
read_disabled_navareas (TwReader *reader)
{
  int disabled = 0;

  for (int left = tw_read_u8 (reader); left > 0; left--)
    disabled += tw_read_u8 (reader) != 0;
  return disabled;
}

/* Reads all that follows the zone's width and height. */
static void
read_zone (TwReader *reader, TwCovertMap *map, int width, int height)
{
  TwCovertZone zone = { .bounds = { .width = width, .height = height } };

  zone.bounds.x = tw_read_u16 (reader);
  zone.bounds.y = tw_read_u16 (reader);
  for (int i = 0; i < 3; i++) {
    int colour = tw_read_u8 (reader);

    zone.colours[i] = colour & 15;
    if (i == 0 && map->steel_ranger)
      zone.weapon_set = colour >> 4;
  }
  zone.charset = tw_read_u8 (reader);
  zone.fill = tw_read_u8 (reader);
  if (map->steel_ranger)
    tw_read_u8 (reader);
  zone.level = tw_read_u8 (reader);
  zone.n_placements = tw_read_i32 (reader);
  zone.placements =
      (const TwCovertPlacement *) tw_read_items (reader, (guint) zone.n_placements, sizeof (TwCovertPlacement));
  if (!map->steel_ranger)
    zone.disabled_navareas = read_disabled_navareas (reader);
  g_array_append_val (map->zones, zone);
  if (map->steel_ranger)
    read_things (reader, map);
}

static TwCovertMap *
read_layout (TwReader *reader, gboolean steel_ranger)
{
  g_autoptr (TwCovertMap) map = g_new0 (TwCovertMap, 1);
  int slots = tw_reader_check (reader, tw_read_u16 (reader), 1, G_MAXUINT16, _ ("the number of zone slots"));

  map->steel_ranger = steel_ranger;
  map->zones = g_array_new (FALSE, FALSE, sizeof (TwCovertZone));
  map->actors = g_array_new (FALSE, FALSE, sizeof (TwCovertActor));
  map->objects = g_array_new (FALSE, FALSE, sizeof (TwCovertObject));
  for (int i = 0; i < slots && reader->error == NULL; i++) {
    int width = tw_read_u16 (reader);
    int height = tw_read_u16 (reader);

    if (width > 0 && height > 0)
      read_zone (reader, map, width, height);
    if (map->zones->len > TW_COVERT_MAX_ZONES)
      tw_reader_fail (reader, TW_ERROR_TOO_LARGE, "it has more than %d zones", TW_COVERT_MAX_ZONES);
  }
  if (!steel_ranger)
    read_things (reader, map);
  if (tw_reader_left (reader) == VIEW_SIZE)
    tw_read_items (reader, 1, VIEW_SIZE);
  return tw_reader_finish (reader, NULL) ? g_steal_pointer (&map) : NULL;
}

/* A few bytes can ask for a zone of any size. */
static gboolean
check_sizes (const TwCovertMap *map, const char *file_name, GError **error)
{
  int cells = 0;

  for (guint i = 0; i < map->zones->len; i++) {
    const TwRect *zone = &g_array_index (map->zones, TwCovertZone, i).bounds;

    if (MAX (zone->width, zone->height) > TW_MAX_AREA_SIDE || zone->width * zone->height > TW_MAX_AREA_CELLS)
      return tw_fail (error, TW_ERROR_TOO_LARGE,
                      "\"%s\" has a zone of %dx%d tiles. The limit is %d a side and %d in all.", file_name, zone->width,
                      zone->height, TW_MAX_AREA_SIDE, TW_MAX_AREA_CELLS);
    cells += zone->width * zone->height;
    if (cells > TW_COVERT_MAX_CELLS)
      return tw_fail (error, TW_ERROR_TOO_LARGE, "The zones of \"%s\" hold more than the limit of %d tiles.", file_name,
                      TW_COVERT_MAX_CELLS);
  }
  return TRUE;
}

/* Nothing marks the layout: it is the one that uses up the file exactly. If neither does, the one that got further
 * is taken to be right about the fault. */
TwCovertMap *
tw_covert_read_map (GBytes *bytes, const char *file_name, GError **error)
{
  g_auto (TwReader) framework = tw_reader_new (bytes, file_name);
  g_auto (TwReader) ranger = tw_reader_new (bytes, file_name);
  g_autoptr (TwCovertMap) map = read_layout (&framework, FALSE);

  if (map == NULL)
    map = read_layout (&ranger, TRUE);
  if (map == NULL) {
    tw_reader_finish (ranger.at > framework.at ? &ranger : &framework, error);
    return NULL;
  }
  return check_sizes (map, file_name, error) ? g_steal_pointer (&map) : NULL;
}
