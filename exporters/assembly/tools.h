/* Runs cc65's programs in a private folder, within limits of time and memory. */
#pragma once

#include <gio/gio.h>

#define TW_TOOL_MILLISECONDS 5000

typedef struct {
  char *folder;
  guint milliseconds; /* for each program */
} TwTools;

gboolean tw_tools_open (TwTools *tools, GError **error);

/* Removes the folder. */
void tw_tools_close (TwTools *tools);

gboolean tw_tools_write (const TwTools *tools, const char *name, const char *text, GError **error);

/* The contents are followed by a NUL. */
GBytes *tw_tools_read (const TwTools *tools, const char *name, GError **error);

/* Returns the program's messages, and whether it `succeeded`. It is an error if it cannot start (G_SPAWN_ERROR), takes
 * too long (G_IO_ERROR_TIMED_OUT) or is killed. */
char *tw_tools_run (const TwTools *tools, const char *const *arguments, gboolean *succeeded, GError **error);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (TwTools, tw_tools_close)
