/* The text form, which docs/project-format.md describes. */
#pragma once

#include "model/project.h"

/* Adds the folder's records, with their ids, replacing any that the project has. One undo step.
 * The folder may be a resource:// one. */
gboolean tw_text_import (TwProject *project, GFile *folder, GError **error);

/* Makes the folder hold exactly this project. Files that are not part of a text form are left alone. */
gboolean tw_text_export (TwSnapshot *snapshot, const char *folder, GError **error);
