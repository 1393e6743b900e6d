/* The parts of an area's navigation. Each appends records of navigation.def. */
#pragma once

#include "exporters/compile/cast.h"
#include "exporters/compile/steps.h"
#include "model/world/navigation/navigation.h"

typedef struct {
  TwCompiledGame *game;
  TwCompiledArea *compiled;
  TwSnapshot *snapshot;
  GPtrArray *problems;
  const TwArea *area;
  GByteArray *bytes;
} TwNavigationJob;

/* Without `routes` they are only good for walking to and fro. */
void tw_compile_stops (const TwNavigationJob *job, const TwNavigation *navigation, gboolean routes);

/* Each returns the offset of its list, or 0 if that is empty. */
guint tw_compile_spawn_points (const TwNavigationJob *job);
guint tw_compile_waves (const TwNavigationJob *job);

/* Warns that the game leaves a record out for this fault, and returns FALSE. */
gboolean tw_navigation_leave_out (const TwNavigationJob *job, const char *code, gconstpointer record, TwPoint at,
                                  const char *fault);

/* As for an actor, the area's bottom edge can be stood on. */
gboolean tw_navigation_contains (const TwNavigationJob *job, TwPoint at);

/* Leaves the record out unless the project has the enemy, and the weapon if there is one. */
gboolean tw_navigation_check_types (const TwNavigationJob *job, gconstpointer record, TwPoint at, TwId enemy,
                                    TwId weapon);

#define TW_NAVIGATION_APPEND(job, record)                                                                              \
  g_byte_array_append ((job)->bytes, (const guint8 *) &(record), sizeof (record))

/* Adds a problem at a tile of the area. The message begins with the record and the area, and goes on with `format`. */
void tw_navigation_problem (const TwNavigationJob *job, TwSeverity severity, const char *code, gconstpointer record,
                            TwPoint at, const char *format, ...) G_GNUC_PRINTF (6, 7);

/* Adds an error, unless the record's `count` of `things` is within the limit. */
gboolean tw_navigation_check_count (const TwNavigationJob *job, gconstpointer record, TwPoint at, const char *code,
                                    const char *things, guint count, guint limit);
