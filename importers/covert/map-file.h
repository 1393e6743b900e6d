/* NAME.map: a world's zones, actors and objects, read from either layout into one form. */
#pragma once

#include "model/reader.h"
#include "model/world/world.h"

#define TW_COVERT_MAX_ZONES 4096
#define TW_COVERT_MAX_CELLS (4 * 1024 * 1024) /* in all zones together */
#define TW_COVERT_NO_ZONE (-1)
#define TW_COVERT_FIRST_ITEM 128 /* as an actor's type */

typedef struct {
  guint8 x, y, shape;
} TwCovertPlacement;

typedef struct {
  TwRect bounds;
  int colours[3];
  int weapon_set;
  int charset, fill, level;
  int n_placements;
  const TwCovertPlacement *placements; /* in the file's bytes */
  int disabled_navareas;
} TwCovertZone;

typedef struct {
  int zone;   /* an index, or TW_COVERT_NO_ZONE */
  TwPoint at; /* within the zone, or within the world if it has none */
} TwCovertPlace;

typedef struct {
  TwCovertPlace place;
  int type;
  int weapon; /* an item's number; 0 is none */
  int amount;
  gboolean faces_left, hidden, global, respawns;
  int unknown_flags;
} TwCovertActor;

/* What an object's `data` means. */
typedef enum {
  TW_COVERT_DATA_UNKNOWN,
  TW_COVERT_DATA_DOOR,   /* high byte a level, low byte an object's rank in it */
  TW_COVERT_DATA_SWITCH, /* an object's rank in the same level */
  TW_COVERT_DATA_SCRIPT, /* high byte a script file, low byte an entry point */
} TwCovertData;

typedef struct {
  TwObjectKind kind;
  TwCovertData data;
  gboolean own_prompt;
  gboolean spare; /* the editor gives this type no meaning */
} TwCovertObjectType;

typedef struct {
  TwCovertPlace place;
  int width, height;
  TwCovertObjectType type;
  TwActivation activation;
  gboolean resets;
  int unknown_flags;
  int frames;
  int data;
} TwCovertObject;

typedef struct {
  gboolean steel_ranger;
  GArray *zones;   /* TwCovertZone, without the empty slots */
  GArray *actors;  /* TwCovertActor */
  GArray *objects; /* TwCovertObject */
} TwCovertMap;

/* The result lasts as long as `bytes`. */
TwCovertMap *tw_covert_read_map (GBytes *bytes, const char *file_name, GError **error);
void tw_covert_map_free (TwCovertMap *map);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TwCovertMap, tw_covert_map_free)
