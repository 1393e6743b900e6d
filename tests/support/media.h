/* Masters a list of files that is no game's. */
#pragma once

#include "exporters/media/media.h"

static inline GBytes *
tw_test_master (TwTarget target, const char *title, const GPtrArray *files, GError **error)
{
  return tw_media_write (target, &(TwMastering){ .title = title, .files = files }, error);
}

static inline TwMediaUsage
tw_test_usage (TwTarget target, const GPtrArray *files)
{
  return tw_media_measure (target, &(TwMastering){ .title = "", .files = files });
}
