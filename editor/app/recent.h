/* The projects that were opened lately, kept in the desktop's own list of recent files. */
#pragma once

#include <glib.h>

void tw_recent_add (const char *path);

/* The paths of at most `limit` projects that still exist, the latest first. */
GStrv tw_recent_list (guint limit);
