/* The "file" commands: new, open, checkpoints, exports, save a copy and close. */
#pragma once

#include "editor/app/window.h"
#include "importers/template.h"

void tw_file_actions_install (TwWindow *window);

/* Asks where the new project should be kept, and opens it. */
void tw_file_new (TwWindow *window, const TwTemplate *template);

/* Opens the project, or says why not, offers its last backup, and leaves the window as it was. */
void tw_file_open (TwWindow *window, const char *path);

/* Says that the project's file cannot be used, and offers to go on in a copy. */
void tw_file_offer_copy (TwWindow *window, const GError *error);

/* Asks where to save a project that is whole, and opens it there. Takes the reference. */
void tw_file_keep_new (TwWindow *window, TwProject *project, const char *name);
