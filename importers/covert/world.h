/* A world on its way into a project: what its files hold, and the records made from them so far. */
#pragma once

#include "importers/covert/map-file.h"
#include "importers/covert/names-file.h"
#include "importers/covert/shape-file.h"

/* The records made from one charset. They belong to the project. */
typedef struct {
  TwId id;
  gboolean used[TW_COVERT_MAX_SHAPES];
  const TwShape *shapes[TW_COVERT_MAX_SHAPES];
} TwCovertTileset;

typedef struct {
  TwImportJob *job;
  char *prefix; /* starts the names of its areas, levels and tilesets */
  GBytes *map_bytes, *shape_bytes;
  TwCovertMap *map;
  GArray *charsets; /* TwCovertCharset */
  char *type_names[TW_COVERT_N_TYPES];
  TwCovertTileset *tilesets; /* by charset */
  const TwArea **areas;      /* by zone */
  int *first_frames;         /* by object: the number of the shape under it, or -1 */
} TwCovertWorld;

/* The steps of an import, in this order. */
void tw_covert_find_object_frames (TwCovertWorld *world);
gboolean tw_covert_add_tilesets (TwCovertWorld *world, GError **error);
void tw_covert_add_areas (TwCovertWorld *world);
void tw_covert_add_objects (TwCovertWorld *world);
void tw_covert_add_actors (TwCovertWorld *world);

const TwCovertZone *tw_covert_zone (const TwCovertWorld *world, int zone);

/* A record that nothing owns, called "PREFIX WORD NUMBER", or "PREFIX NUMBER" if `word` is empty. */
gpointer tw_covert_new_record (const TwCovertWorld *world, TwKind kind, const char *word, int number);

/* Adds the note: The THING at X,Y in "AREA" ..., which the format completes. */
void tw_covert_note (TwCovertWorld *world, const char *thing, TwCovertPlace place, const char *format, ...)
    G_GNUC_PRINTF (4, 5);

/* Whether the thing lies in a zone. If not, adds a note that it is left out. */
gboolean tw_covert_check_place (TwCovertWorld *world, const char *thing, TwCovertPlace place);

/* Adds a note if any of these flags is set. */
void tw_covert_note_unknown_flags (TwCovertWorld *world, const char *thing, TwCovertPlace place, int flags);
