/* Small worlds for tests of the compiler and the engine. */
#pragma once

#include "exporters/build.h"
#include "model/project.h"

typedef struct {
  TwProject *project;
  TwId level, tileset; /* new areas and tiles go into these */
  GRand *rand;
} TwTestWorld;

/* An empty world in memory, with one level and one tileset. */
TwTestWorld *tw_test_world_new (guint32 seed);
void tw_test_world_free (TwTestWorld *world);

TwSnapshot *tw_test_snapshot (TwTestWorld *world);
gconstpointer tw_test_get (TwTestWorld *world, TwKind kind, TwId id);
TwId tw_test_put (TwProject *project, gpointer record);
void tw_test_delete (TwProject *project, TwKind kind, TwId id);

/* A changeable copy of a record, for tw_test_put. */
gpointer tw_test_edit (TwProject *project, TwKind kind, TwId id);

/* A char that is like no other for this `number`, and that shows all four of its colours. */
TwChar tw_test_char (guint number, int colour);
TwId tw_test_add_tile (TwTestWorld *world, const TwChar chars[4], TwCollision collision, TwSlope slope);

/* An area of the tiles given, chosen at random but each at least once, if they fit. It touches no other area. */
TwId tw_test_add_random_area (TwTestWorld *world, int width, int height, const TwId *tiles, guint count);

typedef enum {
  TW_ART_ONE_COLOUR,   /* no tile needs colour writes */
  TW_ART_TILE_COLOURS, /* each tile has one of eight colours */
  TW_ART_CHAR_COLOURS, /* each tile mixes colours, with few chars of each */
  TW_ART_THIRD_TABLE,  /* the same, but a third of the tiles find no code in their colours */
  TW_ART_ALL_TABLE,    /* every tile mixes colours, and few find codes */
  TW_ART_ANY,          /* patches of all those, blank chars, and chars that show only shared colours */
} TwTestArt;

/* An area with new tiles of that kind, none of which has any collision. */
TwId tw_test_add_painted_area (TwTestWorld *world, int width, int height, TwTestArt art);

/* An area of at least 19x11 tiles, with these rows at its bottom left. `rows` ends with NULL.
 *
 *   #  ground and wall      =  one-way platform     H  ladder        T  ladder and ground
 *   X  wall alone           _  solid half tile      s, z  one-way stairs, up and down
 *   /, L  steep hills, up and down                  a, b, c, d  a gentle hill: up low, up high, down high, down low
 *   ~  water                ^  hazard               <, >  conveyors
 *   o  anchor               O  solid anchor         |  lift shaft
 */
TwId tw_test_add_drawn_area (TwTestWorld *world, const char *name, TwPoint at, const char *const *rows);

TwId tw_test_add_shape (TwTestWorld *world, int width, int height, const TwId *cells);
TwId tw_test_add_object (TwTestWorld *world, TwId area, TwObjectKind kind, TwRect bounds);

/* Makes each of two objects the other's target. */
void tw_test_link (TwTestWorld *world, TwId a, TwId b);

/* The one problem with this code, or NULL if there is none. */
const TwProblem *tw_test_find_problem (const GPtrArray *problems, const char *code);

/* The sample world, imported; or NULL, as from tw_test_shared. */
TwProject *tw_test_sample_world (void);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TwTestWorld, tw_test_world_free)
