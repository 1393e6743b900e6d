/* Where enemies can walk in an area: its platforms and junctions, derived from the tiles' collision and amended by
 * the area's TwJunction records. Enemies are as large as the player, and never leave their area. */
#pragma once

#include "model/project.h"

/* In tiles. */
#define TW_HEADROOM 2     /* what an enemy fills above the tile that it stands on */
#define TW_LEDGE_HEIGHT 3 /* the highest that an enemy jumps */
#define TW_JUMP_LENGTH 4  /* the farthest, at a ledge that a designer has added */
#define TW_DROP_HEIGHT 4  /* the farthest that it falls of its own accord */

/* Ground that is walked from end to end with no choice to make: a floor with its hills, or a flight of stairs. It has
 * one tile in each of its columns. */
typedef struct {
  int left, right;
  gboolean stairs;
  guint first_row;                 /* in the navigation's `rows` */
  guint first_junction, junctions; /* a range of the navigation's `junctions` */
} TwPlatform;

typedef struct {
  TwJunctionKind kind;
  TwPoint at;
  gboolean leftward; /* never for a ladder */
  gboolean leads;    /* to the tile `to` of a platform; a drop that is too high may, too */
  TwPoint to;
  gboolean implied; /* the step off a flight of stairs, which is no choice and has no mark */
  gboolean added, disabled;
  TwId record;  /* the TwJunction that adds or disables it */
  TwPoint mark; /* the tile that shows it: `at`, or above that where several meet */
} TwFoundJunction;

typedef struct TwGround TwGround;

typedef struct {
  TwGround *ground;
  GArray *platforms;  /* TwPlatform, from left to right */
  GArray *rows;       /* int */
  GArray *junctions;  /* TwFoundJunction, by platform and then column; last, the added ones that are on no platform */
  int *owners;        /* for each tile, the index of its platform, or -1 */
  GPtrArray *records; /* TwJunction */
} TwNavigation;

TwNavigation *tw_navigation_new (TwSnapshot *snapshot, const TwArea *area);
void tw_navigation_free (TwNavigation *navigation);

/* The same, but kept with the project until the area, its tiles or its TwJunctions change. It is borrowed until the
 * next call. NULL if there is no such area. */
const TwNavigation *tw_project_navigation (TwProject *project, TwId area);

/* The index of the platform that has this tile, or -1. */
int tw_navigation_platform_at (const TwNavigation *navigation, TwPoint tile);

/* The platform's tile in one of its columns. */
TwPoint tw_platform_tile (const TwNavigation *navigation, const TwPlatform *platform, int x);

/* Moves `tile` down to the platform that someone there would land on. FALSE, and unmoved, if there is none. */
gboolean tw_navigation_settle (const TwNavigation *navigation, TwPoint *tile);

/* The pixel of the area where feet stand in the middle of this tile. */
TwPoint tw_navigation_feet (const TwNavigation *navigation, TwPoint tile);

/* The junction whose mark is in this tile, or NULL. */
const TwFoundJunction *tw_navigation_marked (const TwNavigation *navigation, TwPoint tile);

/* What adding this junction would give. */
TwFoundJunction tw_navigation_try (const TwNavigation *navigation, TwJunctionKind kind, TwPoint at, gboolean leftward);

/* Whether enemies turn back at junctions of this kind. */
gboolean tw_junction_kind_stops (TwJunctionKind kind);
gboolean tw_junction_kind_is_ladder (TwJunctionKind kind);

/* Each kind as people say it: "Ladder up". Ends with NULL. */
extern const char *const tw_junction_titles[TW_N_JUNCTION_KINDS + 1];

/* Whether the junction was added, but has no platform or nowhere to lead. */
gboolean tw_junction_is_stranded (const TwNavigation *navigation, const TwFoundJunction *junction);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TwNavigation, tw_navigation_free)
