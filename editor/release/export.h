/* Builds that the window makes in another thread. The application does not end before they have. */
#pragma once

#include <gtk/gtk.h>

#include "editor/app/document.h"
#include "exporters/media/media.h"

/* Asks for a folder, and exports the release to it. */
void tw_export_release (GtkWindow *window, TwDocument *document);

/* Makes the snapshot the project's last build for the target. A Run's own build may lack the front end. */
void tw_remember_run (TwDocument *document, TwSnapshot *snapshot, TwTarget target);
