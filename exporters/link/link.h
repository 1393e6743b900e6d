/* Packs a compiled game and lays it out as the numbered files that the engine loads. layout.def has their records. */
#pragma once

#include <glib/gi18n.h>

#include "exporters/build.h"
#include "exporters/compile/compile.h"

/* The name of the one piece of the game's file that only some targets have. */
#define TW_SIDES_PIECE N_ ("Asking for a side")

/* An array that owns its TwBuildFiles. */
GArray *tw_build_files_new (void);

/* A GBytes for each file, as a TwMastering takes them, or NULL if a level does not fit in memory.
 * Adds a TwBuildFile to `summary` for each. */
GPtrArray *tw_link (const TwCompiledGame *game, const TwBuildOptions *options, GArray *summary, GPtrArray *problems);

/* How many files tw_link gives. */
guint tw_link_count_files (const TwCompiledGame *game, const TwBuildOptions *options);

/* The heap that its fullest area leaves, on one disk side; negative if that does not fit. */
gssize tw_link_least_free (const TwCompiledGame *game);

/* Only fills `summary`, with no packed sizes. */
gboolean tw_link_unpacked (const TwCompiledGame *game, const TwBuildOptions *options, GArray *summary,
                           GPtrArray *problems);

/* The engine's label file, as ld65 writes it. */
GBytes *tw_engine_labels (void);
