/* Carries the games that are saved in one run over to the next, which has a fresh image. Builds never see them. */
#pragma once

#include "exporters/media/media.h"

/* Where a project's are kept, in the user's state folder. The folder need not exist. */
char *tw_kept_saves_folder (const char *project_path);

gboolean tw_kept_saves_exist (const char *folder);
gboolean tw_kept_saves_erase (const char *folder, GError **error);

/* `medium` is the private file or folder that the game saves to: its image, or a GMod2's EEPROM, which the first of
 * these makes. What is missing or damaged on one side is left as it is on the other. */
gboolean tw_kept_saves_restore (const char *folder, TwTarget target, const char *medium, GError **error);
gboolean tw_kept_saves_store (const char *folder, TwTarget target, const char *medium, GError **error);
