/* What the commands that build share. */
#pragma once

#include <gio/gio.h>

#include "editor/cli/arguments.h"
#include "exporters/build.h"

gboolean tw_cli_parse_target (const char *name, TwTarget *target, GError **error);

/* Reads an option's AREA:X,Y. The area's name ends at the last colon. */
gboolean tw_cli_parse_place (const char *option, const char *text, char **area, TwPoint *at, GError **error);

/* Builds as the arguments ask. The result may hold errors. */
TwBuild *tw_cli_build_project (const TwCliArguments *arguments, gboolean skip_front, GError **error);

/* Is cancelled when this program is told to stop, so that VICE and its files go with it. Lasts until the exit. */
GCancellable *tw_cli_cancel_on_signals (void);

gboolean tw_cli_export_release (const TwCliArguments *arguments, GError **error);
