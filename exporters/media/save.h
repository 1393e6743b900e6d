/* Puts a build's images into files. */
#pragma once

#include "exporters/media/media.h"

/* `path` itself for side 1, and for the others with -2, -3, ... before its extension. */
char *tw_media_side_path (const char *path, guint side);

/* Fails, in words that say why, unless the path can be that of a plain file. */
gboolean tw_check_output (const char *path, GError **error);

/* Writes an image to a file or, for TW_TARGET_FILES, a folder. */
gboolean tw_media_save_image (TwTarget target, GBytes *image, const char *path, GError **error);

/* Writes a GBytes for each side, and replaces no file until all are written. Removes the further sides that an earlier
 * build left beside `path`. */
gboolean tw_media_save (TwTarget target, const GPtrArray *sides, const char *path, GError **error);
