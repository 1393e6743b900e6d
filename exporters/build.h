/* From a snapshot to a disk or cartridge: compile, pack, link, master. Any thread may call these. */
#pragma once

#include "exporters/media/media.h"
#include "model/problem.h"
#include "model/snapshot.h"

typedef struct {
  TwTarget target;
  TwId start_area; /* none: the game's own start */
  TwPoint start;   /* the tile that holds the player's feet */
  gboolean no_cache;
} TwBuildOptions;

/* One of the numbered files that the game loads. */
typedef struct {
  char *name; /* such as: level "Caves" */
  gsize size, packed_size;
} TwBuildFile;

typedef struct {
  GBytes *image;       /* NULL if any problem is an error */
  GPtrArray *problems; /* TwProblem */
  GArray *files;       /* TwBuildFile */
} TwBuild;

TwBuild *tw_build (TwSnapshot *snapshot, const TwBuildOptions *options);
void tw_build_free (TwBuild *build);

/* The TwProblems that a build for any target would meet. */
GPtrArray *tw_check (TwSnapshot *snapshot);

typedef struct {
  guint chars, tiles;
} TwTilesetUsage;

/* How many distinct chars and tiles the tileset's areas need. */
TwTilesetUsage tw_tileset_usage (TwSnapshot *snapshot, const TwTileset *tileset);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TwBuild, tw_build_free)
