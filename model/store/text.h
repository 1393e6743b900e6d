/* The text form, which docs/project-format.md describes. */
#pragma once

#include "model/project.h"

/* Adds the folder's records, with their ids, replacing any that the project has. One undo step.
 * The folder may be a resource:// one. */
gboolean tw_text_import (TwProject *project, GFile *folder, GError **error);

/* The same. A project with records that the folder lacks keeps its game settings and its areas' names; `notes`, unless
 * it is NULL, gets a sentence (g_free) for each thing of the folder's that had to give way. */
gboolean tw_text_import_with_notes (TwProject *project, GFile *folder, GPtrArray *notes, GError **error);

/* Makes the folder hold exactly this project. Files that are not part of a text form are left alone. If it is cut
 * short, the next import or export finishes it. */
gboolean tw_text_export (TwSnapshot *snapshot, const char *folder, GError **error);
