/* The parts of tw_compile_navigation. Each appends records of navigation.def, and returns their count. */
#pragma once

#include "exporters/compile/steps.h"

typedef struct {
  TwSnapshot *snapshot;
  GHashTable *types, *flags; /* from tw_number_records */
  GPtrArray *problems;
  const TwArea *area;
  GByteArray *bytes;
} TwNavigationJob;

guint tw_compile_platforms (const TwNavigationJob *job);
guint tw_compile_spawn_points (const TwNavigationJob *job);
guint tw_compile_waves (const TwNavigationJob *job);

#define TW_NAVIGATION_APPEND(job, record)                                                                              \
  g_byte_array_append ((job)->bytes, (const guint8 *) &(record), sizeof (record))

/* Adds a problem at a tile of the area. The message begins with the record and the area, and goes on with `format`. */
void tw_navigation_problem (const TwNavigationJob *job, TwSeverity severity, const char *code, gconstpointer record,
                            TwPoint at, const char *format, ...) G_GNUC_PRINTF (6, 7);

/* Adds an error, unless the record's `count` of `things` is within the limit. */
gboolean tw_navigation_check_count (const TwNavigationJob *job, gconstpointer record, TwPoint at, const char *code,
                                    const char *things, guint count, guint limit);
