/* Checkpoints and backups in the window: naming a checkpoint, and the list in which both are restored. */
#pragma once

#include <adwaita.h>

#include "editor/app/document.h"
#include "model/store/safety/versions.h"

#define TW_TYPE_VERSIONS_WINDOW (tw_versions_window_get_type ())
G_DECLARE_FINAL_TYPE (TwVersionsWindow, tw_versions_window, TW, VERSIONS_WINDOW, AdwWindow)

void tw_versions_window_show (GtkWindow *parent, TwDocument *document);

/* Asks for a name, and saves the project as it is under it. */
void tw_checkpoint_ask (GtkWindow *parent, TwDocument *document);

/* When it was made, in the user's time zone: "Today at 14:05:09". */
char *tw_version_describe_time (const TwVersion *version);
