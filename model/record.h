/* Records: everything that a project holds.
 *
 * A record is a plain struct that starts with a TwRecord. Once it is in a project it never changes, so snapshots,
 * history and build threads share it by reference. To edit, copy it, change the copy and put that:
 *
 *     TwArea *changed = tw_record_copy (area);
 *     changed->hires = TRUE;
 *     tw_project_put (project, changed);
 *
 * A record owns what it points to (g_malloc). Its strings are never NULL. A reference to another record is an id,
 * which may be TW_ID_NONE or, after a merge, lead nowhere: readers allow for both.
 */
#pragma once

#include "model/id.h"

typedef enum {
  TW_KIND_GAME,
  TW_KIND_TILESET,
  TW_KIND_TILE,  /* owned by a tileset */
  TW_KIND_SHAPE, /* owned by a tileset */
  TW_KIND_LEVEL,
  TW_KIND_AREA,
  TW_KIND_OBJECT, /* owned by an area */
  TW_KIND_ACTOR_TYPE,
  TW_KIND_ACTOR, /* owned by an area */
  TW_KIND_SPRITE,
  TW_KIND_FRAME,          /* owned by a sprite */
  TW_KIND_ANIMATION,      /* owned by a sprite */
  TW_KIND_TERRAIN,        /* owned by a tileset */
  TW_KIND_CHAR_ANIMATION, /* owned by a tileset */
  TW_KIND_FLAG,
  TW_KIND_JUNCTION,    /* owned by an area */
  TW_KIND_SPAWN_POINT, /* owned by an area */
  TW_KIND_WAVE,        /* owned by an area */
  TW_KIND_SCRIPT,
  TW_KIND_MODULE,
  TW_KIND_SONG,
  TW_KIND_SOUND,
  TW_KIND_BITMAP,
  TW_KIND_SETUP,
  TW_KIND_RECORDING,
  TW_KIND_FONT,
  TW_KIND_EFFECT,
  TW_N_KINDS,
} TwKind;

typedef struct {
  TwKind kind;
  TwId id;
  TwId owner; /* deleting the owner deletes this too */
  int order;  /* lists sort by this, then by id; 0 until tw_project_put places the record last */
  char *name; /* UTF-8; may be empty for owned records */
} TwRecord;

typedef struct {
  int x, y;
} TwPoint;

typedef struct {
  int x, y, width, height;
} TwRect;

/* A record of the kind's struct with a new id and default values. Its lists are empty, and it has an empty grid or
 * picture already: size that with tw_grid_reset or tw_picture_reset. */
gpointer tw_record_new (TwKind kind, TwId owner, const char *name);

/* For a new record or a copy. */
void tw_record_set_name (gpointer record, const char *name);

/* A deep copy with the same id. */
gpointer tw_record_copy (gconstpointer record);

/* These three accept NULL. */
gconstpointer tw_record_ref (gconstpointer record);
void tw_record_unref (gconstpointer record);
gboolean tw_record_equal (gconstpointer a, gconstpointer b);

/* The kind as people say it, translated: "area", "actor type". */
const char *tw_kind_name (TwKind kind);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TwRecord, tw_record_unref)
